//! Erasing a member.

use crate::storage::on_disk;
use crate::stories::{against_hard, confirm_resignation, contested_duel, invite, lose_to_hard, party};
use crate::support::discord::model::{Channel, Place};
use crate::support::member::Member;
use crate::support::world::World;

pub fn forget(member: &Member) {
    member.press(&member.slash("/ngame forget").private(), "Delete my data").private();
}

/// Whether the id is in any of the bot's files, as an SQLite integer or as text.
fn is_stored(world: &World, member: &Member) -> bool {
    on_disk(world, &member.id().0.to_be_bytes()) || on_disk(world, member.id().to_string().as_bytes())
}

#[test]
fn a_forgotten_member_is_nowhere_on_the_disk_and_no_name_ever_was() {
    let mut world = World::start();
    let players = world.members(["annabelle", "bartholomew", "catherine"]);
    let somewhere = || {
        let channel = Channel::new(Place::HOME);
        players.each_ref().map(|player| player.at(channel))
    };
    let [ann, bob, cat] = somewhere();
    lose_to_hard(&ann);
    confirm_resignation(&bob, &contested_duel(&ann, &bob));
    ann.press(&invite(&cat, &ann, ""), "Decline");
    ann.slash("/ngame daily difficulty:hard").private();
    let [ann, bob, _] = somewhere();
    invite(&bob, &ann, "");
    against_hard(&ann);
    party(&somewhere(), "");
    let [ann, bob, _] = somewhere();
    ann.press(&bob.slash("/ngame party").public(), "Join");
    assert!(is_stored(&world, &ann));

    forget(&ann);
    world.bot.kill();

    assert!(!is_stored(&world, &ann));
    assert!(is_stored(&world, &bob));
    assert!(players.iter().all(|player| !on_disk(&world, player.user.name.as_bytes())));
    world.bot.start();
    ann.slash("/ngame start").public();
}

#[test]
fn forgetting_loses_a_rated_duel_and_the_opponent_keeps_an_anonymous_record() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = contested_duel(&ann, &bob);
    forget(&ann.elsewhere());

    let end = world.watch(&board, |board| board.winner() == Some(bob.id()));
    assert!(!end.mentions(ann.user) && !end.offers("Rematch"), "{end}");
    assert!(!bob.slash("/ngame history").private().mentions(ann.user));
    let table = bob.slash("/ngame leaderboard").shown();
    assert!(table.says("1662").mentions(bob.user) && !table.mentions(ann.user), "{table}");
}

#[test]
fn a_party_goes_on_without_a_forgotten_player() {
    let world = World::start();
    let players @ [ann, bob, cat] = &world.members(["ann", "bob", "cat"]);
    let board = party(players, "");
    forget(ann);
    let board = world.watch(&board, |board| !board.mentions(ann.user));
    assert_eq!(bob.press(&board, "Resign").updated().winner(), Some(cat.id()));
}

#[test]
fn an_old_button_does_not_bring_a_forgotten_member_back() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let (finished, live) = (lose_to_hard(&ann), against_hard(&ann));
    forget(&ann);
    for (board, label) in [(&finished, "Rematch"), (&finished, "Review"), (&live, "14"), (&live, "Hint")] {
        assert!(!ann.press(board, label).shown().mentions(ann.user));
    }
    world.bot.stop();
    assert!(!is_stored(&world, &ann));
}
