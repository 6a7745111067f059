//! `/ngame-admin erase` and `NGAME_KEEP_DAYS`, which work in the background.

use rusqlite::Connection;

use crate::stories::{against_hard, lose_to_hard};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::model::{Channel, Id, Place, Role};
use crate::support::world::World;
use crate::support::{LONGEST_WAIT, until};
use crate::tournaments::{joined_by, pairing};

#[test]
fn an_erasure_shows_what_it_has_ended_and_finishes_after_a_kill() {
    let mut world = World::start();
    let admin = world.add("admin", Role::Moderator);
    let players @ [ann, bob, cat] = &world.members(["ann", "bob", "cat"]);
    let (finished, live, card) = (lose_to_hard(ann), against_hard(ann), joined_by(players));
    ann.press(&card, "Begin").private();
    let paired = pairing(&world, [bob, cat]);
    let abroad = ann.at(Channel::new(Place::Server(Id::server(1))));
    let spared = against_hard(&abroad);

    world.inject(Fault::Delay(LONGEST_WAIT).on(Route::ChannelMessage).always());
    admin.press(&admin.slash("/ngame-admin erase").private(), "Erase this server's data").private();
    let new = against_hard(bob);
    world.bot.kill();
    world.discord.state().faults.clear();
    world.bot.start();

    until("the erasure's end", || rows(&world, "erasures") == 0);
    assert_eq!([rows(&world, "games"), rows(&world, "cards")], [2, 0]);
    assert!(world.current(&live).move_labels().is_empty());
    assert!(!world.current(&paired).offers("Ready"));
    world.current(&card).says("cancelled");
    ann.press(&finished, "Review").private().says("gone");
    for (player, board) in [(&abroad, spared), (bob, new)] {
        assert_eq!(player.press(&board, "14").updated().totals(), [14, 19]);
    }
}

#[test]
fn a_start_deletes_the_games_that_are_older_than_the_days_to_keep() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    lose_to_hard(&ann);
    world.bot.stop();
    let in_1970 =
        "UPDATE games SET id = 1, touched = 0; UPDATE seats SET game = 1; UPDATE moves SET game = 1";
    Connection::open(world.bot.database()).unwrap().execute_batch(in_1970).unwrap();

    world.bot.set("NGAME_KEEP_DAYS", "30");
    world.bot.start();
    until("the old game to go", || rows(&world, "games") == 0);
    assert_eq!([rows(&world, "moves"), rows(&world, "solo_records")], [0, 1]);
}

fn rows(world: &World, table: &str) -> u32 {
    let database = Connection::open(world.bot.database()).unwrap();
    database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}
