//! The two kinds of number in a game.

use serde::{Deserialize, Serialize};

use std::fmt;
use std::ops::{Add, Sub};

/// The largest step, and the furthest from zero that a game may start or end: 10¹⁵.
pub const LIMIT: i64 = 1_000_000_000_000_000;

/// A value of the shared count.
///
/// Arithmetic saturates instead of overflowing. The totals of a game within [`LIMIT`] never get that far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
// Packed, as `Step` is, so that the few bytes of a twist add no padding to rules and positions.
#[repr(Rust, packed(4))]
pub struct Total(i64);

impl Total {
    /// The total with this value.
    #[must_use]
    pub const fn new(value: i64) -> Self {
        Self(value)
    }

    /// The value.
    #[must_use]
    pub const fn get(self) -> i64 {
        self.0
    }

    /// How far `other` lies above this total; negative if it lies below.
    #[must_use]
    pub const fn distance_to(self, other: Self) -> i64 {
        other.0.saturating_sub(self.0)
    }

    /// The total `distance` above this one.
    #[must_use]
    pub const fn offset(self, distance: i64) -> Self {
        Self(self.0.saturating_add(distance))
    }
}

/// What one move adds: from 1 to [`LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(4))]
pub struct Step(pub(super) i64);

impl Step {
    /// The step of this size, if any game can have it.
    #[must_use]
    pub const fn new(size: i64) -> Option<Self> {
        if 1 <= size && size <= LIMIT { Some(Self(size)) } else { None }
    }

    /// The size.
    #[must_use]
    pub const fn get(self) -> i64 {
        self.0
    }
}

impl Add<Step> for Total {
    type Output = Self;

    fn add(self, step: Step) -> Self {
        self.offset(step.0)
    }
}

impl Sub<Step> for Total {
    type Output = Self;

    fn sub(self, step: Step) -> Self {
        self.offset(-step.0)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
