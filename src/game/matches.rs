//! A match: the best of several games on fresh rules.
//!
//! Each game carries the match's score so far, and hands it on to the next game. So a live match is always
//! exactly one live game, and uses that game's clock, limits and buttons.

use std::cmp::Ordering;
use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    BoutNo, CardId, Clock, Closure, Draft, Ending, Game, GameId, MemberId, Mode, Phase, Place, Refusal, Seat,
    SeatNo, Stakes, Standing, Timestamp, refusal,
};

/// The least time that a player has to press Ready after their opponent has.
const BETWEEN_GAMES: Duration = Duration::from_mins(2);
const AFTER_PAIRING: Duration = Duration::from_mins(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub length: MatchLength,
    pub clock: Clock,
    pub stakes: Stakes,
    /// The match's first game. `None` in that first game itself.
    pub opener: Option<GameId>,
    /// How many earlier games of the match each player has won, in this game's order of seats.
    pub earlier_wins: [u8; 2],
    /// Who moved in the earlier games of the match, by this game's seats.
    pub earlier_movers: Movers,
    pub stage: Stage,
    pub pairing: Option<Pairing>,
}

/// A match's place in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub card: CardId,
    pub bout: BoutNo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MatchLength {
    #[strum(serialize = "1")]
    #[serde(rename = "1")]
    One = 1,
    #[default]
    #[strum(serialize = "3")]
    #[serde(rename = "3")]
    Three = 3,
    #[strum(serialize = "5")]
    #[serde(rename = "5")]
    Five = 5,
    #[strum(serialize = "7")]
    #[serde(rename = "7")]
    Seven = 7,
}

/// Which of a match's two seats have made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movers {
    Nobody,
    Both,
    First,
    Second,
}

/// The state of a match, as one of its games records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// This is the match's latest game, and the match is not decided.
    Open,
    /// The next game has begun.
    Continued,
    Won(SeatNo, Victory),
    /// Neither player got ready, and neither led.
    Abandoned,
    Stopped,
    /// A moderator put this seat out of the tournament. The opponent goes through, and no rating changes.
    PutOut(SeatNo),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Victory {
    /// The winner won enough games.
    Score,
    /// The loser resigned between games.
    Resignation,
    /// The loser did not get ready in time.
    Absence,
    /// Neither player got ready, and the winner was ahead.
    Lead,
}

impl MatchLength {
    pub const fn games(self) -> u8 {
        self as u8
    }
}

impl Movers {
    const fn swapped(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
            Self::Nobody | Self::Both => self,
        }
    }

    const fn with(self, seat: SeatNo) -> Self {
        match (self, seat) {
            (Self::Nobody | Self::First, SeatNo::FIRST) => Self::First,
            (Self::Nobody | Self::Second, SeatNo::SECOND) => Self::Second,
            _ => Self::Both,
        }
    }
}

impl Stage {
    pub const fn is_final(self) -> bool {
        !matches!(self, Self::Open | Self::Continued)
    }
}

impl Match {
    pub fn new(length: MatchLength, clock: Clock, place: Place) -> Self {
        let stakes = Stakes::of_match(place);
        Self {
            length,
            clock,
            stakes,
            opener: None,
            earlier_wins: [0, 0],
            earlier_movers: Movers::Nobody,
            stage: Stage::Open,
            pairing: None,
        }
    }

    /// Which game of the match this is, counted from one.
    pub const fn game_number(&self) -> u8 {
        self.earlier_wins[0].saturating_add(self.earlier_wins[1]).saturating_add(1)
    }
}

impl Game {
    pub fn match_invitation(
        draft: Draft,
        opponent: Option<MemberId>,
        length: MatchLength,
        clock: Clock,
    ) -> Result<Self, Refusal> {
        Self::waiting(draft, None, Mode::Match(Match::new(length, clock, draft.place))).inviting(opponent)
    }

    pub const fn pairing(&self) -> Option<Pairing> {
        if let Some(series) = self.in_match() { series.pairing } else { None }
    }

    pub const fn in_match(&self) -> Option<Match> {
        if let Mode::Match(series) = self.mode { Some(series) } else { None }
    }

    /// Identifies the whole contest: the id of a match's first game, or outside a match the game's own id.
    pub fn contest(&self) -> GameId {
        self.in_match().and_then(|series| series.opener).unwrap_or(self.id)
    }

    /// Whether this game is over, and its match is waiting for the next game.
    pub const fn is_between_games(&self) -> bool {
        matches!(
            (self.phase, &self.mode),
            (Phase::Ended { .. }, Mode::Match(Match { stage: Stage::Open, .. }))
        )
    }

    /// The games of the match that each seat has won, this one included.
    pub fn score(&self) -> [u8; 2] {
        let [first, second] = self.in_match().map_or([0, 0], |series| series.earlier_wins);
        let won = |seat| u8::from(self.winner() == Some(seat));
        [first.saturating_add(won(SeatNo::FIRST)), second.saturating_add(won(SeatNo::SECOND))]
    }

    /// Whether anyone has moved in this game, or in an earlier one of its match.
    pub fn has_been_played(&self) -> bool {
        self.movers() != Movers::Nobody
    }

    /// Who has moved in this game, or in an earlier one of its match.
    pub fn movers(&self) -> Movers {
        let earlier = self.in_match().map_or(Movers::Nobody, |series| series.earlier_movers);
        self.tail.iter().fold(earlier, |movers, played| movers.with(played.seat))
    }

    /// Who goes through to a tournament's next round, once this game has ended their match.
    pub fn qualifier(&self) -> Option<SeatNo> {
        match self.in_match()?.stage {
            Stage::PutOut(seat) => Some(seat.opponent()),
            _ => self.victor(),
        }
    }

    /// The next game of the match, once its stage is [`Stage::Continued`]. The other player starts it.
    pub fn next_of_match(&self, draft: Draft, rng: &mut impl Rng) -> Option<Self> {
        let series = self.in_match().filter(|series| series.stage == Stage::Continued)?;
        let [first, second] = self.score();
        let next = Match {
            opener: Some(self.contest()),
            earlier_wins: [second, first],
            earlier_movers: self.movers().swapped(),
            stage: Stage::Open,
            ..series
        };
        Some(self.with_same_players(Self::waiting(draft, None, Mode::Match(next)), 1, rng))
    }

    /// Ends the match if the game that has just ended decides it.
    pub fn score_match(&mut self) {
        let Some(series) = self.in_match() else { return };
        match (self.phase, self.winner()) {
            (Phase::Ended { ending: Ending::Stopped, .. }, _) => self.set_match_stage(Stage::Stopped),
            (_, Some(seat)) if self.score().iter().any(|&wins| wins > series.length.games() / 2) => {
                self.set_match_stage(Stage::Won(seat, Victory::Score));
            }
            _ => {}
        }
    }

    /// Records that the match has ended, or has moved on to its next game, and ends any ready check.
    pub fn set_match_stage(&mut self, stage: Stage) {
        if let Mode::Match(series) = &mut self.mode {
            series.stage = stage;
        }
        if self.phase == Phase::Waiting {
            self.phase = Phase::Closed(Closure::Lapsed);
        }
        self.seats.iter_mut().for_each(|seat| seat.ready = None);
    }

    pub const fn has_ready_check(&self) -> bool {
        self.is_between_games() || (matches!(self.phase, Phase::Waiting) && self.pairing().is_some())
    }

    /// The seat of the player who is ready, while the other player is not.
    pub fn ready_seat(&self) -> Option<SeatNo> {
        self.numbered_seats()
            .find(|(_, seat)| self.has_ready_check() && seat.ready.is_some())
            .map(|(number, _)| number)
    }

    pub fn get_ready(&mut self, member: MemberId, now: Timestamp, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.seat_of(member).ok_or(refusal!(refused_not_your_game))?;
        if !self.has_ready_check() {
            return Err(refusal!(refused_damaged_button));
        }
        if self.set_ready(member, Some(now)).is_some() {
            return Err(refusal!(refused_already_ready));
        }
        let all_ready = self.seats.iter().all(|seat| seat.ready.is_some());
        match self.phase {
            Phase::Waiting if all_ready => {
                self.seats = self.seats.iter().map(Seat::fresh).collect();
                self.seats.shuffle(rng);
                self.begin(rng);
            }
            // A tournament match counts as a player's game in the channel only once that player is ready.
            Phase::Waiting => {
                let ready = self.seats.iter_mut().filter(|seat| seat.ready.is_some());
                ready.for_each(|seat| seat.standing = Standing::In);
            }
            _ if all_ready => self.set_match_stage(Stage::Continued),
            _ => {}
        }
        Ok(())
    }

    pub fn time_to_get_ready(&self, series: Match) -> Duration {
        if self.phase == Phase::Waiting {
            return AFTER_PAIRING.max(series.clock.duration());
        }
        let to_answer = BETWEEN_GAMES.max(series.clock.duration());
        if self.ready_seat().is_some() { to_answer } else { 2 * to_answer }
    }

    pub fn fail_ready_check(&mut self) {
        let [first, second] = self.score();
        self.set_match_stage(match (self.ready_seat(), first.cmp(&second)) {
            (Some(present), _) => Stage::Won(present, Victory::Absence),
            (None, Ordering::Greater) => Stage::Won(SeatNo::FIRST, Victory::Lead),
            (None, Ordering::Less) => Stage::Won(SeatNo::SECOND, Victory::Lead),
            (None, Ordering::Equal) => Stage::Abandoned,
        });
    }
}
