//! The foot of the picture: what each mark means, and what shortened numbers stand for.

use super::Picture;
use super::canvas::{Canvas, Coat, EDGE, INNER, Icon, MARGIN, MUTED, Pen, Point, WIDTH, at, measure};
use super::paint::{BETTER, KEY, LOSING, MISTAKE, SOME_KEYS, colour};
use super::track::{Link, Naming, Tile, Track};
use crate::flow::SeatNo;
use crate::view::words;

const SIZE: f32 = 10.0;
const ROW: f32 = 17.0;

#[derive(Clone, Copy)]
enum Mark {
    /// With the radius of its corners.
    Tile(Coat, f32),
    Line(Pen),
    Icon(Icon, Pen),
}

/// Draws from `top` down, and returns the foot.
pub fn draw(canvas: &mut Canvas, top: f32, picture: &Picture, track: &Track) -> f32 {
    canvas.rule(at(MARGIN, top), INNER, Pen::solid(EDGE, 0.5));
    let mut next = at(MARGIN, top + 6.0 + ROW / 2.0);
    for (mark, meaning) in entries(picture, track) {
        let width = 14.0 + measure(meaning, SIZE);
        if next.x + width > WIDTH - MARGIN {
            next = at(MARGIN, next.y + ROW);
        }
        mark.draw(canvas, at(next.x + 5.0, next.y));
        canvas.text(at(next.x + 14.0, next.y), SIZE, MUTED, meaning);
        next.x += width + 7.0;
    }
    names(canvas, next.y + ROW / 2.0, track)
}

/// Only the marks that this picture has.
fn entries(picture: &Picture, track: &Track) -> impl Iterator<Item = (Mark, &'static str)> {
    let linked = |link| track.tiles.iter().any(|tile| tile.link == link);
    let moved = |seat| track.hops.iter().any(|&(mover, _)| mover == SeatNo(seat));
    let hop = |seat| Mark::Line(Pen::solid(colour(SeatNo(seat)), 2.0));
    let loses = track.tiles.iter().any(|tile| tile.total > picture.rules.last_safe());
    let erred = picture.fork.is_some_and(|fork| fork.said.is_some());
    let entries = [
        (true, Mark::Tile(KEY, 5.0), "key number"),
        (linked(Link::SomeKeys), Mark::Line(SOME_KEYS), "more key numbers"),
        (loses, Mark::Tile(LOSING, 2.0), "loses"),
        (moved(0), hop(0), "A"),
        (moved(1), hop(1), "B"),
        (erred, Mark::Icon(Icon::Cross, MISTAKE), "mistake"),
        (picture.fork.is_some(), Mark::Icon(Icon::Tick, BETTER), "would win"),
        (linked(Link::Gap), Mark::Icon(Icon::Break, Pen::solid(MUTED, 1.0)), "left out"),
    ];
    entries.into_iter().filter(|&(present, ..)| present).map(|(_, mark, meaning)| (mark, meaning))
}

fn names(canvas: &mut Canvas, top: f32, track: &Track) -> f32 {
    let meaning = |tile: &Tile| format!("{} is {}", tile.label, words::total(tile.total));
    match track.naming {
        Naming::Whole => top,
        Naming::Letters => track.tiles.chunks(2).fold(top + 2.0, |top, row| {
            for (tile, x) in row.iter().zip([MARGIN, WIDTH / 2.0]) {
                canvas.text(at(x, top + 7.0), SIZE, MUTED, &meaning(tile));
            }
            top + 14.0
        }),
        Naming::LastDigits => {
            // One number in full places all those up to the next gap.
            let parts = track.tiles.chunk_by(|_, tile| tile.link != Link::Gap);
            let firsts = parts.filter_map(|part| part.iter().find(|tile| tile.label.contains('…')));
            let meanings: Vec<_> = firsts.map(meaning).collect();
            canvas.paragraph(top + 2.0, SIZE, MUTED, &format!("{}.", meanings.join(". Past the gap, "))) + 2.0
        }
    }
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
