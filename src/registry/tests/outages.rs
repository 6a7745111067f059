//! A clock runs only while its player could see their turn and be heard.

use crate::registry::Outage;
use crate::testing::prelude::*;
use crate::testing::world::command;

/// Asserts that the one clock in the world runs out after exactly this long.
async fn assert_left(world: &mut World, left: Duration) {
    assert_eq!(world.wait(left.saturating_sub(SECOND)).await, []);
    assert_eq!(world.wait(SECOND).await.len(), 1);
}

#[tokio::test]
async fn a_clock_starts_when_its_board_is_shown() {
    let mut world = World::new().await;
    let duel = world.duel(1, "first:me clock:20s").await;
    let moved = board(world.by(ANN).send_unseen(Request::Move("1".into())).await);
    assert_eq!(world.wait_unseen(HOUR).await, 1);
    world.show(&Board::at_rest(duel)).await;
    assert_eq!(world.wait_unseen(HOUR).await, 1, "an earlier board does not show the turn");

    world.show(&moved).await;
    assert_left(&mut world, 20 * SECOND).await;
}

#[tokio::test]
async fn a_board_that_was_never_shown_is_still_owed_after_a_restart_and_its_clock_waits() {
    let mut world = World::new().await;
    let duel = world.duel(1, "first:me clock:20s").await;
    world.wait(SECOND).await;
    let moved = board(world.by(ANN).send_unseen(Request::Move("1".into())).await);

    let mut world = world.restart(SECOND).await;
    let [owed] = world.owed().await.try_into().unwrap();
    assert_eq!((owed.game, owed.ping), (duel.id, Some(Ping::Turn(BOB))));
    assert_eq!(world.wait_unseen(HOUR).await, 1);
    world.show(&moved).await;
    assert_left(&mut world, 20 * SECOND).await;

    assert_eq!(world.owed().await, []);
}

#[tokio::test]
async fn after_any_outage_a_clock_has_what_was_left_and_at_least_a_minute_or_a_whole_one() {
    let cases = [("5m", 100, 200), ("5m", 290, 60), ("30s", 20, 30)];
    for (outage, (clock, used, left)) in [Outage::Gateway, Outage::Api, Outage::Store].into_iter().zip(cases)
    {
        let mut world = World::new().await;
        world.duel(1, &format!("clock:{clock}")).await;
        world.jump(used * SECOND);
        world.registry.clocks.hold(outage, Duration::ZERO);
        world.jump(HOUR);
        world.registry.clocks.gateway_alive(Duration::ZERO);
        assert_eq!(world.wake().await, []);
        world.registry.clocks.release(outage);
        assert_left(&mut world, left * SECOND).await;
    }
}

#[tokio::test]
async fn outages_that_overlap_are_given_back_once_from_the_start_of_the_first() {
    let mut world = World::new().await;
    world.duel(1, "clock:5m").await;
    world.jump(3 * MINUTE);
    let clocks = &world.registry.clocks;
    clocks.hold(Outage::Gateway, MINUTE);
    clocks.hold(Outage::Api, SECOND);
    clocks.release(Outage::Gateway);
    world.jump(HOUR);
    clocks.release(Outage::Api);
    clocks.note_past_outage(MINUTE);
    assert_left(&mut world, 3 * MINUTE).await;
}

#[tokio::test]
async fn a_timeout_waits_for_a_sign_of_life_from_after_the_deadline() {
    let mut world = World::new().await;
    world.duel(1, "clock:30s").await;
    world.jump(32 * SECOND);
    world.registry.clocks.gateway_alive(3 * SECOND);
    assert_eq!(world.wake().await, []);
    world.registry.clocks.proof_wanted().await;

    world.jump(SECOND);
    world.registry.clocks.gateway_alive(SECOND);
    assert_eq!(world.wake().await.len(), 1);
}

#[tokio::test]
async fn a_step_in_the_systems_time_runs_nothing_out_even_after_a_restart() {
    for forwards in [true, false] {
        let mut world = World::new().await;
        world.duel(1, "clock:5m").await;
        game(world.by(CAT).send(command("start")).await);
        world.wait(MINUTE).await;
        world.set_date(if forwards { world.now() + 400 * DAY } else { world.now().earlier_by(400 * DAY) });

        assert_eq!(board(world.by(ANN).ask("board").await).deadline, Some(world.now() + 4 * MINUTE));
        assert_left(&mut world, 4 * MINUTE).await;
        assert_eq!(world.restart(SECOND).await.wait(DAY).await, []);
    }
}

#[tokio::test]
async fn time_for_which_the_process_was_frozen_is_given_back() {
    let mut world = World::new().await;
    world.duel(1, "clock:5m").await;
    world.jump(MINUTE);
    world.registry.clocks.tick(SECOND);
    assert_eq!(world.wait(HOUR).await, []);
    assert_left(&mut world, 4 * MINUTE).await;
}

#[tokio::test]
async fn one_players_failed_write_stops_every_clock_until_the_store_takes_writes_again() {
    let mut world = World::new().await;
    world.duel(1, "first:me clock:15s").await;
    let fill = |table| {
        format!(
            "CREATE TRIGGER full_{table} BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, 'no room'); END;"
        )
    };
    world.sql().execute_batch(&[fill("games"), fill("health")].concat()).unwrap();
    world.jump(14 * SECOND);
    assert_eq!(world.by(CAT).ask("start").await, Err(Fault::Storage.into()));
    assert_eq!(world.wait(HOUR).await, []);

    world.sql().execute_batch("DROP TRIGGER full_games; DROP TRIGGER full_health").unwrap();
    assert_eq!(world.wait(SECOND).await, []);
    assert_left(&mut world, 15 * SECOND).await;
}

#[tokio::test]
async fn a_write_that_fails_for_one_game_alone_gives_time_to_that_game_alone() {
    let mut world = World::new().await;
    let stuck = world.duel(1, "first:me clock:15s").await;
    let other = world.duel(2, "clock:30s").await;
    let fault = format!(
        "CREATE TRIGGER fault BEFORE UPDATE ON games WHEN old.id = {} BEGIN SELECT RAISE(ABORT, 'no'); END",
        stuck.id
    );
    world.sql().execute_batch(&fault).unwrap();
    assert_eq!(world.wait(15 * SECOND).await, [], "its timeout cannot be stored");
    world.jump(14 * SECOND);
    assert_eq!(world.by(ANN).says("1").await, Err(Fault::Storage.into()));

    world.sql().execute_batch("DROP TRIGGER fault").unwrap();
    let [ended] = world.wait(SECOND).await.try_into().unwrap();
    assert_eq!(ended.game.id, other.id);
    assert_left(&mut world, 14 * SECOND).await;
}

#[tokio::test]
async fn a_game_that_cannot_be_read_is_set_aside_and_the_rest_are_served() {
    let world = World::new().await;
    let (broken, fine) = (game(world.by(ANN).ask("start").await), game(world.by(BOB).ask("start").await));
    for damage in [
        "UPDATE games SET state = json_set(state, '$.setup.goal', 'dance') WHERE id = ?",
        "UPDATE games SET state = json_set(state, '$.setup.goal', 'avoid', '$.phase.playing.turn', 9) WHERE id = ?",
    ] {
        world.sql().execute(damage, [broken.id.0]).unwrap();
        assert_eq!(world.stored(&broken).await, None);
    }

    let world = world.restart(SECOND).await;
    assert_eq!(game(world.by(BOB).ask("board").await), fine);
    assert_eq!(refusal(world.by(ANN).press(&broken, Action::Refresh).await), refusal!(refused_unknown_game));
    for channel in 1..=10 {
        game(world.by(ANN).at(channel).ask("start").await);
    }
}

#[tokio::test]
async fn where_the_api_is_watched_a_timeout_waits_for_its_answer_too() {
    let mut world = World::new().await;
    world.registry.clocks.api_alive();
    world.duel(1, "clock:30s").await;
    assert_eq!(world.wait(30 * SECOND).await, []);
    world.registry.clocks.api_proof_wanted().await;

    world.registry.clocks.api_alive();
    assert_eq!(world.wait(SECOND).await.len(), 1);
}
