//! Tournaments that begin by themselves, and weekly ones that post their successor.

use crate::testing::knockout::{HOST, Knockout, forget, pass};
use crate::testing::prelude::*;

const WEEK: Duration = Duration::from_hours(7 * 24);

async fn begins(cup: Knockout, world: &World) -> Timestamp {
    cup.state(world).await.schedule.unwrap().begins
}

/// Bob wins both matches of a tournament of three that has begun.
async fn finish(cup: Knockout, world: &mut World) {
    cup.reach_final(world, BOB).await;
    cup.win(world, BOB).await;
    assert_eq!(pass(world, SECOND).await, [BOB]);
}

#[tokio::test]
async fn it_begins_at_its_time_or_closes_if_too_few_have_joined() {
    let mut world = World::new().await;
    let full = Knockout::joined_by(&world, 3, "games:1 begins:10s").await;
    let thin = Knockout::hosted(&world, world.by(HOST).at(2), 2, "begins:10s").await;
    pass(&mut world, 9 * SECOND).await;
    assert!(full.pairs(&world).await.is_empty());
    assert_eq!(thin.state(&world).await.progress, Progress::Joining);

    pass(&mut world, SECOND).await;
    assert_eq!(full.pairs(&world).await, [[BOB, CAT]]);
    assert_eq!(world.take_pings(), [Ping::Paired]);
    assert_eq!(thin.state(&world).await.progress, Progress::Lapsed);
    finish(full, &mut world).await;
    assert_eq!(world.take_posted_cards(), []);
}

#[tokio::test]
async fn a_time_that_passes_while_the_bot_is_down_is_kept_at_its_start() {
    let world = World::new().await;
    let cup = Knockout::joined_by(&world, 3, "begins:7d").await;
    let mut world = world.restart(8 * DAY).await;
    pass(&mut world, Duration::ZERO).await;
    assert_eq!(cup.pairs(&world).await, [[BOB, CAT]]);
}

#[tokio::test]
async fn weekly_needs_a_time_within_limits_and_manage_server() {
    let world = World::new().await;
    let (moderator, manager) = (world.by(ANN).moderating(), world.by(ANN).managing());
    let unauthorized = moderator.ask("tournament begins:1h weekly:true").await;
    assert_eq!(refusal(unauthorized), refusal!(refused_weekly_needs_manager));
    assert_eq!(refusal(manager.ask("tournament weekly:true").await), refusal!(refused_weekly_needs_begins));
    for (typed, error) in
        [("9s", ClockError::TooShort), ("7d1s", ClockError::TooLong), ("soon", ClockError::Unreadable)]
    {
        let refused = manager.ask(&format!("tournament begins:{typed}")).await;
        assert_eq!(refusal(refused), Refusal::Begins { typed: typed.into(), error });
    }
    moderator.ask("tournament weekly:false").await.unwrap();
}

#[tokio::test]
async fn a_weekly_one_posts_an_empty_card_with_its_terms_for_the_next_week() {
    let mut world = World::new().await;
    let first = Knockout::weekly(&world, 3).await;
    pass(&mut world, HOUR).await;
    assert!(first.successor(&world).is_none());
    finish(first, &mut world).await;

    let second = first.successor(&world).unwrap();
    assert_eq!(world.take_posted_cards(), [second.id]);
    let schedule = Schedule {
        weekly: Some(Weekly::default()),
        ..Schedule::new(begins(first, &world).await + WEEK, world.now())
    };
    let expected =
        Tournament { schedule: Some(schedule), ..Tournament::new(MatchLength::One, Clock::FOR_MATCHES) };
    assert_eq!(second.state(&world).await, expected);

    // The host may begin early, which does not move the series.
    second.join(&world, 3).await.begin(&mut world).await;
    finish(second, &mut world).await;
    assert_eq!(begins(second.successor(&world).unwrap(), &world).await, schedule.begins + WEEK);
}

#[tokio::test]
async fn four_weeks_in_a_row_with_too_few_end_the_series() {
    let mut world = World::new().await;
    let mut cup = Knockout::weekly(&world, 0).await;
    for entrants in [0, 2, 0, 3, 0, 1, 2] {
        cup.join(&world, entrants).await;
        let wait = world.now().until(begins(cup, &world).await);
        pass(&mut world, wait).await;
        if entrants == 3 {
            finish(cup, &mut world).await;
        }
        cup = cup.successor(&world).unwrap();
    }
    pass(&mut world, WEEK).await;
    assert_eq!(cup.state(&world).await.progress, Progress::Lapsed);
    assert!(cup.successor(&world).is_none());
    assert_eq!(world.take_posted_cards().len(), 7);
}

#[tokio::test]
async fn cancelling_or_forgetting_the_host_ends_the_series() {
    for (has_begun, is_forgotten) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut world = World::new().await;
        let cup = Knockout::weekly(&world, 3).await;
        pass(&mut world, if has_begun { HOUR } else { SECOND }).await;
        if is_forgotten {
            forget(&world, HOST).await;
        } else {
            cup.press(&world, HOST, CardAction::Close).await.unwrap();
        }
        pass(&mut world, WEEK).await;
        assert!(cup.matches(&world).await.is_empty());
        assert!(cup.successor(&world).is_none());
    }
}

#[tokio::test]
async fn a_scheduled_one_waits_for_a_tournament_that_has_begun_and_never_for_a_lobby() {
    for other_has_begun in [false, true] {
        let mut world = World::new().await;
        let weekly = Knockout::weekly(&world, 3).await;
        let other = Knockout::joined_by(&world, 3, "games:1 clock:1d").await;
        if other_has_begun {
            other.begin(&mut world).await;
            assert_eq!(
                weekly.refusal(&world, HOST, CardAction::Begin).await,
                Refusal::TournamentHere(other.id)
            );
            pass(&mut world, HOUR).await;
            assert!(weekly.state(&world).await.schedule.unwrap().is_delayed);
            finish(other, &mut world).await;
        } else {
            pass(&mut world, HOUR).await;
            assert_eq!(
                other.refusal(&world, HOST, CardAction::Begin).await,
                Refusal::TournamentHere(weekly.id)
            );
        }
        assert_eq!(weekly.pairs(&world).await.len(), 1);
    }
}

#[tokio::test]
async fn the_bare_command_shows_the_channels_tournament() {
    let mut world = World::new().await;
    let weekly = Knockout::weekly(&world, 3).await;
    for wait in [SECOND, HOUR] {
        pass(&mut world, wait).await;
        assert_eq!(Knockout::hosted(&world, world.by(ANN), 0, "").await.id, weekly.id);
    }
}

#[tokio::test]
async fn repeating_weekly_changes_the_series_and_keeps_its_entrants() {
    let mut world = World::new().await;
    let first = Knockout::weekly(&world, 3).await;
    let again =
        Knockout::hosted(&world, world.by(ANN).managing(), 0, "begins:2h weekly:true clock:30s").await;
    let state = again.state(&world).await;
    assert_eq!(
        (again.id, state.entrants.len(), state.length, state.clock.seconds()),
        (first.id, 3, MatchLength::One, 30)
    );
    pass(&mut world, HOUR).await;
    assert!(first.pairs(&world).await.is_empty());
    pass(&mut world, HOUR).await;
    assert_eq!(first.pairs(&world).await, [[BOB, CAT]]);

    let moved = Knockout::hosted(&world, world.by(ANN).managing(), 0, "begins:3d weekly:true").await;
    assert_eq!(begins(moved, &world).await, world.now() + 3 * DAY);
    finish(first, &mut world).await;
    assert!(first.successor(&world).is_none());
}

#[tokio::test]
async fn a_series_comes_back_from_a_date_that_was_a_year_ahead_for_a_moment() {
    let mut world = World::new().await;
    let (cup, today) = (Knockout::weekly(&world, 0).await, world.now());
    world.set_date(today + 365 * DAY);
    pass(&mut world, SECOND).await;
    world.set_date(today);
    pass(&mut world, MINUTE).await;
    let back = cup.successor(&world).unwrap().successor(&world).unwrap();
    assert_eq!(begins(back, &world).await, today + HOUR);
}

#[tokio::test]
async fn a_successor_is_stored_with_the_close_or_not_at_all() {
    let world = World::new().await;
    let cup = Knockout::weekly(&world, 0).await;
    let no_new_cards = "CREATE TRIGGER full BEFORE INSERT ON cards BEGIN SELECT raise(ABORT, 'full'); END";
    world.sql().execute_batch(no_new_cards).unwrap();
    world.jump(HOUR);
    assert!(world.registry.settle_card(cup.id).await.is_err());
    assert_eq!(cup.state(&world).await.progress, Progress::Joining);
}

#[tokio::test]
async fn a_successor_that_a_kill_left_unposted_is_posted_once() {
    let world = World::new().await;
    let cup = Knockout::weekly(&world, 0).await;
    world.jump(HOUR);
    world.registry.settle_card(cup.id).await.unwrap();
    let mut world = world;
    for expected in [vec![cup.successor(&world).unwrap().id], vec![]] {
        world = world.restart(MINUTE).await;
        pass(&mut world, MINUTE).await;
        assert_eq!(world.take_posted_cards(), expected);
    }
}

#[tokio::test]
async fn after_a_long_outage_only_the_coming_card_is_posted() {
    for is_killed in [false, true] {
        let mut world = World::new().await;
        let cup = Knockout::weekly(&world, 0).await;
        world.jump(HOUR);
        world.registry.settle_card(cup.id).await.unwrap();
        let missed = cup.successor(&world).unwrap();
        if is_killed {
            world = world.restart(5 * WEEK).await;
        } else {
            world.jump(5 * WEEK);
            world.registry.settle_card(missed.id).await.unwrap();
        }
        pass(&mut world, SECOND).await;

        let coming = missed.successor(&world).unwrap();
        assert_eq!(world.take_posted_cards(), [coming.id]);
        assert_eq!(begins(coming, &world).await, begins(cup, &world).await + 6 * WEEK);
    }
}

#[tokio::test]
async fn a_series_does_not_outlive_the_erasure_of_its_server() {
    let world = World::new().await;
    let cup = Knockout::weekly(&world, 0).await;
    let (server, last) = (world.by(HOST).caller.place.server.unwrap(), world.registry.next_id());
    world.registry.write(move |transaction| transaction.begin_erasure(server, last)).await.unwrap();
    world.jump(HOUR);
    world.registry.settle_card(cup.id).await.unwrap();
    assert_eq!(cup.state(&world).await.progress, Progress::Lapsed);
    assert!(cup.successor(&world).is_none());
}

#[tokio::test]
async fn a_pairing_goes_ahead_of_successors_that_are_due_together() {
    for is_killed in [false, true] {
        let mut world = World::new().await;
        let mut series = Vec::new();
        for channel in 2..30 {
            let host = world.by(HOST).managing().at(channel);
            series.push(Knockout::hosted(&world, host, 0, "begins:1h weekly:true").await);
        }
        let played = Knockout::joined_by(&world, 3, "").await;
        world.deliver().await;
        world.jump(HOUR);
        for cup in series {
            world.registry.settle_card(cup.id).await.unwrap();
        }
        if is_killed {
            world = world.restart(SECOND).await;
        }
        // By the time of the pairing, every successor is waiting for its turn.
        world.jump(5 * SECOND);
        let next_sent = async |world: &World| loop {
            let duty = world.registry.duty_within(Duration::ZERO)?;
            if let Some((failing, _)) = world.registry.take_up(duty).await {
                return Some(failing.parcel.subject);
            }
        };
        assert!(matches!(next_sent(&world).await, Some(Subject::Card(_))));
        assert_eq!(next_sent(&world).await, None, "housekeeping keeps to the pace");
        played.press(&world, HOST, CardAction::Begin).await.unwrap();
        assert_eq!(next_sent(&world).await, Some(Subject::Game(played.match_of(&world, BOB).await.id)));
    }
}
