//! Whom Discord notifies, and whose names reach a client that has not cached them.

use crate::stories::{duel, invite, mover, party, side_by_side};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Id, Place};
use crate::support::member::Member;
use crate::support::until;
use crate::support::world::World;

fn pings_of(world: &World, member: &Member) -> usize {
    world.discord.state().pings().iter().filter(|&&pinged| pinged == member.id()).count()
}

/// Everyone notified, once the bot has sent all that it is going to.
fn all_pings(world: &mut World) -> Vec<Id> {
    world.bot.stop();
    world.discord.state().pings().to_vec()
}

#[test]
fn a_ping_that_cannot_follow_up_is_posted_in_the_channel_and_retried_with_its_nonce() {
    let mut world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    world.inject(Fault::ServerError(502).on(Route::FollowUp).always());
    world.inject(Fault::ResponseLost.on(Route::ChannelPost));
    duel(&ann, &bob);
    until("the second try", || world.discord.state().faults.requests(Route::ChannelPost) == 2);
    assert_eq!(all_pings(&mut world), [bob.id(), ann.id()]);
}

#[test]
fn past_the_limit_an_invitation_is_posted_without_a_ping_and_its_target_can_refuse_the_rest() {
    let mut world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    for _ in 0..3 {
        ann.press(&invite(&ann, &bob, ""), "Cancel").updated();
    }
    let invitation = world.watch(&invite(&ann, &bob, ""), |shown| shown.allowed_mentions.contains(&bob.id()));
    bob.press(&invitation, "Don't challenge me").updated();

    let [cat] = world.members(["cat"]);
    cat.slash("/ngame challenge opponent:@bob").private();
    bob.slash("/ngame challenges allow:true").private();
    invite(&cat, &bob, "");
    assert_eq!(all_pings(&mut world), [bob.id(); 3]);
}

#[test]
fn a_rematch_pings_whoever_asked_first_and_reposting_it_pings_nobody() {
    let mut world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    duel(&ann, &bob);
    until("the challenger's ping", || pings_of(&world, &ann) == 1);
    let ended = ann.slash("/ngame resign").public();
    bob.press(&ended, "Rematch").updated();
    ann.press(&ended, "Rematch").public();
    for _ in 0..3 {
        ann.slash("/ngame board").public();
    }
    assert_eq!(all_pings(&mut world), [bob.id(), ann.id(), bob.id()]);
}

#[test]
fn a_ping_that_went_out_with_its_board_is_not_repeated_after_a_kill() {
    let mut world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let ended = half_a_rematch(&world, &ann, &bob);

    // The reply fails, so the board is posted through the channel, twice since the first response is lost.
    // The edit that follows a repeated post never gets through.
    world.inject(Fault::ResponseLost.on(Route::ChannelPost));
    for route in [Route::Callback, Route::ChannelMessage] {
        world.inject(Fault::ServerError(502).on(route).always());
    }
    ann.begin(ann.pressing(&ended, "Rematch"));
    until("the edit", || world.discord.state().faults.requests(Route::ChannelMessage) > 0);
    world.bot.kill();
    world.discord.state().faults.clear();
    world.bot.start();

    world.settle();
    assert_eq!(all_pings(&mut world), [bob.id(), ann.id(), bob.id()]);
}

#[test]
fn a_turn_that_passes_on_a_timeout_pings_by_a_follow_up_where_the_bot_cannot_post() {
    let home = Channel::new(Place::HOME);
    let cases = [home, Channel { send_messages: false, ..home }, Channel::new(Place::GroupDm)];
    side_by_side(cases, |channel| {
        let mut world = World::start();
        let players = world.members(["ann", "bob", "cat"]).map(|member| member.at(channel));
        let board = party(&players, "clock:10s");
        until("the guests' ping", || world.discord.state().pings().len() == 2);

        world.watch(&board, |shown| *shown != board);
        let next = mover(&players).id();
        until("the ping", || world.discord.state().pings().len() == 4);
        let loser = world.current(&board).member_after('💥').unwrap();
        let pinged = all_pings(&mut world).split_off(2);
        assert!(pinged == [loser, next] || pinged == [next, loser], "{pinged:?}");
    });
}

#[test]
fn a_public_message_that_names_others_is_followed_by_an_edit_that_allows_them_and_pings_nobody() {
    let mut world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let stats = ann.slash("/ngame stats player:@bob").public();
    assert!(stats.mentions(bob.user) && stats.allowed_mentions.is_empty(), "{stats}");
    world.watch(&stats, |stats| stats.allowed_mentions.contains(&bob.id()));
    assert_eq!(all_pings(&mut world), []);
}

/// A finished duel whose opponent has asked for a rematch, once its challenger's ping has gone out.
fn half_a_rematch(world: &World, challenger: &Member, opponent: &Member) -> Message {
    let board = duel(challenger, opponent);
    // The bot drops a ping whose game has ended, so the ping must go out first.
    until("the challenger's ping", || pings_of(world, challenger) == 1);
    let ended = challenger.press(&board, "Resign").updated();
    opponent.press(&ended, "Rematch").updated();
    ended
}
