//! What each command and button declares about itself, for use before its request is served.

use super::Request;
use crate::flow::{Press, ServerSettings, Visibility};

/// A request, with what its command or button declares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub request: Request,
    pub handling: Handling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub audience: ExpectedAudience,
    pub queue: Queue,
}

/// Who will see the new message that answers a request, if the request succeeds.
///
/// A slow reply is deferred, and Discord keeps the audience that the deferral names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpectedAudience {
    Caller,
    Channel,
    /// The server's `solo` setting decides.
    SoloSetting,
    /// Whoever may see the board of the game, which is known only once the game has been found.
    OfGame,
}

/// Pictures are slow to draw, and downloads to gather, so their requests wait apart and cannot crowd out moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    Play,
    Pictures,
}

impl Handling {
    pub const PRIVATE: Self = Self { audience: ExpectedAudience::Caller, queue: Queue::Play };
    pub const PUBLIC: Self = Self { audience: ExpectedAudience::Channel, queue: Queue::Play };
    pub const SOLO: Self = Self { audience: ExpectedAudience::SoloSetting, queue: Queue::Play };
    pub const LIKE_BOARD: Self = Self { audience: ExpectedAudience::OfGame, queue: Queue::Play };

    pub const fn with_picture(self) -> Self {
        Self { queue: Queue::Pictures, ..self }
    }

    /// Whether the reply is certain to be private, in a server that has these settings.
    pub fn is_private_under(self, settings: ServerSettings) -> bool {
        match self.audience {
            ExpectedAudience::Caller => true,
            ExpectedAudience::SoloSetting => settings.solo == Visibility::Private,
            ExpectedAudience::Channel | ExpectedAudience::OfGame => false,
        }
    }
}

impl From<Press> for Submission {
    fn from(press: Press) -> Self {
        Self { request: Request::Press(press), handling: press.handling() }
    }
}
