//! From the options of a command to the rules of a game.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Keyword, has_gaps, random_rules};
use crate::engine::{Goal, Rules, RulesError, Step, Steps, StepsError, Total, Twist, TwistError};
use crate::language::numerals::fold;

/// A game's rules, and where they came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredSetup", try_from = "StoredSetup")]
pub struct Setup {
    pub rules: Rules,
    /// The preset that a player started from, before any overrides. The ladder, the daily puzzle and
    /// matches make their own rules, and have no preset.
    pub preset: Option<Preset>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    #[default]
    #[strum(serialize = "21")]
    #[serde(rename = "21")]
    TwentyOne,
    Hundred,
    #[strum(serialize = "31")]
    #[serde(rename = "31")]
    ThirtyOne,
    #[strum(serialize = "race-to-20")]
    #[serde(rename = "race-to-20")]
    RaceToTwenty,
    Random,
    GotIt,
    #[strum(serialize = "37")]
    #[serde(rename = "37")]
    ThirtySeven,
    #[strum(serialize = "cards-31")]
    #[serde(rename = "cards-31")]
    CardsThirtyOne,
    Fibonacci,
}

/// A preset's rules. Every preset counts from zero, and has 1 as its smallest step.
#[derive(Clone, Copy)]
struct Fixed {
    max: i64,
    final_number: i64,
    goal: Goal,
    twist: Option<Twist>,
}

/// Who starts, as the caller sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum First {
    Me,
    Opponent,
    Random,
}

/// The rule options as the player gave them, not yet checked. Each overrides one part of the `game` preset.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleOptions {
    pub game: Option<Preset>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub base: Option<i64>,
    pub final_number: Option<i64>,
    pub goal: Option<Goal>,
    pub steps: Option<String>,
    pub twist: Option<Twist>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    RandomWithOptions,
    RandomWithCards,
    StepsWithRange,
    Steps(StepsError),
    Rules(RulesError),
    Twist(TwistError),
}

/// A [`Setup`] as it is stored. Its rules are checked again as they are read back.
#[derive(Serialize, Deserialize)]
struct StoredSetup {
    preset: Option<Preset>,
    steps: StoredSteps,
    base: Total,
    r#final: Total,
    goal: Goal,
    twist: Option<Twist>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredSteps {
    Range(i64, i64),
    List(Vec<i64>),
}

/// What a bare number means in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    #[default]
    Total,
    Step,
}

impl Setup {
    /// Draws the rules of `game:random`, to suit this twist.
    pub fn random(twist: Option<Twist>, rng: &mut impl Rng) -> Self {
        Self { rules: random_rules(twist, rng), preset: Some(Preset::Random) }
    }

    pub const fn without_preset(rules: Rules) -> Self {
        Self { rules, preset: None }
    }

    pub fn notation(&self) -> Notation {
        self.preset.map(Preset::notation).unwrap_or_default()
    }

    /// Whether no option overrode the rules of the preset.
    pub fn is_plain(&self) -> bool {
        let fixed = self.preset.and_then(Preset::fixed);
        fixed.is_none_or(|fixed| RuleOptions::default().apply_to(fixed) == Ok(self.rules))
    }
}

impl Preset {
    /// Who starts against the computer when the player does not say.
    pub const fn first(self) -> First {
        if matches!(self, Self::Hundred) { First::Random } else { First::Me }
    }

    const fn notation(self) -> Notation {
        if matches!(self, Self::Hundred) { Notation::Step } else { Notation::Total }
    }

    const fn fixed(self) -> Option<Fixed> {
        let (max, final_number, goal, twist) = match self {
            Self::TwentyOne => (3, 21, Goal::Avoid, None),
            Self::Hundred => (10, 100, Goal::Reach, None),
            Self::ThirtyOne => (3, 31, Goal::Avoid, None),
            Self::RaceToTwenty => (2, 20, Goal::Reach, None),
            Self::GotIt => (4, 23, Goal::Reach, None),
            Self::ThirtySeven => (5, 37, Goal::Reach, Some(Twist::NoRepeat)),
            Self::CardsThirtyOne => (6, 31, Goal::Reach, Some(Twist::Cards)),
            Self::Fibonacci => (15, 16, Goal::Reach, Some(Twist::Double)),
            Self::Random => return None,
        };
        Some(Fixed { max, final_number, goal, twist })
    }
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

impl RuleOptions {
    /// Options that give exactly these rules.
    pub fn of(setup: &Setup) -> Self {
        let (rules, steps) = (&setup.rules, setup.rules.steps());
        let end = |step: Step| (!steps.is_list()).then_some(step.get());
        Self {
            game: setup.preset.filter(|&preset| preset != Preset::Random),
            min: end(steps.min()),
            max: end(steps.max()),
            base: Some(rules.base().get()),
            final_number: Some(rules.final_number().get()),
            goal: Some(rules.goal()),
            steps: written_list(steps),
            twist: rules.twist(),
        }
    }

    /// The rules that these options give, with those of `game:random` drawn at once.
    pub fn resolve(&self, rng: &mut impl Rng) -> Result<Setup, SetupError> {
        Ok(self.chosen()?.unwrap_or_else(|| Setup::random(self.twist, rng)))
    }

    /// The rules that these options choose, or `None` if they leave the rules to chance.
    pub fn chosen(&self) -> Result<Option<Setup>, SetupError> {
        let preset = self.game.unwrap_or_default();
        match preset.fixed() {
            Some(fixed) => Ok(Some(Setup { rules: self.apply_to(fixed)?, preset: Some(preset) })),
            None if self.twist == Some(Twist::Cards) => Err(SetupError::RandomWithCards),
            None if *self == (Self { game: self.game, twist: self.twist, ..Self::default() }) => Ok(None),
            None => Err(SetupError::RandomWithOptions),
        }
    }

    fn apply_to(&self, fixed: Fixed) -> Result<Rules, SetupError> {
        let steps = match (&self.steps, self.min, self.max) {
            (None, min, max) => Steps::range(min.unwrap_or(1), max.unwrap_or(fixed.max)),
            (Some(list), None, None) => fold(list).parse(),
            (Some(_), ..) => return Err(SetupError::StepsWithRange),
        };
        let twist = self.twist.or(fixed.twist);
        let plain = Rules::new(
            steps.map_err(SetupError::Steps)?,
            Total::new(self.base.unwrap_or(0)),
            Total::new(self.final_number.unwrap_or(fixed.final_number)),
            self.goal.unwrap_or(fixed.goal),
        );
        match plain {
            Ok(plain) => plain.with_twist(twist).map_err(SetupError::Twist),
            // A twist's limit is lower than a list's, so it is the one that the player needs to know.
            Err(RulesError::TooLong(span)) if twist.is_some() => {
                Err(SetupError::Twist(TwistError::TooLong { span, most: Twist::LONGEST_SPAN }))
            }
            Err(error) => Err(SetupError::Rules(error)),
        }
    }
}

impl From<Setup> for StoredSetup {
    fn from(Setup { rules, preset }: Setup) -> Self {
        let steps = match rules.steps() {
            list if list.is_list() => StoredSteps::List(list.iter().map(Step::get).collect()),
            range => StoredSteps::Range(range.min().get(), range.max().get()),
        };
        Self {
            preset,
            steps,
            base: rules.base(),
            r#final: rules.final_number(),
            goal: rules.goal(),
            twist: rules.twist(),
        }
    }
}

impl TryFrom<StoredSetup> for Setup {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: StoredSetup) -> Result<Self, Self::Error> {
        let steps = match stored.steps {
            StoredSteps::Range(min, max) => Steps::range(min, max)?,
            StoredSteps::List(sizes) => Steps::list(sizes)?,
        };
        let rules = Rules::new(steps, stored.base, stored.r#final, stored.goal)?.with_twist(stored.twist)?;
        Ok(Self { rules, preset: stored.preset })
    }
}

/// Two games have the same rules when these texts are equal, such as `1-4 reach 23` or `1,3,4 avoid 30 cards`.
///
/// The text is stored with each record of help, so its form must not change.
pub fn rules_key(rules: &Rules) -> String {
    let steps = rules.steps();
    let steps = written_list(steps).unwrap_or_else(|| format!("{}-{}", steps.min(), steps.max()));
    let twist = rules.twist().map(|twist| format!(" {}", twist.keyword())).unwrap_or_default();
    format!("{steps} {} {}{twist}", rules.goal().keyword(), rules.final_number())
}

/// The same steps, as a range if they have no gaps.
pub fn range_if_gapless(steps: Steps) -> Steps {
    Steps::range(steps.min().get(), steps.max().get()).ok().filter(|_| !has_gaps(&steps)).unwrap_or(steps)
}

/// A step list as it is typed and stored: `1,3,4`. `None` for a range.
pub fn written_list(steps: &Steps) -> Option<String> {
    steps.is_list().then(|| steps.iter().map(|step| step.to_string()).collect::<Vec<_>>().join(","))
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
