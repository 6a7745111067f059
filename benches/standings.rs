//! Stats and leaderboards in a large database: `cargo bench --bench standings`.
//!
//! It holds 1,000,000 finished duels among 100,000 members, all of one server. The caller is in last
//! place, which is the most that a place can cost to count.

// The library makes only its engine public, so its modules are compiled in here, mostly unused.
#![allow(dead_code, unused_imports)]
// As in a test, a fixture that cannot be built should stop the run.
#![allow(clippy::unwrap_used)]

#[path = "../src/engine/mod.rs"]
mod engine;
#[path = "../src/flow/mod.rs"]
mod flow;
#[path = "../src/store/mod.rs"]
mod store;
#[path = "../src/testing.rs"]
mod testing;

use std::time::Instant;

use criterion::Criterion;
use indicatif::{HumanBytes, ProgressBar};

use flow::{Day, Draft, First, Game, GameId, Keyword, Ranking, Terms, Timestamp};
use store::{Store, Transaction};
use testing::{dice, draft, member, place, setup};

const MEMBERS: u64 = 100_000;
const DUELS: u64 = 1_000_000;
const AT_ONCE: u64 = 10_000;
const TODAY: Day = Day(20_812);
const NOON: Timestamp = Timestamp(TODAY.end().0 - 12 * 3_600_000);

/// Gives everyone a streak, of which member 0's is the shortest.
const STREAKS: &str = "
    INSERT INTO streaks SELECT member, 20812, 0, 1 + member % 300, 20812, 300, 300, 0 FROM ratings;
    INSERT INTO server_streaks SELECT member, 1, run, last_won FROM streaks;
    UPDATE server_streaks SET run = run + 1 WHERE member != (SELECT min(member) FROM streaks);
    UPDATE server_streaks SET run = 1 WHERE member = (SELECT min(member) FROM streaks);
    UPDATE ratings SET rating = 0 WHERE member = (SELECT min(member) FROM streaks);";

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("ngame.db");
    runtime.block_on(fill(Store::open(&path).unwrap()));
    rusqlite::Connection::open(&path).unwrap().execute_batch(STREAKS).unwrap();

    let began = Instant::now();
    let store = Store::open(&path).unwrap();
    println!("{}, opened and checked in {:.1?}", HumanBytes(path.metadata().unwrap().len()), began.elapsed());

    let (caller, server) = (member(0), place(1).server.unwrap());
    let mut criterion = Criterion::default().configure_from_args();
    criterion.bench_function("stats", |bencher| {
        bencher.iter(|| {
            runtime.block_on(store.read(move |reader| reader.stats(caller, Some(server), TODAY))).unwrap()
        });
    });
    for &ranking in Ranking::ALL {
        let read = || {
            runtime
                .block_on(store.read(move |reader| reader.leaderboard(ranking, server, caller, TODAY)))
                .unwrap()
        };
        assert_eq!(read().caller.map(|placing| u64::from(placing.place)), Some(MEMBERS));
        criterion.bench_function(&format!("leaderboard/{}", ranking.keyword()), |bencher| bencher.iter(read));
    }
    criterion.final_summary();
}

async fn fill(store: Store) {
    let progress = ProgressBar::new(DUELS);
    for batch in 0..DUELS / AT_ONCE {
        let mut numbers = batch * AT_ONCE..(batch + 1) * AT_ONCE;
        store
            .write(NOON, move |transaction| numbers.try_for_each(|number| duel(transaction, number)))
            .await
            .unwrap();
        progress.inc(AT_ONCE);
    }
    progress.finish_and_clear();
}

/// Stores a rated duel through the real path: begun, three moves, resigned.
fn duel(transaction: &Transaction<'_>, number: u64) -> store::Result<()> {
    let (host, guest) = (member(number % MEMBERS), member((number + 1 + number / MEMBERS) % MEMBERS));
    let (draft, mut dice) = (Draft { id: GameId(number.cast_signed()), ..draft(host) }, dice());
    let terms = Terms { opponent: None, first: First::Random, clock: flow::Clock::DEFAULT };
    let mut game = Game::invitation(draft, setup(1, 3, 0, 21), terms)?;
    game.accept(guest, &mut dice)?;
    let begun = transaction.save(None, game.clone(), None)?;
    for _ in 0..3 {
        game.play(
            game.mover().and_then(flow::Player::member).unwrap(),
            game.rules().steps().min(),
            &mut dice,
        )?;
    }
    game.leave(if number % 7 < 3 { host } else { guest })?;
    transaction.save(Some(&begun), game, None).map(drop)
}
