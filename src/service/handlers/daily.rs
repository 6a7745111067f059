//! Starting, resuming and sharing the daily puzzle.

use super::RequestContext;
use crate::engine::{Review, Solver};
use crate::flow::{Change, Delivery, Fault, Game, Mode, Refusal, Reply, SeatNo, Share};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    /// Starts or resumes the caller's daily puzzle. If yesterday's is still live it is resumed instead, so
    /// that a member's results are always recorded in order of day.
    pub async fn daily(&mut self) -> Outcome {
        let member = self.caller.member;
        loop {
            let today = self.service.now().day();
            let Some(stored) =
                self.service.store.read(move |reader| reader.current_daily(member, today)).await?
            else {
                let game = Game::daily(self.draft(), today, &mut self.dice).ok_or(Fault::Bug)?;
                return self.open(game).await;
            };
            // This request proves that the member can reach the bot, so the puzzle's deadline may be enforced
            // even if the puzzle is in another channel.
            let home = stored.place.channel;
            let board =
                self.service.lock(home).await.heard_from(home).find(stored.id).await?.ok_or(Fault::Bug)?;
            if board.game.place == self.caller.place && board.game.is_live() || !stored.is_live() {
                return Ok(Reply::posted(board));
            }
            if board.game.is_live() {
                return self.bring_here(stored).await;
            }
            // The stored puzzle has just lapsed, so look for the current one again.
        }
    }

    /// Moves a daily puzzle to the caller's channel. The old channel keeps its copy in memory for a moment,
    /// but the store rejects any change to that copy as a conflict.
    async fn bring_here(&self, game: Game) -> Outcome {
        let (id, from) = (game.id, game.place.channel);
        let moved = Game { place: self.caller.place, ..game.clone() };
        let change = Change { before: Some(game), after: moved, ping: None };
        let reply = self.commit(&mut self.lock_channel().await, None, change, Delivery::Post).await?;
        if from != self.caller.place.channel {
            self.lock(from).await.evict(id);
        }
        Ok(reply)
    }

    pub async fn share(&self, channel: LockedChannel<'_>, game: &Game) -> Outcome {
        drop(channel);
        let (Mode::Daily { day, streak }, Some(rules)) = (game.mode, game.rules()) else {
            return Err(Refusal::DamagedButton.into());
        };
        let moves = self.moves_of_finished(game).await?;
        let (id, here) = (game.id, self.caller.place);
        self.service.write(move |transaction| transaction.note_share(id, here)).await?;
        let review = Review::new(&Solver::new(rules), moves.iter().map(|played| played.hop()));
        // The member always moves first in a daily puzzle, so every second move is theirs.
        let verdicts = review.judgements().iter().step_by(2).map(|judgement| judgement.verdict).collect();
        let won = game.winner() == Some(SeatNo::FIRST);
        Ok(Reply::Share(Share {
            game: id,
            channel: here.channel,
            member: self.caller.member,
            day,
            won,
            streak,
            verdicts,
        }))
    }
}
