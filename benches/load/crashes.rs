//! Sudden death.

use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::support::kill_drill::{KillDrill, Tally};

pub fn kills(lab: &Lab) {
    const PLAYERS: usize = 16;
    let kills = lab.sized(200);
    heading(format!("{kills} kills at random moments, with {PLAYERS} members playing flat out"));

    let mut drill = KillDrill::new(lab.start(Subject::Ngame), PLAYERS, 200);
    for _ in progress("killing", kills).wrap_iter(0..kills) {
        drill.round();
    }
    let Tally { acknowledged, stored_unanswered, unstored_unanswered } = drill.tally;
    figure("acknowledged presses", format!("{acknowledged}, none lost and none doubled"));
    figure(
        "cut off after they were stored",
        format!("{stored_unanswered}, not played again by a second press"),
    );
    figure("cut off before they were stored", format!("{unstored_unanswered}, played by a second press"));
}
