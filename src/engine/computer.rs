//! The computer's ways of playing.
//!
//! Easy and Medium make two kinds of move. A *loose* move wins the game if a single step can do that.
//! A *sharp* move keeps a forced win if there is one. When it has no such step, either kind takes a
//! random safe step.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use rand::{Rng, RngExt};

use super::{Position, Solver, Step};

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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
///
/// A *sharp* move keeps a forced win, and a *loose* move sees only a win in one step. A percentage is
/// of the way from the base to the last safe number. Under a twist, the total that the best move would
/// say stands in for the next key number, or the present total if no move wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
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
    /// When that step is not safe, or the twist forbids it, the move is loose.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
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
            Self::Hard => return winning_step(solver, position).unwrap_or_else(|| trap(solver, position)),
        };
        let step = match manner {
            Manner::Loose => finishing_step(position),
            Manner::Sharp => winning_step(solver, position),
            Manner::Copy(step) => Some(step),
        };
        step.unwrap_or_else(|| position.legal_steps().at(rng.random_range(0..position.safe_count())))
    }
}

/// The kind of move that the computer makes on one turn.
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
            Self::LateRiser => aim_is_past(67, solver, &position),
            Self::TickTock => own_moves % 2 == 0,
            Self::TockTick => own_moves % 2 == 1,
            Self::Daydreamer { lapses } => !toss_to_spend(lapses, rng),
            Self::Spark { flashes } => toss_to_spend(flashes, rng),
            Self::Gambler => rng.random(),
            Self::Copycat if aim_is_past(89, solver, &position) => true,
            Self::Copycat => {
                return last_step.filter(|&step| position.is_safe(step)).map_or(Manner::Loose, Manner::Copy);
            }
        };
        if sharp { Manner::Sharp } else { Manner::Loose }
    }
}

/// Whether the total that the computer would aim for is at least `percent` of the way.
fn aim_is_past(percent: i64, solver: &Solver, position: &Position) -> bool {
    let (rules, total) = (solver.rules(), position.total());
    let aim = if rules.total_decides() {
        solver.next_key(total).unwrap_or(rules.last_safe())
    } else {
        solver.best_step(position).map_or(total, |step| total + step)
    };
    rules.base().distance_to(aim) * 100 >= rules.way() * percent
}

/// Tosses a coin, if any lapses or flashes are `left`, and says whether the toss used one up.
fn toss_to_spend(left: &mut u8, rng: &mut impl Rng) -> bool {
    let spent = *left > 0 && rng.random();
    *left -= u8::from(spent);
    spent
}

/// A step that wins at once. If any safe step does that, the largest does, under every twist too.
fn finishing_step(position: &Position) -> Option<Step> {
    let step = position.largest_safe();
    position.after(step).position().is_none().then_some(step)
}

fn winning_step(solver: &Solver, position: &Position) -> Option<Step> {
    solver.best_step(position).filter(|&step| position.is_safe(step))
}

/// The move from a lost position that a fallible opponent is likeliest to answer wrongly.
///
/// With no twist, that is usually the smallest step, which makes the game long. The largest is better
/// where it leaves the opponent fewer key numbers to hit.
fn trap(solver: &Solver, position: &Position) -> Step {
    if !position.rules().total_decides() {
        return step_with_fewest_winning_replies(solver, position);
    }
    let steps = position.rules().steps();
    let (min, period) = (steps.min().get(), steps.min().get() + steps.max().get());
    let (periods, rest) = (position.room() / period, position.room() % period);
    if !steps.is_list() && periods >= 2 && 2 * rest < min - 1 { steps.max() } else { steps.min() }
}

/// Among equally good steps this takes the smallest, which makes the game long.
fn step_with_fewest_winning_replies(solver: &Solver, position: &Position) -> Step {
    let (mut best, mut fewest) = (position.largest_safe(), usize::MAX);
    for step in position.safe_steps() {
        let next = position.after(step).position();
        let replies = next.map_or(0, |next| solver.winning_steps(&next).take(fewest).count());
        if replies < fewest {
            (best, fewest) = (step, replies);
        }
        // Every move from a lost position leaves at least one winning reply.
        if fewest <= 1 {
            break;
        }
    }
    best
}
