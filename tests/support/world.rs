//! A server, a bot and a channel: the stage of one test.

use std::path::Path;
use std::thread;

use rusqlite::Connection;

use super::bot::Bot;
use super::discord::Discord;
use super::discord::faults::Injection;
use super::discord::message::Message;
use super::discord::model::{Channel, Place, Role, User};
use super::member::Member;
use super::{eventually, until};

/// When dropped, fails the test if the bot panicked or sent anything that Discord would refuse.
pub struct World {
    pub bot: Bot,
    pub discord: Discord,
    pub channel: Channel,
}

impl World {
    #[track_caller]
    pub fn start() -> Self {
        Self::with(&[])
    }

    #[track_caller]
    pub fn with(settings: &[(&'static str, &str)]) -> Self {
        let mut world = Self::unstarted(1);
        for (name, value) in settings {
            world.bot.set(name, value);
        }
        world.bot.start();
        world
    }

    pub fn unstarted(shards: u64) -> Self {
        Self::around(env!("CARGO_BIN_EXE_ngame").as_ref(), shards)
    }

    /// An unstarted world for any bot that takes the same settings.
    pub fn around(program: &Path, shards: u64) -> Self {
        let discord = Discord::start(shards);
        Self { bot: Bot::new(program, &discord), discord, channel: Channel::new(Place::HOME) }
    }

    /// New members in the world's channel, whom commands can name as `@ann`.
    pub fn members<const N: usize>(&self, names: [&'static str; N]) -> [Member; N] {
        names.map(|name| self.add(name, Role::Member))
    }

    pub fn add(&self, name: &'static str, role: Role) -> Member {
        let user = User::new(name, role);
        self.discord.state().users.insert(name, user);
        Member::new(&self.discord, user, self.channel)
    }

    pub fn inject(&self, injection: Injection) {
        self.discord.state().faults.inject(injection);
    }

    /// The message as it stands now.
    #[track_caller]
    pub fn current(&self, message: &Message) -> Message {
        self.discord.state().message(message.id).cloned().expect("a message that still exists")
    }

    /// Waits until the bot has nothing left to send, and has stored where its messages are. Only then can a second
    /// copy be ruled out: a bot that is killed sooner may post a board again, and leave the first as it is.
    pub fn settle(&self) {
        let database = Connection::open(self.bot.database()).unwrap();
        let unsent = "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM cards WHERE shown IS NOT revision";
        until("an empty outbox", || !database.prepare(unsent).unwrap().exists([]).unwrap());
    }

    /// Waits for the bot to edit a message until it meets a condition.
    #[track_caller]
    pub fn watch(&self, message: &Message, condition: impl Fn(&Message) -> bool) -> Message {
        eventually(&format!("a change to {message}"), || Some(self.current(message)).filter(&condition))
    }
}

impl Drop for World {
    fn drop(&mut self) {
        let violations = self.discord.state().take_violations();
        let log = self.bot.log();
        if thread::panicking() {
            let lines: Vec<_> = log.lines().collect();
            let tail = lines[lines.len().saturating_sub(20)..].join("\n");
            eprintln!("--- violations: {violations:#?}\n--- the end of the bot's log:\n{tail}");
            return;
        }
        assert!(violations.is_empty(), "Discord would have refused: {violations:#?}");
        assert!(!log.contains("panicked"), "the bot panicked:\n{log}");
    }
}
