//! The table: a party with open seats, where one round follows another and nobody is knocked out.
//!
//! Each round is a game of its own, which hands its seats and tallies on to the next. A round therefore gets
//! a new message as any new game does, and the store can delete the rounds that are over.

mod house;

pub use self::house::*;

use std::iter::repeat_with;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Clock, Draft, Ending, Exit, Game, GameId, MemberId, Mode, Phase, Player, Preset, Refusal, Revision, Seat,
    SeatNo, Setup, Standing, refusal,
};
use crate::engine::{Computer, Difficulty, Finish, Goal, Played, Position, Step, Total};

pub const TABLE_SEATS: usize = 25;
/// A game is over when one player has lost this many rounds, or under `reach` has won them.
const ROUNDS_TO_END: u32 = 3;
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
    /// Counted from one in each game.
    pub round: u32,
    /// Takes the second seat while only one member is seated.
    pub computer: Computer,
    /// The revision at which the present turn began. Move buttons stay good while others join or leave.
    pub turn_began: Revision,
    pub last_round: Option<RoundResult>,
    /// Set for the first round of a game that follows another. Until that round ends, the seats' tallies are
    /// still those of the last game.
    pub last_game: Option<LastGame>,
    pub house: House,
    /// Whether play goes from the last seat towards the first. Every count begins forwards.
    pub reversed: bool,
}

/// What the standings of a game need, besides the seats' tallies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastGame {
    pub goal: Goal,
    /// The members in this many seats, from the first, were there at its end.
    pub finishers: usize,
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
    /// Where the round's mine was, if it had one.
    pub mine: Option<Total>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoundEnd {
    /// Under `avoid`, the player was left with no safe move.
    Cornered,
    /// Under `avoid`, the player had a safe move and did not make it.
    Blundered,
    /// The player stopped on the mine.
    Mined,
    /// The player pressed a number out of turn, while the board did not show whose turn it was.
    Slipped,
    /// Under `reach`, the player made the last safe move.
    Won,
}

impl Table {
    /// The first round of a game.
    fn new(clock: Clock, rng: &mut impl Rng) -> Self {
        Self {
            clock,
            round: 1,
            computer: Computer::new(Difficulty::Medium, rng),
            turn_began: Revision(0),
            last_round: None,
            last_game: None,
            house: House::default(),
            reversed: false,
        }
    }

    /// Whether the round's first turn is still being played. Until it ends, the board is headed by the result
    /// of the last round.
    pub fn is_at_first_turn(self) -> bool {
        self.turn_began == Revision(0).next()
    }
}

impl Game {
    /// A new table, at which the host plays the computer until somebody joins.
    pub fn open_table(draft: Draft, setup: Setup, clock: Clock, rng: &mut impl Rng) -> Self {
        let mut game = Self::waiting(draft, Some(setup), Mode::Table(Table::new(clock, rng).into()));
        game.start_count();
        game
    }

    pub const fn table(&self) -> Option<Table> {
        if let Mode::Table(table) = &self.mode { Some(**table) } else { None }
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        if let Mode::Table(table) = &mut self.mode { Some(table) } else { None }
    }

    /// The members who are seated, or who were when the round ended. The first has sat longest.
    pub fn seated_members(&self) -> impl Iterator<Item = MemberId> {
        self.seats.iter().filter(|seat| seat.is_in()).filter_map(|seat| seat.player.member())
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

    /// The number that this member had to say, if that is how the last round ended.
    pub fn number_owed_by(&self, member: MemberId) -> Option<Total> {
        let last = self.table()?.last_round.filter(|last| last.end == RoundEnd::Cornered)?;
        (self.player(last.seat) == Player::Member(member)).then_some(last.said)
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
                self.phase = Phase::Playing { position, turn: self.seat_after(turn, 0) };
                self.begin_turn();
            }
            _ => self.revise(),
        }
    }

    /// Passes the turn on or ends the round, after `mover` has added `step` to make `total`.
    pub fn follow_table_move(&mut self, mover: SeatNo, step: Step, total: Total, played: Played) {
        self.forget_timeouts();
        let (reverses, turn_began) = (self.triggers(HouseRule::Reverse, step), self.revision.next());
        if let Some(table) = self.table_mut() {
            (table.reversed, table.turn_began) = (table.reversed != reverses, turn_began);
        }
        let next = self.seat_after(mover, self.triggers(HouseRule::Skip, step).into());
        let is_reach = self.rules().is_some_and(|rules| rules.goal() == Goal::Reach);
        let ending = match played {
            _ if self.is_mined(total) => Ending::Lost(mover),
            Played::On(position) => {
                self.phase = Phase::Playing { position, turn: next };
                return;
            }
            Played::Over(Finish::Overshot) if is_reach => {
                let last_safe_move = self.tail.iter().rev().nth(1);
                Ending::Landed(last_safe_move.map_or(next, |played| played.seat))
            }
            Played::Over(_) if is_reach => Ending::Landed(mover),
            Played::Over(Finish::Cornered) => Ending::Lost(next),
            Played::Over(Finish::Overshot | Finish::Landed) => Ending::Lost(mover),
        };
        self.end(total, ending);
    }

    /// Plays a number that a seated member has pressed. If it is not their turn and the board hides whose turn
    /// it is, they lose the round.
    pub fn press_number(&mut self, member: MemberId, step: Step, rng: &mut impl Rng) -> Result<(), Refusal> {
        match (self.phase, self.seat_of(member)) {
            (Phase::Playing { position, turn }, Some((number, seat)))
                if self.hides_turn() && seat.is_in() && number != turn =>
            {
                self.forget_timeouts();
                self.end(position.total(), Ending::Lost(number));
                self.revise();
                Ok(())
            }
            _ => self.play(member, step, rng),
        }
    }

    /// The round that follows this one, if this is a table's round that somebody has lost or won.
    pub fn next_round(&self, id: impl FnOnce() -> GameId, rng: &mut impl Rng) -> Option<Self> {
        let (table, setup, result) = (self.table()?, self.setup?, self.round_result()?);
        let mut next = self.carried_over(id());
        if let Some(seat) = next.seats.get_mut(usize::from(result.seat.0))
            && seat.player.member().is_some()
            && !self.has_computer()
        {
            seat.tally = seat.tally.saturating_add(1);
        }
        let mut following = Table { last_round: Some(result), ..Table::new(table.clock, rng) };
        let setup = next_setup(table.house.usual.unwrap_or(setup), rng);
        if next.seats.iter().any(|seat| seat.tally >= ROUNDS_TO_END) {
            following.last_game = next.as_last_game();
        } else {
            (following.round, following.house) = (table.round.saturating_add(1), table.house);
            let changed = table.house.setup_for(self.seated_members().count());
            following.house.begin_round(&changed.unwrap_or(setup).rules, rng);
        }
        (next.setup, next.mode) = (Some(setup), Mode::Table(following.into()));
        next.start_count();
        let starter = self.player(if result.end == RoundEnd::Won {
            self.seat_after(result.seat, 0)
        } else {
            result.seat
        });
        let starter = starter.member().and_then(|member| next.seat_of(member)).map(|(number, _)| number);
        if let (Phase::Playing { turn, .. }, Some(starter)) = (&mut next.phase, starter) {
            *turn = starter;
        }
        Some(next)
    }

    /// A new game with other rules, in which everyone keeps their seat.
    pub fn under_new_rules(&self, id: GameId, setup: Setup, clock: Clock, rng: &mut impl Rng) -> Self {
        let mut next = self.carried_over(id);
        let table = Table { last_game: next.as_last_game(), ..Table::new(clock, rng) };
        (next.setup, next.mode) = (Some(setup), Mode::Table(table.into()));
        next.start_count();
        next
    }

    /// A copy from which to make the next round, with no tally that is left from the last game.
    fn carried_over(&self, id: GameId) -> Self {
        let mut next = Self { id, revision: Revision(0), address: None, ..self.clone() };
        if self.table().is_some_and(|table| table.last_game.is_some()) {
            next.seats.iter_mut().for_each(|seat| seat.tally = 0);
        }
        next
    }

    /// `None` if no round has been tallied, so that there are no standings to show.
    fn as_last_game(&self) -> Option<LastGame> {
        let rules = self.rules().filter(|_| self.seats.iter().any(|seat| seat.tally > 0))?;
        Some(LastGame { goal: rules.goal(), finishers: self.seats.len() })
    }

    fn round_result(&self) -> Option<RoundResult> {
        let (rules, Phase::Ended { total, ending, .. }) = (self.rules()?, self.phase) else { return None };
        let (seat, end, said) = match ending {
            Ending::Lost(seat) if self.is_mined(total) => (seat, RoundEnd::Mined, total),
            Ending::Lost(seat) if self.position().is_some() => (seat, RoundEnd::Slipped, total),
            Ending::Lost(seat) if total <= rules.last_safe() => {
                (seat, RoundEnd::Cornered, self.forced_total()?)
            }
            Ending::Lost(seat) => (seat, RoundEnd::Blundered, total),
            Ending::Landed(seat) if total <= rules.last_safe() => (seat, RoundEnd::Won, total),
            Ending::Landed(seat) => (seat, RoundEnd::Won, self.tail.last()?.hop().from),
            Ending::Outlasted(_) | Ending::Lapsed | Ending::Stopped => return None,
        };
        let table = self.table()?;
        let earlier = table.last_round.filter(|last| self.player(last.seat) == self.player(seat));
        let in_a_row = earlier.map_or(1, |last| last.in_a_row.saturating_add(1));
        let cornered_by = self.tail.last().map(|last| last.seat).filter(|_| end == RoundEnd::Cornered);
        Some(RoundResult { seat, end, said, cornered_by, in_a_row, mine: table.house.mine })
    }

    /// Starts the count from the base, with the member who has sat longest. With nobody seated, it waits.
    fn start_count(&mut self) {
        let Some(mut table) = self.table() else { return };
        let is_member = |seat: &&Seat| seat.is_in() && seat.player != Player::Computer;
        let mut seats: Vec<_> = self.seats.iter().filter(is_member).copied().collect();
        let players = seats.len();
        seats.extend((players == 1).then(|| Seat::new(Player::Computer)));
        seats.extend(self.former_seats_to_keep(&table));

        // The seats have new numbers, which all that refers to them must follow.
        let renumber = |old: SeatNo| {
            let index = seats.iter().position(|seat| seat.player == self.player(old))?;
            index.try_into().ok().map(SeatNo)
        };
        table.last_round = table.last_round.and_then(|last| {
            let cornered_by = last.cornered_by.and_then(renumber);
            Some(RoundResult { seat: renumber(last.seat)?, cornered_by, ..last })
        });
        table.house.chosen.iter_mut().flatten().for_each(|chosen| chosen.by = chosen.by.and_then(renumber));
        if let Some(last) = &mut table.last_game {
            last.finishers = self.seats.iter().take(last.finishers).filter(is_member).count();
        }

        self.setup = table.house.setup_for(players).or(self.setup);
        self.phase = match self.rules() {
            Some(rules) if players > 0 => {
                Phase::Playing { position: Position::start(rules), turn: SeatNo::FIRST }
            }
            _ => Phase::Waiting,
        };
        (self.seats, self.mode) = (seats, Mode::Table(Table { reversed: false, ..table }.into()));
        self.tail.clear();
        self.begin_turn();
    }

    /// A seat that was given up is kept while the board names it, or while it holds a tally to come back to.
    fn former_seats_to_keep(&self, table: &Table) -> impl Iterator<Item = Seat> {
        let choosers = table.house.in_force().filter_map(|chosen| chosen.by);
        let named: Vec<_> = choosers.chain(table.last_round.map(|last| last.seat)).collect();
        let is_kept = move |(number, seat): &(SeatNo, &Seat)| {
            let is_named = named.contains(number) || self.timed_out_seats().any(|other| other == *seat);
            !seat.is_in() && (seat.tally > 0 || is_named)
        };
        // Those who have just left are ahead of those who left in an earlier count.
        self.numbered_seats().filter(is_kept).map(|(_, seat)| *seat).take(TABLE_SEATS)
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
