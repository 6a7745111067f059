//! A server's daily card, from one midnight to the next.

use super::tries::{lose, open, play, win};
use crate::engine::Difficulty::{self, Easy, Hard, Medium};
use crate::testing::knockout::pass;
use crate::testing::prelude::*;
use crate::view::tests::DISCORD;
use crate::view::words;

/// From the noon at which a world begins to its first midnight.
const EVENING: Duration = Duration::from_hours(12);

async fn set(admin: Person<'_>, post: Option<bool>) -> Reply {
    admin.send(Request::Admin(AdminRequest::Daily { post })).await.unwrap()
}

pub async fn start(admin: Person<'_>) -> Card {
    let Reply::Card(card) = set(admin, Some(true)).await else { panic!("no card") };
    card
}

async fn press(person: Person<'_>, card: &Card, action: CardAction) -> Outcome {
    person.send(Request::Press(Press::Card(card.id, action))).await
}

/// Presses the card's Play, and solves these puzzles.
pub async fn solve(person: Person<'_>, card: &Card, puzzles: &[Difficulty]) {
    game(press(person, card, CardAction::Play).await);
    for &difficulty in puzzles {
        win(person, difficulty).await;
    }
}

async fn stored(world: &World, card: &Card) -> DailyCard {
    let id = card.id;
    daily(&world.registry.store.read(move |reader| reader.card(id)).await.unwrap().unwrap()).clone()
}

pub fn daily(card: &Card) -> &DailyCard {
    let Event::Daily(daily) = &card.event else { panic!("{card:?}") };
    daily
}

fn streak(card: &Card) -> u32 {
    daily(card).streak().days
}

/// Lets time pass, and returns the cards that are posted meanwhile.
pub async fn posted_within(world: &mut World, span: Duration) -> Vec<Card> {
    pass(world, span).await;
    let mut cards = world.changed_cards().await;
    cards.retain(|card| card.address.is_none());
    cards
}

pub async fn next_card(world: &mut World, span: Duration) -> Card {
    let [card] = posted_within(world, span).await.try_into().unwrap();
    card
}

#[tokio::test]
async fn the_next_card_has_the_results_of_those_who_pressed_play_best_first() {
    let mut world = World::new().await;
    let [dan, eve, fay] = [4, 5, 6].map(member);
    let card = start(world.by(ANN)).await;
    lose(world.by(ANN), Easy).await;
    solve(world.by(ANN), &card, &[Easy]).await;
    solve(world.by(dan), &card, &[Easy]).await;
    world.jump(SECOND);
    solve(world.by(CAT), &card, &[Easy]).await;
    win(world.by(BOB).at(2).in_server(2), Hard).await;
    solve(world.by(BOB), &card, &[]).await;
    win(world.by(eve), Hard).await;
    solve(world.by(fay), &card, &[]).await;
    let late = open(world.by(fay), Medium).await;
    let counted = stored(&world, &card).await;
    assert_eq!((counted.players, counted.solved), (5, [(Easy, 3), (Medium, 0), (Hard, 1)]));

    let next = next_card(&mut world, EVENING).await;
    // This win comes after the card has been closed.
    play(world.by(fay), late, true).await;

    let DayResults { day, solvers, best } = daily(&next).earlier.clone().unwrap();
    let best: Vec<_> =
        best.iter().map(|line| (line.member, line.wins[0].difficulty, line.wins[0].number)).collect();
    assert_eq!(best, [(BOB, Hard, 1), (dan, Easy, 1), (CAT, Easy, 1), (ANN, Easy, 2)]);
    assert_eq!((day, solvers, streak(&next), daily(&next).players), (counted.day, 4, 1, 0));
    assert_eq!(stored(&world, &card).await, DailyCard { stage: DailyStage::Over, ..counted });
    assert_eq!(world.take_notices(), []);

    solve(world.by(CAT), &card, &[Easy]).await;
    assert_eq!(stored(&world, &next).await.players, 0, "yesterday's Play counts nobody");
}

#[tokio::test]
async fn the_servers_streak_counts_solved_days_until_two_in_a_row_are_missed() {
    let mut world = World::new().await;
    let (mut card, mut streaks) = (start(world.by(ANN)).await, Vec::new());
    for (player, puzzles) in [
        (ANN, [Easy, Hard].as_slice()),
        (BOB, &[Medium]),
        (CAT, &[]),
        (ANN, &[Hard]),
        (CAT, &[]),
        (CAT, &[]),
        (BOB, &[Easy]),
    ] {
        solve(world.by(player), &card, puzzles).await;
        card = next_card(&mut world, DAY).await;
        streaks.push(streak(&card));
    }
    assert_eq!(streaks, [1, 2, 2, 3, 3, 0, 1]);
}

#[tokio::test]
async fn yesterdays_puzzles_are_explained_from_midnight() {
    let mut world = World::new().await;
    let card = start(world.by(ANN)).await;
    let mut setups = Vec::new();
    for difficulty in [Easy, Medium, Hard] {
        setups.push(open(world.by(BOB), difficulty).await.setup.unwrap());
    }
    pass(&mut world, EVENING).await;
    let actions = [CardAction::Explain, CardAction::ExplainDaily(Medium), CardAction::ExplainDaily(Hard)];
    for (action, played) in actions.into_iter().zip(setups) {
        let reply = press(world.by(ANN), &card, action).await;
        assert!(matches!(reply, Ok(Reply::DailyExplanation { setup, .. }) if setup == played), "{reply:?}");
    }
}

#[tokio::test]
async fn after_downtime_only_todays_card_is_posted_and_only_once() {
    let world = World::new().await;
    let card = start(world.by(ANN)).await;
    solve(world.by(ANN), &card, &[Easy]).await;

    let mut world = world.restart(3 * DAY).await;
    let next = next_card(&mut world, SECOND).await;
    assert_eq!((daily(&next).day, streak(&next)), (world.now().day(), 1));
    assert_eq!(daily(&next).earlier.as_ref().map(|results| results.day), Some(daily(&card).day));

    let mut world = world.restart(MINUTE).await;
    assert_eq!(posted_within(&mut world, HOUR).await, []);
}

#[tokio::test]
async fn thirty_days_with_no_player_end_the_cards_and_the_last_one_says_so() {
    let mut world = World::new().await;
    let mut card = start(world.by(ANN)).await;
    for _ in 0..5 {
        card = next_card(&mut world, DAY).await;
    }
    solve(world.by(BOB), &card, &[]).await;
    for _ in 0..DAILY_IDLE_DAYS {
        card = next_card(&mut world, DAY).await;
    }
    assert_eq!(posted_within(&mut world, DAY).await, []);
    assert_eq!(stored(&world, &card).await.stage, DailyStage::Deserted);
    assert_eq!(set(world.by(ANN), None).await, Reply::Admin(AdminReply::DailyChannel(None, Zone::default())));

    start(world.by(ANN)).await;
    next_card(&mut world, DAY).await;
}

#[tokio::test]
async fn a_server_has_one_daily_channel_and_its_streak_moves_with_the_card() {
    let mut world = World::new().await;
    let first = start(world.by(ANN)).await;
    let abroad = start(world.by(ANN).at(3).in_server(2)).await;
    solve(world.by(BOB), &first, &[Easy]).await;
    assert_eq!(start(world.by(CAT)).await.id, first.id);

    let moved = start(world.by(ANN).at(2)).await;
    solve(world.by(CAT).at(2), &moved, &[Easy]).await;
    assert_eq!(stored(&world, &first).await.stage, DailyStage::Stopped);
    assert_eq!(
        set(world.by(ANN), None).await,
        Reply::Admin(AdminReply::DailyChannel(Some(moved.place.channel), Zone::default()))
    );
    let mut next = posted_within(&mut world, DAY).await;
    next.sort_by_key(|card| card.place.channel);
    let next: Vec<_> = next.iter().map(|card| (card.place, streak(card))).collect();
    assert_eq!(next, [(moved.place, 1), (abroad.place, 0)]);

    set(world.by(ANN), Some(false)).await;
    assert_eq!(next_card(&mut world, DAY).await.place, abroad.place);
}

#[tokio::test]
async fn it_is_refused_where_the_bot_cannot_post_and_the_old_channel_keeps_its_card() {
    let world = World::new().await;
    let card = start(world.by(ANN)).await;
    let request = || Request::Admin(AdminRequest::Daily { post: Some(true) });
    let muted = world.as_caller(Caller { can_post: false, ..world.by(ANN).at(2).caller });
    assert_eq!(refusal(muted.send(request()).await), refusal!(refused_cannot_post));
    assert_eq!(refusal(world.by(ANN).in_server(0).send(request()).await), refusal!(refused_needs_server));
    assert_eq!(stored(&world, &card).await.stage, DailyStage::Open);
}

#[tokio::test]
async fn a_forgotten_member_leaves_the_cards_and_they_go_on_without_their_admin() {
    let mut world = World::new().await;
    let card = start(world.by(ANN)).await;
    solve(world.by(ANN), &card, &[Easy]).await;
    let next = next_card(&mut world, DAY).await;
    assert_eq!(named_on(&next), [ANN]);

    world.by(ANN).forget().await.unwrap();
    let redrawn = world.changed_cards().await;
    assert_eq!(redrawn.iter().map(|card| (card.id, named_on(card))).collect::<Vec<_>>(), [(next.id, vec![])]);
    assert_eq!(rows(&world, "daily_players") + rows(&world, "daily_results"), 0);
    next_card(&mut world, DAY).await;
}

#[tokio::test]
async fn erasing_the_server_ends_its_cards_and_deletes_their_players() {
    let mut world = World::new().await;
    let card = start(world.by(ANN)).await;
    solve(world.by(BOB), &card, &[Easy]).await;
    let next = next_card(&mut world, DAY).await;
    solve(world.by(BOB), &next, &[Easy]).await;

    world.by(ANN).send(Request::Press(Press::EraseServer(world.now()))).await.unwrap();
    pass(&mut world, MINUTE).await;
    world.continue_erasures().await;
    assert_eq!(["cards", "daily_players"].map(|table| rows(&world, table)), [0; 2]);
    assert_eq!(posted_within(&mut world, DAY).await, []);
    assert_eq!(streak(&start(world.by(ANN)).await), 0);
}

fn named_on(card: &Card) -> Vec<MemberId> {
    crate::view::mentioned(&crate::view::tests::DISCORD.card(card).to_markdown())
}

fn rows(world: &World, table: &str) -> i64 {
    world.sql().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

#[tokio::test]
async fn todays_card_opens_todays_puzzle_although_yesterdays_was_left_open() {
    let mut world = World::new().await;
    let card = start(world.by(ANN)).await;
    solve(world.by(BOB), &card, &[Easy]).await;
    open(world.by(BOB), Medium).await;
    let next = next_card(&mut world, EVENING + 10 * MINUTE).await;
    let opened = game(press(world.by(BOB), &next, CardAction::Play).await);
    assert_eq!((opened.daily_date(), opened.attempt()), (Some(daily(&next).day), Some(Attempt::first(Easy))));
    assert_eq!(world.by(BOB).stats().await.streak.tally, Tally { wins: 1, losses: 0 });
}

#[tokio::test]
async fn a_card_that_is_moved_keeps_the_days_players() {
    let mut world = World::new().await;
    solve(world.by(BOB), &start(world.by(ANN)).await, &[Easy]).await;
    let moved = start(world.by(ANN).at(2)).await;
    assert_eq!((daily(&moved).players, streak(&moved)), (1, 1));
    let next = next_card(&mut world, DAY).await;
    let text = crate::view::tests::DISCORD.card(&next).to_markdown();
    assert!(text.contains("streak: **1 day**") && text.contains(&format!("<@{BOB}> · Easy 1/3")), "{text}");
}

#[tokio::test]
async fn the_card_comes_back_from_a_date_that_was_a_year_ahead_for_a_moment() {
    let mut world = World::new().await;
    let today = world.now();
    solve(world.by(BOB), &start(world.by(ANN)).await, &[Easy]).await;
    world.set_date(today + 365 * DAY);
    next_card(&mut world, SECOND).await;
    world.set_date(today + MINUTE);
    let back = next_card(&mut world, MINUTE).await;
    assert_eq!((daily(&back).day, daily(&back).players, streak(&back)), (today.day(), 1, 1));
    assert_eq!(daily(&next_card(&mut world, DAY).await).day, (today + DAY).day());
}

#[tokio::test]
async fn the_card_has_the_rules_that_play_opens_and_counts_players_once_there_are_any() {
    let world = World::new().await;
    let shown = |card: &Card| format!("{:?}", DISCORD.card(card).blocks);
    let card = start(world.by(ANN)).await;
    let easy = game(press(world.by(BOB), &card, CardAction::Play).await);
    assert!(shown(&card).contains(&words::rules(DISCORD.language, &easy.rules().unwrap())));
    assert!(!shown(&card).contains("Players"));
    assert!(shown(&start(world.by(ANN)).await).contains("Players of this card: **1**"));
}
