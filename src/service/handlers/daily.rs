//! Starting, resuming and sharing the daily puzzles.

use super::RequestContext;
use crate::engine::Difficulty;
use crate::flow::{
    Change, Day, Delivery, Fault, Game, Keyword, Mode, Refusal, Reply, Share, SharedTry, refusal,
};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    /// Starts or resumes a try at one of today's puzzles, by default the easiest that is left. If the puzzle
    /// cannot be played again, shows how it ended.
    ///
    /// A member has one try in play. One that has had no move gives way, and one of another date ends.
    pub async fn daily(&mut self, chosen: Option<Difficulty>, delivery: Delivery) -> Outcome {
        let (member, today) = (self.caller.member, self.service.now().day());
        let read = self
            .service
            .store
            .read(move |reader| Ok((reader.games_of(member)?, reader.daily_record(member, today)?)));
        let (games, record) = read.await?;
        let mut live = games.into_iter().find(Game::is_daily);
        let next = chosen.map_or(record.tries_left().next(), |difficulty| record.next_try(difficulty));
        if let Some(game) = live.take_if(|game| {
            game.daily_date() == Some(today) && (game.attempt() == next || game.moves_made() > 0)
        }) {
            if chosen.is_some() && game.attempt() != next {
                return Err(Refusal::AlreadyPlaying(Box::new(game)).into());
            }
            return self.resume_try(game).await;
        }
        let Some(attempt) = next else { return self.show_finished(today, chosen).await };
        let game = Game::daily(self.draft(), today, attempt, &mut self.dice).ok_or(Fault::Bug)?;
        match live {
            Some(unmoved) if unmoved.moves_made() == 0 => {
                return self.replace_here(&unmoved, unmoved.switched_to(&game), delivery).await;
            }
            Some(old) => self.lock(old.place.channel).await.expire(old.id).await?,
            None => {}
        }
        self.open(game).await
    }

    pub async fn share(&self, channel: LockedChannel<'_>, game: &Game) -> Outcome {
        drop(channel);
        let Mode::Daily { day, streak, .. } = game.mode else {
            return Err(refusal!(refused_damaged_button).into());
        };
        if game.is_live() {
            return Err(refusal!(refused_not_over).into());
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

    /// Posts the board of a live try, which moves to the caller's channel.
    pub async fn resume_try(&self, game: Game) -> Outcome {
        if game.place == self.caller.place {
            return Ok(Reply::posted(
                self.lock_channel().await.board(game.id).ok_or(refusal!(refused_over))?,
            ));
        }
        self.replace_here(&game, Game { place: self.caller.place, ..game.clone() }, Delivery::Post).await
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
        let finished = finished.await?.ok_or(refusal!(refused_no_tries_left))?;
        Ok(Reply::posted(self.service.board(finished.place.channel, finished.id).await?.ok_or(Fault::Bug)?))
    }
}
