//! How long the coach takes to answer with a picture.

use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::sample::Latencies;
use crate::support::discord::interaction::Reply;
use crate::support::discord::message::Message;
use crate::support::member::Member;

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

/// Adds `step` against Hard until the game ends, or resigns after `rounds`.
fn finished_game(member: &Member, rules: &str, step: i64, rounds: u32) -> Message {
    member.slash(&format!("/ngame start {rules} difficulty:hard first:me")).public();
    for _ in progress("playing", rounds).wrap_iter(0..rounds) {
        let board = member.slash(&format!("/move +{step}")).public();
        if board.has("🏆") {
            return board;
        }
    }
    member.slash("/ngame resign").public()
}

fn expect_picture(reply: Reply) {
    let message = reply.shown();
    assert!(!message.files.is_empty(), "an answer without a picture: {message}");
}
