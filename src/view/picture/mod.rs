//! The number line as a picture: key numbers, both players' hops, and where the game turned.

mod canvas;
mod legend;
mod paint;
mod raster;
mod sample;
#[cfg(test)]
mod tests;
mod track;

use super::words;
use crate::engine::{Hop, Rules, Solver, Total};
use crate::flow::{Move, SeatNo};

/// More hops than the width of the picture ever has room for.
const MOST_HOPS: usize = 24;

/// What to draw. Cheap to make; the work is in [`Picture::png`].
#[derive(Clone, Debug)]
pub struct Picture {
    rules: Rules,
    headline: String,
    start: Total,
    /// Where the count stopped.
    end: Total,
    /// The hops most worth showing come first. As many are drawn as fit.
    hops: Vec<(SeatNo, Hop)>,
    fork: Option<Fork>,
}

/// A position in which a player had a win, and did not take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fork {
    pub seat: SeatNo,
    pub from: Total,
    /// What they said, unless they left the game instead.
    pub said: Option<Total>,
    pub better: Total,
}

#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn")]
pub struct DrawError;

impl Picture {
    /// A game that was played, around the move at index `focus`.
    pub(super) fn of_game(
        rules: Rules,
        headline: String,
        moves: &[Move],
        focus: usize,
        fork: Option<Fork>,
    ) -> Self {
        let mut nearby: Vec<_> =
            moves.iter().enumerate().skip(focus.saturating_sub(MOST_HOPS)).take(2 * MOST_HOPS).collect();
        // What came of a move says more than what led to it, so the later of two neighbours leads.
        nearby.sort_by_key(|&(index, _)| (index.abs_diff(focus), index < focus));
        let hops = nearby.iter().take(MOST_HOPS).map(|(_, played)| (played.seat, played.hop())).collect();
        let start = moves.first().map_or(rules.base(), |first| first.hop().from);
        Self { rules, headline, start, end: moves.last().map_or(start, |last| last.total), hops, fork }
    }

    /// A game from `start` in which the side that can win does.
    pub(super) fn of_best_play(solver: &Solver, start: Total) -> Self {
        let mut hops = sample::game(solver, start);
        let end = hops.last().map_or(start, |(_, hop)| hop.to);
        let headline = match hops.last() {
            Some((SeatNo::FIRST, _)) => "A starts, and wins with best play".into(),
            Some(_) => "A starts, but B wins with best play".into(),
            None => format!("Whoever said {} has won", words::total(start)),
        };
        // The opening move, then backwards from the end, as the explanation goes.
        if let Some((_, rest)) = hops.split_first_mut() {
            rest.reverse();
        }
        hops.truncate(MOST_HOPS);
        Self { rules: *solver.rules(), headline, start, end, hops, fork: None }
    }

    /// What the picture shows, in at most 1,024 characters.
    pub fn alt_text(&self) -> String {
        let rules = words::rules(&self.rules);
        format!(
            "{}. {rules} A number line marks the key numbers, with the hops of A above it and those of B below.",
            self.headline
        )
    }

    /// Takes milliseconds, so it does not belong on an async thread.
    pub fn png(&self) -> Result<Vec<u8>, DrawError> {
        raster::png(&paint::svg(self))
    }
}
