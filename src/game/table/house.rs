//! House rules, which the starter of a round may add for the rest of a game at a table.
//!
//! Three of them only change the round's [`Rules`]. The table applies the other four, and the engine never
//! learns of them.

use std::iter::repeat_with;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Goal, Position, Rules, Step, Steps, Total, Twist};
use crate::game::{Game, Keyword, MemberId, Phase, Preset, Refusal, SeatNo, Setup, refusal};

const MOST_IN_FORCE: usize = 3;
const MOST_OFFERED: usize = 3;
/// Among more safe totals than this, a mine would hardly ever be hit.
const WIDEST_MINEFIELD: i64 = 50;
/// How many final numbers are drawn in search of one that makes valid rules.
const TARGET_DRAWS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum HouseRule {
    Reverse,
    Skip,
    NoPrompts,
    Mine,
    NoRepeats,
    NewTarget,
    BiggerSteps,
}

/// A house rule that is in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChosenRule {
    pub rule: HouseRule,
    /// Who chose it, for as long as that seat is kept.
    pub by: Option<SeatNo>,
}

/// The house rules of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct House {
    /// In the order in which they were chosen.
    pub(super) chosen: [Option<ChosenRule>; MOST_IN_FORCE],
    /// Every rule, shuffled. The first few that would change something are offered, until one is chosen.
    deck: Option<[HouseRule; HouseRule::ALL.len()]>,
    /// The table's own rules, once a house rule has changed them.
    pub(super) usual: Option<Setup>,
    /// The final number that [`HouseRule::NewTarget`] has set, or would set.
    target: Option<Total>,
    /// A secret until the round ends.
    pub(super) mine: Option<Total>,
}

impl HouseRule {
    /// The step that reverses the order or skips a player.
    pub fn trigger(self, steps: &Steps) -> Option<Step> {
        match self {
            Self::Reverse => steps.iter().nth(1),
            Self::Skip => (steps.count() >= 3).then(|| steps.max()),
            _ => None,
        }
    }

    /// Whether these rules and this many players give the rule what it needs. Otherwise it rests.
    fn suits(self, rules: &Rules, players: usize) -> bool {
        match self {
            Self::Reverse | Self::Skip => players >= 3 && self.trigger(rules.steps()).is_some(),
            Self::NoPrompts => players >= 3 && rules.goal() == Goal::Avoid,
            Self::Mine => players >= 2 && rules.goal() == Goal::Avoid && rules.way() <= WIDEST_MINEFIELD,
            Self::NoRepeats | Self::NewTarget | Self::BiggerSteps => players >= 2,
        }
    }

    const fn changes_numbers(self) -> bool {
        matches!(self, Self::NoRepeats | Self::NewTarget | Self::BiggerSteps)
    }

    /// What the rule makes of these rules, if it changes them and leaves them valid.
    fn applied_to(self, rules: &Rules, target: Option<Total>) -> Option<Rules> {
        let (mut steps, mut end, mut twist) = (*rules.steps(), rules.final_number(), rules.twist());
        match self {
            Self::NoRepeats if twist.is_none() => twist = Some(Twist::NoRepeat),
            Self::NewTarget => end = target.filter(|&target| target != end)?,
            Self::BiggerSteps if !steps.is_list() => {
                steps = Steps::range(steps.min().get(), steps.max().get() + 1).ok()?;
            }
            _ => return None,
        }
        Rules::new(steps, rules.base(), end, rules.goal()).ok()?.with_twist(twist).ok()
    }
}

impl House {
    pub fn in_force(&self) -> impl Iterator<Item = ChosenRule> + use<> {
        self.chosen.into_iter().flatten()
    }

    fn has(&self, rule: HouseRule) -> bool {
        self.in_force().any(|chosen| chosen.rule == rule)
    }

    /// Lifts the last round's mine, and draws what the starter of the next is offered.
    pub(super) fn begin_round(&mut self, rules: &Rules, rng: &mut impl Rng) {
        self.mine = None;
        self.chosen = self.chosen.map(|slot| slot.filter(|chosen| chosen.rule != HouseRule::Mine));
        let mut deck = HouseRule::ALL.to_vec();
        deck.shuffle(rng);
        self.deck = deck.try_into().ok().filter(|_| self.in_force().count() < MOST_IN_FORCE);
        if !self.has(HouseRule::NewTarget) {
            let span = rules.base().distance_to(rules.final_number());
            let draw = || rules.base().offset(rng.random_range((span + 1) / 2..=span + span / 2));
            let is_valid = |&end: &Total| HouseRule::NewTarget.applied_to(rules, Some(end)).is_some();
            self.target = repeat_with(draw).take(TARGET_DRAWS).find(is_valid);
        }
    }

    /// The rules that this many players count by, if a house rule has changed the table's own.
    pub(super) fn setup_for(&self, players: usize) -> Option<Setup> {
        let apply = |rules: Rules, ChosenRule { rule, .. }| {
            rule.applied_to(&rules, self.target).filter(|_| rule.suits(&rules, players)).unwrap_or(rules)
        };
        self.usual.map(|usual| Setup { rules: self.in_force().fold(usual.rules, apply), ..usual })
    }
}

impl Game {
    /// Whether this house rule is in force, and is not resting.
    pub fn plays_by(&self, rule: HouseRule) -> bool {
        let table = self.table().filter(|table| table.house.has(rule));
        table.and(self.rules()).is_some_and(|rules| rule.suits(&rules, self.seated_members().count()))
    }

    /// Whether players have to work out for themselves whose turn it is.
    pub fn hides_turn(&self) -> bool {
        self.plays_by(HouseRule::NoPrompts) && self.moves_made() > 0
    }

    /// The house rules that the board offers to the round's starter.
    pub fn offered_rules(&self) -> Vec<HouseRule> {
        let (Some(table), Some(setup), Some(_)) = (self.table(), self.setup, self.mover()) else {
            return Vec::new();
        };
        let (house, is_random) = (table.house, setup.preset == Some(Preset::Random));
        let would_change_something = |&rule: &HouseRule| {
            let has_numbers = || !is_random && rule.applied_to(&setup.rules, house.target).is_some();
            !house.has(rule)
                && rule.suits(&setup.rules, self.seated_members().count())
                && (!rule.changes_numbers() || has_numbers())
        };
        let deck = house.deck.filter(|_| table.is_at_first_turn());
        deck.into_iter().flatten().filter(would_change_something).take(MOST_OFFERED).collect()
    }

    /// Puts an offered rule in force. It is still the member's move. Returns the mine, if that is the rule.
    pub fn choose_rule(
        &mut self,
        member: MemberId,
        rule: HouseRule,
        rng: &mut impl Rng,
    ) -> Result<Option<Total>, Refusal> {
        let (start, setup) = (self.position_for(member)?, self.setup);
        let (is_offered, players) = (self.offered_rules().contains(&rule), self.seated_members().count());
        let (Phase::Playing { turn, .. }, Some(table), true) = (self.phase, self.table_mut(), is_offered)
        else {
            return Err(refusal!(refused_damaged_button));
        };
        let house = &mut table.house;
        if let Some(free) = house.chosen.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(ChosenRule { rule, by: Some(turn) });
        }
        house.deck = None;
        house.usual = house.usual.or(setup.filter(|_| rule.changes_numbers()));
        house.mine = (rule == HouseRule::Mine).then(|| draw_mine(start, rng)).flatten();
        let mine = house.mine;
        if let Some(changed) = house.setup_for(players) {
            self.setup = Some(changed);
            self.phase = Phase::Playing { position: Position::start(changed.rules), turn };
        }
        self.revise();
        Ok(mine)
    }

    /// Whether this step sets off this house rule.
    pub(super) fn triggers(&self, rule: HouseRule, step: Step) -> bool {
        self.plays_by(rule) && self.rules().and_then(|rules| rule.trigger(rules.steps())) == Some(step)
    }

    pub(super) fn is_mined(&self, total: Total) -> bool {
        self.plays_by(HouseRule::Mine) && self.table().and_then(|table| table.house.mine) == Some(total)
    }
}

/// One of the totals of a round that is played at random, so that the mine is one that a player can stop on.
fn draw_mine(start: Position, rng: &mut impl Rng) -> Option<Total> {
    let (mut next, mut stops) = (Some(start), Vec::new());
    while let Some(position) = next {
        let step = position.safe_steps().choose(rng)?;
        stops.push(position.total() + step);
        next = position.play(step).ok()?.position();
    }
    stops.into_iter().choose(rng)
}
