//! House rules: what is offered, and what a player sees of each. The model test plays by them.

use std::collections::BTreeSet;

use super::seats::{JOIN, LEAVE};
use crate::testing::prelude::*;
use crate::view::tests::{DISCORD, transcript};

impl World {
    /// The next round, after the players have each added as much as they safely can.
    async fn next_round(&self, mut table: Game) -> Game {
        let id = table.id;
        while table.id == id {
            let largest = table.adding(table.position().unwrap().largest_safe().get());
            table = game(self.mover(&table).press(&table, largest).await);
        }
        table
    }

    async fn offering(&self, players: u64, options: &str, rule: HouseRule) -> Game {
        let mut table = self.table(players, options).await;
        while !table.offered_rules().contains(&rule) {
            table = self.next_round(table).await;
        }
        table
    }

    async fn table_with(&self, players: u64, rule: HouseRule) -> Game {
        let table = self.offering(players, "", rule).await;
        game(self.mover(&table).press(&table, Action::Choose(rule)).await)
    }
}

#[tokio::test]
async fn only_rules_that_would_change_something_are_offered() {
    for (players, options, expected) in [
        (1, "final:5", ""),
        (2, "final:5", "bigger-steps mine new-target no-repeats"),
        (3, "max:2 final:5 goal:reach twist:double", "bigger-steps new-target reverse"),
        (3, "steps:10,20,50 final:60", "new-target no-prompts no-repeats reverse skip"),
        (2, "max:15 final:60 twist:no-repeat", "new-target"),
    ] {
        let world = World::new().await;
        let (mut table, mut offered) = (world.table(players, options).await, BTreeSet::new());
        for _ in 0..15 {
            table = world.next_round(table).await;
            assert!(table.offered_rules().len() <= 3);
            offered.extend(table.offered_rules().into_iter().map(Keyword::keyword));
        }
        assert_eq!(Vec::from_iter(offered).join(" "), expected, "{players} with {options}");
    }
}

#[tokio::test]
async fn random_rules_are_offered_no_change_to_their_numbers() {
    let world = World::new().await;
    let (mut table, mut offered) = (world.table(3, "game:random").await, Vec::new());
    for _ in 0..6 {
        table = world.next_round(table).await;
        offered.extend(table.offered_rules());
    }
    let of_numbers = [HouseRule::NoRepeats, HouseRule::NewTarget, HouseRule::BiggerSteps];
    assert!(!offered.is_empty() && !offered.iter().any(|rule| of_numbers.contains(rule)), "{offered:?}");
}

#[tokio::test]
async fn only_the_starter_chooses_and_only_once_and_it_is_still_their_move() {
    let world = World::new().await;
    let table = world.offering(3, "", HouseRule::Reverse).await;
    let (starter, reverse) = (table.turn().unwrap().1, Action::Choose(HouseRule::Reverse));
    let other = table.occupants().find(|&member| member != starter).unwrap();
    assert_eq!(
        refusal(world.by(other).press(&table, reverse).await),
        Refusal::NotYourTurn(Player::Member(starter))
    );

    let chosen = game(world.by(starter).press(&table, reverse).await);
    assert!(chosen.text().contains(&format!("**Reverse** (<@{starter}>): Adding 2 reverses the order.")));
    for rule in table.offered_rules() {
        assert_eq!(game(world.by(starter).press(&table, Action::Choose(rule)).await), chosen);
    }
    assert_eq!(game(world.by(starter).press(&table, table.adding(1)).await).moves_made(), 1);
}

#[tokio::test]
async fn a_rule_rests_against_the_computer_and_keeps_the_name_of_a_chooser_who_has_left() {
    let world = World::new().await;
    let table = world.table_with(2, HouseRule::BiggerSteps).await;
    let chooser = table.turn().unwrap().1;
    let alone = game(world.by(chooser).press(&table, LEAVE).await).text();
    let resting = format!("**Bigger steps** (<@{chooser}>): This rule is resting");
    assert!(alone.contains("Add 1, 2 or 3.") && alone.contains(&resting), "{alone}");
    assert!(game(world.by(CAT).press(&table, JOIN).await).text().contains("Add 1, 2, 3 or 4."));
}

#[tokio::test]
async fn a_mine_is_told_to_its_chooser_and_changes_nothing_else_that_can_be_seen() {
    let world = World::new().await;
    let table = world.offering(2, "", HouseRule::Mine).await;
    let told = world.mover(&table).press(&table, Action::Choose(HouseRule::Mine)).await;
    assert_eq!(Audience::of(&told), Audience::Caller);
    let Ok(Reply::Mine(mine)) = told else { panic!("{told:?}") };
    let mut table = world.deliver().await.pop().unwrap().game;
    assert!(table.text().contains("**Mine** (<@"), "{}", table.text());

    let shown = |game: &Game| {
        let screen = DISCORD.board(&Board::at_rest(game.clone()));
        (transcript(&screen), screen.rows)
    };
    for total in 1..=mine.get() {
        let mut mode = serde_json::to_value(&table.mode).unwrap();
        mode["table"]["house"]["mine"] = (mine.get() % 20 + 1).into();
        assert_eq!(
            shown(&table),
            shown(&Game { mode: serde_json::from_value(mode).unwrap(), ..table.clone() })
        );
        table = world.count(table, &[total]).await;
    }
    let result = format!("💥 <@{}> stopped on the mine at {mine}! 💣", table.turn().unwrap().1);
    assert!(table.text().contains(&result), "{}", table.text());
}

#[tokio::test]
async fn with_no_prompts_only_the_reminder_says_whose_turn_it_is() {
    let mut world = World::new().await;
    let table = world.table_with(4, HouseRule::NoPrompts).await;
    let starter = world.mover(&table);
    world.take_pings();
    let hidden = world.count(table, &[1]).await;
    let circle = [1, 2, 3, 4].map(|number| format!("<@{}>", member(number))).join(" → ");
    assert!(hidden.text().contains(&circle) && !hidden.text().contains('👉'), "{}", hidden.text());
    assert_eq!(refusal(starter.says("2").await), refusal!(refused_turn_hidden));
    game(starter.ask("board").await);

    world.wait(30 * SECOND).await;
    world.wait(30 * SECOND).await;
    assert_eq!(world.take_pings(), [Ping::Reminder(hidden.turn().unwrap().1)]);
}

#[tokio::test]
async fn with_no_prompts_a_press_on_a_board_that_has_moved_on_is_no_slip() {
    let world = World::new().await;
    let table = world.count(world.table_with(3, HouseRule::NoPrompts).await, &[1]).await;
    let mover = table.turn().unwrap().1;
    for presser in [mover, ANN, BOB, CAT] {
        assert_eq!(game(world.by(presser).press(&table, table.adding(1)).await).moves_made(), 2);
    }

    // A newcomer's first tap takes a seat.
    let table = world.present_round().await;
    let tap = || world.by(member(4)).press(&table, table.adding(1));
    game(tap().await);
    assert_eq!(refusal(tap().await), refusal!(refused_turn_hidden));
}

#[tokio::test]
async fn with_no_prompts_neither_the_home_screen_nor_a_suggestion_tells_the_mover() {
    let world = World::new().await;
    let table = world.table_with(3, HouseRule::NoPrompts).await;
    let table = game(world.mover(&table).press(&table, table.adding(1)).await);
    let mover = world.mover(&table);
    assert!(matches!(mover.ask("play").await, Ok(Reply::Home(home)) if home.games.due.is_empty()));
    assert_eq!(world.registry.suggest(mover.caller, "").await, []);
}
