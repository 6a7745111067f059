//! Hints, undo, review, retry and explain, and the games that they must not reach.

use crate::stories::{WORKED_EXAMPLE, against_hard, duel, history, lose_to_hard, party, win_worked_example};
use crate::support::discord::message::Message;
use crate::support::world::World;

#[track_caller]
fn assert_has_picture(message: &Message) {
    let [picture] = &message.files[..] else { panic!("expected one file: {message}") };
    assert!(picture.data.starts_with(b"\x89PNG") && picture.alt_text.is_some(), "{message}");
}

#[test]
fn a_hint_is_one_message_which_more_changes_and_it_leaves_the_board_in_date() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);
    let hint = ann.press(&board, "Hint").private();
    assert!(hint.content.starts_with("💡 Aim for **21**") && !hint.has("13"), "{hint}");
    world.bot.crash_and_restart();
    let more = ann.press(&hint, "More").updated();
    assert!(more.id == hint.id && more.content.starts_with("💡 Play **13**"), "{more}");
    assert_eq!(ann.press(&board, "13").updated().totals().len(), 2);
}

#[test]
fn in_a_lost_position_the_hint_says_so_and_what_to_hope_for() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let board = ann.press(&against_hard(&ann), "14").updated();
    ann.press(&board, "Hint").private().says("no move").says("On Hard it always does");
}

#[test]
fn undo_takes_back_one_round_however_often_it_is_clicked() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let start = ann.slash("/ngame start min:1 max:1 final:100").public();
    let board = (0..20).fold(start, |board, _| ann.press(&board, board.move_labels()[0]).updated());
    for click in [(); 2].map(|()| ann.begin(ann.pressing(&board, "Undo"))) {
        click.wait().updated();
    }
    world.bot.crash_and_restart();
    assert_eq!(history(&ann), (1..=38).collect::<Vec<_>>());

    // Further back than a board's table reaches.
    let start = (0..19).fold(world.current(&board), |board, _| ann.press(&board, "Undo").updated());
    assert_eq!((start.move_labels(), history(&ann)), (vec!["1"], vec![]));
}

#[test]
fn a_button_from_before_an_undo_makes_no_move() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let undone = ann.press(&against_hard(&ann), "14").updated();
    ann.press(&undone, "Undo").updated();
    assert_eq!(ann.press(&undone, "22").updated().move_labels(), ["13", "14", "15"]);
}

#[test]
fn a_review_names_the_deciding_move_and_retry_starts_just_before_it() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let end = lose_to_hard(&ann);
    assert!(!bob.press(&end, "Review").private().says("13").offers("Retry"));

    let review = ann.press(&end, "Review").private();
    assert_has_picture(review.says("14").says("13").says("When they move from 13"));
    let retry = ann.press(&review, "Retry").public();
    assert_eq!(retry.says("assisted").move_labels(), ["13", "14", "15"]);
    win_worked_example(&ann, retry);
}

#[test]
fn a_duel_can_be_reviewed_by_anyone_but_not_retried() {
    let world = World::start();
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    let end = bob.press(&ann.press(&duel(&ann, &bob), "14").updated(), "Resign").updated();
    for member in [ann, cat] {
        let review = member.press(&end, "Review").private();
        assert!(!review.says("13").offers("Retry"), "{review}");
    }
}

#[test]
fn a_game_without_a_move_can_be_reviewed_too() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let end = ann.press(&against_hard(&ann), "Resign").updated();
    assert!(!end.offers("Review") || !ann.press(&end, "Review").private().offers("Retry"));
}

#[test]
fn explain_gives_the_key_numbers_and_a_picture_for_any_rules() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let cases = [
        (WORKED_EXAMPLE, "27"),
        ("game:hundred", "89"),
        ("steps:2,5,7 final:50", "49"),
        ("base:-30 final:-5", "10"),
        ("min:7 max:999999999999 base:-1000000000000000 final:1000000000000000", "999,999,999,999,999"),
    ];
    for (rules, key_number) in cases {
        assert_has_picture(ann.slash(&format!("/ngame explain {rules}")).private().says(key_number));
    }
}

#[test]
fn a_party_has_no_hints() {
    let world = World::start();
    let players = world.members(["ann", "bob"]);
    assert!(!party(&players, WORKED_EXAMPLE).offers("Hint"));
    for player in &players {
        player.slash("/ngame hint").private().says("computer");
    }
}

#[test]
fn a_newcomer_who_does_what_the_hints_say_beats_hard() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let mut board = ann.slash("/ngame start difficulty:hard").public();
    while board.winner().is_none() {
        let hint = ann.press(&ann.press(&board, "Hint").private(), "More").updated();
        let advice = hint.content.split("**").skip(1).step_by(2).find(|bold| board.offers(bold));
        board = ann.press(&board, advice.expect("a hint that names a button")).updated();
    }
    assert_eq!(board.winner(), Some(ann.id()));
}
