//! How single values are stored, and checked as they are read back.

use std::num::NonZeroU64;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::engine::{Memory, Step, Total};
use crate::flow::{
    BoardAddress, BoutNo, CardId, ChannelId, Clock, Day, GameId, Keyword, Level, MemberId, Movers, Revision,
    SeatNo, Seed, ServerId, Timestamp,
};

/// Stores each type as an integer, given the way there and the fallible way back.
macro_rules! integers {
    ($($name:ty: $to:expr, $from:expr;)+) => {$(
        impl ToSql for Column<$name> {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                let to: fn($name) -> i64 = $to;
                Ok(to(self.0).into())
            }
        }

        impl FromSql for Column<$name> {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                let (stored, from): (_, fn(i64) -> Option<$name>) = (value.as_i64()?, $from);
                from(stored).map(Self).ok_or(FromSqlError::OutOfRange(stored))
            }
        }
    )+};
}

/// A value on its way to or from SQL. The wrapper keeps rusqlite out of the engine's public API.
#[derive(Clone, Copy, Debug)]
pub struct Column<T>(pub T);

integers! {
    MemberId: |id| id.0.get().cast_signed(), |n| snowflake(n).map(MemberId);
    ChannelId: |id| id.0.get().cast_signed(), |n| snowflake(n).map(ChannelId);
    ServerId: |id| id.0.get().cast_signed(), |n| snowflake(n).map(ServerId);
    BoardAddress: |id| id.0.get().cast_signed(), |n| snowflake(n).map(BoardAddress);
    GameId: |id| id.0, |n| Some(GameId(n));
    CardId: |id| id.0, |n| Some(CardId(n));
    Level: |level| level.get().into(), |n| Level::new(n.try_into().ok()?);
    // Format 2 stored 1 if anyone had moved, which is read as both.
    Movers: |movers| movers as i64, |n| Movers::from_repr(n.try_into().ok()?);
    Seed: |seed| seed.0.into(), |n| n.try_into().ok().map(Seed);
    BoutNo: |bout| bout.0.into(), |n| n.try_into().ok().map(BoutNo);
    Revision: |revision| revision.0.into(), |n| n.try_into().ok().map(Revision);
    SeatNo: |seat| seat.0.into(), |n| n.try_into().ok().map(SeatNo);
    Timestamp: |moment| moment.0, |n| Some(Timestamp(n));
    Day: |day| day.0, |n| Some(Day(n));
    Clock: |clock| clock.seconds().into(), |n| Clock::from_seconds(n.try_into().ok()?).ok();
    Total: Total::get, |n| Some(Total::new(n));
    Step: Step::get, Step::new;
    Memory: |memory| memory.get().into(), |n| n.try_into().ok().map(Memory::new);
}

fn snowflake(stored: i64) -> Option<NonZeroU64> {
    NonZeroU64::new(stored.cast_unsigned())
}

/// A choice, stored as its keyword.
#[derive(Clone, Copy, Debug)]
pub struct Word<T>(pub T);

impl<T: Keyword> FromSql for Word<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        T::from_keyword(value.as_str()?).map(Self).ok_or(FromSqlError::InvalidType)
    }
}

/// Reads a row's columns in order, each as the type that it is wanted as.
pub struct Fields<'a> {
    row: &'a rusqlite::Row<'a>,
    next: usize,
}

impl<'a> Fields<'a> {
    pub const fn new(row: &'a rusqlite::Row<'a>) -> Self {
        Self { row, next: 0 }
    }

    pub fn plain<T: FromSql>(&mut self) -> rusqlite::Result<T> {
        self.next += 1;
        self.row.get(self.next - 1)
    }

    pub fn text(&mut self) -> rusqlite::Result<Option<&'a str>> {
        self.next += 1;
        Ok(self.row.get_ref(self.next - 1)?.as_str_or_null()?)
    }

    pub fn value<T>(&mut self) -> rusqlite::Result<T>
    where
        Column<T>: FromSql,
    {
        self.plain().map(|Column(value)| value)
    }

    pub fn optional<T>(&mut self) -> rusqlite::Result<Option<T>>
    where
        Column<T>: FromSql,
    {
        Ok(self.plain::<Option<Column<T>>>()?.map(|Column(value)| value))
    }

    pub fn word<T: Keyword>(&mut self) -> rusqlite::Result<Option<T>> {
        Ok(self.plain::<Option<Word<T>>>()?.map(|Word(value)| value))
    }

    /// Insists that the columns read so far made a `what`.
    pub fn made<T>(&self, what: &str, value: Option<T>) -> rusqlite::Result<T> {
        value.ok_or_else(|| {
            let cause = format!("the row holds no valid {what}").into();
            rusqlite::Error::FromSqlConversionFailure(
                self.next.saturating_sub(1),
                rusqlite::types::Type::Null,
                cause,
            )
        })
    }
}
