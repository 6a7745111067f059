//! A terminal's styles.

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

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) | Block::Subheading(text) => format!("{BOLD}{}{NORMAL}", inline(text)),
        Block::Text(text) => inline(text),
        Block::Small(text) => format!("{DIM}{}{NORMAL}", inline(text)),
        Block::Entry { figure, text } => format!("  {figure}  {}", inline(text)),
        Block::Table(lines) => format!("  {}", lines.replace('\n', "\n  ")),
    }
}

/// Stars become bold, except between backticks, where a player may have typed them.
fn inline(text: &str) -> String {
    let mut styles = [BOLD, NORMAL].into_iter().cycle();
    let spans = text.split('`').zip([false, true].into_iter().cycle()).map(|(span, typed)| {
        if typed {
            return span.to_owned();
        }
        let mut pieces = span.split("**");
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.zip(&mut styles).fold(start, |styled, (piece, style)| styled + style + piece)
    });
    spans.collect::<Vec<_>>().join("`")
}

/// A losing move is marked with `!` as well as red, because the output may have no colour.
fn button(Button { label, tone, .. }: &Button) -> String {
    if *tone == Tone::Danger { format!("\x1b[31m[{label}!]\x1b[39m") } else { format!("[{label}]") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_are_bold_except_where_they_were_typed() {
        assert_eq!(inline("**a** `**b` **c**"), format!("{BOLD}a{NORMAL} `**b` {BOLD}c{NORMAL}"));
    }
}
