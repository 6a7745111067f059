//! Coming to a table, and leaving it.

use crate::engine::Step;
use crate::features::privacy::tests::forget::tables_naming;
use crate::testing::place;
use crate::testing::prelude::*;
use crate::view::tests::DISCORD;

pub const JOIN: Action = Action::Answer(Answer::Join);
pub const LEAVE: Action = Action::Answer(Answer::Leave);

impl World {
    /// Ann opens a table, and members 2 to `players` join it in that order.
    pub async fn table(&self, players: u64, options: &str) -> Game {
        let mut table = game(self.by(ANN).ask(&format!("table {options}")).await);
        for guest in 2..=players {
            table = game(self.by(member(guest)).press(&table, JOIN).await);
        }
        table
    }

    pub async fn present_round(&self) -> Game {
        self.registry.lock(place(1).channel).await.table().await.unwrap().unwrap().game
    }
}

impl Game {
    /// The move button that adds this much.
    pub fn adding(&self, step: i64) -> Action {
        Action::Move(self.revision, Step::new(step).unwrap())
    }

    /// The total, and the member who is to move.
    pub fn turn(&self) -> Option<(i64, MemberId)> {
        Some((self.total()?.get(), self.mover()?.member()?))
    }

    pub fn text(&self) -> String {
        DISCORD.board(&Board::at_rest(self.clone())).to_markdown()
    }

    fn circle(&self) -> Vec<MemberId> {
        self.occupants().collect()
    }
}

#[tokio::test]
async fn the_computer_keeps_a_seat_only_while_one_member_is_seated() {
    let world = World::new().await;
    let alone = world.count(world.table(1, "").await, &[1]).await;
    assert!(alone.computer_moved_last());

    let pair = game(world.by(BOB).press(&alone, JOIN).await);
    assert_eq!((pair.turn(), pair.seats.len()), (Some((0, ANN)), 2));

    let pair = world.count(pair, &[3, 6]).await;
    let alone = game(world.by(ANN).press(&pair, LEAVE).await);
    assert_eq!(alone.turn(), Some((0, BOB)));
    assert!(world.count(alone, &[1]).await.computer_moved_last());
}

#[tokio::test]
async fn a_latecomer_sits_at_the_end_and_disturbs_neither_the_buttons_nor_the_clock() {
    let mut world = World::new().await;
    let table = world.count(world.table(2, "").await, &[3]).await;
    world.wait(40 * SECOND).await;

    let joined = game(world.by(CAT).press(&table, table.adding(1)).await);
    assert_eq!((joined.turn(), joined.circle()), (Some((3, BOB)), vec![ANN, BOB, CAT]));
    assert_eq!(refusal(world.by(CAT).press(&joined, JOIN).await), refusal!(refused_already_seated));
    assert_eq!(board(world.by(BOB).ask("board").await).deadline, Some(world.now() + 20 * SECOND));
    assert_eq!(game(world.by(BOB).press(&table, table.adding(2)).await).turn(), Some((5, CAT)));
}

#[tokio::test]
async fn a_table_has_twenty_five_seats() {
    let world = World::new().await;
    let table = world.table(25, "").await;
    assert_eq!(refusal(world.by(member(26)).press(&table, JOIN).await), Refusal::TableFull);
    assert_eq!(refusal(world.by(member(26)).press(&table, LEAVE).await), refusal!(refused_not_seated));
    assert_eq!(refusal(world.by(member(26)).says("1").await), refusal!(refused_not_seated));
    game(world.by(BOB).press(&table, LEAVE).await);
    assert_eq!(game(world.by(member(26)).press(&table, JOIN).await).circle().len(), 25);
}

#[tokio::test]
async fn running_out_of_time_costs_only_the_seat_and_three_in_a_row_empty_the_table() {
    let mut world = World::new().await;
    let table = world.count(world.table(7, "").await, &[3]).await;
    world.take_pings();

    let passed_on = world.wait(MINUTE).await.remove(0).game;
    assert_eq!((passed_on.turn(), world.take_pings()), (Some((3, CAT)), vec![Ping::Turn(CAT)]));
    assert!(passed_on.seats.iter().all(|seat| seat.tally == 0));
    world.count(passed_on, &[4]).await;
    for seated in [5, 4, 0] {
        world.take_errands();
        assert_eq!(world.wait(MINUTE).await[0].game.circle().len(), seated);
    }
    let is_edit = |(_, errand): &_| matches!(errand, crate::delivery::Errand::Edit);
    assert!(world.take_errands().iter().all(is_edit), "an empty table posts nothing");

    let empty = world.present_round().await;
    let revived = game(world.by(BOB).press(&empty, empty.adding(2)).await);
    assert_eq!((revived.id, revived.tail[0].total.get(), revived.circle()), (table.id, 2, vec![BOB]));
}

#[tokio::test]
async fn an_empty_table_survives_restarts_and_lapses_after_seven_idle_days() {
    let mut world = World::new().await;
    game(world.by(ANN).press(&world.table(1, "").await, LEAVE).await);
    world.wait(4 * DAY).await;
    world = world.restart(SECOND).await;
    assert_eq!(world.wait(2 * DAY).await, []);
    assert_eq!(world.wait(DAY + MINUTE).await[0].game.phase, Phase::Closed(Closure::Lapsed));
}

#[tokio::test]
async fn a_channel_has_one_table_whose_rules_only_the_longest_seated_or_a_moderator_changes() {
    let world = World::new().await;
    assert_eq!(refusal(world.by(ANN).ask("table clock:11m").await), refusal!(refused_table_clock));
    let first = world.table(1, "").await;
    assert_eq!(first.traits().clock.map(Clock::duration), Some(MINUTE));
    assert_eq!(world.by(BOB).ask("table").await, Ok(Reply::posted(board(world.by(ANN).ask("board").await))));
    assert_eq!(refusal(world.by(BOB).ask("table game:31").await), refusal!(refused_table_in_use));

    let second = world.table(2, "game:31 clock:10m").await;
    assert!(!world.stored(&first).await.unwrap().is_live());
    assert_eq!(refusal(world.by(BOB).ask("table final:9").await), refusal!(refused_table_in_use));

    world.count(game(world.by(ANN).ask("table final:3").await), &[2]).await;
    let third = game(world.by(CAT).moderating().ask("table final:9 goal:reach").await);
    assert_eq!(
        (third.circle(), third.turn(), world.registry.live_games()),
        (vec![ANN, BOB], Some((0, ANN)), 1)
    );
    assert!(third.text().contains(&format!("last game\nRounds lost: <@{BOB}> **1** · <@{ANN}> **0**\n")));
    assert_eq!(game(world.by(CAT).press(&second, JOIN).await).circle(), [ANN, BOB, CAT]);
}

#[tokio::test]
async fn the_board_shows_up_to_eight_of_the_circle_from_the_mover() {
    let world = World::new().await;
    let text = world.count(world.table(9, "").await, &[1, 2]).await.text();
    let names = [3, 4, 5, 6, 7, 8, 9, 1].map(|number| format!("<@{}> → ", member(number))).concat();
    assert!(text.contains(&format!("9 at the table: {names}…")), "{text}");
}

#[tokio::test]
async fn stopping_or_forgetting_one_member_leaves_the_others_playing() {
    let world = World::new().await;
    world.count(world.table(4, "").await, &[3]).await;
    assert_eq!(game(world.by(ANN).moderating().send(Request::Stop(BOB)).await).turn(), Some((3, CAT)));

    assert_eq!(world.by(CAT).forget().await, Ok(Reply::Forgotten));
    assert_eq!(world.present_round().await.turn(), Some((3, member(4))));
    assert_eq!(tables_naming(&world, CAT), [""; 0]);
}

#[tokio::test]
async fn the_seat_buttons_of_past_rounds_act_on_the_present_one() {
    let world = World::new().await;
    let first = world.table(3, "final:3").await;
    let mut previous = first.clone();
    for _ in 0..3 {
        previous = world.present_round().await;
        world.count(previous.clone(), &[2]).await;
        world.deliver().await;
    }
    assert_eq!(world.stored(&first).await, None);

    assert_eq!(game(world.by(member(4)).press(&first, JOIN).await).circle().len(), 4);
    assert!(game(world.by(ANN).press(&previous, Action::Show).await).is_live());
    assert!(matches!(world.by(ANN).press(&previous, Action::Withdraw).await, Ok(Reply::Left(_))));
    assert_eq!(game(world.by(BOB).press(&first, LEAVE).await).circle(), [CAT, member(4)]);
}

#[tokio::test]
async fn presses_at_the_same_moment_make_one_move() {
    let world = World::new().await;
    let table = world.table(2, "").await;
    let press = |member, step| world.by(member).press(&table, table.adding(step));
    drop(tokio::join!(press(ANN, 1), press(BOB, 2), press(ANN, 1), press(CAT, 3)));

    let after = world.present_round().await;
    assert_eq!((after.moves_made(), after.turn(), after.circle()), (1, Some((1, BOB)), vec![ANN, BOB, CAT]));
}

#[tokio::test]
async fn a_double_press_that_ends_a_round_makes_no_move_in_the_next() {
    let world = World::new().await;
    let table = world.table(2, "final:3").await;
    let blunder = || world.by(ANN).press(&table, table.adding(3));
    drop(tokio::join!(blunder(), blunder()));

    let next = world.present_round().await;
    assert_eq!((next.table().unwrap().round, next.turn()), (2, Some((0, ANN))));
}

#[tokio::test]
async fn a_member_has_one_seat_however_often_they_come_back() {
    let world = World::new().await;
    let (table, bob) = (world.table(3, "").await, world.by(BOB));
    for _ in 0..12 {
        game(bob.press(&table, LEAVE).await);
        assert_eq!(game(bob.press(&table, JOIN).await).seats.len(), 3);
    }
    game(bob.at(2).ask("start").await);
}

#[tokio::test]
async fn a_round_ends_although_a_player_has_all_the_games_that_they_may() {
    let world = World::new().await;
    let table = world.table(2, "final:3").await;
    for channel in 2..=10 {
        game(world.by(BOB).at(channel).ask("start").await);
    }
    assert!(matches!(refusal(world.by(BOB).at(11).ask("start").await), Refusal::TooManyGames(_)));
    assert_eq!(world.count(table, &[2]).await.table().unwrap().round, 2);
}

#[tokio::test]
async fn coming_and_going_pings_nobody_and_gives_the_mover_no_time() {
    for players in [2, 3] {
        let mut world = World::new().await;
        let table = world.table(players, "clock:15s").await;
        world.take_pings();
        for _ in 0..7 {
            game(world.by(BOB).press(&table, LEAVE).await);
            game(world.by(BOB).press(&table, JOIN).await);
            world.wait(2 * SECOND).await;
        }
        assert_eq!(world.take_pings(), []);
        world.wait(SECOND).await;
        assert!(!world.present_round().await.occupies(ANN));

        world.take_pings();
        game(world.by(BOB).press(&table, LEAVE).await);
        world.deliver().await;
        assert_eq!(world.take_pings(), []);
    }
}
