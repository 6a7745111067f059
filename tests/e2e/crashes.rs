//! SIGKILL loses nothing.

use crate::stories::{against_hard, duel, history, invite, lose_to_hard};
use crate::support::discord::model::APP;
use crate::support::kill_drill::KillDrill;
use crate::support::world::World;

#[test]
fn kills_under_concurrent_play_lose_no_move_and_double_none() {
    let mut drill = KillDrill::new(World::start(), 6, 3);
    for _ in 0..8 {
        drill.round();
    }
    let tally = drill.tally;
    assert!(tally.acknowledged > 0, "nobody got to play: {tally:?}");
    assert!(tally.stored_unanswered + tally.unstored_unanswered > 0, "no kill caught a move: {tally:?}");
}

#[test]
fn every_kind_of_old_button_works_after_a_crash() {
    let mut world = World::start();
    let [ann, bob, cat, dan, eve, fay] = world.members(["ann", "bob", "cat", "dan", "eve", "fay"]);
    let solo = ann.press(&against_hard(&ann), "14").updated();
    let between_people = bob.press(&duel(&bob, &cat), "14").updated();
    let invitation = invite(&dan, &eve, "game:race-to-20");
    let finished = lose_to_hard(&fay);

    world.bot.crash_and_restart();

    assert_eq!(ann.press(&solo, "22").updated().winner(), Some(APP.id));
    bob.press(&between_people, "19").private();
    assert_eq!(cat.press(&between_people, "19").updated().totals(), [14, 19]);
    assert_eq!(eve.press(&invitation, "Accept").updated().move_labels(), ["1", "2"]);
    assert_eq!(history(&fay), [14, 19, 22, 27]);
    fay.press(&finished, "Review").private();
    assert_eq!(fay.press(&finished, "Rematch").public().totals(), [13]);
}

#[test]
fn the_bot_remembers_where_a_board_is() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let old = ann.press(&against_hard(&ann), "14").updated();
    world.bot.stop();
    world.bot.start();
    ann.slash("/move 22").public();
    world.watch(&old, |old| old.move_labels().is_empty());
}

#[test]
fn half_a_rematch_and_the_wait_after_a_decline_survive_a_crash() {
    let mut world = World::start();
    let [ann, bob, cat, dan] = world.members(["ann", "bob", "cat", "dan"]);
    let end = ann.press(&duel(&ann, &bob), "Resign").updated();
    ann.press(&end, "Rematch");
    dan.press(&invite(&cat, &dan, ""), "Decline").updated();

    world.bot.crash_and_restart();

    assert_eq!(bob.press(&end, "Rematch").public().move_labels(), ["13", "14", "15"]);
    cat.slash("/ngame challenge opponent:@dan").private().says("declined");
}
