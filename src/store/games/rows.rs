//! Games, seats and moves as rows, in both directions.

use rusqlite::types::Type;
use rusqlite::{Error, Result};

use super::mode_rows::ModeRow;
use crate::engine::{Goal, Memory, Position, Rules, Steps, Total, Twist};
use crate::flow::{
    Closure, Ending, Exit, Focus, Game, Keyword, Mode, Move, Phase, Place, Player, Preset, RatingChange,
    Seat, SeatNo, Setup, Standing, Tag, written_list,
};
use crate::store::columns::Fields;

/// Reads a game in the order that `Reader::dated_games` selects it. Seats and moves are left empty.
pub fn game(fields: &mut Fields<'_>) -> Result<Game> {
    let (id, revision) = (fields.value()?, fields.value()?);
    let place = Place { channel: fields.value()?, server: fields.optional()? };
    let (address, server_language, stored) = (fields.optional()?, fields.word()?, setup(fields)?);
    let mode = ModeRow::read(fields)?.parse();
    let mode = fields.made("mode", mode)?;
    let phase = PhaseRow::read(fields)?.parse(stored.rules);
    let phase = fields.made("phase", phase)?;
    let setup = game_setup(stored, mode, phase);
    Ok(Game {
        id,
        revision,
        place,
        address,
        server_language,
        setup,
        twist_to_draw: stored.rules.twist().filter(|_| setup.is_none()),
        mode,
        phase,
        seats: Vec::new(),
        tail: Vec::new(),
    })
}

/// Checks that the seat to move, or the winner's seat, was found in the database.
pub fn whole(game: Game) -> Result<Game> {
    let named = match game.phase {
        Phase::Playing { turn, .. } => turn,
        Phase::Waiting | Phase::Closed(_) | Phase::Ended { .. } => game.winner().unwrap_or(SeatNo::FIRST),
    };
    let is_empty_table = game.table().is_some() && game.total().is_none();
    if usize::from(named.0) < game.seats.len() || is_empty_table {
        Ok(game)
    } else {
        Err(Error::FromSqlConversionFailure(0, Type::Null, "one of its seats is missing".into()))
    }
}

/// Whether the error comes from the contents of one row, rather than from the database as a whole.
pub const fn is_unreadable(error: &Error) -> bool {
    matches!(
        error,
        Error::FromSqlConversionFailure(..)
            | Error::InvalidColumnType(..)
            | Error::IntegralValueOutOfRange(..)
            | Error::Utf8Error(..)
    )
}

pub fn setup(fields: &mut Fields<'_>) -> Result<Setup> {
    let (preset, min, max) = (fields.word()?, fields.plain()?, fields.plain()?);
    let steps = fields.text()?.map_or_else(|| Steps::range(min, max), str::parse);
    let (base, final_number, goal) = (fields.value()?, fields.value()?, fields.word()?);
    let rules =
        steps.ok().zip(goal).and_then(|(steps, goal)| Rules::new(steps, base, final_number, goal).ok());
    let twist = fields.word()?;
    let rules = rules.and_then(|rules| rules.with_twist(twist).ok());
    fields.made("rules", rules.filter(|_| preset.is_some()).map(|rules| Setup { rules, preset }))
}

/// Takes out the fillers that [`SetupRow::of`] wrote for a game.
const fn game_setup(stored: Setup, mode: Mode, phase: Phase) -> Option<Setup> {
    match (stored.preset, mode, phase) {
        (_, Mode::Table(_), _) => Some(stored),
        (Some(Preset::Random), _, Phase::Waiting | Phase::Closed(_)) => None,
        (_, Mode::Daily { .. } | Mode::Match(_) | Mode::Solo { tag: Tag::Ladder(_), .. }, _) => {
            Some(Setup::without_preset(stored.rules))
        }
        (_, Mode::Solo { .. } | Mode::Duel { .. } | Mode::Party { .. }, _) => Some(stored),
    }
}

/// The columns that [`setup`] reads, which games and puzzles both have.
pub struct SetupRow {
    pub preset: Preset,
    pub min_step: i64,
    pub max_step: i64,
    pub step_list: Option<String>,
    pub base: Total,
    pub final_number: Total,
    pub goal: Goal,
    pub twist: Option<Twist>,
}

impl SetupRow {
    /// These columns cannot be NULL, so two cases are stored as fillers, which [`game_setup`] takes out:
    /// rules with no preset get the preset `random`, and undrawn rules get `random` and the rules of 21.
    pub fn of(setup: Option<Setup>) -> Self {
        let Some(Setup { rules, preset }) = setup else {
            return Self {
                preset: Preset::Random,
                min_step: 1,
                max_step: 3,
                step_list: None,
                base: Total::new(0),
                final_number: Total::new(21),
                goal: Goal::Avoid,
                twist: None,
            };
        };
        let steps = rules.steps();
        Self {
            preset: preset.unwrap_or(Preset::Random),
            min_step: steps.min().get(),
            max_step: steps.max().get(),
            step_list: written_list(steps),
            base: rules.base(),
            final_number: rules.final_number(),
            goal: rules.goal(),
            twist: rules.twist(),
        }
    }
}

pub struct PhaseRow<'a> {
    pub phase: &'a str,
    pub total: Total,
    pub memory: Memory,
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
            Phase::Ended { ending: Ending::Lost(loser), .. } => ("ended", Some(loser), Some("lost")),
            Phase::Ended { ending: Ending::Lapsed, .. } => ("ended", None, Some("lapsed")),
            Phase::Ended { ending: Ending::Stopped, .. } => ("ended", None, Some("stopped")),
        };
        let total = game.total().unwrap_or_else(|| SetupRow::of(game.setup).base);
        let memory = match game.phase {
            Phase::Waiting | Phase::Closed(_) => Memory::EMPTY,
            Phase::Playing { position, .. } => position.memory(),
            Phase::Ended { memory, .. } => memory,
        };
        Self { phase, total, memory, seat, outcome, rematched: game.is_rematched() }
    }

    fn read(fields: &mut Fields<'a>) -> Result<Self> {
        Ok(Self {
            phase: fields.text()?.unwrap_or_default(),
            total: fields.value()?,
            memory: fields.value()?,
            seat: fields.optional()?,
            outcome: fields.text()?,
            rematched: fields.plain()?,
        })
    }

    fn parse(self, rules: Rules) -> Option<Phase> {
        let Self { phase, total, memory, seat, outcome, rematched } = self;
        let ended = |ending| Phase::Ended { total, memory, ending, rematched };
        Some(match (phase, outcome) {
            ("waiting", None) => Phase::Waiting,
            ("closed", Some(closure)) => Phase::Closed(Closure::from_keyword(closure)?),
            ("playing", None) => {
                Phase::Playing { position: Position::resume(rules, total, memory)?, turn: seat? }
            }
            ("ended", Some("landed")) => ended(Ending::Landed(seat?)),
            ("ended", Some("outlasted")) => ended(Ending::Outlasted(seat?)),
            ("ended", Some("lost")) => ended(Ending::Lost(seat?)),
            ("ended", Some("lapsed")) => ended(Ending::Lapsed),
            ("ended", Some("stopped")) => ended(Ending::Stopped),
            _ => return None,
        })
    }
}

/// Reads the columns of `seats` from `member` to `focus`.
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
    let (standing, ready) = (fields.made("standing", standing)?, fields.optional()?);
    let rating = match (fields.plain()?, fields.plain()?, fields.plain()?) {
        (Some(before), Some(after), Some(provisional)) => Some(RatingChange { before, after, provisional }),
        _ => None,
    };
    Ok(Seat {
        player,
        standing,
        language: fields.word()?,
        ready,
        rating,
        tally: fields.plain()?,
        focus: Focus(fields.plain()?),
    })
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
    Ok(Move {
        number,
        round,
        seat: fields.value()?,
        step: fields.value()?,
        total: fields.value()?,
        memory: fields.value()?,
    })
}
