//! Who the bot is.

use serenity::all::ApplicationId;

use crate::flow::MemberId;

#[derive(Clone, Copy, Debug)]
pub struct App {
    pub id: ApplicationId,
    /// The bot as a member. In old applications its id is not the application's.
    pub user: MemberId,
}
