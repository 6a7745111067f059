//! The computer's ways of playing.
//!
//! Every level is made of two kinds of move. A *loose* move wins if one move does it, and a
//! *sharp* move goes to a key number if one is in reach. Failing that, both take a random safe step.

use rand::{Rng, RngExt};

use super::{Position, Solver, Step};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Sees a win only when it is one move away.
    Easy,
    /// Has one of seven [`Personality`]s, each with a weakness.
    #[default]
    Medium,
    /// Never lets a win go, and plays for a mistake when lost.
    Hard,
}

/// One of Medium's ways of mixing sharp moves with loose ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Personality {
    /// Loose until the next key number is 67% of the way, then sharp.
    LateRiser,
    /// Sharp and loose in turn, sharp first.
    TickTock,
    /// Loose and sharp in turn, loose first.
    TockTick,
    /// Sharp, but a coin toss spends one of its lapses on a loose move.
    Daydreamer {
        /// How many lapses are left.
        lapses: u8,
    },
    /// Loose, but a coin toss spends one of its flashes on a sharp move.
    Spark {
        /// How many flashes are left.
        flashes: u8,
    },
    /// Tosses a coin for every move.
    Gambler,
    /// Copies its opponent's step until the next key number is 89% of the way, then sharp.
    Copycat,
}

/// A computer player for one game. It never passes the last safe number.
///
/// ```
/// use ngame::engine::{Computer, Goal, Position, Rules, Situation, Solver, Steps, Total};
///
/// let rules = Rules::new(Steps::range(1, 10)?, Total::new(0), Total::new(100), Goal::Reach)?;
/// let situation = Situation::new(Position::start(rules), None, 0);
/// let step = Computer::Hard.choose(&Solver::new(rules), situation, &mut rand::rng());
///
/// assert_eq!(step.get(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// See [`Difficulty::Easy`].
    Easy,
    /// See [`Difficulty::Medium`].
    Medium(Personality),
    /// See [`Difficulty::Hard`].
    Hard,
}

/// What the computer knows when it is to move.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    position: Position,
    last_step: Option<Step>,
    own_moves: u32,
}

impl Situation {
    /// `position`, reached by the opponent's `last_step`, after the computer has made `own_moves`.
    #[must_use]
    pub const fn new(position: Position, last_step: Option<Step>, own_moves: u32) -> Self {
        Self { position, last_step, own_moves }
    }
}

impl Computer {
    /// A player of this level. Medium draws its personality.
    pub fn new(difficulty: Difficulty, rng: &mut impl Rng) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => {
                let all = Personality::all(rng);
                Self::Medium(all[rng.random_range(0..all.len())])
            }
            Difficulty::Hard => Self::Hard,
        }
    }

    /// Its level.
    #[must_use]
    pub const fn difficulty(self) -> Difficulty {
        match self {
            Self::Easy => Difficulty::Easy,
            Self::Medium(_) => Difficulty::Medium,
            Self::Hard => Difficulty::Hard,
        }
    }

    /// Picks a safe step. `solver` is for the rules of the position.
    pub fn choose(&mut self, solver: &Solver, situation: Situation, rng: &mut impl Rng) -> Step {
        let position = &situation.position;
        let manner = match self {
            Self::Easy => Manner::Loose,
            Self::Medium(personality) => personality.manner(solver, situation, rng),
            Self::Hard => return winning_step(solver, position).unwrap_or_else(|| trap(position)),
        };
        let step = match manner {
            Manner::Loose => finishing_step(position),
            Manner::Sharp => winning_step(solver, position),
            Manner::Copy(step) => Some(step),
        };
        step.unwrap_or_else(|| position.legal_steps().at(rng.random_range(0..position.safe_count())))
    }
}

enum Manner {
    Loose,
    Sharp,
    Copy(Step),
}

impl Personality {
    /// One of each, with from one to five lapses or flashes for those that have them.
    pub fn all(rng: &mut impl Rng) -> Vec<Self> {
        vec![
            Self::LateRiser,
            Self::TickTock,
            Self::TockTick,
            Self::Daydreamer { lapses: rng.random_range(1..=5) },
            Self::Spark { flashes: rng.random_range(1..=5) },
            Self::Gambler,
            Self::Copycat,
        ]
    }

    fn manner(&mut self, solver: &Solver, situation: Situation, rng: &mut impl Rng) -> Manner {
        let Situation { position, last_step, own_moves } = situation;
        let sharp = match self {
            Self::LateRiser => next_key_is_past(67, solver, &position),
            Self::TickTock => own_moves % 2 == 0,
            Self::TockTick => own_moves % 2 == 1,
            Self::Daydreamer { lapses } => !toss_to_spend(lapses, rng),
            Self::Spark { flashes } => toss_to_spend(flashes, rng),
            Self::Gambler => rng.random(),
            Self::Copycat if next_key_is_past(89, solver, &position) => true,
            Self::Copycat => {
                return last_step.filter(|&step| position.is_safe(step)).map_or(Manner::Loose, Manner::Copy);
            }
        };
        if sharp { Manner::Sharp } else { Manner::Loose }
    }
}

fn next_key_is_past(percent: i64, solver: &Solver, position: &Position) -> bool {
    let rules = solver.rules();
    let key = solver.next_key(position.total()).unwrap_or(rules.last_safe());
    rules.base().distance_to(key) * 100 >= rules.way() * percent
}

fn toss_to_spend(left: &mut u8, rng: &mut impl Rng) -> bool {
    let spent = *left > 0 && rng.random();
    *left -= u8::from(spent);
    spent
}

fn finishing_step(position: &Position) -> Option<Step> {
    let step = position.largest_safe();
    position.after(step).position().is_none().then_some(step)
}

fn winning_step(solver: &Solver, position: &Position) -> Option<Step> {
    solver.best_step(position).filter(|&step| position.is_safe(step))
}

/// The move from a lost position that a fallible opponent is likeliest to answer wrongly.
///
/// The smallest step makes the game long. The largest is better where it leaves the opponent fewer
/// key numbers to hit.
fn trap(position: &Position) -> Step {
    let steps = position.rules().steps();
    let (min, period) = (steps.min().get(), steps.min().get() + steps.max().get());
    let (periods, rest) = (position.room() / period, position.room() % period);
    if !steps.is_list() && periods >= 2 && 2 * rest < min - 1 { steps.max() } else { steps.min() }
}
