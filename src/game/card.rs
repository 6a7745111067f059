//! A card: a public message that the bot keeps up to date, for a puzzle, a tournament, a season or a day.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    Announcement, BoardAddress, Caller, CardId, DailyCard, DailyStage, Game, GameId, Languages, MemberId,
    Place, Placing, Player, Progress, Puzzle, Refusal, Revision, Timestamp, Today, Tournament, refusal,
};
use crate::language::Language;

/// How long a puzzle can be tried, and a tournament joined.
pub const CARD_LIFE: Duration = Duration::from_hours(7 * 24);
/// A card that was posted further in the future than this has a wrong date.
pub const MISDATED: Duration = Duration::from_hours(1);
/// How many puzzles and tournaments one member may have open, across all channels.
pub const CARDS_A_HOST: u32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: CardId,
    pub revision: Revision,
    pub place: Place,
    pub address: Option<BoardAddress>,
    pub host: Player,
    pub language: Language,
    pub posted: Timestamp,
    /// The card that posted this one as it closed. `None` if a member's command posted it.
    pub predecessor: Option<CardId>,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Event {
    Puzzle(Puzzle),
    Tournament(Tournament),
    /// The top ten of a season that has ended.
    Season(#[serde(skip)] Vec<Placing>),
    Daily(DailyCard),
}

impl Card {
    pub fn new(id: CardId, host: &Caller, now: Timestamp, event: Event) -> Self {
        let (place, language) = (host.place, host.languages.in_public());
        Self {
            id,
            revision: Revision(0),
            place,
            address: None,
            host: Player::Member(host.member),
            language,
            posted: now,
            predecessor: None,
            event,
        }
    }

    /// Whether the puzzle can still be tried, or the tournament is yet to end.
    pub const fn is_open(&self) -> bool {
        match &self.event {
            Event::Puzzle(puzzle) => puzzle.open,
            Event::Tournament(tournament) => {
                matches!(tournament.progress, Progress::Joining | Progress::Running(_))
            }
            Event::Season(_) => false,
            Event::Daily(daily) => matches!(daily.stage, DailyStage::Open),
        }
    }

    /// The member who has won the card's tournament, unless they have since been forgotten.
    pub fn champion(&self) -> Option<MemberId> {
        self.tournament()?.champion()?.member()
    }

    pub fn announcement(&self) -> Option<Announcement> {
        self.tournament()?.announcement()
    }

    pub const fn tournament(&self) -> Option<&Tournament> {
        if let Event::Tournament(tournament) = &self.event { Some(tournament) } else { None }
    }

    /// When the card stops taking new players. The registry [settles](Self::settle) it then.
    pub fn closes(&self) -> Timestamp {
        match &self.event {
            Event::Tournament(Tournament { schedule: Some(schedule), .. }) => schedule.begins,
            Event::Daily(daily) => daily.ends,
            Event::Puzzle(_) | Event::Tournament(_) | Event::Season(_) => self.posted + CARD_LIFE,
        }
    }

    /// The card that follows this one, if [`Self::settle`] has just closed it.
    pub fn successor(&self, now: Timestamp, today: Today, id: impl FnOnce() -> CardId) -> Option<Self> {
        let event = self.next_event(now, today)?;
        Some(Self {
            id: id(),
            revision: Revision(0),
            address: None,
            posted: now,
            predecessor: Some(self.id),
            event,
            ..*self
        })
    }

    /// Whether this is a successor that the bot has yet to post.
    pub const fn is_unposted_successor(&self) -> bool {
        self.predecessor.is_some() && self.address.is_none()
    }

    /// Updates the card's language for a new player. The server's language wins. Without one, the card falls
    /// back to English as soon as its players' languages differ.
    pub fn note_languages(&mut self, Languages { member, server }: Languages) {
        self.language = server.or((member == self.language).then_some(member)).unwrap_or_default();
    }

    pub fn check_host(&self, caller: &Caller) -> Result<(), Refusal> {
        if self.host == Player::Member(caller.member) { Ok(()) } else { Err(Refusal::NotHost(self.host)) }
    }

    pub fn check_host_or_moderator(&self, caller: &Caller) -> Result<(), Refusal> {
        if caller.moderator {
            Ok(())
        } else {
            self.check_host(caller).or(Err(Refusal::NotHostOrModerator(self.host)))
        }
    }

    /// Closes a puzzle, or cancels a tournament.
    pub fn close(&mut self) -> Result<(), Refusal> {
        let was_open = self.is_open();
        match &mut self.event {
            Event::Puzzle(puzzle) if was_open => puzzle.open = false,
            Event::Tournament(tournament) if was_open => {
                tournament.progress = Progress::Cancelled(tournament.bracket().cloned());
            }
            Event::Daily(daily) if was_open => daily.stage = DailyStage::Stopped,
            Event::Puzzle(_) | Event::Daily(_) => return Err(Refusal::CardClosed(self.id)),
            Event::Tournament(_) | Event::Season(_) => return Err(refusal!(refused_tournament_over)),
        }
        Ok(())
    }

    /// Closes the card if its time is up, and advances its tournament. Returns the newly paired matches.
    pub fn settle(&mut self, now: Timestamp, mut next_id: impl FnMut() -> GameId) -> Vec<Game> {
        let (is_late, is_misdated) = (now >= self.closes(), self.is_misdated(now));
        let tournament = match &mut self.event {
            Event::Puzzle(puzzle) => {
                puzzle.open &= !is_late;
                return Vec::new();
            }
            Event::Tournament(tournament) => tournament,
            Event::Daily(daily) if is_late || is_misdated => {
                daily.end_day();
                return Vec::new();
            }
            Event::Daily(_) | Event::Season(_) => return Vec::new(),
        };
        match tournament.progress {
            Progress::Joining if self.host == Player::Forgotten => {
                tournament.progress = Progress::Cancelled(None);
            }
            Progress::Joining if is_late && !tournament.is_due(now) => tournament.progress = Progress::Lapsed,
            Progress::Joining
                if is_misdated && self.predecessor.is_some() && tournament.entrants.is_empty() =>
            {
                tournament.progress = Progress::Lapsed;
            }
            Progress::Joining => {
                tournament.schedule.iter_mut().for_each(|schedule| schedule.remind_if_due(now));
            }
            _ => {}
        }
        let games = tournament.advance().into_iter().map(|(bout, players)| {
            let game = tournament.pair(next_id(), self.place, (self.id, bout), players);
            Game { server_language: Some(self.language), ..game }
        });
        games.collect()
    }

    /// Whether the card was posted while the system's time was far ahead. A series would wait for that date.
    fn is_misdated(&self, now: Timestamp) -> bool {
        self.posted > now + MISDATED
    }

    fn next_event(&self, now: Timestamp, today: Today) -> Option<Event> {
        match &self.event {
            Event::Tournament(tournament) if self.host != Player::Forgotten => {
                // A series goes on from the present, unless its host began this week's tournament early.
                let after = if self.is_misdated(now) { now } else { now.max(self.closes()) };
                tournament.next_week(after, today.zone, now).map(Event::Tournament)
            }
            Event::Daily(daily) => daily.next(today).map(Event::Daily),
            Event::Puzzle(_) | Event::Tournament(_) | Event::Season(_) => None,
        }
    }
}
