//! What an ordinary load costs, against the baseline.

use std::thread;
use std::time::Duration;

use crate::crowd::Pace;
use crate::gauge::{cpu_time, peak_mib, resident_mib};
use crate::lab::{Lab, Subject, figure, heading, progress};

const PLAYERS: u32 = 32;

pub fn cpu(lab: &Lab) {
    const PACE: Pace = Pace::PerSecond(1400);
    let (warm_up, count) = (lab.sized(4000), lab.sized(28_000));
    heading(format!("CPU and memory: {count} interactions at 1,400 a second, new games among them"));

    let [baseline, ngame] = Subject::BOTH.map(|subject| {
        let (world, name) = (lab.start(subject), subject.name());
        let pid = world.bot.pid();
        thread::sleep(Duration::from_secs(1));
        let idle = resident_mib(pid);

        let (mut crowd, bar) = (subject.regulars(&world, PLAYERS), progress(name, warm_up + count));
        crowd.run(PACE, warm_up, &bar);
        let before = cpu_time(pid);
        let sample = crowd.run(PACE, count, &bar);
        let each = cpu_time(pid).saturating_sub(before) / sample.served.count();
        drop(bar);

        let (loaded, peak) = (resident_mib(pid), peak_mib(pid));
        figure(name, sample);
        figure(format!("{name}, CPU per move"), format!("{} µs", each.as_micros()));
        figure(
            format!("{name}, memory"),
            format!("{idle:.1} MiB idle, {loaded:.1} loaded, {peak:.1} at the peak"),
        );
        each
    });
    figure("CPU against the baseline", format!("{:.2}×", ngame.div_duration_f64(baseline)));
}

pub fn latency(lab: &Lab) {
    const PACE: Pace = Pace::PerSecond(1000);
    let (warm_up, count) = (lab.sized(2000), lab.sized(20_000));
    heading(format!("From event to answer: {count} interactions at 1,000 a second, open loop"));

    for subject in Subject::BOTH {
        let world = lab.start(subject);
        let (mut crowd, bar) = (subject.regulars(&world, PLAYERS), progress(subject.name(), warm_up + count));
        crowd.run(PACE, warm_up, &bar);
        let sample = crowd.run(PACE, count, &bar);
        drop(bar);
        figure(subject.name(), sample);
    }
}
