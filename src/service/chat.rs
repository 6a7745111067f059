//! Numbers that members type in a channel that has a table.

use super::Service;
use crate::flow::{BoardAddress, ChangeSet, ChannelId, Failure, MemberId, Origin};

/// An ordinary message that is only a number, or a run of numbers.
pub struct Chat {
    pub member: MemberId,
    pub channel: ChannelId,
    pub message: BoardAddress,
    pub text: String,
}

impl Service {
    /// A quick test that lets most messages be ignored with no lock and no task.
    pub fn has_games_in(&self, channel: ChannelId) -> bool {
        self.channels.contains(channel)
    }

    /// Plays the message if it is the mover's move, and marks it if it is any other seated member's number.
    ///
    /// This waits for the channel alone, and not for the member's other requests, so that messages are played in
    /// the order in which they were typed.
    pub async fn hear(&self, Chat { member, channel, message, text }: Chat) -> Result<(), Failure> {
        let mut here = self.lock(channel).await.heard_from(channel);
        let Some(board) = here.table().await?.filter(|board| board.game.occupies(member)) else {
            return Ok(());
        };
        let id = board.game.id;
        let position = board.position_for(member).ok();
        let Some(step) = position.and_then(|position| board.game.notation().read(&text, &position).ok())
        else {
            self.mark_wrong(&board, message);
            return Ok(());
        };
        let mut dice = self.own_dice();
        let change = here.change(id, |game| game.play(member, step, &mut dice))?;
        let changes =
            ChangeSet::new(Origin::Chat { member }, change).with_next_round(|| self.next_id(), &mut dice);
        let played = here.commit(changes).await?;
        here.focus_on(played.game.id, member).await
    }
}
