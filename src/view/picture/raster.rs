//! From SVG to PNG, with the one embedded font.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::DrawError;

/// Pixels to a unit, so that the picture stays sharp on a phone's dense screen.
const SCALE: f32 = 2.0;

/// Read in place from the binary, so it takes no memory until the first picture is drawn.
static FONT: &[u8] = include_bytes!("../../../assets/Inter-SemiBold-subset.otf");

pub fn png(svg: &str) -> Result<Vec<u8>, DrawError> {
    let tree = parse(svg)?;
    let size = tree.size().to_int_size().scale_by(SCALE).ok_or(DrawError)?;
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or(DrawError)?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|_| DrawError)
}

pub fn parse(svg: &str) -> Result<Tree, DrawError> {
    let resolvers = Resolvers { font: &Embedded, ..Resolvers::default() };
    Tree::from_str(svg, &Options::default(), &resolvers).map_err(|_| DrawError)
}

struct Embedded;

impl FontResolver for Embedded {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(FONT, 0))
    }
}
