//! Whether a member's contest, in any channel, rules out help with some rules.

use crate::engine::Rules;
use crate::game::{Game, MemberId, Refusal};
use crate::store::{Reader, Result};

impl Reader<'_> {
    /// Refuses help with `rules` while the member plays a duel, a match or a daily puzzle on them.
    pub fn check_help(self, member: MemberId, rules: &Rules) -> Result<()> {
        self.refuse_if(member, |game| game.traits().is_contest && game.is_playing(rules))
    }

    /// Refuses a new game in which the computer would show the moves of the member's game of a match.
    ///
    /// The next round at a table is never refused, because that would undo the move that ended the last.
    pub fn check_practice(self, member: MemberId, new: &Game) -> Result<()> {
        let is_next_round = new.table().is_some_and(|table| table.last_round.is_some());
        let Some(rules) = new.rules().filter(|_| new.has_computer() && !is_next_round) else { return Ok(()) };
        self.refuse_if(member, |game| game.in_match().is_some() && game.is_playing(&rules))
    }

    fn refuse_if(self, member: MemberId, is_in_the_way: impl Fn(&Game) -> bool) -> Result<()> {
        let contest = self.games_of(member)?.into_iter().find(is_in_the_way);
        contest.map_or(Ok(()), |game| Err(Refusal::HelpWithheld(Box::new(game)).into()))
    }
}
