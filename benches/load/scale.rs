//! Whether cost grows with the number of games, the number of interactions or the length of a game.

use std::time::{Duration, Instant};

use crate::crowd::{Crowd, Habit, Pace};
use crate::gauge::{peak_mib, resident_mib};
use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::sample::Latencies;
use crate::support::discord::message::Message;
use crate::support::kill_drill::ENDLESS_GAME;
use crate::support::member::Member;
use crate::support::world::World;

const PLAYERS: u32 = 64;

pub fn live_games(lab: &Lab) {
    let games = lab.sized(100_000);
    heading(format!("{games} live games, each with a member and a channel of its own, and one round played"));

    let mut world = lab.start(Subject::Ngame);
    let mut witness = Game::start(&world);
    // Those who are seated as the run ends never make their move, so the crowd leaves a few games more.
    let mut crowd = Crowd::new(&world.discord, Habit::Passing { opening: "/ngame start" }, PLAYERS);
    crowd.run(Pace::FlatOut, 2 * games, &progress("starting games", 2 * games)).complete();
    figure("memory, as played", format!("{:.1} MiB", resident_mib(world.bot.pid())));

    world.bot.stop();
    figure("database", indicatif::HumanBytes(world.bot.database().metadata().unwrap().len()));
    let began = Instant::now();
    world.bot.start();
    witness.play_round();
    figure("start-up, to the first move served", format!("{:.2} s", began.elapsed().as_secs_f64()));
    let (resident, peak) = (resident_mib(world.bot.pid()), peak_mib(world.bot.pid()));
    figure("memory, after the restart", format!("{resident:.1} MiB, {peak:.1} at the peak"));
}

pub fn growth(lab: &Lab) {
    let tenth = lab.sized(100_000);
    heading(format!(
        "Memory from interaction {tenth} to interaction {}, {PLAYERS} players flat out",
        10 * tenth
    ));

    let world = lab.start(Subject::Ngame);
    let (mut crowd, bar) = (Subject::Ngame.regulars(&world, PLAYERS), progress("playing", 10 * tenth));
    let readings: [f64; 10] = std::array::from_fn(|_| {
        crowd.run(Pace::FlatOut, tenth, &bar).complete();
        resident_mib(world.bot.pid())
    });
    drop(bar);
    figure("after each tenth", format!("{readings:.1?} MiB"));
    figure("growth", format!("{:+.1} MiB", readings[9] - readings[0]));
}

pub fn long_game(lab: &Lab) {
    const SHORT: u32 = 10;
    let (long, timed) = (lab.sized(10_000), lab.sized(500));
    heading(format!("A move in a game of {long} moves against one of {SHORT}, {timed} of each in turn"));

    let world = lab.start(Subject::Ngame);
    let bar = progress("playing", long / 2 + timed);
    let mut veteran = Game::start(&world);
    for _ in bar.wrap_iter(0..long / 2) {
        veteran.play_round();
    }
    let (mut late, mut early) = (Latencies::default(), Latencies::default());
    for _ in bar.wrap_iter(0..timed) {
        let mut novice = Game::start(&world);
        for _ in 0..SHORT / 2 {
            novice.play_round();
        }
        early.record(novice.play_round());
        late.record(veteran.play_round());
    }
    drop(bar);
    figure("short game", &early);
    figure("long game", &late);
    figure(
        "long against short, at p50",
        format!("{:.2}×", late.percentile(50).div_duration_f64(early.percentile(50))),
    );
}

struct Game {
    member: Member,
    board: Message,
}

impl Game {
    fn start(world: &World) -> Self {
        let member = Member::stranger(&world.discord);
        Self { board: member.slash(ENDLESS_GAME).public(), member }
    }

    /// Times one press, which plays the member's move and the computer's.
    fn play_round(&mut self) -> Duration {
        let act = self.member.pressing(&self.board, self.board.move_labels()[0]);
        let began = Instant::now();
        let reply = self.member.begin(act).wait();
        let taken = reply.at - began;
        let board = reply.updated();
        assert!(board.totals().last() > self.board.totals().last(), "the move was not played: {board}");
        self.board = board;
        taken
    }
}
