//! How to think about a twist. The total alone does not decide such a game, so it has no key numbers.

use super::keys::LONG_ROW;
use crate::engine::{Position, Solver, Twist};
use crate::flow::fibonacci_parts;
use crate::language::say;
use crate::view::{Block, View};

impl View {
    /// The idea that wins games with this position's twist, or `None` if it has no twist.
    pub(in crate::view) fn twist_idea(&self, position: &Position) -> Option<String> {
        Some(match position.rules().twist()? {
            Twist::NoRepeat => say!(self, idea_no_repeat),
            Twist::Double if fibonacci_parts(position).is_some() => {
                say!(self, idea_fibonacci, end = position.rules().last_safe())
            }
            Twist::Double => say!(self, idea_double),
            Twist::Cards => say!(self, idea_cards),
        })
    }

    /// The twist's idea, what it comes to in this position, and the answer to each of the loser's next steps.
    pub(super) fn twist_reasoning(&self, solver: &Solver, position: &Position) -> Vec<Block> {
        let worked = self.fibonacci_sum(position).or_else(|| self.sure_totals(solver, position));
        let mut blocks: Vec<_> =
            self.twist_idea(position).into_iter().chain(worked).map(Block::Text).collect();
        let lost = match solver.best_step(position) {
            Some(step) => position.play(step).ok().and_then(|played| played.position()),
            None => Some(*position),
        };
        if let Some(lost) = lost {
            blocks.push(Block::Text(say!(self, explain_answer_twist, total = lost.total())));
            blocks.push(self.winning_replies(solver, &lost));
        }
        blocks
    }

    fn fibonacci_sum(&self, position: &Position) -> Option<String> {
        let parts: Vec<_> = fibonacci_parts(position)?.iter().map(i64::to_string).collect();
        let whole = if parts.len() > 1 { format!("{} = ", position.room()) } else { String::new() };
        Some(say!(self, explain_fibonacci_sum, sum = whole + &parts.join(" + ")))
    }

    /// The totals from which no step at all wins, so that saying one wins whichever steps the twist then
    /// forbids. Cards have no such totals, because a card that is used is also missing from later moves.
    fn sure_totals(&self, solver: &Solver, position: &Position) -> Option<String> {
        let rules = position.rules();
        (rules.twist() != Some(Twist::Cards)).then(|| {
            let runs = solver.key_runs(position.total().offset(1)..=rules.last_safe());
            say!(self, explain_sure_totals, totals = self.key_row(runs, LONG_ROW))
        })
    }
}
