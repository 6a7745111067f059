//! A hint, which says what to aim for, and then gives the move if the player asks for more.

use super::LONG_ROW;
use crate::commands::{Action, Press};
use crate::engine::Solver;
use crate::game::{Grade, Hint, Hope, Notation, key_runs_from, pair_sum};
use crate::language::say;
use crate::view::{Button, Screen, View, words};

impl View {
    pub fn hint(&self, hint: &Hint) -> Screen {
        let solver = Solver::new(*hint.position.rules());
        let more = Button::new(say!(self, button_more), Press::Game(hint.game, Action::More));
        let screen = match hint.grade {
            Grade::Aim => Screen::from(format!("💡 {}", self.aim(&solver, hint))).row([more]),
            Grade::Move => self.answer(&solver, hint),
        };
        screen.small(match hint.level {
            Some(_) => say!(self, level_needs_clean_win),
            None => say!(self, hint_assisted),
        })
    }

    fn aim(&self, solver: &Solver, hint: &Hint) -> String {
        let (position, losing) = (&hint.position, say!(self, hint_losing, total = hint.position.total()));
        let (first, second) = match (hint.hope(solver), self.twist_idea(position), hint.level) {
            (Some(Hope::GoSecond), ..) => return say!(self, hint_choose_start, total = position.total()),
            (Some(Hope::Flawless), ..) => (losing, say!(self, hope_against_hard)),
            (Some(Hope::TooLate), ..) => (losing, say!(self, hope_none)),
            (Some(Hope::MaySlip), ..) => (losing, say!(self, hope_of_slip)),
            (None, Some(_), Some(level)) => return self.level_idea(position.rules(), level),
            (None, Some(idea), None) => return idea,
            (None, None, _) => {
                (say!(self, hint_landmark, key = hint.landmark(solver)), say!(self, hint_work_backwards))
            }
        };
        say!(self, sentences, first, second)
    }

    fn answer(&self, solver: &Solver, hint: &Hint) -> Screen {
        let (rules, step) = (hint.position.rules(), hint.best_step(solver));
        let (from, hope) = (hint.position.total(), hint.hope(solver));
        let label = words::label(hint.notation, from, step);
        let total = if hope == Some(Hope::GoSecond) { from } else { from + step };
        let first = match hint.notation {
            _ if hope == Some(Hope::GoSecond) => say!(self, hint_go_second),
            Notation::Total => say!(self, hint_play_total, label),
            Notation::Step => say!(self, hint_play_step, label, total),
        };
        let wins_now = hint.position.play(step).is_ok_and(|played| played.position().is_none());
        let second = match hope {
            None if wins_now => Some(say!(self, hint_wins_now)),
            None | Some(Hope::GoSecond) if !rules.total_decides() => None,
            None | Some(Hope::GoSecond) if rules.steps().is_list() => Some(say!(self, hint_then_keys)),
            None | Some(Hope::GoSecond) => Some(say!(self, hint_then_pairs, pair = pair_sum(rules.steps()))),
            Some(Hope::MaySlip) if rules.total_decides() => Some(say!(self, hint_then_watch)),
            Some(_) => Some(say!(self, hint_only_a_try)),
        };
        let keys = (rules.total_decides() && !wins_now)
            .then(|| self.key_row(key_runs_from(solver, total), LONG_ROW));
        Screen::from(format!("💡 {first}")).text(second).text(keys.map(|keys| say!(self, hint_keys, keys)))
    }
}
