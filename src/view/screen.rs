//! One message, ready for any adapter to deliver.

use super::Picture;
use crate::flow::{Action, GameId, Press};

#[derive(Clone, Debug)]
pub struct Screen {
    /// At most [`Screen::LONGEST`] characters.
    pub text: String,
    /// At most five rows of five.
    pub rows: Vec<Vec<Button>>,
    pub attachment: Option<Attachment>,
    /// Whether only the caller may see it.
    pub private: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub press: Press,
    pub tone: Tone,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Main,
    Plain,
    Good,
    Danger,
}

#[derive(Clone, Debug)]
pub enum Attachment {
    Text {
        name: &'static str,
        contents: String,
    },
    /// Not yet drawn, since drawing is too slow for an async thread.
    Picture(Box<Picture>),
}

impl Screen {
    pub const LONGEST: usize = 2_000;

    /// A screen for everyone, from its lines. Those that are empty are left out.
    pub fn public(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut text = String::new();
        for line in lines.into_iter().filter(|line| !line.as_ref().is_empty()) {
            if !text.is_empty() {
                text.push('\n');
            }
            text.push_str(line.as_ref());
        }
        Self { text, rows: Vec::new(), attachment: None, private: false }
    }

    /// A screen for the caller alone.
    pub fn private(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { private: true, ..Self::public(lines) }
    }

    /// Adds a row of buttons, unless there are none.
    pub fn with_row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.rows.extend(Some(buttons.into_iter().collect::<Vec<_>>()).filter(|row| !row.is_empty()));
        self
    }
}

impl Button {
    pub fn new(label: impl Into<String>, game: GameId, action: Action, tone: Tone) -> Self {
        Self { label: label.into(), press: Press::Game(game, action), tone, enabled: true }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
