//! A game as its players are shown it.

use super::{Agenda, Game, MemberId, Refusal, ServerSettings, Switch, Timestamp, refusal};
use crate::engine::Position;

/// A game as it should be shown at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub game: Game,
    pub deadline: Option<Timestamp>,
    /// The computer's move is already stored, but `game` shows the state before it until the pause ends.
    pub thinking: bool,
    /// Whether the game's server allows hints, undoing and reviews.
    pub coached: bool,
    /// What its player has left to play, if this game was against the computer and is over.
    pub agenda: Option<Agenda>,
}

impl Board {
    /// A board with no clock running, under the present `settings` of the game's server. The settings may
    /// have changed since the game last did.
    pub fn new(mut game: Game, settings: ServerSettings) -> Self {
        game.server_language = settings.language.0.or(game.server_language);
        Self { game, deadline: None, thinking: false, coached: settings.coach == Switch::On, agenda: None }
    }

    /// The position in which this member may move now, or why there is none.
    pub fn position_for(&self, member: MemberId) -> Result<Position, Refusal> {
        match self.game.position_for(member) {
            Err(Refusal::NotYourTurn(_)) if self.thinking => Err(refusal!(refused_thinking)),
            position => position,
        }
    }
}
