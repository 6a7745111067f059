//! Puzzle cards: one game that a whole channel tries against Hard.

mod queries;
mod screens;
#[cfg(test)]
mod tests;

use super::Outcome;
use super::context::RequestContext;
use crate::commands::{CardAction, Reply};
use crate::game::{
    Caller, Card, Change, Delivery, Event, Game, Gradebook, Puzzle, Refusal, ResultsPage, RuleOptions, Slot,
    Tag, refusal,
};
use crate::registry::LockedChannel;

impl RequestContext<'_> {
    pub async fn post_puzzle(&mut self, options: &RuleOptions) -> Outcome {
        let setup = options.resolve(&mut self.dice)?;
        self.check_card_allowed()?;
        self.post_card(&mut self.lock_channel().await, Event::Puzzle(Puzzle::new(setup))).await
    }

    pub async fn press_puzzle(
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
        let (Caller { member, moderator, .. }, now) = (self.caller, self.registry.uptime());
        if self.registry.downloads.get(&member).is_some_and(|until| now < *until) {
            return Err(refusal!(refused_download_again).into());
        }
        let (id, channel, host) = (card.id, card.place.channel, (!moderator).then_some(member));
        let gradebook = self.read(move |reader| reader.gradebook(id, channel, host)).await?;
        self.registry.downloads.insert(member, now + Gradebook::INTERVAL);
        Ok(Reply::Download(gradebook))
    }
}
