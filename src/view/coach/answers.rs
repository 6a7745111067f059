//! How to answer each step that the other player may take from a key number.

use super::{PHONE_WIDTH, keys};
use crate::engine::{Position, Solver, Step};
use crate::view::{View, words};

/// Of a wider range, the table shows the two ends.
const MOST_COLUMNS: i64 = 10;
const HEADINGS: [&str; 2] = ["They add", "You add "];

impl View {
    /// `position` is at a key number.
    pub(super) fn answers(&self, solver: &Solver, position: &Position) -> [String; 2] {
        let (steps, key) = (position.rules().steps(), position.total());
        let lead = self.strong("Answer each step.");
        if steps.is_list() {
            let safe = steps.iter().filter(|&step| position.is_safe(step));
            let pairs =
                safe.filter_map(|step| Some((step, (key + step).distance_to(solver.best_move(key + step)?))));
            let rule = format!(
                "{lead} Go to a key number: one is always in reach. For example, after you say {}:",
                words::total(key)
            );
            return [rule, self.block(&table(pairs))];
        }
        let pair = keys::pair(steps);
        let rule = format!(
            "{lead} Once you have a key number, make their step and yours add up to {}.",
            words::number(pair)
        );
        let shown: Vec<_> = if steps.count() <= MOST_COLUMNS {
            steps.iter().collect()
        } else {
            vec![steps.min(), steps.max()]
        };
        [rule, self.block(&table(shown.into_iter().map(|step| (step, pair - step.get()))))]
    }
}

/// Their steps above yours, continued below where a phone is too narrow.
fn table(pairs: impl Iterator<Item = (Step, i64)>) -> String {
    let columns: Vec<_> = pairs.map(|(theirs, yours)| [theirs.get(), yours].map(words::number)).collect();
    let width = |column: &[String; 2]| column[0].len().max(column[1].len());
    let roomy =
        HEADINGS[0].len() + columns.iter().map(|column| width(column) + 2).sum::<usize>() <= PHONE_WIDTH;

    let mut parts: Vec<[String; 2]> = Vec::new();
    for column in &columns {
        let width = width(column) + if roomy { 2 } else { 1 };
        let cells = column.each_ref().map(|cell| format!("{cell:>width$}"));
        match parts.last_mut() {
            Some(rows) if rows[0].len() + width <= PHONE_WIDTH => {
                rows.iter_mut().zip(&cells).for_each(|(row, cell)| row.push_str(cell));
            }
            _ => parts.push([0, 1].map(|row| format!("{}{}", HEADINGS[row], cells[row]))),
        }
    }
    parts.iter().map(|rows| rows.join("\n")).collect::<Vec<_>>().join("\n\n")
}
