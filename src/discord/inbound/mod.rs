//! From Discord's interactions to typed requests.

mod chat;
mod command;
mod parsed;
#[cfg(test)]
mod tests;
mod wire;

use serde_json::Value;
use serenity::all::{ChannelType, InteractionContext, InteractionType, MessageFlags, Permissions};

pub use self::chat::ChatMessage;
use self::wire::{BadField, Data, Envelope, Interaction};
use super::app::App;
use super::delivery::responder::{Responder, Source};
use crate::flow::{
    Action, BoardAddress, Caller, ChannelId, Handling, Languages, MemberId, PartialChoice, Place, Press,
    Refusal, Request, ServerId, Submission, Venue,
};
use crate::language::Language;

pub struct Inbound {
    pub responder: Responder,
    pub payload: Payload,
    /// The server whose own copy of a command was used.
    pub registered_in: Option<ServerId>,
}

pub enum Payload {
    Request(Caller, Result<Submission, Refusal>),
    /// Autocomplete for `/move`, with this typed so far.
    Suggestions(Caller, String),
    /// Autocomplete for an option with a fixed set of choices.
    Choices(Caller, PartialChoice),
    Unreadable {
        autocomplete: bool,
    },
}

impl Inbound {
    pub fn from_parsed(interaction: serenity::all::Interaction, app: App) -> Option<Self> {
        Self::understand(interaction.kind(), &parsed::interaction(interaction)?, app).ok()
    }

    /// An interaction that serenity could not parse, most often over a field that ngame has no use for.
    pub fn from_raw(json: &Value, app: App) -> Option<Self> {
        let kind = json["type"].as_u64().and_then(|kind| u8::try_from(kind).ok()).unwrap_or_default();
        let kind = InteractionType::from(kind);
        wire::parse(json).and_then(|interaction| Self::understand(kind, &interaction, app)).map_or_else(
            |BadField(field)| {
                tracing::warn!("an interaction could not be read, because of its field {field}");
                let Envelope { id, token, locale } = wire::parse(json).ok()?;
                let payload = Payload::Unreadable { autocomplete: kind == InteractionType::Autocomplete };
                let mut responder = Responder::new(app.id, id, &token);
                responder.languages.member = locale.0.unwrap_or_default();
                Some(Self { responder, payload, registered_in: None })
            },
            Some,
        )
    }

    fn understand(kind: InteractionType, interaction: &Interaction, app: App) -> Result<Self, BadField> {
        let (caller, data) = (interaction.caller()?, &interaction.data);
        let payload = match kind {
            InteractionType::Command => Payload::Request(caller, command::request(data, app)),
            InteractionType::Autocomplete => match command::partial_choice(data) {
                Some(partial) => Payload::Choices(caller, partial),
                None => Payload::Suggestions(caller, command::typed_so_far(data)),
            },
            InteractionType::Component => Payload::Request(caller, press(data).map(Submission::from)),
            InteractionType::Modal => Payload::Request(caller, form(data)),
            _ => return Err(BadField("type".into())),
        };
        let registered_in = data.guild_id.filter(|_| kind == InteractionType::Command);
        let registered_in = registered_in.map(|server| ServerId(server.into()));
        Ok(Self { responder: interaction.responder(app), payload, registered_in })
    }
}

impl Interaction {
    fn responder(&self, app: App) -> Responder {
        let mut responder = Responder::new(app.id, self.id, &self.token);
        responder.files = self.app_permissions.is_none_or(Permissions::attach_files);
        responder.installed = self.is_installed();
        responder.source = self.message.as_ref().map(|message| Source {
            message: BoardAddress(message.id.into()),
            private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
        });
        responder
    }

    fn caller(&self) -> Result<Caller, BadField> {
        let user = self.member.as_ref().map(|member| &member.user).or(self.user.as_ref());
        let server = self.guild_id.map(|server| ServerId(server.into()));
        Ok(Caller {
            member: MemberId(user.ok_or_else(|| BadField("user".into()))?.id.into()),
            place: Place { channel: ChannelId(self.channel_id.into()), server },
            venue: self.venue(),
            moderator: self.member_may(Permissions::MANAGE_MESSAGES) == Some(true),
            manager: self.member_may(Permissions::MANAGE_GUILD) == Some(true),
            can_post: self.can_post(),
            languages: Languages {
                member: self.locale.0.unwrap_or_default(),
                server: self.guild_locale.0.filter(|&language| language != Language::English),
            },
        })
    }

    fn venue(&self) -> Venue {
        if self.is_bot_dm() {
            Venue::Alone
        } else if self.by_user_alone() == Some(true)
            && self.member_may(Permissions::USE_EXTERNAL_APPS) == Some(false)
        {
            Venue::Hidden
        } else if self.member_may(self.permission_to_send()) == Some(false) {
            Venue::ReadOnly
        } else {
            Venue::Shared
        }
    }

    /// Discord lists no permission to view or to send in a DM, though the bot has both in its own.
    fn can_post(&self) -> bool {
        let wanted = Permissions::VIEW_CHANNEL | self.permission_to_send();
        self.is_bot_dm()
            || (self.is_installed() && self.app_permissions.is_some_and(|given| allows(given, wanted)))
    }

    fn permission_to_send(&self) -> Permissions {
        match self.channel.as_ref().and_then(|channel| channel.kind) {
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
                Permissions::SEND_MESSAGES_IN_THREADS
            }
            _ => Permissions::SEND_MESSAGES,
        }
    }

    /// Whether the bot itself is known to be in the channel.
    fn is_installed(&self) -> bool {
        self.is_bot_dm() || self.by_user_alone() == Some(false)
    }

    fn is_bot_dm(&self) -> bool {
        self.context == Some(InteractionContext::BotDm)
    }

    /// Whether the app is here only through a member's install. serenity drops that from a form.
    fn by_user_alone(&self) -> Option<bool> {
        self.authorizing_integration_owners.as_ref().map(|installs| installs.user && !installs.server)
    }

    /// Unknown outside a server.
    fn member_may(&self, wanted: Permissions) -> Option<bool> {
        Some(allows(self.member.as_ref()?.permissions?, wanted))
    }
}

fn allows(given: Permissions, wanted: Permissions) -> bool {
    given.contains(wanted) || given.administrator()
}

fn press(data: &Data) -> Result<Press, Refusal> {
    data.custom_id.as_deref().unwrap_or_default().parse()
}

fn form(data: &Data) -> Result<Submission, Refusal> {
    let Ok(Press::Game(game, Action::Other(revision))) = press(data) else {
        return Err(Refusal::DamagedButton);
    };
    let mut fields = data.components.iter().flatten().flat_map(|row| row.components.iter().flatten());
    let text = fields.find_map(|field| field.value.clone()).unwrap_or_default();
    Ok(Submission { request: Request::Form { game, revision, text }, handling: Handling::LIKE_BOARD })
}
