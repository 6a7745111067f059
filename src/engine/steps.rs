//! The steps that a game allows.

use std::str::FromStr;

use super::{LIMIT, Step};

/// The steps that a game allows: a range, or a short list. Never empty.
///
/// ```
/// use ngame::engine::Steps;
///
/// assert_eq!("{4; 3; 1}".parse(), Steps::list([1, 3, 4]));
/// assert_eq!(Steps::range(3, 5)?.count(), 3);
/// # Ok::<(), ngame::engine::StepsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Steps(Shape);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Shape {
    Range {
        min: Step,
        max: Step,
    },
    /// The first `len` sizes are ascending and distinct, and the rest are zero. This is an array
    /// rather than a `Vec` so that rules are `Copy`.
    List {
        sizes: [u16; Steps::LONGEST_LIST],
        len: u8,
    },
}

/// Why some numbers do not make a set of [`Steps`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepsError {
    /// An end of a range is below 1 or above [`LIMIT`].
    #[error("a step of {0} is not from 1 to 10^15")]
    OutOfRange(i64),
    /// The ends of a range are the wrong way round.
    #[error("the smallest step, {min}, is above the largest, {max}")]
    Reversed {
        /// The smallest step asked for.
        min: Step,
        /// The largest step asked for.
        max: Step,
    },
    /// A list has no steps.
    #[error("the list has no steps")]
    Empty,
    /// A list has more than [`Steps::LONGEST_LIST`] different steps.
    #[error("the list has {0} steps, and may have {most}", most = Steps::LONGEST_LIST)]
    TooMany(usize),
    /// An item of a list is not a whole number from 1 to [`Steps::LARGEST_LISTED`].
    #[error("{0:?} is not a whole number from 1 to {most}", most = Steps::LARGEST_LISTED)]
    BadItem(String),
}

impl Steps {
    /// The most steps that a list may have.
    pub const LONGEST_LIST: usize = 15;
    /// The largest step that a list may have.
    pub const LARGEST_LISTED: u16 = 1_000;

    /// Every step from `min` to `max`.
    ///
    /// # Errors
    ///
    /// If an end is not from 1 to [`LIMIT`], or `min` is above `max`.
    pub fn range(min: i64, max: i64) -> Result<Self, StepsError> {
        let step = |size| Step::new(size).ok_or(StepsError::OutOfRange(size));
        let (min, max) = (step(min)?, step(max)?);
        if min > max {
            return Err(StepsError::Reversed { min, max });
        }
        Ok(Self(Shape::Range { min, max }))
    }

    /// Just these steps, in any order. Repeats count once.
    ///
    /// # Errors
    ///
    /// If there are none or too many, or one is too small or too large.
    pub fn list(items: impl IntoIterator<Item = i64>) -> Result<Self, StepsError> {
        let listable = |item: i64| {
            let size = u16::try_from(item).ok().filter(|size| (1..=Self::LARGEST_LISTED).contains(size));
            size.ok_or_else(|| StepsError::BadItem(item.to_string()))
        };
        let mut given = items.into_iter().map(listable).collect::<Result<Vec<_>, _>>()?;
        given.sort_unstable();
        given.dedup();

        let mut sizes = [0; Self::LONGEST_LIST];
        match (sizes.get_mut(..given.len()), u8::try_from(given.len())) {
            (_, Ok(0)) => Err(StepsError::Empty),
            (Some(used), Ok(len)) => {
                used.copy_from_slice(&given);
                Ok(Self(Shape::List { sizes, len }))
            }
            _ => Err(StepsError::TooMany(given.len())),
        }
    }

    /// Whether these steps were given as a list.
    #[must_use]
    pub const fn is_list(&self) -> bool {
        matches!(self.0, Shape::List { .. })
    }

    /// The smallest step.
    #[must_use]
    pub fn min(&self) -> Step {
        self.at(0)
    }

    /// The largest step.
    #[must_use]
    pub fn max(&self) -> Step {
        self.at(self.count() - 1)
    }

    /// How many steps there are.
    #[must_use]
    pub fn count(&self) -> i64 {
        self.count_within(LIMIT)
    }

    /// How many steps are no larger than `room`.
    #[must_use]
    pub fn count_within(&self, room: i64) -> i64 {
        match self.0 {
            Shape::Range { min, max } => (room.clamp(0, max.0) - min.0 + 1).max(0),
            Shape::List { sizes, len } => {
                sizes.iter().take(len.into()).map(|&size| i64::from(i64::from(size) <= room)).sum()
            }
        }
    }

    /// Whether `step` is allowed.
    #[must_use]
    pub fn contains(&self, step: Step) -> bool {
        self.count_within(step.0) > self.count_within(step.0 - 1)
    }

    /// The steps, smallest first. A range may have 10¹⁵ of them.
    #[must_use]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Step> + Clone + use<> {
        self.within(LIMIT)
    }

    /// The steps that are no larger than `room`, smallest first.
    pub(super) fn within(&self, room: i64) -> impl DoubleEndedIterator<Item = Step> + Clone + use<> {
        let steps = *self;
        (0..self.count_within(room)).map(move |index| steps.at(index))
    }

    /// The steps that pass `test`, as a list, unless none does or a list cannot hold them.
    pub(super) fn only(&self, test: impl Fn(Step) -> bool) -> Option<Self> {
        Self::list(self.iter().filter(|&step| test(step)).map(Step::get)).ok()
    }

    /// The step at `index`, counting from 0 for the smallest. `index` is below [`Self::count`].
    pub(super) fn at(&self, index: i64) -> Step {
        match &self.0 {
            Shape::Range { min, .. } => Step(min.0 + index),
            Shape::List { sizes, .. } => Step(sizes[usize::try_from(index).unwrap_or(0)].into()),
        }
    }
}

/// Reads a list as people write one: `1,3,4`, `1 3 4`, `4; 3; 1` or `{1, 3, 4}`.
impl FromStr for Steps {
    type Err = StepsError;

    fn from_str(text: &str) -> Result<Self, StepsError> {
        let parts = text.split(|c: char| c.is_whitespace() || ",;，、{}[]()".contains(c));
        let items = parts
            .filter(|part| !part.is_empty())
            .map(|part| part.parse().map_err(|_| StepsError::BadItem(part.to_owned())));
        Self::list(items.collect::<Result<Vec<i64>, _>>()?)
    }
}
