//! The application's settings in the Developer Portal: what ngame needs of them, and the links that install it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{ApplicationFlags, ApplicationId, CreateAttachment, Permissions};

use crate::game::MemberId;
use crate::host::{Error, Settings};

/// What the invite link asks for. Interactions need none of these. Seeing a channel lets the bot edit a board
/// after the interaction's token has expired, and the others let it post by itself and attach files.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);
/// Added to the invite link if the bot reads chat, for its reaction to a number that cannot be played.
const CHAT_PERMISSIONS: Permissions = Permissions::ADD_REACTIONS.union(Permissions::READ_MESSAGE_HISTORY);
/// The application has one of these flags if its Message Content intent is on.
const MESSAGE_CONTENT: ApplicationFlags =
    ApplicationFlags::GATEWAY_MESSAGE_CONTENT.union(ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED);
const BOT_SCOPE: &str = "bot";
const SCOPES: [&str; 2] = [BOT_SCOPE, "applications.commands"];

/// The ways in which the application may be installed, by these keys. A way that is absent is turned off.
const INSTALLS: &str = "integration_types_config";
const TO_SERVER: &str = "0";
const TO_USER: &str = "1";
/// What Discord's own Add App button asks for, in each of those ways.
const GRANT: &str = "oauth2_install_params";

const DESCRIPTION: &str =
    "Counting games: 21, Get to a Hundred, and any rules you like. Type /play to begin.";
const ICON: &[u8] = include_bytes!("../../assets/icon.png");

/// Who the bot is.
#[derive(Clone, Copy, Debug)]
pub struct App {
    pub id: ApplicationId,
    /// The bot as a member. In old applications its id is not the application's.
    pub user: MemberId,
}

/// Discord's answer to `GET /applications/@me`.
#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    /// Every other field. One that is absent reads as null.
    #[serde(flatten)]
    fields: Value,
}

#[derive(Clone, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
struct Grant {
    scopes: BTreeSet<String>,
    permissions: Permissions,
}

/// One change that `ngame setup` offers to make.
pub struct Amendment {
    pub summary: String,
    pub(super) patch: Value,
}

impl Application {
    pub fn app(&self) -> App {
        let user = self.text("/bot/id").and_then(|id| id.parse().ok());
        App { id: self.id, user: user.unwrap_or(MemberId(self.id.into())) }
    }

    /// Whether members may add the application to their own accounts.
    pub fn has_user_installs(&self) -> bool {
        self.allows_install(TO_USER)
    }

    pub fn privacy_policy(&self) -> Option<&str> {
        self.text("/privacy_policy_url")
    }

    /// One or two lines, each with a link that installs the application.
    pub fn invitation(&self, settings: &Settings) -> String {
        let link = format!("https://discord.com/oauth2/authorize?client_id={}", self.id);
        let (scopes, permissions) = (SCOPES.join("+"), permissions(settings.reads_chat).bits());
        let to_server =
            format!("Invite the bot to a server: {link}&scope={scopes}&permissions={permissions}");
        if settings.server.is_some() || !self.has_user_installs() {
            return to_server;
        }
        format!(
            "{to_server}\nOr add it to your account: {link}&scope=applications.commands&integration_type=1"
        )
    }

    /// Everything in the Developer Portal that has to change, each with its cure.
    pub fn problems(&self, settings: &Settings) -> Vec<Error> {
        [self.check_usable(settings), self.check_installable()].into_iter().filter_map(Result::err).collect()
    }

    /// Fails if the bot cannot run at all with this application.
    pub fn check_usable(&self, settings: &Settings) -> Result<(), Error> {
        if self.text("/interactions_endpoint_url").is_some() {
            return Err(Error::Usage(
                "This application has an Interactions Endpoint URL, so Discord sends every command there and none \
                 to ngame. Clear that field in the Developer Portal, under General Information, and start ngame again."
                    .into(),
            ));
        }
        let flags = self.fields["flags"].as_u64().unwrap_or_default();
        if settings.reads_chat && flags & MESSAGE_CONTENT.bits() == 0 {
            return Err(missing_intent());
        }
        Ok(())
    }

    /// Fails if a server that installs the application would not get a working bot.
    fn check_installable(&self) -> Result<(), Error> {
        let advice = if self.fields["bot_require_code_grant"] == true {
            "The invite link cannot work. Turn off Requires OAuth2 Code Grant in the Developer Portal, under Bot."
        } else if !self.allows_install(TO_SERVER) {
            "No server can install the application. Run `ngame setup`, or tick Guild Install in the Developer \
             Portal, under Installation."
        } else if self.server_grant().is_some_and(|grant| !grant.scopes.contains(BOT_SCOPE)) {
            "Discord's own install link lacks the bot scope, so the bot cannot post in a server that uses that \
             link. Run `ngame setup`, or add the scope in the Developer Portal, under Installation, Guild Install."
        } else {
            return Ok(());
        };
        Err(Error::Usage(advice.into()))
    }

    /// What the application lacks. Nothing that its owner has set is taken away.
    pub fn amendments(&self, reads_chat: bool) -> Vec<Amendment> {
        let description = self.text("/description").is_none().then(|| Amendment {
            summary: format!("Set its description to \"{DESCRIPTION}\""),
            patch: json!({ "description": DESCRIPTION }),
        });
        let icon = self.text("/icon").is_none().then(|| Amendment {
            summary: "Give it ngame's icon.".into(),
            patch: json!({ "icon": CreateAttachment::bytes(ICON, "icon.png").to_base64() }),
        });
        [self.wider_grant(permissions(reads_chat)), description, icon].into_iter().flatten().collect()
    }

    fn wider_grant(&self, wanted: Permissions) -> Option<Amendment> {
        let mut grant = self.server_grant().unwrap_or_default();
        grant.scopes.extend(SCOPES.map(String::from));
        grant.permissions |= wanted;
        let mut installs = self.fields[INSTALLS].as_object().cloned().unwrap_or_default();
        installs.insert(TO_SERVER.into(), json!({ GRANT: grant }));
        let scopes = SCOPES.join(" and ");
        (self.server_grant() != Some(grant)).then(|| Amendment {
            summary: format!(
                "Have a server's install ask for the scopes {scopes}, and the permissions {wanted}."
            ),
            patch: json!({ INSTALLS: installs }),
        })
    }

    fn server_grant(&self) -> Option<Grant> {
        Grant::deserialize(&self.fields[INSTALLS][TO_SERVER][GRANT]).ok()
    }

    fn allows_install(&self, way: &str) -> bool {
        self.fields[INSTALLS].is_null() || !self.fields[INSTALLS][way].is_null()
    }

    /// The text at a JSON pointer, unless it is empty.
    fn text(&self, pointer: &str) -> Option<&str> {
        self.fields.pointer(pointer)?.as_str().filter(|text| !text.is_empty())
    }
}

pub fn missing_intent() -> Error {
    Error::Usage(
        "NGAME_READ_CHAT is true, but this application may not read messages. Turn on Message Content Intent in the \
         Developer Portal, under Bot, or remove the setting, and start ngame again."
            .into(),
    )
}

const fn permissions(reads_chat: bool) -> Permissions {
    if reads_chat { PERMISSIONS.union(CHAT_PERMISSIONS) } else { PERMISSIONS }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn application(fields: Value) -> Application {
        let mut all = json!({ "id": "1", "description": "Mine", "icon": "0123" });
        all.as_object_mut().unwrap().extend(serde_json::from_value::<serde_json::Map<_, _>>(fields).unwrap());
        serde_json::from_value(all).unwrap()
    }

    #[test]
    fn an_amendment_keeps_what_the_owner_has_set_and_is_needed_only_once() {
        let owners =
            json!({ "oauth2_install_params": { "scopes": ["applications.commands"], "permissions": "2" } });
        let before = application(json!({ "integration_types_config": { "0": owners, "1": owners } }));
        assert!(before.check_installable().unwrap_err().to_string().contains("bot scope"));

        let Ok([Amendment { patch, .. }]) = <[_; 1]>::try_from(before.amendments(false)) else {
            panic!("not one change")
        };
        let installs = &patch["integration_types_config"];
        assert_eq!(
            installs["0"]["oauth2_install_params"]["permissions"],
            (PERMISSIONS.bits() | 2).to_string()
        );
        assert_eq!(installs["1"], owners);

        let after = application(patch);
        assert_eq!((after.check_installable(), after.amendments(false).len()), (Ok(()), 0));
    }
}
