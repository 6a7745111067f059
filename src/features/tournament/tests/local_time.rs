//! Tournaments at a time of day, and the reminder before one begins.

use crate::delivery::Notice;
use crate::language::Language;
use crate::testing::knockout::{HOST, Knockout, pass};
use crate::testing::prelude::*;
use crate::testing::utc;
use crate::view::tests::DISCORD;
use strum::VariantArray;

async fn world_in(zone: &str, now: &str) -> World {
    let world = World::new().await;
    world.set_date(utc(now));
    world.by(HOST).ask(&format!("settings timezone:{zone}")).await.unwrap();
    world
}

async fn schedule(world: &World, typed: &str) -> Outcome {
    let options = TournamentOptions { begins: Some(typed.into()), weekly: Some(true), ..Default::default() };
    world.by(HOST).managing().send(Request::Tournament(options)).await
}

async fn begins(world: &World, typed: &str) -> Timestamp {
    let outcome = schedule(world, typed).await;
    let Ok(Reply::Card(card)) = outcome else { panic!("{typed}: {outcome:?}") };
    card.closes()
}

/// Lets the open card lapse, and returns when the next one of its series begins.
async fn next_week(world: &mut World) -> Timestamp {
    let closes = |world: &World| {
        Timestamp(world.sql().query_row("SELECT closes FROM cards WHERE open", [], |row| row.get(0)).unwrap())
    };
    let wait = world.now().until(closes(world));
    pass(world, wait).await;
    closes(world)
}

fn reminded(world: &World) -> Vec<Vec<MemberId>> {
    let notices = world.take_notices().into_iter();
    notices
        .filter(|(notice, _)| *notice == Notice::Card(Announcement::Reminder))
        .map(|(_, all)| all)
        .collect()
}

#[tokio::test]
async fn begins_takes_a_time_as_people_type_it() {
    // It is a Friday, at 17:30 in India.
    let world = world_in("asia/kolkata", "2027-01-01 12:00").await;
    for (typed, expected) in [
        ("20:00", "2027-01-01 14:30"),
        ("２０：００", "2027-01-01 14:30"),
        ("8pm", "2027-01-01 14:30"),
        (" 8:15 PM", "2027-01-01 14:45"),
        ("12am", "2027-01-01 18:30"),
        ("17:30", "2027-01-02 12:00"),
        ("friday 20:00", "2027-01-01 14:30"),
        ("Friday 9am", "2027-01-08 03:30"),
        ("sun 8pm", "2027-01-03 14:30"),
        ("2027-01-08 17:30", "2027-01-08 12:00"),
        ("<t:1798833600>", "2027-01-01 20:00"),
        ("<t:1798833600:F>", "2027-01-01 20:00"),
        ("90m", "2027-01-01 13:30"),
    ] {
        assert_eq!(begins(&world, typed).await, utc(expected), "{typed}");
    }
}

#[tokio::test]
async fn a_time_that_cannot_be_had_is_refused_with_its_cause_and_an_example() {
    let world = world_in("Asia/Kolkata", "2027-01-01 12:00").await;
    for (cause, texts) in [
        ("in the past", ["2027-01-01 17:30", "0000-01-01 00:00", "<t:1798804800>", "<t:-9999999999999999>"]),
        ("7 days ahead", ["2027-01-08 17:31", "9999-12-31 23:59", "<t:9999999999999999:R>", "8d"]),
        ("isn't a time", ["friday", "25:00", "13pm", "2027-02-30 20:00"]),
        ("isn't a time", ["20", "20:00 UTC", "<t:soon>", ""]),
    ] {
        for typed in texts {
            let shown = format!("{:?}", DISCORD.outcome(&schedule(&world, typed).await).blocks);
            assert!(shown.contains(cause) && shown.contains("`2h`"), "{typed}: {shown}");
        }
    }
}

#[tokio::test]
async fn a_time_of_day_needs_a_zone_that_exists() {
    let world = World::new().await;
    assert_eq!(refusal(schedule(&world, "20:00").await), refusal!(refused_no_zone));
    assert_eq!(begins(&world, "<t:1798228800:t>").await, utc("2026-12-25 20:00"));
    for typed in ["Europe/Londn", "+09:00", "Etc/Unknown"] {
        let options = Options(vec![("timezone".into(), Given::Text(typed.into()))]);
        assert_eq!(options.submit("settings"), Err(Refusal::UnknownZone(typed.into())));
    }
    world.by(HOST).ask("settings timezone:UTC").await.unwrap();
    let world = world.restart(SECOND).await;
    assert_eq!(begins(&world, "20:00").await, utc("2026-12-25 20:00"));
}

#[tokio::test]
async fn a_series_keeps_its_local_hour_through_daylight_saving() {
    for (now, typed, weeks) in [
        ("2027-03-20 12:00", "sunday 19:00", ["2027-03-21 19:00", "2027-03-28 18:00", "2027-04-04 18:00"]),
        // London skips 01:30 on 28 March, so that week's is at 02:30.
        ("2027-03-20 12:00", "sunday 01:30", ["2027-03-21 01:30", "2027-03-28 01:30", "2027-04-04 00:30"]),
        ("2027-03-27 12:00", "01:30", ["2027-03-28 01:30", "2027-04-04 00:30", "2027-04-11 00:30"]),
        // It has 01:30 twice on 31 October. The first is meant, and the second gets no tournament.
        ("2027-10-30 12:00", "01:30", ["2027-10-31 00:30", "2027-11-07 01:30", "2027-11-14 01:30"]),
        // This is more than 168 hours ahead, but within a week.
        ("2027-10-29 18:30", "friday 19:00", ["2027-11-05 19:00", "2027-11-12 19:00", "2027-11-19 19:00"]),
    ] {
        let mut world = world_in("Europe/London", now).await;
        let found = [begins(&world, typed).await, next_week(&mut world).await, next_week(&mut world).await];
        assert_eq!(found, weeks.map(utc), "{typed}");
    }
}

#[tokio::test]
async fn a_series_from_before_the_zone_was_set_keeps_its_hour_in_that_zone() {
    let mut world = World::new().await;
    world.set_date(utc("2027-03-21 12:00"));
    assert_eq!(begins(&world, "7h").await, utc("2027-03-21 19:00"));
    world.by(HOST).ask("settings timezone:Europe/London").await.unwrap();
    assert_eq!(next_week(&mut world).await, utc("2027-03-28 18:00"));
}

#[tokio::test]
async fn a_typed_time_suggests_the_next_seven_days_and_each_label_can_be_sent() {
    let world = world_in("Asia/Tokyo", "2027-01-01 12:00").await;
    let tokyo = Zone::named("Asia/Tokyo").unwrap();
    let suggest = |typed, language, zone| {
        PartialChoice::new("tournament", "begins", typed).unwrap().suggestions(language, zone, world.now())
    };
    let labels = |typed| suggest(typed, Language::English, tokyo).into_iter().map(|(_, label)| label);
    for typed in ["20", "20:", "20:00", "8p", "8pm"] {
        let labels: Vec<_> = labels(typed).collect();
        assert_eq!(labels.len(), 7, "{typed}");
        assert_eq!([&labels[0], &labels[6]], ["2027-01-02 20:00 (Saturday)", "2027-01-08 20:00 (Friday)"]);
    }
    assert_eq!(labels("sunday 22").collect::<Vec<_>>(), ["2027-01-03 22:00 (Sunday)"]);
    assert_eq!(["", "2h", "30m", "2026-01-01 20:00"].into_iter().flat_map(labels).count(), 0);
    assert_eq!(suggest("20:00", Language::English, Zone::default()), []);
    for &language in Language::VARIANTS {
        let (value, label) = suggest("20:00", language, tokyo).pop().unwrap();
        assert_eq!(
            [begins(&world, &value).await, begins(&world, &label).await],
            [utc("2027-01-08 11:00"); 2]
        );
    }
}

#[tokio::test]
async fn the_entrants_are_reminded_once_ten_minutes_ahead() {
    let mut world = World::new().await;
    let cup = Knockout::joined_by(&world, 2, "games:1 begins:61m").await;
    Knockout::hosted(&world, world.by(HOST).at(2), 3, "begins:1h").await;
    pass(&mut world, (51 * MINUTE).saturating_sub(SECOND)).await;
    assert!(reminded(&world).is_empty());
    pass(&mut world, SECOND).await;
    assert_eq!(reminded(&world), [[ANN, BOB]]);

    cup.press(&world, CAT, CardAction::Join).await.unwrap();
    let mut world = world.restart(MINUTE).await;
    pass(&mut world, 9 * MINUTE).await;
    assert!(reminded(&world).is_empty());
    cup.reach_final(&mut world, BOB).await;
    cup.win(&world, BOB).await;
    assert_eq!(pass(&mut world, SECOND).await, [BOB]);
}

#[tokio::test]
async fn a_reminder_outlasts_a_restart_unless_the_tournament_is_due_by_then() {
    for (downtime, reminders) in [(MINUTE, 1), (10 * MINUTE, 0)] {
        let world = World::new().await;
        Knockout::joined_by(&world, 3, "begins:2h").await;
        world.jump(110 * MINUTE);
        world.settle_cards().await;
        let mut world = world.restart(downtime).await;
        world.settle_cards().await;
        pass(&mut world, Duration::ZERO).await;
        assert_eq!(reminded(&world).len(), reminders);
    }
}

#[tokio::test]
async fn each_week_and_each_new_time_has_its_own_reminder() {
    let mut world = World::new().await;
    let cup = Knockout::hosted(&world, world.by(HOST).managing(), 1, "begins:2h weekly:true").await;
    pass(&mut world, 110 * MINUTE).await;
    begins(&world, "2h").await;
    pass(&mut world, 110 * MINUTE).await;
    let wait = world.now().until(next_week(&mut world).await);
    cup.successor(&world).unwrap().join(&world, 2).await;
    pass(&mut world, wait.saturating_sub(20 * MINUTE)).await;
    assert_eq!(reminded(&world), [vec![ANN], vec![ANN], vec![ANN, BOB]]);
}
