//! When the bot was down, which counts against neither an idle game nor a streak.

use std::time::Duration;

use crate::game::{Cutoff, Day, Timestamp, Zone};
use crate::store::{Reader, Result, Transaction};

/// A shorter gap is only the delay of a write.
const SHORTEST: Duration = Duration::from_secs(10);

/// The spans in which the bot was not running, up to `now`.
#[derive(Debug)]
pub struct Downtimes {
    spans: Vec<(Timestamp, Timestamp)>,
    now: Timestamp,
}

impl Downtimes {
    /// For how long the bot has been running since `moment`.
    pub fn running_since(&self, moment: Timestamp) -> Duration {
        let later = self.spans.iter().rev().take_while(|&&(_, until)| until > moment);
        moment
            .until(self.now)
            .saturating_sub(later.map(|&(since, until)| since.max(moment).until(until)).sum())
    }

    fn cover_most_of(&self, day: Day, zone: Zone) -> bool {
        let (start, end) = (zone.end_of(day.previous()), zone.end_of(day));
        let off: Duration =
            self.spans.iter().map(|&(since, until)| since.max(start).until(until.min(end))).sum();
        2 * off > start.until(end)
    }
}

impl Reader<'_> {
    /// The recorded downtimes, and the one that ends `now`.
    pub fn downtimes(self, now: Timestamp) -> Result<Downtimes> {
        let sql = "SELECT since, min(until, ?) FROM downtimes ORDER BY until";
        let mut spans = self.all(sql, [now], |span| span)?;
        spans.extend(self.last_running()?.filter(|&last| last < now).map(|last| (last, now)));
        Ok(Downtimes { spans, now })
    }

    /// The day that a streak must reach to be alive `today`. A day for most of which the bot was off is not missed.
    pub fn cutoff(self, today: Day, zone: Zone, now: Timestamp) -> Result<Cutoff> {
        let downtimes = self.downtimes(now)?;
        Ok(Cutoff::on(today, |day| downtimes.cover_most_of(day, zone)))
    }

    fn last_running(self) -> Result<Option<Timestamp>> {
        self.value("SELECT until FROM running", [])
    }
}

impl Transaction<'_> {
    /// The bot is running, and `ran` for this long since it last said so. Any other time that has passed
    /// was downtime, be it a restart, a suspended machine or a step in the system's time.
    pub fn note_running(&self, ran: Duration) -> Result<()> {
        // After the system's time is set back, a downtime that ends in the future would stop idle days counting.
        self.run("UPDATE downtimes SET since = min(since, ?1), until = ?1 WHERE until > ?1", [self.now])?;
        let until = self.now.earlier_by(ran);
        if let Some(since) = self.last_running()?.filter(|since| since.until(until) >= SHORTEST) {
            self.run("INSERT INTO downtimes (since, until) VALUES (?, ?)", (since, until))?;
        }
        self.run("REPLACE INTO running (id, until) VALUES (1, ?)", [self.now])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    const DAY: Duration = Duration::from_hours(24);

    #[tokio::test]
    async fn idle_days_count_again_once_the_system_time_has_been_set_back() {
        let store = Store::in_memory().unwrap();
        let day = |number: u32| Timestamp(0) + DAY * number;
        let note = |number, ran| store.write(day(number), move |transaction| transaction.note_running(ran));
        let idle_since = async |since, now| {
            let now = day(now);
            store.read(move |reader| reader.downtimes(now)).await.unwrap().running_since(day(since))
        };
        note(2, Duration::ZERO).await.unwrap();
        note(365, Duration::ZERO).await.unwrap();
        assert_eq!(idle_since(0, 2).await, 2 * DAY);

        note(2, Duration::ZERO).await.unwrap();
        note(5, 3 * DAY).await.unwrap();
        assert_eq!(idle_since(0, 5).await, 5 * DAY);
    }
}
