//! What admins change on disk: settings, seasons and leaderboards. Confirmations are spent here too.

use std::time::Duration;

use crate::game::{
    Card, CardId, Keyword, LanguageSetting, MemberId, Place, Placing, Rated, Rating, Score, ServerId,
    ServerSettings, SettingsChange, Tally, Timestamp, Zone, refusal,
};
use crate::store::{Reader, Result, Transaction};

/// Long enough to think, and too short for someone who has since stopped being an admin.
const CONFIRM_WITHIN: Duration = Duration::from_mins(10);

impl Reader<'_> {
    /// The settings of one server, or of all that have any.
    pub fn settings(self, server: Option<ServerId>) -> Result<Vec<(ServerId, ServerSettings)>> {
        /// A value that cannot be read counts as the default, rather than keep the bot from starting.
        fn choice<T: Keyword>(word: Option<String>) -> Option<T> {
            T::from_keyword(&word?)
        }
        let sql = "SELECT server, language, solo, coach, zone FROM servers WHERE ?1 ISNULL OR server = ?1";
        self.all(sql, [server], |(server, language, solo, coach, zone)| {
            let (solo, coach) = (choice(solo).unwrap_or_default(), choice(coach).unwrap_or_default());
            (
                server,
                ServerSettings {
                    language: LanguageSetting(choice(language)),
                    solo,
                    coach,
                    zone: zone_of(zone),
                },
            )
        })
    }

    pub fn zone(self, server: Option<ServerId>) -> Result<Zone> {
        self.value("SELECT zone FROM servers WHERE server = ?", [server]).map(|name| zone_of(name.flatten()))
    }

    /// The top ten on a season's card.
    pub fn season(self, card: CardId) -> Result<Vec<Placing>> {
        let sql = "SELECT place, member, rating, deviation, volatility, wins, losses FROM season_placings WHERE card = ? ORDER BY line";
        self.all(sql, [card], |(place, member, value, deviation, volatility, wins, losses)| {
            let rated =
                Rated { rating: Rating { value, deviation, volatility }, tally: Tally { wins, losses } };
            Placing { place, member, score: Score::Rating(rated) }
        })
    }

    /// The card of a season that has ended here `since`, if Discord has refused it for good.
    pub fn refused_season(self, Place { channel, server }: Place, since: Timestamp) -> Result<Option<Card>> {
        let sql = "SELECT id FROM cards WHERE server = ? AND kind = 'season' AND channel = ? AND posted >= ?
                   AND address ISNULL AND shown = revision";
        Ok(self.cards(sql, (server, channel, since))?.pop())
    }
}

impl Transaction<'_> {
    pub fn change_settings(&self, server: ServerId, change: SettingsChange) -> Result<ServerSettings> {
        let new = self.settings(Some(server))?.pop().map(|(_, old)| old).unwrap_or_default().changed(change);
        let sql = "REPLACE INTO servers (server, language, solo, coach, zone) VALUES (?, ?, ?, ?, ?)";
        let (language, zone) =
            (new.language.0.map(Keyword::keyword), new.zone.is_set().then(|| new.zone.name()));
        self.run(sql, (server, language, new.solo.keyword(), new.coach.keyword(), zone))?;
        if let Some(zone) = change.zone {
            self.move_midnight(server, zone)?;
        }
        Ok(new)
    }

    /// Refuses a confirmation that has been used, or was `asked` for too long ago.
    pub fn check_confirmation(&self, asked: Timestamp) -> Result<()> {
        let is_spent = self.exists("SELECT 1 FROM spent_confirmations WHERE asked = ?", [asked])?;
        if is_spent || asked + CONFIRM_WITHIN <= self.now {
            Err(refusal!(refused_stale_confirmation).into())
        } else {
            Ok(())
        }
    }

    pub fn spend_confirmation(&self, asked: Timestamp) -> Result<()> {
        self.check_confirmation(asked)?;
        self.run("DELETE FROM spent_confirmations WHERE asked <= ?", [self.now.earlier_by(CONFIRM_WITHIN)])?;
        self.run("INSERT INTO spent_confirmations (asked) VALUES (?)", [asked])
    }

    /// Deletes the server's ratings, unless a season has ended since this end was `asked` for.
    pub fn reset_ratings(&self, server: ServerId, asked: Timestamp) -> Result<()> {
        if self.exists(
            "SELECT 1 FROM cards WHERE server = ? AND kind = 'season' AND posted >= ?",
            (server, asked),
        )? {
            return Err(refusal!(refused_stale_confirmation).into());
        }
        self.run("DELETE FROM ratings WHERE server = ?", [server])
    }

    pub fn save_season(&self, card: CardId, top: &[Placing]) -> Result<()> {
        for (&Placing { place, member, score }, line) in top.iter().zip(0..) {
            let Score::Rating(Rated { rating: Rating { value, deviation, volatility }, tally }) = score
            else {
                continue;
            };
            let sql = "INSERT INTO season_placings (card, line, place, member, rating, deviation, volatility, wins, losses)
                       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
            self.run(
                sql,
                (card, line, place, member, value, deviation, volatility, tally.wins, tally.losses),
            )?;
        }
        Ok(())
    }

    /// The member's own streak and level stay. Playing in the server again enters them anew.
    pub fn remove_from_leaderboards(&self, member: MemberId, server: ServerId) -> Result<()> {
        ["ratings", "server_streaks", "server_levels"].into_iter().try_for_each(|table| {
            self.run(&format!("DELETE FROM {table} WHERE member = ? AND server = ?"), (member, server))
        })
    }
}

fn zone_of(name: Option<String>) -> Zone {
    name.and_then(|name| Zone::named(&name)).unwrap_or_default()
}
