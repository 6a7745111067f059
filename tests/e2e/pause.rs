//! The computer's thinking pause, and everything that can happen during it.

use std::time::Duration;

use crate::stories::{against_hard, history, side_by_side};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::message::Message;
use crate::support::discord::model::APP;
use crate::support::member::Member;
use crate::support::until;
use crate::support::world::World;

const BRIEF: &str = "700";

/// Outlasts any test, so that whatever a test does happens during the pause.
const ENDLESS: &str = "60000";

/// A board that shows 14, with the computer's 19 still to come.
fn thinking(pause: &str, prepare: impl FnOnce(&World, &Member)) -> (World, Member, Message) {
    let world = World::with(&[("NGAME_THINK_MS", pause)]);
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);
    prepare(&world, &ann);
    let board = ann.press(&board, "14").updated();
    assert_eq!(board.totals(), [14]);
    (world, ann, board)
}

fn answered(board: &Message) -> bool {
    board.totals() == [14, 19] && board.move_labels() == ["22", "23", "24"]
}

#[test]
fn the_board_shows_the_players_move_at_once_and_the_computers_afterwards() {
    let (world, ann, board) = thinking(BRIEF, |_, _| ());
    world.watch(&board, answered);

    let last = ann.slash("/move 22").public();
    assert_eq!((last.totals(), last.winner()), (vec![14, 19, 22], None));
    world.watch(&last, |board| board.winner() == Some(APP.id));
}

#[test]
fn during_the_pause_a_move_is_refused_and_nothing_gives_the_answer_away() {
    let (_world, ann, board) = thinking(ENDLESS, |_, _| ());
    assert!(board.move_labels().is_empty() && board.enabled_buttons().count() > 0, "{board}");
    ann.slash("/move 22").private().says("thinking");
    assert_eq!(ann.suggestions(""), [""; 0]);
    assert_eq!(ann.slash("/ngame board").public().totals(), [14]);
}

#[test]
fn both_moves_are_stored_before_the_pause_and_a_restart_ends_it() {
    let (mut world, ann, board) = thinking(ENDLESS, |_, _| ());
    world.bot.crash_and_restart();
    assert_eq!(history(&ann), [14, 19]);

    ann.press(&board, "Refresh");
    assert!(answered(&world.current(&board)), "{}", world.current(&board));
}

#[test]
fn a_board_left_thinking_by_a_crash_catches_up_by_itself() {
    let (mut world, _, board) = thinking(ENDLESS, |world, _| world.settle());
    world.bot.crash_and_restart();
    world.watch(&board, answered);
}

#[test]
fn a_stop_signal_during_the_pause_shows_the_computers_move_first() {
    let (mut world, _, board) = thinking(ENDLESS, |_, _| ());
    world.bot.stop();
    assert!(answered(&world.current(&board)), "{}", world.current(&board));
}

#[test]
fn the_end_of_the_pause_does_not_undo_a_resignation() {
    let (world, ann, board) = thinking(BRIEF, |_, _| ());
    ann.press(&board, "Resign").updated();

    // A later pause of the same length ends after the first.
    let other = ann.elsewhere();
    world.watch(&other.press(&against_hard(&other), "14").updated(), answered);
    assert_eq!(world.current(&board).winner(), Some(APP.id));
}

#[test]
fn the_computers_move_gets_through_passing_faults() {
    let limit = Fault::RateLimit(Duration::from_millis(400));
    // After one 429 the edit goes through the channel, so the token meets no second one.
    let faults = [(limit, 1), (Fault::ServerError(503), 2), (Fault::Dropped, 2), (Fault::ResponseLost, 2)];
    side_by_side(faults, |(fault, times)| {
        let (world, _, board) =
            thinking(BRIEF, |world, _| world.inject(fault.on(Route::TokenMessage).times(times)));
        world.watch(&board, answered);
        until("the faults to be met", || world.discord.state().faults.spent());
    });
}

#[test]
fn with_its_token_expired_the_board_is_edited_through_the_channel() {
    let (world, _, board) = thinking("2000", |_, _| ());
    world.discord.state().expire_tokens();
    world.watch(&board, answered);
    let state = world.discord.state();
    assert_eq!(
        [Route::TokenMessage, Route::ChannelMessage].map(|route| state.faults.requests(route)),
        [1, 1]
    );
}

#[test]
fn an_edit_that_discord_forbids_is_not_retried_and_the_next_touch_mends_the_board() {
    side_by_side([Fault::AutoMod, Fault::MissingPermissions], |fault| {
        let (mut world, ann, board) = thinking(BRIEF, |world, _| {
            world.inject(fault.on(Route::TokenMessage).always());
            world.inject(fault.on(Route::ChannelMessage).always());
        });
        until("the edit", || world.discord.state().faults.requests(Route::TokenMessage) > 0);
        assert!(answered(&ann.press(&board, "Refresh").updated()));

        world.bot.stop();
        assert_eq!(world.discord.state().faults.requests(Route::TokenMessage), 1);
    });
}

#[test]
fn a_board_deleted_during_the_pause_is_left_alone_and_the_game_goes_on() {
    let (mut world, ann, board) = thinking("2000", |_, _| ());
    world.discord.state().delete_message(board.id);
    until("the edit", || world.discord.state().faults.requests(Route::TokenMessage) > 0);
    assert_eq!(ann.suggestions(""), ["22", "23", "24"]);

    world.bot.stop();
    let edits = [Route::TokenMessage, Route::ChannelMessage]
        .map(|route| world.discord.state().faults.requests(route));
    assert_eq!(edits, [1, 0]);
}
