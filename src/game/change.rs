//! What an action does to stored state: a set of changes, which are committed together or not at all.

use rand::Rng;

use super::{Announcement, Card, ChannelId, Game, GameId, MemberId, Ping, Refusal, Revision, Slot};

/// Its parts are boxed, because each future on the way to the store holds a copy of it.
#[derive(Clone, Debug)]
pub struct ChangeSet {
    pub origin: Origin,
    pub card: Option<Box<CardChange>>,
    /// The new card that follows `card`, which has closed by itself.
    pub successor: Option<Box<Card>>,
    /// What must happen first, such as the end of the game that `main` follows. No reply shows these.
    pub side: Vec<Change>,
    pub main: Option<Box<Change>>,
}

/// One card's next state.
#[derive(Clone, Debug)]
pub struct CardChange {
    /// `None` for a new card.
    pub before: Option<Revision>,
    pub after: Card,
}

/// Who will show a change to the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The reply to this member's request. Should that fail, the bot `can_post` there by itself, or not.
    Request { member: MemberId, delivery: Delivery, can_post: bool },
    /// This member typed a move in the channel, so the delivery machine posts the board below their message.
    Chat { member: MemberId },
    /// The delivery machine: a deadline has passed, or someone has acted from elsewhere.
    Unprompted,
}

/// One game's next state.
#[derive(Clone, Debug)]
pub struct Change {
    /// `None` for a new game.
    pub before: Option<Game>,
    pub after: Game,
    pub ping: Option<Ping>,
}

/// A change to a game that players have yet to be shown, as the store keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pending {
    pub game: GameId,
    pub channel: ChannelId,
    pub revision: Revision,
    /// Whether the change needs a new message. After a restart, one is posted only if the game has none.
    pub may_post: bool,
    pub ping: Option<Ping>,
}

/// A card that players have yet to be shown as it stands.
#[derive(Clone, Debug)]
pub struct PendingCard {
    pub card: Card,
    /// The announcement about its tournament that has yet to go out.
    pub owed: Option<Announcement>,
    /// Whether a player is waiting to see the change. Nobody waits for an old card to close or to lose a name.
    pub is_awaited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// As a new message, which takes over from the game's earlier board.
    Post,
    /// On the message that was pressed.
    InPlace,
}

impl ChangeSet {
    pub fn new(origin: Origin, main: Change) -> Self {
        let main = Some(Box::new(main.with_ping(origin)));
        Self { origin, card: None, successor: None, side: Vec::new(), main }
    }

    pub fn of_card(card: CardChange) -> Self {
        let card = Some(Box::new(card));
        Self { origin: Origin::Unprompted, card, successor: None, side: Vec::new(), main: None }
    }

    /// Adds changes that no reply will show.
    pub fn with_side(mut self, side: impl IntoIterator<Item = Change>) -> Self {
        self.side.extend(side.into_iter().map(|change| change.with_ping(Origin::Unprompted)));
        self
    }

    /// If the main change ends a round at a table, makes the next round the main change.
    pub fn with_next_round(mut self, id: impl FnOnce() -> GameId, rng: &mut impl Rng) -> Self {
        let Some(next) = self.main.as_ref().and_then(|main| main.after.next_round(id, rng)) else {
            return self;
        };
        let ended = self.main.replace(Box::new(Change::opening(next).with_ping(self.origin)));
        self.with_side(ended.map(|change| *change))
    }

    /// The changes to games, in the order in which they happen.
    pub fn games(&self) -> impl Iterator<Item = &Change> {
        self.side.iter().chain(self.main.as_deref())
    }

    /// Whether the member goes on from one game to another, as from round to round, and so needs no more room.
    pub fn had_seat(&self, member: MemberId) -> bool {
        self.games().flat_map(|change| &change.before).any(|game| game.occupies(member))
    }

    /// The members whom the set seats in a game, leaving out those whose earlier game of that kind it ends.
    pub fn newcomers(&self) -> Vec<(MemberId, Slot)> {
        let had_one = |&(member, slot): &(MemberId, Slot)| {
            self.games().any(|Change { before, after, .. }| {
                let stays_here = |before: &&Game| before.place == after.place && before.traits().slot == slot;
                before.as_ref().filter(stays_here).is_some_and(|before| before.occupies(member))
            })
        };
        let seated = self
            .games()
            .flat_map(|Change { after, .. }| after.occupants().map(|member| (member, after.traits().slot)));
        seated.filter(|newcomer| !had_one(newcomer)).collect()
    }
}

impl Origin {
    pub const fn member(self) -> Option<MemberId> {
        match self {
            Self::Request { member, .. } | Self::Chat { member } => Some(member),
            Self::Unprompted => None,
        }
    }
}

impl Change {
    pub const fn opening(game: Game) -> Self {
        Self { before: None, after: game, ping: None }
    }

    /// Applies `action` to a copy of `before`.
    pub fn to(before: Game, action: impl FnOnce(&mut Game) -> Result<(), Refusal>) -> Result<Self, Refusal> {
        let mut after = before.clone();
        action(&mut after)?;
        Ok(Self { before: Some(before), after, ping: None })
    }

    pub fn has_new_moves(&self) -> bool {
        self.after.moves_made() > self.before.as_ref().map_or(0, Game::moves_made)
    }

    /// What the store must keep until the change has been shown. `None` if the game's boards stay up to date.
    pub fn pending(&self, origin: Origin) -> Option<Pending> {
        let game = &self.after;
        let is_visible = self.before.as_ref().is_none_or(|before| before.revision != game.revision);
        // A tournament is held only where the bot can post.
        let can_post = matches!(origin, Origin::Request { can_post: true, .. }) || game.pairing().is_some();
        is_visible.then(|| Pending {
            game: game.id,
            channel: game.place.channel,
            revision: game.revision,
            may_post: matches!(origin, Origin::Chat { .. })
                || (can_post && self.before.is_none() && !game.is_private()),
            ping: self.ping,
        })
    }

    fn with_ping(self, origin: Origin) -> Self {
        Self { ping: Ping::about(self.before.as_ref(), &self.after, origin), ..self }
    }
}
