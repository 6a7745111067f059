//! What deleting a large server's games does to the players of another.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rusqlite::Connection;

use crate::archive;
use crate::crowd::{Crowd, Pace};
use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::support::discord::model::{Channel, Id, Place, Role};
use crate::support::world::World;

const PLAYERS: u32 = 32;
/// It shrinks with the rest, since a bot that is overloaded leaves a deletion no time.
const RATE: u32 = 200;
const LARGE_SERVER: Place = Place::Server(Id::server(1));
/// A deletion that takes longer is cut short, and reported as far as it got.
const LONGEST: Duration = Duration::from_mins(2);

pub fn million_games(lab: &Lab) {
    let (members, duels, rate) = (lab.sized(100_000), lab.sized(1_000_000), lab.sized(RATE));
    let filled = |by: &str| {
        heading(format!(
            "{by} deletes {duels} duels of {members} members, while others play {rate} moves a second"
        ));
        let mut world = lab.start(Subject::Ngame);
        archive::fill(&mut world, LARGE_SERVER, members, duels);
        world
    };
    erase(lab, filled("/ngame-admin erase"), duels);
    keep_days(lab, filled("NGAME_KEEP_DAYS"), duels);
}

fn erase(lab: &Lab, mut world: World, duels: u32) {
    world.bot.start();
    let (mut others, count) = (Subject::Ngame.regulars(&world, PLAYERS), lab.sized(10 * RATE));
    figure(
        "the others, in peace",
        others.run(Pace::PerSecond(lab.sized(RATE)), count, &progress("in peace", count)),
    );

    let admin = world.add("admin", Role::Moderator).at(Channel::new(LARGE_SERVER));
    let question = admin.slash("/ngame-admin erase").private();
    measure(lab, &world, others, duels, || {
        let started = Instant::now();
        let pressed = admin.begin(admin.pressing(&question, "Erase this server's data"));
        while pressed.next(LONGEST).expect("an answer to the admin").provisional {}
        figure("the admin's answer", format!("{:.1} s", started.elapsed().as_secs_f64()));
    });
}

fn keep_days(lab: &Lab, mut world: World, duels: u32) {
    world.bot.set("NGAME_KEEP_DAYS", "30");
    world.bot.start();
    measure(lab, &world, Subject::Ngame.regulars(&world, PLAYERS), duels, || {});
}

/// Has the others play from just before `begin` until the old games have gone.
fn measure(lab: &Lab, world: &World, mut others: Crowd, duels: u32, begin: impl FnOnce() + Send) {
    let database = world.bot.database();
    thread::scope(|scope| {
        let deleting = scope.spawn(|| {
            let started = Instant::now();
            begin();
            (watch(&database, duels, started), started.elapsed().as_secs_f64())
        });
        let sample = others.run_while(
            Pace::PerSecond(lab.sized(RATE)),
            |_| !deleting.is_finished(),
            &ProgressBar::hidden(),
        );
        let (deleted, seconds) = deleting.join().unwrap();
        figure("the others, meanwhile", sample);
        figure("deleted", format!("{deleted} in {seconds:.1} s"));
        if deleted < duels {
            figure(
                "all of them, at that pace",
                format!("{:.0} s", seconds * f64::from(duels) / f64::from(deleted)),
            );
        }
    });
}

/// How many have gone in the end. They go in order, so the first one left tells.
fn watch(database: &Path, duels: u32, started: Instant) -> u32 {
    let (database, bar) = (Connection::open(database).unwrap(), progress("deleting", duels));
    loop {
        let sql = "SELECT coalesce(min(id) - 1, ?1) FROM games WHERE id < ?1";
        let deleted: u32 = database.query_row(sql, [duels], |row| row.get(0)).unwrap();
        if deleted == duels || started.elapsed() > LONGEST {
            return deleted;
        }
        bar.set_position(deleted.into());
        thread::sleep(Duration::from_millis(100));
    }
}
