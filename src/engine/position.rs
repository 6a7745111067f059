//! A game in progress, and what a move does to it.

use super::{Goal, Memory, Rules, Step, Steps, Total, Twist};

/// A moment in a game at which the player to move has a safe move.
///
/// A step is *legal* if the player may add it now, and *safe* if it is legal and does not pass the
/// last safe number.
///
/// ```
/// use ngame::engine::{Finish, Goal, Played, Position, Rules, Step, Steps, Total};
///
/// let rules = Rules::new(Steps::range(3, 5)?, Total::new(10), Total::new(30), Goal::Avoid)?;
/// let position = Position::at(rules, Total::new(26)).ok_or("the game is over")?;
/// let three = Step::new(3).ok_or("not a step")?;
///
/// // After 29, the other player has no safe move.
/// assert_eq!(position.play(three)?, Played::Over(Finish::Cornered));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    total: Total,
    memory: Memory,
}

/// What a legal move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// The next player moves from here.
    On(Position),
    /// The count is over.
    Over(Finish),
}

impl Played {
    /// The next player's position, unless the count is over.
    #[must_use]
    pub const fn position(self) -> Option<Position> {
        match self {
            Self::On(position) => Some(position),
            Self::Over(_) => None,
        }
    }
}

/// How a move ends the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// It passed the last safe number, so the mover loses.
    Overshot,
    /// It landed on the final number under [`Goal::Reach`], so the mover wins.
    Landed,
    /// It left the next player no safe move, so that player loses.
    Cornered,
}

/// A step that is not legal. [`Position::check`] gives the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules do not allow a step of {0}")]
pub struct IllegalStep(pub Step);

/// Why a step is not legal in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Forbidden {
    /// The step is never legal under these rules.
    #[error("it is not one of the game's steps")]
    NotInRules,
    /// Under [`Twist::NoRepeat`], the last player added the same step.
    #[error("the last player added the same step")]
    Repeated,
    /// Under [`Twist::Double`], the step is more than twice the last one.
    #[error("the last player added {last}, so no step may be above {most}")]
    MoreThanDouble {
        /// What the last player added.
        last: Step,
        /// Twice that, which need not be one of the game's steps.
        most: Step,
    },
    /// Under [`Twist::Cards`], every card of this step has been used.
    #[error("all of its cards have been used")]
    NoCardLeft,
}

impl Position {
    /// The position before the first move.
    #[must_use]
    pub const fn start(rules: Rules) -> Self {
        Self { rules, total: rules.base(), memory: Memory::EMPTY }
    }

    /// The position at `total`, unless that is below the base or leaves no safe move.
    ///
    /// Under a twist, this is the start of a game that begins at `total`, with every step legal. To
    /// get back to the middle of a game, use [`Self::resume`] or [`Self::replay`].
    #[must_use]
    pub fn at(rules: Rules, total: Total) -> Option<Self> {
        Self::resume(rules, total, Memory::EMPTY)
    }

    /// The position that has this [total](Self::total) and this [memory](Self::memory).
    ///
    /// Returns `None` if the memory means nothing under `rules`, if the moves that it remembers would
    /// have begun below the base, or if the player would have no safe move.
    #[must_use]
    pub fn resume(rules: Rules, total: Total, memory: Memory) -> Option<Self> {
        let is_possible = memory.suits(&rules) && rules.base().offset(memory.sum(&rules)) <= total;
        let has_safe_move = || {
            let smallest = rules.steps().iter().find(|&step| memory.check(&rules, step).is_ok());
            smallest.is_some_and(|step| total + step <= rules.last_safe())
        };
        (is_possible && has_safe_move()).then_some(Self { rules, total, memory })
    }

    /// The rules.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The count so far.
    #[must_use]
    pub const fn total(&self) -> Total {
        self.total
    }

    /// What the twist remembers about the moves so far.
    #[must_use]
    pub const fn memory(&self) -> Memory {
        self.memory
    }

    /// Every step with the number of its cards that are left, smallest step first, or `None` if the
    /// game has no cards.
    #[must_use]
    pub fn cards_left(&self) -> Option<Vec<(Step, u8)>> {
        let left = |step| (step, Twist::CARDS_PER_STEP - self.memory.cards_used(&self.rules, step));
        (self.rules.twist() == Some(Twist::Cards)).then(|| self.rules.steps().iter().map(left).collect())
    }

    /// The distance to the last safe number.
    #[must_use]
    pub const fn room(&self) -> i64 {
        self.total.distance_to(self.rules.last_safe())
    }

    /// The steps that the player may add now, including those that pass the last safe number.
    ///
    /// Where a twist takes single steps out of a range, the rest come as a list.
    #[must_use]
    pub fn legal_steps(&self) -> Steps {
        // Every position has a safe move, so the twist always leaves a step.
        self.memory.legal_steps(&self.rules).unwrap_or(*self.rules.steps())
    }

    /// The steps that the next player may add after `step`, even if none of them is safe.
    ///
    /// Returns `None` if `step` is not safe, or if the twist leaves the next player no step at all.
    #[must_use]
    pub fn legal_steps_after(&self, step: Step) -> Option<Steps> {
        self.is_safe(step).then(|| self.memory.after(&self.rules, step))?.legal_steps(&self.rules)
    }

    /// Checks that `step` is one of the [legal steps](Self::legal_steps).
    ///
    /// # Errors
    ///
    /// The reason why it is not.
    pub fn check(&self, step: Step) -> Result<(), Forbidden> {
        if !self.rules.steps().contains(step) {
            return Err(Forbidden::NotInRules);
        }
        self.memory.check(&self.rules, step)
    }

    /// Whether `step` is legal and stays within the last safe number.
    #[must_use]
    pub fn is_safe(&self, step: Step) -> bool {
        self.check(step).is_ok() && step.get() <= self.room()
    }

    /// The safe steps, smallest first. There is at least one, and a range may have 10¹⁵.
    #[must_use]
    pub fn safe_steps(&self) -> impl DoubleEndedIterator<Item = Step> + Clone + use<> {
        self.legal_steps().within(self.room())
    }

    /// How many steps are safe: at least one.
    #[must_use]
    pub fn safe_count(&self) -> i64 {
        self.legal_steps().count_within(self.room())
    }

    /// The largest safe step.
    #[must_use]
    pub fn largest_safe(&self) -> Step {
        self.legal_steps().at(self.safe_count() - 1)
    }

    /// Makes a move. A move that passes the last safe number is legal, and loses.
    ///
    /// # Errors
    ///
    /// If `step` is not legal in this position.
    pub fn play(&self, step: Step) -> Result<Played, IllegalStep> {
        self.check(step).map_err(|_| IllegalStep(step))?;
        Ok(self.after(step))
    }

    /// What `step` leads to. The caller has made sure that it is legal.
    pub(super) fn after(&self, step: Step) -> Played {
        let total = self.total + step;
        if total > self.rules.last_safe() {
            return Played::Over(Finish::Overshot);
        }
        match Self::resume(self.rules, total, self.memory.after(&self.rules, step)) {
            Some(next) => Played::On(next),
            None if (self.rules.goal(), self.rules.final_number()) == (Goal::Reach, total) => {
                Played::Over(Finish::Landed)
            }
            None => Played::Over(Finish::Cornered),
        }
    }
}
