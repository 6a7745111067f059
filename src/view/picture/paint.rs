//! The picture from top to bottom: the headline, the line with its hops, and the legend.

use crate::engine::{Hop, Solver, Total};
use crate::game::{Fork, SeatNo};
use crate::language::{Language, phrase, say};
use crate::view::picture::Picture;
use crate::view::picture::canvas::{
    BLUE, BREAK, BRIGHT, CARD, CROSS, Canvas, Coat, Colour, EDGE, GOLD, GREEN, INNER, Icon, MARGIN, MUTED,
    Pen, Point, RED, TICK, TILE, VIOLET, WIDTH, at,
};
use crate::view::picture::text::measure;
use crate::view::picture::track::{Link, Naming, Tile, Track, marked_runs};

const HEADLINE_SIZE: f32 = 13.0;
const TILE_HEIGHT: f32 = 22.0;
const BADGE_HEIGHT: f32 = 16.0;
const HOP_RISE: f32 = 19.0;
/// At the turning point, the longer of the two moves arches over all others, so that its badge has room for
/// words.
const FORK_RISE: f32 = 40.0;
const LEGEND_ROW: f32 = 16.0;
const LINE: Pen = Pen::solid(TILE, 4.0);
/// The smallest size of text, chosen to be readable on a phone.
pub const TEXT_SIZE: f32 = 11.0;
pub const KEY: Coat = Coat::filled(GOLD, CARD);
pub const LOSING: Coat = Coat::hollow(RED);
pub const MISTAKE: Pen = Pen::solid(RED, 2.6);
pub const BETTER: Pen = Pen::dashed(GREEN, 2.0);
pub const SOME_KEYS: Pen = Pen::dashed(GOLD, 2.0);

struct Arrow {
    hop: Hop,
    /// Negative above the line.
    rise: f32,
    pen: Pen,
    icon: Option<Icon>,
    text: String,
}

/// The number line, centred on `y`.
struct NumberLine<'a> {
    canvas: &'a mut Canvas,
    track: &'a Track,
    y: f32,
}

impl NumberLine<'_> {
    fn links(&mut self) {
        for (before, tile) in self.track.tiles.iter().zip(self.track.tiles.iter().skip(1)) {
            let pen = match tile.link {
                Link::Adjacent => continue,
                Link::Gap => {
                    let stub = (tile.x - before.x) / 2.0 - 9.0;
                    self.canvas.rule(at(before.x, self.y), stub, LINE);
                    self.canvas.icon(at(before.x.midpoint(tile.x), self.y), BREAK, MUTED);
                    self.canvas.rule(at(tile.x, self.y), -stub, LINE);
                    continue;
                }
                Link::NoKeys => LINE,
                Link::AllKeys => Pen::solid(GOLD, 12.0),
                Link::SomeKeys => SOME_KEYS,
            };
            self.canvas.rule(at(before.x, self.y), tile.x - before.x, pen);
        }
    }

    /// Key numbers differ from the rest in shape and in lightness, not only in hue.
    fn tiles(&mut self, solver: &Solver) {
        let width = self.track.pitch - 2.4;
        for tile in &self.track.tiles {
            let said = self.track.hops.iter().any(|(_, hop)| hop.from == tile.total || hop.to == tile.total);
            let (coat, radius) = if marked_runs(solver, tile.total..=tile.total).next().is_some() {
                (KEY, width.min(TILE_HEIGHT) / 2.0)
            } else if tile.total > solver.rules().last_safe() {
                (LOSING, 3.0)
            } else {
                (Coat::filled(TILE, if said { BRIGHT } else { MUTED }), 3.0)
            };
            self.canvas.tile(at(tile.x, self.y), (width, TILE_HEIGHT), radius, coat);
            self.canvas.centred(at(tile.x, self.y), TEXT_SIZE, coat.ink, &tile.label);
        }
    }

    fn arch(&mut self, arrow: &Arrow) {
        let start = at(self.track.x(arrow.hop.from), self.foot(arrow));
        self.canvas.arch(start, self.track.x(arrow.hop.to), arrow.rise, arrow.pen);
    }

    fn badge(&mut self, arrow: &Arrow) {
        let Arrow { hop, rise, pen, icon, ref text } = *arrow;
        let (coat, height, padding) = match icon {
            None if text.is_empty() => return,
            None => (Coat::hollow(pen.colour), BADGE_HEIGHT, 8.0),
            Some(_) if text.is_empty() => (Coat::filled(pen.colour, CARD), BADGE_HEIGHT, BADGE_HEIGHT),
            Some(_) => (Coat::filled(pen.colour, CARD), BADGE_HEIGHT + 2.0, 24.0),
        };
        let width = measure(text, TEXT_SIZE) + padding;
        let reach = width.midpoint(MARGIN);
        let x = self.track.x(hop.from).midpoint(self.track.x(hop.to)).max(reach).min(WIDTH - reach);
        let y = self.foot(arrow) + rise;
        self.canvas.tile(at(x, y), (width, height), height / 2.0, coat);
        if let Some(icon) = icon {
            self.canvas.icon(at(x - (width - height) / 2.0, y), icon, coat.ink);
        }
        self.canvas.centred(at(if icon.is_some() { x + 5.0 } else { x }, y), TEXT_SIZE, coat.ink, text);
    }

    fn foot(&self, arrow: &Arrow) -> f32 {
        self.y + (TILE_HEIGHT / 2.0 + 3.0).copysign(arrow.rise)
    }
}

pub fn svg(picture: &Picture) -> String {
    let solver = Solver::new(picture.rules);
    let track = Track::fit(picture, &solver);
    let mut canvas = Canvas::default();

    let foot = canvas.paragraph(MARGIN - 2.0, HEADLINE_SIZE, BRIGHT, &picture.headline);
    let arrows = arrows(picture, &track);
    let depth = |side: f32| {
        let tallest = arrows.iter().map(|arrow| arrow.rise * side).fold(HOP_RISE, f32::max);
        TILE_HEIGHT / 2.0 + tallest + BADGE_HEIGHT / 2.0 + 9.0
    };
    let y = foot + depth(-1.0);

    let mut line = NumberLine { canvas: &mut canvas, track: &track, y };
    line.links();
    line.tiles(&solver);
    for arrow in &arrows {
        line.arch(arrow);
    }
    // Badges go on last, so that no arrow runs through their words.
    for arrow in &arrows {
        line.badge(arrow);
    }

    let foot = legend(&mut canvas, y + depth(1.0), picture, &track);
    canvas.finish(foot + MARGIN - 4.0)
}

fn arrows(picture: &Picture, track: &Track) -> Vec<Arrow> {
    let is_mistake = |hop: Hop| picture.fork.is_some_and(|fork| fork.from == hop.from);
    let ordinary = track.hops.iter().filter(|&&(_, hop)| !is_mistake(hop)).map(|&(seat, hop)| {
        let step = format!("+{}", picture.language.number(hop.from.distance_to(hop.to)));
        let text = if track.naming == Naming::Letters { String::new() } else { step };
        Arrow { hop, rise: side(seat) * HOP_RISE, pen: Pen::solid(colour(seat), 1.6), icon: None, text }
    });
    ordinary.chain(picture.fork.into_iter().flat_map(|fork| prongs(picture.language, fork, track))).collect()
}

/// The two arrows at the turning point: the move that would have won, and the move that was made.
fn prongs(
    language: Language,
    Fork { seat, from, said, better }: Fork,
    track: &Track,
) -> impl Iterator<Item = Arrow> {
    let label = |total| track.tile(total).map_or("", |tile| &tile.label);
    let prong = |to: Total, pen, icon, words: String| {
        let roomy = track.x(to) - track.x(from) >= measure(label(to), TEXT_SIZE) + 52.0;
        let brief = if roomy { label(to) } else { "" };
        let is_longer = Some(to) == said.max(Some(better));
        let (rise, text) = if is_longer { (FORK_RISE, words) } else { (HOP_RISE, brief.into()) };
        Arrow { hop: Hop { from, to }, rise: side(seat) * rise, pen, icon: Some(icon), text }
    };
    let win = prong(better, BETTER, TICK, say!(language, picture_wins, total = label(better)));
    let mistake = said.map(|to| prong(to, MISTAKE, CROSS, say!(language, picture_said, total = label(to))));
    std::iter::once(win).chain(mistake)
}

/// The first player's hops go above the line, and the second's below.
fn side(seat: SeatNo) -> f32 {
    if seat == SeatNo::FIRST { -1.0 } else { 1.0 }
}

const fn colour(seat: SeatNo) -> Colour {
    if seat.0 == 0 { BLUE } else { VIOLET }
}

/// What stands before a meaning in the legend.
#[derive(Clone, Copy)]
enum Mark {
    /// A tile, with the radius of its corners.
    Tile(Coat, f32),
    Line(Pen),
    Break,
}

/// Draws the legend from `top` down, and returns the y of its bottom edge.
fn legend(canvas: &mut Canvas, top: f32, picture: &Picture, track: &Track) -> f32 {
    canvas.rule(at(MARGIN, top), INNER, Pen::solid(EDGE, 0.5));
    let mut next = at(MARGIN, top + 4.0 + LEGEND_ROW / 2.0);
    for (mark, meaning) in legend_entries(picture, track) {
        let width = 14.0 + measure(&meaning, TEXT_SIZE);
        if next.x + width > WIDTH - MARGIN {
            next = at(MARGIN, next.y + LEGEND_ROW);
        }
        mark.draw(canvas, at(next.x + 5.0, next.y));
        canvas.text(at(next.x + 14.0, next.y), TEXT_SIZE, MUTED, &meaning);
        next.x += width + 6.0;
    }
    names(canvas, next.y + LEGEND_ROW / 2.0, picture.language, track)
}

/// The marks that this picture uses, each with its meaning.
fn legend_entries(picture: &Picture, track: &Track) -> impl Iterator<Item = (Mark, String)> {
    let linked = |link| track.tiles.iter().any(|tile| tile.link == link);
    let moved = |seat| track.hops.iter().any(|&(mover, _)| mover == SeatNo(seat));
    let hop = |seat| Mark::Line(Pen::solid(colour(SeatNo(seat)), 2.0));
    let loses = track.tiles.iter().any(|tile| tile.total > picture.rules.last_safe());
    let entries = [
        (moved(0), hop(0), phrase!(legend_first)),
        (moved(1), hop(1), phrase!(legend_second)),
        (picture.rules.total_decides(), Mark::Tile(KEY, 5.0), phrase!(legend_key)),
        (linked(Link::SomeKeys), Mark::Line(SOME_KEYS), phrase!(legend_more_keys)),
        (loses, Mark::Tile(LOSING, 2.0), phrase!(legend_loses)),
        (linked(Link::Gap), Mark::Break, phrase!(legend_left_out)),
    ];
    entries
        .into_iter()
        .filter(|&(present, ..)| present)
        .map(|(_, mark, meaning)| (mark, picture.language.say(meaning)))
}

/// Spells out the numbers that were too long for their tiles.
fn names(canvas: &mut Canvas, top: f32, language: Language, track: &Track) -> f32 {
    let named: Vec<&Tile> = match track.naming {
        Naming::Whole => Vec::new(),
        Naming::Letters => track.tiles.iter().collect(),
        Naming::LastDigits => {
            // One number in full is enough to work out all the others up to the next gap.
            let parts = track.tiles.chunk_by(|_, tile| tile.link != Link::Gap);
            parts.filter_map(|part| part.iter().find(|tile| tile.label.contains('…'))).collect()
        }
    };
    let meaning = |tile: &Tile| say!(language, legend_label, label = &tile.label, total = tile.total);
    let meanings: Vec<_> = named.into_iter().map(meaning).collect();
    let narrow = meanings.iter().all(|meaning| measure(meaning, TEXT_SIZE) < INNER / 2.0 - MARGIN);
    meanings.chunks(if narrow { 2 } else { 1 }).fold(top, |top, row| {
        for (meaning, x) in row.iter().zip([MARGIN, WIDTH / 2.0]) {
            canvas.text(at(x, top + LEGEND_ROW / 2.0), TEXT_SIZE, MUTED, meaning);
        }
        top + LEGEND_ROW
    })
}

impl Mark {
    fn draw(self, canvas: &mut Canvas, centre: Point) {
        match self {
            Self::Tile(coat, radius) => canvas.tile(centre, (9.0, 9.0), radius, coat),
            Self::Line(pen) => canvas.rule(at(centre.x - 4.0, centre.y), 8.0, pen),
            Self::Break => canvas.icon(centre, BREAK, MUTED),
        }
    }
}
