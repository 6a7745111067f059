//! Writing a sample.

use std::env;

use super::*;
use crate::hosting::healthy;
use crate::stories::{
    against_hard, confirm_resignation, contested_duel, duel, duel_with, invite, lose_to_hard, mover, party,
};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::model::APP;
use crate::support::until;
use crate::{ladder, tournaments};

struct Writer {
    world: World,
    posted: BTreeMap<&'static str, Posted>,
}

/// `SAMPLE=v4 cargo test --test e2e write_a_sample -- --ignored`. `SAMPLE_BOT` names another binary than this one.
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
    let format = migration::format(&Connection::open(&database).unwrap());
    if format >= 3 {
        writer.games_of_the_third_format();
        writer.cards_and_standings_of_the_third_format();
    }
    if format >= 4 {
        writer.what_the_fourth_format_adds();
    }
    // These come last, since they leave Discord refusing posts.
    if format >= 2 {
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
            let board = ann.slash("/ngame daily difficulty:hard").private();
            ann.press(&board, board.move_labels()[0]).updated()
        });
        self.keep("finished daily", |_, players: &[_; 1]| {
            play::play_out(players, players[0].slash("/ngame daily difficulty:hard").private())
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
            ann.press(&ladder::win(ann, ann.slash("/ngame daily difficulty:hard").private()), "Share")
                .public()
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

    fn games_of_the_third_format(&mut self) {
        self.keep("table", |world, [ann, bob]| {
            let mut board =
                bob.press(&ann.slash("/ngame table final:5 clock:10m").public(), "Join").updated();
            // Ann starts each round and loses it, since 5 is hers to say.
            for next_round in [2, 3] {
                bob.press(&ann.press(&board, "1").updated(), "4");
                world.settle();
                board = table_round(world, world.channel, next_round);
            }
            ann.press(&board, "1").updated()
        });
        self.keep("several games", |_, [ann, bob]| {
            let (solo, duel) = (against_hard(ann), duel(ann, bob));
            ann.slash("/ngame ladder").private();
            ann.press(&solo, "14").updated();
            duel
        });
        for (preset, totals) in
            [("37", &["4"][..]), ("fibonacci", &["2"]), ("cards-31", &["5", "10", "15", "20"])]
        {
            self.keep(preset, |_, players @ [ann, bob]| {
                let start = duel_with(ann, bob, &format!("game:{preset} first:me"));
                totals.iter().fold(start, |board, total| mover(players).press(&board, total).updated())
            });
        }
        self.keep("second try", |_, [ann]| {
            let open = || ann.slash("/ngame daily difficulty:easy").private();
            confirm_resignation(ann, &open());
            open()
        });
        self.keep("ladder after two losses", |_, players: &[_; 1]| {
            let open = || players[0].slash("/ngame ladder level:21").private();
            for _ in 0..2 {
                assert_eq!(play::play_out(players, open()).winner(), Some(APP.id));
            }
            open()
        });
    }

    fn what_the_fourth_format_adds(&mut self) {
        self.keep("house rule", |world, [ann, bob]| {
            let opened = ann.slash("/ngame table final:5 steps:1,3 twist:cards clock:10m").public();
            // With a list of steps and a twist, two players are offered only Mine and New target.
            bob.press(&ann.press(&bob.press(&opened, "Join").updated(), "1").updated(), "4");
            world.settle();
            let board = table_round(world, world.channel, 2);
            let secret = ann.press(&board, "Mine").private();
            // The board is kept with the secret in place of its text, so that a test can stop on the mine.
            Message { content: secret.content, ..world.current(&board) }
        });
        self.keep("time zone", |world, []| {
            let admin = world.add("admin", Role::Manager).at(Channel::new(Place::Server(Id::server(3))));
            admin.slash("/ngame-admin settings timezone:Asia/Tokyo").private();
            admin.slash("/ngame-admin daily post:true").public()
        });
    }

    fn cards_and_standings_of_the_third_format(&mut self) {
        self.keep("puzzle card with a twist", |_, [teacher, winner, _]| {
            let card = teacher.slash("/ngame puzzle game:37").public();
            ladder::win(winner, winner.press(&card, "Play").private());
            card
        });
        self.keep("daily card", |world, [ann, _]| {
            let card = world.add("admin", Role::Manager).slash("/ngame-admin daily post:true").public();
            ladder::win(ann, ann.press(&card, "Play").private());
            card
        });
        self.keep("weekly tournament", |world, players: &[_; 3]| {
            let host = world.add("host", Role::Manager);
            let card = host.slash("/ngame tournament games:1 begins:2h weekly:true").public();
            for player in players {
                player.press(&card, "Join").private();
            }
            card
        });
        self.keep("removal", |world, players| {
            let channel = Channel::new(Place::Server(Id::server(2)));
            let [ann, bob] = players.each_ref().map(|player| player.at(channel));
            for player in [&ann, &bob] {
                ladder::win(player, player.slash("/ngame ladder").private());
            }
            let admin = world.add("admin", Role::Manager).at(channel);
            let question = admin.slash("/ngame-admin remove player:@bob").private();
            admin.press(&question, "Remove").shown().says("no longer");
            question
        });
    }
}
