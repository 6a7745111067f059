//! The fields that ngame reads, taken from an interaction that serenity has parsed.

use serde_json::Value;
use serenity::all::{
    self as model, ActionRow, ActionRowComponent, AuthorizingIntegrationOwner as Owner,
    AuthorizingIntegrationOwners, CommandData, CommandDataOption, CommandDataOptionValue as OptionValue,
    TargetId,
};

use super::wire::{
    Channel, CommandOption, Component, Data, Installs, Interaction, Locale, Member, Message, Resolved,
    ResolvedUser, User,
};
use crate::language::Language;

/// What every kind has, which serenity repeats in a type for each.
macro_rules! common {
    ($source:ident, $data:expr) => {
        Interaction {
            id: $source.id,
            token: $source.token,
            data: $data,
            guild_id: $source.guild_id,
            channel_id: $source.channel_id,
            channel: $source.channel.map(|channel| Channel { kind: Some(channel.kind) }),
            member: $source
                .member
                .map(|member| Member { user: User { id: member.user.id }, permissions: member.permissions }),
            user: Some(User { id: $source.user.id }),
            message: None,
            app_permissions: $source.app_permissions,
            context: None,
            authorizing_integration_owners: None,
            locale: Locale(Language::of_locale(&$source.locale)),
            guild_locale: Locale($source.guild_locale.as_deref().and_then(Language::of_locale)),
        }
    };
}

pub fn interaction(parsed: model::Interaction) -> Option<Interaction> {
    Some(match parsed {
        model::Interaction::Command(command) | model::Interaction::Autocomplete(command) => Interaction {
            context: command.context,
            authorizing_integration_owners: Some(installs(&command.authorizing_integration_owners)),
            ..common!(command, command_data(command.data))
        },
        model::Interaction::Component(press) => Interaction {
            message: Some(message(&press.message)),
            context: press.context,
            authorizing_integration_owners: Some(installs(&press.authorizing_integration_owners)),
            ..common!(press, Data { custom_id: Some(press.data.custom_id), ..Data::default() })
        },
        model::Interaction::Modal(form) => {
            let rows = form.data.components.into_iter().map(row).collect();
            let data =
                Data { custom_id: Some(form.data.custom_id), components: Some(rows), ..Data::default() };
            Interaction { message: form.message.as_deref().map(message), ..common!(form, data) }
        }
        _ => return None,
    })
}

fn message(message: &model::Message) -> Message {
    Message { id: message.id, flags: message.flags }
}

fn installs(AuthorizingIntegrationOwners(owners): &AuthorizingIntegrationOwners) -> Installs {
    Installs {
        server: owners.iter().any(|owner| matches!(owner, Owner::GuildInstall(_))),
        user: owners.iter().any(|owner| matches!(owner, Owner::UserInstall(_))),
    }
}

fn command_data(data: CommandData) -> Data {
    let users = data.resolved.users.into_iter().map(|(id, user)| (id, ResolvedUser { bot: Some(user.bot) }));
    Data {
        name: Some(data.name),
        guild_id: data.guild_id,
        options: Some(data.options.into_iter().map(option).collect()),
        target_id: data.target_id.map(TargetId::to_user_id),
        resolved: Some(Resolved { users: Some(users.collect()) }),
        ..Data::default()
    }
}

fn option(CommandDataOption { name, value, .. }: CommandDataOption) -> CommandOption {
    let (kind, focused) = (value.kind(), Some(matches!(value, OptionValue::Autocomplete { .. })));
    let (value, options) = match value {
        OptionValue::Autocomplete { value: text, .. } | OptionValue::String(text) => (text.into(), None),
        OptionValue::Boolean(flag) => (flag.into(), None),
        OptionValue::Integer(number) => (number.into(), None),
        OptionValue::User(id) => (id.get().into(), None),
        OptionValue::SubCommand(options) => (Value::Null, Some(options.into_iter().map(option).collect())),
        // No command has an option of any other kind.
        _ => (Value::Null, None),
    };
    CommandOption { name, kind, value, options, focused }
}

fn row(row: ActionRow) -> Component {
    let fields = row.components.into_iter().filter_map(|component| match component {
        ActionRowComponent::InputText(field) => Some(Component { components: None, value: field.value }),
        _ => None,
    });
    Component { components: Some(fields.collect()), value: None }
}
