//! The day of the puzzles and of the card in a server's own time zone.

use super::card::{daily, next_card, posted_within, solve, start};
use super::tries::{lose, open, win};
use crate::engine::Difficulty::{Easy, Hard, Medium};
use crate::testing::prelude::*;
use crate::testing::utc;
use crate::view::tests::DISCORD;

async fn set_zone(admin: Person<'_>, zone: &str) {
    admin.ask(&format!("settings timezone:{zone}")).await.unwrap();
}

async fn date_of_puzzles(person: Person<'_>) -> String {
    open(person, Easy).await.daily_date().unwrap().to_string()
}

#[tokio::test]
async fn the_puzzles_and_the_card_change_at_local_midnight_however_long_the_day() {
    for (zone, date, begins, hours) in [
        ("Asia/Tokyo", "2027-01-08", "2027-01-07 15:00", 24),
        ("Asia/Kolkata", "2027-01-08", "2027-01-07 18:30", 24),
        ("America/Los_Angeles", "2027-03-14", "2027-03-14 08:00", 23),
        ("America/Los_Angeles", "2027-11-07", "2027-11-07 07:00", 25),
        // This day has no midnight, and begins at 01:00.
        ("America/Santiago", "2027-09-05", "2027-09-05 04:00", 23),
    ] {
        let mut world = World::new().await;
        world.set_date(utc(begins).earlier_by(SECOND));
        set_zone(world.by(ANN), zone).await;
        start(world.by(ANN)).await;
        assert!(date_of_puzzles(world.by(ANN)).await.as_str() < date, "{zone}");

        let card = next_card(&mut world, SECOND).await;
        assert_eq!([daily(&card).day.to_string(), date_of_puzzles(world.by(ANN)).await], [date; 2]);
        let next_puzzles = format!("<t:{}:R>", (utc(begins) + hours * HOUR).unix_seconds());
        assert!(format!("{:?}", DISCORD.card(&card).blocks).contains(&next_puzzles), "{zone}");
        assert_eq!(date_of_puzzles(world.by(BOB).at(2).in_server(0)).await, begins[..10]);

        assert_eq!(posted_within(&mut world, (hours * HOUR).saturating_sub(SECOND)).await, []);
        assert_eq!(daily(&next_card(&mut world, SECOND).await).day.previous(), daily(&card).day);
    }
}

#[tokio::test]
async fn a_move_east_into_tomorrow_posts_its_card_at_once() {
    let mut world = World::new().await;
    let first = start(world.by(ANN)).await;
    solve(world.by(ANN), &first, &[Easy]).await;
    set_zone(world.by(ANN), "Pacific/Auckland").await;

    let second = next_card(&mut world, SECOND).await;
    assert_eq!((daily(&second).day.to_string().as_str(), daily(&second).streak().days), ("2026-12-26", 1));
    assert_eq!(second.closes(), utc("2026-12-26 11:00"));
}

#[tokio::test]
async fn a_move_west_into_yesterday_keeps_the_cards_date_until_it_ends_there() {
    let mut world = World::new().await;
    let first = start(world.by(ANN)).await;
    solve(world.by(ANN), &first, &[Easy]).await;
    let second = next_card(&mut world, 13 * HOUR).await;
    set_zone(world.by(ANN), "America/Los_Angeles").await;
    assert_eq!(date_of_puzzles(world.by(BOB)).await, "2026-12-26");
    solve(world.by(ANN), &second, &[Easy]).await;

    // Nor does moving the card bring yesterday back.
    let moved = start(world.by(ANN).at(2)).await;
    assert_eq!((daily(&moved).day, daily(&moved).streak().days), (daily(&second).day, 2));
    let mut world = world.restart(SECOND).await;
    assert_eq!(posted_within(&mut world, 30 * HOUR).await, []);
    let third = next_card(&mut world, HOUR).await;
    assert_eq!((daily(&third).day.to_string().as_str(), daily(&third).streak().days), ("2026-12-27", 2));
    assert_eq!(world.by(ANN).stats().await.streak.run.days, 2);
}

#[tokio::test]
async fn a_member_in_two_zones_has_one_set_of_tries_and_counts_each_date_once() {
    let world = World::new().await;
    let (tokyo, los_angeles) = (world.by(ANN), world.by(ANN).at(2).in_server(2));
    set_zone(tokyo, "Asia/Tokyo").await;
    set_zone(los_angeles, "America/Los_Angeles").await;
    world.jump(4 * HOUR);
    let lost = lose(tokyo, Hard).await;
    win(tokyo, Easy).await;
    assert_eq!(win(los_angeles, Easy).await.daily_date(), lost.daily_date().map(Day::previous));
    assert_eq!(tokyo.stats().await.streak.run.days, 2);

    world.jump(DAY);
    assert_eq!(open(los_angeles, Hard).await.id, lost.id);
    win(los_angeles, Medium).await;
    assert_eq!(los_angeles.stats().await.streak.run.days, 2);
    win(tokyo, Easy).await;
    assert_eq!(los_angeles.stats().await.streak.run.days, 3);
}

#[tokio::test]
async fn downtime_excuses_the_local_day_that_it_mostly_covers() {
    // The bot is off for the last 7 hours of a UTC day and the first 7 of the next, which is one day in Tokyo.
    for (zone, streak) in [("Asia/Tokyo", 1), ("UTC", 0)] {
        let mut world = World::new().await;
        set_zone(world.by(ANN), zone).await;
        win(world.by(ANN), Easy).await;
        world.wait(5 * HOUR).await;
        let mut world = world.restart(14 * HOUR).await;
        world.wait(2 * DAY).await;
        assert_eq!(world.by(ANN).stats().await.streak.run.days, streak, "{zone}");
    }
}
