//! How emphasis, people and moments are written in each medium.

use std::fmt::Display;

use super::View;
use crate::flow::{ChannelId, MemberId, Player, Timestamp};

/// The columns of a code block on a phone.
pub(super) const PHONE_WIDTH: usize = 32;
/// How much of what a player typed is quoted back.
const LONGEST_QUOTE: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Discord's Markdown. The computer is shown as the `app`.
    Discord { app: MemberId },
    /// ANSI styles. Members are numbered from one, or are "You" when playing `alone`.
    Terminal { alone: bool },
}

impl View {
    pub const fn in_terminal(&self) -> bool {
        matches!(self.medium, Medium::Terminal { .. })
    }

    /// A name may be "You", so sentences about players use the past tense, which suits both.
    pub(super) fn name(&self, player: Player) -> String {
        match (player, self.medium) {
            (Player::Forgotten, _) => "(former player)".into(),
            (Player::Member(member), Medium::Discord { .. })
            | (Player::Computer, Medium::Discord { app: member }) => {
                format!("<@{member}>")
            }
            (Player::Member(_), Medium::Terminal { alone: true }) => "You".into(),
            (Player::Member(number), Medium::Terminal { .. }) => format!("Player {number}"),
            (Player::Computer, Medium::Terminal { .. }) => "Computer".into(),
        }
    }

    pub(super) fn member(&self, member: MemberId) -> String {
        self.name(Player::Member(member))
    }

    pub(super) fn channel(&self, channel: ChannelId) -> String {
        if self.in_terminal() { "this terminal".into() } else { format!("<#{channel}>") }
    }

    pub(super) fn strong(&self, text: impl Display) -> String {
        if self.in_terminal() { format!("\x1b[1m{text}\x1b[22m") } else { format!("**{text}**") }
    }

    /// A whole line, large.
    pub(super) fn heading(&self, line: impl Display) -> String {
        if self.in_terminal() { self.strong(line) } else { format!("### {line}") }
    }

    /// A whole line, small.
    pub(super) fn aside(&self, line: impl Display) -> String {
        if self.in_terminal() { format!("\x1b[2m{line}\x1b[22m") } else { format!("-# {line}") }
    }

    /// Lines in a fixed-width font.
    pub(super) fn block(&self, lines: &str) -> String {
        if self.in_terminal() {
            format!("  {}", lines.replace('\n', "\n  "))
        } else {
            format!("```\n{lines}\n```")
        }
    }

    /// A moment as "in 5 minutes", kept up to date by Discord. A terminal shows no clocks.
    pub(super) fn moment(&self, at: Timestamp) -> Option<String> {
        (!self.in_terminal()).then(|| format!("<t:{}:R>", at.0.div_euclid(1_000)))
    }
}

/// What a player typed, as inline code that it cannot break out of in either medium.
pub(super) fn quote(typed: &str) -> String {
    let harmless = |c: char| if c == '`' || c.is_control() { ' ' } else { c };
    let shown: String = typed.chars().take(LONGEST_QUOTE).map(harmless).collect();
    let cut = if typed.chars().nth(LONGEST_QUOTE).is_some() { "…" } else { "" };
    if shown.trim().is_empty() { "That".into() } else { format!("`{}{cut}`", shown.trim()) }
}
