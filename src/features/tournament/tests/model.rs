//! Single and weekly tournaments of every size, in which anything may happen.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::testing::knockout::{HOST, Knockout, forget, one_move, pass, players};
use crate::testing::prelude::*;

/// Far more steps than any tournament takes.
const MOST_STEPS: usize = 3_000;
/// Every small bracket, and the large ones with the fewest and the most byes.
const SIZES: [u64; 13] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 17, 32];

#[tokio::test]
async fn every_tournament_ends_with_at_most_one_champion_and_nobody_in_two_matches() {
    let mut crowned = 0;
    for size in SIZES {
        crowned += usize::from(run(size).await.is_some());
    }
    assert!((3..SIZES.len()).contains(&crowned), "{crowned} had a champion, so the mix is lopsided");
}

async fn run(size: u64) -> Option<MemberId> {
    let (mut world, mut dice) = (World::new().await, StdRng::seed_from_u64(size));
    let (games, is_weekly) = (if size.is_multiple_of(3) { 3 } else { 1 }, size.is_multiple_of(2));
    let options = format!("games:{games} clock:10m begins:1h weekly:{is_weekly}");
    let cup = Knockout::hosted(&world, world.by(HOST).managing(), size, &options).await;
    pass(&mut world, HOUR).await;
    let (mut has_host, mut posted) = (true, Vec::new());
    let (mut announced, mut bouts) = (Vec::new(), BTreeMap::new());

    for _ in 0..MOST_STEPS {
        let (state, live) = (cup.state(&world).await, cup.matches(&world).await);
        check(&state, &live, &mut bouts);
        let Some(chosen) = live.choose(&mut dice) else {
            assert!(matches!(state.progress, Progress::Finished(_)), "{size} stalled: {state:?}");
            let champion = state.champion().and_then(Player::member);
            assert_eq!(announced, Vec::from_iter(champion));
            let titles = world.sql().query_row("SELECT count(*) FROM titles", [], |row| row.get(0));
            assert_eq!(titles, Ok(u8::from(champion.is_some())));
            let successor = cup.successor(&world).map(|next| next.id);
            assert_eq!((successor.is_some(), posted), (is_weekly && has_host, Vec::from_iter(successor)));
            return champion;
        };
        let (mut span, player) = (Duration::ZERO, world.by(*players(chosen).choose(&mut dice).unwrap()));
        match dice.random_range(0..100) {
            0..2 => span = 10 * MINUTE,
            2..5 => forget(&world, member(dice.random_range(1..=size))).await,
            5 => {
                forget(&world, HOST).await;
                has_host = false;
            }
            6 => drop(world.by(member(dice.random_range(1..=size))).ask("resign").await),
            7 => drop(
                world.by(HOST).moderating().send(Request::Stop(member(dice.random_range(1..=size)))).await,
            ),
            8..10 => drop(player.press(chosen, Action::ConfirmForfeit).await),
            _ if chosen.has_ready_check() => drop(player.press(chosen, Action::Ready).await),
            10..85 if chosen.moves_made() < 2 => drop(one_move(&world, chosen).await),
            _ => drop(game(player.ask("resign").await)),
        }
        if dice.random_ratio(1, 25) {
            world = world.restart(MINUTE).await;
        }
        announced.extend(pass(&mut world, span).await);
        posted.extend(world.take_posted_cards());
    }
    panic!("a tournament of {size} did not end");
}

/// The live matches are exactly the bracket's open bouts, and no result is ever revised.
fn check(state: &Tournament, live: &[Game], results: &mut BTreeMap<BoutNo, Bout>) {
    let playing: BTreeSet<_> = live.iter().flat_map(players).collect();
    assert_eq!(playing.len(), 2 * live.len(), "somebody is in two matches: {live:?}");

    let (bracket, mut paired) = (state.bracket().unwrap(), 0);
    for (number, bout) in bracket.bouts() {
        assert_eq!(*results.get(&number).unwrap_or(&bout), bout);
        match bout {
            Bout::Unpaired => {
                assert!(bracket.sides(number).contains(&Side::Unknown), "{number:?} is overdue");
            }
            Bout::Paired => {
                let game = live.iter().find(|game| game.pairing().unwrap().bout == number).unwrap();
                let due =
                    bracket.sides(number).map(|side| state.entrant(side.seed().unwrap()).member().unwrap());
                assert!(due.iter().all(|member| players(game).contains(member)));
                let withdrawn = |side: &Side| state.withdrawn.contains(&side.seed().unwrap());
                assert!(!bracket.sides(number).iter().any(withdrawn), "somebody who has withdrawn is paired");
                paired += 1;
            }
            Bout::Decided { .. } => drop(results.insert(number, bout)),
        }
    }
    assert_eq!(paired, live.len());
}
