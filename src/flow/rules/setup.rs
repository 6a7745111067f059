//! From the options of a command to the rules of a game.

use rand::{Rng, RngExt};
use strum::{IntoStaticStr, VariantArray};

use super::random;
use crate::engine::{Goal, Rules, RulesError, Step, Steps, StepsError, Total};
use crate::flow::{Notation, fold};

/// The rules, with what else a rematch keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// The game that the rules started from, before any overrides.
    pub preset: Preset,
}

impl Setup {
    pub const fn notation(&self) -> Notation {
        match self.preset {
            Preset::Hundred => Notation::Step,
            Preset::TwentyOne | Preset::ThirtyOne | Preset::RaceToTwenty | Preset::Random | Preset::GotIt => {
                Notation::Total
            }
        }
    }

    /// Whether the rules are those of the preset, with nothing overridden.
    pub fn is_plain(&self) -> bool {
        self.preset.fixed().is_none_or(|fixed| RuleOptions::default().apply_to(fixed) == Ok(self.rules))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    #[default]
    #[strum(serialize = "21")]
    TwentyOne,
    Hundred,
    #[strum(serialize = "31")]
    ThirtyOne,
    #[strum(serialize = "race-to-20")]
    RaceToTwenty,
    Random,
    GotIt,
}

/// A preset's rules. All count from zero, with one as the smallest step.
#[derive(Clone, Copy)]
struct Fixed {
    max: i64,
    final_number: i64,
    goal: Goal,
}

impl Preset {
    /// Who starts against the computer when the player does not say.
    pub const fn first(self) -> First {
        match self {
            Self::Hundred => First::Random,
            Self::TwentyOne | Self::ThirtyOne | Self::RaceToTwenty | Self::Random | Self::GotIt => First::Me,
        }
    }

    const fn fixed(self) -> Option<Fixed> {
        let (max, final_number, goal) = match self {
            Self::TwentyOne => (3, 21, Goal::Avoid),
            Self::Hundred => (10, 100, Goal::Reach),
            Self::ThirtyOne => (3, 31, Goal::Avoid),
            Self::RaceToTwenty => (2, 20, Goal::Reach),
            Self::GotIt => (4, 23, Goal::Reach),
            Self::Random => return None,
        };
        Some(Fixed { max, final_number, goal })
    }
}

/// Who starts, as the caller sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum First {
    Me,
    Opponent,
    Random,
}

impl First {
    pub fn is_caller(self, rng: &mut impl Rng) -> bool {
        match self {
            Self::Me => true,
            Self::Opponent => false,
            Self::Random => rng.random(),
        }
    }
}

/// The rule options as given, not yet checked. Each overrides that part of `game`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleOptions {
    pub game: Option<Preset>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub base: Option<i64>,
    pub final_number: Option<i64>,
    pub goal: Option<Goal>,
    pub steps: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    RandomWithOptions,
    StepsWithRange,
    Steps(StepsError),
    Rules(RulesError),
}

impl RuleOptions {
    /// Options that give exactly these rules.
    pub fn of(setup: &Setup) -> Self {
        let (rules, steps) = (&setup.rules, setup.rules.steps());
        let end = |step: Step| (!steps.is_list()).then_some(step.get());
        Self {
            game: Some(setup.preset).filter(|&preset| preset != Preset::Random),
            min: end(steps.min()),
            max: end(steps.max()),
            base: Some(rules.base().get()),
            final_number: Some(rules.final_number().get()),
            goal: Some(rules.goal()),
            steps: steps
                .is_list()
                .then(|| steps.iter().map(|step| step.to_string()).collect::<Vec<_>>().join(",")),
        }
    }

    pub fn resolve(&self, rng: &mut impl Rng) -> Result<Setup, SetupError> {
        let preset = self.game.unwrap_or_default();
        let rules = match preset.fixed() {
            Some(fixed) => self.apply_to(fixed)?,
            None if *self == (Self { game: self.game, ..Self::default() }) => random::rules(rng),
            None => return Err(SetupError::RandomWithOptions),
        };
        Ok(Setup { rules, preset })
    }

    fn apply_to(&self, fixed: Fixed) -> Result<Rules, SetupError> {
        let steps = match (&self.steps, self.min, self.max) {
            (None, min, max) => Steps::range(min.unwrap_or(1), max.unwrap_or(fixed.max)),
            (Some(list), None, None) => fold(list).parse(),
            (Some(_), ..) => return Err(SetupError::StepsWithRange),
        };
        Rules::new(
            steps.map_err(SetupError::Steps)?,
            Total::new(self.base.unwrap_or(0)),
            Total::new(self.final_number.unwrap_or(fixed.final_number)),
            self.goal.unwrap_or(fixed.goal),
        )
        .map_err(SetupError::Rules)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::dice;

    fn steps(list: &str) -> Result<Steps, SetupError> {
        let options = RuleOptions { steps: Some(list.into()), ..RuleOptions::default() };
        options.resolve(&mut dice()).map(|setup| *setup.rules.steps())
    }

    #[test]
    fn commas_and_spaces_always_separate_steps_in_any_script() {
        for list in ["1,3,400", "1 3 400", "１,３,４００", "｛１；３、４００｝", "١،٣،٤٠٠", "১ ৩\u{202F}৪০০"]
        {
            assert_eq!(steps(list), Ok(Steps::list([1, 3, 400]).unwrap()), "{list}");
        }
    }

    #[test]
    fn a_step_is_never_a_decimal_or_a_group() {
        for (list, item) in
            [("1.5", "1.5"), ("1.000", "1.000"), ("1,000", "0"), ("1,2²", "2²"), ("1-3", "1-3")]
        {
            assert_eq!(steps(list), Err(SetupError::Steps(StepsError::BadItem(item.into()))));
        }
    }
}
