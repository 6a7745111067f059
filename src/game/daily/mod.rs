//! The daily puzzles: a member's tries and streak, and a server's daily card.

mod hard;
mod puzzles;
#[cfg(test)]
mod tests;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    ChannelId, Day, Draft, First, Game, GameId, Keyword, MemberId, Mode, Player, SeatNo, Setup, Tally,
    Timestamp, Zone,
};
use crate::engine::{Difficulty, Review, Solver, Verdict};

/// After this many cards in a row with no player, no more are posted.
pub const DAILY_IDLE_DAYS: u32 = 30;

/// A member's results in a day's puzzles. It holds no totals, so posting it spoils nothing for others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub game: GameId,
    /// The channel to post the result in.
    pub channel: ChannelId,
    pub member: MemberId,
    pub day: Day,
    pub streak: u32,
    /// The member's finished tries of that day, by difficulty and then in the order played.
    pub tries: Vec<SharedTry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedTry {
    pub attempt: Attempt,
    pub is_solved: bool,
    /// The verdict on each of the member's own moves.
    pub verdicts: Vec<Verdict>,
}

/// Names one try at one of a day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub difficulty: Difficulty,
    /// Counted from one.
    pub number: u8,
}

/// A member's finished tries at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    pub latest: Attempt,
    pub is_solved: bool,
}

/// A member's finished tries on one day. A try that is still being played is not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyRecord {
    pub day: Day,
    /// One for each puzzle that has a finished try.
    pub puzzles: Vec<Tried>,
}

/// A member's daily puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub run: DayRun,
    pub best: u32,
    pub tally: Tally,
}

/// The days on which a puzzle was solved, since two days in a row were last missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayRun {
    pub days: u32,
    /// The latest of those days.
    pub through: Option<Day>,
}

/// A run has ended unless it reaches this day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cutoff(pub Day);

/// The date of the puzzles in one server, or outside any.
#[derive(Clone, Copy, Debug)]
pub struct Today {
    pub day: Day,
    pub zone: Zone,
    pub cutoff: Cutoff,
}

/// It counts and names only the members who pressed its Play, and only what they solved before midnight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyCard {
    pub day: Day,
    /// The server's midnight at the end of that day.
    pub ends: Timestamp,
    pub stage: DailyStage,
    /// The server's streak as it stood when the card was posted.
    pub carried: DayRun,
    /// How many cards in a row before this one had no player.
    pub idle_days: u32,
    #[serde(skip)]
    pub players: u32,
    /// How many players have solved each puzzle, the easiest first.
    #[serde(skip)]
    pub solved: [(Difficulty, u32); 3],
    /// The results of the card before this one.
    #[serde(skip)]
    pub earlier: Option<DayResults>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DailyStage {
    Open,
    /// The day is over, and the next card follows.
    Over,
    /// An admin has stopped the cards, or moved them to another channel.
    Stopped,
    /// This is the last card, because nobody has played for [`DAILY_IDLE_DAYS`].
    Deserted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResults {
    pub day: Day,
    /// How many players solved a puzzle.
    pub solvers: u32,
    /// At most [`DayResults::NAMED`], the best first: by the hardest puzzles solved, then by the fewest tries,
    /// then by who got there first.
    pub best: Vec<DayResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub member: MemberId,
    /// The winning try at each puzzle that the member solved, the hardest first.
    pub wins: Vec<Attempt>,
}

impl SharedTry {
    /// `None` unless the game is a finished daily puzzle.
    pub fn of(game: &Game) -> Option<Self> {
        let attempt = game.attempt().filter(|_| !game.is_live())?;
        Some(Self { attempt, is_solved: game.is_solved(), verdicts: game.own_verdicts() })
    }
}

impl Attempt {
    /// The rules of this try on `day`.
    pub fn setup_on(self, day: Day) -> Option<Setup> {
        puzzles::setup(day, self)
    }

    pub const fn first(difficulty: Difficulty) -> Self {
        Self { difficulty, number: 1 }
    }

    /// How many tries this puzzle has in all.
    pub const fn allowed(self) -> u8 {
        match self.difficulty {
            Difficulty::Easy | Difficulty::Medium => 3,
            Difficulty::Hard => 1,
        }
    }
}

impl Game {
    pub fn daily(draft: Draft, day: Day, attempt: Attempt, rng: &mut impl Rng) -> Option<Self> {
        let mode = Mode::Daily { day, attempt, streak: 0 };
        Some(Self::against_computer(draft, attempt.setup_on(day)?, mode, First::Me, rng))
    }

    /// Turns a try that has had no move into `other`. It keeps its id, so that its board shows the new puzzle.
    pub fn switched_to(&self, other: &Self) -> Self {
        Self {
            revision: self.revision.next(),
            place: other.place,
            setup: other.setup,
            mode: other.mode.clone(),
            phase: other.phase,
            ..self.clone()
        }
    }

    pub const fn attempt(&self) -> Option<Attempt> {
        if let Mode::Daily { attempt, .. } = self.mode { Some(attempt) } else { None }
    }

    /// The verdict on each of the member's moves in a daily puzzle. A wrong choice of start counts as throwing
    /// the win away with the first move, even if that move was never made.
    pub fn own_verdicts(&self) -> Vec<Verdict> {
        let (Some(rules), Some(first)) = (self.rules(), self.tail.first()) else { return Vec::new() };
        let review = Review::new(&Solver::new(rules), self.tail.iter().map(|played| played.hop()));
        let own = review.judgements().iter().skip(self.went_second().into()).step_by(2);
        let verdicts = own.map(|judgement| judgement.verdict);
        if self.chose_losing_start(first.hop().from) {
            [Verdict::ThrewWin].into_iter().chain(verdicts.skip(1)).collect()
        } else {
            verdicts.collect()
        }
    }

    /// Whether a member has beaten the computer in this game.
    pub fn is_solved(&self) -> bool {
        self.winner().is_some_and(|seat| self.player(seat) != Player::Computer)
    }

    /// The computer takes the first seat of a daily puzzle only when the member goes second.
    pub fn went_second_in_daily(&self) -> bool {
        self.is_daily() && self.player(SeatNo::FIRST) == Player::Computer
    }
}

impl DailyRecord {
    pub fn tried(&self, difficulty: Difficulty) -> Option<Tried> {
        self.puzzles.iter().copied().find(|tried| tried.latest.difficulty == difficulty)
    }

    /// The member's next try at this puzzle, unless it is solved or out of tries.
    pub fn next_try(&self, difficulty: Difficulty) -> Option<Attempt> {
        let Some(Tried { latest, is_solved }) = self.tried(difficulty) else {
            return Some(Attempt::first(difficulty));
        };
        (!is_solved && latest.number < latest.allowed())
            .then(|| Attempt { difficulty, number: latest.number + 1 })
    }

    /// The next try at each puzzle that the member can still play, the easiest first.
    pub fn tries_left(&self) -> impl Iterator<Item = Attempt> + Clone {
        Difficulty::ALL.iter().filter_map(|&difficulty| self.next_try(difficulty))
    }

    /// Adds a finished try, and returns the member's streak after it. The date's first win extends the run.
    pub fn finish(&mut self, tried: Tried, mut streak: Streak, cutoff: Cutoff) -> Streak {
        if tried.is_solved && !self.puzzles.iter().any(|earlier| earlier.is_solved) {
            streak.run = streak.run.extended(self.day, cutoff);
            streak.best = streak.best.max(streak.run.days);
        }
        // The tally counts puzzles, so a later try takes the place of an earlier loss at the same puzzle.
        let Tally { wins, losses } = streak.tally;
        let losses = losses.saturating_sub((tried.latest.number > 1).into());
        streak.tally =
            Tally { wins: wins + u32::from(tried.is_solved), losses: losses + u32::from(!tried.is_solved) };
        self.puzzles.retain(|earlier| earlier.latest.difficulty != tried.latest.difficulty);
        self.puzzles.push(tried);
        streak
    }
}

impl Cutoff {
    /// The earlier of the latest two days in a row, before `today`, on which the bot was running.
    pub fn on(today: Day, was_off: impl Fn(Day) -> bool) -> Self {
        let mut later = today.previous();
        while was_off(later) || was_off(later.previous()) {
            later = later.previous();
        }
        Self(later.previous())
    }
}

impl DayRun {
    /// This run, or an empty one if it has ended.
    pub fn alive_at(self, Cutoff(cutoff): Cutoff) -> Self {
        if self.through >= Some(cutoff) { self } else { Self::default() }
    }

    /// The run after the first win at the puzzles of `day`, whose `cutoff` this is.
    pub fn extended(self, day: Day, cutoff: Cutoff) -> Self {
        let Self { days, through } = self.alive_at(cutoff);
        // No place is more than two dates ahead of another, so a later date came from a wrong system time.
        let through = through.filter(|through| through.previous().previous() <= day);
        Self { days: days + 1, through: through.max(Some(day)) }
    }
}

impl DayResults {
    pub const NAMED: u32 = 10;
}

impl DailyCard {
    /// A card that nobody has played yet. It carries on the server's `streak`, unless that has ended.
    pub fn new(Today { day, zone, cutoff }: Today, streak: DayRun) -> Self {
        Self {
            day,
            ends: zone.end_of(day),
            stage: DailyStage::Open,
            carried: streak.alive_at(cutoff),
            idle_days: 0,
            players: 0,
            solved: [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
                .map(|difficulty| (difficulty, 0)),
            earlier: None,
        }
    }

    /// The server's streak, counting this card's day once a player has solved a puzzle.
    pub fn streak(&self) -> DayRun {
        if self.carried.through == Some(self.day) || self.solved.iter().all(|&(_, solvers)| solvers == 0) {
            return self.carried;
        }
        DayRun { days: self.carried.days + 1, through: Some(self.day) }
    }

    pub fn end_day(&mut self) {
        if self.stage == DailyStage::Open {
            let is_deserted = self.idle_days_after() >= DAILY_IDLE_DAYS;
            self.stage = if is_deserted { DailyStage::Deserted } else { DailyStage::Over };
        }
    }

    /// The card that follows this one. After downtime it is the card of `today`, and the days between have none.
    pub fn next(&self, today: Today) -> Option<Self> {
        let next = Self { idle_days: self.idle_days_after(), ..Self::new(today, self.streak()) };
        (self.stage == DailyStage::Over).then_some(next)
    }

    const fn idle_days_after(&self) -> u32 {
        if self.players == 0 { self.idle_days + 1 } else { 0 }
    }
}
