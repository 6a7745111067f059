//! Playing on from what only the third format can store.

use super::play::{finish_tournament, play_out};
use super::*;
use crate::ladder::win;
use crate::stories::{confirm_resignation, history, mover};

fn started() -> Sample {
    let mut sample = Sample::load(THIRD_FORMAT);
    sample.world.bot.start();
    sample
}

#[test]
fn a_table_keeps_its_round_and_tally_and_a_member_their_several_games() {
    let sample = started();
    let (board, [ann, bob]) = sample.get("table");
    bob.press(&board, "4");
    // That is her third loss, which ends the game.
    let next = table_round(&sample.world, board.channel, 1);
    assert_eq!(next.says("Final standings").says("**3**").member_after('💥'), Some(ann.id()));

    let (duel, [ann, _]) = sample.get("several games");
    assert_eq!(history(&ann), [14, 19], "commands act on the game that she last moved in");
    assert_eq!(ann.press(&duel, "13").updated().totals(), [13]);
    assert_eq!(history(&ann), [13]);
    assert_eq!(ann.slash("/ngame resign").private().enabled_buttons().count(), 3);
}

#[test]
fn each_twist_remembers_the_moves_so_far() {
    let sample = started();
    for (preset, legal) in [
        ("37", &["5", "6", "7", "9"][..]),
        ("fibonacci", &["3", "4", "5", "6"]),
        ("cards-31", &["21", "22", "23", "24", "26"]),
    ] {
        let (board, players) = sample.get::<2>(preset);
        let mover = mover(&players);
        assert_eq!(mover.suggestions(""), legal, "{preset}");
        assert_eq!(mover.press(&board, legal[0]).updated().count(), legal[0].parse().ok());
    }

    let (card, [teacher, _, newcomer]) = sample.get("puzzle card with a twist");
    let board = newcomer.press(&card, "Play").private();
    board.says("not add what");
    win(&newcomer, board);
    assert_eq!(teacher.press(&card, "Results").private().content.matches("won on try 1").count(), 2);
}

#[test]
fn tries_losses_and_a_removal_still_count() {
    let sample = started();
    let (board, [ann]) = sample.get("second try");
    let easy = || ann.slash("/ngame daily difficulty:easy").private();
    confirm_resignation(&ann, &ann.press(&board, board.move_labels()[0]).updated());
    confirm_resignation(&ann, &easy());
    assert_eq!(easy().move_labels(), [""; 0], "that was the third try");

    let (board, players) = sample.get::<1>("ladder after two losses");
    play_out(&players, board).says("add half of that step");

    let (question, [ann, bob]) = sample.get("removal");
    let listed = || {
        let leaderboard = ann.slash("/ngame leaderboard board:ladder").public();
        [&ann, &bob].map(|player| leaderboard.mentions(player.user))
    };
    assert_eq!(listed(), [true, false]);
    bob.slash("/ngame ladder").private().says("Level 2");
    sample.world.add("admin", Role::Manager).press(&question, "Remove").private();
    assert_eq!(listed(), [true, true], "the confirmation has been used");
}

#[test]
fn the_daily_card_and_the_weekly_tournament_post_their_successors() {
    let mut sample = started();
    let (daily, [ann, bob]) = sample.get("daily card");
    win(&bob, bob.press(&daily, "Play").private());

    sample.restart_after(DAY);
    let next = posted_in(&sample.world, daily.channel, |card| card.has("2026-06-02"));
    assert!(next.says("1 day").mentions(ann.user) && next.mentions(bob.user), "{next}");

    let (weekly, players) = sample.get::<3>("weekly tournament");
    finish_tournament(&sample.world, &weekly, &players);
    posted_in(&sample.world, weekly.channel, |card| card.id != weekly.id && card.offers("Join"))
        .says("every week");
}
