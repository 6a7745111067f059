//! A table, played by buttons, by `/move` and by typing in the channel.

use std::time::Duration;

use crate::odd_fields::decorate_everyone;
use crate::support::discord::message::Message;
use crate::support::discord::model::{Id, Role};
use crate::support::world::World;
use crate::support::{eventually, until};

const ADD_REACTIONS_AND_READ_HISTORY: u64 = 1 << 6 | 1 << 16;

fn reading_chat() -> World {
    let mut world = World::unstarted(1);
    world.discord.state().allow_message_content();
    world.bot.set("NGAME_READ_CHAT", "true");
    world.bot.set("RUST_LOG", "trace");
    world.bot.start();
    world
}

/// Waits until the channel's last message is the only one with buttons, and shows this round and total.
#[track_caller]
fn live_board(world: &World, round: u32, total: i64) -> Message {
    eventually(&format!("one board, at {total} in round {round}"), || {
        let mut messages = world.discord.state().public_messages(world.channel);
        let last =
            messages.pop().filter(|last| (last.round(), last.count()) == (Some(round), Some(total)))?;
        messages.iter().all(|older| older.rows.is_empty()).then_some(last)
    })
}

fn invited_permissions(world: &World) -> u64 {
    eventually("the invite link", || {
        world.bot.output().split_once("permissions=")?.1.lines().next()?.parse().ok()
    })
}

fn pings(world: &World) -> Vec<Id> {
    world.discord.state().pings().to_vec()
}

#[test]
fn a_group_counts_by_every_means_across_a_crash() {
    let mut world = reading_chat();
    let [ann, bob, cat, dan] = world.members(["ann", "bob", "cat", "dan"]);
    let table = bob.press(&ann.slash("/ngame table final:9").public(), "Join").updated();
    until("the host's ping", || pings(&world) == [ann.id()]);
    let table = cat.press(&ann.press(&table, "2").updated(), "3").updated();

    dan.say("3");
    world.add("robot", Role::Bot).say("3");
    bob.say("3 is my secret number");
    world
        .discord
        .state()
        .chat(bob.user, world.channel, "3", |thread_created| thread_created["type"] = 18.into());
    let wrong = [ann.say("3"), bob.say("3 5")];
    until("two reactions", || world.discord.state().marked_messages() == wrong);

    let typed = world.discord.state().chat(bob.user, world.channel, "3, 4", decorate_everyone);
    assert!(live_board(&world, 1, 4).id > typed && world.discord.state().message(table.id).is_none());
    assert_eq!(pings(&world), [ann.id()]);
    cat.slash("/move 5 6").public().says("`5, 6`");
    live_board(&world, 1, 6);
    world.bot.stop();
    world.bot.start();

    ann.say("7 8");
    let second = live_board(&world, 2, 0);
    assert_eq!([second.member_after('💥'), second.member_after('👉')], [Some(bob.id()); 2]);
    assert_eq!(pings(&world).iter().filter(|&&pinged| pinged == bob.id()).count(), 1);

    world.bot.crash_and_restart();
    bob.press(&second, "1").updated().says("had to say 9").says("Rounds lost");
    assert!(!world.bot.log().contains("secret number"));
    assert_eq!(invited_permissions(&world) & ADD_REACTIONS_AND_READ_HISTORY, ADD_REACTIONS_AND_READ_HISTORY);
}

#[test]
fn chat_faster_than_the_channels_limit_loses_no_move_and_ends_on_the_newest_board() {
    let world = reading_chat();
    let [ann, bob] = world.members(["ann", "bob"]);
    bob.press(&ann.slash("/ngame table final:9").public(), "Join").updated();
    until("the host's ping", || pings(&world) == [ann.id()]);
    world.discord.state().limit_channel(world.channel, 2, Duration::from_millis(500));

    // Ann starts each round and loses it, since 9 is hers to say.
    let round = || (1..=8).zip([&ann, &bob].into_iter().cycle());
    for (total, member) in round().chain(round()).chain(round().take(5)) {
        member.say(&total.to_string());
    }

    live_board(&world, 3, 5).says("**2**");
    assert_eq!(world.discord.state().rate_limited(), 0);
}

#[test]
fn a_round_that_ends_before_it_could_be_shown_is_never_posted() {
    let world = reading_chat();
    let [ann, bob] = world.members(["ann", "bob"]);
    bob.press(&ann.slash("/ngame table final:2").public(), "Join").updated();
    until("the host's ping", || pings(&world) == [ann.id()]);
    world.discord.state().limit_channel(world.channel, 5, Duration::from_secs(5));

    // Each 1 ends a round, and its loser starts the next.
    for member in [&ann, &bob].into_iter().cycle().take(40) {
        member.say("1");
    }
    let joke = ann.say("2");
    until("the loser's reaction", || world.discord.state().marked_messages() == [joke]);
    live_board(&world, 1, 0).says("Final standings");
    let posts = world.discord.state().take_posts(world.channel).len();
    assert!(posts <= 10 && world.discord.state().rate_limited() == 0, "{posts} posts");
}

#[test]
fn chat_is_read_only_with_the_setting_and_the_applications_switch() {
    let mut world = World::start();
    assert_eq!(invited_permissions(&world) & ADD_REACTIONS_AND_READ_HISTORY, 0);
    world.bot.stop();

    world.bot.set("NGAME_READ_CHAT", "true");
    world.bot.spawn();
    assert_eq!(world.bot.wait().code(), Some(2));
    assert!(world.bot.log().contains("Turn on Message Content Intent in the Developer Portal"));
}
