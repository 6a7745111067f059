//! Rated duels, stats and the leaderboard.

use crate::stories::{confirm_resignation, contested_duel, duel_with, party};
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Id, Place};
use crate::support::member::Member;
use crate::support::until;
use crate::support::world::World;

/// Glicko-2 for two newcomers, at 1500 with a deviation of 350, after one game.
const AFTER_A_WIN: &str = "1662";
const AFTER_A_LOSS: &str = "1338";

fn is_rated(board: &Message) -> bool {
    board.has("rated") && !board.has("unrated")
}

fn beat(winner: &Member, loser: &Member) -> Message {
    contested_duel(winner, loser);
    loser.slash("/ngame resign").public()
}

#[test]
fn a_rated_duel_says_so_as_it_starts_and_its_result_survives_a_crash() {
    let mut world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = contested_duel(&ann, &bob);
    assert!(is_rated(&board), "{board}");
    confirm_resignation(&bob, &board);
    world.watch(&board, |board| board.winner() == Some(ann.id())).says(AFTER_A_WIN).says(AFTER_A_LOSS);

    world.bot.crash_and_restart();

    ann.slash("/ngame stats").shown().says(AFTER_A_WIN).says("provisional");
    ann.slash("/ngame stats player:@bob").shown().says(AFTER_A_LOSS);
}

#[test]
fn a_chosen_start_forced_play_a_tiny_game_and_a_group_dm_are_unrated() {
    let world = World::start();
    let cases = [
        ("first:me", Place::HOME),
        ("min:2 max:2", Place::HOME),
        ("final:9", Place::HOME),
        ("", Place::GroupDm),
    ];
    for (options, place) in cases {
        let channel = Channel::new(place);
        let [ann, bob] = world.members(["ann", "bob"]).map(|member| member.at(channel));
        let board = duel_with(&ann, &bob, options);
        board.says("unrated");
        assert!(!bob.press(&board, "Resign").updated().says("unrated").has(AFTER_A_WIN));
    }
    let [ann, bob] = world.members(["ann", "bob"]);
    assert!(is_rated(&duel_with(&ann, &bob, "final:10")), "nine is exactly three largest steps");
}

#[test]
fn a_party_of_two_changes_no_rating() {
    let world = World::start();
    let players @ [ann, bob] = &world.members(["ann", "bob"]);
    bob.press(&party(players, ""), "Resign").updated();
    assert!(!ann.slash("/ngame leaderboard").shown().mentions(ann.user));
}

#[test]
fn a_pairs_sixth_duel_of_the_day_is_unrated_even_if_the_five_are_still_going() {
    let world = World::start();
    let players = world.members(["ann", "bob"]);
    let rated = [0, 1, 0, 1, 0, 1].map(|host| {
        let channel = Channel::new(Place::HOME);
        is_rated(&duel_with(&players[host].at(channel), &players[1 - host].at(channel), ""))
    });
    assert_eq!(rated, [true, true, true, true, true, false]);
}

#[test]
fn the_leaderboard_has_ten_and_the_caller_pings_nobody_and_keeps_to_its_server() {
    let world = World::start();
    let pairs = [(); 10].map(|()| {
        let [winner, loser] = world.members(["winner", "loser"]);
        beat(&winner, &loser);
        (winner, loser)
    });
    let (caller, bystander) = (&pairs[0].1, &pairs[1].1);
    until("the pings of ten duels", || world.discord.state().pings().len() == 20);

    let table = caller.slash("/ngame leaderboard").shown();
    assert!(pairs.iter().all(|(winner, _)| table.mentions(winner.user)), "{table}");
    assert!(table.says(AFTER_A_LOSS).mentions(caller.user) && !table.mentions(bystander.user), "{table}");
    assert_eq!(world.discord.state().pings().len(), 20);

    let levels = bystander.press(&table, "Ladder levels").updated();
    assert!(levels.says("Nobody yet").offers("Daily streaks") && !levels.offers("Ladder levels"), "{levels}");
    assert_eq!(caller.press(&levels, "Duel ratings").updated().member_after('🥇'), Some(pairs[0].0.id()));
    bystander.slash("/ngame-admin settings solo:private").private();
    caller.press(&levels, "Daily streaks").private();

    let abroad = pairs[0].0.at(Channel::new(Place::Server(Id::server(1))));
    for line in ["/ngame leaderboard", "/ngame stats"] {
        assert!(!abroad.slash(line).shown().has(AFTER_A_WIN));
    }
    caller.at(Channel::new(Place::BotDm)).slash("/ngame leaderboard").private().says("server");
}
