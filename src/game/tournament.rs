//! A knockout tournament, in which each bout is a match.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    BoardAddress, Bout, BoutNo, Bracket, CardId, Clock, Draft, Game, GameId, Match, MatchLength, MemberId,
    Mode, Movers, Pairing, Place, Player, Refusal, Reminder, Schedule, Seat, Seed, Stage, Timestamp, Weekly,
    Zone, refusal,
};

pub const ENTRANTS: RangeInclusive<usize> = 3..=32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub length: MatchLength,
    pub clock: Clock,
    /// `None` if the tournament waits for its host to press Begin.
    pub schedule: Option<Schedule>,
    /// In the order of joining until the tournament begins, and then in the order of seeding.
    #[serde(skip)]
    pub entrants: Vec<Player>,
    /// Those who left, or were put out, while they waited for an opponent.
    pub withdrawn: BTreeSet<Seed>,
    pub progress: Progress,
    /// The board of each match in play, once it has been posted. The store reads these from the games.
    #[serde(skip)]
    pub boards: BTreeMap<BoutNo, BoardAddress>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    Joining,
    Running(Bracket),
    Finished(Bracket),
    /// Holds the bracket if the tournament had begun. It pairs nobody, but takes the results of matches in play.
    Cancelled(Option<Bracket>),
    /// The host did not begin the tournament in time, or too few had joined when it was due to begin.
    Lapsed,
}

/// A message about a tournament that pings its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Announcement {
    /// It is about to begin.
    Reminder,
    Champion,
}

impl Tournament {
    pub const fn new(length: MatchLength, clock: Clock) -> Self {
        Self {
            length,
            clock,
            schedule: None,
            entrants: Vec::new(),
            withdrawn: BTreeSet::new(),
            progress: Progress::Joining,
            boards: BTreeMap::new(),
        }
    }

    pub fn join(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.check_joining()?;
        if self.entrants.contains(&Player::Member(member)) {
            return Err(refusal!(refused_already_entered));
        }
        if self.entrants.len() >= *ENTRANTS.end() {
            return Err(Refusal::TournamentFull);
        }
        self.entrants.push(Player::Member(member));
        Ok(())
    }

    pub fn leave(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.check_joining()?;
        let Seed(index) = self.seed_of(member).ok_or(refusal!(refused_not_entered))?;
        self.entrants.remove(index.into());
        Ok(())
    }

    /// Takes out an entrant who has no match, because the tournament has not begun or their opponent is not known.
    pub fn withdraw(&mut self, member: MemberId) -> Result<(), Refusal> {
        let Progress::Running(bracket) = &self.progress else { return self.leave(member) };
        let waiting = self.seed_of(member).filter(|&seed| bracket.is_waiting(seed));
        if waiting.is_some_and(|seed| self.withdrawn.insert(seed)) {
            Ok(())
        } else {
            Err(refusal!(refused_not_entered))
        }
    }

    /// Seeds the entrants by rating. Of two with equal ratings, the one who joined first ranks higher.
    pub fn begin<R: Ord>(&mut self, rating: impl Fn(MemberId) -> R) -> Result<(), Refusal> {
        self.check_joining()?;
        let bracket = Bracket::new(self.entrants.len()).filter(|_| self.has_enough_entrants());
        self.progress = Progress::Running(bracket.ok_or(Refusal::TooFewEntrants)?);
        self.entrants.sort_by_key(|entrant| std::cmp::Reverse(entrant.member().map(&rating)));
        Ok(())
    }

    /// Records the result of the match that `game` has ended. [`Self::advance`] pairs the winner later.
    pub fn record(&mut self, game: &Game) {
        let Some(Match { pairing: Some(Pairing { bout, .. }), stage, .. }) = game.in_match() else { return };
        let winner = game.qualifier().and_then(|seat| self.seed_of(game.player(seat).member()?));
        let bracket = match &mut self.progress {
            Progress::Running(bracket) => bracket,
            // A pairing that the cancellation itself has called off knocks nobody out.
            Progress::Cancelled(Some(bracket)) if stage != Stage::Stopped => bracket,
            _ => return,
        };
        if bracket.get(bout) == Some(Bout::Paired) {
            bracket.set(bout, Bout::Decided { winner, played: game.movers() == Movers::Both });
        }
    }

    pub fn entrant(&self, Seed(index): Seed) -> Player {
        self.entrants.get(usize::from(index)).copied().unwrap_or(Player::Forgotten)
    }

    pub const fn bracket(&self) -> Option<&Bracket> {
        match &self.progress {
            Progress::Running(bracket) | Progress::Finished(bracket) => Some(bracket),
            Progress::Cancelled(bracket) => bracket.as_ref(),
            Progress::Joining | Progress::Lapsed => None,
        }
    }

    /// A final that had begun when the tournament was cancelled still makes a champion.
    pub fn champion(&self) -> Option<Player> {
        let (Progress::Finished(bracket) | Progress::Cancelled(Some(bracket))) = &self.progress else {
            return None;
        };
        bracket.champion().map(|seed| self.entrant(seed))
    }

    pub fn weekly(&self) -> Option<Weekly> {
        self.schedule?.weekly
    }

    /// The ping that the tournament calls for as it stands.
    pub fn announcement(&self) -> Option<Announcement> {
        let is_near =
            matches!(self.schedule, Some(Schedule { reminder: Reminder::Due, is_delayed: false, .. }));
        if is_near && self.progress == Progress::Joining {
            return Some(Announcement::Reminder);
        }
        self.champion()?.member().map(|_| Announcement::Champion)
    }

    /// Whether the tournament's time has come and enough have joined, so that it begins if its channel is free.
    pub fn is_due(&self, now: Timestamp) -> bool {
        let has_come = self.schedule.is_some_and(|schedule| schedule.begins <= now);
        self.progress == Progress::Joining && has_come && self.has_enough_entrants()
    }

    /// Notes that the tournament is due, but has to wait for another one in its channel.
    pub const fn delay(&mut self) {
        if let Some(schedule) = &mut self.schedule {
            schedule.is_delayed = true;
        }
    }

    /// The tournament that follows this one in its weekly series, once this one is over.
    pub fn next_week(&self, after: Timestamp, zone: Zone, now: Timestamp) -> Option<Self> {
        let weekly = match (&self.progress, self.weekly()?) {
            (Progress::Finished(_), _) => Weekly::default(),
            (Progress::Lapsed, weekly) => weekly.after_miss()?,
            (Progress::Joining | Progress::Running(_) | Progress::Cancelled(_), _) => return None,
        };
        let schedule = Schedule { weekly: Some(weekly), ..self.schedule?.repeated(after, zone, now)? };
        Some(Self { schedule: Some(schedule), ..Self::new(self.length, self.clock) })
    }

    /// Moves the bracket on as far as its results allow, and returns the new pairs.
    pub fn advance(&mut self) -> Vec<(BoutNo, [MemberId; 2])> {
        let Progress::Running(bracket) = &self.progress else { return Vec::new() };
        let (mut bracket, member) = (bracket.clone(), |seed| self.entrant(seed).member());
        let paired =
            bracket.advance(|seed| member(seed).is_some() && !self.withdrawn.contains(&seed)).into_iter();
        let paired =
            paired.filter_map(|(bout, [one, other])| Some((bout, [member(one)?, member(other)?]))).collect();
        self.progress =
            if bracket.is_finished() { Progress::Finished(bracket) } else { Progress::Running(bracket) };
        paired
    }

    /// A match that waits for both of its players to be ready.
    pub fn pair(
        &self,
        id: GameId,
        place: Place,
        (card, bout): (CardId, BoutNo),
        players: [MemberId; 2],
    ) -> Game {
        let series =
            Match { pairing: Some(Pairing { card, bout }), ..Match::new(self.length, self.clock, place) };
        let game = Game::waiting(Draft { id, place, host: players[0] }, None, Mode::Match(series));
        Game { seats: players.map(Seat::invited).into(), ..game }
    }

    fn has_enough_entrants(&self) -> bool {
        ENTRANTS.contains(&self.entrants.len())
    }

    fn seed_of(&self, member: MemberId) -> Option<Seed> {
        (0..=u8::MAX)
            .map(Seed)
            .zip(&self.entrants)
            .find(|&(_, entrant)| *entrant == Player::Member(member))
            .map(|(seed, _)| seed)
    }

    const fn check_joining(&self) -> Result<(), Refusal> {
        match self.progress {
            Progress::Joining => Ok(()),
            Progress::Running(_) => Err(refusal!(refused_tournament_begun)),
            Progress::Finished(_) | Progress::Cancelled(_) | Progress::Lapsed => {
                Err(refusal!(refused_tournament_over))
            }
        }
    }
}
