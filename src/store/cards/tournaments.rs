//! Tournaments, their brackets, and titles.

use rusqlite::params;

use crate::flow::{
    Bout, Bracket, Card, CardChange, CardId, ChannelId, Event, Game, Keyword, MemberId, Player, Progress,
    Schedule, ServerId, Tournament, Weekly,
};
use crate::store::columns::{Column, Fields};
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    /// A tournament is small, so it is written whole.
    pub(in crate::store) fn write_tournament(&self, card: &Card, tournament: &Tournament) -> Result<()> {
        let (id, progress) = (Column(card.id), progress_word(&tournament.progress));
        let is_news = self.run(
            "INSERT INTO tournaments (card, length, clock, progress, begins, weeks_missed, delayed)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE SET progress = ?4, delayed = ?7 WHERE progress != ?4 OR delayed != ?7",
            params![
                id,
                tournament.length.keyword(),
                Column(tournament.clock),
                progress,
                tournament.schedule.map(|schedule| Column(schedule.begins)),
                tournament.weekly().map(|weekly| weekly.missed),
                tournament.weekly().is_some_and(|weekly| weekly.is_delayed),
            ],
        )? == 1;

        self.run("DELETE FROM entrants WHERE card = ?", [id])?;
        for (entrant, seed) in tournament.entrants.iter().zip(0..) {
            let sql = "INSERT INTO entrants (card, seed, member) VALUES (?, ?, ?)";
            self.run(sql, params![id, seed, entrant.member().map(Column)])?;
        }
        for (number, bout) in tournament.bracket().into_iter().flat_map(Bracket::bouts) {
            let (winner, played) = match bout {
                Bout::Unpaired => continue,
                Bout::Paired => (None, None),
                Bout::Decided { winner, played } => (winner.map(Column), Some(played)),
            };
            let sql = "REPLACE INTO bouts (card, number, winner, played) VALUES (?, ?, ?, ?)";
            self.run(sql, params![id, Column(number), winner, played])?;
        }

        if let (true, Some(Player::Member(champion)), Some(server)) =
            (is_news, tournament.champion(), card.place.server)
        {
            let sql = "INSERT INTO titles (member, server, titles) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET titles = titles + 1";
            self.run(sql, params![Column(champion), Column(server)])?;
        }
        Ok(())
    }

    /// Enters the result of a match in its tournament, if it has one that is still there.
    pub(in crate::store) fn record_bout(&self, game: &Game) -> Result<()> {
        let Some(mut card) = game.pairing().map_or(Ok(None), |pairing| self.read.card(pairing.card))? else {
            return Ok(());
        };
        let Event::Tournament(tournament @ Tournament { progress: Progress::Running(_), .. }) =
            &mut card.event
        else {
            return Ok(());
        };
        tournament.record(game);
        self.save_card(&CardChange { before: Some(card.revision), after: card })
    }
}

impl Reader<'_> {
    pub(in crate::store) fn tournament(self, card: CardId) -> Result<Option<Tournament>> {
        let id = [Column(card)];
        let entrants =
            self.all("SELECT member FROM entrants WHERE card = ? ORDER BY seed", id, |fields| {
                Ok(fields.optional()?.map_or(Player::Forgotten, Player::Member))
            })?;
        let bouts = self.all("SELECT number, winner, played FROM bouts WHERE card = ?", id, |fields| {
            let (number, winner, played) =
                (fields.value()?, fields.optional()?, fields.plain::<Option<bool>>()?);
            Ok((number, played.map_or(Bout::Paired, |played| Bout::Decided { winner, played })))
        })?;
        let mut bracket = Bracket::new(entrants.len());
        if let Some(bracket) = &mut bracket {
            for (number, bout) in bouts {
                bracket.set(number, bout);
            }
        }
        self.one(
            "SELECT length, clock, progress, begins, weeks_missed, delayed FROM tournaments WHERE card = ?",
            id,
            |fields: &mut Fields<'_>| {
                let (length, clock, word) = (fields.word()?, fields.value()?, fields.text()?);
                let (length, progress) = fields.made("tournament", length.zip(progress(word, bracket)))?;
                Ok(Tournament { length, clock, schedule: schedule(fields)?, entrants, progress })
            },
        )
    }

    /// The tournament that keeps this card's from being posted or begun. A weekly one that is yet to begin is
    /// never in the way.
    pub fn tournament_in_the_way(self, card: &Card) -> Result<Option<CardId>> {
        let sql = "SELECT id FROM cards INDEXED BY cards_open_by_channel JOIN tournaments ON card = id
                   WHERE open AND channel = ? AND id != ? AND (progress = 'running' OR weeks_missed ISNULL)";
        Ok(self.ids(sql, params![Column(card.place.channel), Column(card.id)])?.pop())
    }

    /// The channel's open tournaments: first the one that is running, and then the others as they are due.
    pub fn open_tournaments(self, channel: ChannelId) -> Result<Vec<CardId>> {
        let sql = "SELECT id FROM cards INDEXED BY cards_open_by_channel JOIN tournaments ON card = id
                   WHERE open AND channel = ? ORDER BY progress != 'running', closes";
        self.ids(sql, [Column(channel)])
    }

    pub(super) fn is_champion_announced(self, card: CardId) -> Result<bool> {
        Ok(self
            .one("SELECT 1 FROM tournaments WHERE card = ? AND announced", [Column(card)], |_| Ok(()))?
            .is_some())
    }

    pub(in crate::store) fn titles(self, member: MemberId, server: ServerId) -> Result<u32> {
        let sql = "SELECT titles FROM titles WHERE member = ? AND server = ?";
        Ok(self.one(sql, params![Column(member), Column(server)], |fields| fields.plain())?.unwrap_or(0))
    }
}

fn schedule(fields: &mut Fields<'_>) -> rusqlite::Result<Option<Schedule>> {
    let (begins, missed, is_delayed) = (fields.optional()?, fields.plain::<Option<u8>>()?, fields.plain()?);
    Ok(begins.map(|begins| Schedule { begins, weekly: missed.map(|missed| Weekly { missed, is_delayed }) }))
}

const fn progress_word(progress: &Progress) -> &'static str {
    match progress {
        Progress::Joining => "joining",
        Progress::Running(_) => "running",
        Progress::Finished(_) => "finished",
        Progress::Cancelled => "cancelled",
        Progress::Lapsed => "lapsed",
    }
}

fn progress(word: Option<&str>, bracket: Option<Bracket>) -> Option<Progress> {
    match word? {
        "joining" => Some(Progress::Joining),
        "running" => bracket.map(Progress::Running),
        "finished" => bracket.map(Progress::Finished),
        "cancelled" => Some(Progress::Cancelled),
        "lapsed" => Some(Progress::Lapsed),
        _ => None,
    }
}
