//! Going forwards and backwards through the moves of a game.

use super::{Forbidden, Played, Position, Step};

/// Why some steps cannot be played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A step is not legal in the position that the earlier steps lead to.
    #[error("a step of {step} cannot be played from {total}: {reason}", total = position.total())]
    Illegal {
        /// The position that the earlier steps lead to.
        position: Position,
        /// The step that is not legal there.
        step: Step,
        /// Why it is not legal.
        reason: Forbidden,
    },
    /// The count ended before the steps did.
    #[error("the count was over after {moves} moves")]
    AlreadyOver {
        /// How many of the steps were played.
        moves: usize,
    },
}

impl Position {
    /// Plays `steps` in order from this position.
    ///
    /// # Errors
    ///
    /// If a step is not legal when its turn comes, or follows the end of the count.
    pub fn replay(&self, steps: impl IntoIterator<Item = Step>) -> Result<Played, ReplayError> {
        steps.into_iter().enumerate().try_fold(Played::On(*self), |played, (moves, step)| {
            let position = played.position().ok_or(ReplayError::AlreadyOver { moves })?;
            position.check(step).map_err(|reason| ReplayError::Illegal { position, step, reason })?;
            Ok(position.after(step))
        })
    }

    /// The position as it was `moves` moves ago.
    ///
    /// `recent` holds the latest steps of the count, oldest first. It must have at least one step
    /// more than is taken back, unless it goes back to the first move of the count.
    ///
    /// Returns `None` if `recent` has fewer than `moves` steps, or cannot have led to this position.
    #[must_use]
    pub fn take_back(&self, moves: usize, recent: &[Step]) -> Option<Self> {
        let (kept, undone) = recent.split_at(recent.len().checked_sub(moves)?);
        let total = undone.iter().fold(self.total(), |total, &step| total - step);
        let memory = self.memory().before(self.rules(), undone, kept.last().copied())?;
        let earlier = Self::resume(*self.rules(), total, memory)?;
        (earlier.replay(undone.iter().copied()) == Ok(Played::On(*self))).then_some(earlier)
    }
}
