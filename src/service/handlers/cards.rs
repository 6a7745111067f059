//! Posting a puzzle or a tournament, and the buttons on their cards.

use super::RequestContext;
use super::starts::read_clock;
use crate::flow::{
    Caller, Card, CardAction, CardChange, CardId, Change, ChangeSet, Clock, Delivery, Event, Game, Gradebook,
    MatchLength, Progress, Puzzle, Receipt, Refusal, Reply, ResultsPage, RuleOptions, Schedule, Slot, Tag,
    Tournament, TournamentOptions, Weekly, refusal,
};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    pub async fn post_puzzle(&mut self, options: &RuleOptions) -> Outcome {
        let setup = options.resolve(&mut self.dice)?;
        self.check_card_allowed()?;
        self.post_card(&mut self.lock_channel().await, Event::Puzzle(Puzzle::new(setup))).await
    }

    /// Posts a tournament's card. With no options, that is the card of the channel's tournament, if it has one.
    pub async fn tournament(&self, options: TournamentOptions) -> Outcome {
        let (has_options, schedule) = (options != TournamentOptions::default(), self.schedule(&options)?);
        let new = |usual: &Tournament| {
            let clock = read_clock(options.clock.clone(), usual.clock)?;
            Ok::<_, Refusal>(Tournament {
                schedule,
                ..Tournament::new(options.length.unwrap_or(usual.length), clock)
            })
        };
        let fresh = new(&Tournament::new(MatchLength::default(), Clock::FOR_MATCHES))?;
        self.check_card_allowed()?;
        let mut channel = self.lock_channel().await;
        for (card, open) in channel.open_tournaments().await? {
            match (fresh.weekly(), open.weekly(), &open.progress) {
                _ if !has_options => return Ok(Reply::Card(card)),
                (Some(_), Some(_), Progress::Joining) => {
                    let changed = Tournament { entrants: open.entrants.clone(), ..new(&open)? };
                    return channel.edit_tournament(card, changed).await.map(Reply::Card);
                }
                // The series moves to a new card, and the tournament that is running finishes as a single one.
                (Some(_), Some(_), _) => {
                    let next = Event::Tournament(new(&open)?);
                    channel.edit_tournament(card, Tournament { schedule: None, ..open }).await?;
                    return self.post_card(&mut channel, next).await;
                }
                (Some(_), None, _) | (None, Some(_), Progress::Joining) => {}
                (None, ..) => return Err(Refusal::TournamentHere(card.id).into()),
            }
        }
        self.post_card(&mut channel, Event::Tournament(fresh)).await
    }

    fn schedule(&self, options: &TournamentOptions) -> Result<Option<Schedule>, Refusal> {
        let weekly = (options.weekly == Some(true)).then(Weekly::default);
        match (options.begins.clone(), weekly) {
            (_, Some(_)) if !self.caller.manager => Err(refusal!(refused_weekly_needs_manager).into()),
            (None, Some(_)) => Err(refusal!(refused_weekly_needs_begins).into()),
            (None, None) => Ok(None),
            (Some(typed), _) => {
                let wait: Clock = typed.parse().map_err(|error| Refusal::Begins { typed, error })?;
                Ok(Some(Schedule { begins: self.service.now() + wait.duration(), weekly, is_delayed: false }))
            }
        }
    }

    pub async fn press_card(&mut self, id: CardId, action: CardAction) -> Outcome {
        let mut channel = self.lock_channel().await;
        let card = channel.card(id).await?;
        match (action, card.event.clone()) {
            (action, Event::Daily(daily)) => {
                drop(channel);
                self.press_daily_card(id, daily.day, action).await
            }
            (CardAction::Show, _) if self.caller.can_post => Ok(Reply::Card(card)),
            (CardAction::Show, _) => Err(refusal!(refused_cannot_post).into()),
            (CardAction::Close, event) => {
                card.check_host_or_moderator(&self.caller)?;
                channel.edit_card(card, Card::close).await?;
                Ok(Reply::Receipt(if matches!(event, Event::Puzzle(_)) {
                    Receipt::Closed
                } else {
                    Receipt::Cancelled
                }))
            }
            (action, Event::Puzzle(puzzle)) => self.press_puzzle(channel, &card, puzzle, action).await,
            (action, Event::Tournament(tournament)) => {
                self.press_tournament(channel, card, tournament, action).await
            }
            (_, Event::Season(_)) => Err(refusal!(refused_damaged_button).into()),
        }
    }

    /// Refuses a card where nobody else could see it, or where the bot could not keep it up to date.
    pub fn check_card_allowed(&self) -> Result<(), Refusal> {
        self.check_audience()?;
        if self.caller.can_post { Ok(()) } else { Err(refusal!(refused_cannot_post).into()) }
    }

    async fn post_card(&self, channel: &mut LockedChannel<'_>, event: Event) -> Outcome {
        let card = Card::new(CardId(self.service.next_id().0), &self.caller, self.service.now(), event);
        channel.commit_all(ChangeSet::of_card(CardChange { before: None, after: card.clone() })).await?;
        Ok(Reply::Card(card))
    }

    async fn press_puzzle(
        &mut self,
        mut channel: LockedChannel<'_>,
        card: &Card,
        puzzle: Puzzle,
        action: CardAction,
    ) -> Outcome {
        let id = card.id;
        match (action, puzzle.open) {
            (CardAction::Play, true) => {
                let live = channel.board_in(Slot::Card, self.caller.member).await?;
                if let Some(board) = live.filter(|board| board.game.open_card() == Some(id)) {
                    return Ok(Reply::posted(board));
                }
                let game = Game::against_hard(
                    self.draft(),
                    puzzle.setup,
                    Tag::Puzzle { card: id, open: true },
                    &mut self.dice,
                );

                self.commit(&mut channel, None, Change::opening(game), Delivery::Post).await
            }
            (CardAction::Play, false) => Err(Refusal::CardClosed(id).into()),
            (CardAction::Explain, true) => Err(refusal!(refused_card_open).into()),
            (CardAction::Explain, false) => {
                drop(channel);
                self.explain_setup(puzzle.setup).await
            }
            (CardAction::Download, _) => {
                drop(channel);
                self.download(card).await
            }
            (CardAction::Results(page), _) => {
                card.check_host_or_moderator(&self.caller)?;
                let page = page.min(puzzle.pages() - 1);
                let rows = self
                    .service
                    .store
                    .read(move |reader| reader.puzzle_records(id, page * Puzzle::PAGE, Puzzle::PAGE))
                    .await?;
                Ok(Reply::Results(ResultsPage { card: id, puzzle, page, rows }))
            }
            _ => Err(refusal!(refused_damaged_button).into()),
        }
    }

    /// A moderator may see the results of every card, and anyone else those of the cards that they host.
    async fn download(&self, card: &Card) -> Outcome {
        card.check_host_or_moderator(&self.caller)?;
        let (Caller { member, moderator, .. }, now) = (self.caller, self.service.uptime());
        if self.service.downloads.get(&member).is_some_and(|until| now < *until) {
            return Err(refusal!(refused_download_again).into());
        }
        let (id, channel, host) = (card.id, card.place.channel, (!moderator).then_some(member));
        let gradebook = self.service.store.read(move |reader| reader.gradebook(id, channel, host)).await?;
        self.service.downloads.insert(member, now + Gradebook::INTERVAL);
        Ok(Reply::Download(gradebook))
    }

    async fn press_tournament(
        &self,
        mut channel: LockedChannel<'_>,
        card: Card,
        mut tournament: Tournament,
        action: CardAction,
    ) -> Outcome {
        let Caller { member, languages, .. } = self.caller;
        let receipt = match action {
            CardAction::Bracket if tournament.bracket().is_some() => return Ok(Reply::Bracket(card)),
            CardAction::Join => tournament.join(member).map(|()| Receipt::Joined)?,
            CardAction::Leave => tournament.leave(member).map(|()| Receipt::Left)?,
            CardAction::Begin => {
                card.check_host(&self.caller)?;
                if !self.caller.can_post {
                    return Err(refusal!(refused_cannot_post).into());
                }
                channel.begin_tournament(&card, &mut tournament).await?;
                Receipt::Begun
            }
            _ => return Err(refusal!(refused_damaged_button).into()),
        };
        let edited = channel.edit_card(card, |card| {
            card.event = Event::Tournament(tournament);
            if receipt == Receipt::Joined {
                card.note_languages(languages);
            }
            Ok(())
        });
        edited.await.map(|_| Reply::Receipt(receipt))
    }
}
