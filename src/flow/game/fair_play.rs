//! When help with one game would be unfair in another.
//!
//! A *contest* is a duel, a match or a daily puzzle. Its player is refused whatever could tell them its winning
//! move, and nothing else.

use crate::engine::{Computer, Rules};
use crate::flow::{Game, Mode, Phase, Preset, Setup, StepSet, Tag};

/// Something that a member asks for, and that could show how some rules are won.
#[derive(Clone, Copy, Debug)]
pub enum Insight {
    /// A hint, a review, a retry or an explanation.
    Help(Setup),
    /// A new game against the computer, whose moves could be copied.
    Practice(Setup),
}

impl Setup {
    /// Whether a person picked these rules, rather than chance, the date or the ladder.
    pub fn is_chosen(&self) -> bool {
        self.preset.is_some_and(|preset| preset != Preset::Random)
    }
}

impl Game {
    /// Whether this is a live contest, whose players must not be given this `insight`.
    pub fn is_given_away_by(&self, insight: Insight) -> bool {
        let Some(rules) = self.rules().filter(|_| self.is_live_contest()) else { return false };
        let (Insight::Help(setup) | Insight::Practice(setup)) = insight;
        let has_same_steps = StepSet::of(&setup.rules) == StepSet::of(&rules);
        // A step list or a twist can be disguised in too many ways to recognize, so any that the member chose is
        // taken for a disguise.
        let could_be_disguise =
            needs_a_solver(&rules) && setup.is_chosen() && (needs_a_solver(&setup.rules) || has_same_steps);
        could_be_disguise || (has_same_steps && matches!(insight, Insight::Help(_)))
    }

    /// Whether help with a game that has these steps would mark this game as assisted.
    pub fn is_spoiled_by_help_with(&self, steps: StepSet) -> bool {
        let (Phase::Playing { position, .. }, Mode::Solo { assisted: false, .. }) = (self.phase, self.mode)
        else {
            return false;
        };
        StepSet::of(position.rules()) == steps
    }

    /// The steps of this game, if its player set Hard to play them and so could copy its moves on the ladder.
    pub fn steps_shown_by_hard(&self) -> Option<StepSet> {
        let is_hard = matches!(self.mode, Mode::Solo { computer: Computer::Hard, tag, .. } if !matches!(tag, Tag::Ladder(_)));
        let setup = self.setup.filter(|setup| is_hard && setup.is_chosen())?;
        Some(StepSet::of(&setup.rules))
    }

    const fn is_live_contest(&self) -> bool {
        let is_playing = matches!(self.phase, Phase::Playing { .. });
        match self.mode {
            Mode::Duel { .. } | Mode::Daily { .. } => is_playing,
            Mode::Match(_) => is_playing || self.has_ready_check(),
            Mode::Solo { .. } | Mode::Party { .. } | Mode::Table(_) => false,
        }
    }
}

/// Whether the rules have a step list or a twist. A plain range of steps can be solved in the head, by a division.
const fn needs_a_solver(rules: &Rules) -> bool {
    rules.steps().is_list() || !rules.total_decides()
}
