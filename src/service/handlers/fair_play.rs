//! Keeping what a member learns in one game from spoiling their others, in any channel.

use super::RequestContext;
use crate::flow::{Failure, Game, Insight, Origin, Refusal, Setup, StepSet};

impl RequestContext<'_> {
    /// Refuses an `insight` that would give away a contest of the caller's. Otherwise returns their live games.
    pub async fn check_fair(&self, insight: Insight) -> Result<Vec<Game>, Failure> {
        let (member, today) = (self.caller.member, self.service.now().day());
        let read = self
            .service
            .store
            .read(move |reader| Ok((reader.games_of(member)?, reader.unfinished_puzzles(member, today)?)));
        let (live, unfinished) = read.await?;
        if let Some(game) = live.iter().find(|game| game.is_given_away_by(insight)) {
            return Err(Refusal::HelpWithheld(Box::new(game.clone())).into());
        }
        // A daily puzzle that has been opened and has tries left counts as live. While it has no live game, the
        // game that its next try would be is judged instead.
        for attempt in unfinished {
            let next = Game::daily(self.draft(), today, attempt, &mut self.service.own_dice());
            if next.is_some_and(|next| next.is_given_away_by(insight)) {
                return Err(Refusal::HelpBeforeLastTry(attempt.difficulty).into());
            }
        }
        Ok(live)
    }

    /// Refuses a new game against the computer if its moves could be copied in a contest of the caller's.
    pub async fn check_practice(&self, game: &Game) -> Result<(), Failure> {
        let Some(setup) = game.setup else { return Ok(()) };
        self.check_fair(Insight::Practice(setup)).await.map(drop)
    }

    /// Refuses help with `setup` if that would be unfair, and otherwise [records](Self::note_help) it.
    pub async fn grant_help(&self, setup: Setup) -> Result<bool, Failure> {
        self.note_help(self.check_fair(Insight::Help(setup)).await?, &setup).await
    }

    /// Records help with `setup`, and marks as assisted each of `games` that has its steps. Returns whether
    /// any game was marked.
    pub async fn note_help(&self, games: Vec<Game>, setup: &Setup) -> Result<bool, Failure> {
        let (member, steps) = (self.caller.member, StepSet::of(&setup.rules));
        self.service.write(move |transaction| transaction.note_help(member, steps)).await?;
        self.mark_assisted(games, steps).await
    }

    /// Marks the caller's attempts on the ladder as assisted, if Hard plays their steps for them in `game`.
    pub async fn note_moves_of_hard(&self, game: &Game) -> Result<(), Failure> {
        let is_theirs = game.occupies(self.caller.member);
        let Some(steps) = game.steps_shown_by_hard().filter(|_| is_theirs) else { return Ok(()) };
        let member = self.caller.member;
        let mut attempts = self.service.store.read(move |reader| reader.games_of(member)).await?;
        attempts.retain(|other| other.level().is_some());
        self.mark_assisted(attempts, steps).await.map(drop)
    }

    async fn mark_assisted(&self, mut games: Vec<Game>, steps: StepSet) -> Result<bool, Failure> {
        games.retain(|game| game.is_spoiled_by_help_with(steps));
        for game in &games {
            let mut channel = self.lock(game.place.channel).await;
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
