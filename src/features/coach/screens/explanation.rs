//! Who wins from a total and why, working backwards from the end.

use super::LONG_ROW;
use crate::engine::{Goal, Position, Rules, Solver, Step, Steps, Total, Twist};
use crate::game::{Keyword, Pattern, Setup, fibonacci_parts, pair_sum};
use crate::language::say;
use crate::view::columns::{self, Align, PHONE_WIDTH};
use crate::view::{Block, Picture, Screen, View, words};

/// For a range with more steps than this, the table shows only the smallest and the largest steps.
const MOST_COLUMNS: i64 = 10;

impl View {
    /// Explains who wins from `at`, which must lie between the base and the last safe number.
    pub fn explanation(&self, setup: &Setup, at: Total, assisted: bool) -> Screen {
        self.explanation_of(setup, at, Position::at(setup.rules, at), assisted)
    }

    /// Explains who wins from the total `at`. Its `position` is `None` if the count is over there.
    pub fn explanation_of(
        &self,
        setup: &Setup,
        at: Total,
        position: Option<Position>,
        assisted: bool,
    ) -> Screen {
        let solver = Solver::new(setup.rules);
        let screen =
            Screen::from(say!(self, title, name = self.setup_name(setup), kind = say!(self, explain_kind)))
                .small(words::rules(self.language, &setup.rules));
        let screen = match &position {
            Some(position) if setup.rules.total_decides() => {
                screen.with(self.outlook(&solver, position)).with(self.reasoning(&solver, position))
            }
            Some(position) => {
                screen.with(self.outlook(&solver, position)).with(self.twist_reasoning(&solver, position))
            }
            None => screen.with(self.already_over(&setup.rules, at)),
        };
        let screen = screen.small(self.assisted_note(assisted));
        self.illustrated(screen, || Picture::of_best_play(self.language, &solver, at, position))
    }

    /// The idea that wins games with this position's twist, or `None` if it has no twist.
    pub fn twist_idea(&self, position: &Position) -> Option<String> {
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
    pub fn twist_reasoning(&self, solver: &Solver, position: &Position) -> Vec<Block> {
        let worked = self.fibonacci_sum(position).or_else(|| self.sure_totals(solver, position));
        let sentences = self.twist_idea(position).into_iter().chain(worked).map(Block::Text);
        sentences.chain(self.proof(solver, position, Steps::LONGEST_LIST)).collect()
    }

    /// Shows why the lowest winning move wins, by the answers to the `most` smallest replies. If no move wins, it
    /// shows the answer to each move instead.
    pub fn proof(&self, solver: &Solver, position: &Position, most: usize) -> Vec<Block> {
        let lost = match solver.winning_moves_from(position).first() {
            Some(run) => Step::new(position.total().distance_to(*run.start()))
                .and_then(|step| position.play(step).ok()?.position()),
            None => Some(*position),
        };
        let shown = |lost: Position| {
            let heading = say!(self, explain_answer_twist, total = lost.total());
            vec![Block::Text(heading), self.winning_replies(solver, &lost, most)]
        };
        lost.map(shown).unwrap_or_default()
    }

    /// The reply to each step that the opponent may take from `position`, which must be at a key number.
    pub fn answers(&self, solver: &Solver, position: &Position) -> [Block; 2] {
        let (steps, key) = (position.rules().steps(), position.total());
        if steps.is_list() {
            return [
                Block::Text(say!(self, explain_answer_list, key)),
                self.winning_replies(solver, position, Steps::LONGEST_LIST),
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

    /// The best reply to each of the `most` smallest safe steps from a lost position.
    fn winning_replies(&self, solver: &Solver, lost: &Position, most: usize) -> Block {
        let reply = |step| Some((step, solver.best_step(&lost.play(step).ok()?.position()?)?.get()));
        self.answers_table(lost.safe_steps().take(most).filter_map(reply))
    }

    fn already_over(&self, rules: &Rules, total: Total) -> [Block; 2] {
        let (end, goal) = (rules.final_number(), rules.goal().keyword());
        let why = match rules.twist() {
            _ if total == end => say!(self, explain_landed),
            None => say!(self, explain_cornered, goal, end),
            Some(_) => say!(self, explain_cornered_by_twist),
        };
        [Block::Subheading(say!(self, explain_already_won, total)), Block::Text(why)]
    }

    fn outlook(&self, solver: &Solver, position: &Position) -> [Block; 2] {
        let (total, winners) = (position.total(), solver.winning_moves_from(position));
        let verdict = match (total == solver.rules().base(), winners.is_empty()) {
            (true, false) => say!(self, explain_first_wins),
            (true, true) => say!(self, explain_second_wins),
            (false, false) => say!(self, explain_mover_wins, total),
            (false, true) => say!(self, explain_mover_loses, total),
        };
        let how = if winners.is_empty() {
            say!(self, explain_no_opening, total)
        } else {
            say!(self, explain_opening, choice = self.choice(&winners))
        };
        [Block::Subheading(verdict), Block::Text(how)]
    }

    fn reasoning(&self, solver: &Solver, position: &Position) -> impl Iterator<Item = Block> {
        let (rules, at) = (position.rules(), position.total());
        let steps = rules.steps();
        let earlier = match steps.count() {
            1 => self.forced(position),
            _ if steps.is_list() => self.one_by_one(solver, at),
            _ => self.in_pairs(rules, at),
        };
        let keys =
            say!(self, explain_keys, keys = self.key_row(solver.key_runs(at..=rules.last_safe()), LONG_ROW));
        let repeats = steps.is_list().then(|| self.repeats(solver)).flatten();
        let held = Position::at(*rules, solver.best_move(at).unwrap_or(at)).filter(|_| steps.count() > 1);
        let answers = held.map(|held| self.answers(solver, &held));
        [self.last_move(rules), earlier, keys]
            .into_iter()
            .chain(repeats)
            .map(Block::Text)
            .chain(answers.into_iter().flatten())
    }

    /// The run of totals that win the game for whoever says them, shifted down by `back`.
    fn last_run(&self, rules: &Rules, back: i64, floor: Total) -> String {
        let top = rules.last_safe().offset(-back);
        self.choice(&[(top - rules.steps().min()).offset(1).max(floor)..=top])
    }

    fn last_move(&self, rules: &Rules) -> String {
        let (choice, end) = (self.last_run(rules, 0, rules.base()), rules.final_number());
        match (rules.goal(), rules.steps().min().get()) {
            (Goal::Reach, 1) => say!(self, explain_last_move_lands, choice),
            (goal, _) => say!(self, explain_last_move_corners, choice, goal = goal.keyword(), end),
        }
    }

    fn forced(&self, position: &Position) -> String {
        let moves = position.room() / position.rules().steps().min().get();
        if moves % 2 == 1 {
            say!(self, explain_forced_odd, moves)
        } else {
            say!(self, explain_forced_even, moves)
        }
    }

    fn in_pairs(&self, rules: &Rules, at: Total) -> String {
        let pair = pair_sum(rules.steps());
        if at.distance_to(rules.last_safe()) < pair {
            return say!(self, explain_end_is_near);
        }
        say!(self, explain_pairs, pair, choice = self.last_run(rules, pair, at))
    }

    /// Explains how to find key numbers one at a time, with an example of a losing total and of a key number.
    fn one_by_one(&self, solver: &Solver, at: Total) -> String {
        let (key, step) = (solver.rules().last_safe(), solver.rules().steps().min());
        let second = match solver.key_runs(at..=key - step).next() {
            Some(run) => say!(self, explain_good_number, key = *run.end()),
            None => say!(self, explain_all_bad),
        };
        say!(self, sentences, first = say!(self, explain_bad_number, bad = key - step, step, key), second)
    }

    fn repeats(&self, solver: &Solver) -> Option<String> {
        let Pattern { period, top } = Pattern::of(solver)?;
        Some(if top == solver.rules().last_safe() {
            say!(self, explain_repeats, period)
        } else {
            say!(self, explain_repeats_below, top, period)
        })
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
