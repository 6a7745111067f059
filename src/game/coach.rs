//! Help in a game against the computer: hints, Undo and Retry, and the patterns that explain a game.

use std::iter;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{
    Draft, Game, GameId, Level, MemberId, Mode, Move, Notation, Phase, Player, Refusal, Seat, SeatNo, judge,
    refusal, rules_key,
};
use crate::engine::{Computer, Difficulty, Position, Rules, Situation, Solver, Step, Steps, Total, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub game: GameId,
    pub grade: Grade,
    pub position: Position,
    pub notation: Notation,
    pub against: Difficulty,
    pub may_go_second: bool,
    pub level: Option<Level>,
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// A key number further on, the idea of the twist, or that no move wins.
    Aim,
    /// The move, and the pattern behind it.
    Move,
}

/// What a player in a lost position can expect of the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hope {
    /// The player can still press Go second, and would then be winning.
    GoSecond,
    /// The computer never makes a mistake.
    Flawless,
    MaySlip,
    /// Whatever the player does, the computer can end the game at once, which it does at every difficulty.
    TooLate,
}

/// How the key numbers of a step list repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub period: i64,
    /// The highest total that follows the pattern. Closer to the end of the game, the pattern may not hold.
    pub top: Total,
}

impl Game {
    /// Whether this game is being played on the [same rules](rules_key).
    pub fn is_playing(&self, rules: &Rules) -> bool {
        matches!(self.phase, Phase::Playing { position, .. } if rules_key(position.rules()) == rules_key(rules))
    }

    /// Only a game for two can be reviewed, because the solver cannot judge a party.
    pub const fn has_review(&self) -> bool {
        self.seats.len() == 2 && self.table().is_none()
    }

    pub const fn mark_assisted(&mut self) {
        if let Mode::Solo { assisted, .. } = &mut self.mode {
            *assisted = true;
        }
    }

    pub fn hint(&self, member: MemberId, grade: Grade) -> Result<Hint, Refusal> {
        let (position, Mode::Solo { computer, .. }) = (self.position_for_help(member)?, &self.mode) else {
            return Err(refusal!(refused_no_help_here));
        };
        Ok(Hint {
            game: self.id,
            grade,
            position,
            notation: self.notation(),
            against: computer.difficulty(),
            may_go_second: self.offers_going_second(),
            level: self.level(),
        })
    }

    pub fn has_something_to_undo(&self) -> bool {
        self.moves_made() >= 2 || self.went_second()
    }

    /// Takes back the member's last move and the computer's reply. It also undoes Go second.
    pub fn undo(&mut self, member: MemberId) -> Result<(), Refusal> {
        let rules = *self.position_for_help(member)?.rules();
        match *self.tail.as_slice() {
            [.., own, _] => {
                let position = own.position(rules).ok_or(refusal!(refused_nothing_to_undo))?;
                self.tail.retain(|earlier| earlier.number < own.number);
                self.phase = Phase::Playing { position, turn: own.seat };
            }
            [_] if self.went_second() => {
                self.tail.clear();
                self.swap_start(rules);
            }
            _ => return Err(refusal!(refused_nothing_to_undo)),
        }
        self.mark_assisted();
        self.revise();
        Ok(())
    }

    /// The position in which the member made the mistake that lost them this game against the computer.
    pub fn retry_point(&self, moves: &[Move]) -> Option<Position> {
        let (Mode::Solo { .. }, Player::Computer) = (&self.mode, self.player(self.winner()?)) else {
            return None;
        };
        let rules = self.rules()?;
        let deciding = match judge(&Solver::new(rules), moves).last_mistake() {
            Some(index) => moves.get(index).filter(|mistake| Some(mistake.seat) != self.winner()),
            None => moves.first().filter(|first| self.chose_losing_start(first.hop().from)),
        };
        deciding?.position(rules)
    }

    /// A new, assisted game against the same computer, from just before the deciding mistake.
    pub fn retry(&self, draft: Draft, moves: &[Move]) -> Result<Self, Refusal> {
        self.seat_of(draft.host).ok_or(refusal!(refused_not_your_game))?;
        self.check_card_closed()?;
        let (Some(position), &Mode::Solo { computer, tag, .. }) = (self.retry_point(moves), &self.mode)
        else {
            return Err(refusal!(refused_nothing_to_retry));
        };
        let mut game = Self::waiting(draft, self.setup, Mode::solo(computer, tag));
        game.seats.push(Seat::new(Player::Computer));
        game.phase = Phase::Playing { position, turn: SeatNo::FIRST };
        game.mark_assisted();
        Ok(game)
    }

    /// Refuses help with a puzzle that others are still trying.
    pub fn check_card_closed(&self) -> Result<(), Refusal> {
        self.open_card().map_or(Ok(()), |_| Err(refusal!(refused_card_open)))
    }

    fn position_for_help(&self, member: MemberId) -> Result<Position, Refusal> {
        if !self.traits().has_help {
            return Err(refusal!(refused_no_help_here));
        }
        let position = self.position_for(member)?;
        self.check_card_closed().map(|()| position)
    }
}

/// In each method, `solver` must have been built for the rules of the hint's position.
impl Hint {
    /// `None` if the player is winning.
    pub fn hope(&self, solver: &Solver) -> Option<Hope> {
        let after = |position: Position, step| position.play(step).ok()?.position();
        let ends_at_once =
            |step| after(self.position, step).and_then(|won| after(won, won.largest_safe())).is_none();
        solver.is_lost(&self.position).then(|| match self.against {
            _ if self.may_go_second => Hope::GoSecond,
            Difficulty::Hard => Hope::Flawless,
            _ if self.position.safe_steps().take(Steps::LONGEST_LIST).all(ends_at_once) => Hope::TooLate,
            Difficulty::Easy | Difficulty::Medium => Hope::MaySlip,
        })
    }

    /// A key number beyond this move's reach, or the last safe number if nothing lies beyond.
    pub fn landmark(&self, solver: &Solver) -> Total {
        let (rules, total) = (self.position.rules(), self.position.total());
        let (steps, end) = (rules.steps(), rules.last_safe());
        if steps.is_list() {
            return solver.next_key((total + steps.max()).offset(1)).unwrap_or(end);
        }
        // Look a whole round ahead, because the next key number may be in the same run as the winning move.
        solver.best_move(total).unwrap_or(total).offset(pair_sum(steps)).min(end)
    }

    pub fn best_step(&self, solver: &Solver) -> Step {
        // Hard leaves nothing to chance, so the seed makes no difference.
        Computer::Hard.choose(solver, Situation::new(self.position, None, 0), &mut StdRng::seed_from_u64(0))
    }
}

impl Pattern {
    /// The shortest pattern that appears at least twice between the base and the end, and is sure to
    /// continue.
    ///
    /// Whether a total is a key number depends only on the totals at most one largest step above it. So a
    /// pattern that repeats over that distance repeats for ever, while a shorter repeat may be chance.
    pub fn of(solver: &Solver) -> Option<Self> {
        let rules = solver.rules();
        let keys: Vec<_> = (0..=rules.way()).map(|ahead| solver.is_key(rules.base().offset(ahead))).collect();
        (1..keys.len()).zip(1..).find_map(|(shift, period)| {
            let repeated = keys.iter().zip(&keys[shift..]).take_while(|(low, high)| low == high).count();
            let repeated = i64::try_from(repeated).ok()?;
            let top = rules.base().offset(repeated + period - 1);
            (repeated >= period.max(rules.steps().max().get())).then_some(Self { period, top })
        })
    }
}

/// The smallest step plus the largest. With a range, any step has a reply that makes the two add up to this.
pub fn pair_sum(steps: &Steps) -> i64 {
    steps.min().get() + steps.max().get()
}

/// The runs of key numbers from `floor` to the end, lowest first.
pub fn key_runs_from(solver: &Solver, floor: Total) -> impl Iterator<Item = RangeInclusive<Total>> {
    let (rules, end) = (solver.rules(), solver.rules().last_safe());
    let run_from = move |total: Total| {
        let first = solver.next_key(total)?;
        // No run is longer than the smallest step, because no step leads from one key number to another.
        solver.key_runs(first..=end.min(first + rules.steps().min())).last()
    };
    std::iter::successors(run_from(floor), move |run| run_from(run.end().offset(1)))
}

/// The room as a sum of Fibonacci numbers, each the largest that fits, if that sum solves the game.
///
/// It does under `double` with every step from 1 up, as long as the largest step is no smaller than the
/// second largest Fibonacci number in the room. Adding the smallest part then wins, and a player who may not
/// add it is lost.
pub fn fibonacci_parts(position: &Position) -> Option<Vec<i64>> {
    let (steps, mut room) = (position.rules().steps(), position.room());
    if position.rules().twist() != Some(Twist::Double) || steps.max().get() != steps.count() {
        return None;
    }
    let pairs = iter::successors(Some((1, 2)), |&(low, high)| Some((high, low + high)));
    let numbers: Vec<i64> = pairs.map(|(low, _)| low).take_while(|&number| number <= room).collect();
    if numbers.iter().nth_back(1).is_some_and(|&needed| steps.max().get() < needed) {
        return None;
    }
    let mut parts = Vec::new();
    for number in numbers.into_iter().rev() {
        if number <= room {
            room -= number;
            parts.push(number);
        }
    }
    Some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Goal;
    use crate::engine::Memory;
    use crate::engine::Rules;
    use crate::engine::Solver;
    use crate::engine::Step;
    use crate::engine::Steps;
    use crate::engine::Total;

    fn doubling(steps: Steps, end: i64) -> Rules {
        let plain = Rules::new(steps, Total::new(0), Total::new(end), Goal::Reach).unwrap();
        plain.with_twist(Some(Twist::Double)).unwrap()
    }

    #[test]
    fn wherever_a_sum_is_given_its_smallest_part_wins_or_nothing_does() {
        for max in 1..=22 {
            let rules = doubling(Steps::range(1, max).unwrap(), 80);
            let solver = Solver::new(rules);
            let after =
                |total| (0..=22).filter_map(move |last| Position::resume(rules, total, Memory::new(last)));
            for position in (0..80).map(Total::new).flat_map(after) {
                let Some(parts) = fibonacci_parts(&position) else { continue };
                let smallest = Step::new(*parts.last().unwrap()).unwrap();
                assert_eq!(solver.wins_with(&position, smallest), position.is_safe(smallest), "{position:?}");
                assert_eq!(solver.is_lost(&position), !position.is_safe(smallest), "{position:?}");
            }
        }
    }

    #[test]
    fn a_sum_is_given_only_if_the_steps_start_at_1_and_go_far_enough() {
        let parts =
            |min, max, end| fibonacci_parts(&Position::start(doubling(Steps::range(min, max).unwrap(), end)));
        assert_eq!([parts(1, 15, 16), parts(1, 13, 33)], [Some(vec![13, 3]), Some(vec![21, 8, 3, 1])]);
        assert_eq!([parts(2, 15, 16), parts(1, 13, 34)], [None, None]);
    }
}
