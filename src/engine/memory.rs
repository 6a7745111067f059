//! What each twist remembers about the moves so far, and which steps it forbids because of them.

use serde::{Deserialize, Serialize};

use super::{Forbidden, Rules, Step, Steps, Twist};

/// What a position remembers about earlier moves, as one small number.
///
/// The rules, the total and the memory are all there is to a position, so
/// [`Position::resume`](super::Position::resume) can rebuild it from them. The numbers are meant to be
/// stored, and keep their meaning in later releases:
///
/// | Twist | The number |
/// |---|---|
/// | None | Always 0. |
/// | [`Twist::NoRepeat`], [`Twist::Double`] | The last step, or 0 before the first move. |
/// | [`Twist::Cards`] | In base 5, how many cards of each step are used. The smallest step has the last digit. |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Memory(u16);

/// From none to all of a step's cards can be used, and each amount needs a digit.
pub(super) const CARD_BASE: u16 = Twist::CARDS_PER_STEP as u16 + 1;

impl Memory {
    /// The memory before the first move, and at all times in a game with no twist.
    pub const EMPTY: Self = Self(0);

    /// The memory with this number. [`Position::resume`](super::Position::resume) checks it.
    #[must_use]
    pub const fn new(number: u16) -> Self {
        Self(number)
    }

    /// The number to store.
    #[must_use]
    pub const fn get(self) -> u16 {
        self.0
    }

    /// Checks that the twist allows `step`, which is one of the steps of `rules`.
    pub(super) fn check(self, rules: &Rules, step: Step) -> Result<(), Forbidden> {
        match (rules.twist(), self.last_step()) {
            (Some(Twist::NoRepeat), Some(last)) if step == last => Err(Forbidden::Repeated),
            (Some(Twist::Double), Some(last)) if step > twice(last) => {
                Err(Forbidden::MoreThanDouble { last, most: twice(last) })
            }
            (Some(Twist::Cards), _) if self.cards_used(rules, step) == Twist::CARDS_PER_STEP => {
                Err(Forbidden::NoCardLeft)
            }
            _ => Ok(()),
        }
    }

    /// The steps of `rules` that the twist allows, unless it allows none.
    pub(super) fn legal_steps(self, rules: &Rules) -> Option<Steps> {
        let steps = rules.steps();
        match (rules.twist(), self.last_step()) {
            _ if self == Self::EMPTY => Some(*steps),
            // This twist may have too many steps for a list, but it only ever cuts off the largest.
            (Some(Twist::Double), Some(last)) if !steps.is_list() => {
                Steps::range(steps.min().get(), steps.max().min(twice(last)).get()).ok()
            }
            _ => steps.only(|step| self.check(rules, step).is_ok()),
        }
    }

    /// The memory after `step`, which is safe.
    pub(super) fn after(self, rules: &Rules, step: Step) -> Self {
        match rules.twist() {
            None => self,
            // A safe step is no longer than the longest span of a twist, so it always fits.
            Some(Twist::NoRepeat | Twist::Double) => Self(step.get().try_into().unwrap_or_default()),
            Some(Twist::Cards) => Self(self.0 + card_value(rules, step)),
        }
    }

    /// Whether this number means anything under `rules`.
    pub(super) fn suits(self, rules: &Rules) -> bool {
        match rules.twist() {
            None => self == Self::EMPTY,
            Some(Twist::NoRepeat | Twist::Double) => {
                self.last_step().is_none_or(|last| rules.steps().contains(last))
            }
            Some(Twist::Cards) => self.0 < card_memories(rules),
        }
    }

    /// The sum of the remembered steps.
    pub(super) fn sum(self, rules: &Rules) -> i64 {
        match rules.twist() {
            None => 0,
            Some(Twist::NoRepeat | Twist::Double) => self.0.into(),
            Some(Twist::Cards) => {
                rules.steps().iter().map(|step| step.get() * i64::from(self.cards_used(rules, step))).sum()
            }
        }
    }

    /// Under [`Twist::Cards`], how many cards of `step` are used.
    pub(super) fn cards_used(self, rules: &Rules, step: Step) -> u8 {
        (self.0 / card_value(rules, step) % CARD_BASE) as u8
    }

    /// Under [`Twist::NoRepeat`] and [`Twist::Double`], what the last player added.
    fn last_step(self) -> Option<Step> {
        Step::new(self.0.into())
    }
}

fn twice(step: Step) -> Step {
    Step(2 * step.get())
}

/// How many different memories there are under [`Twist::Cards`].
pub(super) fn card_memories(rules: &Rules) -> u16 {
    rules.steps().iter().map(|_| CARD_BASE).product()
}

/// What using one card of `step` adds to the memory's number.
pub(super) fn card_value(rules: &Rules, step: Step) -> u16 {
    let smaller_steps = rules.steps().count_within(step.get() - 1);
    (0..smaller_steps).map(|_| CARD_BASE).product()
}
