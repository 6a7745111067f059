//! A match, played as its boards show it.

use crate::stories::{confirm_resignation, mover};
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Id, Place};
use crate::support::member::Member;
use crate::support::world::World;

fn begin([ann, bob]: &[Member; 2]) -> Message {
    bob.press(&ann.slash("/ngame match opponent:@bob").public(), "Accept").updated()
}

/// After one move, the `loser` resigns the game.
fn lose_game(players: &[Member; 2], board: &Message, loser: &Member) -> Message {
    let board = mover(players).press(board, board.move_labels()[0]).updated();
    assert!(!board.offers("Hint") && !board.offers("Go second"), "{board}");
    loser.slash("/ngame resign").public()
}

fn play_out(players: &[Member; 2], mut board: Message) -> Message {
    while board.winner().is_none() {
        board = mover(players).press(&board, board.move_labels()[0]).updated();
    }
    board
}

fn rival(players: &[Member; 2], of: Option<Id>) -> &Member {
    players.iter().find(|player| Some(player.id()) != of).unwrap()
}

#[test]
fn a_match_of_three_plays_through_crashes_in_a_server_and_in_a_group_dm() {
    let mut world = World::start();
    for place in [Place::HOME, Place::GroupDm] {
        let channel = Channel::new(place);
        let players @ [ann, bob] = &world.members(["ann", "bob"]).map(|member| member.at(channel));
        let first = play_out(players, begin(players));
        let trailer = rival(players, first.winner());
        let leader = rival(players, Some(trailer.id()));
        ann.press(&first, "Ready").updated();

        world.bot.crash_and_restart();
        let second = bob.press(&first, "Ready").public();
        assert!(second.id != first.id && !second.move_labels().is_empty(), "{second}");
        let level = lose_game(players, &second, leader);
        bob.press(&level, "Ready").updated();
        let third = ann.press(&level, "Ready").public();

        world.bot.crash_and_restart();
        let last = play_out(players, third);
        assert!(last.offers("Rematch") && !last.offers("Ready"), "{last}");
        assert_eq!(last.has("1662"), place == Place::HOME, "{last}");
    }
}

#[test]
fn the_resign_button_gives_up_the_game_and_then_the_match_and_asks_each_time() {
    let world = World::start();
    let players @ [ann, bob] = &world.members(["ann", "bob"]);
    let board = begin(players);
    confirm_resignation(bob, &board);
    let between = world.watch(&board, |board| board.offers("Ready"));
    assert_eq!(between.winner(), Some(ann.id()));

    confirm_resignation(ann, &between);
    world.watch(&board, |board| board.winner() == Some(bob.id()) && !board.offers("Ready"));
}
