//! Stats and leaderboards in a large server, asked for by the member in last place.

use std::time::Instant;

use crate::archive;
use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::sample::Latencies;
use crate::support::discord::model::Place;

pub fn large_server(lab: &Lab) {
    let (members, duels, timed) = (lab.sized(100_000), lab.sized(1_000_000), lab.sized(500));
    heading(format!("{duels} finished duels among {members} members of one server, {timed} of each request"));

    let mut world = lab.start(Subject::Ngame);
    let loser = archive::fill(&mut world, Place::HOME, members, duels);

    let began = Instant::now();
    world.bot.start();
    loser.slash("/ngame stats").public();
    figure("start-up, to the first answer", format!("{:.2} s", began.elapsed().as_secs_f64()));

    for (line, expected) in [
        ("/ngame stats", loser.user.mention()),
        ("/ngame leaderboard board:rating", members.to_string()),
        ("/ngame leaderboard board:daily", members.to_string()),
    ] {
        let mut latencies = Latencies::default();
        for _ in progress("asking", timed).wrap_iter(0..timed) {
            let answer = latencies.time(|| loser.slash(line)).public();
            // A place may be written with its thousands grouped.
            assert!(answer.to_string().replace(',', "").contains(&expected), "no {expected} in {answer}");
        }
        figure(line, latencies);
    }
}
