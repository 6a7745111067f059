//! Boards, cards and pings get through channels that refuse the bot, limit it or cannot be reached.

use std::thread;
use std::time::Duration;

use crate::forget::forget;
use crate::hosting::{get, healthy, monitored};
use crate::stories::{WORKED_EXAMPLE, duel, duel_with, mover, party, side_by_side};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Id, Place};
use crate::support::world::World;
use crate::support::{eventually, until};
use crate::tournaments::{begin, joined_by, pairing, pings, play_out};

const MISSING_ACCESS: u32 = 50_001;
const MISSING_PERMISSIONS: u32 = 50_013;
const REFUSAL_IN_LOG: &str = "refuses a card or a pairing";

/// The messages in a channel, public or private, that have this phrase.
fn saying(world: &World, channel: Channel, phrase: &str) -> Vec<Message> {
    world.discord.state().messages_in(channel).into_iter().filter(|message| message.has(phrase)).collect()
}

fn requests(world: &World, route: Route) -> usize {
    world.discord.state().faults.requests(route)
}

#[test]
fn whoever_asked_first_for_a_rematch_is_pinged_although_the_other_player_starts() {
    let mut world = World::start();
    let players @ [ann, bob] = &world.members(["ann", "bob"]);
    let board = duel(ann, bob);
    until("the challenger's ping", || pings(&world, ann) == 1);
    let ended = ann.press(&board, "Resign").updated();
    ann.press(&ended, "Rematch").updated();
    bob.press(&ended, "Rematch").public();
    assert_eq!(mover(players).id(), bob.id());

    world.settle();
    world.bot.stop();
    assert_eq!(world.discord.state().pings(), [bob.id(), ann.id(), ann.id()]);
}

#[test]
fn pairings_wait_for_a_lost_permission_and_the_log_is_told_once() {
    let world = World::start();
    let players @ [ann, bob, cat, dan] = &world.members(["ann", "bob", "cat", "dan"]);
    let card = joined_by(players);
    world.settle();

    world.discord.state().forbid_channel(world.channel, MISSING_PERMISSIONS);
    ann.press(&card, "Begin").private();
    until("a third refused post", || requests(&world, Route::ChannelPost) >= 3);
    assert_eq!(world.discord.state().pings(), []);
    world.discord.state().reopen_channel(world.channel);

    for pair in [[ann, dan], [bob, cat]] {
        pairing(&world, pair);
    }
    assert_eq!(players.each_ref().map(|player| pings(&world, player)), [1; 4]);
    for pair in [[ann, dan], [bob, cat]] {
        assert!(!begin(&world, pair).move_labels().is_empty());
    }
    assert_eq!(world.bot.log().matches(REFUSAL_IN_LOG).count(), 1, "{}", world.bot.log());
}

#[test]
fn begin_is_refused_while_the_bot_lacks_send_messages() {
    let world = World::start();
    let players @ [ann, bob, cat] = &world.members(["ann", "bob", "cat"]);
    let card = joined_by(players);

    let muted = Message { channel: Channel { send_messages: false, ..world.channel }, ..card.clone() };
    ann.press(&muted, "Begin").private().says("Send Messages");
    world.settle();
    assert_eq!(requests(&world, Route::ChannelPost), 0);

    ann.press(&card, "Begin").private();
    pairing(&world, [bob, cat]);
}

#[test]
fn a_refusal_as_the_final_ends_only_delays_the_card_and_the_champion() {
    let world = World::start();
    let players @ [ann, bob, cat] = &world.members(["ann", "bob", "cat"]);
    let card = joined_by(players);
    ann.press(&card, "Begin").private();
    let finalist = play_out(begin(&world, [bob, cat]), [bob, cat]);
    let last = begin(&world, [ann, finalist]);
    let posts = world.discord.state().public_messages(world.channel).len();

    world.discord.state().forbid_channel(world.channel, MISSING_PERMISSIONS);
    let champion = play_out(last, [ann, finalist]);
    until("the refusal", || world.bot.log().contains(REFUSAL_IN_LOG));
    world.discord.state().reopen_channel(world.channel);

    world.settle();
    assert_eq!(world.current(&card).winner(), Some(champion.id()));
    let announcements = world.discord.state().public_messages(world.channel).split_off(posts);
    assert_eq!(announcements.iter().map(Message::winner).collect::<Vec<_>>(), [Some(champion.id())]);
}

#[test]
fn the_host_of_a_tournament_in_a_private_thread_is_told_to_add_the_bot() {
    let mut world = World::start();
    let thread = Channel::new(Place::Thread(Id::server(0)));
    world.channel = thread;
    let players @ [ann, bob, cat] = &world.members(["ann", "bob", "cat"]);
    world.discord.state().forbid_channel(thread, MISSING_ACCESS);

    let card = joined_by(players);
    let told = eventually("word to the host", || saying(&world, thread, "paused").pop());
    assert!(told.says("private thread").private, "{told}");

    world.discord.state().reopen_channel(thread);
    world.watch(&card, |card| card.mentions(cat.user));
    ann.press(&card, "Begin").private();
    pairing(&world, [bob, cat]);
}

#[test]
fn a_ping_that_must_wait_an_hour_does_not_freeze_its_board() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    for route in [Route::FollowUp, Route::ChannelPost] {
        world.inject(Fault::RateLimit(Duration::from_hours(1)).on(route));
    }
    let board = duel(&ann, &bob);
    until("both routes to limit the ping", || world.discord.state().faults.spent());

    // The game ends with no press on its board, so only an edit can show that.
    forget(&bob.elsewhere());
    world.watch(&board, |board| board.winner() == Some(ann.id()));
}

#[test]
fn redrawing_a_dozen_cards_in_a_limited_channel_draws_no_429_and_delays_no_other_channel() {
    let world = World::start();
    let players @ [ann, bob, cat] = &world.members(["ann", "bob", "cat"]);
    let tournament = joined_by(players);
    let [teacher] = world.members(["teacher"]).map(|member| member.elsewhere());
    let cards = [(); 12].map(|()| teacher.slash("/ngame puzzle").public());
    for card in &cards {
        teacher.press(card, "Close").private();
    }
    world.settle();
    let stale = || cards.iter().filter(|card| world.current(card).mentions(teacher.user)).count();
    assert_eq!(stale(), cards.len());

    world.discord.state().limit_channel(teacher.channel, 5, Duration::from_secs(3));
    forget(&teacher);
    until("the first card to be redrawn", || stale() < cards.len());
    ann.press(&tournament, "Begin").private();
    pairing(&world, [bob, cat]);
    assert_ne!(stale(), 0, "the pairing waited for every card");

    until("every card to be redrawn", || stale() == 0);
    assert_eq!(world.discord.state().rate_limited(), 0);
}

#[test]
fn a_block_of_the_hosts_address_holds_the_clocks_and_is_reported() {
    side_by_side([429, 403], |status| {
        let mut world = monitored();
        world.bot.start();
        let [ann, bob, cat, dan] = world.members(["ann", "bob", "cat", "dan"]);
        let moved = duel(&ann, &bob);
        let running = duel_with(&cat, &dan, &format!("{WORKED_EXAMPLE} first:me clock:10s"));
        until("both challengers' pings", || world.discord.state().pings().len() == 4);

        world.inject(Fault::Blocked(status).everywhere());
        assert!(ann.begin(ann.pressing(&moved, "14")).outcome().is_none());
        until("the block to be logged", || world.bot.log().contains("blocked this host's address"));
        assert_eq!(get(&world, "/healthz").0, 503);
        // With the three seconds that Ann's press waited, this outlasts Cat's clock.
        thread::sleep(Duration::from_secs(8));
        world.discord.state().faults.clear();

        world.watch(&moved, |board| board.totals() == [14]);
        until("health to return", || healthy(&world));
        assert_eq!(cat.press(&running, "14").updated().totals(), [14]);
    });
}

#[test]
fn showing_a_tournament_again_retires_its_older_card() {
    let world = World::start();
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    let older = ann.slash("/ngame tournament").public();
    let newer = bob.press(&bob.slash("/ngame tournament games:1").private(), "Show tournament").public();
    cat.press(&newer, "Join").private();

    world.watch(&newer, |card| card.mentions(cat.user));
    world.watch(&older, |card| card.buttons().count() == 0).says("has moved");
}

#[test]
fn a_player_who_has_used_half_their_clock_is_reminded_with_a_link_to_the_board() {
    let world = World::start();
    let players = world.members(["ann", "bob", "cat"]);
    let board = party(&players, "clock:20s");
    until("the guests' ping", || world.discord.state().pings().len() == 2);
    mover(&players).press(&board, "1").updated();
    let next = mover(&players);

    let reminder = eventually("the reminder", || saying(&world, world.channel, "half of your time").pop());
    let link = format!("https://discord.com/channels/{}/{}/{}", Id::server(0), world.channel.id, board.id);
    assert!(reminder.content.contains(&link), "{reminder}");
    assert_eq!(world.discord.state().pings()[2..], [next.id()]);
}
