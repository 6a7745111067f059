//! What players see. A reply goes in and a [`Screen`] comes out; nothing here does I/O.
//!
//! The words are in `locales/`. Messages are plain text, never embeds, because plain text needs no permission
//! and uses a phone's whole width.

mod ansi;
pub mod board;
pub mod columns;
mod controls;
mod history;
mod markdown;
mod mistakes;
mod names;
mod notes;
mod picture;
mod refusal;
mod result;
mod screen;
#[cfg(test)]
pub mod tests;
pub mod twist;
pub mod words;

pub use self::ansi::wrap;
pub use self::mistakes::quote;
pub use self::names::{CommandIds, mentioned};
pub use self::notes::{Form, form, suggestion};
pub use self::picture::Picture;
pub use self::screen::{Attachment, Block, Button, Screen, Tone};

use std::sync::OnceLock;

use crate::game::{MemberId, Timestamp};
use crate::language::Language;

/// Puts replies into words, for one medium and in one language.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub medium: Medium,
    pub language: Language,
    /// Whether a screen may carry a file. Every screen must also make sense without its file.
    pub files: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Members are shown as mentions, and the computer as a mention of the `app`.
    Discord { app: MemberId, commands: CommandIds, privacy_policy: Option<&'static str> },
    /// Members are numbered from one, or are "You" when playing `alone`.
    Terminal { alone: bool },
    /// A terminal that shows what Discord would at the time `now`. Member 1 has the first of the `names`.
    Demo { names: &'static [OnceLock<String>], now: Timestamp },
}

impl View {
    pub const fn in_terminal(&self) -> bool {
        matches!(self.medium, Medium::Terminal { .. })
    }
}
