//! From SVG to PNG, with the embedded fonts.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use crate::language::Language;

/// The image has more pixels than the SVG has units, so that it stays sharp on a phone's dense screen.
const PIXELS_ACROSS: u16 = 800;

/// The main font, followed by fallbacks for the characters that it lacks, each with its language.
///
/// The fonts are read in place from the binary, so a font takes no memory until it is used.
static FONTS: [(Language, &[u8]); 4] = [
    (Language::English, include_bytes!("../../../assets/Inter-SemiBold-subset.otf")),
    (Language::Japanese, include_bytes!("../../../assets/NotoSansCJK-Bold-ja-subset.otf")),
    (Language::Korean, include_bytes!("../../../assets/NotoSansCJK-Bold-ko-subset.otf")),
    (Language::Chinese, include_bytes!("../../../assets/NotoSansCJK-Bold-zh-CN-subset.otf")),
];

#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn")]
pub struct DrawError;

pub fn png(svg: &str, language: Language) -> Result<Vec<u8>, DrawError> {
    let tree = parse(svg, language)?;
    let size = tree.size().to_int_size().scale_to_width(PIXELS_ACROSS.into()).ok_or(DrawError)?;
    let scale = f32::from(PIXELS_ACROSS) / tree.size().width();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or(DrawError)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    encode(pixmap).map_err(|_| DrawError)
}

/// The pixmap's own encoder would first copy all of its pixels.
fn encode(pixmap: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixmap.take_demultiplied())?;
    writer.finish()?;
    Ok(bytes)
}

pub fn parse(svg: &str, language: Language) -> Result<Tree, DrawError> {
    let resolvers = Resolvers { font: &Embedded(language), ..Resolvers::default() };
    Tree::from_str(svg, &Options::default(), &resolvers).map_err(|_| DrawError)
}

/// Japanese and Chinese draw the same character differently, so the language's own font is tried first.
struct Embedded(Language);

impl FontResolver for Embedded {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, tried: &[FontKey]) -> Option<FontKey> {
        let untried = (0..).map(FontKey).zip(&FONTS).filter(|(key, _)| !tried.contains(key));
        untried.min_by_key(|(_, (language, _))| *language != self.0).map(|(key, _)| key)
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        FONTS.get(usize::try_from(key).ok()?).map(|&(_, font)| FontData::new(font, 0))
    }
}
