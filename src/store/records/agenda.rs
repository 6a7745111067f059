//! What a member has left to play.

use crate::engine::Difficulty;
use crate::flow::{Agenda, Day, Level, MemberId};
use crate::store::{Reader, Result};

impl Reader<'_> {
    pub fn agenda(self, member: MemberId, today: Day) -> Result<Agenda> {
        let record = self.daily_record(member, today)?;
        let left = |difficulty| record.next_try(difficulty).map(|_| difficulty);
        Ok(Agenda {
            level: self.level_passed(member)?.map_or(Some(Level::FIRST), Level::next),
            streak: self.streak(member)?.run_on(today),
            today,
            daily_left: [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(left),
        })
    }
}
