//! A clock runs out only once the gateway has shown that the player could have been heard.

use crate::hosting::{healthy, monitored};
use crate::stories::{WORKED_EXAMPLE, duel_with};
use crate::support::discord::gateway::Hangup;
use crate::support::until;
use crate::support::world::World;

#[test]
fn nobody_loses_on_time_to_a_gateway_that_has_gone_silent() {
    let mut world = monitored();
    world.bot.start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel_with(&ann, &bob, &format!("{WORKED_EXAMPLE} first:me clock:10s"));
    world.discord.state().gateway.hang_up(0, Hangup::Silence);

    until("the silence to show", || !healthy(&world));
    until("a new session", || world.discord.state().gateway.fully_connected());
    assert!(world.bot.log().contains("silent"), "{}", world.bot.log());
    assert_eq!(world.current(&board).winner(), None);
    let board = ann.press(&board, "14").updated();
    assert_eq!(bob.press(&board, "19").updated().totals(), [14, 19]);
}

#[test]
fn on_a_quiet_gateway_one_extra_heartbeat_lets_a_clock_run_out() {
    let mut world = World::unstarted(1);
    world.discord.state().gateway.heartbeat_ms = 3_600_000;
    world.bot.start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel_with(&ann, &bob, "first:me clock:10s");

    world.watch(&board, |board| board.winner() == Some(bob.id()));
    let gateway = &world.discord.state().gateway;
    // The service may ask again while the first is on its way.
    assert!((1..=2).contains(&gateway.heartbeats), "{}", gateway.heartbeats);
    assert_eq!((gateway.identifies, gateway.resumes), (1, 0));
}

#[test]
fn the_extra_heartbeat_carries_each_shards_last_sequence_number_even_after_a_resume() {
    let mut world = World::unstarted(2);
    world.discord.state().gateway.heartbeat_ms = 3_600_000;
    world.bot.start();
    world.discord.state().gateway.hang_up(0, Hangup::Reconnect);
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel_with(&ann, &bob, "first:me clock:10s");

    world.watch(&board, |board| board.winner() == Some(bob.id()));
    let gateway = &world.discord.state().gateway;
    // Both shards got READY. The first also got RESUMED, the challenge and its acceptance.
    assert_eq!([0, 1].map(|shard| gateway.sequence_numbers(shard)), [(4, Some(4)), (1, Some(1))]);
}
