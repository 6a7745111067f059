//! The three grades of hint, for a position that is won and for one that is lost.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::keys;
use crate::engine::{Computer, Difficulty, Position, Situation, Solver, Total};
use crate::flow::{Grade, Hint, Notation};
use crate::view::{Screen, View, words};

impl View {
    pub(in crate::view) fn hint(&self, hint: &Hint) -> Screen {
        let (position, solver) = (&hint.position, Solver::new(*hint.position.rules()));
        let (winning, total) = (!solver.is_key(position.total()), words::total(position.total()));
        let (number, next) = match hint.grade {
            Grade::Verdict => (1, " Ask again for a number to aim for."),
            Grade::Landmark => (2, " Ask again for the move."),
            Grade::Answer => (3, ""),
        };
        let verdict = if winning {
            format!("You can win from {total}, whatever the computer does.")
        } else {
            format!("No move from {total} wins against best play. {}", hope(&solver, hint))
        };
        let advice = match hint.grade {
            Grade::Verdict => String::new(),
            Grade::Landmark => self.landmark(&solver, position, winning),
            Grade::Answer => self.answer(&solver, hint, winning),
        };
        Screen::private([
            format!("💡 {}", self.strong(format_args!("Hint {number} of 3"))),
            if winning && hint.grade != Grade::Verdict { String::new() } else { verdict },
            advice,
            self.aside(format_args!("This game now counts as assisted.{next}")),
        ])
    }

    fn landmark(&self, solver: &Solver, position: &Position, winning: bool) -> String {
        let key = self.strong(words::total(further_key(solver, position)));
        let task = if winning { " Work backwards from it." } else { "" };
        format!("{key} is a key number: whoever says it can force a win.{task}")
    }

    fn answer(&self, solver: &Solver, hint: &Hint, winning: bool) -> String {
        let (position, steps) = (hint.position, hint.position.rules().steps());
        // Hard leaves nothing to chance, so the seed makes no difference.
        let step =
            Computer::Hard.choose(solver, Situation::new(position, None, 0), &mut StdRng::seed_from_u64(0));
        let (typed, total) = (words::label(hint.notation, position.total(), step), position.total() + step);
        let play = match hint.notation {
            Notation::Total => self.strong(typed),
            Notation::Step => format!("{}, to make {}", self.strong(typed), words::total(total)),
        };
        let ahead = format!("Key numbers: {}", keys::upwards(solver, total));
        if !winning {
            let chance = if hint.against != Difficulty::Hard && may_slip(solver, &position) {
                " Then take a key number if one comes in reach."
            } else {
                ""
            };
            return format!("Play {play}.{chance}\n{ahead}");
        }
        if Position::at(*position.rules(), total).is_none() {
            return format!("Play {play}. That wins on the spot.");
        }
        let pattern = if steps.is_list() {
            "go to a key number on every turn: one will always be in reach".into()
        } else {
            format!(
                "make the computer's step and yours add up to {} each time",
                words::number(keys::pair(steps))
            )
        };
        format!("Play {play}. Then {pattern}.\n{ahead}")
    }
}

/// A key number beyond this move's reach, or the last safe number if nothing lies beyond.
fn further_key(solver: &Solver, position: &Position) -> Total {
    let (steps, end) = (position.rules().steps(), position.rules().last_safe());
    if steps.is_list() {
        return solver.next_key((position.total() + steps.max()).offset(1)).unwrap_or(end);
    }
    // A whole round on, since the next key number may sit in the same run as the move.
    solver.best_move(position.total()).unwrap_or(position.total()).offset(keys::pair(steps)).min(end)
}

fn hope(solver: &Solver, hint: &Hint) -> &'static str {
    if hint.against == Difficulty::Hard {
        "Hard never slips, so your hope is in Undo, or in a rematch with the other start."
    } else if may_slip(solver, &hint.position) {
        "Hope for a slip: the computer makes them at this level."
    } else {
        "The computer can't go wrong from here, so your hope is in Undo or a new game."
    }
}

/// Whether the computer may yet meet a choice that it can get wrong. No level misses a win in one.
fn may_slip(solver: &Solver, position: &Position) -> bool {
    let (rules, steps) = (position.rules(), position.rules().steps());
    let soonest = position.total() + steps.min();
    if !steps.is_list() {
        return steps.count() > 1 && soonest.distance_to(rules.last_safe()) >= keys::pair(steps);
    }
    let later = (soonest.get()..).map_while(|total| Position::at(*rules, Total::new(total)));
    later.filter(|later| !solver.is_key(later.total())).any(|later| {
        let goes_on = Position::at(*rules, later.total() + later.largest_safe()).is_some();
        goes_on && steps.iter().any(|step| later.is_safe(step) && !solver.is_key(later.total() + step))
    })
}
