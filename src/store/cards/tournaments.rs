//! Tournaments, their brackets, and titles.

use rusqlite::params;

use crate::flow::{
    Bout, Bracket, Card, CardChange, CardId, ChannelId, Event, Game, Keyword, MemberId, Player, Progress,
    Schedule, Seed, ServerId, Tournament, Weekly,
};
use crate::store::columns::{Column, Fields};
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    /// A tournament is small, so it is written whole.
    pub(in crate::store) fn write_tournament(&self, card: &Card, tournament: &Tournament) -> Result<()> {
        let (id, progress) = (Column(card.id), progress_word(&tournament.progress));
        self.give_title(card)?;
        self.run(
            "INSERT INTO tournaments (card, length, clock, progress, begins, weeks_missed, delayed)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE SET length = ?2, clock = ?3, progress = ?4, begins = ?5, weeks_missed = ?6, delayed = ?7",
            params![
                id,
                tournament.length.keyword(),
                Column(tournament.clock),
                progress,
                tournament.schedule.map(|schedule| Column(schedule.begins)),
                tournament.weekly().map(|weekly| weekly.missed),
                tournament.schedule.is_some_and(|schedule| schedule.is_delayed),
            ],
        )?;

        self.run("DELETE FROM entrants WHERE card = ?", [id])?;
        for (entrant, seed) in tournament.entrants.iter().zip(0..) {
            let sql = "INSERT INTO entrants (card, seed, member, withdrawn) VALUES (?, ?, ?, ?)";
            let is_withdrawn = tournament.withdrawn.contains(&Seed(seed));
            self.run(sql, params![id, seed, entrant.member().map(Column), is_withdrawn])?;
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
        Ok(())
    }

    /// Gives a title if the card has a champion that its stored tournament lacks, at most one a day in a server.
    fn give_title(&self, card: &Card) -> Result<()> {
        let (Some(champion), Some(server)) = (card.champion(), card.place.server) else { return Ok(()) };
        if self.read.tournament(card.id)?.is_some_and(|stored| stored.champion().is_some()) {
            return Ok(());
        }
        let sql = "INSERT INTO titles (member, server, titles, day) VALUES (?1, ?2, 1, ?3)
                   ON CONFLICT DO UPDATE SET titles = titles + 1, day = ?3 WHERE day IS NOT ?3";
        self.run(sql, params![Column(champion), Column(server), Column(self.now.day())]).map(drop)
    }

    /// A card links to the boards of its matches, so it is out of date when one of them moves.
    pub(in crate::store) fn follow_board(&self, before: Option<&Game>, game: &Game) -> Result<()> {
        let has_moved = game.is_live() && game.address != before.and_then(|before| before.address);
        game.pairing().filter(|_| has_moved).map_or(Ok(()), |pairing| self.touch_card(pairing.card, false))
    }

    /// Enters the result of a match in its tournament, if it has one that is still there.
    pub(in crate::store) fn record_bout(&self, game: &Game) -> Result<()> {
        let Some(stored) = game.pairing().map_or(Ok(None), |pairing| self.read.card(pairing.card))? else {
            return Ok(());
        };
        let mut card = stored.clone();
        if let Event::Tournament(tournament) = &mut card.event {
            tournament.record(game);
        }
        if card == stored {
            return Ok(());
        }
        self.save_card(&CardChange { before: Some(stored.revision), after: card })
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
        let withdrawn =
            self.all("SELECT seed FROM entrants WHERE card = ? AND withdrawn", id, |fields| fields.value())?;
        let sql =
            "SELECT bout, address FROM match_games INDEXED BY match_games_paired JOIN games ON id = game
                   WHERE card = ? AND stage = 'open' AND address NOTNULL";
        let boards =
            self.all(sql, id, |fields| Ok((fields.value()?, fields.value()?)))?.into_iter().collect();
        // A tournament that has begun has at least one bout.
        let mut bracket = Bracket::new(entrants.len()).filter(|_| !bouts.is_empty());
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
                let (schedule, withdrawn) = (schedule(fields)?, withdrawn.into_iter().collect());
                Ok(Tournament { length, clock, schedule, entrants, withdrawn, progress, boards })
            },
        )
    }

    pub fn running_tournament(self, channel: ChannelId) -> Result<Option<CardId>> {
        let sql = "SELECT id FROM cards INDEXED BY cards_open_by_channel JOIN tournaments ON card = id
                   WHERE open AND channel = ? AND progress = 'running'";
        Ok(self.ids(sql, [Column(channel)])?.pop())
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
    Ok(begins.map(|begins| Schedule { begins, weekly: missed.map(|missed| Weekly { missed }), is_delayed }))
}

const fn progress_word(progress: &Progress) -> &'static str {
    match progress {
        Progress::Joining => "joining",
        Progress::Running(_) => "running",
        Progress::Finished(_) => "finished",
        Progress::Cancelled(_) => "cancelled",
        Progress::Lapsed => "lapsed",
    }
}

fn progress(word: Option<&str>, bracket: Option<Bracket>) -> Option<Progress> {
    match word? {
        "joining" => Some(Progress::Joining),
        "running" => bracket.map(Progress::Running),
        "finished" => bracket.map(Progress::Finished),
        "cancelled" => Some(Progress::Cancelled(bracket)),
        "lapsed" => Some(Progress::Lapsed),
        _ => None,
    }
}
