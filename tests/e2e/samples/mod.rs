//! Databases that a release has written, each with the messages that it had posted.

mod carried_over;
mod fourth_format;
mod migration;
mod play;
mod third_format;
mod write;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::support::discord::message::{Draft, Message, Row};
use crate::support::discord::model::{Channel, Id, Place, Role, User};
use crate::support::eventually;
use crate::support::member::Member;
use crate::support::world::World;

/// `v1.db` has the same format, but no messages.
const FIRST_FORMAT: &str = "v1-posted";
const SECOND_FORMAT: &str = "v2";
const THIRD_FORMAT: &str = "v3";
const FOURTH_FORMAT: &str = "v4";

/// Noon UTC on 2026-06-01, when every sample takes itself to have been written.
const WRITTEN: i64 = 1_780_315_200;
const DAY: i64 = 24 * 60 * 60;

/// A message, and the members for whom it was meant.
#[derive(Deserialize, Serialize)]
struct Posted {
    id: u64,
    channel: u64,
    server: Option<u64>,
    private: bool,
    players: Vec<u64>,
    content: String,
    rows: Vec<Row>,
}

/// A bot that has not been started, on a copy of a sample and two minutes after it was written.
struct Sample {
    world: World,
    posted: BTreeMap<String, Posted>,
}

impl Sample {
    fn load(name: &str) -> Self {
        let mut world = World::unstarted(1);
        fs::copy(fixture(name, "db"), world.bot.database()).unwrap();
        world.bot.set_date(WRITTEN + 120);
        let posted: BTreeMap<String, Posted> =
            serde_json::from_slice(&fs::read(fixture(name, "json")).unwrap()).unwrap();
        for posted in posted.values() {
            world.discord.state().restore(posted.message());
        }
        Self { world, posted }
    }

    /// Kills the bot, and starts it this many seconds after the sample was written.
    fn restart_after(&mut self, seconds: i64) {
        self.world.bot.kill();
        self.world.bot.set_date(WRITTEN + seconds);
        self.world.bot.start();
    }

    fn database(&self) -> Connection {
        Connection::open(self.world.bot.database()).unwrap()
    }

    fn get<const N: usize>(&self, name: &str) -> (Message, [Member; N]) {
        let (message, players) = (self.posted[name].message(), &self.posted[name].players);
        let user = |index: usize| User { id: Id(players[index]), ..User::new("player", Role::Member) };
        let players =
            std::array::from_fn(|index| Member::new(&self.world.discord, user(index), message.channel));
        (message, players)
    }
}

impl Posted {
    fn new(Message { id, channel, content, rows, private, .. }: Message, players: &[Member]) -> Self {
        let (server, players) = (channel.server().map(|id| id.0), players.iter().map(|player| player.id().0));
        Self { id: id.0, channel: channel.id.0, server, private, players: players.collect(), content, rows }
    }

    fn message(&self) -> Message {
        let place = self.server.map_or(Place::GroupDm, |server| Place::Server(Id(server)));
        let blank =
            Message::blank(Channel { id: Id(self.channel), ..Channel::new(place) }, &Draft::default());
        let (content, rows) = (self.content.clone(), self.rows.clone());
        Message { id: Id(self.id), private: self.private, content, rows, ..blank }
    }
}

/// Waits for a public message of this channel that meets a condition.
#[track_caller]
fn posted_in(world: &World, channel: Channel, condition: impl Fn(&Message) -> bool) -> Message {
    eventually("a message", || world.discord.state().public_messages(channel).into_iter().rfind(&condition))
}

#[track_caller]
fn table_round(world: &World, channel: Channel, round: u32) -> Message {
    posted_in(world, channel, |board| board.round() == Some(round) && !board.move_labels().is_empty())
}

fn fixture(name: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name).with_extension(extension)
}
