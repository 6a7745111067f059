//! Text in SVG, and how wide it comes out.

use std::collections::BTreeMap;
use std::sync::Mutex;

use resvg::usvg::Node;

use super::raster;
use crate::sync::locked;

/// The size at which characters are laid out to be measured.
const SAMPLE_SIZE: f32 = 100.0;

/// Widths in ems. Fitting a track measures hundreds of labels, made of the same few characters.
static WIDTHS: Mutex<BTreeMap<char, f32>> = Mutex::new(BTreeMap::new());

/// The width of `text` in the embedded font, without kerning.
pub fn measure(text: &str, size: f32) -> f32 {
    let mut widths = locked(&WIDTHS);
    // Between bars, since a space at either end would be trimmed.
    let lay_out_alone = |letter| lay_out(&format!("|{letter}|")) - lay_out("||");
    text.chars().map(|letter| *widths.entry(letter).or_insert_with(|| lay_out_alone(letter))).sum::<f32>()
        * size
}

/// As the content of an element.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn lay_out(text: &str) -> f32 {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text font-size="{SAMPLE_SIZE}">{}</text></svg>"#,
        escape(text)
    );
    match raster::parse(&svg).as_ref().map(|tree| tree.root().children()) {
        Ok([Node::Text(text)]) => text.bounding_box().width() / SAMPLE_SIZE,
        _ => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_as_wide_as_it_is_laid_out_markup_included() {
        let line = "Will 1 < 10,000 & </text> fit";
        let (measured, real) = (measure(line, 1.0), lay_out(line));
        assert!(real > 10.0 && (measured / real - 1.0).abs() < 0.03, "{measured} and {real}");
    }
}
