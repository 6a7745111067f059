//! How people, places, moments and games are named.

use std::collections::BTreeSet;
use std::num::NonZeroU64;
use std::time::Duration;

use super::words;
use crate::commands::{COMMANDS, Command};
use crate::engine::{Difficulty, Goal};
use crate::game::{
    BoardAddress, ChannelId, Game, MemberId, Mode, Place, Player, Preset, SeatNo, Setup, Stakes, Tag,
    Timestamp, Zone,
};
use crate::language::{Phrase, say};
use crate::view::{Medium, View};

const LONGEST_WITHOUT_DATE: Duration = Duration::from_hours(12);

/// The id that Discord gave each entry of [`COMMANDS`]. There are none until the commands are registered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandIds([Option<NonZeroU64>; COMMANDS.len()]);

impl View {
    pub fn name(&self, player: Player) -> String {
        match (player, self.medium) {
            (Player::Forgotten, _) => say!(self, name_forgotten),
            (Player::Member(member), Medium::Discord { .. })
            | (Player::Computer, Medium::Discord { app: member, .. }) => mention(member),
            (Player::Member(_), Medium::Terminal { alone: true }) => say!(self, name_you),
            (Player::Member(number), Medium::Terminal { .. }) => {
                say!(self, name_numbered, number = number.to_string())
            }
            (Player::Member(MemberId(number)), Medium::Demo { names, .. }) => {
                let slot = usize::try_from(number.get() - 1).ok().and_then(|index| names.get(index));
                slot.and_then(|name| name.get()).cloned().unwrap_or_default()
            }
            (Player::Computer, Medium::Terminal { .. } | Medium::Demo { .. }) => say!(self, name_computer),
        }
    }

    pub fn member(&self, member: MemberId) -> String {
        self.name(Player::Member(member))
    }

    pub fn seated(&self, game: &Game, seat: SeatNo) -> String {
        self.name(game.player(seat))
    }

    /// A link to a message, or to its channel if the message's address is not known.
    pub fn link(&self, Place { channel, server }: Place, message: Option<BoardAddress>) -> String {
        let Some(message) = message.filter(|_| self.has_links()) else { return self.channel(channel) };
        let server = server.map_or_else(|| "@me".into(), |server| server.to_string());
        format!("https://discord.com/channels/{server}/{channel}/{message}")
    }

    /// `text` as a link to a message. It stays plain text if the message's address is not known.
    pub fn linked(&self, text: String, place: Place, message: Option<BoardAddress>) -> String {
        if message.is_some() && self.has_links() {
            format!("[{text}]({})", self.link(place, message))
        } else {
            text
        }
    }

    pub fn channel(&self, channel: ChannelId) -> String {
        if self.has_links() { format!("<#{channel}>") } else { say!(self, name_terminal) }
    }

    /// A link to the application's privacy policy, if it has one.
    pub fn privacy_policy(&self) -> Option<String> {
        let Medium::Discord { privacy_policy: Some(url), .. } = self.medium else { return None };
        // The angle brackets keep Discord from adding a preview of the page.
        Some(say!(self, help_privacy_policy, url = format!("<{url}>")))
    }

    pub const fn has_links(&self) -> bool {
        matches!(self.medium, Medium::Discord { .. })
    }

    /// The time of day at which an `allowance` ends, in the reader's zone, with the date if it is a long one.
    /// `ngame play` shows no clocks.
    pub fn deadline(&self, at: Timestamp, allowance: Duration) -> Option<String> {
        let (seconds, is_long) = (at.unix_seconds(), allowance > LONGEST_WITHOUT_DATE);
        match self.medium {
            Medium::Discord { .. } => Some(format!("<t:{seconds}:{}>", if is_long { 'f' } else { 'T' })),
            Medium::Terminal { .. } => None,
            Medium::Demo { .. } => {
                let format = if is_long { "%F %T UTC" } else { "%T UTC" };
                Some(Zone::default().local(at).strftime(format).to_string())
            }
        }
    }

    /// A moment with its weekday, date and time, in the reader's zone. Only Discord can show that.
    pub fn date_and_time(&self, at: Timestamp) -> Option<String> {
        self.has_links().then(|| format!("<t:{}:F>", at.unix_seconds()))
    }

    /// A moment as "in 5 days". A phone does not keep this up to date, so a clock uses [`Self::deadline`].
    pub fn moment(&self, at: Timestamp) -> Option<String> {
        match self.medium {
            Medium::Discord { .. } => Some(format!("<t:{}:R>", at.unix_seconds())),
            Medium::Terminal { .. } => None,
            Medium::Demo { now, .. } => {
                let left = Duration::from_secs((now.until(at) + Duration::from_millis(500)).as_secs());
                Some(say!(
                    self,
                    demo_moment,
                    span = words::span(self.language, left.max(Duration::from_secs(1)))
                ))
            }
        }
    }

    /// The game's name and its kind.
    pub fn title(&self, game: &Game) -> String {
        if let Some(title) = self.round_title(game) {
            return title;
        }
        let kind = match game.mode {
            Mode::Solo { computer, assisted, tag, .. } => {
                let kind = match tag {
                    Tag::Public | Tag::Private => self.difficulty(computer.difficulty()),
                    Tag::Ladder(level) => say!(self, kind_level, level = level.get()),
                    Tag::Puzzle { .. } => say!(self, kind_puzzle),
                };
                if assisted { say!(self, kind_assisted, kind) } else { kind }
            }
            Mode::Match(series) if game.setup.is_none() => self.match_length(series.length),
            Mode::Match(series) => {
                say!(self, kind_match_game, game = series.game_number(), games = series.length.games())
            }
            Mode::Daily { day, attempt, .. } => self.daily_kind(day, attempt),
            Mode::Duel { .. } if self.in_terminal() => say!(self, kind_duel),
            Mode::Duel { stakes: Stakes::Rated, .. } => say!(self, kind_duel_rated),
            Mode::Duel { .. } => say!(self, kind_duel_unrated),
            Mode::Party { .. } if game.is_live() && game.round() > 1 => {
                say!(self, kind_party_round, round = game.round())
            }
            Mode::Party { .. } => say!(self, kind_party),
            Mode::Table(ref table) => say!(self, kind_table, round = table.round),
        };
        say!(self, title, name = self.game_name(game), kind)
    }

    pub fn title_and_channel(&self, game: &Game) -> String {
        say!(self, listed_game, game = self.title(game), channel = self.channel(game.place.channel))
    }

    pub fn game_name(&self, game: &Game) -> String {
        match (game.in_match(), game.level()) {
            _ if game.is_daily() => say!(self, game_daily),
            (Some(series), _) if series.stakes == Stakes::Rated => say!(self, game_rated_match),
            (Some(_), _) => say!(self, game_match),
            (_, Some(level)) => say!(self, level_title, level = level.get()),
            _ => game.setup.map_or_else(|| say!(self, game_random), |setup| self.setup_name(&setup)),
        }
    }

    pub fn setup_name(&self, setup: &Setup) -> String {
        let end = setup.rules.final_number();
        match (setup.preset, setup.rules.goal()) {
            (Some(Preset::Hundred), _) if setup.is_plain() => say!(self, game_hundred),
            (Some(Preset::Fibonacci), _) if setup.is_plain() => say!(self, game_fibonacci),
            (_, Goal::Avoid) => say!(self, game_avoid, end),
            (_, Goal::Reach) => say!(self, game_reach, end),
        }
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> String {
        match difficulty {
            Difficulty::Easy => say!(self, difficulty_easy),
            Difficulty::Medium => say!(self, difficulty_medium),
            Difficulty::Hard => say!(self, difficulty_hard),
        }
    }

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
    pub fn command(&self, command: &str) -> String {
        let mention = match self.medium {
            Medium::Discord { commands, .. } => commands.mention(command),
            Medium::Terminal { .. } | Medium::Demo { .. } => None,
        };
        mention.unwrap_or_else(|| format!("`/{command}`"))
    }
}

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

/// How a message on Discord names a member.
pub fn mention(member: MemberId) -> String {
    format!("<@{member}>")
}

/// Everyone whom a message mentions. Typed text is always quoted in backticks, where a mention is only text.
pub fn mentioned(markdown: &str) -> Vec<MemberId> {
    let tails = markdown.split('`').step_by(2).flat_map(|prose| prose.split("<@").skip(1));
    let members = tails.filter_map(|tail| tail.split_once('>')?.0.parse().ok().map(MemberId));
    members.collect::<BTreeSet<_>>().into_iter().collect()
}
