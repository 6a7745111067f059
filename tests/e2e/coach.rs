//! Hints, undo, review, retry and explain, and the games that they must not reach.

use crate::stories::{WORKED_EXAMPLE, against_hard, duel, history, lose_to_hard, party, win_worked_example};
use crate::support::discord::message::Message;
use crate::support::member::Member;
use crate::support::world::World;

#[track_caller]
fn assert_has_picture(message: &Message) {
    let [picture] = &message.files[..] else { panic!("expected one file: {message}") };
    assert!(picture.data.starts_with(b"\x89PNG") && picture.alt_text.is_some(), "{message}");
}

fn stats(member: &Member) -> String {
    member.slash("/ngame stats").shown().prose()
}

#[test]
fn hints_come_in_three_grades_and_leave_the_board_in_date() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);
    let verdict = ann.press(&board, "Hint").private();
    assert!(!verdict.says("win").has("13"), "{verdict}");
    let further_on = ann.slash("/ngame hint").private();
    assert!(!further_on.says("key number").has("13"), "{further_on}");
    world.bot.crash_and_restart();
    ann.press(&board, "Hint").private().says("13");

    let board = ann.press(&board, "13").updated();
    assert_eq!(board.totals().len(), 2);
    let afresh = ann.press(&board, "Hint").private();
    assert!(!afresh.says("win").has("key number"), "a new position starts with the first grade: {afresh}");
}

#[test]
fn in_a_lost_position_the_hint_says_so_and_what_to_hope_for() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let board = ann.press(&against_hard(&ann), "14").updated();
    ann.press(&board, "Hint").private().says("no move").says("hope");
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
    assert_has_picture(review.says("14").says("13").says("2 of 2 choices right"));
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
fn help_of_any_kind_keeps_a_win_from_counting_as_clean() {
    let mut world = World::start();
    let [clean, hinted, undone, explained] = world.members(["clean", "hinted", "undone", "explained"]);
    let boards = [&clean, &hinted, &undone, &explained].map(against_hard);
    hinted.slash("/ngame hint").private();
    undone.press(&undone.press(&boards[2], "14").updated(), "Undo").updated();
    explained.elsewhere().slash("/ngame explain steps:3,4,5 final:50").private();

    clean.elsewhere().slash("/ngame explain").private();

    world.bot.crash_and_restart();

    for (member, board) in [&clean, &hinted, &undone, &explained].into_iter().zip(boards) {
        let end = win_worked_example(member, world.current(&board));
        assert_eq!(end.has("assisted"), member.id() != clean.id(), "{end}");
    }
    assert_ne!(stats(&hinted), stats(&clean));
    assert_eq!([stats(&undone), stats(&explained)], [stats(&hinted), stats(&hinted)]);
}

#[test]
fn no_help_reaches_a_member_with_a_live_duel_or_puzzle_anywhere() {
    let world = World::start();
    for puzzle in [false, true] {
        let [ann, bob] = world.members(["ann", "bob"]);
        let aside = ann.elsewhere();
        let finished = lose_to_hard(&aside);
        let solo = against_hard(&aside);
        aside.slash("/ngame hint").private();
        aside.slash("/ngame hint").private();

        let live = if puzzle { ann.slash("/ngame daily").private() } else { duel(&ann, &bob) };
        assert!(!live.offers("Hint") && !live.offers("Undo") && !live.offers("Review"), "{live}");
        let explain = format!("/ngame explain {WORKED_EXAMPLE}");
        let pleas = [
            ann.slash("/ngame hint"),
            ann.slash(&explain),
            aside.slash("/ngame hint"),
            aside.slash(&explain),
            aside.press(&solo, "Hint"),
            aside.press(&finished, "Review"),
        ];
        for refusal in pleas.map(|plea| plea.private()) {
            assert!(!refusal.has("13") && refusal.files.is_empty(), "{refusal}");
        }

        ann.slash("/ngame resign");
        aside.press(&solo, "Hint").private().says("13");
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
        let [.., hint] = [(); 3].map(|()| ann.press(&board, "Hint").private());
        let advice = hint.content.split("**").skip(1).step_by(2).find(|bold| board.offers(bold));
        board = ann.press(&board, advice.expect("a hint that names a button")).updated();
    }
    assert_eq!(board.winner(), Some(ann.id()));
}
