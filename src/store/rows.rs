//! Games, seats and moves as rows, in both directions.

use rusqlite::types::Type;
use rusqlite::{Error, Result};

use super::columns::Fields;
use crate::engine::{Computer, Personality, Position, Rules, Steps, Total};
use crate::flow::{
    Clock, Closure, Day, Ending, Exit, First, Game, Grade, Keyword, Mode, Move, Phase, Place, Player,
    RatingChange, Seat, SeatNo, Setup, Stakes, Standing, Unrated,
};

/// Reads the columns of `games` in their order, but for `touched`. Seats and moves are left empty.
pub fn game(fields: &mut Fields<'_>) -> Result<Game> {
    let (id, revision) = (fields.value()?, fields.value()?);
    let place = Place { channel: fields.value()?, server: fields.optional()? };
    let (address, setup) = (fields.optional()?, setup(fields)?);
    let mode = ModeRow::read(fields)?.parse();
    let mode = fields.made("mode", mode)?;
    let phase = PhaseRow::read(fields)?.parse(setup.rules);
    let phase = fields.made("phase", phase)?;
    Ok(Game { id, revision, place, address, setup, mode, phase, seats: Vec::new(), tail: Vec::new() })
}

/// Checks a game against its seats.
pub fn whole(game: Game) -> Result<Game> {
    let named = match game.phase {
        Phase::Playing { turn, .. } => turn,
        Phase::Waiting | Phase::Closed(_) | Phase::Ended { .. } => game.winner().unwrap_or(SeatNo::FIRST),
    };
    if usize::from(named.0) < game.seats.len() {
        Ok(game)
    } else {
        Err(Error::FromSqlConversionFailure(0, Type::Null, "one of its seats is missing".into()))
    }
}

/// Whether the fault is in what one row holds, rather than in the database.
pub const fn is_unreadable(error: &Error) -> bool {
    matches!(
        error,
        Error::FromSqlConversionFailure(..)
            | Error::InvalidColumnType(..)
            | Error::IntegralValueOutOfRange(..)
            | Error::Utf8Error(..)
    )
}

fn setup(fields: &mut Fields<'_>) -> Result<Setup> {
    let (preset, min, max) = (fields.word()?, fields.plain()?, fields.plain()?);
    let steps = fields.text()?.map_or_else(|| Steps::range(min, max), str::parse);
    let (base, final_number, goal) = (fields.value()?, fields.value()?, fields.word()?);
    let rules =
        steps.ok().zip(goal).and_then(|(steps, goal)| Rules::new(steps, base, final_number, goal).ok());
    fields.made("rules", rules.zip(preset).map(|(rules, preset)| Setup { rules, preset }))
}

#[derive(Default)]
pub struct ModeRow<'a> {
    pub mode: &'a str,
    pub computer: Option<&'a str>,
    pub stock: Option<u8>,
    pub assisted: Option<bool>,
    pub hinted: Option<Grade>,
    pub day: Option<Day>,
    pub streak: Option<u32>,
    pub clock: Option<Clock>,
    pub first: Option<First>,
    pub unrated: Option<Unrated>,
}

impl<'a> ModeRow<'a> {
    pub fn of(mode: Mode) -> Self {
        let empty = Self::default();
        match mode {
            Mode::Solo { computer, assisted, hinted } => {
                let (name, stock) = computer_columns(computer);
                Self { mode: "solo", computer: Some(name), stock, assisted: Some(assisted), hinted, ..empty }
            }
            Mode::Daily { day, streak } => {
                Self { mode: "daily", day: Some(day), streak: Some(streak), ..empty }
            }
            Mode::Duel { clock, first, stakes } => {
                let unrated = if let Stakes::Unrated(why) = stakes { Some(why) } else { None };
                Self { mode: "duel", clock: Some(clock), first: Some(first), unrated, ..empty }
            }
            Mode::Party { clock } => Self { mode: "party", clock: Some(clock), ..empty },
        }
    }

    fn read(fields: &mut Fields<'a>) -> Result<Self> {
        Ok(Self {
            mode: fields.text()?.unwrap_or_default(),
            computer: fields.text()?,
            stock: fields.plain()?,
            assisted: fields.plain()?,
            hinted: fields.word()?,
            day: fields.optional()?,
            streak: fields.plain()?,
            clock: fields.optional()?,
            first: fields.word()?,
            unrated: fields.word()?,
        })
    }

    fn parse(self) -> Option<Mode> {
        Some(match self.mode {
            "solo" => {
                let computer = computer(self.computer?, self.stock)?;
                Mode::Solo { computer, assisted: self.assisted?, hinted: self.hinted }
            }
            "daily" => Mode::Daily { day: self.day?, streak: self.streak? },
            "duel" => {
                let stakes = self.unrated.map_or(Stakes::Rated, Stakes::Unrated);
                Mode::Duel { clock: self.clock?, first: self.first?, stakes }
            }
            "party" => Mode::Party { clock: self.clock? },
            _ => return None,
        })
    }
}

const fn computer_columns(computer: Computer) -> (&'static str, Option<u8>) {
    match computer {
        Computer::Easy => ("easy", None),
        Computer::Hard => ("hard", None),
        Computer::Medium(Personality::LateRiser) => ("late-riser", None),
        Computer::Medium(Personality::TickTock) => ("tick-tock", None),
        Computer::Medium(Personality::TockTick) => ("tock-tick", None),
        Computer::Medium(Personality::Daydreamer { lapses }) => ("daydreamer", Some(lapses)),
        Computer::Medium(Personality::Spark { flashes }) => ("spark", Some(flashes)),
        Computer::Medium(Personality::Gambler) => ("gambler", None),
        Computer::Medium(Personality::Copycat) => ("copycat", None),
    }
}

fn computer(name: &str, stock: Option<u8>) -> Option<Computer> {
    Some(match name {
        "easy" => Computer::Easy,
        "hard" => Computer::Hard,
        "late-riser" => Computer::Medium(Personality::LateRiser),
        "tick-tock" => Computer::Medium(Personality::TickTock),
        "tock-tick" => Computer::Medium(Personality::TockTick),
        "daydreamer" => Computer::Medium(Personality::Daydreamer { lapses: stock? }),
        "spark" => Computer::Medium(Personality::Spark { flashes: stock? }),
        "gambler" => Computer::Medium(Personality::Gambler),
        "copycat" => Computer::Medium(Personality::Copycat),
        _ => return None,
    })
}

pub struct PhaseRow<'a> {
    pub phase: &'a str,
    pub total: Total,
    pub seat: Option<SeatNo>,
    pub outcome: Option<&'a str>,
    pub rematched: bool,
}

impl<'a> PhaseRow<'a> {
    pub fn of(game: &Game) -> Self {
        let (phase, seat, outcome) = match game.phase {
            Phase::Waiting => ("waiting", None, None),
            Phase::Closed(closure) => ("closed", None, Some(closure.keyword())),
            Phase::Playing { turn, .. } => ("playing", Some(turn), None),
            Phase::Ended { ending: Ending::Landed(winner), .. } => ("ended", Some(winner), Some("landed")),
            Phase::Ended { ending: Ending::Outlasted(winner), .. } => {
                ("ended", Some(winner), Some("outlasted"))
            }
            Phase::Ended { ending: Ending::Lapsed, .. } => ("ended", None, Some("lapsed")),
            Phase::Ended { ending: Ending::Stopped, .. } => ("ended", None, Some("stopped")),
        };
        Self { phase, total: game.total(), seat, outcome, rematched: game.is_rematched() }
    }

    fn read(fields: &mut Fields<'a>) -> Result<Self> {
        Ok(Self {
            phase: fields.text()?.unwrap_or_default(),
            total: fields.value()?,
            seat: fields.optional()?,
            outcome: fields.text()?,
            rematched: fields.plain()?,
        })
    }

    fn parse(self, rules: Rules) -> Option<Phase> {
        let Self { phase, total, seat, outcome, rematched } = self;
        let ended = |ending| Phase::Ended { total, ending, rematched };
        Some(match (phase, outcome) {
            ("waiting", None) => Phase::Waiting,
            ("closed", Some(closure)) => Phase::Closed(Closure::from_keyword(closure)?),
            ("playing", None) => Phase::Playing { position: Position::at(rules, total)?, turn: seat? },
            ("ended", Some("landed")) => ended(Ending::Landed(seat?)),
            ("ended", Some("outlasted")) => ended(Ending::Outlasted(seat?)),
            ("ended", Some("lapsed")) => ended(Ending::Lapsed),
            ("ended", Some("stopped")) => ended(Ending::Stopped),
            _ => return None,
        })
    }
}

/// Reads the columns of `seats` from `member` to `provisional`.
pub fn seat(fields: &mut Fields<'_>) -> Result<Seat> {
    let player = match (fields.optional()?, fields.plain()?) {
        (Some(member), _) => Player::Member(member),
        (None, true) => Player::Computer,
        (None, false) => Player::Forgotten,
    };
    let standing = match (fields.text()?, fields.plain()?) {
        (Some("invited"), None) => Some(Standing::Invited),
        (Some("in"), None) => Some(Standing::In),
        (Some(exit), Some(round)) => Exit::from_keyword(exit).map(|exit| Standing::Out { exit, round }),
        _ => None,
    };
    let (standing, rematch) = (fields.made("standing", standing)?, fields.optional()?);
    let rating = match (fields.plain()?, fields.plain()?, fields.plain()?) {
        (Some(before), Some(after), Some(provisional)) => Some(RatingChange { before, after, provisional }),
        _ => None,
    };
    Ok(Seat { player, standing, rematch, rating })
}

pub fn standing_columns(standing: Standing) -> (&'static str, Option<u8>) {
    match standing {
        Standing::Invited => ("invited", None),
        Standing::In => ("in", None),
        Standing::Out { exit, round } => (exit.keyword(), Some(round)),
    }
}

/// Reads the columns of `moves` from `number` on.
pub fn played(fields: &mut Fields<'_>) -> Result<Move> {
    let (number, round) = (fields.plain()?, fields.plain()?);
    Ok(Move { number, round, seat: fields.value()?, step: fields.value()?, total: fields.value()? })
}
