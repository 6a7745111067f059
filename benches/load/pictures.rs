//! How long the coach takes to answer with a picture, and what a rush for pictures does to movers.

use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::crowd::Pace;
use crate::gauge::peak_mib;
use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::sample::Latencies;
use crate::support::discord::interaction::Reply;
use crate::support::discord::message::Message;
use crate::support::member::{Member, Pending};

/// A name, the smallest step, and the other rule options.
const GAMES: [(&str, i64, &str); 4] = [
    ("small", 3, "min:3 max:5 base:10 final:30"),
    ("widest", 1, "min:1 max:3 base:-1000000000000000 final:1000000000000000"),
    (
        "huge steps",
        11_111_111_111_111,
        "min:11111111111111 max:142857142857142 base:-1000000000000000 final:1000000000000000",
    ),
    ("longest list", 1, "steps:1,6,21,46,81,126,181,246,321,406,501,606,721,846,981 final:10000 goal:reach"),
];

pub fn coach(lab: &Lab) {
    let (rounds, timed) = (lab.sized(5000), lab.sized(100));
    heading(format!("An explanation, and the review of a game of up to {rounds} rounds, {timed} of each"));

    let world = lab.start(Subject::Ngame);
    for (name, step, rules) in GAMES {
        let member = Member::stranger(&world.discord);
        let board = finished_game(&member, rules, step, rounds);
        let (mut explanations, mut reviews) = (Latencies::default(), Latencies::default());
        for _ in progress(name, timed).wrap_iter(0..timed) {
            expect_picture(explanations.time(|| member.slash(&format!("/ngame explain {rules}"))));
            expect_picture(reviews.time(|| member.press(&board, "Review")));
        }
        figure(format!("{name}, explanation"), explanations);
        figure(format!("{name}, review"), reviews);
    }
}

pub fn rush(lab: &Lab) {
    const MOVES: u32 = 500;
    const PACE: Pace = Pace::PerSecond(MOVES);
    let asked = lab.sized(1500);
    heading(format!("{asked} members ask for a picture at once, while others play {MOVES} moves a second"));

    let world = lab.start(Subject::Ngame);
    let (_, step, rules) = GAMES[0];
    let requests = progress("preparing", asked).wrap_iter(0..asked).map(|number| {
        let member = Member::stranger(&world.discord);
        let act = match number % 2 {
            0 => member.typing(&format!("/ngame explain {rules}")),
            _ => member.pressing(&finished_game(&member, rules, step, 10), "Review"),
        };
        (member, act)
    });
    let requests: Vec<_> = requests.collect();
    let (mut movers, count) = (Subject::Ngame.regulars(&world, 32), lab.sized(4 * MOVES));
    figure("movers, in peace", movers.run(PACE, count, &progress("in peace", count)));

    thread::scope(|scope| {
        let asking = scope.spawn(|| {
            let began = Instant::now();
            let waits: Vec<_> = requests.into_iter().map(|(member, act)| member.begin(act)).collect();
            (waits.iter().filter(|wait| gets_picture(wait)).count(), began.elapsed())
        });
        let sample = movers.run_while(PACE, |_| !asking.is_finished(), &ProgressBar::hidden());
        let (drawn, taken) = asking.join().unwrap();
        figure("movers, until the last picture", sample);
        figure("pictures delivered", format!("{drawn} of {asked}, in {:.1} s", taken.as_secs_f64()));
    });
    figure("memory", format!("{:.1} MiB at the peak", peak_mib(world.bot.pid())));
}

fn gets_picture(wait: &Pending) -> bool {
    let mut replies = std::iter::from_fn(|| wait.next(Duration::from_mins(1)));
    replies.find(|reply| !reply.provisional).is_some_and(|reply| !reply.shown().files.is_empty())
}

/// Adds `step` against Hard until the game ends, or resigns after `rounds`.
fn finished_game(member: &Member, rules: &str, step: i64, rounds: u32) -> Message {
    member.slash(&format!("/ngame start {rules} difficulty:hard first:me")).public();
    for _ in progress("playing", rounds).wrap_iter(0..rounds) {
        let board = member.slash(&format!("/move +{step}")).public();
        if board.winner().is_some() {
            return board;
        }
    }
    member.slash("/ngame resign").public()
}

fn expect_picture(reply: Reply) {
    let message = reply.shown();
    assert!(!message.files.is_empty(), "an answer without a picture: {message}");
}
