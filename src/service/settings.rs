//! Applying a server's settings, which are all in memory.

use super::Service;
use crate::flow::{Board, Caller, Languages, ServerId, ServerSettings, Switch};

impl Service {
    /// The caller's languages, with their server's own choice ahead of its locale.
    pub fn languages_for(&self, caller: &Caller) -> Languages {
        let chosen = self.settings_in(caller.place.server).language.0;
        Languages { server: chosen.or(caller.languages.server), ..caller.languages }
    }

    pub(super) fn settings_in(&self, server: Option<ServerId>) -> ServerSettings {
        server.and_then(|server| self.settings.get(&server).map(|settings| *settings)).unwrap_or_default()
    }

    /// A board as the settings have it now, which may have changed since its game did.
    pub(super) fn under_settings(&self, mut board: Board) -> Board {
        let settings = self.settings_in(board.game.place.server);
        board.coached = settings.coach == Switch::On;
        board.game.server_language = settings.language.0.or(board.game.server_language);
        board
    }
}
