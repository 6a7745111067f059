//! What a member has left to play.

use crate::engine::Difficulty;
use crate::flow::{Agenda, Level, MemberId, Timestamp};
use crate::store::{Reader, Result};

impl Reader<'_> {
    pub fn agenda(self, member: MemberId, now: Timestamp) -> Result<Agenda> {
        let today = now.day();
        let record = self.daily_record(member, today)?;
        let left = |difficulty| record.next_try(difficulty).map(|_| difficulty);
        Ok(Agenda {
            level: self.level_passed(member)?.map_or(Some(Level::FIRST), Level::next),
            streak: self.streak(member)?.run.alive_at(self.cutoff(today, now)?).days,
            today,
            daily_left: [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(left),
        })
    }
}
