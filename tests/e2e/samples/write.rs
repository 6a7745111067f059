//! Writing a sample.

use std::env;

use rusqlite::Connection;

use super::*;
use crate::hosting::healthy;
use crate::stories::{against_hard, contested_duel, duel, duel_with, invite, lose_to_hard, mover, party};
use crate::support::discord::faults::{Fault, Route};
use crate::support::until;
use crate::{ladder, tournaments};

struct Writer {
    world: World,
    posted: BTreeMap<&'static str, Posted>,
}

/// `SAMPLE=v3 cargo test --test e2e write_a_sample -- --ignored`. `SAMPLE_BOT` names another binary than this one.
#[test]
#[ignore = "it writes to tests/fixtures"]
fn write_a_sample() {
    let Ok(name) = env::var("SAMPLE") else { return };
    assert!(!fixture(&name, "db").exists(), "a sample is never rewritten");
    let program = env::var("SAMPLE_BOT").unwrap_or(env!("CARGO_BIN_EXE_ngame").into());
    let mut world = World::around(program.as_ref(), 1);
    world.bot.set("NGAME_METRICS_ADDR", "127.0.0.1:0");
    let mut writer = Writer { world, posted: BTreeMap::new() };

    writer.world.bot.set_date(WRITTEN - 3600);
    writer.world.bot.start();
    writer.keep("finished", |_, [ann]| lose_to_hard(ann));
    writer.world.bot.stop();
    writer.world.bot.set_date(WRITTEN);
    writer.world.bot.start();
    until("health", || healthy(&writer.world));

    writer.games_of_the_first_format();
    let database = writer.world.bot.database();
    if Connection::open(&database).unwrap().pragma_query_value(None, "user_version", |row| row.get(0))
        != Ok(1)
    {
        writer.games_of_the_second_format();
    }
    writer.world.bot.stop();
    fs::copy(database, fixture(&name, "db")).unwrap();
    let lines: Vec<_> = writer
        .posted
        .iter()
        .map(|(name, posted)| format!("{name:?}: {}", serde_json::json!(posted)))
        .collect();
    fs::write(fixture(&name, "json"), format!("{{\n{}\n}}\n", lines.join(",\n"))).unwrap();
}

impl Writer {
    /// Keeps the message that some new members come to, in a new channel.
    fn keep<const N: usize>(&mut self, name: &'static str, story: impl Fn(&World, &[Member; N]) -> Message) {
        self.world.channel = Channel::new(Place::HOME);
        let players = self.world.members(std::array::from_fn(|index| ["ann", "bob", "cat", "dan"][index]));
        self.posted.insert(name, Posted::new(story(&self.world, &players), &players));
    }

    fn games_of_the_first_format(&mut self) {
        self.keep("solo", |_, [ann]| ann.press(&against_hard(ann), "14").updated());
        self.keep("many steps", |_, [ann]| ann.slash("/ngame start max:50 final:500 first:me").public());
        self.keep("daily", |_, [ann]| {
            let board = ann.slash("/ngame daily").private();
            ann.press(&board, board.move_labels()[0]).updated()
        });
        self.keep("finished daily", |_, players: &[_; 1]| {
            play::play_out(players, players[0].slash("/ngame daily").private())
        });
        self.keep("invitation", |_, [ann, bob]| invite(ann, bob, "game:race-to-20"));
        self.keep("declined", |_, [ann, bob]| bob.press(&invite(ann, bob, ""), "Decline").updated());
        self.keep("open challenge", |_, [ann, _]| ann.slash("/ngame challenge").public());
        self.keep("duel", |_, [ann, bob]| ann.press(&duel(ann, bob), "14").updated());
        self.keep("rated duel", |_, [ann, bob]| contested_duel(ann, bob));
        self.keep("slow duel in a group", |_, players| {
            let group = Channel::new(Place::GroupDm);
            let [ann, bob] = players.each_ref().map(|player| player.at(group));
            duel_with(&ann, &bob, "clock:7d first:me")
        });
        self.keep("lobby", |_, [ann, bob, _]| {
            bob.press(&ann.slash("/ngame party").public(), "Join").updated()
        });
        self.keep("party", |_, players: &[_; 3]| {
            let board = party(players, "");
            mover(players).press(&board, "3").updated()
        });
        self.keep("half a rematch", |_, [ann, bob]| {
            contested_duel(ann, bob);
            ann.press(&bob.slash("/ngame resign").public(), "Rematch").updated()
        });
    }

    fn games_of_the_second_format(&mut self) {
        let between_games = |[ann, bob]: &[Member; 2]| {
            bob.press(&ann.slash("/ngame match opponent:@bob").public(), "Accept");
            ann.press(&bob.slash("/ngame resign").public(), "Ready").updated()
        };
        self.keep("ready check", |_, players| between_games(players));
        self.keep("match", |_, players| players[1].press(&between_games(players), "Ready").public());
        self.keep("ladder", |_, [ann]| {
            ann.press(&ladder::win(ann, ann.slash("/ngame ladder").private()), "Next level").private()
        });
        self.keep("puzzle card", |_, [teacher, winner, trier, helped]| {
            let card = teacher.slash("/ngame puzzle game:got-it").public();
            ladder::win(winner, winner.press(&card, "Play").private());
            trier.press(&trier.press(&card, "Play").private(), "3").updated();
            helped.slash("/ngame explain game:got-it");
            card
        });
        self.keep("shared daily", |_, [ann]| {
            ann.press(&ladder::win(ann, ann.slash("/ngame daily").private()), "Share").public()
        });
        self.keep("refuser", |_, [ann]| ann.slash("/ngame challenges allow:false").private());
        self.keep("settings", |_, players| {
            let channel = Channel::new(Place::Server(Id::server(1)));
            let [admin, bob] = players.each_ref().map(|player| player.at(channel));
            contested_duel(&admin, &bob);
            bob.slash("/ngame resign").public();
            admin.press(&admin.slash("/ngame-admin new-season").private(), "Start new season").public();
            admin.slash("/ngame-admin settings solo:private coach:off").private()
        });
        self.keep("finished tournament", |world, players: &[_; 3]| {
            let card = tournaments::joined_by(players);
            players[0].press(&card, "Begin").private();
            play::finish_tournament(world, &card, players)
        });
        // Last, since its pairing is to be left in the outbox.
        self.keep("tournament", |world, players: &[_; 3]| {
            let card = tournaments::joined_by(players);
            world.inject(Fault::ServerError(500).on(Route::ChannelPost).always());
            players[0].press(&card, "Begin").private();
            card
        });
    }
}
