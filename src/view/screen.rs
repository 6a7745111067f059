//! One message, ready for any adapter to render and deliver.

use super::Picture;
use crate::commands::Press;

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub blocks: Vec<Block>,
    /// Discord allows at most five rows of five buttons.
    pub rows: Vec<Vec<Button>>,
    pub attachment: Option<Attachment>,
}

/// A part of a message that starts on a new line. Outside a table, `**stars**` make text bold, and ``
/// `backticks` `` mark what a player can type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// The one thing to see at a glance.
    Heading(String),
    Subheading(String),
    Text(String),
    /// One line of small print.
    Small(String),
    /// A line of a list, after a figure in a fixed-width font.
    Entry {
        figure: String,
        text: String,
    },
    /// Lines in a fixed-width font, where mentions do not work.
    Table(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub emoji: Option<&'static str>,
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
    /// A picture that is not drawn yet, because drawing is too slow for the async thread.
    Picture(Box<Picture>),
}

/// Each method appends to the end of the screen. Given `None` or an empty iterator, it appends nothing.
impl Screen {
    pub fn with(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.blocks.extend(blocks);
        self
    }

    pub fn heading(self, text: String) -> Self {
        self.with([Block::Heading(text)])
    }

    pub fn subheading(self, text: String) -> Self {
        self.with([Block::Subheading(text)])
    }

    pub fn text(self, text: impl Into<Option<String>>) -> Self {
        self.with(text.into().map(Block::Text))
    }

    pub fn small(self, text: impl Into<Option<String>>) -> Self {
        self.with(text.into().map(Block::Small))
    }

    pub fn table(self, lines: String) -> Self {
        self.with([Block::Table(lines)])
    }

    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.rows.extend(Some(buttons.into_iter().collect::<Vec<_>>()).filter(|row| !row.is_empty()));
        self
    }
}

/// A screen that begins with this text.
impl From<String> for Screen {
    fn from(text: String) -> Self {
        Self::default().text(text)
    }
}

impl Button {
    pub const fn new(label: String, press: Press) -> Self {
        Self { label, emoji: None, press, tone: Tone::Plain, enabled: true }
    }

    pub fn emoji(self, emoji: &'static str) -> Self {
        Self { emoji: Some(emoji), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
