//! Starting, resuming and sharing the daily puzzles.

use super::RequestContext;
use crate::engine::Difficulty;
use crate::flow::{
    Board, Change, DailyChoice, DailyRecord, Day, Delivery, Failure, Fault, Game, Keyword, Mode, Refusal,
    Reply, Share, SharedTry,
};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    /// Starts or resumes a try at a daily puzzle, or shows how the puzzle ended if it cannot be played again.
    ///
    /// A member plays one try at a time, so that their results are recorded in order of day. A try that has
    /// had a move must be finished first, and one that has had none gives way to the puzzle that is asked for.
    pub async fn daily(&mut self, choice: DailyChoice, delivery: Delivery) -> Outcome {
        let (live, record) = (self.live_try().await?, self.daily_record().await?);
        let wanted = match choice {
            DailyChoice::Usual => Some(Difficulty::Hard),
            DailyChoice::Easiest => record.tries_left().next().map(|attempt| attempt.difficulty),
            DailyChoice::Only(difficulty) => Some(difficulty),
        };
        if let Some((stored, board)) = &live {
            let is_wanted = stored.attempt().map(|attempt| attempt.difficulty) == wanted;
            // Yesterday's try is never exchanged, because it is what keeps yesterday's streak alive.
            let is_binding = stored.moves_made() > 0 || stored.daily_date() != Some(record.day);
            match choice {
                DailyChoice::Only(_) if is_binding && !is_wanted => {
                    return Err(Refusal::AlreadyPlaying(Box::new(board.game.clone())).into());
                }
                _ if is_binding || is_wanted => return self.resume(stored, board).await,
                _ => {}
            }
        }
        let Some(attempt) = wanted.and_then(|difficulty| record.next_try(difficulty)) else {
            return self.show_finished(record.day, wanted).await;
        };
        let game = Game::daily(self.draft(), record.day, attempt, &mut self.dice).ok_or(Fault::Bug)?;
        match live {
            Some((stored, _)) => self.replace_here(&stored, stored.switched_to(&game), delivery).await,
            None => self.open(game).await,
        }
    }

    /// What the caller has made of today's puzzles.
    pub async fn daily_record(&self) -> Result<DailyRecord, Failure> {
        let (member, today) = (self.caller.member, self.service.now().day());
        self.service.store.read(move |reader| reader.daily_record(member, today)).await
    }

    pub async fn share(&self, channel: LockedChannel<'_>, game: &Game) -> Outcome {
        drop(channel);
        let Mode::Daily { day, streak, .. } = game.mode else { return Err(Refusal::DamagedButton.into()) };
        if game.is_live() {
            return Err(Refusal::NotOver.into());
        }
        let (id, member, here) = (game.id, self.caller.member, self.caller.place);
        let games = self.service.store.read(move |reader| reader.tries_on(member, day)).await?;
        self.service.write(move |transaction| transaction.note_share(id, here)).await?;
        // A later try of the same day may have changed the streak.
        let streak = match games.iter().rfind(|game| !game.is_live()).map(|game| game.mode) {
            Some(Mode::Daily { streak, .. }) => streak,
            _ => streak,
        };
        let mut tries: Vec<_> = games.iter().filter_map(SharedTry::of).collect();
        tries.sort_by_key(|shared| {
            Difficulty::ALL.iter().position(|&other| other == shared.attempt.difficulty)
        });
        Ok(Reply::Share(Share { game: id, channel: here.channel, member, day, streak, tries }))
    }

    /// The caller's live try, as it is stored and as its board shows it.
    async fn live_try(&self) -> Result<Option<(Game, Board)>, Failure> {
        let member = self.caller.member;
        let Some(stored) = self.service.store.read(move |reader| reader.live_try(member)).await? else {
            return Ok(None);
        };
        // This request proves that the member can reach the bot, so the puzzle's deadline may be enforced
        // even if the puzzle is in another channel.
        let home = stored.place.channel;
        let board =
            self.service.lock(home).await.heard_from(home).find(stored.id).await?.ok_or(Fault::Bug)?;
        Ok(board.game.is_live().then_some((stored, board)))
    }

    async fn resume(&self, stored: &Game, board: &Board) -> Outcome {
        if stored.place == self.caller.place {
            return Ok(Reply::posted(board.clone()));
        }
        self.replace_here(stored, Game { place: self.caller.place, ..stored.clone() }, Delivery::Post).await
    }

    /// Stores a try's next state in the caller's channel. If it was in another channel, that one keeps its
    /// copy in memory for a moment, but the store rejects any change to that copy as a conflict.
    async fn replace_here(&self, before: &Game, after: Game, delivery: Delivery) -> Outcome {
        let (id, from) = (before.id, before.place.channel);
        let change = Change { before: Some(before.clone()), after, ping: None };
        let reply = self.commit(&mut self.lock_channel().await, None, change, delivery).await?;
        if from != self.caller.place.channel {
            self.lock(from).await.evict(id);
        }
        Ok(reply)
    }

    /// Shows the last board of a puzzle that is over.
    async fn show_finished(&self, day: Day, puzzle: Option<Difficulty>) -> Outcome {
        let member = self.caller.member;
        let finished = self.service.store.read(move |reader| reader.finished_try(member, day, puzzle));
        let finished = finished.await?.ok_or(Refusal::NoTriesLeft)?;
        Ok(Reply::posted(self.service.board(finished.place.channel, finished.id).await?.ok_or(Fault::Bug)?))
    }
}
