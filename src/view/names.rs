//! How people, places, moments and games are named.

use super::{Medium, View};
use crate::engine::{Difficulty, Goal};
use crate::flow::{ChannelId, Game, MemberId, Mode, Player, Preset, SeatNo, Setup, Stakes, Timestamp};
use crate::language::say;

impl View {
    pub(super) fn name(&self, player: Player) -> String {
        match (player, self.medium) {
            (Player::Forgotten, _) => say!(self, name_forgotten),
            (Player::Member(member), Medium::Discord { .. })
            | (Player::Computer, Medium::Discord { app: member }) => format!("<@{member}>"),
            (Player::Member(_), Medium::Terminal { alone: true }) => say!(self, name_you),
            (Player::Member(number), Medium::Terminal { .. }) => {
                say!(self, name_numbered, number = number.to_string())
            }
            (Player::Computer, Medium::Terminal { .. }) => say!(self, name_computer),
        }
    }

    pub(super) fn member(&self, member: MemberId) -> String {
        self.name(Player::Member(member))
    }

    pub(super) fn seated(&self, game: &Game, seat: SeatNo) -> String {
        self.name(game.player(seat))
    }

    pub(super) fn channel(&self, channel: ChannelId) -> String {
        if self.in_terminal() { say!(self, name_terminal) } else { format!("<#{channel}>") }
    }

    /// A moment as "in 5 minutes", kept up to date by Discord. A terminal shows no clocks.
    pub(super) fn moment(&self, at: Timestamp) -> Option<String> {
        (!self.in_terminal()).then(|| format!("<t:{}:R>", at.0.div_euclid(1_000)))
    }

    /// The game's name and its kind.
    pub(super) fn title(&self, game: &Game) -> String {
        let kind = match game.mode {
            Mode::Solo { computer, assisted: false, .. } => self.difficulty(computer.difficulty()),
            Mode::Solo { computer, .. } => {
                say!(self, kind_assisted, difficulty = self.difficulty(computer.difficulty()))
            }
            Mode::Daily { day, .. } => day.to_string(),
            Mode::Duel { .. } if self.in_terminal() => say!(self, kind_duel),
            Mode::Duel { stakes: Stakes::Rated, .. } => say!(self, kind_duel_rated),
            Mode::Duel { .. } => say!(self, kind_duel_unrated),
            Mode::Party { .. } if game.is_live() && game.round() > 1 => {
                say!(self, kind_party_round, round = game.round())
            }
            Mode::Party { .. } => say!(self, kind_party),
        };
        say!(self, title, name = self.game_name(game), kind)
    }

    pub(super) fn game_name(&self, game: &Game) -> String {
        if game.is_daily() { say!(self, game_daily) } else { self.setup_name(&game.setup) }
    }

    pub(super) fn setup_name(&self, setup: &Setup) -> String {
        let end = setup.rules.final_number();
        match (setup.preset, setup.rules.goal()) {
            (Preset::Hundred, _) if setup.is_plain() => say!(self, game_hundred),
            (_, Goal::Avoid) => say!(self, game_avoid, end),
            (_, Goal::Reach) => say!(self, game_reach, end),
        }
    }

    pub(super) fn difficulty(&self, difficulty: Difficulty) -> String {
        match difficulty {
            Difficulty::Easy => say!(self, difficulty_easy),
            Difficulty::Medium => say!(self, difficulty_medium),
            Difficulty::Hard => say!(self, difficulty_hard),
        }
    }
}
