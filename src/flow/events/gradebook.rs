//! Everyone's results on a channel's puzzle cards, for a host to download.

use std::time::Duration;

use crate::flow::{Day, Level, MemberId, PuzzleRecord, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gradebook {
    /// The oldest first.
    pub cards: Vec<GradedCard>,
    /// Those who have tried the card that was pressed come first, so that theirs are the names that are fetched.
    pub rows: Vec<Grades>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedCard {
    pub posted: Day,
    pub setup: Setup,
}

/// One member's row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grades {
    pub member: MemberId,
    /// Names are not stored, so the front end fills this in.
    pub name: Option<String>,
    pub level: Option<Level>,
    /// One for each card, which is `None` if the member has not tried it.
    pub records: Vec<Option<PuzzleRecord>>,
}

impl Gradebook {
    /// These two limits keep the file well within the size that Discord accepts.
    pub const MOST_CARDS: u8 = 50;
    pub const MOST_ROWS: u16 = 5_000;
    /// Each name takes a request to Discord.
    pub const MOST_NAMES: usize = 200;
    /// How long a member waits between two downloads.
    pub const INTERVAL: Duration = Duration::from_mins(1);
}
