//! A game in progress, and what a move does to it.

use super::{Goal, Rules, Step, Steps, Total};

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
}

impl Position {
    /// The position before the first move.
    #[must_use]
    pub const fn start(rules: Rules) -> Self {
        Self { rules, total: rules.base() }
    }

    /// The position at `total`, unless that is below the base or leaves no safe move.
    #[must_use]
    pub fn at(rules: Rules, total: Total) -> Option<Self> {
        let open = rules.base() <= total && total + rules.steps().min() <= rules.last_safe();
        open.then_some(Self { rules, total })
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

    /// The distance to the last safe number.
    #[must_use]
    pub const fn room(&self) -> i64 {
        self.total.distance_to(self.rules.last_safe())
    }

    /// The steps that the player may add now, including those that pass the last safe number.
    #[must_use]
    pub fn legal_steps(&self) -> Steps {
        *self.rules.steps()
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
        Ok(())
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
        match Self::at(self.rules, total) {
            Some(next) => Played::On(next),
            None if total > self.rules.last_safe() => Played::Over(Finish::Overshot),
            None if (self.rules.goal(), self.rules.final_number()) == (Goal::Reach, total) => {
                Played::Over(Finish::Landed)
            }
            None => Played::Over(Finish::Cornered),
        }
    }
}
