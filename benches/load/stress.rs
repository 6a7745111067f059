//! Too much load, and unfair load.

use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rustix::process::getpid;

use crate::crowd::{Crowd, Habit, Pace};
use crate::gauge::{cpu_time, peak_mib, resident_mib};
use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::sample::Sample;
use crate::support::kill_drill::ENDLESS_GAME;
use crate::support::member::Member;
use crate::support::world::World;

/// A rate is sustained if everyone gets a board, and 99 in 100 get it within this.
const TOLERABLE: Duration = Duration::from_millis(100);

pub fn ceiling(lab: &Lab) {
    heading(format!("The highest rate at which all are served, with a p99 under {TOLERABLE:?}"));
    let [_, highest] = Subject::BOTH.map(|subject| climb(lab, subject));
    let highest = highest.max(1000);
    overload(lab, highest + highest / 4);
    overload(lab, 2 * highest);
}

fn overload(lab: &Lab, rate: u32) {
    heading(format!("Past it: {rate} a second"));
    let world = lab.start(Subject::Ngame);
    let mut crowd = warmed_up(lab, Subject::Ngame, &world);
    let count = lab.sized(10 * rate);
    let sample = crowd.run(Pace::PerSecond(rate), count, &progress("overloading", count));
    figure("offered", &sample);
    figure("served", format!("{:.0}/s", sample.served_rate()));
    figure("time to a \"busy\"", &sample.busy);
    let (resident, peak) = (resident_mib(world.bot.pid()), peak_mib(world.bot.pid()));
    figure("memory", format!("{resident:.1} MiB, {peak:.1} at the peak"));

    let count = lab.sized(3000);
    let sample = crowd.run(Pace::PerSecond(1000), count, &progress("recovering", count));
    figure("straight afterwards", sample);
    forgive_late_answers(&world);
}

/// Raises the rate by a quarter at a time, and returns the last that was sustained.
fn climb(lab: &Lab, subject: Subject) -> u32 {
    let world = lab.start(subject);
    let mut crowd = warmed_up(lab, subject, &world);
    let (mut highest, mut rate) = (0, 1000);
    let mut attempt = |rate| {
        let processes = [world.bot.pid(), getpid()];
        let (count, before, began) = (lab.sized(4 * rate), processes.map(cpu_time), Instant::now());
        let sample = crowd.run(Pace::PerSecond(rate), count, &progress(subject.name(), count));
        let [bot, server] = [0, 1]
            .map(|i| cpu_time(processes[i]).saturating_sub(before[i]).div_duration_f64(began.elapsed()));
        let cores = format!("{bot:.2} cores for the bot, {server:.2} for the server");
        figure(format!("{} at {rate}", subject.name()), format!("{sample}; {cores}"));
        sustained(&sample)
    };
    // A second attempt keeps one hiccup of the machine from ending the climb.
    while attempt(rate) || attempt(rate) {
        (highest, rate) = (rate, (rate + rate / 4).next_multiple_of(50));
    }
    figure(format!("{}, highest sustained", subject.name()), format!("{highest}/s"));
    forgive_late_answers(&world);
    highest
}

fn sustained(sample: &Sample) -> bool {
    sample.all_served() && sample.served.percentile(99) < TOLERABLE
}

fn warmed_up(lab: &Lab, subject: Subject, world: &World) -> Crowd {
    let (mut crowd, count) = (subject.regulars(world, 1000), lab.sized(2000));
    crowd.run(Pace::PerSecond(1000), count, &progress("warming up", count));
    crowd
}

/// Under overload a late answer is a figure, counted as unanswered, and no reason to stop.
fn forgive_late_answers(world: &World) {
    let violations = world.discord.state().take_violations();
    assert!(violations.iter().all(|violation| violation == "a late answer"), "{violations:#?}");
}

pub fn flood(lab: &Lab) {
    const OTHERS: u32 = 500;
    const FLOODER: u32 = 2500;
    heading(format!("One member types {FLOODER} moves a second, while others play {OTHERS}"));

    let world = lab.start(Subject::Ngame);
    let mut others = warmed_up(lab, Subject::Ngame, &world);
    let count = lab.sized(10 * OTHERS);
    let calm = others.run(Pace::PerSecond(OTHERS), count, &progress("in peace", count));
    figure("the others, in peace", calm);

    let member = Member::stranger(&world.discord);
    member.slash(ENDLESS_GAME).public();
    let mut flooder = Crowd::new(&world.discord, Habit::Flooding { member, line: "/move +1" }, 1);
    let (bystanders, culprit) = thread::scope(|scope| {
        let flood =
            move || flooder.run(Pace::PerSecond(FLOODER), lab.sized(10 * FLOODER), &ProgressBar::hidden());
        let flooding = scope.spawn(flood);
        (
            others.run(Pace::PerSecond(OTHERS), count, &progress("in the flood", count)),
            flooding.join().unwrap(),
        )
    });
    figure("the others, in the flood", bystanders);
    figure("the flooder", culprit);
    figure("memory", format!("{:.1} MiB at the peak", peak_mib(world.bot.pid())));
    forgive_late_answers(&world);
}
