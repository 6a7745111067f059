//! Commands that a player can tap.

use std::num::NonZeroU64;

use super::{Medium, View};
use crate::flow::{COMMANDS, Command};
use crate::language::Phrase;

/// The id that Discord gave each entry of [`COMMANDS`]. There are none until the commands are registered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandIds([Option<NonZeroU64>; COMMANDS.len()]);

impl CommandIds {
    pub const UNKNOWN: Self = Self([None; COMMANDS.len()]);

    /// Asks `id_of` for the id of each name that is typed directly after the slash.
    pub fn new(id_of: impl Fn(&str) -> Option<NonZeroU64>) -> Self {
        Self(std::array::from_fn(|index| id_of(COMMANDS.get(index)?.name())))
    }

    /// The mention of a command such as `ngame start`. One with options has none.
    fn mention(&self, command: &str) -> Option<String> {
        let (_, id) = COMMANDS.iter().zip(self.0).find(|(entry, _)| match command.split_once(' ') {
            Some((group, subcommand)) => {
                entry.name() == group && Command::in_group(group, subcommand).is_some()
            }
            None => entry.is_single(command),
        })?;
        Some(format!("</{command}:{}>", id?))
    }
}

impl View {
    /// Translates a phrase. Each command that its message names, such as `` `/ngame start` ``, can be tapped.
    pub fn say(&self, phrase: Phrase<'_>) -> String {
        // A value may quote what a player typed, and that has to stay text.
        let quotes_command = phrase.texts().any(|text| text.contains("`/"));
        let text = self.language.say(phrase);
        if quotes_command || !text.contains("`/") {
            return text;
        }
        let span = |(span, is_code): (&str, bool)| match span.strip_prefix('/') {
            Some(command) if is_code => self.command(command),
            _ if is_code => format!("`{span}`"),
            _ => span.to_owned(),
        };
        text.split('`').zip([false, true].into_iter().cycle()).map(span).collect()
    }

    /// A command, given without its slash, as a mention where it can be one, and otherwise as text to type.
    pub(super) fn command(&self, command: &str) -> String {
        let mention = match self.medium {
            Medium::Discord { commands, .. } => commands.mention(command),
            Medium::Terminal { .. } | Medium::Demo { .. } => None,
        };
        mention.unwrap_or_else(|| format!("`/{command}`"))
    }
}
