//! From serenity's interactions to typed requests.

use serde_json::Value;
use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandData,
    CommandDataOption, CommandDataOptionValue as OptionValue, CommandInteraction, ComponentInteraction,
    Interaction, InteractionContext, Message, MessageFlags, ModalInteraction, Permissions, UserId,
};

use super::app::App;
use super::commands::CHALLENGE_MENU;
use super::delivery::responder::{Responder, Source};
use crate::flow::{
    Action, BoardAddress, Caller, ChannelId, Given, MemberId, Opponent, Options, Place, Press, Refusal,
    Request, ServerId, Venue,
};

pub struct Inbound {
    pub responder: Responder,
    pub payload: Payload,
}

pub enum Payload {
    Request(Caller, Result<Request, Refusal>),
    /// Autocomplete for `/move`, with this typed so far.
    Suggestions(Caller, String),
    Unreadable {
        autocomplete: bool,
    },
}

/// The responder and the caller, from the fields that serenity's three kinds of interaction each repeat.
macro_rules! parts {
    ($interaction:ident, $app:ident) => {{
        let mut responder = Responder::new($app.id, $interaction.id, &$interaction.token);
        responder.files = $interaction.app_permissions.is_none_or(Permissions::attach_files);
        let place = Place {
            channel: ChannelId($interaction.channel_id.into()),
            server: $interaction.guild_id.map(|server| ServerId(server.into())),
        };
        let permissions = $interaction.member.as_ref().and_then(|member| member.permissions);
        let moderator = permissions.is_some_and(|given| given.manage_messages() || given.administrator());
        (
            responder,
            Caller {
                member: MemberId($interaction.user.id.into()),
                place,
                venue: Venue::Shared,
                moderator,
                can_post: false,
            },
            permissions,
        )
    }};
}

impl Inbound {
    pub fn read(interaction: &Interaction, app: App) -> Option<Self> {
        Some(match interaction {
            Interaction::Command(command) => {
                let (responder, caller) = commander(command, app);
                Self { responder, payload: Payload::Request(caller, request(&command.data, app)) }
            }
            Interaction::Autocomplete(command) => {
                let (responder, caller) = commander(command, app);
                let typed = command.data.autocomplete().map(|option| option.value.into()).unwrap_or_default();
                Self { responder, payload: Payload::Suggestions(caller, typed) }
            }
            Interaction::Component(press) => pressed(press, app),
            Interaction::Modal(form) => submitted(form, app),
            _ => return None,
        })
    }

    /// Enough of an interaction that serenity could not parse to be able to answer it.
    pub fn salvage(raw: &Value, app: App) -> Option<Self> {
        let id = raw.get("id")?.as_str()?.parse::<std::num::NonZeroU64>().ok()?;
        let responder = Responder::new(app.id, id.into(), raw.get("token")?.as_str()?);
        Some(Self {
            responder,
            payload: Payload::Unreadable { autocomplete: raw.get("type") == Some(&4.into()) },
        })
    }
}

fn commander(command: &CommandInteraction, app: App) -> (Responder, Caller) {
    let (mut responder, mut caller, permissions) = parts!(command, app);
    (responder.installed, caller.venue) =
        setting(command.context, &command.authorizing_integration_owners, permissions);
    caller.can_post = responder.installed;
    (responder, caller)
}

fn pressed(press: &ComponentInteraction, app: App) -> Inbound {
    let (mut responder, mut caller, permissions) = parts!(press, app);
    (responder.installed, caller.venue) =
        setting(press.context, &press.authorizing_integration_owners, permissions);
    caller.can_post = responder.installed;
    responder.source = Some(source(&press.message));
    Inbound { responder, payload: Payload::Request(caller, press.data.custom_id.parse().map(Request::Press)) }
}

fn submitted(form: &ModalInteraction, app: App) -> Inbound {
    let (mut responder, caller, _) = parts!(form, app);
    responder.source = form.message.as_deref().map(source);
    let mut fields = form.data.components.iter().flat_map(|row| &row.components);
    let text = fields.find_map(|field| {
        if let ActionRowComponent::InputText(input) = field { input.value.clone() } else { None }
    });
    let request = match form.data.custom_id.parse() {
        Ok(Press::Game(game, Action::Other(revision))) => {
            Ok(Request::Form { game, revision, text: text.unwrap_or_default() })
        }
        _ => Err(Refusal::DamagedButton),
    };
    Inbound { responder, payload: Payload::Request(caller, request) }
}

fn source(message: &Message) -> Source {
    let private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Source { message: BoardAddress(message.id.into()), private }
}

/// Whether the bot itself is in the channel, and who can see its replies there.
fn setting(
    context: Option<InteractionContext>,
    owners: &AuthorizingIntegrationOwners,
    permissions: Option<Permissions>,
) -> (bool, Venue) {
    let by_user_alone = !owners.0.is_empty()
        && owners.0.iter().all(|owner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)));
    let muted = permissions.is_some_and(|given| !given.use_external_apps() && !given.administrator());
    match context {
        Some(InteractionContext::BotDm) => (true, Venue::Alone),
        _ if by_user_alone && muted => (false, Venue::Hidden),
        _ => (!by_user_alone, Venue::Shared),
    }
}

fn request(data: &CommandData, app: App) -> Result<Request, Refusal> {
    let person = |id: UserId| {
        let member = MemberId(id.into());
        let opponent = match data.resolved.users.get(&id) {
            _ if member == app.user => Opponent::ThisBot,
            Some(user) if user.bot => Opponent::OtherBot,
            _ => Opponent::Member(member),
        };
        Given::Person(member, opponent)
    };
    let given = |option: &CommandDataOption| match &option.value {
        OptionValue::String(text) => Ok((option.name.clone(), Given::Text(text.clone()))),
        OptionValue::Integer(number) => Ok((option.name.clone(), Given::Integer(*number))),
        OptionValue::User(id) => Ok((option.name.clone(), person(*id))),
        _ => Err(Refusal::UnknownCommand),
    };
    let (name, options) = match (data.name.as_str(), data.options.as_slice(), data.target_id) {
        (CHALLENGE_MENU, _, Some(target)) => {
            return Options(vec![("opponent".into(), person(target.to_user_id()))]).into_request("challenge");
        }
        ("ngame", [CommandDataOption { name, value: OptionValue::SubCommand(options), .. }], _) => {
            (name.as_str(), options.as_slice())
        }
        (name @ "move", options, _) => (name, options),
        _ => return Err(Refusal::UnknownCommand),
    };
    Options(options.iter().map(given).collect::<Result<_, _>>()?).into_request(name)
}
