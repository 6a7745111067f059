//! Columns that line up in a fixed-width font, in any script.

use unicode_width::UnicodeWidthStr;

/// How many characters fit on one line of a code block on a phone.
pub const PHONE_WIDTH: usize = 32;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    pub fn pad(self, cell: &str, width: usize) -> String {
        let spare = width.saturating_sub(cell.width());
        let before = match self {
            Self::Left => 0,
            Self::Centre => spare / 2,
            Self::Right => spare,
        };
        format!("{}{cell}{}", " ".repeat(before), " ".repeat(spare - before))
    }
}

/// The rows as lines, with `gap` between their columns.
pub fn lay_out<const N: usize>(rows: &[[String; N]], aligns: [Align; N], gap: &str) -> String {
    let widths: [_; N] = std::array::from_fn(|column| widest(rows.iter().map(|row| &row[column])));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(aligns).zip(widths).map(|((cell, align), width)| align.pad(cell, width));
        cells.collect::<Vec<_>>().join(gap)
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Whether the text keeps its place above a column. Discord's fixed-width font has no Chinese, Japanese or Korean
/// letters, and the font that stands in for it is not exactly twice as wide.
pub fn lines_up(text: &str) -> bool {
    text.width() == text.chars().count()
}

pub fn widest(cells: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    cells.into_iter().map(|cell| cell.as_ref().width()).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_by_width_and_not_by_bytes() {
        let rows = [["合計", "é"], ["a", "100"]].map(|row| row.map(String::from));
        assert_eq!(lay_out(&rows, [Align::Left, Align::Right], "|"), "合計|  é\na   |100");
    }
}
