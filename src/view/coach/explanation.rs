//! Who wins from a total and why, working backwards from the end.

use super::keys::{self, Pattern};
use crate::engine::{Goal, Position, Rules, Solver, Total};
use crate::flow::Setup;
use crate::view::{Picture, Screen, View, words};

impl View {
    /// `at` is from the base to the last safe number.
    pub fn explanation(&self, setup: &Setup, at: Total, assisted: bool) -> Screen {
        let solver = Solver::new(setup.rules);
        let mut lines =
            vec![format!("{} · How to win", self.strong(words::title(setup))), words::rules(&setup.rules)];
        match Position::at(setup.rules, at) {
            Some(position) => {
                lines.extend(self.outlook(&solver, at));
                lines.extend(self.reasoning(&solver, &position));
            }
            None => lines.extend(self.already_over(&setup.rules, at)),
        }
        lines.push(self.assisted_note(assisted));
        self.illustrated(Screen::private(lines), || Picture::of_best_play(&solver, at))
    }

    fn already_over(&self, rules: &Rules, at: Total) -> [String; 2] {
        let total = words::total(at);
        let why = if at == rules.final_number() {
            "Landing on it ends the game.".into()
        } else {
            format!("The player to move has no safe move: {}.", every_step_loses(rules))
        };
        [self.heading(format_args!("Whoever said {total} has won")), why]
    }

    fn outlook(&self, solver: &Solver, at: Total) -> [String; 2] {
        let (total, winners) = (words::total(at), solver.winning_moves(at));
        let verdict = match (at == solver.rules().base(), winners.is_empty()) {
            (true, false) => "The first player wins".into(),
            (true, true) => "The second player wins".into(),
            (false, false) => format!("From {total}, the player to move wins"),
            (false, true) => format!("From {total}, the player to move loses"),
        };
        let how = if winners.is_empty() {
            format!("No step from {total} wins against best play, so go second if you can.")
        } else {
            format!("Start by going to {}.", self.strong(keys::choice(&winners)))
        };
        [self.heading(verdict), how]
    }

    fn reasoning(&self, solver: &Solver, position: &Position) -> Vec<String> {
        let (rules, at) = (position.rules(), position.total());
        let steps = rules.steps();
        let earlier = match steps.count() {
            1 => forced(position),
            _ if steps.is_list() => one_by_one(solver, at),
            _ => in_pairs(rules, at),
        };
        let mut lines = vec![
            format!("{} {}", self.strong("Work backwards."), last_move(rules)),
            earlier,
            format!(
                "{}, the ones that win for whoever says them: {}",
                self.strong("Key numbers"),
                keys::downwards(solver, at)
            ),
        ];
        if steps.is_list() {
            lines.extend(Pattern::of(solver).map(|pattern| repeats(rules, pattern)));
        }
        let held = Position::at(*rules, solver.best_move(at).unwrap_or(at)).filter(|_| steps.count() > 1);
        lines.extend(held.into_iter().flat_map(|held| self.answers(solver, &held)));
        lines
    }
}

/// The totals that end the game in favour of whoever says them, `back` below where they are.
fn last_run(rules: &Rules, back: i64, floor: Total) -> String {
    let top = rules.last_safe().offset(-back);
    keys::choice(&[(top - rules.steps().min()).offset(1).max(floor)..=top])
}

fn last_move(rules: &Rules) -> String {
    let run = last_run(rules, 0, rules.base());
    match (rules.goal(), rules.steps().min().get()) {
        (Goal::Reach, 1) => format!("Say {run} and you win."),
        _ => format!("Say {run} and you win: after that, {}.", every_step_loses(rules)),
    }
}

fn every_step_loses(rules: &Rules) -> String {
    let verb = if rules.goal() == Goal::Avoid { "reaches" } else { "passes" };
    format!("every step {verb} {}", words::total(rules.final_number()))
}

fn forced(position: &Position) -> String {
    let moves = position.room() / position.rules().steps().min().get();
    let (parity, who) = if moves % 2 == 1 { ("odd", "first") } else { ("even", "second") };
    format!(
        "With one step size, nobody has a choice. There is room for {}, an {parity} number, so whoever moves {who} makes the last.",
        words::count(moves, "safe move")
    )
}

fn in_pairs(rules: &Rules, at: Total) -> String {
    let pair = keys::pair(rules.steps());
    if at.distance_to(rules.last_safe()) < pair {
        return "The end is so near that one move gets there.".into();
    }
    let (run, pair) = (last_run(rules, pair, at), words::number(pair));
    format!(
        "Whatever they add, you can make the two steps add up to {pair}. So saying {run} wins too, and so on down, {pair} at a time."
    )
}

/// The rule that fills the table, with the first case of each kind.
fn one_by_one(solver: &Solver, at: Total) -> String {
    let rules = solver.rules();
    let (end, least) = (rules.last_safe(), rules.steps().min());
    let bad = format!(
        "Now go down one number at a time. {} is bad to say: they add {least} and get {}.",
        words::total(end - least),
        words::total(end)
    );
    match solver.key_runs(at..=end - least).next() {
        Some(run) => {
            format!(
                "{bad} But saying {} wins, since no step from it gets to a winning number.",
                words::total(*run.end())
            )
        }
        None => format!("{bad} So is any number that is one step from a winning one."),
    }
}

fn repeats(rules: &Rules, Pattern { period, top }: Pattern) -> String {
    let period = words::number(period);
    if top == rules.last_safe() {
        format!("The pattern repeats every {period}.")
    } else {
        format!("From {} down, the pattern repeats every {period}.", words::total(top))
    }
}
