//! Answers get through a Discord that is slow, failing or rate-limiting.

use std::time::Duration;

use crate::stories::{against_hard, duel, history, side_by_side};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::interaction::DEADLINE;
use crate::support::discord::model::APP;
use crate::support::until;
use crate::support::world::World;

const PASSING_FAULTS: [Fault; 6] = [
    Fault::RateLimit(Duration::from_millis(300)),
    Fault::ServerError(500),
    Fault::ServerError(502),
    Fault::Dropped,
    Fault::ResponseLost,
    Fault::Delay(Duration::from_millis(500)),
];

#[test]
fn a_first_answer_gets_through_a_passing_fault_and_the_move_is_played_once() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    for fault in PASSING_FAULTS {
        let ann = ann.elsewhere();
        world.inject(fault.on(Route::Callback));
        let board = against_hard(&ann);
        world.inject(fault.on(Route::Callback));
        assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19], "{fault:?}");
        assert_eq!(history(&ann), [14, 19]);
        assert!(world.discord.state().faults.spent());
    }
}

#[test]
fn an_answer_with_a_file_is_sent_again_whole() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    world.inject(Fault::ServerError(502).on(Route::Callback));
    world.inject(Fault::ServerError(502).on(Route::TokenMessage));
    assert!(ann.slash("/ngame explain").private().files[0].data.starts_with(b"\x89PNG"));
}

#[test]
fn a_ping_gets_through_a_passing_fault() {
    let world = World::start();
    for fault in [PASSING_FAULTS[0], Fault::ServerError(502), Fault::ResponseLost] {
        let [ann, bob] = world.members(["ann", "bob"]);
        world.inject(fault.on(Route::FollowUp));
        duel(&ann, &bob);
        until("the challenger's ping", || world.discord.state().pings().contains(&ann.id()));
        assert!(world.discord.state().faults.spent());
    }
}

#[test]
fn one_members_rate_limit_holds_up_nobody_else() {
    let world = World::with(&[("NGAME_THINK_MS", "1")]);
    let [ann, bob] = world.members(["ann", "bob"]);
    world.inject(Fault::RateLimit(Duration::from_mins(10)).on(Route::TokenMessage).for_member(ann.id()));
    ann.press(&against_hard(&ann), "14").updated();
    until("the 429", || world.discord.state().faults.spent());

    let board = bob.press(&against_hard(&bob), "14").updated();
    world.watch(&board, |board| board.totals() == [14, 19]);
    assert_eq!(history(&ann), [14, 19]);
}

#[test]
fn a_press_on_a_board_whose_edit_is_held_up_is_still_answered() {
    side_by_side(
        [Fault::RateLimit(Duration::from_secs(8)), Fault::Delay(Duration::from_mins(10))],
        |fault| {
            let world = World::with(&[("NGAME_THINK_MS", "1")]);
            let [ann] = world.members(["ann"]);
            world.inject(fault.on(Route::TokenMessage));
            let board = ann.press(&against_hard(&ann), "14").updated();
            until("the edit", || world.discord.state().faults.spent());

            ann.press(&board, "Resign").updated();
            world.watch(&board, |board| board.winner() == Some(APP.id));
        },
    );
}

#[test]
fn an_edit_that_hangs_is_timed_out_and_sent_again() {
    let world = World::with(&[("NGAME_THINK_MS", "1")]);
    let [ann] = world.members(["ann"]);
    world.inject(Fault::Delay(Duration::from_mins(10)).on(Route::TokenMessage));
    let board = ann.press(&against_hard(&ann), "14").updated();
    world.watch(&board, |board| board.totals() == [14, 19]);
}

#[test]
fn in_an_outage_retries_are_bounded_and_the_next_press_shows_the_stored_move() {
    let limit = Fault::RateLimit(Duration::from_millis(10));
    side_by_side([Fault::ServerError(503), Fault::Dropped, limit], |fault| {
        let world = World::start();
        let [ann] = world.members(["ann"]);
        let board = against_hard(&ann);
        world.inject(fault.on(Route::Callback).always());
        assert!(ann.begin(ann.pressing(&board, "14")).next(DEADLINE).is_none());
        let attempts = world.discord.state().faults.requests(Route::Callback) - 1;
        assert!((2..=10).contains(&attempts), "{attempts} attempts after {fault:?}");

        world.discord.state().faults.clear();
        assert_eq!(ann.press(&board, "15").updated().totals(), [14, 19]);
    });
}

#[test]
fn a_slow_answer_never_overwrites_a_later_board() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel(&ann, &bob);
    world.inject(Fault::Delay(Duration::from_millis(700)).on(Route::Callback));
    let slow = ann.begin(ann.pressing(&board, "14"));
    until("the first answer to be on its way", || world.discord.state().faults.spent());

    bob.press(&board, "Resign").updated();
    slow.wait();
    world.watch(&board, |board| board.winner() == Some(ann.id()));
}

#[test]
fn a_board_that_automod_blocks_is_answered_some_other_way() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);
    world.inject(Fault::AutoMod.on(Route::Callback));
    ann.press(&board, "14").private();
    assert_eq!(ann.slash("/ngame board").public().totals(), [14, 19]);
}

#[test]
fn a_game_outlives_its_deleted_board() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel(&ann, &bob);
    world.discord.state().delete_message(board.id);
    let board = ann.slash("/move 14").public();
    world.discord.state().delete_message(board.id);

    let board = bob.slash("/ngame board").public();
    assert_eq!(bob.press(&board, "19").updated().totals(), [14, 19]);
}

#[test]
fn an_old_board_loses_its_buttons_through_the_channel_once_its_token_has_expired() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let old = against_hard(&ann);
    world.discord.state().expire_tokens();
    ann.slash("/move 14").public();
    world.watch(&old, |old| old.buttons().count() == 0);
}

#[test]
fn an_old_board_that_cannot_be_reached_shows_the_present_when_pressed() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let old = against_hard(&ann);
    world.discord.state().expire_tokens();
    world.discord.state().hide_channel(world.channel);
    ann.slash("/move 14").public();
    assert_eq!(ann.press(&old, "13").updated().totals(), [14, 19]);
}

#[test]
fn starting_up_rides_out_a_failing_api() {
    let mut world = World::unstarted(1);
    world.inject(Fault::ServerError(502).on(Route::Lookup));
    world.inject(Fault::RateLimit(Duration::from_millis(200)).on(Route::Commands));
    world.bot.start();
    assert!(world.discord.state().faults.spent());
}
