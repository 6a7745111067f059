//! A game's state, and the queries about it.

use serde::{Deserialize, Serialize};

use super::{
    BoardAddress, ChannelId, Day, Exit, GameId, MemberId, Mode, Notation, Player, Revision, Seat, SeatNo,
    ServerId, Setup, Standing,
};
use crate::engine::{Goal, Hop, Memory, Position, Rules, Step, Total, Twist};
use crate::language::Language;

/// An invitation, a lobby, a game in play or a finished one.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub revision: Revision,
    pub place: Place,
    pub address: Option<BoardAddress>,
    /// The language of the game's server when the game last changed, if the server had one.
    pub server_language: Option<Language>,
    /// `None` until the game begins, if the rules are left to chance: in a match, or with `game:random`
    /// between people. Drawing them late keeps the host from working out the answer in advance.
    pub setup: Option<Setup>,
    /// While `setup` is `None`, the twist that the rules will be drawn with.
    pub twist_to_draw: Option<Twist>,
    pub mode: Mode,
    pub phase: Phase,
    /// In the order of play. Until play begins, the host is first.
    pub seats: Vec<Seat>,
    /// The latest moves, at most [`Game::tail_length`] of them. The rest are in the store.
    pub tail: Vec<Move>,
}

/// What every new game is given, whatever its kind.
#[derive(Clone, Copy, Debug)]
pub struct Draft {
    pub id: GameId,
    pub place: Place,
    pub host: MemberId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub channel: ChannelId,
    pub server: Option<ServerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase<P = Position> {
    /// An invitation, a party's lobby, a tournament's pairing or an empty table.
    Waiting,
    /// An invitation, lobby or pairing that ended before play began.
    Closed(Closure),
    Playing {
        position: P,
        turn: SeatNo,
    },
    Ended {
        total: Total,
        /// What the twist remembered in the last position in which somebody was to move.
        memory: Memory,
        ending: Ending,
        rematched: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Closure {
    Cancelled,
    Declined,
    Lapsed,
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// This seat landed on the final number, or at a table made the last safe move.
    Landed(SeatNo),
    /// Everyone but this seat is out.
    Outlasted(SeatNo),
    /// This seat lost a round at a table.
    Lost(SeatNo),
    Lapsed,
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Counts the game's moves, from one.
    pub number: u32,
    /// With two players, a round is one move by each. In a party, it is one count from the base.
    pub round: u32,
    pub seat: SeatNo,
    pub step: Step,
    pub total: Total,
    /// What the twist remembered before this move.
    pub memory: Memory,
}

impl<P> Phase<P> {
    /// The same phase with its position in another form, unless `convert` finds none.
    pub fn try_map<Q>(self, convert: impl FnOnce(P) -> Option<Q>) -> Option<Phase<Q>> {
        Some(match self {
            Self::Waiting => Phase::Waiting,
            Self::Closed(closure) => Phase::Closed(closure),
            Self::Playing { position, turn } => Phase::Playing { position: convert(position)?, turn },
            Self::Ended { total, memory, ending, rematched } => {
                Phase::Ended { total, memory, ending, rematched }
            }
        })
    }
}

impl Move {
    pub fn hop(self) -> Hop {
        Hop { from: self.total - self.step, to: self.total }
    }

    /// The position in which this move was made.
    pub fn position(self, rules: Rules) -> Option<Position> {
        Position::resume(rules, self.hop().from, self.memory)
    }
}

impl Game {
    /// How many moves a board shows.
    pub const SHOWN: usize = 4;

    /// How many moves are kept in memory. The extra one keeps the board full while the computer's latest move
    /// is hidden by its pause.
    pub const TAIL: usize = Self::SHOWN + 1;

    /// How many moves this game keeps in memory. A daily puzzle is short and keeps them all, because its last
    /// board has a square for each.
    pub const fn tail_length(&self) -> usize {
        if self.is_daily() { usize::MAX } else { Self::TAIL }
    }

    /// A game with only its host seated.
    pub fn waiting(draft: Draft, setup: Option<Setup>, mode: Mode) -> Self {
        Self {
            id: draft.id,
            revision: Revision(0),
            place: draft.place,
            address: None,
            server_language: None,
            setup,
            twist_to_draw: None,
            mode,
            phase: Phase::Waiting,
            seats: vec![Seat::new(Player::Member(draft.host))],
            tail: Vec::new(),
        }
    }

    /// Sets the twist of rules that are left to chance. Rules that are already settled keep their own.
    pub fn drawing_with(self, twist: Option<Twist>) -> Self {
        Self { twist_to_draw: twist.filter(|_| self.setup.is_none()), ..self }
    }

    /// Advances the revision, which puts every earlier board and its move buttons out of date.
    pub fn revise(&mut self) {
        self.revision = self.revision.next();
    }

    /// Whether a button that was offered at this revision is for the turn that is now being played.
    pub fn is_in_turn(&self, offered: Revision) -> bool {
        let first = self.table().map_or(self.revision, |table| table.turn_began);
        self.is_live() && (first..=self.revision).contains(&offered)
    }

    /// `None` until rules that are left to chance have been drawn.
    pub fn rules(&self) -> Option<Rules> {
        self.setup.map(|setup| setup.rules)
    }

    /// The game's twist, whether or not its other rules have been drawn.
    pub fn twist(&self) -> Option<Twist> {
        self.rules().map_or(self.twist_to_draw, |rules| rules.twist())
    }

    /// The position that the moves of the present count have led to, unless a move has ended the count.
    pub fn position(&self) -> Option<Position> {
        match (self.phase, self.tail.last()) {
            (Phase::Waiting | Phase::Closed(_), _) => None,
            (Phase::Playing { position, .. }, _) => Some(position),
            (Phase::Ended { total, .. }, Some(last)) if last.total == total => {
                last.position(self.rules()?)?.play(last.step).ok()?.position()
            }
            (Phase::Ended { total, memory, .. }, _) => Position::resume(self.rules()?, total, memory),
        }
    }

    pub fn notation(&self) -> Notation {
        self.setup.map(|setup| setup.notation()).unwrap_or_default()
    }

    pub const fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Waiting | Phase::Playing { .. }) || self.is_between_games()
    }

    /// The day whose puzzle this is.
    pub const fn daily_date(&self) -> Option<Day> {
        if let Mode::Daily { day, .. } = self.mode { Some(day) } else { None }
    }

    pub const fn is_daily(&self) -> bool {
        self.daily_date().is_some()
    }

    /// `None` if play has not begun.
    pub const fn total(&self) -> Option<Total> {
        match self.phase {
            Phase::Waiting | Phase::Closed(_) => None,
            Phase::Playing { position, .. } => Some(position.total()),
            Phase::Ended { total, .. } => Some(total),
        }
    }

    pub fn moves_made(&self) -> u32 {
        self.tail.last().map_or(0, |last| last.number)
    }

    pub fn numbered_seats(&self) -> impl Iterator<Item = (SeatNo, &Seat)> + Clone {
        (0..=u8::MAX).map(SeatNo).zip(&self.seats)
    }

    pub fn player(&self, seat: SeatNo) -> Player {
        self.seats.get(usize::from(seat.0)).map_or(Player::Forgotten, |seat| seat.player)
    }

    /// This member's seat, even if they are out or only invited.
    pub fn seat_of(&self, member: MemberId) -> Option<(SeatNo, &Seat)> {
        self.numbered_seats().find(|(_, seat)| seat.player == Player::Member(member))
    }

    pub fn seat_mut(&mut self, member: MemberId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.player == Player::Member(member))
    }

    /// The members who are busy with this game. Each may have no other game of its kind in its channel, and
    /// it counts towards their limit of [`GAMES_A_MEMBER`](crate::game::GAMES_A_MEMBER).
    pub fn occupants(&self) -> impl Iterator<Item = MemberId> {
        let is_in = |seat: &&Seat| seat.standing == Standing::In || self.is_between_games();
        let seats = self.seats.iter().filter(|_| self.is_live()).filter(is_in);
        seats.filter_map(|seat| seat.player.member())
    }

    pub fn occupies(&self, member: MemberId) -> bool {
        self.occupants().any(|occupant| occupant == member)
    }

    pub fn mover(&self) -> Option<Player> {
        let Phase::Playing { turn, .. } = self.phase else { return None };
        Some(self.player(turn))
    }

    pub const fn winner(&self) -> Option<SeatNo> {
        match self.phase {
            Phase::Ended { ending: Ending::Landed(seat) | Ending::Outlasted(seat), .. } => Some(seat),
            _ => None,
        }
    }

    /// The player who went out most recently, how, and in which round.
    pub fn last_out(&self) -> Option<(SeatNo, Exit, u8)> {
        let outs = self.numbered_seats().filter_map(|(number, seat)| match seat.standing {
            Standing::Out { exit, round } => Some((number, exit, round)),
            Standing::Invited | Standing::In => None,
        });
        outs.max_by_key(|&(_, exit, round)| (round, exit != Exit::Left))
    }

    /// Under `avoid`, the total that a player had to say, when the latest move left them no safe one.
    pub fn forced_total(&self) -> Option<Total> {
        let (rules, last) = (self.rules().filter(|rules| rules.goal() == Goal::Avoid)?, self.tail.last()?);
        let steps = last.position(rules)?.legal_steps_after(last.step);
        Some(last.total + steps.unwrap_or(*rules.steps()).min())
    }

    /// The party's round, counted from one. A new round begins each time the count restarts from the base.
    pub fn round(&self) -> u8 {
        self.last_out().map_or(1, |(_, exit, round)| round.saturating_add(u8::from(exit != Exit::Left)))
    }

    /// The seats that are in, in the order of play from `first`.
    pub fn circle_from(&self, first: SeatNo) -> Vec<SeatNo> {
        let reversed = self.table().is_some_and(|table| table.reversed);
        let mut circle: Vec<_> =
            self.numbered_seats().filter(|(_, seat)| seat.is_in()).map(|(number, _)| number).collect();
        circle.sort_by_key(|seat| {
            if reversed { first.0.wrapping_sub(seat.0) } else { seat.0.wrapping_sub(first.0) }
        });
        circle
    }

    /// The seat that plays after `seat`, once `skipped` others have been passed over.
    pub fn seat_after(&self, seat: SeatNo, skipped: usize) -> SeatNo {
        self.circle_from(seat).into_iter().filter(|&other| other != seat).nth(skipped).unwrap_or(seat)
    }
}
