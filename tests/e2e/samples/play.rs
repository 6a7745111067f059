//! Playing on from a sample, by the buttons that were posted with it.

use super::*;
use crate::ladder::win;
use crate::stories::{history, mover};
use crate::support::discord::model::APP;

#[test]
fn every_kind_of_game_of_the_first_format_plays_on() {
    let mut sample = Sample::load(FIRST_FORMAT);
    sample.world.bot.start();
    against_the_computer(&sample);
    between_people(&sample);
}

#[test]
fn every_kind_of_game_and_card_of_the_second_format_plays_on() {
    games_and_cards(SECOND_FORMAT);
}

#[test]
fn the_same_games_and_cards_play_on_in_the_third_format() {
    games_and_cards(THIRD_FORMAT);
}

#[test]
fn and_in_the_fourth() {
    games_and_cards(FOURTH_FORMAT);
}

fn games_and_cards(name: &str) {
    let mut sample = Sample::load(name);
    sample.world.bot.start();
    against_the_computer(&sample);
    between_people(&sample);
    matches_and_tournaments(&sample);
    puzzles_and_settings(&sample);
}

#[test]
fn the_later_samples_use_every_table_but_that_of_erasures_under_way() {
    for name in [SECOND_FORMAT, THIRD_FORMAT, FOURTH_FORMAT] {
        let sample = Sample::load(name);
        let database = sample.database();
        let mut tables = migration::tables(&database);
        tables.retain(|table| migration::rows(&database, table, "*").is_empty());
        assert_eq!(tables, ["erasures"], "{name}");
    }
}

fn against_the_computer(sample: &Sample) {
    let (board, [ann]) = sample.get("solo");
    ann.press(&board, "Hint").private();
    let end = ann.press(&board, "22").updated();
    assert_eq!((end.totals(), end.winner()), (vec![14, 19, 22, 27], Some(APP.id)));

    let (board, [ann]) = sample.get("many steps");
    assert_eq!(ann.fill_in(&board, "Other…", "33").updated().totals()[0], 33);

    let (end, [ann]) = sample.get("finished");
    assert_eq!(history(&ann), [14, 19, 22, 27]);
    ann.press(&end, "Review").private().says("14");
    assert_eq!(ann.press(&end, "Rematch").public().totals(), [13]);

    let (board, [ann]) = sample.get("daily");
    let next = ann.press(&board, board.move_labels()[0]).updated();
    assert!(next.totals().len() == 4 && next.totals().starts_with(&board.totals()), "{next}");
    assert_eq!(ann.slash("/ngame daily difficulty:hard").private().totals(), next.totals());

    let (end, [ann]) = sample.get("finished daily");
    ann.press(&end, "Share").public().says("2026-06-01");
    ann.slash("/ngame stats").public().says("solved 0 of 1");
    assert_eq!(
        ann.slash("/ngame daily difficulty:hard").private().move_labels(),
        [""; 0],
        "the one try at Hard is spent"
    );
    crate::ladder::win(&ann, ann.slash("/ngame daily difficulty:easy").private()).says("Streak: 1 day");
}

fn between_people(sample: &Sample) {
    let (invitation, [_, bob]) = sample.get("invitation");
    assert_eq!(bob.press(&invitation, "Accept").updated().move_labels(), ["1", "2"]);

    let (challenge, [_, bob]) = sample.get("open challenge");
    assert_eq!(bob.press(&challenge, "Accept").updated().move_labels(), ["1", "2", "3"]);

    let (board, [ann, bob]) = sample.get("duel");
    ann.press(&board, "19").private();
    assert_eq!(bob.press(&board, "19").updated().totals(), [14, 19]);

    let (board, players) = sample.get::<2>("rated duel");
    play_out(&players, board).says("1662");

    let (board, [ann, bob]) = sample.get("slow duel in a group");
    assert_eq!(ann.press(&board, "Resign").updated().winner(), Some(bob.id()));

    let (lobby, [ann, _, cat]) = sample.get("lobby");
    cat.press(&lobby, "Join").updated();
    ann.press(&lobby, "Begin").updated().says("3 of 3 left");

    let (board, players) = sample.get::<3>("party");
    assert_eq!(mover(&players).press(&board, "5").updated().totals(), [3, 5]);

    let (end, [ann, bob]) = sample.get("half a rematch");
    assert_eq!(bob.press(&end, "Rematch").public().move_labels(), ["1", "2", "3"]);
    ann.slash("/ngame stats").public().says("1662");
}

fn matches_and_tournaments(sample: &Sample) {
    let (check, [_, bob]) = sample.get("ready check");
    bob.press(&check, "Ready").public().says("Game 2 of 3");

    let (board, players) = sample.get::<2>("match");
    mover(&players).press(&board, board.move_labels()[0]).updated();
    assert_eq!(
        players[1].slash("/ngame resign").public().says("won the match").winner(),
        Some(players[0].id())
    );

    let (card, players) = sample.get::<3>("finished tournament");
    let champion = players.iter().find(|player| card.winner() == Some(player.id())).unwrap();
    champion.slash("/ngame stats").public().says("Tournaments won here: **1**");

    let (card, players) = sample.get::<3>("tournament");
    finish_tournament(&sample.world, &card, &players);
}

fn puzzles_and_settings(sample: &Sample) {
    let (board, [ann]) = sample.get("ladder");
    ann.slash("/ngame stats").public().says("level **1**");
    win(&ann, board).says("Level 2 passed");

    let (card, [teacher, _, trier, helped]) = sample.get("puzzle card");
    win(&trier, trier.press(&card, "Play").private());
    helped.press(&card, "Play").private().says("had help");
    assert_eq!(teacher.press(&card, "Results").private().content.matches("won on try 1").count(), 2);

    let (_, [ann]) = sample.get("shared daily");
    ann.slash("/ngame stats").public().says("streak **1**");
    assert_eq!(ann.slash("/ngame daily difficulty:hard").private().move_labels(), [""; 0]);
    // The stored win has already counted this day.
    crate::ladder::win(&ann, ann.slash("/ngame daily difficulty:easy").private()).says("Streak: 1 day");

    let (_, [refuser]) = sample.get("refuser");
    let [ann] = sample.world.members(["ann"]);
    ann.apps("Challenge", refuser.user).private();

    let (_, [admin]) = sample.get("settings");
    assert!(!admin.slash("/ngame start").private().offers("Hint"));
    assert!(!admin.slash("/ngame stats").private().has("Rating"));
}

/// Plays each pairing as it is posted, and returns the card once it names the champion.
pub fn finish_tournament(world: &World, card: &Message, players: &[Member]) -> Message {
    let mut champion = None;
    for _ in 1..players.len() {
        let pairing = eventually("a pairing", || {
            world.discord.state().take_posts(card.channel).into_iter().find(|post| post.offers("Ready"))
        });
        let pair: Vec<_> = players.iter().filter(|player| pairing.mentions(player.user)).cloned().collect();
        let board = pair.iter().fold(pairing, |board, player| player.press(&board, "Ready").updated());
        champion = play_out(&pair, board).winner();
    }
    world.watch(card, |card| card.winner() == champion)
}

pub fn play_out(players: &[Member], mut board: Message) -> Message {
    while board.winner().is_none() {
        board = mover(players).press(&board, board.move_labels().last().unwrap()).updated();
    }
    board
}
