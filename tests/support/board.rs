//! Reading replies and boards the way a player does.

use super::discord::interaction::{Callback, Reply};
use super::discord::message::{Button, Message};
use super::discord::model::{APP, Id, User};

/// A move, as a board lists it or as the table of a history does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub step: i64,
    pub total: i64,
}

impl Reply {
    /// The message, which everyone in the channel must be able to see.
    #[track_caller]
    pub fn public(self) -> Message {
        let message = self.shown();
        assert!(!message.private, "expected a public reply: {message}");
        message
    }

    /// The message, which only the caller must be able to see.
    #[track_caller]
    pub fn private(self) -> Message {
        let message = self.shown();
        assert!(message.private, "expected a private reply: {message}");
        message
    }

    /// The message that was pressed, which must have been edited in place.
    #[track_caller]
    pub fn updated(self) -> Message {
        let in_place = matches!(self.callback, Callback::Update | Callback::DeferredUpdate);
        let message = self.shown();
        assert!(in_place, "expected an edit in place: {message}");
        message
    }

    #[track_caller]
    pub fn shown(self) -> Message {
        self.message.expect("a reply with a message")
    }
}

impl Message {
    /// The enabled button with this label.
    #[track_caller]
    pub fn button(&self, label: &str) -> &Button {
        let found = self.enabled_buttons().find(|button| button.label == label);
        let Some(button) = found else { panic!("no {label} button: {self}") };
        button
    }

    pub fn offers(&self, label: &str) -> bool {
        self.enabled_buttons().any(|button| button.label == label)
    }

    pub fn enabled_buttons(&self) -> impl Iterator<Item = &Button> {
        self.buttons().filter(|button| !button.disabled)
    }

    /// The labels of the enabled buttons that make a move.
    pub fn move_labels(&self) -> Vec<&str> {
        let labels = self.enabled_buttons().map(|button| button.label.as_str());
        labels.filter(|label| label.parse::<i64>().is_ok()).collect()
    }

    /// The moves in the attached text file if there is one, and otherwise those in the text.
    pub fn moves(&self) -> Vec<Move> {
        let text =
            self.files.iter().find_map(|file| str::from_utf8(&file.data).ok()).unwrap_or(&self.content);
        text.lines().filter_map(Move::parse).collect()
    }

    pub fn totals(&self) -> Vec<i64> {
        self.moves().iter().map(|played| played.total).collect()
    }

    /// The first member mentioned after the trophy, or the app if the heading says that its opponent lost.
    pub fn winner(&self) -> Option<Id> {
        let is_lost = self.content.contains("\n## 💥") && self.round().is_none();
        if is_lost { Some(APP.id) } else { self.member_after('🏆') }
    }

    pub fn member_after(&self, emoji: char) -> Option<Id> {
        let (_, after) = self.content.split_once(emoji)?;
        Id::parse(after.split_once("<@")?.1.split_once('>')?.0)
    }

    /// The total on a live board.
    pub fn count(&self) -> Option<i64> {
        self.content.lines().find_map(|line| line.strip_prefix("## ")?.split_once(" / ")?.0.parse().ok())
    }

    /// The round that a table's live board is for.
    pub fn round(&self) -> Option<u32> {
        self.content.split_once("Table, round ")?.1.lines().next()?.replace(',', "").parse().ok()
    }

    pub fn mentions(&self, user: User) -> bool {
        self.content.contains(&user.mention())
    }

    /// Whether the text has this phrase, in any case. Digits in ids and timestamps do not count.
    pub fn has(&self, phrase: &str) -> bool {
        self.prose().to_lowercase().contains(&phrase.to_lowercase())
    }

    /// Fails the test unless the text has this phrase.
    #[track_caller]
    pub fn says(&self, phrase: &str) -> &Self {
        assert!(self.has(phrase), "expected {phrase:?}: {self}");
        self
    }

    /// The text without the ids of its mentions, and without its timestamps. A command keeps its name.
    pub fn prose(&self) -> String {
        let mut pieces = self.content.split('<');
        let start = pieces.next().unwrap_or("").to_owned();
        pieces.fold(start, |prose, piece| {
            let (markup, after) = piece.split_once('>').unwrap_or(("", piece));
            let command = markup.split(':').next().filter(|name| name.starts_with('/'));
            prose + command.unwrap_or("") + after
        })
    }
}

impl Move {
    /// Reads `` `14` +4 @ann `` from a board, or `1  A  +4  14` from a table.
    fn parse(line: &str) -> Option<Self> {
        let cells: Vec<_> = line.split([' ', '`']).filter(|cell| !cell.is_empty()).collect();
        let (step, total) = match cells[..] {
            [total, step, ..] if line.starts_with('`') => (step, total),
            [round, _seat, step, total] if round.parse::<u64>().is_ok() => (step, total),
            _ => return None,
        };
        Some(Self { step: step.strip_prefix('+')?.parse().ok()?, total: total.parse().ok()? })
    }
}
