//! Sudden death, of the process and of the machine.

use std::time::Duration;

use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::support::disk::Disk;
use crate::support::kill_drill::{KillDrill, Play, Tally};

/// How many channels there are of each kind of play.
const OF_EACH: usize = 2;
/// How many of the kills come within seconds of a midnight.
const MIDNIGHTS: u32 = 5;

pub fn kills(lab: &Lab) {
    let kills = lab.sized(1000);
    heading(format!("{kills} kills at random moments, with every kind of play going on flat out"));
    let world = lab.unstarted(Subject::Ngame);
    // Each restart identifies, and the bot rightly stops short of Discord's 1,000 a day.
    world.discord.state().gateway.identify_allowance *= 2;
    let drill = KillDrill::new(world, None, &Play::ALL.repeat(OF_EACH), 1000);
    report(&run(drill, kills));
}

pub fn power_loss(lab: &Lab) {
    let cuts = lab.sized(200);
    heading(format!("{cuts} power cuts likewise, each dropping all that was not synced"));
    let mut world = lab.unstarted(Subject::Ngame);
    let disk = Disk::under(&mut world.bot);
    let tally = run(KillDrill::new(world, Some(disk), &Play::ALL.repeat(OF_EACH), 200), cuts);
    figure("cuts that dropped a write", tally.cuts_that_dropped_writes);
    report(&tally);
}

/// The last kill comes once everything has been played to its end.
fn run(mut drill: KillDrill, kills: u32) -> Tally {
    for kill in progress("killing", kills - 1).wrap_iter(1..kills) {
        match kill.checked_rem(kills / (MIDNIGHTS + 1) + 1) {
            Some(0) => drill.cross_midnight(Duration::from_millis((kill * 997 % 5_000).into())),
            _ => drill.round(),
        }
    }
    drill.finish()
}

fn report(tally: &Tally) {
    figure("moves shown", format!("{}, none lost and none doubled", tally.moves));
    figure(
        "cut off after they were stored",
        format!("{}, not played again by a second press", tally.stored_unanswered),
    );
    figure(
        "cut off before they were stored",
        format!("{}, played by a second press", tally.unstored_unanswered),
    );
    figure("levels passed", tally.levels);
    figure("tries at puzzles", format!("{}, on {} cards", tally.tries, tally.cards));
    figure("rounds at tables", format!("{}, with {} house rules chosen", tally.rounds, tally.house_rules));
    figure("wins counted on daily cards", tally.daily_wins);
    figure("matches finished", tally.matches);
    figure(
        "pairings and champions",
        format!("{} and {}, each announced once", tally.pairings, tally.champions),
    );
}
