//! One request on its way through the service.

use rand::rngs::SmallRng;

use crate::flow::{
    Action, Board, Caller, CardAction, Change, ChangeSet, ChannelId, Delivery, Draft, Failure, Game, GameId,
    Opponent, Origin, Press, Refusal, Reply, Request, RuleOptions, ServerSettings, Tag, Venue,
};
use crate::service::channel::LockedChannel;
use crate::service::{Outcome, Service};

/// The methods that serve each kind of request are in the files beside this one.
pub struct RequestContext<'a> {
    pub service: &'a Service,
    pub caller: Caller,
    pub settings: ServerSettings,
    pub dice: SmallRng,
}

impl<'a> RequestContext<'a> {
    pub fn new(service: &'a Service, caller: Caller) -> Self {
        let caller = Caller { languages: service.languages_for(&caller), ..caller };
        Self { service, caller, settings: service.settings_in(caller.place.server), dice: service.own_dice() }
    }

    pub async fn serve(&mut self, request: Request) -> Outcome {
        // A typed move is made in the game that has the focus already.
        let may_change_focus = !matches!(request, Request::Move(_));
        let mut reply = self.dispatch(request).await?;
        if let Reply::Board { board, .. } = &mut reply {
            self.service.add_agenda(board).await;
            if may_change_focus {
                let mut channel = self.lock(board.game.place.channel).await;
                // The request has been served, so it stands even if this fails. The store logs why.
                drop(channel.focus_on(board.game.id, self.caller.member).await);
            }
        }
        Ok(reply)
    }

    async fn dispatch(&mut self, request: Request) -> Outcome {
        if let Request::Press(
            Press::Game(_, Action::Share) | Press::Card(_, CardAction::Show) | Press::NewSeason(_),
        ) = request
        {
            self.check_may_send()?;
        }
        match request {
            Request::Start { options, difficulty, first, private } => {
                self.start(&options, difficulty, first, private).await
            }
            Request::Press(Press::Play) => self.start(&RuleOptions::default(), None, None, false).await,
            Request::Challenge { opponent, options, first, clock } => {
                self.challenge(opponent, &options, first, clock).await
            }
            Request::Press(Press::Challenge) => {
                self.challenge(Opponent::Anyone, &RuleOptions::default(), None, None).await
            }
            Request::Match { opponent, length, clock } => self.offer_match(opponent, length, clock).await,
            Request::Party { options, clock } => self.party(&options, clock).await,
            Request::Table { options, clock } => self.open_table(&options, clock).await,
            Request::Press(Press::Table) => self.open_table(&RuleOptions::default(), None).await,
            Request::Daily(difficulty) | Request::Press(Press::Daily(difficulty)) => {
                self.daily(difficulty, Delivery::Post).await
            }
            Request::Ladder(level) | Request::Press(Press::Ladder(level)) => self.climb(level).await,
            Request::Puzzle(options) => self.post_puzzle(&options).await,
            Request::Tournament(options) => self.tournament(options).await,
            Request::Move(text) => self.typed_move(&text).await,
            Request::Form { game, revision, text } => self.form(game, revision, &text).await,
            Request::Press(Press::Game(id, action)) => self.press(id, action).await,
            Request::Press(Press::Card(id, action)) => self.press_card(id, action).await,
            Request::Board => self.repost().await,
            Request::History => self.history().await,
            Request::Resign => self.resign().await,
            Request::Stop(member) => self.stop(member).await,
            Request::Hint => self.hint().await,
            Request::Explain(options) => self.explain(&options).await,
            Request::Stats(member) => self.stats(member).await,
            Request::Leaderboard(ranking) | Request::Press(Press::Leaderboard(ranking)) => {
                self.leaderboard(ranking).await
            }
            Request::Challenges { allow } => self.allow_challenges(allow).await,
            Request::Forget | Request::Press(Press::Forget) => Ok(Reply::ConfirmForget(self.service.now())),
            Request::Press(Press::DeleteMyData(asked)) => self.forget(asked).await,
            Request::Admin(request) => self.administer(request).await,
            Request::Press(Press::NewSeason(asked)) => self.begin_season(asked).await,
            Request::Press(Press::RemovePlayer(member, asked)) => self.remove_player(member, asked).await,
            Request::Press(Press::EraseServer(asked)) => self.erase_server(asked).await,
            Request::Help => Ok(Reply::Help { moderator: self.caller.moderator, admin: self.caller.manager }),
            Request::Home => self.home().await,
        }
    }

    /// Refuses to post in public for a member who may not send messages here. Anyone who can see a button can
    /// press it, so Discord does not check this.
    fn check_may_send(&self) -> Result<(), Refusal> {
        if self.caller.venue == Venue::ReadOnly { Err(Refusal::NoAudience(Venue::ReadOnly)) } else { Ok(()) }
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
        self.service.lock(channel).await.heard_from(self.caller.place.channel)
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
        Ok(Refusal::NoGame(self.latest_game().await?.map(|game| Box::new(self.service.as_allowed(game)))))
    }

    /// Makes a public game against the computer private, if its server has since chosen `solo:private`.
    pub async fn with_privacy(
        &self,
        channel: &mut LockedChannel<'_>,
        board: Board,
    ) -> Result<Board, Failure> {
        if board.game.tag() != Some(Tag::Public) || !self.service.keeps_solo_private(board.game.place.server)
        {
            return Ok(board);
        }
        if !board.game.is_live() {
            return Ok(Board { game: self.service.as_allowed(board.game), ..board });
        }
        let hidden = channel.edit(board.game.id, Origin::Unprompted, |game| {
            game.make_private();
            Ok(())
        });
        hidden.await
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
        self.service.store.read(move |reader| reader.latest_game(member, place.channel)).await
    }

    pub fn draft(&self) -> Draft {
        Draft { id: self.service.next_id(), place: self.caller.place, host: self.caller.member }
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
        let changes =
            self.changes(change, delivery).with_next_round(|| self.service.next_id(), &mut self.dice);
        let board = channel.commit(changes).await?;
        let delivery = if board.game.id == id { delivery } else { Delivery::Post };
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
        if main.before.is_none() {
            self.check_practice(&main.after).await?;
        }
        let board = channel.commit(self.changes(main, delivery).with_side(side)).await?;
        Ok(Reply::Board { board, delivery })
    }

    pub fn changes(&self, mut main: Change, delivery: Delivery) -> ChangeSet {
        main.after.note_languages(self.caller.member, self.caller.languages);
        if main.before.is_none() && self.caller.venue == Venue::ReadOnly {
            main.after.make_private();
        }
        ChangeSet::new(self.origin(delivery), Change { after: self.service.as_allowed(main.after), ..main })
    }

    /// Stores a new game in the caller's channel, and posts its board.
    pub async fn open(&self, game: Game) -> Outcome {
        self.commit(&mut self.lock_channel().await, None, Change::opening(game), Delivery::Post).await
    }
}
