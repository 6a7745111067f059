//! Every change is shown in the end, and once.

use std::thread;
use std::time::Duration;

use rusqlite::Connection;

use crate::stories::{WORKED_EXAMPLE, duel, duel_with};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::model::{Channel, Id, Place};
use crate::support::world::World;
use crate::support::{eventually, until};

#[test]
fn clocks_that_run_out_together_are_all_shown_though_a_kill_comes_first() {
    const DUELS: u32 = 40;
    let mut world = World::start();
    let start = |_| {
        let [ann, bob] = world.members(["ann", "bob"]);
        duel_with(&ann.elsewhere(), &bob, "clock:10s")
    };
    let boards: Vec<_> = (0..DUELS).map(start).collect();
    world.bot.stop();
    world.inject(Fault::RateLimit(Duration::from_mins(10)).on(Route::ChannelMessage).always());
    world.bot.start();

    let database = Connection::open(world.bot.database()).unwrap();
    let ended = "SELECT count(*) FROM games WHERE NOT live";
    until("every clock to run out", || database.query_row(ended, [], |row| row.get(0)) == Ok(DUELS));
    drop(database);
    world.bot.kill();
    assert!(boards.iter().any(|board| world.current(board).winner().is_none()));

    world.discord.state().faults.clear();
    world.bot.start();
    for board in &boards {
        world.watch(board, |board| board.winner().is_some());
    }
}

#[test]
fn an_edit_that_has_waited_its_turn_goes_to_the_board_that_was_posted_meanwhile() {
    let mut world = World::start();
    let [cat, dan, ann, bob] = world.members(["cat", "dan", "ann", "bob"]);
    duel_with(&cat, &dan, "");
    duel_with(&ann, &bob, "");
    world.bot.stop();
    // A start redraws both boards. The first meets the limit, and the second waits behind it.
    world.inject(Fault::GlobalRateLimit(Duration::from_secs(3)).on(Route::ChannelMessage));
    world.bot.start();
    until("the 429", || world.discord.state().faults.spent());
    thread::sleep(Duration::from_millis(400));

    let board = ann.slash("/ngame board").public();
    ann.press(&ann.press(&board, "Resign").private(), "Yes, resign");
    world.watch(&board, |board| board.winner() == Some(bob.id()));
}

#[test]
fn a_game_whose_reply_fails_is_posted_in_its_channel_once_though_that_response_is_lost() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    world.inject(Fault::ServerError(502).on(Route::Callback).for_member(ann.id()).always());
    world.inject(Fault::ResponseLost.on(Route::ChannelPost));
    ann.begin(ann.typing(&format!("/ngame challenge opponent:@bob {WORKED_EXAMPLE} first:opponent")));
    until("the post to be followed by an edit", || {
        world.discord.state().faults.requests(Route::ChannelMessage) > 0
    });

    let [invitation] = world.discord.state().public_messages(world.channel).try_into().unwrap();
    assert_eq!(world.discord.state().faults.requests(Route::ChannelPost), 2);
    assert_eq!(world.discord.state().pings(), [bob.id()]);
    assert!(bob.press(&invitation, "Accept").updated().offers("14"));
}

#[test]
fn a_closed_thread_is_named_as_the_cause_and_the_move_stands() {
    let world = World::start();
    let thread = Channel::new(Place::Thread(Id::server(0)));
    let [ann, bob] = world.members(["ann", "bob"]).map(|member| member.at(thread));
    let board = duel(&ann, &bob);
    until("the challenger's ping", || world.discord.state().pings().contains(&ann.id()));

    world.discord.state().archive_thread(thread);
    assert!(!ann.press(&board, "14").private().says("thread").has("AutoMod"));
    world.discord.state().lock_thread(thread);
    assert!(!bob.slash("/move 19").private().says("thread").has("AutoMod"));

    world.discord.state().reopen_channel(thread);
    assert_eq!(ann.slash("/ngame board").public().totals(), [14, 19]);
}

#[test]
fn another_copy_that_answers_first_is_logged_and_a_lost_response_is_not_taken_for_one() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    for (fault, warnings) in
        [(Fault::ResponseLost.on(Route::Callback), 0), (Fault::Forestalled.on(Route::Callback).always(), 3)]
    {
        world.inject(fault);
        for _ in 0..3 {
            ann.slash("/ngame help");
        }
        world.bot.stop();
        assert_eq!(world.bot.log().matches("40060").count(), warnings, "{}", world.bot.log());
        world.bot.start();
    }
}

#[test]
fn the_user_agent_has_the_form_that_discord_asks_for() {
    let world = World::start();
    world.members(["ann"])[0].slash("/ngame help");
    let agent = eventually("a request", || world.discord.state().user_agent.clone());
    let (url, rest) = agent.to_str().unwrap().strip_prefix("DiscordBot (").unwrap().split_once(", ").unwrap();
    assert!(url.starts_with("https://") && rest.contains(')'), "{agent:?}");
}
