//! From SVG to PNG, with the one embedded font.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

/// More than its units, so that the picture stays sharp on a phone's dense screen.
const PIXELS_ACROSS: u16 = 800;

/// Read in place from the binary, so it takes no memory until the first picture is drawn.
static FONT: &[u8] = include_bytes!("../../../assets/Inter-SemiBold-subset.otf");

#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn")]
pub struct DrawError;

pub fn png(svg: &str) -> Result<Vec<u8>, DrawError> {
    let tree = parse(svg)?;
    let size = tree.size().to_int_size().scale_to_width(PIXELS_ACROSS.into()).ok_or(DrawError)?;
    let scale = f32::from(PIXELS_ACROSS) / tree.size().width();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or(DrawError)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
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
