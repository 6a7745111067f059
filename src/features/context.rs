//! One request on its way through the registry.

use rand::rngs::SmallRng;

use super::Outcome;
use crate::commands::Reply;
use crate::game::{
    Board, Caller, Change, ChangeSet, ChannelId, Clock, Delivery, Draft, Failure, Game, GameId, Origin,
    Refusal, ServerSettings, Tag, Venue,
};
use crate::registry::{LockedChannel, Registry};
use crate::store::{Reader, StoreError};

/// The methods that serve each kind of request are in the files beside this one.
pub struct RequestContext<'a> {
    pub registry: &'a Registry,
    pub caller: Caller,
    pub settings: ServerSettings,
    pub dice: SmallRng,
}

impl<'a> RequestContext<'a> {
    pub fn new(registry: &'a Registry, caller: Caller) -> Self {
        let caller = Caller { languages: registry.languages_for(&caller), ..caller };
        Self {
            registry,
            caller,
            settings: registry.settings_in(caller.place.server),
            dice: registry.own_dice(),
        }
    }

    /// Replies with a new copy of a board that this request has not changed.
    pub fn copy_of(&self, board: Board) -> Outcome {
        if !board.game.is_private() {
            self.check_may_send()?;
        }
        Ok(Reply::posted(board))
    }

    pub async fn lock_channel(&self) -> LockedChannel<'a> {
        self.lock(self.caller.place.channel).await
    }

    pub async fn lock(&self, channel: ChannelId) -> LockedChannel<'a> {
        self.registry.lock(channel).await.heard_from(self.caller.place.channel)
    }

    /// Locks the caller's channel, and finds the live game that they last opened or moved in. If there is
    /// none, the refusal carries their latest game, so that it can say how that game ended.
    pub async fn own_game(&self) -> Result<(LockedChannel<'a>, Board), Failure> {
        let mut channel = self.lock_channel().await;
        if let Some(board) = channel.boards_of(self.caller.member).await?.into_iter().next() {
            let board = self.with_privacy(&mut channel, board).await?;
            return Ok((channel, board));
        }
        drop(channel);
        Err(self.no_game().await?.into())
    }

    pub async fn no_game(&self) -> Result<Refusal, Failure> {
        Ok(Refusal::NoGame(self.latest_game().await?.map(|game| Box::new(self.registry.as_allowed(game)))))
    }

    /// Makes a public game against the computer private, if its server has since chosen `solo:private`.
    pub async fn with_privacy(
        &self,
        channel: &mut LockedChannel<'_>,
        board: Board,
    ) -> Result<Board, Failure> {
        if board.game.tag() != Some(Tag::Public) || !self.registry.keeps_solo_private(board.game.place.server)
        {
            return Ok(board);
        }
        if !board.game.is_live() {
            return Ok(Board { game: self.registry.as_allowed(board.game), ..board });
        }
        channel.update(board.game.id, Game::make_private).await
    }

    /// The caller's live game in this channel, or else their latest finished one.
    pub async fn game_in_hand(&self) -> Result<Option<Game>, Failure> {
        match self.own_game().await {
            Ok((_, board)) => Ok(Some(board.game)),
            Err(Failure::Refused(Refusal::NoGame(latest))) => Ok(latest.map(|game| *game)),
            Err(failure) => Err(failure),
        }
    }

    pub async fn latest_game(&self) -> Result<Option<Game>, Failure> {
        let Caller { member, place, .. } = self.caller;
        self.read(move |reader| reader.latest_game(member, place.channel)).await
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(Reader<'_>) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Failure> {
        self.registry.store.read(query).await
    }

    pub fn draft(&self) -> Draft {
        Draft { id: self.registry.next_id(), place: self.caller.place, host: self.caller.member }
    }

    /// The origin of a change that this request's reply will show.
    pub const fn origin(&self, delivery: Delivery) -> Origin {
        Origin::Request { member: self.caller.member, delivery, can_post: self.caller.can_post }
    }

    /// Changes a game with this request's dice, and replies with its board, or with the next round's.
    pub async fn edit(
        &mut self,
        channel: &mut LockedChannel<'_>,
        id: GameId,
        delivery: Delivery,
        action: impl FnOnce(&mut Game, &mut SmallRng) -> Result<(), Refusal>,
    ) -> Outcome {
        let change = channel.change(id, |game| action(game, &mut self.dice))?;
        let ends_round =
            change.before.as_ref().and_then(|before| change.after.knocked_out_since(before)).is_some();
        let changes =
            self.changes(change, delivery).with_next_round(|| self.registry.next_id(), &mut self.dice);
        let board = channel.commit(changes).await?;
        // A new round gets a new message, at a table and in a party.
        let is_new_round = board.game.id != id || (ends_round && board.game.is_live());
        let delivery = if is_new_round { Delivery::Post } else { delivery };
        Ok(Reply::Board { board, delivery })
    }

    /// Commits both changes together, and replies with the board of the `main` change.
    pub async fn commit(
        &self,
        channel: &mut LockedChannel<'_>,
        side: Option<Change>,
        main: Change,
        delivery: Delivery,
    ) -> Outcome {
        let board = channel.commit(self.changes(main, delivery).with_side(side)).await?;
        Ok(Reply::Board { board, delivery })
    }

    pub fn changes(&self, mut main: Change, delivery: Delivery) -> ChangeSet {
        main.after.note_languages(self.caller.member, self.caller.languages);
        if main.before.is_none() && self.caller.venue == Venue::ReadOnly {
            main.after.make_private();
        }
        ChangeSet::new(self.origin(delivery), Change { after: self.registry.as_allowed(main.after), ..main })
    }

    /// Stores a new game in the caller's channel, and posts its board.
    pub async fn open(&self, game: Game) -> Outcome {
        self.commit(&mut self.lock_channel().await, None, Change::opening(game), Delivery::Post).await
    }

    pub fn check_audience(&self) -> Result<(), Refusal> {
        match self.caller.venue {
            Venue::Shared => Ok(()),
            venue => Err(Refusal::NoAudience(venue)),
        }
    }

    /// Refuses to post in public for a member who may not send messages here. Anyone who can see a button can
    /// press it, so Discord does not check this.
    pub fn check_may_send(&self) -> Result<(), Refusal> {
        if self.caller.venue == Venue::ReadOnly { Err(Refusal::NoAudience(Venue::ReadOnly)) } else { Ok(()) }
    }
}

pub fn read_clock(typed: Option<String>, usual: Clock) -> Result<Clock, Refusal> {
    typed.map_or(Ok(usual), |typed| typed.parse().map_err(|error| Refusal::Clock { typed, error }))
}
