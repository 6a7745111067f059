//! Discord's Markdown.

use crate::view::{Block, Screen};

/// The longest message that Discord accepts. Lengths are counted in UTF-16 units, which is never fewer than
/// Discord's own count.
const LONGEST: usize = 2_000;
const FENCE: &str = "```";
const CUT: &str = "\n…";

impl Screen {
    /// The screen as the content of a message, shortened if it is too long for Discord.
    pub fn to_markdown(&self) -> String {
        let text = self.whole_markdown();
        if fits(&text) { text } else { shorten(&text) }
    }

    /// Whether [`Self::to_markdown`] leaves nothing out.
    pub fn fits_discord(&self) -> bool {
        fits(&self.whole_markdown())
    }

    fn whole_markdown(&self) -> String {
        // This is room for a usual board, so that the string seldom has to grow.
        let mut markdown = String::with_capacity(LONGEST / 2);
        for block in &self.blocks {
            let pieces: &[&str] = match block {
                Block::Heading(text) => &["## ", text],
                Block::Subheading(text) => &["### ", text],
                Block::Text(text) => &[text],
                Block::Small(text) => &["-# ", text],
                Block::Entry { figure, text } => &["`", figure, "` ", text],
                Block::Table(lines) => &[FENCE, "\n", lines, "\n", FENCE],
            };
            markdown.extend(pieces.iter().copied().chain(["\n"]));
        }
        markdown.pop();
        markdown
    }
}

fn fits(text: &str) -> bool {
    text.len() <= LONGEST || text.encode_utf16().count() <= LONGEST
}

/// Cuts between lines, so that no mention or emphasis is split, unless the first line is itself too long.
fn shorten(text: &str) -> String {
    let mut room = LONGEST - CUT.encode_utf16().count() - "\n".len() - FENCE.len();
    let take = |next: &char| room.checked_sub(next.len_utf16()).inspect(|&left| room = left).is_some();
    let start: String = text.chars().take_while(take).collect();
    let kept = start.rsplit_once('\n').map_or(start.as_str(), |(lines, _)| lines);
    let in_table = kept.lines().filter(|&line| line == FENCE).count() % 2 == 1;
    if in_table { format!("{kept}{CUT}\n{FENCE}") } else { format!("{kept}{CUT}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_kept_up_to_the_limit_and_shortened_one_past_it() {
        for (letter, most) in [("a", 2_000), ("🏆", 1_000)] {
            let render = |count| Screen::from(letter.repeat(count)).to_markdown();
            assert_eq!(render(most), letter.repeat(most));
            let shortened = render(most + 1);
            assert!(shortened.ends_with('…') && (1_990..=2_000).contains(&shortened.encode_utf16().count()));
        }
    }

    #[test]
    fn a_table_is_cut_between_lines_and_closed() {
        let shortened = Screen::default().table("<@12345>\n".repeat(300)).to_markdown();
        assert!(shortened.ends_with("\n<@12345>\n…\n```") && fits(&shortened), "{shortened}");
    }
}
