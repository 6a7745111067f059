//! Lobbies and elimination rounds.

use crate::stories::{mover, party};
use crate::support::member::Member;
use crate::support::world::World;

fn without(players: &[Member], out: &Member) -> Vec<Member> {
    players.iter().filter(|player| player.id() != out.id()).cloned().collect()
}

#[test]
fn a_lobby_seats_people_once_and_only_its_host_begins() {
    let world = World::start();
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    let lobby = ann.slash("/ngame party").public();
    assert!(lobby.mentions(ann.user));
    for (member, label) in [(&ann, "Begin"), (&ann, "Join"), (&cat, "Leave")] {
        member.press(&lobby, label).private();
    }

    bob.press(&lobby, "Join").updated();
    cat.press(&lobby, "Join").updated();
    bob.press(&lobby, "Begin").private();
    bob.slash("/ngame party").private().says("already");
    assert!(!cat.press(&lobby, "Leave").updated().mentions(cat.user));

    assert_eq!(ann.press(&lobby, "Begin").updated().move_labels(), ["1", "2", "3"]);
    cat.press(&lobby, "Join");
    assert!(!world.current(&lobby).mentions(cat.user));
}

#[test]
fn of_twelve_who_join_at_once_nine_get_a_seat_beside_the_host() {
    let world = World::start();
    let ([host], guests) = (world.members(["host"]), world.members(["guest"; 12]));
    let lobby = host.slash("/ngame party").public();
    let replies = guests.each_ref().map(|guest| guest.begin(guest.pressing(&lobby, "Join")));
    let turned_away = replies.into_iter().map(|reply| reply.wait().shown()).filter(|reply| reply.private);
    assert_eq!(turned_away.filter(|refusal| refusal.has("seats")).count(), 3);

    // The replies can reach Discord in any order, and the bot then draws the lobby once more.
    world.watch(&lobby, |lobby| guests.iter().filter(|guest| lobby.mentions(guest.user)).count() == 9);
    host.press(&lobby, "Begin").updated().says("10 of 10 left");
    let seats = host.slash("/ngame history").private();
    assert_eq!(guests.iter().filter(|guest| seats.mentions(guest.user)).count(), 9);
}

#[test]
fn each_round_puts_one_player_out_until_the_last_wins_even_across_a_crash() {
    let mut world = World::start();
    let players = world.members(["ann", "bob", "cat"]);
    let board = party(&players, "min:1 max:2 final:4");
    let first = mover(&players);
    let board = first.press(&board, "2").updated();
    let second = mover(&players);
    let board = second.press(&board, "4").public();
    assert_eq!(board.member_after('💥'), Some(second.id()));
    assert_eq!((board.says("out").winner(), board.move_labels()), (None, vec!["1", "2"]));

    world.bot.crash_and_restart();

    let left = without(&players, second);
    let third = mover(&left);
    assert_ne!(third.id(), first.id(), "the count restarts with the player after the loser");
    second.press(&board, "1").private().says("out");
    second.slash("/ngame start").public();

    let board = third.press(&board, "1").updated();
    let end = first.press(&board, "3").updated();
    assert_eq!(end.winner(), Some(first.id()));
    assert!(end.offers("Rematch") && !end.offers("Review"), "{end}");
}

#[test]
fn resigning_puts_a_player_out_and_a_rematch_does_not_wait_for_them() {
    let world = World::start();
    let players @ [ann, bob, cat] = &world.members(["ann", "bob", "cat"]);
    let board = party(players, "");
    assert_eq!(ann.press(&board, "Resign").updated().winner(), None);
    let end = bob.slash("/ngame resign").public();
    assert_eq!(end.winner(), Some(cat.id()));

    assert!(cat.press(&end, "Rematch").updated().move_labels().is_empty());
    let rematch = ann.press(&end, "Rematch").public();
    rematch.says("2 of 2 left");
    let seats = ann.slash("/ngame history").private();
    assert_eq!(players.each_ref().map(|player| seats.mentions(player.user)), [true, false, true], "{seats}");
    assert_eq!(mover(&without(players, bob)).press(&rematch, "1").updated().totals(), [1]);
}

#[test]
fn a_lobby_survives_a_crash() {
    let mut world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let lobby = bob.press(&ann.slash("/ngame party").public(), "Join").updated();
    world.bot.crash_and_restart();
    assert!(ann.press(&lobby, "Begin").updated().mentions(bob.user));
}

#[test]
fn ten_players_and_the_widest_numbers_fit_on_a_board_to_the_end() {
    let world = World::start();
    let mut left = world.members(["guest"; 10]).to_vec();
    let rules = "min:10000000000000 max:10000000000014 base:-1000000000000000 final:1000000000000000";
    let mut board = party(&left, rules);
    while left.len() > 1 {
        board = mover(&left).press(&board, board.move_labels()[14]).updated();
        let quitter = mover(&left);
        board = quitter.press(&board, "Resign").updated();
        left = without(&left, quitter);
    }
    assert_eq!(board.winner(), Some(left[0].id()));
    assert_eq!(left[0].slash("/ngame history").private().moves().len(), 9);
}
