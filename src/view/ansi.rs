//! A terminal's styles.

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

use crate::view::{Block, Button, Screen, Tone};

const BOLD: &str = "\x1b[1m";
const DIM: &str = "\x1b[2m";
/// Ends both bold and dim.
const NORMAL: &str = "\x1b[22m";

impl Screen {
    /// The screen's text, followed by its enabled buttons.
    pub fn to_ansi(&self) -> String {
        let buttons: Vec<_> =
            self.rows.iter().flatten().filter(|button| button.enabled).map(button).collect();
        let buttons = (!buttons.is_empty()).then(|| buttons.join(" "));
        self.blocks.iter().map(block).chain(buttons).collect::<Vec<_>>().join("\n")
    }
}

/// Breaks styled text between words, so that a terminal of this width does not break it inside one.
pub fn wrap(text: &str, columns: usize) -> String {
    let width = |text: &str| strip_str(text).to_string().width();
    let (mut wrapped, mut column) = (String::new(), 0);
    // Japanese and Chinese have no spaces, so their lines end at punctuation.
    for word in text.split_inclusive([' ', '\n', '。', '、', '，']) {
        if column > 0 && column + width(word.trim_end()) > columns {
            wrapped = wrapped.trim_end_matches(' ').to_owned() + "\n";
            column = 0;
        }
        wrapped += word;
        column = if word.ends_with('\n') { 0 } else { column + width(word) };
    }
    wrapped
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) | Block::Subheading(text) => format!("{BOLD}{}{NORMAL}", inline(text)),
        Block::Text(text) => inline(text),
        Block::Small(text) => format!("{DIM}{}{NORMAL}", inline(text)),
        Block::Entry { figure, text } => format!("  {figure}  {}", inline(text)),
        Block::Table(lines) => format!("  {}", lines.replace('\n', "\n  ")),
    }
}

/// Stars become bold. What is between backticks becomes cyan and keeps its stars, which a player may have typed.
fn inline(text: &str) -> String {
    let mut styles = [BOLD, NORMAL].into_iter().cycle();
    let spans = text.split('`').zip([false, true].into_iter().cycle()).map(|(span, typed)| {
        if typed {
            return format!("\x1b[36m{span}\x1b[39m");
        }
        let mut pieces = span.split("**");
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.zip(&mut styles).fold(start, |styled, (piece, style)| styled + style + piece)
    });
    spans.collect()
}

/// A losing move is marked with `!` as well as red, because the output may have no colour.
fn button(Button { label, tone, .. }: &Button) -> String {
    if *tone == Tone::Danger { format!("\x1b[31m[{label}!]\x1b[39m") } else { format!("[{label}]") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_measured_as_it_shows_and_breaks_only_between_words() {
        assert_eq!(wrap("use the new-season\nuse the one", 12), "use the\nnew-season\nuse the one");
        assert_eq!(wrap(&inline("**use** it"), 6), inline("**use** it"));
        assert_eq!(wrap("先手、勝ち。", 8), "先手、\n勝ち。");
    }

    #[test]
    fn stars_are_bold_except_where_they_were_typed() {
        assert_eq!(
            inline("**a** `**b` **c**"),
            format!("{BOLD}a{NORMAL} \x1b[36m**b\x1b[39m {BOLD}c{NORMAL}")
        );
    }
}
