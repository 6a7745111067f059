//! How long games have been idle, not counting the time for which the bot was down.

use std::time::Duration;

use rusqlite::params;

use super::columns::Column;
use super::{Reader, Result, Transaction};
use crate::flow::Timestamp;

/// The spans in which the bot was not running, in order.
#[derive(Debug)]
pub struct Downtimes {
    spans: Vec<(Timestamp, Timestamp)>,
}

impl Downtimes {
    /// `moment`, moved later by all the downtime since.
    pub fn discount(&self, moment: Timestamp) -> Timestamp {
        let later = self.spans.iter().rev().take_while(|(since, _)| *since >= moment);
        moment + later.map(|(since, until)| since.until(*until)).sum::<Duration>()
    }
}

impl Reader<'_> {
    /// The recorded downtimes, and the one that ends `now`.
    pub fn downtimes(self, now: Timestamp) -> Result<Downtimes> {
        let last_change = self
            .one("SELECT max(touched) FROM games", [], |fields| fields.optional())?
            .flatten()
            .unwrap_or(now);
        let mut spans = self.all("SELECT since, until FROM downtimes ORDER BY since", [], |fields| {
            Ok((fields.value()?, fields.value()?))
        })?;
        spans.push((spans.last().map_or(last_change, |&(_, until)| last_change.max(until)), now));
        Ok(Downtimes { spans })
    }
}

impl Transaction<'_> {
    /// Records the latest of `downtimes`.
    pub fn note_downtime(&self, downtimes: &Downtimes) -> Result<()> {
        let Some(&(since, until)) = downtimes.spans.last().filter(|(since, until)| since < until) else {
            return Ok(());
        };
        self.run("INSERT INTO downtimes VALUES (?, ?)", params![Column(since), Column(until)]).map(drop)
    }
}
