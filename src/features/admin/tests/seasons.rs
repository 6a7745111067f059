use crate::testing::against_hard::win;
use crate::testing::prelude::*;

/// Members 1 to `count` get ratings in this server, the first of them the highest.
pub fn rate(world: &World, server: i64, count: u32) {
    let sql = "INSERT INTO ratings (member, server, rating, deviation, volatility, wins, losses)
               VALUES (?, ?, ?, 100, 0.06, 1, 1)";
    for number in 1..=count {
        let values = (member(number.into()).0.get().cast_signed(), server, 2_000 - number);
        world.sql().execute(sql, values).unwrap();
    }
}

pub async fn ask_for_season(admin: Person<'_>) -> Request {
    let Ok(Reply::Admin(AdminReply::ConfirmNewSeason(asked))) = admin.ask("new-season").await else {
        panic!("no question")
    };
    Request::Press(Press::NewSeason(asked))
}

pub async fn end_season(admin: Person<'_>) -> Card {
    card(admin.send(ask_for_season(admin).await).await)
}

#[track_caller]
fn card(outcome: Outcome) -> Card {
    let Ok(Reply::Card(card)) = outcome else { panic!("not a card: {outcome:?}") };
    card
}

fn named(card: &Card) -> Vec<MemberId> {
    let Event::Season(top) = &card.event else { panic!("not a season: {card:?}") };
    top.iter().map(|placing| placing.member).collect()
}

async fn leaders(person: Person<'_>) -> usize {
    person.leaderboard("rating").await.top.len()
}

#[tokio::test]
async fn a_season_ends_with_its_top_ten_in_public_and_takes_only_this_servers_ratings() {
    let world = World::new().await;
    let ann = world.by(ANN);
    rate(&world, 1, 12);
    rate(&world, 2, 3);
    win(&world, game(ann.ask("ladder").await)).await;
    ann.ask("settings solo:private").await.unwrap();
    let confirmation = ask_for_season(ann).await;
    assert_eq!(leaders(ann).await, 10);

    let ended = ann.send(confirmation).await;
    assert_eq!(Audience::of(&ended), Audience::Channel);
    assert_eq!(named(&card(ended)), (1..=10).map(member).collect::<Vec<_>>());

    let world = world.restart(HOUR).await;
    let ann = world.by(ANN);
    assert_eq!((leaders(ann).await, leaders(ann.in_server(2)).await), (0, 3));
    let stats = ann.stats().await;
    assert_eq!((stats.rated, stats.level), (None, Some(Level::FIRST)));
    assert_eq!(Audience::of(&ann.ask("stats").await), Audience::Caller);
}

#[tokio::test]
async fn a_confirmation_works_once_for_ten_minutes_and_not_after_another_admins() {
    let world = World::new().await;
    let (ann, bob) = (world.by(ANN), world.by(BOB));
    let late = ask_for_season(ann).await;
    world.jump(10 * MINUTE);
    assert_eq!(refusal(ann.send(late).await), refusal!(refused_stale_confirmation));

    let hers = ask_for_season(ann).await;
    world.jump(SECOND);
    let his = ask_for_season(bob).await;
    ann.send(hers.clone()).await.unwrap();
    rate(&world, 1, 2);
    let world = world.restart(SECOND).await;
    let (ann, bob) = (world.by(ANN), world.by(BOB));
    assert_eq!(refusal(ann.send(hers).await), refusal!(refused_stale_confirmation));
    assert_eq!(refusal(bob.send(his).await), refusal!(refused_stale_confirmation));
    assert_eq!(leaders(ann).await, 2);

    bob.send(ask_for_season(bob).await).await.unwrap();
    assert_eq!(leaders(ann).await, 0);
}

#[tokio::test]
async fn a_top_ten_that_was_never_posted_is_still_owed_after_a_restart_less_whoever_is_forgotten() {
    let world = World::new().await;
    rate(&world, 1, 3);
    let ended = card(world.by(ANN).send_unseen(ask_for_season(world.by(ANN)).await).await);

    let world = world.restart(HOUR).await;
    assert_eq!(world.changed_cards().await[0], ended);
    world.by(BOB).forget().await.unwrap();
    assert_eq!(named(&world.changed_cards().await[0]), [ANN, CAT]);
}

#[tokio::test]
async fn a_top_ten_that_discord_has_refused_is_posted_by_another_press_which_ends_no_season() {
    let world = World::new().await;
    let (ann, registry) = (world.by(ANN), &world.registry);
    rate(&world, 1, 3);
    let confirmation = ask_for_season(ann).await;
    let ended = card(ann.send_unseen(confirmation.clone()).await);
    registry.note_settled(Subject::Card(ended.id), ended.revision);
    registry.flush_outbox().await;

    rate(&world, 1, 2);
    world.jump(HOUR);
    assert_eq!((card(ann.send(confirmation.clone()).await), leaders(ann).await), (ended.clone(), 2));
    assert_eq!(refusal(ann.send(confirmation).await), refusal!(refused_stale_confirmation));
}
