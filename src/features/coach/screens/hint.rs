//! The three grades of hint, for a position that is won and for one that is lost.

use super::LONG_ROW;
use crate::engine::Solver;
use crate::game::{Grade, Hint, Hope, Notation, key_runs_from, pair_sum};
use crate::language::say;
use crate::view::{Screen, View, words};

impl View {
    pub fn hint(&self, hint: &Hint) -> Screen {
        let solver = Solver::new(*hint.position.rules());
        let (number, advice, next) = match (hint.grade, self.twist_idea(&hint.position)) {
            (Grade::Verdict, None) => {
                (1, self.verdict(&solver, hint), Some(say!(self, hint_again_for_landmark)))
            }
            (Grade::Verdict, Some(_)) => {
                (1, self.verdict(&solver, hint), Some(say!(self, hint_again_for_idea)))
            }
            (Grade::Landmark, None) => {
                (2, self.landmark(&solver, hint), Some(say!(self, hint_again_for_move)))
            }
            (Grade::Landmark, Some(idea)) => (2, idea.into(), Some(say!(self, hint_again_for_move))),
            (Grade::Answer, _) => (3, self.answer(&solver, hint), None),
        };
        let first = say!(self, hint_assisted);
        let note = match next {
            Some(second) => say!(self, sentences, first, second),
            None => first,
        };
        Screen::from(say!(self, hint_title, number)).with(advice.blocks).small(note)
    }

    fn verdict(&self, solver: &Solver, hint: &Hint) -> Screen {
        let total = hint.position.total();
        let second = match hint.hope(solver) {
            None => return say!(self, hint_winning, total).into(),
            Some(Hope::GoSecond) => return say!(self, hint_choose_start, total).into(),
            Some(Hope::Flawless) => say!(self, hope_against_hard),
            Some(Hope::MaySlip) => say!(self, hope_of_slip),
            Some(Hope::TooLate) => say!(self, hope_none),
        };
        say!(self, sentences, first = say!(self, hint_losing, total), second).into()
    }

    fn landmark(&self, solver: &Solver, hint: &Hint) -> Screen {
        let second = match hint.hope(solver) {
            None => say!(self, hint_work_backwards),
            Some(Hope::GoSecond) => say!(self, hint_back_to_start, total = hint.position.total()),
            Some(_) => say!(self, hint_computer_ahead),
        };
        say!(self, sentences, first = say!(self, hint_landmark, key = hint.landmark(solver)), second).into()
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
        let second = match hope {
            None if hint.position.play(step).is_ok_and(|played| played.position().is_none()) => {
                return say!(self, sentences, first, second = say!(self, hint_wins_now)).into();
            }
            None | Some(Hope::GoSecond) if !rules.total_decides() => return first.into(),
            Some(_) if !rules.total_decides() => say!(self, hint_only_a_try),
            None | Some(Hope::GoSecond) if rules.steps().is_list() => say!(self, hint_then_keys),
            None | Some(Hope::GoSecond) => say!(self, hint_then_pairs, pair = pair_sum(rules.steps())),
            Some(Hope::MaySlip) => say!(self, hint_then_watch),
            Some(Hope::Flawless | Hope::TooLate) => say!(self, hint_only_a_try),
        };
        let keys = rules.total_decides().then(|| self.key_row(key_runs_from(solver, total), LONG_ROW));
        Screen::from(say!(self, sentences, first, second)).text(keys.map(|keys| say!(self, hint_keys, keys)))
    }
}
