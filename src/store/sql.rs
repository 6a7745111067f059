//! Running SQL, and the form that single values take in it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::num::NonZeroU64;
use std::ops::Deref;

use ring::hmac;
use rusqlite::Error::{
    FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, ToSqlConversionFailure, Utf8Error,
};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Result, StoreError};
use crate::game::{
    BoardAddress, BoutNo, CardId, ChannelId, Day, GameId, Keyword, Level, MemberId, Revision, SeatNo,
    ServerId, Subject, Timestamp,
};

/// Runs queries, on a connection that is inside a transaction.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub(super) connection: &'a Connection,
}

/// A write transaction, which can read too. If any part of it fails, none of it happened.
pub struct Transaction<'a> {
    reader: Reader<'a>,
    pub now: Timestamp,
    pub(super) wants_scrub: Cell<bool>,
    /// The cards that have changed, each with whether a player is waiting to see that.
    pub(super) changed_cards: RefCell<BTreeMap<CardId, bool>>,
}

/// A tuple of the values in one row.
pub trait Columns: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error> {}

impl<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>> Columns for T {}

impl<'a> Reader<'a> {
    pub(super) const fn new(connection: &'a Connection) -> Self {
        Self { connection }
    }

    /// What `make` makes of each row. The vector has no spare capacity, because a live game may keep it.
    pub fn all<R: Columns, T>(self, sql: &str, params: impl Params, make: impl Fn(R) -> T) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let rows = statement.query_map(params, |row| R::try_from(row).map(&make))?;
        let values = rows.collect::<rusqlite::Result<Vec<_>>>()?;
        // Shrinking in place would leave a hole in the heap beside each live game.
        let mut exact = Vec::with_capacity(values.len());
        exact.extend(values);
        Ok(exact)
    }

    /// What `make` makes of the first row.
    pub fn one<R: Columns, T>(
        self,
        sql: &str,
        params: impl Params,
        make: impl FnOnce(R) -> T,
    ) -> Result<Option<T>> {
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_row(params, |row| R::try_from(row))
            .optional()?
            .map(make))
    }

    pub fn values<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.all(sql, params, |(value,)| value)
    }

    pub fn value<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Option<T>> {
        self.one(sql, params, |(value,)| value)
    }

    /// A hash of some ids that names nobody, because its key is drawn for this `day` and deleted after it.
    pub fn daily_hash(self, day: Day, ids: &[u64]) -> rusqlite::Result<hmac::Tag> {
        let sql = "INSERT INTO pair_keys (day, key) VALUES (?, randomblob(32)) ON CONFLICT DO UPDATE SET key = key RETURNING key";
        let key: Vec<u8> = self.connection.prepare_cached(sql)?.query_row([day], |row| row.get(0))?;
        let bytes: Vec<_> = ids.iter().flat_map(|id| id.to_be_bytes()).collect();
        Ok(hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), &bytes))
    }

    pub fn exists(self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.exists(params)?)
    }
}

impl<'a> Transaction<'a> {
    pub(super) fn new(reader: Reader<'a>, now: Timestamp) -> Self {
        Self { reader, now, wants_scrub: Cell::default(), changed_cards: RefCell::default() }
    }

    pub fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        self.count(sql, params).map(drop)
    }

    /// Runs a statement, and returns how many rows it changed.
    pub fn count(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    /// Writes something, to learn whether the disk takes it.
    pub fn probe(&self) -> Result<()> {
        self.run(
            "INSERT INTO health (id, probes) VALUES (1, 1) ON CONFLICT DO UPDATE SET probes = probes + 1",
            [],
        )
    }

    /// Once this commits, empties the write-ahead log, and clears what was deleted out of the file.
    pub fn scrub(&self) {
        self.wants_scrub.set(true);
    }
}

impl<'a> Deref for Transaction<'a> {
    type Target = Reader<'a>;

    fn deref(&self) -> &Reader<'a> {
        &self.reader
    }
}

/// Logs and leaves out a game or a card whose rows hold something invalid, so that it cannot stop the others.
pub fn unless_unreadable<T>(subject: Subject, read: Result<Option<T>>) -> Result<Option<T>> {
    match read {
        Err(
            error @ (StoreError::Invalid(_)
            | StoreError::Sql(
                FromSqlConversionFailure(..)
                | InvalidColumnType(..)
                | IntegralValueOutOfRange(..)
                | Utf8Error(..),
            )),
        ) => {
            let (kind, id) = match subject {
                Subject::Game(id) => ("game", id.0),
                Subject::Card(id) => ("card", id.0),
            };
            tracing::warn!("{kind} {id} cannot be read, so it is set aside and left as it is: {error}");
            Ok(None)
        }
        read => read,
    }
}

/// A choice, stored as its keyword.
pub struct Word<T>(pub T);

impl<T: Keyword> FromSql for Word<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        T::from_keyword(value.as_str()?).map(Self).ok_or(FromSqlError::InvalidType)
    }
}

/// A value that serde stores as JSON. The names of its fields and variants are then part of the format.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        serde_json::to_string(&self.0).map(Into::into).map_err(|error| ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

/// Stores each type as an integer, given the way there and the fallible way back.
macro_rules! integers {
    ($($name:ty: $to:expr, $from:expr;)+) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                let to: fn(Self) -> i64 = $to;
                Ok(to(*self).into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                let (stored, from): (_, fn(i64) -> Option<Self>) = (value.as_i64()?, $from);
                from(stored).ok_or(FromSqlError::OutOfRange(stored))
            }
        }
    )+};
}

integers! {
    MemberId: |id| id.0.get().cast_signed(), |n| NonZeroU64::new(n.cast_unsigned()).map(MemberId);
    ChannelId: |id| id.0.get().cast_signed(), |n| NonZeroU64::new(n.cast_unsigned()).map(ChannelId);
    ServerId: |id| id.0.get().cast_signed(), |n| NonZeroU64::new(n.cast_unsigned()).map(ServerId);
    BoardAddress: |id| id.0.get().cast_signed(), |n| NonZeroU64::new(n.cast_unsigned()).map(BoardAddress);
    GameId: |id| id.0, |n| Some(GameId(n));
    CardId: |id| id.0, |n| Some(CardId(n));
    Level: |level| level.get().into(), |n| Level::new(n.try_into().ok()?);
    BoutNo: |bout| bout.0.into(), |n| n.try_into().ok().map(BoutNo);
    Revision: |revision| revision.0.into(), |n| n.try_into().ok().map(Revision);
    SeatNo: |seat| seat.0.into(), |n| n.try_into().ok().map(SeatNo);
    Timestamp: |moment| moment.0, |n| Some(Timestamp(n));
    Day: |day| day.0, |n| Some(Day(n));
}
