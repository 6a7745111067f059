//! A server's settings, and its admins' confirmations.

use std::time::Duration;

use rusqlite::params;

use crate::flow::{Keyword, LanguageSetting, Refusal, ServerId, ServerSettings, SettingsChange, Timestamp};
use crate::store::columns::{Column, Fields};
use crate::store::{Reader, Result, Transaction};

/// Long enough to think, and too short for someone who has since stopped being an admin.
const CONFIRM_WITHIN: Duration = Duration::from_mins(10);

impl Transaction<'_> {
    pub fn change_settings(&self, server: ServerId, change: SettingsChange) -> Result<ServerSettings> {
        let sql = "SELECT language, solo, coach FROM servers WHERE server = ?";
        let new = self
            .read
            .one(sql, [Column(server)], |fields| Ok(settings(fields)))?
            .unwrap_or_default()
            .changed(change);
        self.run(
            "INSERT INTO servers (server, language, solo, coach) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET language = ?2, solo = ?3, coach = ?4",
            params![
                Column(server),
                new.language.0.map(Keyword::keyword),
                new.solo.keyword(),
                new.coach.keyword()
            ],
        )?;
        Ok(new)
    }

    /// Refuses a confirmation that has been used, or was `asked` for too long ago.
    pub fn check_confirmation(&self, asked: Timestamp) -> Result<()> {
        let spent = self.read.one(
            "SELECT 1 FROM spent_confirmations WHERE asked = ?",
            [Column(asked)],
            |_| Ok(()),
        )?;
        let is_fresh = spent.is_none() && self.now < asked + CONFIRM_WITHIN;
        if is_fresh { Ok(()) } else { Err(Refusal::StaleConfirmation.into()) }
    }

    pub fn spend_confirmation(&self, asked: Timestamp) -> Result<()> {
        self.check_confirmation(asked)?;
        self.run(
            "DELETE FROM spent_confirmations WHERE asked <= ?",
            [Column(self.now.earlier_by(CONFIRM_WITHIN))],
        )?;
        self.run("INSERT INTO spent_confirmations (asked) VALUES (?)", [Column(asked)]).map(drop)
    }
}

impl Reader<'_> {
    pub fn all_settings(self) -> Result<Vec<(ServerId, ServerSettings)>> {
        self.all("SELECT server, language, solo, coach FROM servers", [], |fields| {
            Ok((fields.value()?, settings(fields)))
        })
    }
}

/// A value that cannot be read counts as the default, rather than keep the bot from starting.
fn settings(fields: &mut Fields<'_>) -> ServerSettings {
    fn choice<T: Keyword>(fields: &mut Fields<'_>) -> Option<T> {
        fields.word().ok().flatten()
    }
    let language = LanguageSetting(choice(fields));
    ServerSettings {
        language,
        solo: choice(fields).unwrap_or_default(),
        coach: choice(fields).unwrap_or_default(),
    }
}
