//! A game in progress, and what a move does to it.

use super::{Goal, Rules, Step, Total};

/// A total from which the player to move has a safe move.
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

/// A step that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules do not allow a step of {0}")]
pub struct IllegalStep(pub Step);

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

    /// Whether `step` is allowed and stays within the last safe number.
    #[must_use]
    pub fn is_safe(&self, step: Step) -> bool {
        self.rules.steps().contains(step) && step.get() <= self.room()
    }

    /// How many steps are safe: at least one.
    #[must_use]
    pub fn safe_count(&self) -> i64 {
        self.rules.steps().count_within(self.room())
    }

    /// The largest safe step.
    #[must_use]
    pub fn largest_safe(&self) -> Step {
        self.rules.steps().at(self.safe_count() - 1)
    }

    /// Makes a move. One that passes the last safe number is legal, and loses.
    ///
    /// # Errors
    ///
    /// If the rules do not allow `step`.
    pub fn play(&self, step: Step) -> Result<Played, IllegalStep> {
        if !self.rules.steps().contains(step) {
            return Err(IllegalStep(step));
        }
        let total = self.total + step;
        Ok(match Self::at(self.rules, total) {
            Some(next) => Played::On(next),
            None if total > self.rules.last_safe() => Played::Over(Finish::Overshot),
            None if (self.rules.goal(), self.rules.final_number()) == (Goal::Reach, total) => {
                Played::Over(Finish::Landed)
            }
            None => Played::Over(Finish::Cornered),
        })
    }
}
