//! Tournaments of every size, in which anything may happen.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::knockout::{HOST, Knockout, forget, one_move, pass, players};
use super::*;

/// Far more steps than any tournament takes.
const MOST_STEPS: usize = 3_000;

#[tokio::test]
async fn every_tournament_ends_with_at_most_one_champion_and_nobody_in_two_matches() {
    let mut crowned = 0;
    for size in ENTRANTS {
        crowned += usize::from(run(size.try_into().unwrap()).await.is_some());
    }
    assert!((5..ENTRANTS.count()).contains(&crowned), "{crowned} had a champion, so the mix is lopsided");
}

async fn run(size: u64) -> Option<MemberId> {
    let (mut world, mut dice) = (World::new().await, StdRng::seed_from_u64(size));
    let options = if size.is_multiple_of(3) { "games:3 clock:10m" } else { "games:1 clock:10m" };
    let cup = Knockout::joined_by(&world, size, options).await.begin(&mut world).await;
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
            return champion;
        };
        let (mut span, player) = (Duration::ZERO, world.by(*players(chosen).choose(&mut dice).unwrap()));
        match dice.random_range(0..100) {
            0..2 => span = 10 * MINUTE,
            2..5 => forget(&world, member(dice.random_range(1..=size))).await,
            5 => forget(&world, HOST).await,
            6..10 => drop(player.press(chosen, Action::ConfirmForfeit).await),
            _ if chosen.has_ready_check() => drop(player.press(chosen, Action::Ready).await),
            10..80 if chosen.moves_made() == 0 => drop(one_move(&world, chosen).await),
            _ => drop(game(player.ask("resign").await)),
        }
        if dice.random_ratio(1, 25) {
            world = world.restart(MINUTE).await;
        }
        announced.extend(pass(&mut world, span).await);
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
                paired += 1;
            }
            Bout::Decided { .. } => drop(results.insert(number, bout)),
        }
    }
    assert_eq!(paired, live.len());
}
