//! What each feature adds to a change, inside the transaction that stores it.
//!
//! Whatever spans channels is decided here, so that two channels never have to be locked at once.

mod admin;
mod daily;
mod duel;
mod ladder;
pub mod privacy;
mod puzzle;
mod standings;
mod table;
mod tournament;

use super::{Reader, Transaction, unless_unreadable};
use crate::flow::{
    CARDS_A_HOST, Card, CardChange, CardId, ChangeSet, Event, GAMES_A_MEMBER, Game, MemberId, Mode, Origin,
    Refusal, Subject, Tag,
};
use crate::store::Result;

impl Transaction<'_> {
    /// Stores a set of changes, with all that follows from them and what players must be shown.
    ///
    /// Returns the set with the stakes, ratings and streaks that could be known only here.
    pub fn apply(&self, mut changes: ChangeSet) -> Result<ChangeSet> {
        if let Some(change) = &changes.card {
            self.save_card(change)?;
        }
        // An erasure ends a series, so a card that is being erased has no successor.
        if let Some(card) = &changes.successor
            && !self.is_being_erased(card.place.server, card.predecessor)?
        {
            self.save_card(&CardChange { before: None, after: card.clone() })?;
        }
        for member in changes
            .newcomers()
            .into_iter()
            .map(|(member, _)| member)
            .filter(|&member| !changes.had_seat(member))
        {
            self.check_room_for(member, changes.origin.member())?;
        }
        let side = changes.side.iter_mut().map(|change| (change, Origin::Unprompted));
        for (change, origin) in side.chain(changes.main.as_mut().map(|change| (change, changes.origin))) {
            if let Some(pending) = change.pending(origin) {
                self.add_pending(pending, &change.after)?;
            }
            let (before, game) = (change.before.as_ref(), &mut change.after);
            self.follow(before, game)?;
            self.save_game(before, game)?;
            if game.moves_made() < before.map_or(0, Game::moves_made) {
                game.tail = self.moves(game.id, game.tail_length())?;
            }
        }
        Ok(changes)
    }

    /// Stores a card with its players.
    pub fn save_card(&self, change: &CardChange) -> Result<()> {
        let (card, is_new) = (&change.after, change.before.is_none());
        // A successor takes the place of a card that was within the limit.
        if let Some(host) =
            card.host.member().filter(|_| is_new && card.is_open() && card.predecessor.is_none())
            && self.value("SELECT count(*) FROM cards WHERE host = ? AND open = 1", [host])?
                >= Some(CARDS_A_HOST)
        {
            return Err(Refusal::TooManyCards.into());
        }
        if let Event::Tournament(tournament) = &card.event {
            self.save_entrants(card, tournament)?;
        }
        self.save_bare_card(change)?;
        match &card.event {
            Event::Puzzle(puzzle) if is_new => self.index_puzzle(card.id, puzzle),
            Event::Season(top) if is_new => self.save_season(card.id, top),
            Event::Daily(daily) if is_new => self.take_over_players(card, daily.day),
            Event::Puzzle(_) | Event::Season(_) | Event::Daily(_) | Event::Tournament(_) => Ok(()),
        }
    }

    /// Does what the game's mode makes of a change: to records, ratings, streaks, levels and cards.
    fn follow(&self, before: Option<&Game>, game: &mut Game) -> Result<()> {
        let has_ended = before.is_none_or(Game::is_live) && !game.is_live();
        match (game.mode, game.seats.iter().find_map(|seat| seat.player.member())) {
            (Mode::Solo { tag, .. }, Some(member)) => {
                match tag {
                    Tag::Ladder(level) => self.follow_attempt(member, level, before, game)?,
                    Tag::Puzzle { card, open: true } => self.follow_try(member, card, before, game)?,
                    Tag::Public | Tag::Private | Tag::Puzzle { open: false, .. } => {}
                }
                if has_ended { self.count_solo(member, game) } else { Ok(()) }
            }
            (Mode::Daily { .. }, Some(member)) if has_ended => self.finish_try(member, game),
            (Mode::Duel { .. } | Mode::Match(_), _) => {
                self.follow_pair(before, game)?;
                self.follow_bout(before, game)?;
                let is_decided = has_ended && game.in_match().is_none_or(|series| series.stage.is_final());
                if is_decided { self.settle_stakes(game) } else { Ok(()) }
            }
            (Mode::Table(_), _) if before.is_none() => self.delete_past_rounds(game.place.channel),
            (Mode::Solo { .. } | Mode::Daily { .. } | Mode::Party { .. } | Mode::Table(_), _) => Ok(()),
        }
    }

    fn check_room_for(&self, member: MemberId, asker: Option<MemberId>) -> Result<()> {
        let games = self.games_of(member)?;
        match games.len() {
            ..GAMES_A_MEMBER => Ok(()),
            _ if asker == Some(member) => Err(Refusal::TooManyGames(games).into()),
            _ => Err(Refusal::PlayerBusy(member).into()),
        }
    }
}

impl Reader<'_> {
    /// A card with its players.
    pub fn card(self, id: CardId) -> Result<Option<Card>> {
        let with_players = |mut card: Card| {
            match &mut card.event {
                Event::Puzzle(puzzle) => self.read_turnout(id, puzzle)?,
                Event::Tournament(tournament) => self.read_entrants(id, tournament)?,
                Event::Daily(daily) => self.read_daily_players(id, card.predecessor, daily)?,
                Event::Season(top) => *top = self.season(id)?,
            }
            Ok(card)
        };
        unless_unreadable(
            Subject::Card(id),
            self.bare_card(id).and_then(|card| card.map(with_players).transpose()),
        )
    }
}
