//! The table: a party with open seats, where one round follows another and nobody is knocked out.
//!
//! Each round is a game of its own, which hands its seats and tallies on to the next. A round therefore gets
//! a new message as any new game does, and the store can delete the rounds that are over.

use std::iter::repeat_with;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Clock, Draft, Ending, Exit, Game, GameId, MemberId, Mode, Phase, Player, Preset, Refusal, Revision, Seat,
    SeatNo, Setup, Standing, refusal,
};
use crate::engine::{Computer, Difficulty, Finish, Goal, Position, Rules, Total};

pub const TABLE_SEATS: usize = 25;
/// This many timeouts with no move between them mean that everybody has gone.
const TIMEOUTS_TO_EMPTY: usize = 3;
/// A seat that is given up keeps its number until the count starts again, because the moves refer to it.
/// If people come and go so often that a count has this many seats, it starts again.
const MOST_SEATS_IN_A_COUNT: usize = 100;
/// The standing of a seat that was given up. Only a party counts the round in which a player went out.
const LEFT: Standing = Standing::Out { exit: Exit::Left, round: 1 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub clock: Clock,
    /// Counted from one.
    pub round: u32,
    /// Takes the second seat while only one member is seated.
    pub computer: Computer,
    /// The revision at which the present turn began. Move buttons stay good while others join or leave.
    pub turn_began: Revision,
    pub last_round: Option<RoundResult>,
}

/// Who lost or won a round, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub seat: SeatNo,
    pub end: RoundEnd,
    /// The number that the loser said or had to say, or that the winner said.
    pub said: Total,
    /// Whose move left the loser with no safe number, for as long as that seat is kept.
    pub cornered_by: Option<SeatNo>,
    /// How many rounds in a row this player has now lost, or won.
    pub in_a_row: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoundEnd {
    /// Under `avoid`, the player was left with no safe move.
    Cornered,
    /// Under `avoid`, the player had a safe move and did not make it.
    Blundered,
    /// Under `reach`, the player made the last safe move.
    Won,
}

impl Table {
    /// Whether the round's first turn is still being played. Until it ends, the board is headed by the result
    /// of the last round.
    pub fn is_at_first_turn(self) -> bool {
        self.turn_began == Revision(0).next()
    }
}

impl Game {
    /// A new table, at which the host plays the computer until somebody joins.
    pub fn open_table(draft: Draft, setup: Setup, clock: Clock, rng: &mut impl Rng) -> Self {
        let computer = Computer::new(Difficulty::Medium, rng);
        let table = Table { clock, round: 1, computer, turn_began: Revision(0), last_round: None };
        let mut game = Self::waiting(draft, Some(setup), Mode::Table(table));
        game.start_count();
        game
    }

    pub const fn table(&self) -> Option<Table> {
        if let Mode::Table(table) = self.mode { Some(table) } else { None }
    }

    /// The seats of those who have run out of time since the last move.
    pub fn timed_out_seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| matches!(seat.standing, Standing::Out { exit: Exit::TimedOut, .. }))
    }

    /// Whether the computer has a seat.
    pub fn has_computer(&self) -> bool {
        self.seats.iter().any(|seat| seat.player == Player::Computer)
    }

    pub fn mover_lost_last_round(&self) -> bool {
        let lost = self.table().and_then(|table| table.last_round).filter(|last| last.end != RoundEnd::Won);
        lost.is_some_and(|last| self.mover() == Some(self.player(last.seat)))
    }

    /// Seats a member at the end of the circle. One whose seat has been kept gets it back, with its tally.
    pub fn sit_down(&mut self, member: MemberId) -> Result<(), Refusal> {
        if self.occupies(member) {
            return Err(refusal!(refused_already_seated));
        }
        let seated = self.occupants().count();
        if seated >= TABLE_SEATS {
            return Err(Refusal::TableFull);
        }
        if seated == 0 {
            self.forget_timeouts();
        }
        match self.seat_mut(member) {
            Some(kept) => kept.standing = Standing::In,
            None => self.seats.push(Seat::new(Player::Member(member))),
        }
        if seated < 2 || self.seats.len() >= MOST_SEATS_IN_A_COUNT {
            self.start_count();
        } else {
            self.revise();
        }
        Ok(())
    }

    /// Gives up a seat. The count stays where it is, unless the computer has to come or go.
    pub fn stand_up(&mut self, number: SeatNo, exit: Exit) {
        self.mark_out(number, exit);
        if self.timed_out_seats().count() >= TIMEOUTS_TO_EMPTY {
            for seat in self.seats.iter_mut().filter(|seat| seat.is_in()) {
                seat.standing = LEFT;
            }
        }
        match self.phase {
            _ if self.occupants().count() < 2 => self.start_count(),
            Phase::Playing { position, turn } if turn == number => {
                self.phase = Phase::Playing { position, turn: self.next_in(turn) };
                self.begin_turn();
            }
            _ => self.revise(),
        }
    }

    /// A move at a table ends any run of timeouts, and begins the next turn.
    pub fn note_table_move(&mut self) {
        self.forget_timeouts();
        if let Mode::Table(table) = &mut self.mode {
            table.turn_began = self.revision.next();
        }
    }

    /// Ends the round, which the move of `mover` to `total` has finished.
    pub fn end_round(&mut self, mover: SeatNo, finish: Finish, rules: &Rules, total: Total) {
        let ending = match (rules.goal(), finish) {
            (Goal::Avoid, Finish::Cornered) => Ending::Lost(self.next_in(mover)),
            (Goal::Avoid, Finish::Overshot | Finish::Landed) => Ending::Lost(mover),
            (Goal::Reach, Finish::Landed | Finish::Cornered) => Ending::Landed(mover),
            (Goal::Reach, Finish::Overshot) => {
                let last_safe_move = self.tail.iter().rev().nth(1);
                Ending::Landed(last_safe_move.map_or_else(|| self.next_in(mover), |played| played.seat))
            }
        };
        self.end(total, ending);
    }

    /// The round that follows this one, if this is a table's round that a move has ended.
    pub fn next_round(&self, id: impl FnOnce() -> GameId, rng: &mut impl Rng) -> Option<Self> {
        let (table, setup, result) = (self.table()?, self.setup?, self.round_result()?);
        let computer = Computer::new(Difficulty::Medium, rng);
        let round = table.round.saturating_add(1);
        let mut next = Self {
            id: id(),
            revision: Revision(0),
            address: None,
            setup: Some(next_setup(setup, rng)),
            mode: Mode::Table(Table { round, computer, last_round: Some(result), ..table }),
            ..self.clone()
        };
        let scorer = self.player(result.seat);
        let is_tallied = scorer.member().is_some() && !self.has_computer();
        if let Some(seat) = next.seats.iter_mut().find(|seat| is_tallied && seat.player == scorer) {
            seat.tally = seat.tally.saturating_add(1);
        }
        next.start_count();
        let starter =
            self.player(if result.end == RoundEnd::Won { self.next_in(result.seat) } else { result.seat });
        let starter = starter.member().and_then(|member| next.seat_of(member)).map(|(number, _)| number);
        if let (Phase::Playing { turn, .. }, Some(starter)) = (&mut next.phase, starter) {
            *turn = starter;
        }
        Some(next)
    }

    fn round_result(&self) -> Option<RoundResult> {
        let (rules, Phase::Ended { total, ending, .. }) = (self.rules()?, self.phase) else { return None };
        let (seat, end, said) = match ending {
            Ending::Lost(seat) if total <= rules.last_safe() => {
                let last = self.tail.last()?;
                let steps = last.position(rules)?.legal_steps_after(last.step);
                (seat, RoundEnd::Cornered, total + steps.unwrap_or(*rules.steps()).min())
            }
            Ending::Lost(seat) => (seat, RoundEnd::Blundered, total),
            Ending::Landed(seat) if total <= rules.last_safe() => (seat, RoundEnd::Won, total),
            Ending::Landed(seat) => (seat, RoundEnd::Won, self.tail.last()?.hop().from),
            Ending::Outlasted(_) | Ending::Lapsed | Ending::Stopped => return None,
        };
        let earlier = self.table()?.last_round.filter(|last| self.player(last.seat) == self.player(seat));
        let in_a_row = earlier.map_or(1, |last| last.in_a_row.saturating_add(1));
        let cornered_by = self.tail.last().map(|last| last.seat).filter(|_| end == RoundEnd::Cornered);
        Some(RoundResult { seat, end, said, cornered_by, in_a_row })
    }

    /// Starts the count from the base, with the member who has sat longest. With nobody seated, it waits.
    fn start_count(&mut self) {
        let last_round = self.table().and_then(|table| table.last_round);
        let scorer = last_round.map(|result| self.player(result.seat));
        let cornerer = last_round.and_then(|result| result.cornered_by).map(|seat| self.player(seat));
        let seated: Vec<_> = self
            .seats
            .iter()
            .copied()
            .filter(|seat| seat.is_in() && seat.player != Player::Computer)
            .collect();
        let gone = self.former_seats_to_keep(scorer);

        let computer = (seated.len() == 1).then(|| Seat::new(Player::Computer));
        self.phase = match self.rules() {
            Some(rules) if !seated.is_empty() => {
                Phase::Playing { position: Position::start(rules), turn: SeatNo::FIRST }
            }
            _ => Phase::Waiting,
        };
        self.seats = seated.into_iter().chain(computer).chain(gone).collect();
        self.tail.clear();

        // The seats have new numbers, which the result of the last round must follow.
        let seat_of =
            |player| self.numbered_seats().find(|(_, seat)| seat.player == player).map(|(number, _)| number);
        let (seat, cornered_by) = (scorer.and_then(seat_of), cornerer.and_then(seat_of));
        if let Mode::Table(table) = &mut self.mode {
            table.last_round =
                last_round.zip(seat).map(|(result, seat)| RoundResult { seat, cornered_by, ..result });
        }
        self.begin_turn();
    }

    /// A seat that was given up is kept while the board names it, or while it holds a tally to come back to.
    /// `scorer` lost or won the last round.
    fn former_seats_to_keep(&self, scorer: Option<Player>) -> Vec<Seat> {
        let is_named =
            |seat: &Seat| Some(seat.player) == scorer || self.timed_out_seats().any(|other| other == seat);
        let mut kept = self.seats.clone();
        kept.retain(|seat| !seat.is_in() && (seat.tally > 0 || is_named(seat)));
        // Those who have just left are ahead of those who left in an earlier count.
        kept.truncate(TABLE_SEATS);
        kept
    }

    fn forget_timeouts(&mut self) {
        for seat in &mut self.seats {
            if let Standing::Out { exit, .. } = &mut seat.standing {
                *exit = Exit::Left;
            }
        }
    }

    fn begin_turn(&mut self) {
        self.revise();
        if let Mode::Table(table) = &mut self.mode {
            table.turn_began = self.revision;
        }
    }
}

/// Random rules are drawn again with the same goal, so that the tally never adds wins to losses.
fn next_setup(setup: Setup, rng: &mut impl Rng) -> Setup {
    if setup.preset != Some(Preset::Random) {
        return setup;
    }
    repeat_with(|| Setup::random(setup.rules.twist(), rng))
        .find(|next| next.rules.goal() == setup.rules.goal())
        .unwrap_or(setup)
}
