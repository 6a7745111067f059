//! Shapes and text as SVG. A unit is a pixel when the picture is shown on a phone.

use std::fmt::{Arguments, Write};

use super::text::{escape, wrap};

pub const WIDTH: f32 = 306.0;
pub const MARGIN: f32 = 10.0;
/// The width between the margins.
pub const INNER: f32 = WIDTH - 2.0 * MARGIN;

pub type Colour = &'static str;

/// The picture brings its own background, so it reads alike on dark and light themes.
pub const CARD: Colour = "#151a2b";
pub const EDGE: Colour = "#39415f";
pub const TILE: Colour = "#2a3150";
pub const BRIGHT: Colour = "#f4f6fc";
pub const MUTED: Colour = "#a6afcc";
pub const GOLD: Colour = "#ffcf4d";
pub const RED: Colour = "#ff7b7b";
pub const GREEN: Colour = "#62e3a0";
pub const BLUE: Colour = "#6cc0ff";
pub const VIOLET: Colour = "#c9a6ff";

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub dashed: bool,
}

impl Pen {
    pub const fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashed: false }
    }

    pub const fn dashed(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashed: true }
    }
}

/// The inside, the rim and the text of a tile.
#[derive(Clone, Copy)]
pub struct Coat {
    pub fill: Colour,
    pub rim: Colour,
    pub ink: Colour,
}

impl Coat {
    pub const fn filled(fill: Colour, ink: Colour) -> Self {
        Self { fill, rim: fill, ink }
    }

    pub const fn hollow(colour: Colour) -> Self {
        Self { fill: CARD, rim: colour, ink: colour }
    }
}

/// SVG path data, from the icon's centre.
pub type Icon = &'static str;

pub const CROSS: Icon = "m-2.7 -2.7l5.4 5.4m0 -5.4l-5.4 5.4";
pub const TICK: Icon = "m-3.4 0.2l2.4 2.6l4.4 -5.6";
/// The two slashes that break an axis.
pub const BREAK: Icon = "m-4 5.5l3.5 -11m4.5 0l-3.5 11";

#[derive(Default)]
pub struct Canvas(String);

impl Canvas {
    /// The whole document, on a card of this height.
    pub fn finish(self, height: f32) -> String {
        let height = height.ceil();
        let (card_width, card_height, body) = (WIDTH - 1.0, height - 1.0, self.0);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" stroke-linecap="round" stroke-linejoin="round"><rect x="0.5" y="0.5" width="{card_width}" height="{card_height}" rx="12" fill="{CARD}" stroke="{EDGE}"/>{body}</svg>"#
        )
    }

    pub fn tile(&mut self, centre: Point, (width, height): (f32, f32), radius: f32, coat: Coat) {
        let (x, y, Coat { fill, rim, .. }) = (centre.x - width / 2.0, centre.y - height / 2.0, coat);
        self.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="{rim}"/>"#
        ));
    }

    /// A line through SVG path `data`.
    pub fn stroke(&mut self, data: Arguments<'_>, Pen { colour, width, dashed }: Pen) {
        let dashes = if dashed { r#" stroke-dasharray="2 4""# } else { "" };
        self.add(format_args!(
            r#"<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}"{dashes}/>"#
        ));
    }

    pub fn rule(&mut self, from: Point, length: f32, pen: Pen) {
        self.stroke(format_args!("M{} {}h{length}", from.x, from.y), pen);
    }

    /// An arrow from `from` to `to_x` at the same height, arching by `rise`: upwards if negative.
    pub fn arch(&mut self, Point { x, y }: Point, to_x: f32, rise: f32, pen: Pen) {
        // A cubic curve gets three quarters of the way to its control points.
        let control = y + rise * 4.0 / 3.0;
        let (head, colour) = (5.0_f32.copysign(rise), pen.colour);
        self.stroke(format_args!("M{x} {y}C{x} {control} {to_x} {control} {to_x} {}", y + head), pen);
        self.add(format_args!(
            r#"<path d="M{to_x} {y}l-2.8 {head}h5.6z" fill="{colour}" stroke="{colour}"/>"#
        ));
    }

    pub fn icon(&mut self, Point { x, y }: Point, icon: Icon, colour: Colour) {
        self.stroke(format_args!("M{x} {y}{icon}"), Pen::solid(colour, 1.7));
    }

    /// Text that begins at `start`, which is level with the middle of its digits.
    pub fn text(&mut self, start: Point, size: f32, colour: Colour, text: &str) {
        self.anchored("start", start, size, colour, text);
    }

    pub fn centred(&mut self, centre: Point, size: f32, colour: Colour, text: &str) {
        self.anchored("middle", centre, size, colour, text);
    }

    /// Draws text from `top` down, wrapped between the margins. Returns the y of its bottom edge.
    pub fn paragraph(&mut self, top: f32, size: f32, colour: Colour, text: &str) -> f32 {
        let leading = size * 1.36;
        wrap(text, size, INNER).into_iter().fold(top, |top, line| {
            self.text(at(MARGIN, top + leading / 2.0), size, colour, line);
            top + leading
        })
    }

    fn anchored(&mut self, anchor: &str, Point { x, y }: Point, size: f32, colour: Colour, text: &str) {
        let (baseline, text) = (y + size * 0.364, escape(text));
        self.add(format_args!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{colour}" text-anchor="{anchor}">{text}</text>"#
        ));
    }

    fn add(&mut self, element: Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.0.write_fmt(element);
    }
}
