//! `/ngame-admin`, and what stays out of a channel because of it.

use rusqlite::Connection;

use crate::stories::{WORKED_EXAMPLE, against_hard};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::interaction::DEADLINE;
use crate::support::discord::message::Message;
use crate::support::member::Member;
use crate::support::until;
use crate::support::world::World;

/// A public board with no moves, in a server that has since made such games private.
fn board_from_before() -> (World, Member, Message) {
    let world = World::with(&[("NGAME_THINK_MS", "50")]);
    let [ann, admin] = world.members(["ann", "admin"]);
    let board = against_hard(&ann);
    admin.slash("/ngame-admin settings solo:private").private();
    (world, ann, board)
}

/// A clean stop first sends whatever is still owed.
#[track_caller]
fn assert_no_move_is_public(mut world: World) {
    world.bot.stop();
    let public = world.discord.state().public_messages(world.channel);
    assert!(public.iter().all(|message| message.moves().is_empty()), "{public:#?}");
}

#[test]
fn the_command_is_for_manage_server_and_a_season_ends_in_public() {
    let world = World::start();
    let [admin] = world.members(["admin"]);
    let commands = world.discord.state().commands.registered(None).to_vec();
    let command = commands.iter().find(|command| command["name"] == "ngame-admin").unwrap();
    assert_eq!(command["default_member_permissions"], "32");
    assert_eq!([&command["integration_types"], &command["contexts"]], [&serde_json::json!([0]); 2]);

    let question = admin.slash("/ngame-admin new-season").private();
    admin.press(&question, "Start new season").public();
    admin.press(&question, "Start new season").private();
}

#[test]
fn a_seasons_end_is_posted_though_its_reply_fails_and_a_kill_follows() {
    let mut world = World::start();
    let [admin] = world.members(["admin"]);
    let question = admin.slash("/ngame-admin new-season").private();
    for route in [Route::Callback, Route::ChannelPost] {
        world.inject(Fault::ServerError(502).on(route).always());
    }
    admin.begin(admin.pressing(&question, "Start new season"));
    until("a try at the channel", || world.discord.state().faults.requests(Route::ChannelPost) > 0);
    world.bot.kill();
    world.discord.state().faults.clear();
    world.bot.start();

    until("the post to be edited", || world.discord.state().faults.requests(Route::ChannelMessage) > 0);
    let [post] = world.discord.state().public_messages(world.channel).try_into().unwrap();
    post.says("season is over");
}

#[test]
fn a_public_board_goes_on_in_private_and_so_does_the_computer() {
    let (world, ann, public) = board_from_before();
    let private = ann.press(&public, "14").private();
    world.watch(&private, |board| board.totals() == [14, 19]);
    world.watch(&public, |board| board.rows.is_empty());
    assert_no_move_is_public(world);
}

#[test]
fn the_computers_move_stays_off_the_public_board_when_the_private_one_is_refused() {
    let (world, ann, public) = board_from_before();
    world.inject(Fault::AutoMod.on(Route::Callback));
    ann.press(&public, "14").private();
    assert_no_move_is_public(world);
}

#[test]
fn a_slow_answer_that_will_be_private_is_deferred_in_private() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    ann.slash("/ngame-admin settings solo:private").private();

    let intruder = Connection::open(world.bot.database()).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    let lines = ["/ngame start", "/ngame challenge opponent:@ngame", "/ngame stats", "/ngame leaderboard"];
    let pending = ann.begin_all(lines.map(|line| ann.typing(line)));
    assert!(pending.iter().all(|act| act.next(DEADLINE).unwrap().provisional));
    assert_eq!(world.discord.state().public_messages(world.channel), []);
    drop(intruder);
    for act in pending {
        act.wait().private();
    }
}

#[test]
fn one_game_can_be_private_anywhere() {
    let world = World::with(&[("NGAME_THINK_MS", "1")]);
    let [ann] = world.members(["ann"]);
    ann.slash(&format!("/ngame start {WORKED_EXAMPLE} difficulty:hard private:true")).private();
    world.watch(&ann.slash("/move 14").private(), |board| board.totals() == [14, 19]);
    ann.press(&ann.slash("/ngame resign").private(), "Rematch").private();
    assert_eq!(world.discord.state().public_messages(world.channel), []);
}
