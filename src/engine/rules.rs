//! A checked set of rules.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{LIMIT, Steps, Total, Twist, TwistError};

/// What the final number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// Whoever reaches or crosses it loses.
    Avoid,
    /// Whoever lands exactly on it wins, and whoever passes it loses.
    Reach,
}

/// Rules under which the first player has a safe move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    steps: Steps,
    base: Total,
    final_number: Total,
    goal: Goal,
    twist: Option<Twist>,
}

/// Why some settings do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The base or the final number is further than [`LIMIT`] from zero.
    #[error("{0} is not within ±10^15")]
    OutOfRange(Total),
    /// The final number is not above the base.
    #[error("the final number, {final_number}, is not above the base, {base}")]
    Backwards {
        /// Where the count would start.
        base: Total,
        /// Where it would end.
        final_number: Total,
    },
    /// Even the smallest step loses at once.
    #[error("the first player has no safe move: the smallest step makes {nearest}")]
    NoSafeMove {
        /// The lowest total that the first player could say.
        nearest: Total,
        /// The highest total that does not lose.
        last_safe: Total,
    },
    /// A step list is asked to cover more than [`Rules::LONGEST_LISTED_SPAN`].
    #[error("a step list covers at most {most}, not {0}", most = Rules::LONGEST_LISTED_SPAN)]
    TooLong(i64),
}

impl Rules {
    /// The furthest that the final number may lie from the base when the steps are a list, which
    /// is solved with a table.
    pub const LONGEST_LISTED_SPAN: i64 = 10_000;

    /// Checks a set of rules with no twist.
    ///
    /// # Errors
    ///
    /// If a number is past its limit, or the first player would have no safe move.
    pub fn new(steps: Steps, base: Total, final_number: Total, goal: Goal) -> Result<Self, RulesError> {
        let too_far = |total: &Total| !(-LIMIT..=LIMIT).contains(&total.get());
        if let Some(total) = [base, final_number].into_iter().find(too_far) {
            return Err(RulesError::OutOfRange(total));
        }
        let span = base.distance_to(final_number);
        if span <= 0 {
            return Err(RulesError::Backwards { base, final_number });
        }
        if steps.is_list() && span > Self::LONGEST_LISTED_SPAN {
            return Err(RulesError::TooLong(span));
        }
        let rules = Self { steps, base, final_number, goal, twist: None };
        let (nearest, last_safe) = (base + steps.min(), rules.last_safe());
        if nearest > last_safe {
            return Err(RulesError::NoSafeMove { nearest, last_safe });
        }
        Ok(rules)
    }

    /// The same steps, numbers and goal with this twist, or with none.
    ///
    /// # Errors
    ///
    /// If the rules are past one of the twist's limits.
    pub fn with_twist(self, twist: Option<Twist>) -> Result<Self, TwistError> {
        if let Some(twist) = twist {
            twist.check(&self)?;
        }
        Ok(Self { twist, ..self })
    }

    /// The twist, if there is one.
    #[must_use]
    pub const fn twist(&self) -> Option<Twist> {
        self.twist
    }

    /// Whether the total alone decides who is winning. Only then does it make sense to teach key numbers.
    #[must_use]
    pub const fn total_decides(&self) -> bool {
        self.twist.is_none()
    }

    /// Every step of the game. Under a twist, only some of them may be legal for a given move: see
    /// [`Position::legal_steps`](super::Position::legal_steps).
    #[must_use]
    pub const fn steps(&self) -> &Steps {
        &self.steps
    }

    /// Where the count starts.
    #[must_use]
    pub const fn base(&self) -> Total {
        self.base
    }

    /// The number to avoid or to reach.
    #[must_use]
    pub const fn final_number(&self) -> Total {
        self.final_number
    }

    /// What the final number means.
    #[must_use]
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// The highest total that a player can say without losing.
    #[must_use]
    pub const fn last_safe(&self) -> Total {
        match self.goal {
            Goal::Avoid => self.final_number.offset(-1),
            Goal::Reach => self.final_number,
        }
    }

    /// The distance from the base to the last safe number.
    #[must_use]
    pub const fn way(&self) -> i64 {
        self.base.distance_to(self.last_safe())
    }
}
