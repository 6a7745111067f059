//! Who is listed, and who ranks above whom.

use super::ratings::rated_win;
use crate::features::admin::tests::seasons::end_season;
use crate::testing::against_hard::{press_card, win};
use crate::testing::prelude::*;

const NEWCOMER: MemberId = member(4);

/// Stores a rating in server 1, as a release that did not yet note when it was reached would have.
fn rate(world: &World, member: MemberId, rating: f64, deviation: f64) {
    let sql = "INSERT INTO ratings (member, server, rating, deviation, volatility, wins, losses)
               VALUES (?, 1, ?, ?, 0.06, 1, 1)";
    world.sql().execute(sql, (member.0.get().cast_signed(), rating, deviation)).unwrap();
}

fn members(placings: &[Placing]) -> Vec<MemberId> {
    placings.iter().map(|placing| placing.member).collect()
}

/// The top ten, each of whom must be told the same place when they ask.
async fn order(world: &World, board: &str) -> Vec<MemberId> {
    let top = world.by(ANN).leaderboard(board).await.top;
    for placing in &top {
        assert_eq!(world.by(placing.member).leaderboard(board).await.caller, Some(*placing));
    }
    members(&top)
}

async fn play_everything(world: &World, person: Person<'_>, loser: MemberId) {
    win(world, game(person.ask("ladder").await)).await;
    win(world, game(person.ask("daily difficulty:hard").await)).await;
    rated_win(world, person.caller.member, loser).await;
    world.jump(SECOND);
}

#[tokio::test]
async fn an_established_rating_is_above_a_provisional_one_on_the_board_in_seeding_and_in_the_season() {
    let world = World::new().await;
    for (member, rating, deviation) in
        [(NEWCOMER, 1_662.0, 290.0), (CAT, 1_572.0, 70.0), (ANN, 1_600.0, 110.01), (BOB, 1_400.0, 110.0)]
    {
        rate(&world, member, rating, deviation);
    }
    let expected = [CAT, BOB, NEWCOMER, ANN];
    assert_eq!(order(&world, "rating").await, expected);

    let Ok(Reply::Card(card)) = world.by(ANN).ask("tournament").await else { panic!("no card") };
    for entrant in [ANN, NEWCOMER, BOB, CAT] {
        press_card(world.by(entrant), card.id, CardAction::Join).await.unwrap();
    }
    press_card(world.by(ANN), card.id, CardAction::Begin).await.unwrap();
    let Event::Tournament(begun) = world.changed_cards().await.pop().unwrap().event else {
        panic!("no tournament")
    };
    assert_eq!(begun.entrants, expected.map(Player::Member));

    let Event::Season(top) = end_season(world.by(ANN)).await.event else { panic!("no season") };
    assert_eq!(members(&top), expected);
}

#[tokio::test]
async fn of_eleven_with_one_score_the_last_to_get_there_is_left_off_every_board() {
    let world = World::new().await;
    let class: Vec<_> = (1..=11).rev().map(member).collect();
    for (&pupil, loser) in class.iter().zip(100..) {
        play_everything(&world, world.by(pupil), member(loser)).await;
    }
    // Neither passing a level again nor beginning the next puzzle costs the first pupil their place.
    win(&world, game(world.by(class[0]).ask("ladder level:1").await)).await;
    world.jump(DAY);
    game(world.by(class[0]).ask("daily difficulty:hard").await);

    for board in ["rating", "daily", "ladder"] {
        assert_eq!(order(&world, board).await, class[..10], "{board}");
        assert_eq!(world.by(ANN).leaderboard(board).await.caller.unwrap().place, 11, "{board}");
    }
}

#[tokio::test]
async fn results_of_an_earlier_release_come_first_in_the_order_of_their_ids() {
    let world = World::new().await;
    win(&world, game(world.by(ANN).ask("ladder").await)).await;
    for earlier in [CAT, BOB] {
        let sql = "INSERT INTO server_levels (member, server, passed) VALUES (?, 1, 1)";
        world.sql().execute(sql, [earlier.0.get().cast_signed()]).unwrap();
    }
    assert_eq!(order(&world, "ladder").await, [BOB, CAT, ANN]);
}

#[tokio::test]
async fn a_removed_member_is_off_this_servers_boards_until_they_play_here_again() {
    let world = World::new().await;
    let (ann, bob, abroad) = (world.by(ANN), world.by(BOB), world.by(BOB).at(2).in_server(2));
    play_everything(&world, bob, CAT).await;
    let question = ann.send(Request::Admin(AdminRequest::Remove(BOB))).await;
    let Ok(Reply::Admin(AdminReply::ConfirmRemoval(BOB, asked))) = question else { panic!("{question:?}") };
    let lists =
        async || [order(&world, "rating").await, order(&world, "daily").await, order(&world, "ladder").await];
    assert_eq!(lists().await, [vec![BOB, CAT], vec![BOB], vec![BOB]]);

    let confirmation = Request::Press(Press::RemovePlayer(BOB, asked));
    assert_eq!(ann.send(confirmation.clone()).await, Ok(Reply::Admin(AdminReply::Removed(BOB))));
    world.jump(DAY);
    for line in ["ladder", "daily"] {
        let started = game(abroad.ask(line).await);
        win(&world, started).await;
    }
    assert_eq!(lists().await, [vec![CAT], vec![], vec![]]);
    let stats = bob.stats().await;
    assert_eq!((stats.rated, stats.level, stats.streak.run.days), (None, Level::new(2), 2));
    assert_eq!(members(&abroad.leaderboard("ladder").await.top), [BOB]);

    game(bob.ask("ladder").await);
    assert_eq!(refusal(ann.send(confirmation).await), refusal!(refused_stale_confirmation));
    assert_eq!(order(&world, "ladder").await, [BOB]);
}

#[tokio::test]
async fn more_leads_ten_places_at_a_time_to_the_hundredth() {
    let world = World::new().await;
    let server = world.by(ANN).caller.place.server.unwrap();
    for (climbers, last_place) in [(10, 10), (11, 11), (101, 100)] {
        for number in 1_u32..=climbers {
            let sql =
                "INSERT OR IGNORE INTO server_levels (member, server, passed, reached) VALUES (?, ?, 1, ?)";
            world.sql().execute(sql, (member(number.into()), server, number)).unwrap();
        }
        let (mut listed, mut page) = (Vec::new(), Some(Page::FIRST));
        while let Some(next) = page {
            let more = Request::Press(Press::Leaderboard(Ranking::Ladder, next));
            let Ok(Reply::Leaderboard(board, _)) = world.by(ANN).send(more).await else { panic!("no board") };
            listed.extend(board.top.iter().map(|placing| (placing.place, placing.member)));
            page = board.more;
        }
        let expected: Vec<_> = (1..=last_place).map(|place: u32| (place, member(place.into()))).collect();
        assert_eq!(listed, expected);
    }
}
