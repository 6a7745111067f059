//! Invitations, duels, rematches, and who is pinged along the way.

use crate::stories::{WORKED_EXAMPLE, duel, duel_with, history, invite, mover};
use crate::support::discord::model::{APP, Id};
use crate::support::until;
use crate::support::world::World;

/// Pings may follow the answer, so this waits for as many as are expected.
#[track_caller]
fn assert_pings(world: &World, expected: &[Id]) {
    until("the pings", || world.discord.state().pings().len() >= expected.len());
    assert_eq!(world.discord.state().pings(), expected);
}

#[test]
fn whoever_says_29_wins_the_worked_example_with_final_30_31_or_32() {
    let world = World::start();
    let players @ [ann, bob] = &world.members(["ann", "bob"]);
    for target in [30, 31, 32] {
        let mut board = duel_with(ann, bob, &format!("min:3 max:5 base:10 final:{target} first:me"));
        for (player, total) in players.iter().cycle().zip([14, 19, 22, 26, 29]) {
            assert_eq!(board.winner(), None);
            board = player.slash(&format!("/move {total}")).public();
        }
        assert_eq!(board.winner(), Some(ann.id()));
        assert_eq!(history(bob), [14, 19, 22, 26, 29]);
    }
}

#[test]
fn saying_30_or_31_in_place_of_29_loses() {
    let world = World::start();
    let players @ [ann, bob] = &world.members(["ann", "bob"]);
    for last in ["30", "31"] {
        let moves = players.iter().cycle().zip(["14", "19", "22", "26", last]);
        let end = moves.fold(duel(ann, bob), |board, (player, label)| player.press(&board, label).updated());
        assert_eq!(end.winner(), Some(bob.id()));
    }
}

#[test]
fn pings_go_to_the_invited_the_challenger_and_whoever_a_new_board_calls_on() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel(&ann, &bob);
    assert_pings(&world, &[bob.id(), ann.id()]);

    let board = ann.press(&board, "14").updated();
    bob.press(&board, "19").updated();
    ann.slash("/ngame board").public();
    ann.slash("/move 22").public();
    bob.slash("/ngame resign").public();
    assert_pings(&world, &[bob.id(), ann.id(), bob.id()]);
}

#[test]
fn on_a_clock_over_five_minutes_a_press_pings_the_next_player() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel_with(&ann, &bob, "first:me clock:1h");
    assert_pings(&world, &[bob.id(), ann.id()]);
    ann.press(&board, "1").updated();
    assert_pings(&world, &[bob.id(), ann.id(), bob.id()]);
}

#[test]
fn only_the_invited_may_answer_and_only_the_host_may_cancel() {
    let world = World::start();
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    let invitation = invite(&ann, &bob, "");
    for (member, label) in
        [(&ann, "Accept"), (&cat, "Accept"), (&cat, "Decline"), (&cat, "Cancel"), (&bob, "Cancel")]
    {
        member.press(&invitation, label).private();
    }
    assert_eq!(world.current(&invitation), invitation);

    let cancelled = ann.press(&invitation, "Cancel").updated();
    assert!(!cancelled.offers("Accept") && cancelled.winner().is_none(), "{cancelled}");
    assert!(bob.press(&invitation, "Accept").shown().move_labels().is_empty());
}

#[test]
fn an_open_challenge_is_for_anyone_and_has_no_decline() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let invitation = ann.slash(&format!("/ngame challenge {WORKED_EXAMPLE} first:opponent")).public();
    assert!(!invitation.offers("Decline"), "{invitation}");
    let board = bob.press(&invitation, "Accept").updated();
    assert_eq!(bob.press(&board, "13").updated().totals(), [13]);
    assert_pings(&world, &[ann.id()]);
}

#[test]
fn the_apps_menu_challenges_with_the_defaults() {
    let world = World::start();
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    let board = bob.press(&ann.apps("Challenge", bob.user).public(), "Accept").updated();
    assert_eq!(board.says("21").move_labels(), ["1", "2", "3"]);
    assert!(cat.apps("Challenge", APP).public().offers("Hint"));
}

#[test]
fn a_rematch_starts_when_both_have_pressed_and_swaps_the_start() {
    let world = World::start();
    let players @ [ann, bob] = &world.members(["ann", "bob"]);
    let end = ann.press(&duel(ann, bob), "Resign").updated();
    for _ in 0..2 {
        assert!(ann.press(&end, "Rematch").shown().move_labels().is_empty());
    }

    let rematch = bob.press(&end, "Rematch").public();
    assert_ne!(rematch.id, end.id);
    assert_eq!(rematch.move_labels(), ["13", "14", "15"]);
    assert_eq!(mover(players).id(), bob.id());
    assert_eq!(world.current(&end).winner(), Some(bob.id()));
}
