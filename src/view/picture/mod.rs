//! The number line as a picture: key numbers, both players' hops, and where the game turned.

mod canvas;
mod paint;
#[cfg(test)]
mod tests;
mod text;
mod track;

use resvg::tiny_skia::{Pixmap, Transform};

use super::words;
use crate::engine::{Hop, Position, Rules, Solver, Total};
use crate::game::{Fork, Move, ReviewedGame, SeatNo, Turning, sample_game};
use crate::language::{Language, say};

/// The image has more pixels than the SVG has units, so that it stays sharp on a phone's dense screen.
const PIXELS_ACROSS: u16 = 800;
/// An upper bound: no picture is wide enough for this many hops.
const MOST_HOPS: usize = 24;

/// What to draw. Cheap to make; the work is in [`Picture::png`].
#[derive(Clone, Debug)]
pub struct Picture {
    language: Language,
    rules: Rules,
    headline: String,
    start: Total,
    /// Where the count stopped.
    end: Total,
    /// The hops most worth showing come first. As many are drawn as fit.
    hops: Vec<(SeatNo, Hop)>,
    fork: Option<Fork>,
}

impl Picture {
    /// A game that was played, around its turning point.
    pub fn of_game(language: Language, reviewed: &ReviewedGame, solver: &Solver, turning: Turning) -> Self {
        let (moves, focus, fork) = (&reviewed.moves, turning.focus(reviewed), turning.fork(reviewed, solver));
        let mut nearby: Vec<_> =
            moves.iter().enumerate().skip(focus.saturating_sub(MOST_HOPS)).take(2 * MOST_HOPS).collect();
        // Of two moves equally near the focus, prefer the later: what a move led to says more than what
        // preceded it.
        nearby.sort_by_key(|&(index, _)| (index.abs_diff(focus), index < focus));
        let hops = nearby.iter().take(MOST_HOPS).map(|(_, played)| (played.seat, played.hop())).collect();
        let rules = *solver.rules();
        let start = moves.first().map_or(rules.base(), |first| first.hop().from);
        let end = moves.last().map_or(start, |last| last.total);
        Self { language, rules, headline: headline(language, turning, fork), start, end, hops, fork }
    }

    /// A sample game from `start`, won by the side that can force a win. Its `position` is `None` if the count
    /// is already over.
    pub fn of_best_play(
        language: Language,
        solver: &Solver,
        start: Total,
        position: Option<Position>,
    ) -> Self {
        let mut hops = position.map(|position| sample_game(solver, position)).unwrap_or_default();
        let end = hops.last().map_or(start, |(_, hop)| hop.to);
        let headline = match hops.last() {
            Some(&(winner, _)) => say!(language, picture_best_play, first = winner == SeatNo::FIRST),
            None => say!(language, explain_already_won, total = start),
        };
        // Rank the opening move first, and then work backwards from the end, as the explanation does.
        if let Some((_, rest)) = hops.split_first_mut() {
            rest.reverse();
        }
        hops.truncate(MOST_HOPS);
        Self { language, rules: *solver.rules(), headline, start, end, hops, fork: None }
    }

    /// What the picture shows, in at most 1,024 characters.
    pub fn alt_text(&self) -> String {
        let rules = words::rules(self.language, &self.rules);
        if self.rules.total_decides() {
            say!(self.language, picture_alt_text, headline = &self.headline, rules)
        } else {
            say!(self.language, picture_alt_text_under_twist, headline = &self.headline, rules)
        }
    }

    /// Drawing takes milliseconds, so do not call this on an async thread.
    pub fn png(&self) -> Option<Vec<u8>> {
        let tree = text::parse(&paint::svg(self), self.language)?;
        let size = tree.size().to_int_size().scale_to_width(PIXELS_ACROSS.into())?;
        let scale = f32::from(PIXELS_ACROSS) / tree.size().width();
        let mut pixmap = Pixmap::new(size.width(), size.height())?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.encode_png().ok()
    }
}

fn headline(language: Language, turning: Turning, fork: Option<Fork>) -> String {
    let first = |seat| seat == SeatNo::FIRST;
    match (turning, fork) {
        (_, Some(Fork { said: Some(said), better, .. })) => say!(language, picture_mistake, said, better),
        (Turning::WrongStart(seat), _) => say!(language, review_start_heading, first = first(seat)),
        (Turning::Hopeless(seat), _) => say!(language, picture_hopeless, first = first(seat)),
        (Turning::Open(seat), _) => say!(language, picture_open, first = first(seat)),
        (Turning::Forfeit(seat) | Turning::Mistake(_, Move { seat, .. }), _) => {
            say!(language, picture_forfeit, first = first(seat))
        }
    }
}
