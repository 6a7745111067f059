//! How to answer each step that the other player may take from a key number.

use crate::engine::{Position, Solver, Step, Steps};
use crate::flow::pair_sum;
use crate::language::say;
use crate::view::columns::{self, Align, PHONE_WIDTH};
use crate::view::{Block, View};

/// For a range with more steps than this, the table shows only the smallest and the largest steps.
const MOST_COLUMNS: i64 = 10;

impl View {
    /// The reply to each step that the opponent may take from `position`, which must be at a key number.
    pub(super) fn answers(&self, solver: &Solver, position: &Position) -> [Block; 2] {
        let (steps, key) = (position.rules().steps(), position.total());
        if steps.is_list() {
            return [
                Block::Text(say!(self, explain_answer_list, key)),
                self.winning_replies(solver, position),
            ];
        }
        let pair = pair_sum(steps);
        let shown: Vec<_> = if steps.count() <= MOST_COLUMNS {
            steps.iter().collect()
        } else {
            vec![steps.min(), steps.max()]
        };
        let pairs = shown.into_iter().map(|step| (step, pair - step.get()));
        [Block::Text(say!(self, explain_answer_range, pair)), self.answers_table(pairs)]
    }

    /// The best reply to each safe step from a lost position. Of a long range, only the smallest are shown.
    pub(super) fn winning_replies(&self, solver: &Solver, lost: &Position) -> Block {
        let reply = |step| Some((step, solver.best_step(&lost.play(step).ok()?.position()?)?.get()));
        self.answers_table(lost.safe_steps().take(Steps::LONGEST_LIST).filter_map(reply))
    }

    /// A row of the opponent's steps above a row of replies. Columns that do not fit a phone continue below.
    fn answers_table(&self, pairs: impl Iterator<Item = (Step, i64)>) -> Block {
        let headings = [say!(self, row_they_add), say!(self, row_you_add)];
        let headings =
            headings.each_ref().map(|heading| Align::Left.pad(heading, columns::widest(&headings)));
        let columns: Vec<_> = pairs
            .map(|(theirs, yours)| [theirs.get(), yours].map(|step| self.language.number(step)))
            .collect();
        let spaced: usize = columns.iter().map(|column| columns::widest(column) + 2).sum();
        let gap = if columns::widest(&headings) + spaced <= PHONE_WIDTH { 2 } else { 1 };

        let mut parts: Vec<[String; 2]> = Vec::new();
        for column in &columns {
            let width = columns::widest(column) + gap;
            let cells = column.each_ref().map(|cell| Align::Right.pad(cell, width));
            match parts.last_mut() {
                Some(rows) if columns::widest(&*rows) + width <= PHONE_WIDTH => {
                    rows.iter_mut().zip(&cells).for_each(|(row, cell)| row.push_str(cell));
                }
                _ => parts.push([0, 1].map(|row| format!("{}{}", headings[row], cells[row]))),
            }
        }
        Block::Table(parts.iter().map(|rows| rows.join("\n")).collect::<Vec<_>>().join("\n\n"))
    }
}
