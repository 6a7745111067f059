//! Applying a server's settings, which are all in memory.

use super::Service;
use crate::flow::{Board, Caller, Card, Game, Languages, ServerId, ServerSettings, Visibility};

impl Service {
    /// The caller's languages, with their server's own choice ahead of its locale.
    pub fn languages_for(&self, caller: &Caller) -> Languages {
        let chosen = self.settings_in(caller.place.server).language.0;
        Languages { server: chosen.or(caller.languages.server), ..caller.languages }
    }

    pub(super) fn settings_in(&self, server: Option<ServerId>) -> ServerSettings {
        server.and_then(|server| self.settings.get(&server).map(|settings| *settings)).unwrap_or_default()
    }

    /// The board of a game with no clock running. Every other board is built on this one.
    pub(super) fn board_at_rest(&self, game: Game) -> Board {
        let settings = self.settings_in(game.place.server);
        Board::new(game, settings)
    }

    pub(super) fn card_under_settings(&self, card: Card) -> Card {
        Card { language: self.settings_in(card.place.server).language.0.unwrap_or(card.language), ..card }
    }

    /// Makes a game against the computer private if the game's own server requires that. The caller's server
    /// does not count, because some buttons reach a game from another server.
    pub(super) fn as_allowed(&self, mut game: Game) -> Game {
        if self.keeps_solo_private(game.place.server) {
            game.make_private();
        }
        game
    }

    pub(super) fn keeps_solo_private(&self, server: Option<ServerId>) -> bool {
        self.settings_in(server).solo == Visibility::Private
    }
}
