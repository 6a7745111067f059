//! Games against the computer.

use crate::stories::{against_hard, history, lose_to_hard, win_worked_example};
use crate::support::discord::model::APP;
use crate::support::world::World;

const RED: u8 = 4;

#[test]
fn the_worked_example_is_lost_to_hard() {
    let world = World::start();
    let [ann] = world.members(["ann"]);

    let first = against_hard(&ann);
    assert_eq!(first.move_labels(), ["13", "14", "15"]);
    assert!(["Resign", "Hint"].iter().all(|label| first.offers(label)), "{first}");

    let second = ann.slash("/move 14").public();
    assert_eq!(second.totals(), [14, 19]);
    assert_ne!(second.id, first.id, "a typed move posts a new board");
    world.watch(&first, |old| old.enabled_buttons().count() == 0);

    let end = ann.press(&second, "22").updated();
    assert_eq!(end.totals(), [14, 19, 22, 27]);
    assert_eq!(end.winner(), Some(APP.id));
    assert!(end.offers("Rematch") && end.offers("Review") && end.move_labels().is_empty(), "{end}");
    assert_eq!(history(&ann), [14, 19, 22, 27]);
    assert_eq!(world.discord.state().pings(), []);
}

#[test]
fn hard_can_be_beaten_from_a_won_position() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    assert_eq!(win_worked_example(&ann, against_hard(&ann)).totals().len(), 4);
    assert_eq!(history(&ann).len(), 5);
}

#[test]
fn each_preset_opens_with_its_own_steps_and_plays_to_an_end() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let hundred = ["+1", "+2", "+3", "+4", "+5", "+6", "+7", "+8", "+9", "+10"];
    let presets: [(&str, &[&str], &str); 5] = [
        ("", &["1", "2", "3"], "21"),
        (" game:21", &["1", "2", "3"], "21"),
        (" game:31", &["1", "2", "3"], "31"),
        (" game:race-to-20", &["1", "2"], "20"),
        (" game:hundred first:me", &hundred, "100"),
    ];
    for (options, labels, target) in presets {
        let mut board = ann.slash(&format!("/ngame start{options}")).public();
        assert_eq!(board.says(target).move_labels(), labels);
        while let Some(label) = board.move_labels().first() {
            board = ann.press(&board, label).updated();
        }
        assert!(board.winner().is_some(), "{board}");
    }
}

#[test]
fn a_move_that_loses_on_the_spot_is_red_and_legal() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let board = ann.slash("/ngame start min:3 max:5 base:26 final:30").public();
    assert_eq!(["29", "30", "31"].map(|label| board.button(label).style == RED), [false, true, true]);

    let end = ann.press(&board, "31").updated();
    assert_eq!((end.totals(), end.winner()), (vec![31], Some(APP.id)));
}

#[test]
fn under_reach_landing_on_final_wins_and_passing_it_loses() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    for (total, winner) in [("-1", ann.id()), ("0", APP.id)] {
        let board = ann.slash("/ngame start steps:{1, 3, 4} base:-4 final:-1 goal:reach").public();
        assert_eq!(board.move_labels(), ["-3", "-1", "0"]);
        assert_eq!(ann.press(&board, total).updated().winner(), Some(winner));
    }
}

#[test]
fn fifteen_steps_get_buttons_and_sixteen_get_a_form() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let fifteen = bob.slash("/ngame start min:1 max:15 final:1000").public();
    assert!(fifteen.move_labels().len() == 15 && !fifteen.offers("Other…"), "{fifteen}");

    let board = ann.slash("/ngame start min:1 max:16 base:-2000 final:1000").public();
    assert_eq!(board.move_labels(), ["-1999", "-1984"]);
    ann.fill_in(&board, "Other…", "7").private().says("1999");
    assert_eq!(ann.fill_in(&board, "Other…", "-1,990").updated().totals()[0], -1990);
    bob.press(&world.current(&board), "Other…").private();
}

#[test]
fn the_widest_numbers_fit_on_a_board() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let rules = "min:10000000000000 max:10000000000014 base:-1000000000000000 final:1000000000000000";
    let mut board = ann.slash(&format!("/ngame start {rules}")).public();
    for _ in 0..20 {
        board = ann.press(&board, board.move_labels()[14]).updated();
    }
    let totals = history(&ann);
    assert_eq!((totals.len(), totals[0]), (40, -989_999_999_999_986));
}

#[test]
fn a_long_history_comes_as_a_file() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let mut board = ann.slash("/ngame start min:1 max:1 final:1000").public();
    for _ in 0..100 {
        board = ann.press(&board, board.move_labels()[0]).updated();
    }
    let listing = ann.slash("/ngame history").private();
    assert_eq!(listing.files.len(), 1);
    assert_eq!(listing.totals(), (1..=200).collect::<Vec<_>>());
}

#[test]
fn a_rematch_is_a_new_board_on_which_the_other_side_starts() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let end = lose_to_hard(&ann);
    bob.press(&end, "Rematch").private();

    let rematch = ann.press(&end, "Rematch").public();
    assert_ne!(rematch.id, end.id);
    assert_eq!(rematch.totals(), [13]);
    assert_eq!(world.current(&end).totals(), [14, 19, 22, 27]);
    ann.press(&end, "Rematch").private().says("already");
}

#[test]
fn the_board_can_be_posted_again() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let old = ann.press(&against_hard(&ann), "14").updated();
    let new = ann.slash("/ngame board").public();
    assert_ne!(new.id, old.id);
    assert_eq!((new.totals(), new.move_labels()), (old.totals(), old.move_labels()));
    world.watch(&old, |old| old.move_labels().is_empty());
}

#[test]
fn with_no_game_every_command_says_how_to_start_one() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    for line in ["/move 14", "/ngame board", "/ngame history", "/ngame resign", "/ngame hint", "/ngame help"]
    {
        ann.slash(line).private().says("/ngame start");
    }
}
