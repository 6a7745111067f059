//! A game's mode as columns, in both directions.

use rusqlite::Result;

use crate::engine::{Computer, Difficulty, Personality};
use crate::flow::{
    Attempt, Clock, Day, First, GameId, Grade, Keyword, Match, MatchLength, Mode, Movers, Pairing, Remark,
    Revision, RoundResult, SeatNo, Stage, Stakes, Table, Tag, Unrated, Victory,
};
use crate::store::columns::Fields;

/// A mode's columns: those in `games`, and those in `solo_games` or `match_games`.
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
    pub difficulty: Option<Difficulty>,
    pub attempt: Option<u8>,
    pub solo: SoloRow,
    pub series: Option<MatchRow<'a>>,
    pub table: Option<TableRow>,
}

impl<'a> ModeRow<'a> {
    pub fn of(mode: Mode) -> Self {
        let empty = Self::default();
        match mode {
            Mode::Solo { computer, assisted, hinted, went_second, tag, remark } => {
                let ((name, stock), solo) =
                    (computer_columns(computer), SoloRow { went_second, tag, remark });
                Self {
                    mode: "solo",
                    computer: Some(name),
                    stock,
                    assisted: Some(assisted),
                    hinted,
                    solo,
                    ..empty
                }
            }
            Mode::Daily { day, attempt, streak } => Self {
                mode: "daily",
                day: Some(day),
                streak: Some(streak),
                difficulty: Some(attempt.difficulty),
                attempt: Some(attempt.number),
                ..empty
            },
            Mode::Duel { clock, first, stakes } => Self {
                mode: "duel",
                clock: Some(clock),
                first: Some(first),
                unrated: unrated(stakes),
                ..empty
            },
            Mode::Party { clock } => Self { mode: "party", clock: Some(clock), ..empty },
            Mode::Table(Table { clock, round, computer, turn_began, last_round }) => {
                let ((name, stock), table) =
                    (computer_columns(computer), Some(TableRow { round, turn_began, last_round }));
                Self { mode: "table", computer: Some(name), stock, clock: Some(clock), table, ..empty }
            }
            Mode::Match(series) => Self {
                mode: "match",
                clock: Some(series.clock),
                unrated: unrated(series.stakes),
                series: Some(MatchRow::of(series)),
                ..empty
            },
        }
    }

    pub fn read(fields: &mut Fields<'a>) -> Result<Self> {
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
            difficulty: fields.word()?,
            attempt: fields.plain()?,
            solo: SoloRow::read(fields)?,
            series: MatchRow::read(fields)?,
            table: TableRow::read(fields)?,
        })
    }

    pub fn parse(self) -> Option<Mode> {
        let stakes = self.unrated.map_or(Stakes::Rated, Stakes::Unrated);
        Some(match self.mode {
            "solo" => {
                let computer = computer(self.computer?, self.stock)?;
                Mode::Solo {
                    computer,
                    assisted: self.assisted?,
                    hinted: self.hinted,
                    went_second: self.solo.went_second,
                    tag: self.solo.tag,
                    remark: self.solo.remark,
                }
            }
            "daily" => {
                let difficulty = self.difficulty.unwrap_or(Difficulty::Hard);
                let attempt = Attempt { difficulty, number: self.attempt.unwrap_or(1) };
                Mode::Daily { day: self.day?, attempt, streak: self.streak? }
            }
            "duel" => Mode::Duel { clock: self.clock?, first: self.first?, stakes },
            "match" => Mode::Match(self.series?.parse(self.clock?, stakes)?),
            "party" => Mode::Party { clock: self.clock? },
            "table" => {
                let TableRow { round, turn_began, last_round } = self.table?;
                let computer = computer(self.computer?, self.stock)?;
                Mode::Table(Table { clock: self.clock?, round, computer, turn_began, last_round })
            }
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

#[derive(Default, PartialEq, Eq)]
pub struct SoloRow {
    pub went_second: bool,
    pub tag: Tag,
    pub remark: Option<Remark>,
}

#[derive(PartialEq, Eq)]
pub struct MatchRow<'a> {
    pub length: MatchLength,
    pub opener: Option<GameId>,
    pub earlier_wins: [u8; 2],
    pub earlier_movers: Movers,
    pub stage: &'a str,
    pub victor: Option<SeatNo>,
    pub pairing: Option<Pairing>,
}

#[derive(PartialEq, Eq)]
pub struct TableRow {
    pub round: u32,
    pub turn_began: Revision,
    pub last_round: Option<RoundResult>,
}

impl TableRow {
    fn read(fields: &mut Fields<'_>) -> Result<Option<Self>> {
        let (round, turn_began) = (fields.plain::<Option<u32>>()?, fields.optional()?);
        let (seat, end, said) = (fields.optional()?, fields.word()?, fields.optional()?);
        let (cornered_by, in_a_row) = (fields.optional()?, fields.plain::<Option<u8>>()?);
        let last_round =
            || Some(RoundResult { seat: seat?, end: end?, said: said?, cornered_by, in_a_row: in_a_row? });
        Ok(round.zip(turn_began).map(|(round, turn_began)| Self {
            round,
            turn_began,
            last_round: last_round(),
        }))
    }
}

impl SoloRow {
    fn read(fields: &mut Fields<'_>) -> Result<Self> {
        let flag = |fields: &mut Fields<'_>| fields.plain().map(|flag: Option<bool>| flag == Some(true));
        let (went_second, private) = (flag(fields)?, flag(fields)?);
        let tag = match (fields.optional()?, fields.optional()?, flag(fields)?) {
            (Some(level), ..) => Tag::Ladder(level),
            (_, Some(card), open) => Tag::Puzzle { card, open },
            _ if private => Tag::Private,
            _ => Tag::Public,
        };
        let (due, is_stuck) = (fields.optional()?, flag(fields)?);
        let remark = due.map(Remark::Ahead).or(is_stuck.then_some(Remark::Stuck));
        Ok(Self { went_second, tag, remark })
    }
}

impl<'a> MatchRow<'a> {
    fn of(Match { length, opener, earlier_wins, earlier_movers, stage, pairing, .. }: Match) -> Self {
        let (stage, victor) = match stage {
            Stage::Open => ("open", None),
            Stage::Continued => ("continued", None),
            Stage::Abandoned => ("abandoned", None),
            Stage::Stopped => ("stopped", None),
            Stage::PutOut(seat) => ("put-out", Some(seat)),
            Stage::Won(seat, victory) => (victory.keyword(), Some(seat)),
        };
        Self { length, opener, earlier_wins, earlier_movers, stage, victor, pairing }
    }

    fn read(fields: &mut Fields<'a>) -> Result<Option<Self>> {
        let (length, opener) = (fields.word()?, fields.optional()?);
        let (first, second) = (fields.plain::<Option<u8>>()?, fields.plain::<Option<u8>>()?);
        let (earlier_movers, stage, victor) = (fields.optional()?, fields.text()?, fields.optional()?);
        let pairing = fields.optional()?.zip(fields.optional()?).map(|(card, bout)| Pairing { card, bout });
        let row = || {
            Some(Self {
                length: length?,
                opener,
                earlier_wins: [first?, second?],
                earlier_movers: earlier_movers?,
                stage: stage?,
                victor,
                pairing,
            })
        };
        Ok(row())
    }

    fn parse(self, clock: Clock, stakes: Stakes) -> Option<Match> {
        let Self { length, opener, earlier_wins, earlier_movers, stage, victor, pairing } = self;
        let stage = match stage {
            "open" => Stage::Open,
            "continued" => Stage::Continued,
            "abandoned" => Stage::Abandoned,
            "stopped" => Stage::Stopped,
            "put-out" => Stage::PutOut(victor?),
            victory => Stage::Won(victor?, Victory::from_keyword(victory)?),
        };
        Some(Match { length, clock, stakes, opener, earlier_wins, earlier_movers, stage, pairing })
    }
}

const fn unrated(stakes: Stakes) -> Option<Unrated> {
    match stakes {
        Stakes::Rated => None,
        Stakes::Unrated(why) => Some(why),
    }
}
