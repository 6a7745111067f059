//! The list of features, and the routes to them: of each request, of each reply to its screen, and of each
//! stored change to the records that follow from it.
//!
//! Each feature's folder has the same files, as far as it needs them. `mod.rs` has its handlers, `queries.rs` its
//! SQL, `screens.rs` what its players read, and `tests` its stories. Its pure rules are in [`crate::game`].

mod admin;
mod cards;
pub mod coach;
mod context;
mod daily;
mod duel;
mod home;
mod ladder;
mod matches;
mod party;
pub mod play;
pub mod privacy;
mod puzzle;
mod solo;
mod standings;
mod table;
mod tournament;

pub use self::table::Chat;

use self::context::RequestContext;
use crate::commands::{Action, CardAction, Opponent, Press, Reply, Request};
use crate::game::{
    CARDS_A_HOST, Caller, Card, CardChange, CardId, Delivery, Event, Failure, Game, Mode, Page, Refusal,
    RuleOptions, Subject, Tag,
};
use crate::language::say;
use crate::registry::Registry;
use crate::store::{Reader, Result, Transaction, unless_unreadable};
use crate::view::{Screen, View};

pub type Outcome = Result<Reply, Failure>;

impl Registry {
    /// Serves one request. This future must be polled to its end, or the request could stop between its commit
    /// and the matching change in memory.
    pub async fn handle(&self, caller: Caller, request: Request) -> Outcome {
        let _turn = self.members.lock(caller.member).await;
        // This future is large, and unboxed it would make even the task of a "busy" as large.
        Box::pin(RequestContext::new(self, caller).serve(request)).await
    }
}

impl RequestContext<'_> {
    pub async fn serve(&mut self, request: Request) -> Outcome {
        // A typed move is made in the game that has the focus already.
        let may_change_focus = !matches!(request, Request::Move(_));
        let mut reply = self.dispatch(request).await?;
        if let Reply::Board { board, .. } = &mut reply {
            self.registry.add_agenda(board).await;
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
            Request::Leaderboard(ranking) => self.leaderboard(ranking, Page::FIRST).await,
            Request::Press(Press::Leaderboard(ranking, page)) => self.leaderboard(ranking, page).await,
            Request::Challenges { allow } => self.allow_challenges(allow).await,
            Request::Forget | Request::Press(Press::Forget) => Ok(Reply::ConfirmForget(self.registry.now())),
            Request::Press(Press::DeleteMyData(asked)) => self.forget(asked).await,
            Request::Admin(request) => self.administer(request).await,
            Request::Press(Press::NewSeason(asked)) => self.begin_season(asked).await,
            Request::Press(Press::RemovePlayer(member, asked)) => self.remove_player(member, asked).await,
            Request::Press(Press::EraseServer(asked)) => self.erase_server(asked).await,
            Request::Help => Ok(Reply::Help),
            Request::Home => self.home().await,
        }
    }
}

impl Transaction<'_> {
    /// Stores a card with its players.
    pub fn save_card(&self, change: &CardChange) -> Result<()> {
        let (card, is_new) = (&change.after, change.before.is_none());
        // A successor takes the place of a card that was within the limit.
        if let Some(host) =
            card.host.member().filter(|_| is_new && card.is_open() && card.predecessor.is_none())
            && self.value("SELECT count(*) FROM cards WHERE host = ? AND open = 1", [host])?
                >= Some(CARDS_A_HOST)
        {
            return Err(Refusal::TooManyCards.into());
        }
        if let Event::Tournament(tournament) = &card.event {
            self.save_entrants(card, tournament)?;
        }
        self.save_bare_card(change)?;
        match &card.event {
            Event::Puzzle(puzzle) if is_new => self.index_puzzle(card.id, puzzle),
            Event::Season(top) if is_new => self.save_season(card.id, top),
            Event::Daily(daily) if is_new => self.take_over_players(card, daily.day),
            Event::Puzzle(_) | Event::Season(_) | Event::Daily(_) | Event::Tournament(_) => Ok(()),
        }
    }

    /// Does what the game's mode makes of a change: to records, ratings, streaks, levels and cards.
    pub fn follow(&self, before: Option<&Game>, game: &mut Game) -> Result<()> {
        let has_ended = before.is_none_or(Game::is_live) && !game.is_live();
        match (&game.mode, game.seats.iter().find_map(|seat| seat.player.member())) {
            (&Mode::Solo { tag, .. }, Some(member)) => {
                match tag {
                    Tag::Ladder(level) => self.follow_attempt(member, level, before, game)?,
                    Tag::Puzzle { card, open: true } => self.follow_try(member, card, before, game)?,
                    Tag::Public | Tag::Private | Tag::Puzzle { open: false, .. } => {}
                }
                if has_ended { self.count_solo(member, game) } else { Ok(()) }
            }
            (Mode::Daily { .. }, Some(member)) if has_ended => self.finish_try(member, game),
            (Mode::Duel { .. } | Mode::Match(_), _) => {
                self.follow_pair(before, game)?;
                self.follow_bout(before, game)?;
                let is_decided = has_ended && game.in_match().is_none_or(|series| series.stage.is_final());
                if is_decided { self.settle_stakes(game) } else { Ok(()) }
            }
            (Mode::Table(_), _) if before.is_none() => self.delete_past_rounds(game.place.channel),
            (Mode::Solo { .. } | Mode::Daily { .. } | Mode::Party { .. } | Mode::Table(_), _) => Ok(()),
        }
    }
}

impl Reader<'_> {
    /// A card with its players.
    pub fn card(self, id: CardId) -> Result<Option<Card>> {
        let with_players = |mut card: Card| {
            match &mut card.event {
                Event::Puzzle(puzzle) => self.read_turnout(id, puzzle)?,
                Event::Tournament(tournament) => self.read_entrants(id, tournament)?,
                Event::Daily(daily) => self.read_daily_players(id, card.predecessor, daily)?,
                Event::Season(top) => *top = self.season(id)?,
            }
            Ok(card)
        };
        unless_unreadable(
            Subject::Card(id),
            self.bare_card(id).and_then(|card| card.map(with_players).transpose()),
        )
    }
}

impl View {
    pub fn outcome(&self, outcome: &Result<Reply, Failure>) -> Screen {
        match outcome {
            Ok(reply) => self.reply(reply),
            Err(Failure::Refused(refusal)) => self.refusal(refusal),
            Err(Failure::Fault(fault)) => self.fault(*fault),
        }
    }

    pub fn card(&self, card: &Card) -> Screen {
        match &card.event {
            Event::Puzzle(puzzle) => self.puzzle(card, puzzle),
            Event::Tournament(tournament) => self.tournament(card, tournament),
            Event::Daily(daily) => self.daily_card(card.id, daily),
            Event::Season(top) => self.season_ended(top),
        }
    }

    pub fn reply(&self, reply: &Reply) -> Screen {
        match reply {
            Reply::Board { board, .. } => self.board(board),
            Reply::Glimpse(board) => self.glimpse(board),
            Reply::Left(game) => self.left(game),
            Reply::ConfirmResignation(game) => self.confirm_resignation(game),
            Reply::WhichToResign(games) => self.which_to_resign(games),
            Reply::Mine(mine) => say!(self, house_mine_laid, mine = *mine).into(),
            Reply::WishWithdrawn => say!(self, rematch_withdrawn).into(),
            Reply::Challenges { allowed: true } => say!(self, challenges_allowed).into(),
            Reply::Challenges { allowed: false } => say!(self, challenges_refused).into(),
            Reply::PrivateGameStopped(member) => {
                say!(self, puzzle_stopped, name = self.member(*member)).into()
            }
            Reply::Form(game) => self.type_instead(game),
            Reply::History(history) => self.history(history),
            Reply::Hint(hint) => self.hint(hint),
            Reply::Explanation { setup, assisted } => self.explanation(setup, setup.rules.base(), *assisted),
            Reply::DailyExplanation { card, difficulty, setup, assisted } => {
                self.daily_explanation(*card, *difficulty, setup, *assisted)
            }
            Reply::Review(reviewed) => self.review(reviewed),
            Reply::Share(share) => self.share(share),
            Reply::Stats(stats, _) => self.stats(stats),
            Reply::Leaderboard(leaderboard, _) => self.leaderboard(leaderboard),
            Reply::Card(card) => self.card(card),
            Reply::Bracket(card) => self.whole_bracket(card),
            Reply::Receipt(receipt) => self.receipt(*receipt),
            Reply::Results(page) => self.results(page),
            Reply::Download(gradebook) => self.download(gradebook),
            Reply::Admin(reply) => self.admin(*reply),
            Reply::ConfirmForget(asked) => self.confirm_forget(*asked),
            Reply::Forgotten => say!(self, forget_done).into(),
            Reply::Help => self.help(),
            Reply::Home(home) => self.home(home),
            Reply::GamesElsewhere { games, latest } => self.games_elsewhere(games, latest.as_deref()),
        }
    }
}
