//! Extra rules that make the legal steps depend on the moves so far, and their limits.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Rules, Step, Total};

/// An extra rule that makes the legal steps depend on the moves so far.
///
/// ```
/// use ngame::engine::{Goal, Position, Rules, Solver, Step, Steps, Total, Twist};
///
/// // Dudeney's 37 puzzle game. The first player wins, but only by adding 4.
/// let plain = Rules::new(Steps::range(1, 5)?, Total::new(0), Total::new(37), Goal::Reach)?;
/// let rules = plain.with_twist(Some(Twist::NoRepeat))?;
/// let start = Position::start(rules);
/// let step = Solver::new(rules).best_step(&start).ok_or("the first player is lost")?;
/// assert_eq!(step.get(), 4);
///
/// // The second player may then add anything but 4.
/// let next = start.play(step)?.position().ok_or("the game is over")?;
/// assert!(next.legal_steps().iter().map(Step::get).eq([1, 2, 3, 5]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Twist {
    /// A player may not add what the last player added.
    NoRepeat,
    /// A player may add at most twice what the last player added. The first move may be any step.
    Double,
    /// Each step has [`Twist::CARDS_PER_STEP`] cards, which the players share. A move uses one up.
    Cards,
}

/// Why some rules cannot have a twist. Each variant holds the limit that the rules are past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TwistError {
    /// The final number is too far above the base.
    #[error("with a twist, the final number is at most {most} above the base, not {span}")]
    TooLong {
        /// The distance from the base to the final number.
        span: i64,
        /// The longest distance allowed.
        most: i64,
    },
    /// There are too few steps for [`Twist::NoRepeat`].
    #[error("this twist needs at least {fewest} steps, not {count}")]
    TooFewSteps {
        /// How many steps the rules have.
        count: i64,
        /// The fewest steps allowed.
        fewest: i64,
    },
    /// There are too many steps for [`Twist::NoRepeat`] or [`Twist::Cards`].
    #[error("this twist allows at most {most} steps, not {count}")]
    TooManySteps {
        /// How many steps the rules have.
        count: i64,
        /// The most steps allowed.
        most: i64,
    },
    /// A step is too large for [`Twist::Double`].
    #[error("this twist allows steps up to {most}, not {step}")]
    StepTooLarge {
        /// The largest step of the rules.
        step: Step,
        /// The largest step allowed.
        most: Step,
    },
    /// The [`Twist::Cards`] would run out before the final number.
    #[error("all the cards together reach only {furthest}, not {final_number}")]
    CardsFallShort {
        /// The final number of the rules.
        final_number: Total,
        /// The total after every card has been played.
        furthest: Total,
    },
}

impl Twist {
    /// The furthest that the final number may lie from the base under any twist.
    pub const LONGEST_SPAN: i64 = 1_000;
    /// The fewest steps under [`Twist::NoRepeat`].
    pub const FEWEST_NO_REPEAT_STEPS: i64 = 2;
    /// The most steps under [`Twist::NoRepeat`].
    pub const MOST_NO_REPEAT_STEPS: i64 = 15;
    /// The largest step under [`Twist::Double`].
    pub const LARGEST_DOUBLE_STEP: Step = Step(1_000);
    /// The most steps under [`Twist::Cards`].
    pub const MOST_CARD_STEPS: i64 = 6;
    /// How many times each step can be used under [`Twist::Cards`].
    pub const CARDS_PER_STEP: u8 = 4;

    /// Checks that `rules` are within this twist's limits, which keep the solver's tables small.
    pub(super) fn check(self, rules: &Rules) -> Result<(), TwistError> {
        let (steps, final_number) = (rules.steps(), rules.final_number());
        let (count, span) = (steps.count(), rules.base().distance_to(final_number));
        match self {
            _ if span > Self::LONGEST_SPAN => Err(TwistError::TooLong { span, most: Self::LONGEST_SPAN }),
            Self::NoRepeat if count < Self::FEWEST_NO_REPEAT_STEPS => {
                Err(TwistError::TooFewSteps { count, fewest: Self::FEWEST_NO_REPEAT_STEPS })
            }
            Self::NoRepeat if count > Self::MOST_NO_REPEAT_STEPS => {
                Err(TwistError::TooManySteps { count, most: Self::MOST_NO_REPEAT_STEPS })
            }
            Self::Double if steps.max() > Self::LARGEST_DOUBLE_STEP => {
                Err(TwistError::StepTooLarge { step: steps.max(), most: Self::LARGEST_DOUBLE_STEP })
            }
            Self::NoRepeat | Self::Double => Ok(()),
            Self::Cards if count > Self::MOST_CARD_STEPS => {
                Err(TwistError::TooManySteps { count, most: Self::MOST_CARD_STEPS })
            }
            Self::Cards => {
                let one_of_each: i64 = steps.iter().map(Step::get).sum();
                let furthest = rules.base().offset(one_of_each * i64::from(Self::CARDS_PER_STEP));
                if furthest < final_number {
                    return Err(TwistError::CardsFallShort { final_number, furthest });
                }
                Ok(())
            }
        }
    }
}
