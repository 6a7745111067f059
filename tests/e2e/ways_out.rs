//! The buttons with which help and refusals lead back to play.

use crate::stories::duel;
use crate::support::world::World;

#[test]
fn help_starts_a_game_or_the_puzzle_with_one_press() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = ann.press(&ann.slash("/ngame help").private(), "Play").public();
    assert_eq!(board.says("0 / 21").move_labels(), ["1", "2", "3"]);
    let puzzle = bob.press(&bob.slash("/ngame help").private(), "Daily").private();
    assert!(!puzzle.says("Daily puzzle").move_labels().is_empty());
}

#[test]
fn a_duel_that_withholds_help_can_be_seen_and_resigned_from_another_channel() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let (board, ann) = (duel(&ann, &bob), ann.elsewhere());
    let refusal = ann.slash("/ngame explain").private();
    ann.press(refusal.says("could give away"), "Show board").private().says("10 / 30");

    let question = ann.press(&refusal, "Resign: Don't say 30").private();
    ann.press(&question, "Yes, resign").private();
    world.watch(&board, |board| board.winner() == Some(bob.id()));
    ann.slash("/ngame explain").private().says("How to win");
}
