//! Moves that are typed, and the suggestions offered while typing.

use crate::stories::{against_hard, duel, history};
use crate::support::world::World;

#[test]
fn a_move_is_read_however_people_write_it() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let cases = [
        (10, " 14 ", 14),
        (10, "１４", 14),
        (10, "১৪", 14),
        (10, "+4", 14),
        (10, "14 (+4)", 14),
        (996, "1.000", 1000),
        (-11, "−7", -7),
        (996, "1,000", 1000),
        (996, "1 000", 1000),
    ];
    for (base, typed, total) in cases {
        let ann = ann.elsewhere();
        ann.slash(&format!("/ngame start min:3 max:5 base:{base} final:2000")).public();
        assert_eq!(ann.slash(&format!("/move {typed}")).public().totals()[0], total, "{typed}");
    }
}

#[test]
fn an_illegal_move_is_explained_and_does_not_cost_the_turn() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel(&ann, &bob);
    for typed in ["12", "16", "10", "-14", "+6", "abc", "1.5", "11 12 14", &"1".repeat(40)] {
        ann.slash(&format!("/move {typed}")).private().says("13").says("15");
    }
    assert_eq!(world.current(&board), board);
    assert_eq!(ann.press(&board, "14").updated().totals(), [14]);
}

#[test]
fn a_mention_typed_as_a_move_pings_nobody() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    against_hard(&ann);
    for typed in ["@everyone", "@here", &bob.user.mention(), "<@&1234567890>", "``` **"] {
        ann.slash(&format!("/move {typed}")).private().says("13");
    }
    assert_eq!(world.discord.state().pings(), []);
    assert_eq!(history(&ann), [0; 0]);
}

#[test]
fn suggestions_are_the_legal_moves_of_whoever_has_the_turn() {
    let world = World::start();
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    duel(&ann, &bob);
    assert_eq!(ann.suggestions(""), ["13", "14", "15"]);
    assert_eq!(ann.suggestions("14"), ["14"]);
    for (member, typed) in [(&ann, "2"), (&ann, "abc"), (&bob, ""), (&cat, ""), (&ann.elsewhere(), "")] {
        assert_eq!(member.suggestions(typed), [""; 0]);
    }
}

#[test]
fn a_wide_range_suggests_both_ends_and_every_suggestion_is_a_move() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    ann.slash("/ngame start min:100 max:5000 base:-1000000 final:1000000").public();
    let offered = ann.suggestions("");
    assert_eq!((offered.len(), &*offered[0], &*offered[24]), (25, "-999900", "-995000"));

    let narrowed = ann.suggestions("-99712");
    assert_eq!(narrowed.len(), 10);
    assert_eq!(ann.slash(&format!("/move {}", narrowed[0])).public().totals()[0], -997_129);
}
