//! Hints, explanations, reviews and retries, and who may have them.

use super::RequestContext;
use crate::flow::{Board, Failure, Game, Move, Origin, Phase, Refusal, Reply, ReviewedGame, RuleOptions};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    pub async fn hint(&self) -> Outcome {
        let (channel, board) = self.own_game().await?;
        self.hint_in(channel, &board).await
    }

    pub async fn hint_in(&self, mut channel: LockedChannel<'_>, board: &Board) -> Outcome {
        let member = self.caller.member;
        board.game.seat_of(member).ok_or(Refusal::NotYourGame)?;
        if board.thinking {
            return Err(Refusal::Thinking.into());
        }
        self.games_open_to_help().await?;
        let hinted = channel.edit(board.game.id, Origin::Unprompted, |game| game.take_hint(member)).await?;
        Ok(Reply::Hint(hinted.board.game.hint().ok_or(Refusal::NoHelpHere)?))
    }

    pub async fn explain(&mut self, options: &RuleOptions) -> Outcome {
        let live = self.games_open_to_help().await?;
        let setup = options.resolve(&mut self.dice)?;
        Ok(Reply::Explanation { setup, assisted: self.mark_assisted(live).await? })
    }

    /// A review shows key numbers, so it is help to any live game that has the same ones.
    pub async fn review(&self, channel: LockedChannel<'_>, game: Game) -> Outcome {
        drop(channel);
        if game.seats.len() != 2 {
            return Err(Refusal::NothingToReview.into());
        }
        let moves = self.moves_of_finished(&game).await?;
        let mut live = self.games_open_to_help().await?;
        live.retain(|other| other.rules().steps() == game.rules().steps());
        let retry = game.seat_of(self.caller.member).is_some() && game.retry_point(&moves).is_some();
        Ok(Reply::Review(ReviewedGame { assisted: self.mark_assisted(live).await?, game, moves, retry }))
    }

    pub async fn retry(&self, channel: LockedChannel<'_>, game: &Game) -> Outcome {
        drop(channel);
        let moves = self.moves_of_finished(game).await?;
        self.games_open_to_help().await?;
        self.open(game.retry(self.draft(), &moves)?).await
    }

    pub async fn moves_of_finished(&self, game: &Game) -> Result<Vec<Move>, Failure> {
        let (id, Phase::Ended { .. }) = (game.id, game.phase) else { return Err(Refusal::NotOver.into()) };
        self.service.store.read(move |reader| reader.moves(id, usize::MAX)).await
    }

    /// The caller's live games, provided that none is a duel or a puzzle.
    async fn games_open_to_help(&self) -> Result<Vec<Game>, Failure> {
        let member = self.caller.member;
        let live = self.service.store.read(move |reader| reader.games_of(member)).await?;
        match live.iter().find(|game| game.forbids_help()) {
            Some(game) => Err(Refusal::HelpWithheld(Box::new(game.clone())).into()),
            None => Ok(live),
        }
    }

    /// Marks those that are against the computer, and says whether any was clean until now.
    async fn mark_assisted(&self, mut games: Vec<Game>) -> Result<bool, Failure> {
        games.retain_mut(Game::mark_assisted);
        for game in &games {
            let mut channel = self.service.lock(game.place.channel).await;
            let marked = channel.edit(game.id, Origin::Unprompted, |game| {
                game.mark_assisted();
                Ok(())
            });
            match marked.await {
                Ok(_) | Err(Failure::Refused(Refusal::Over)) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(!games.is_empty())
    }
}
