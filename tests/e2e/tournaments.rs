//! A tournament goes on through kills and deleted messages.

use std::time::Duration;

use crate::stories::mover;
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::message::Message;
use crate::support::discord::model::Role;
use crate::support::member::Member;
use crate::support::world::World;
use crate::support::{LONGEST_WAIT, eventually, until};

const STALL: Duration = LONGEST_WAIT;

#[test]
fn kills_lose_no_result_and_announce_nothing_twice() {
    let mut world = World::start();
    let players @ [ann, bob, cat, dan] = &world.members(["ann", "bob", "cat", "dan"]);
    let card = joined_by(players);
    world.settle();

    // The pairings are posted and their places stored, but they are still in the outbox.
    let edits = world.discord.state().faults.requests(Route::ChannelMessage);
    world.inject(Fault::Delay(STALL).on(Route::ChannelMessage).always());
    ann.press(&card, "Begin").private();
    until("both pairings' edits", || {
        world.discord.state().faults.requests(Route::ChannelMessage) >= edits + 2
    });
    crash(&mut world);
    assert_eq!(players.each_ref().map(|player| pings(&world, player)), [1; 4]);

    // Straight after a winning move.
    let one = play_out(begin(&world, [ann, dan]), [ann, dan]);
    crash(&mut world);

    // The final is posted, but the bot never hears of it.
    let semi_final = begin(&world, [bob, cat]);
    world.inject(Fault::ResponseLost.on(Route::ChannelPost).always());
    let before = pings(&world, one);
    let other = play_out(semi_final, [bob, cat]);
    pairing(&world, [one, other]);
    crash(&mut world);
    assert_eq!(pings(&world, one), before + 1);

    // Likewise the champion.
    let last = begin(&world, [one, other]);
    let posts = world.discord.state().public_messages(world.channel).len();
    world.inject(Fault::ResponseLost.on(Route::ChannelPost).always());
    let champion = play_out(last, [one, other]);
    let announcements = |world: &World| world.discord.state().public_messages(world.channel).split_off(posts);
    until("the announcement", || !announcements(&world).is_empty());
    crash(&mut world);

    let winners: Vec<_> = announcements(&world).iter().map(Message::winner).collect();
    assert_eq!(winners, [Some(champion.id())]);
    assert_eq!(world.current(&card).winner(), Some(champion.id()));
    // Each match pings both players and then whoever was ready first, and the champion is pinged.
    assert_eq!(world.discord.state().pings().len(), 3 * 3 + 1);
}

#[test]
fn deleted_messages_do_not_stall_it() {
    let world = World::start();
    let players @ [ann, bob, cat] = &world.members(["ann", "bob", "cat"]);
    let card = joined_by(players);
    world.discord.state().delete_message(card.id);
    let card = ann.slash("/ngame tournament").public();
    ann.press(&card, "Begin").private();
    let semi_final = pairing(&world, [bob, cat]);
    world.settle();
    for message in [card, semi_final] {
        world.discord.state().delete_message(message.id);
    }

    bob.slash("/ngame board").public();
    let finalist = play_out(begin(&world, [bob, cat]), [bob, cat]);
    let champion = play_out(begin(&world, [ann, finalist]), [ann, finalist]);
    world.settle();
    let last = world.discord.state().public_messages(world.channel).pop().unwrap();
    assert_eq!(last.says("tournament").winner(), Some(champion.id()));
    assert_eq!(last.buttons().count(), 0);
}

#[test]
fn a_weekly_tournament_posts_its_successor_once_and_that_card_can_be_played() {
    let mut world = World::start();
    let players @ [ann, bob, cat] = &world.members(["ann", "bob", "cat"]);
    let (host, command) =
        (world.add("host", Role::Manager), "/ngame tournament games:1 begins:10s weekly:true");
    ann.slash(command).private().says("Manage Server");

    // Nobody joins. The next card is posted, but the bot never hears of it.
    world.inject(Fault::ResponseLost.on(Route::ChannelPost).always());
    let first = host.slash(command).public();
    world.watch(&first, |card| card.has("Fewer than 3"));
    let cards = |world: &World| world.discord.state().public_messages(world.channel);
    let second = eventually("the next card", || cards(&world).get(1).cloned());
    crash(&mut world);
    assert_eq!((cards(&world).len(), world.discord.state().pings().len()), (2, 0));

    for player in players {
        player.press(&second, "Join").private();
    }
    host.press(&second, "Begin").private();
    let board = begin(&world, [bob, cat]);
    board.says("Semi-finals");
    let linking = world.watch(&second, |card| card.content.contains(&format!("/{})", board.id)));
    assert!(ann.press(&linking, "Bracket").private().mentions(bob.user));
}

/// The card of a tournament of single games, hosted by the first player.
pub fn joined_by(players: &[Member]) -> Message {
    let card = players[0].slash("/ngame tournament games:1").public();
    for player in players {
        player.press(&card, "Join").private();
    }
    card
}

pub fn pairing(world: &World, pair: [&Member; 2]) -> Message {
    let is_theirs = |message: &Message| {
        message.offers("Ready") && pair.iter().all(|player| message.mentions(player.user))
    };
    eventually("a pairing", || {
        world.discord.state().public_messages(world.channel).into_iter().rfind(is_theirs)
    })
}

pub fn begin(world: &World, pair @ [one, other]: [&Member; 2]) -> Message {
    let board = other.press(&one.press(&pairing(world, pair), "Ready").updated(), "Ready").updated();
    world.settle();
    board
}

pub fn play_out(mut board: Message, pair: [&Member; 2]) -> &Member {
    while board.winner().is_none() {
        board = mover(&pair.map(Member::clone)).press(&board, board.move_labels().last().unwrap()).updated();
    }
    pair.into_iter().find(|player| board.winner() == Some(player.id())).unwrap()
}

pub fn pings(world: &World, member: &Member) -> usize {
    world.discord.state().pings().iter().filter(|&&id| id == member.id()).count()
}

fn crash(world: &mut World) {
    world.bot.kill();
    world.discord.state().faults.clear();
    world.bot.start();
    world.settle();
}
