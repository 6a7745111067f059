//! Users and channels, and their shapes on the wire.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

pub const APP: User =
    User { id: Id(900_000_000_000_000_001), name: "ngame", role: Role::Bot, locale: "en-US" };
pub const TIMESTAMP: &str = "2026-01-01T00:00:00+00:00";

const MANAGE_SERVER: u64 = 1 << 5;
pub(super) const VIEW_CHANNEL: u64 = 1 << 10;
const SEND_MESSAGES: u64 = 1 << 11;
const MANAGE_MESSAGES: u64 = 1 << 13;
const EMBED_LINKS: u64 = 1 << 14;
const ATTACH_FILES: u64 = 1 << 15;
const USE_APPLICATION_COMMANDS: u64 = 1 << 31;
const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
const USE_EXTERNAL_APPS: u64 = 1 << 50;

/// A snowflake: milliseconds since 2015 above 22 bits that tell ids of one millisecond apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u64);

impl Id {
    pub fn fresh() -> Self {
        const EPOCH_MS: u64 = 1_420_070_400_000;
        static COUNTER: AtomicU64 = AtomicU64::new(0);
        let now = u64::try_from(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis()).unwrap();
        Self((now - EPOCH_MS) << 22 | (COUNTER.fetch_add(1, Ordering::Relaxed) % (1 << 22)))
    }

    /// Server number `n`. Consecutive servers fall on consecutive shards.
    pub const fn server(n: u64) -> Self {
        Self((180_000_000_000 + n) << 22)
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct User {
    pub id: Id,
    pub name: &'static str,
    pub role: Role,
    pub locale: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Member,
    /// Has Manage Messages.
    Moderator,
    /// Has Manage Server.
    Manager,
    /// Lacks the permission to send messages that counts in this kind of channel, but has the other.
    Reader,
    Bot,
}

impl User {
    pub fn new(name: &'static str, role: Role) -> Self {
        Self { id: Id::fresh(), name, role, locale: "en-US" }
    }

    pub fn mention(self) -> String {
        format!("<@{}>", self.id)
    }

    pub fn to_json(self) -> Value {
        json!({
            "id": self.id, "username": self.name, "global_name": self.name, "discriminator": "0",
            "avatar": null, "bot": self.role == Role::Bot, "public_flags": 0,
        })
    }

    /// The member object without its user, as it stands among a command's resolved data.
    pub fn membership_json(self, channel: Channel) -> Value {
        let mut permissions = VIEW_CHANNEL
            | SEND_MESSAGES
            | SEND_MESSAGES_IN_THREADS
            | EMBED_LINKS
            | ATTACH_FILES
            | USE_APPLICATION_COMMANDS;
        if self.role == Role::Reader {
            let in_thread = matches!(channel.place, Place::Thread(_));
            permissions ^= if in_thread { SEND_MESSAGES_IN_THREADS } else { SEND_MESSAGES };
        }
        if self.role == Role::Moderator {
            permissions |= MANAGE_MESSAGES;
        }
        if self.role == Role::Manager {
            permissions |= MANAGE_SERVER;
        }
        if !channel.forces_privacy() {
            permissions |= USE_EXTERNAL_APPS;
        }
        json!({
            "roles": [], "joined_at": TIMESTAMP, "nick": null, "flags": 0, "pending": false,
            "permissions": permissions.to_string(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub id: Id,
    pub place: Place,
    /// Whether the app has Embed Links here.
    pub embed_links: bool,
    /// Whether the app has Attach Files here.
    pub attach_files: bool,
    /// Whether the app has Send Messages here, or in a thread, Send Messages in Threads.
    pub send_messages: bool,
    pub guild_locale: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Server(Id),
    Thread(Id),
    /// A member's DM with the app.
    BotDm,
    /// Reached by a user install.
    GroupDm,
    /// A server that has not installed the app, reached by a user install.
    Foreign(Id),
    /// The same, where members lack Use External Apps, so that every reply is made private.
    Restricted(Id),
}

impl Place {
    /// The server in which tests play unless they say otherwise.
    pub const HOME: Self = Self::Server(Id::server(0));
}

impl Channel {
    pub fn new(place: Place) -> Self {
        Self {
            id: Id::fresh(),
            place,
            embed_links: true,
            attach_files: true,
            send_messages: true,
            guild_locale: "en-US",
        }
    }

    pub fn server(self) -> Option<Id> {
        match self.place {
            Place::Server(id) | Place::Thread(id) | Place::Foreign(id) | Place::Restricted(id) => Some(id),
            Place::BotDm | Place::GroupDm => None,
        }
    }

    /// Whether the app is here in its own right, and not only through a member's install.
    pub fn has_app(self) -> bool {
        matches!(self.place, Place::Server(_) | Place::Thread(_) | Place::BotDm)
    }

    pub fn forces_privacy(self) -> bool {
        matches!(self.place, Place::Restricted(_))
    }

    /// Discord's number for this kind of interaction context.
    pub fn context(self) -> u8 {
        match self.place {
            Place::BotDm => 1,
            Place::GroupDm => 2,
            _ => 0,
        }
    }

    pub fn app_permissions(self) -> u64 {
        let granted = |has: bool, bit: u64| if has { bit } else { 0 };
        let access = match self.place {
            // Discord lists neither permission outside a server.
            Place::BotDm | Place::GroupDm => 0,
            Place::Thread(_) => {
                VIEW_CHANNEL | SEND_MESSAGES | granted(self.send_messages, SEND_MESSAGES_IN_THREADS)
            }
            _ => VIEW_CHANNEL | SEND_MESSAGES_IN_THREADS | granted(self.send_messages, SEND_MESSAGES),
        };
        access | granted(self.embed_links, EMBED_LINKS) | granted(self.attach_files, ATTACH_FILES)
    }

    pub fn to_json(self) -> Value {
        let kind = match self.place {
            Place::BotDm => 1,
            Place::GroupDm => 3,
            Place::Thread(_) => 11,
            _ => 0,
        };
        json!({ "id": self.id, "type": kind, "name": "games", "flags": 0 })
    }
}
