//! Starting, stopping, and what the process prints.

use std::fs;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::storage::on_disk;
use crate::stories::{against_hard, duel, history};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::gateway::Hangup;
use crate::support::discord::interaction::Act;
use crate::support::discord::model::APP;
use crate::support::discord::{INTERACTION_TOKEN_PREFIX, TOKEN};
use crate::support::until;
use crate::support::world::World;

#[test]
fn it_prints_the_invite_link_and_creates_its_database() {
    let world = World::start();
    until("the invite link", || world.bot.output().contains(&format!("client_id={}", APP.id)));
    assert!(world.bot.database().is_file());
}

#[test]
fn a_stop_signal_lets_the_answer_in_hand_through_and_exits_cleanly() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut world = World::start();
        let [ann] = world.members(["ann"]);
        let board = against_hard(&ann);
        // The answer can arrive only by a retry that is made after the signal.
        world.inject(Fault::RateLimit(Duration::from_millis(700)).on(Route::Callback));
        let press = ann.begin(ann.pressing(&board, "14"));
        until("the first attempt", || world.discord.state().faults.spent());

        world.bot.signal(signal);
        assert_eq!(world.bot.wait().code(), Some(0));
        assert_eq!(press.wait().updated().totals(), [14, 19]);
        world.bot.start();
        assert_eq!(history(&ann), [14, 19]);
    }
}

#[test]
fn a_hangup_stops_the_bot_cleanly_unless_it_runs_under_nohup() {
    for (launcher, cause) in [("env --default-signal=HUP", "SIGHUP"), ("nohup", "SIGTERM")] {
        let mut world = World::around("/bin/sh".as_ref(), 1);
        // The harness runs its program with the argument `serve`, which a shell takes as the name of a script.
        let script = format!("exec {launcher} \"$BOT\" serve");
        fs::write(world.bot.folder().join("serve"), script).unwrap();
        world.bot.set("BOT", env!("CARGO_BIN_EXE_ngame"));
        world.bot.start();
        world.bot.signal(Signal::HUP);
        if launcher == "nohup" {
            let [ann] = world.members(["ann"]);
            against_hard(&ann);
            world.bot.signal(Signal::TERM);
        }
        assert_eq!(world.bot.wait().code(), Some(0));
        assert!(world.bot.log().contains(&format!("shutting down after {cause}")), "{}", world.bot.log());
    }
}

#[test]
fn it_stops_within_five_seconds_though_discord_hangs() {
    let mut world = World::with(&[("NGAME_THINK_MS", "1")]);
    let [ann] = world.members(["ann"]);
    world.inject(Fault::Delay(Duration::from_mins(10)).on(Route::TokenMessage).always());
    ann.press(&against_hard(&ann), "14").updated();
    until("the edit", || world.discord.state().faults.requests(Route::TokenMessage) > 0);
    world.discord.state().gateway.hang_up(0, Hangup::InvalidSession);

    let began = Instant::now();
    world.bot.stop();
    assert!(began.elapsed() < Duration::from_secs(5), "it took {:?}", began.elapsed());
}

#[test]
fn it_can_be_stopped_while_it_is_still_starting() {
    let mut world = World::unstarted(1);
    world.inject(Fault::Delay(Duration::from_mins(10)).on(Route::Lookup));
    world.bot.spawn();
    until("the first request", || world.discord.state().faults.spent());
    world.bot.signal(Signal::TERM);
    assert_eq!(world.bot.wait().code(), Some(0));
}

#[test]
fn no_token_reaches_the_log_or_the_database_even_at_trace() {
    let filter =
        "trace,serenity=trace,tungstenite=trace,reqwest=trace,hyper=trace,serenity::http::client=trace";
    let mut world = World::with(&[("RUST_LOG", filter), ("NGAME_THINK_MS", "1")]);
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    for fault in [Fault::ServerError(502), Fault::Dropped, Fault::RateLimit(Duration::from_millis(50))] {
        world.inject(fault.on(Route::Callback));
        cat.slash("/ngame help").private();
    }
    cat.begin(Act {
        alter: Some(|event| event["channel_id"] = event["token"].clone()),
        ..cat.typing("/ngame help")
    })
    .wait();
    world.inject(Fault::AutoMod.on(Route::FollowUp));
    duel(&ann, &bob);
    world.discord.state().gateway.hang_up(0, Hangup::Cut);
    world.inject(Fault::Dropped.on(Route::TokenMessage).always());
    cat.press(&against_hard(&cat), "14");
    world.bot.stop();

    let log = world.bot.log() + &world.bot.output();
    assert!(log.contains("DEBUG") || log.contains("TRACE"), "the filter had no effect:\n{log}");
    let secret = TOKEN.rsplit('.').next().unwrap();
    for token in [secret, INTERACTION_TOKEN_PREFIX] {
        assert_eq!(log.lines().find(|line| line.contains(token)), None);
        assert!(!on_disk(&world, token.as_bytes()), "{token} is in the database");
    }
}
