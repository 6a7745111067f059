//! How long games have been idle, not counting the time for which the bot was down.

use std::time::Duration;

use rusqlite::params;

use crate::flow::Timestamp;
use crate::store::columns::Column;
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
}

impl Reader<'_> {
    /// The recorded downtimes, and the one that ends `now`.
    pub fn downtimes(self, now: Timestamp) -> Result<Downtimes> {
        let mut spans = self.all("SELECT since, until FROM downtimes ORDER BY until", [], |fields| {
            Ok((fields.value()?, fields.value()?))
        })?;
        spans.extend(self.last_running()?.filter(|&last| last < now).map(|last| (last, now)));
        Ok(Downtimes { spans, now })
    }

    fn last_running(self) -> Result<Option<Timestamp>> {
        self.one("SELECT until FROM running", [], |fields| fields.value())
    }
}

impl Transaction<'_> {
    /// The bot is running, and `ran` for this long since it last said so. Any other time that has passed
    /// was downtime, be it a restart, a suspended machine or a step in the system's time.
    pub fn note_running(&self, ran: Duration) -> Result<()> {
        let until = self.now.earlier_by(ran);
        if let Some(since) = self.read.last_running()?.filter(|since| since.until(until) >= SHORTEST) {
            self.run(
                "INSERT INTO downtimes (since, until) VALUES (?, ?)",
                params![Column(since), Column(until)],
            )?;
        }
        self.run("REPLACE INTO running (id, until) VALUES (1, ?)", [Column(self.now)]).map(drop)
    }
}
