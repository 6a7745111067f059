//! From Discord's interactions and chat messages to typed requests.
//!
//! An event is read from its JSON, each field by its path, so no field that ngame does not use can make it
//! unreadable. Where serenity has parsed a command or a press, its sender is taken from there, which is faster.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{
    self as model, AuthorizingIntegrationOwner as Owner, ChannelType, CommandOptionType, GuildId,
    Interaction, InteractionContext, InteractionType, MessageId, MessageType, Permissions, UserId,
};

use super::application::App;
use super::delivery::responder::{Responder, Source};
use super::registration::CHALLENGE_MENU;
use crate::commands::{Action, COMMANDS, Command, Given, Opponent, Options, PartialChoice, Press, Request};
use crate::features::Chat;
use crate::game::{
    BoardAddress, Caller, ChannelId, Failure, Fault, Languages, MemberId, Place, Refusal, ServerId, Venue,
    refusal,
};
use crate::language::Language;

pub struct Inbound {
    pub responder: Responder,
    pub asked: Result<(Caller, Ask), Failure>,
    /// Autocomplete is answered only with choices, even when it fails.
    pub is_autocomplete: bool,
}

#[derive(Debug)]
pub enum Ask {
    Request(Request),
    /// Autocomplete for `/move`, with this typed so far.
    Moves(String),
    /// Autocomplete for an option with a fixed set of choices.
    Choices(PartialChoice),
}

#[derive(Deserialize)]
struct GivenOption {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
    #[serde(default)]
    value: Value,
    options: Option<Vec<GivenOption>>,
    focused: Option<bool>,
}

/// What an interaction says about who has sent it, and from where.
struct Sender {
    user: UserId,
    channel: model::ChannelId,
    channel_kind: Option<ChannelType>,
    server: Option<GuildId>,
    is_bot_dm: bool,
    is_installed_by_server: bool,
    is_installed_by_user: bool,
    /// Outside a server, a member has no permissions, and needs none.
    permissions: Option<Permissions>,
    bots_permissions: Option<Permissions>,
    server_language: Option<Language>,
}

/// The [`Sender`] of a command or a press. serenity gives the two the same fields, but no common type.
macro_rules! sender_of {
    ($event:ident) => {{
        let owners = || $event.authorizing_integration_owners.0.iter();
        Sender {
            user: $event.user.id,
            channel: $event.channel_id,
            channel_kind: $event.channel.as_ref().map(|channel| channel.kind),
            server: $event.guild_id,
            is_bot_dm: $event.context == Some(InteractionContext::BotDm),
            is_installed_by_server: owners().any(|owner| matches!(owner, Owner::GuildInstall(_))),
            is_installed_by_user: owners().any(|owner| matches!(owner, Owner::UserInstall(_))),
            permissions: $event.member.as_ref().and_then(|member| member.permissions),
            bots_permissions: $event.app_permissions,
            server_language: $event.guild_locale.as_deref().and_then(Language::of_locale),
        }
    }};
}

impl Inbound {
    /// Reads an interaction that serenity has parsed.
    pub fn of(interaction: &Interaction, app: App) -> Option<Self> {
        let mut responder = Responder::new(app.id, interaction.id(), interaction.token());
        let (locale, sender, ask) = match interaction {
            Interaction::Command(event) | Interaction::Autocomplete(event) => {
                let json = json!({ "data": event.data });
                (&event.locale, sender_of!(event), ask(&json, interaction.kind(), app))
            }
            Interaction::Component(event) => {
                responder.source = Some(Source::new(event.message.id, event.message.flags));
                (&event.locale, sender_of!(event), press(&event.data.custom_id))
            }
            _ => {
                let mut json = serde_json::to_value(interaction).ok()?;
                json["type"] = u8::from(interaction.kind()).into();
                return Self::read(&json, app);
            }
        };
        responder.languages.member = Language::of_locale(locale).unwrap_or_default();
        let caller = sender.introduce(&mut responder);
        let is_autocomplete = interaction.kind() == InteractionType::Autocomplete;
        Some(Self { responder, asked: ask.map(|ask| (caller, ask)), is_autocomplete })
    }

    /// Reads any interaction. `None` if it lacks even what is needed to answer it.
    pub fn read(json: &Value, app: App) -> Option<Self> {
        let mut responder =
            Responder::new(app.id, field(json, "id").ok()?, &field::<String>(json, "token").ok()?);
        responder.languages.member = language(&json["locale"]).unwrap_or_default();
        let kind = field(json, "type").ok()?;
        let asked = Sender::read(json).and_then(|sender| {
            let (pressed, flags) = (field::<Option<_>>(json, "message.id")?, field(json, "message.flags")?);
            responder.source = pressed.map(|message| Source::new(message, flags));
            Ok((sender.introduce(&mut responder), ask(json, kind, app)?))
        });
        Some(Self { responder, asked, is_autocomplete: kind == InteractionType::Autocomplete })
    }
}

impl Sender {
    fn read(json: &Value) -> Result<Self, Failure> {
        let owners = &json["authorizing_integration_owners"];
        Ok(Self {
            user: field(json, if json["member"]["user"].is_null() { "user.id" } else { "member.user.id" })?,
            channel: field(json, "channel_id")?,
            channel_kind: field(json, "channel.type")?,
            server: field(json, "guild_id")?,
            is_bot_dm: json["context"] == u8::from(InteractionContext::BotDm),
            is_installed_by_server: owners.get("0").is_some(),
            is_installed_by_user: owners.get("1").is_some(),
            permissions: field(json, "member.permissions")?,
            bots_permissions: field(json, "app_permissions")?,
            server_language: language(&json["guild_locale"]),
        })
    }

    /// Tells the `responder` whom it will be answering, and where.
    fn introduce(self, responder: &mut Responder) -> Caller {
        let (member, members, bots) = (MemberId(self.user.into()), self.permissions, self.bots_permissions);
        responder.member = Some(member);
        responder.installed = self.is_bot_dm || self.is_installed_by_server;
        responder.files = bots.is_none_or(Permissions::attach_files);

        let send = match self.channel_kind {
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
                Permissions::SEND_MESSAGES_IN_THREADS
            }
            _ => Permissions::SEND_MESSAGES,
        };
        let by_user_alone = self.is_installed_by_user && !responder.installed;
        let venue = if self.is_bot_dm {
            Venue::Alone
        } else if by_user_alone && allows(members, Permissions::USE_EXTERNAL_APPS) == Some(false) {
            Venue::Hidden
        } else if allows(members, send) == Some(false) {
            Venue::ReadOnly
        } else {
            Venue::Shared
        };
        let server = self.server.map(|server| ServerId(server.into()));
        Caller {
            member,
            place: Place { channel: ChannelId(self.channel.into()), server },
            venue,
            moderator: allows(members, Permissions::MANAGE_MESSAGES) == Some(true),
            manager: allows(members, Permissions::MANAGE_GUILD) == Some(true),
            // Discord lists no permission to view or to send in a DM, though the bot has both in its own.
            can_post: self.is_bot_dm
                || (responder.installed && allows(bots, Permissions::VIEW_CHANNEL | send) == Some(true)),
            languages: Languages {
                member: responder.languages.member,
                server: self.server_language.filter(|&language| language != Language::English),
            },
        }
    }
}

/// What a member has typed in a channel. `None` for a bot's message, and for one that Discord writes in a
/// member's name, as for a new thread.
pub fn chat(json: &Value) -> Option<Chat> {
    let kind = MessageType::deserialize(&json["type"]).ok()?;
    if !matches!(kind, MessageType::Regular | MessageType::InlineReply) || json["author"]["bot"] == true {
        return None;
    }
    Some(Chat {
        member: MemberId(UserId::deserialize(&json["author"]["id"]).ok()?.into()),
        channel: ChannelId(model::ChannelId::deserialize(&json["channel_id"]).ok()?.into()),
        message: BoardAddress(MessageId::deserialize(&json["id"]).ok()?.into()),
        text: json["content"].as_str()?.into(),
    })
}

fn ask(json: &Value, kind: InteractionType, app: App) -> Result<Ask, Failure> {
    let options = field::<Option<Vec<GivenOption>>>(json, "data.options")?.unwrap_or_default();
    let button = json["data"]["custom_id"].as_str().unwrap_or_default();
    match kind {
        InteractionType::Command => command(json, &options, app).map(Ask::Request),
        InteractionType::Autocomplete => Ok(autocomplete(&options)),
        InteractionType::Component => press(button),
        InteractionType::Modal => Ok(Ask::Request(form(button, json)?)),
        _ => Err(unreadable("type")),
    }
}

fn allows(given: Option<Permissions>, wanted: Permissions) -> Option<bool> {
    given.map(|given| given.contains(wanted) || given.administrator())
}

fn language(locale: &Value) -> Option<Language> {
    locale.as_str().and_then(Language::of_locale)
}

fn command(json: &Value, options: &[GivenOption], app: App) -> Result<Request, Failure> {
    let person = |id: UserId| {
        let member = MemberId(id.into());
        let opponent = match json["data"]["resolved"]["users"][id.to_string()]["bot"].as_bool() {
            _ if member == app.user => Opponent::ThisBot,
            Some(true) => Opponent::OtherBot,
            _ => Opponent::Member(member),
        };
        Given::Person(member, opponent)
    };
    let (command, options) = match (field::<String>(json, "data.name")?.as_str(), options) {
        (CHALLENGE_MENU, _) => {
            let opponent = person(field(json, "data.target_id")?);
            return Ok(Options(vec![("opponent".into(), opponent)]).submit("challenge")?);
        }
        (group, [GivenOption { name, kind: CommandOptionType::SubCommand, options, .. }]) => {
            (Command::in_group(group, name), options.as_deref().unwrap_or_default())
        }
        (name, _) if COMMANDS.iter().any(|entry| entry.is_single(name)) => (Command::named(name), options),
        _ => (None, options),
    };
    let given = options.iter().map(|GivenOption { name, kind, value, .. }| {
        let given = match kind {
            CommandOptionType::String => Given::Text(value.as_str()?.into()),
            CommandOptionType::Integer => Given::Integer(value.as_i64()?),
            CommandOptionType::Boolean => Given::Boolean(value.as_bool()?),
            CommandOptionType::User => person(UserId::deserialize(value).ok()?),
            _ => return None,
        };
        Some((name.clone(), given))
    });
    let (command, given) = command.zip(given.collect()).ok_or(refusal!(refused_unknown_command))?;
    Ok(command.submit(Options(given))?)
}

fn autocomplete(options: &[GivenOption]) -> Ask {
    let choice = options.first().and_then(|subcommand| {
        let (option, typed) = focused(subcommand.options.as_deref()?)?;
        PartialChoice::new(&subcommand.name, option, typed)
    });
    choice.map_or_else(|| Ask::Moves(focused(options).map_or("", |(_, typed)| typed).into()), Ask::Choices)
}

/// The name of the option that is being typed, and its text so far.
fn focused(options: &[GivenOption]) -> Option<(&str, &str)> {
    let option = options.iter().find(|option| option.focused == Some(true))?;
    Some((&option.name, option.value.as_str()?))
}

fn press(button: &str) -> Result<Ask, Failure> {
    Ok(Ask::Request(Request::Press(button.parse()?)))
}

/// The one form has one field, for a move.
fn form(button: &str, json: &Value) -> Result<Request, Refusal> {
    let Press::Game(game, Action::Other(revision)) = button.parse()? else {
        return Err(refusal!(refused_damaged_button));
    };
    let text = json["data"]["components"][0]["components"][0]["value"].as_str().unwrap_or_default();
    Ok(Request::Form { game, revision, text: text.into() })
}

/// Reads the field at a path such as `member.user.id`. A field that is absent reads as null.
fn field<T: DeserializeOwned>(json: &Value, path: &'static str) -> Result<T, Failure> {
    // serde's own message is dropped, because it can quote a value.
    T::deserialize(path.split('.').fold(json, |object, key| &object[key])).map_err(|_| unreadable(path))
}

fn unreadable(path: &'static str) -> Failure {
    tracing::warn!("an interaction could not be read, because of its field {path}");
    Fault::Unreadable.into()
}

#[cfg(test)]
mod tests {
    use crate::game::Timestamp;
    use crate::game::Zone;
    use serde_json::json;
    use serenity::all::ApplicationId;

    use super::*;
    use crate::engine::Difficulty;
    use crate::game::RuleOptions;
    use crate::testing::member;

    const VIEW: Permissions = Permissions::VIEW_CHANNEL;
    const SEND: Permissions = Permissions::SEND_MESSAGES;
    const IN_THREADS: Permissions = Permissions::SEND_MESSAGES_IN_THREADS;

    fn app() -> App {
        App { id: ApplicationId::new(1), user: member(0) }
    }

    /// `/ngame stats player:@77`, with all that serenity needs to parse it.
    fn command() -> Value {
        let user = |id| json!({ "id": id, "username": "ann", "discriminator": "0" });
        json!({
            "id": "2", "application_id": "1", "type": 2, "version": 1, "token": "secret", "locale": "en-US",
            "entitlements": [], "attachment_size_limit": 1, "guild_id": "3", "channel_id": "4", "context": 0,
            "channel": { "id": "4", "type": 0 }, "authorizing_integration_owners": { "0": "3" },
            "app_permissions": VIEW | SEND,
            "member": { "user": user("5"), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": "8192" },
            "data": {
                "id": "6", "name": "ngame", "type": 1, "guild_id": "3", "resolved": { "users": { "77": user("77") } },
                "options": [{ "name": "stats", "type": 1, "options": [{ "name": "player", "type": 6, "value": "77" }] }],
            },
        })
    }

    fn with(mut event: Value, pointer: &str, value: Value) -> Value {
        *event.pointer_mut(pointer).unwrap() = value;
        event
    }

    /// What is made of an event, which must be the same whether or not serenity parsed it.
    fn understood(event: &Value) -> (Caller, Ask) {
        let parsed = Inbound::of(&serde_json::from_value(event.clone()).unwrap(), app()).unwrap();
        let raw = Inbound::read(event, app()).unwrap();
        let [one, other] = [&parsed, &raw].map(|Inbound { responder: to, asked, .. }| {
            format!("{:?}", (asked, to.source, to.installed, to.files, to.member, to.languages))
        });
        assert_eq!(one, other);
        raw.asked.unwrap()
    }

    /// The same event as a press of Play, on a private message.
    fn as_press(mut event: Value) -> Value {
        event["type"] = json!(3);
        event["data"] = json!({ "custom_id": Press::Play.to_string(), "component_type": 2 });
        event["message"] = json!({
            "id": "8", "channel_id": "4", "author": event["member"]["user"], "content": "", "type": 20, "flags": 64,
            "timestamp": "2027-01-01T00:00:00Z", "tts": false, "pinned": false, "mention_everyone": false,
            "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        });
        event
    }

    fn request(event: &Value) -> Request {
        let Ask::Request(request) = understood(event).1 else { panic!("not a request") };
        request
    }

    #[test]
    fn a_command_reads_the_same_whether_or_not_serenity_parsed_it() {
        let (caller, request) = (understood(&command()).0, request(&command()));
        assert_eq!((caller.member.0.get(), caller.place.channel.0.get(), caller.moderator), (5, 4, true));
        assert_eq!(request, Request::Stats(Some("77".parse().unwrap())));
    }

    #[test]
    fn typing_a_subcommands_option_asks_for_that_options_choices() {
        let options = json!([{ "name": "party", "type": 1, "options": [
            { "name": "game", "type": 3, "value": "21" },
            { "name": "twist", "type": 3, "value": "dou", "focused": true },
        ] }]);
        let event = with(with(command(), "/type", json!(4)), "/data/options", options);
        let Ask::Choices(partial) = understood(&event).1 else { panic!("no choices") };
        assert_eq!(
            partial.suggestions(Language::English, Zone::default(), Timestamp(0)),
            [("double".into(), "double: add at most twice the last step".into())]
        );
    }

    #[test]
    fn every_kind_of_option_is_read() {
        let options = json!([{ "name": "start", "type": 1, "options": [
            { "name": "min", "type": 4, "value": -3 },
            { "name": "difficulty", "type": 3, "value": "hard" },
            { "name": "private", "type": 5, "value": true },
        ] }]);
        let options_read = RuleOptions { min: Some(-3), ..RuleOptions::default() };
        assert_eq!(
            request(&with(command(), "/data/options", options)),
            Request::Start {
                options: options_read,
                difficulty: Some(Difficulty::Hard),
                first: None,
                private: true
            }
        );
    }

    #[test]
    fn the_bot_can_post_where_it_is_installed_and_may_see_and_send() {
        let (server, user, both) = (json!({ "0": "3" }), json!({ "1": "5" }), json!({ "0": "3", "1": "5" }));
        let (text, dm, thread) = (0, 1, 11);
        for (owners, channel, permissions, expected) in [
            (&server, text, VIEW | SEND, true),
            (&both, text, VIEW | SEND, true),
            (&server, text, Permissions::ADMINISTRATOR, true),
            (&server, thread, VIEW | IN_THREADS, true),
            (&user, dm, Permissions::empty(), true),
            (&user, text, VIEW | SEND, false),
            (&server, text, SEND, false),
            (&server, text, VIEW | IN_THREADS, false),
            (&server, thread, VIEW | SEND, false),
        ] {
            let mut event = command();
            event["authorizing_integration_owners"] = owners.clone();
            event["channel"]["type"] = json!(channel);
            event["context"] = json!(u8::from(channel == dm));
            event["app_permissions"] = json!(permissions);
            for event in [as_press(event.clone()), event] {
                assert_eq!(understood(&event).0.can_post, expected, "{owners} {channel} {permissions}");
            }
        }
    }

    #[test]
    fn a_field_that_is_needed_and_odd_makes_the_interaction_unreadable() {
        for pointer in
            ["/member/user/id", "/member/user", "/member/permissions", "/guild_id", "/data/options/0/name"]
        {
            let inbound = Inbound::read(&with(command(), pointer, json!(["odd"])), app()).unwrap();
            assert_eq!(inbound.asked.err(), Some(Fault::Unreadable.into()), "{pointer}");
        }
    }

    #[test]
    fn a_members_locale_is_english_unless_we_speak_it_and_then_a_servers_tells_nothing() {
        for (locale, language) in
            [("es-419", Some(Language::Spanish)), ("en-GB", None), ("nl", None), ("", None)]
        {
            let mut event = with(command(), "/locale", json!(locale));
            event["guild_locale"] = json!(locale);
            let expected = Languages { member: language.unwrap_or_default(), server: language };
            assert_eq!(
                [as_press(event.clone()), event].map(|event| understood(&event).0.languages),
                [expected; 2]
            );
        }
    }

    #[test]
    fn an_odd_locale_stops_nothing_and_an_unreadable_event_is_still_answered_in_its_language() {
        for odd in [json!(null), json!(7), json!(["de"])] {
            let inbound = Inbound::read(&with(command(), "/locale", odd), app()).unwrap();
            assert_eq!(inbound.asked.unwrap().0.languages, Languages::default());
        }
        let broken = with(with(command(), "/locale", json!("ko")), "/data", json!(7));
        let Inbound { responder, asked, .. } = Inbound::read(&broken, app()).unwrap();
        assert_eq!(
            (asked.err(), responder.languages.member),
            (Some(Fault::Unreadable.into()), Language::Korean)
        );
    }
}
