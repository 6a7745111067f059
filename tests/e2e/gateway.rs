//! Connections that drop, and the refusals that must end the process before they cost the token.

use crate::hosting::healthy;
use crate::stories::{against_hard, side_by_side};
use crate::support::discord::gateway::Hangup;
use crate::support::discord::model::{Channel, Id, Place};
use crate::support::until;
use crate::support::world::World;

#[test]
fn a_press_made_while_the_connection_is_down_is_played_once_on_resuming() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    // More drops than the five failed identifies that end the process: a resume is not one of those.
    let hangups = [
        Hangup::Close(4000),
        Hangup::Close(1001),
        Hangup::Cut,
        Hangup::Reconnect,
        Hangup::Close(4008),
        Hangup::Cut,
    ];
    for hangup in hangups {
        let ann = ann.elsewhere();
        let board = against_hard(&ann);
        world.discord.state().gateway.hang_up(0, hangup);
        assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19], "{hangup:?}");
    }
    let state = world.discord.state();
    assert_eq!((state.gateway.identifies, state.gateway.resumes), (1, 6));
}

#[test]
fn a_lost_session_is_replaced_and_games_go_on() {
    side_by_side([Hangup::InvalidSession, Hangup::Close(4009)], |hangup| {
        let world = World::start();
        let [ann] = world.members(["ann"]);
        let board = against_hard(&ann);
        world.discord.state().gateway.hang_up(0, hangup);
        until("a new session", || world.discord.state().gateway.fully_connected());
        assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19]);
        assert_eq!(world.discord.state().gateway.identifies, 2);
    });
}

#[test]
fn heartbeats_keep_one_session_alive() {
    let mut world = World::unstarted(1);
    world.discord.state().gateway.heartbeat_ms = 500;
    world.bot.start();
    until("three heartbeats", || world.discord.state().gateway.heartbeats >= 3);
    assert_eq!(world.discord.state().gateway.identifies, 1);
}

#[test]
fn a_gateway_that_spins_is_replaced_once() {
    let mut world = World::unstarted(1);
    world.discord.state().gateway.heartbeat_ms = 8_000;
    world.bot.set("NGAME_METRICS_ADDR", "127.0.0.1:0");
    world.bot.start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);

    // After this code serenity spins until its next heartbeat, which is before the new session's first.
    world.discord.state().gateway.hang_up(0, Hangup::Close(4003));
    until("the new session's heartbeat", || world.discord.state().gateway.heartbeats >= 1);
    assert!(healthy(&world) && world.bot.log().contains("stuck"), "{}", world.bot.log());
    assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19]);
    assert_eq!(world.discord.state().gateway.identifies, 2);
}

#[test]
fn a_wrong_token_ends_it_with_the_cause_and_the_cure() {
    const WRONG: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.Gwrong.not-the-token-that-the-server-knows-00";
    let mut world = World::unstarted(1);
    world.bot.set("DISCORD_TOKEN", WRONG);
    world.bot.spawn();
    assert!(matches!(world.bot.wait().code(), Some(1 | 2)));

    let log = world.bot.log();
    assert!(log.contains("DISCORD_TOKEN") && log.contains("Reset Token") && !log.contains(WRONG), "{log}");
    assert_eq!(world.discord.state().gateway.identifies, 0);
}

#[test]
fn a_token_reset_while_it_runs_ends_it() {
    let mut world = World::start();
    world.discord.state().gateway.hang_up(0, Hangup::Close(4004));
    assert!(matches!(world.bot.wait().code(), Some(1 | 2)));
    assert!(world.bot.log().contains("DISCORD_TOKEN"), "{}", world.bot.log());
}

#[test]
fn a_final_close_code_ends_it_at_once_and_any_other_refusal_after_five_identifies() {
    let final_codes = [4004, 4010, 4011, 4012, 4013, 4014].map(|code| (Hangup::Close(code), 1));
    let passing = [Hangup::InvalidSession, Hangup::Close(4000), Hangup::Cut].map(|hangup| (hangup, 5));
    side_by_side(final_codes.into_iter().chain(passing), |(refusal, attempts)| {
        let mut world = World::unstarted(1);
        world.discord.state().gateway.identify_refusal = Some(refusal);
        world.bot.spawn();
        assert!(matches!(world.bot.wait().code(), Some(1 | 2)), "{refusal:?}");
        assert_eq!(world.discord.state().gateway.identifies, attempts, "{refusal:?}");
        let cause = match refusal {
            Hangup::Close(4004) => "DISCORD_TOKEN".to_owned(),
            Hangup::Close(code @ 4010..) => code.to_string(),
            _ => "5 identifies".to_owned(),
        };
        assert!(world.bot.log().contains(&cause), "{}", world.bot.log());
    });
}

#[test]
fn with_the_days_identifies_used_up_it_does_not_try_another() {
    let mut world = World::unstarted(1);
    world.discord.state().gateway.identify_allowance = 0;
    world.bot.spawn();
    assert_eq!(world.bot.wait().code(), Some(1));
    assert!(world.bot.log().contains("identifies"), "{}", world.bot.log());
    assert_eq!(world.discord.state().gateway.identifies, 0);
}

#[test]
fn four_shards_each_serve_their_servers_and_health_needs_them_all() {
    let mut world = World::unstarted(4);
    world.bot.set("NGAME_METRICS_ADDR", "127.0.0.1:0");
    world.bot.spawn();
    until("the first shard", || world.discord.state().gateway.connected_shards() > 0);
    assert!(!healthy(&world));
    until("all four shards", || healthy(&world));
    assert_eq!(world.discord.state().gateway.connected_shards(), 4);

    let [ann] = world.members(["ann"]);
    for place in (0..4).map(|n| Place::Server(Id::server(n))).chain([Place::BotDm]) {
        let ann = ann.at(Channel::new(place));
        assert_eq!(ann.press(&against_hard(&ann), "14").updated().totals(), [14, 19]);
    }

    world.discord.state().gateway.identify_refusal = Some(Hangup::InvalidSession);
    world.discord.state().gateway.hang_up(2, Hangup::InvalidSession);
    until("the lost shard to show", || !healthy(&world));
    against_hard(&ann);
    world.discord.state().gateway.identify_refusal = None;
    until("its return to show", || healthy(&world));
    world.bot.stop();
}
