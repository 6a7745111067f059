//! The few rules that keep help with one game from spoiling another. Games otherwise run on honour.

use super::{Game, Phase};
use crate::engine::Rules;
use crate::flow::{Keyword, written_list};

impl Game {
    /// Whether this game is being played on the [same rules](rules_key).
    pub fn is_playing(&self, rules: &Rules) -> bool {
        matches!(self.phase, Phase::Playing { position, .. } if rules_key(position.rules()) == rules_key(rules))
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
