//! What a member has left to play.

use crate::flow::{Agenda, Day, Level, MemberId};
use crate::store::{Reader, Result};

impl Reader<'_> {
    pub fn agenda(self, member: MemberId, today: Day) -> Result<Agenda> {
        Ok(Agenda {
            level: self.level_passed(member)?.map_or(Some(Level::FIRST), Level::next),
            streak: self.streak(member)?.run_on(today),
            daily_left: self.current_daily(member, today)?.is_none_or(|puzzle| puzzle.is_live()),
        })
    }
}
