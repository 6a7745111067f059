//! Playing several moves one after another.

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
}
