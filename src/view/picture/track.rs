//! Which numbers get a tile, and where along the line each one sits.
//!
//! The line keeps order but not scale, so a step of 1 and a step of 10¹⁴ can share it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Picture;
use super::canvas::{INNER, MARGIN};
use super::paint::TEXT_SIZE;
use super::text::measure;
use crate::engine::{Hop, Solver, Total};
use crate::game::SeatNo;
use crate::language::Language;

/// An upper bound: no picture is wide enough for this many tiles. It limits the work on a huge span.
const MOST_TILES: usize = 26;
/// Longer numbers are shortened.
const LONGEST_LABEL: usize = 6;
/// The most tiles that may be labelled with letters, since each needs a line in the legend.
const MOST_LETTERED: usize = 8;
const TILE_PADDING: f32 = 6.0;
const WIDEST_TILE: f32 = 26.0;

pub struct Track {
    /// In ascending order.
    pub tiles: Vec<Tile>,
    /// The room that each tile has, its own spacing included.
    pub pitch: f32,
    pub hops: Vec<(SeatNo, Hop)>,
    pub naming: Naming,
}

pub struct Tile {
    pub total: Total,
    pub label: String,
    /// The position of the tile's centre.
    pub x: f32,
    /// What lies between the tile before and this one.
    pub link: Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Adjacent,
    NoKeys,
    AllKeys,
    SomeKeys,
    /// A part of the game that is left out.
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Whole,
    LastDigits,
    Letters,
}

/// Which numbers get a tile, besides those that were said.
#[derive(Clone, Copy)]
enum Detail {
    Every,
    Keys,
    None,
}

impl Track {
    /// The most detailed track that still shows enough hops to tell the story.
    pub fn fit(picture: &Picture, solver: &Solver) -> Self {
        let all = picture.hops.len();
        let choices = [(Detail::Every, 8), (Detail::Keys, 3), (Detail::None, 1)].into_iter();
        choices
            .flat_map(|(detail, enough)| (all.min(enough)..=all).rev().map(move |shown| (detail, shown)))
            .map(|(detail, shown)| Self::new(picture, solver, detail, shown))
            .find(Self::fits)
            .unwrap_or_else(|| Self::new(picture, solver, Detail::None, 0))
            .spread()
    }

    pub fn tile(&self, total: Total) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.total == total)
    }

    /// The centre of the tile for `total`. Both ends of every hop shown have one.
    pub fn x(&self, total: Total) -> f32 {
        self.tile(total).map_or(MARGIN, |tile| tile.x)
    }

    fn new(picture: &Picture, solver: &Solver, detail: Detail, shown: usize) -> Self {
        let hops: Vec<_> = picture.hops.iter().copied().take(shown).collect();
        let spans = spans(picture, &hops);
        let mut totals = BTreeSet::from([picture.start, picture.rules.final_number()]);
        for span in &spans {
            totals.extend([*span.start(), *span.end()]);
            match detail {
                Detail::Every => {
                    totals.extend((span.start().get()..span.end().get()).take(MOST_TILES).map(Total::new));
                }
                Detail::Keys => {
                    let runs = marked_runs(solver, span.clone()).take(MOST_TILES);
                    totals.extend(runs.flat_map(|run| [*run.start(), *run.end()]));
                }
                Detail::None => {}
            }
        }

        let naming = Naming::for_tiles(picture.language, &totals, &spans);
        let mut before = None;
        let tiles: Vec<_> = (totals.into_iter().take(MOST_TILES).zip('a'..))
            .map(|(total, letter)| Tile {
                total,
                label: naming.label(picture.language, total, letter),
                x: 0.0,
                link: before
                    .replace(total)
                    .map_or(Link::Adjacent, |low| Link::new(solver, &spans, low, total)),
            })
            .collect();
        let widest = tiles.iter().map(|tile| measure(&tile.label, TEXT_SIZE)).fold(13.0, f32::max);
        Self { tiles, pitch: widest + TILE_PADDING, hops, naming }
    }

    fn fits(&self) -> bool {
        self.width() <= INNER && (self.naming != Naming::Letters || self.tiles.len() <= MOST_LETTERED)
    }

    fn width(&self) -> f32 {
        self.tiles.iter().map(|tile| self.pitch + tile.link.width()).sum()
    }

    /// Shares out the spare width: first to the tiles, up to their widest size, and then to the links.
    fn spread(mut self) -> Self {
        let count: f32 = self.tiles.iter().map(|_| 1.0).sum();
        let links: f32 = self.tiles.iter().map(|tile| tile.link.width()).sum();
        let each = (INNER - self.width()) / count;
        self.pitch += if links > 0.0 { each / 2.0 } else { each }.min(WIDEST_TILE - self.pitch).max(0.0);
        let spare = INNER - self.width();
        let (mut edge, stretch) =
            if links > 0.0 { (MARGIN, 1.0 + spare / links) } else { (MARGIN + spare / 2.0, 1.0) };
        for tile in &mut self.tiles {
            edge += tile.link.width() * stretch + self.pitch;
            tile.x = edge - self.pitch / 2.0;
        }
        self
    }
}

/// The runs of key numbers in `window`. Under a twist the total alone does not decide, so none is marked.
pub fn marked_runs(
    solver: &Solver,
    window: RangeInclusive<Total>,
) -> impl Iterator<Item = RangeInclusive<Total>> {
    solver.rules().total_decides().then(|| solver.key_runs(window)).into_iter().flatten()
}

/// The parts of the line that are shown. What lies between them is a gap.
fn spans(picture: &Picture, hops: &[(SeatNo, Hop)]) -> Vec<RangeInclusive<Total>> {
    let mut spans: Vec<_> = hops.iter().map(|(_, hop)| hop.from..=hop.to).collect();
    spans.extend(picture.fork.map(|fork| fork.from..=fork.better));
    let (end, final_number) = (picture.end, picture.rules.final_number());
    let shows_end = end == picture.start || hops.iter().any(|(_, hop)| hop.to == end);
    if shows_end && end < final_number && final_number <= end + picture.rules.steps().max() {
        spans.push(end..=final_number);
    }
    spans
}

impl Link {
    fn new(solver: &Solver, spans: &[RangeInclusive<Total>], low: Total, high: Total) -> Self {
        if !spans.iter().any(|span| span.contains(&low) && span.contains(&high)) {
            return Self::Gap;
        }
        let between = low.offset(1)..=high.offset(-1);
        if between.is_empty() {
            return Self::Adjacent;
        }
        match marked_runs(solver, between.clone()).next() {
            None => Self::NoKeys,
            Some(run) if run == between => Self::AllKeys,
            Some(_) => Self::SomeKeys,
        }
    }

    /// The least width that the link needs.
    const fn width(self) -> f32 {
        match self {
            Self::Adjacent => 0.0,
            Self::NoKeys | Self::AllKeys => 6.0,
            Self::SomeKeys => 16.0,
            Self::Gap => 20.0,
        }
    }
}

impl Naming {
    fn for_tiles(language: Language, totals: &BTreeSet<Total>, spans: &[RangeInclusive<Total>]) -> Self {
        if totals.iter().all(|&total| language.number(total.get()).chars().count() <= LONGEST_LABEL) {
            Self::Whole
        } else if spans.iter().all(|span| span.start().distance_to(*span.end()) < 100) {
            Self::LastDigits
        } else {
            Self::Letters
        }
    }

    fn label(self, language: Language, total: Total, letter: char) -> String {
        match self {
            Self::LastDigits if total.get() >= 100 => format!("…{:02}", total.get() % 100),
            Self::LastDigits if total.get() <= -100 => format!("-…{:02}", -total.get() % 100),
            Self::Whole | Self::LastDigits => language.number(total.get()),
            Self::Letters => letter.into(),
        }
    }
}
