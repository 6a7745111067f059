//! Neither SIGKILL nor a power cut loses anything.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use crate::stories::{against_hard, duel, history, invite, lose_to_hard};
use crate::support::discord::model::APP;
use crate::support::disk::Disk;
use crate::support::kill_drill::{KillDrill, Play};
use crate::support::world::World;

fn drill(world: World, disk: Option<Disk>) {
    let mut drill = KillDrill::new(world, disk, &Play::ALL, 3);
    // The kills come before midnight, before the new card's post, and before the bot hears of that post.
    for millis in [0, 2_000, 4_500] {
        drill.round();
        drill.round();
        drill.cross_midnight(Duration::from_millis(millis));
    }
    drill.round();
    drill.round();
    let tally = drill.finish();
    assert!(tally.stored_unanswered + tally.unstored_unanswered > 0, "no kill caught a move: {tally:?}");
}

#[test]
fn kills_under_concurrent_play_lose_nothing_and_double_nothing() {
    drill(World::unstarted(1), None);
}

#[test]
fn nor_do_power_cuts() {
    let mut world = World::unstarted(1);
    let disk = Disk::under(&mut world.bot);
    drill(world, Some(disk));
}

#[test]
fn each_kind_of_player_notices_a_disk_that_ignores_syncs() {
    for play in Play::ALL {
        let mut world = World::unstarted(1);
        let disk = Disk::under(&mut world.bot);
        let mut drill = KillDrill::new(world, Some(disk), &[play], 3);
        drill.round();
        drill.disk.as_mut().unwrap().ignores_syncs = true;
        let failure = panic::catch_unwind(AssertUnwindSafe(move || (0..50).for_each(|_| drill.round())));
        let complaint = failure.expect_err("a loss").downcast::<String>().unwrap();
        // The others may first stumble over a game or a card that has gone.
        assert!(!matches!(play, Play::Solo) || complaint.contains("a move was lost"), "{complaint}");
    }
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
