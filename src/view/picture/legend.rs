//! The legend under the number line: what each mark means, and what shortened numbers stand for.

use super::Picture;
use super::canvas::{Canvas, Coat, EDGE, INNER, Icon, MARGIN, MUTED, Pen, Point, WIDTH, at};
use super::paint::{KEY, LOSING, SOME_KEYS, TEXT_SIZE, colour};
use super::text::measure;
use super::track::{Link, Naming, Tile, Track};
use crate::game::SeatNo;
use crate::language::{Language, phrase, say};

const ROW: f32 = 16.0;

#[derive(Clone, Copy)]
enum Mark {
    /// A tile, with the radius of its corners.
    Tile(Coat, f32),
    Line(Pen),
    Icon(Icon, Pen),
}

/// Draws the legend from `top` down, and returns the y of its bottom edge.
pub fn draw(canvas: &mut Canvas, top: f32, picture: &Picture, track: &Track) -> f32 {
    canvas.rule(at(MARGIN, top), INNER, Pen::solid(EDGE, 0.5));
    let mut next = at(MARGIN, top + 4.0 + ROW / 2.0);
    for (mark, meaning) in entries(picture, track) {
        let width = 14.0 + measure(&meaning, TEXT_SIZE);
        if next.x + width > WIDTH - MARGIN {
            next = at(MARGIN, next.y + ROW);
        }
        mark.draw(canvas, at(next.x + 5.0, next.y));
        canvas.text(at(next.x + 14.0, next.y), TEXT_SIZE, MUTED, &meaning);
        next.x += width + 6.0;
    }
    names(canvas, next.y + ROW / 2.0, picture.language, track)
}

/// The marks that this picture uses, each with its meaning.
fn entries(picture: &Picture, track: &Track) -> impl Iterator<Item = (Mark, String)> {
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
        (linked(Link::Gap), Mark::Icon(Icon::Break, Pen::solid(MUTED, 1.0)), phrase!(legend_left_out)),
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
            canvas.text(at(x, top + ROW / 2.0), TEXT_SIZE, MUTED, meaning);
        }
        top + ROW
    })
}

impl Mark {
    fn draw(self, canvas: &mut Canvas, centre: Point) {
        match self {
            Self::Tile(coat, radius) => canvas.tile(centre, (9.0, 9.0), radius, coat),
            Self::Line(pen) => canvas.rule(at(centre.x - 4.0, centre.y), 8.0, pen),
            Self::Icon(icon, pen) => canvas.icon(centre, icon, pen.colour),
        }
    }
}
