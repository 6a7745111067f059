//! Nobody loses on time to a fault. Each story outlasts a real clock, so they run side by side.

use std::thread;
use std::time::Duration;

use rusqlite::Connection;
use rustix::process::Signal;

use crate::stories::{WORKED_EXAMPLE, against_hard, duel_with, side_by_side};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::message::Message;
use crate::support::member::Member;
use crate::support::until;
use crate::support::world::World;

const OVER_A_CLOCK: Duration = Duration::from_secs(11);
const API_FAILING: &str = "API is failing";

/// A duel on ten seconds, with Ann to move and nothing left to send.
struct Duel {
    world: World,
    ann: Member,
    bob: Member,
    board: Message,
}

impl Duel {
    fn start() -> Self {
        let world = World::start();
        world.discord.state().faults.spares_gateway = true;
        let [ann, bob] = world.members(["ann", "bob"]);
        let board = duel_with(&ann, &bob, &format!("{WORKED_EXAMPLE} first:me clock:10s"));
        until("the challenger's ping", || world.discord.state().pings().contains(&ann.id()));
        Self { world, ann, bob, board }
    }

    #[track_caller]
    fn assert_ann_can_move(&self) {
        assert_eq!(self.ann.press(&self.board, "14").updated().totals(), [14]);
    }
}

#[test]
fn nobody_loses_on_time_to_a_fault() {
    let stories: [fn(&Duel); 6] = [
        a_move_made_while_the_api_fails_is_shown_in_the_end,
        an_api_that_fails_with_nothing_being_sent_is_noticed_before_a_timeout,
        one_bad_request_is_not_an_outage,
        a_429_that_says_how_long_to_wait_is_not_a_block,
        another_program_holds_the_write_lock,
        the_process_is_suspended,
    ];
    side_by_side(stories, |story| story(&Duel::start()));
}

fn a_move_made_while_the_api_fails_is_shown_in_the_end(Duel { world, ann, bob, board }: &Duel) {
    world.inject(Fault::ServerError(503).everywhere());
    assert!(ann.begin(ann.pressing(board, "14")).next(OVER_A_CLOCK).is_none());
    world.discord.state().faults.clear();

    let board = world.watch(board, |board| board.totals() == [14]);
    assert_eq!(bob.press(&board, "19").updated().totals(), [14, 19]);
}

fn an_api_that_fails_with_nothing_being_sent_is_noticed_before_a_timeout(duel: &Duel) {
    duel.world.inject(Fault::ServerError(503).everywhere());
    until("the outage to be noticed", || duel.world.bot.log().contains(API_FAILING));
    duel.world.discord.state().faults.clear();
    duel.assert_ann_can_move();
}

fn one_bad_request_is_not_an_outage(Duel { world, ann, bob, board }: &Duel) {
    world.inject(Fault::ServerError(503).on(Route::Callback));
    against_hard(&ann.elsewhere());
    world.watch(board, |board| board.winner() == Some(bob.id()));
    assert!(!world.bot.log().contains(API_FAILING), "{}", world.bot.log());
}

fn a_429_that_says_how_long_to_wait_is_not_a_block(Duel { world, bob, board, .. }: &Duel) {
    world.discord.state().faults.spares_gateway = false;
    world.inject(Fault::RateLimit(Duration::from_secs(30)).on(Route::Lookup).always());
    world.watch(board, |board| board.winner() == Some(bob.id()));
    assert!(!world.bot.log().contains("blocked"), "{}", world.bot.log());
}

fn another_program_holds_the_write_lock(duel: &Duel) {
    let other = Connection::open(duel.world.bot.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    duel.ann.press(&duel.board, "14").private();
    thread::sleep(OVER_A_CLOCK / 2);
    drop(other);
    duel.assert_ann_can_move();
}

fn the_process_is_suspended(duel: &Duel) {
    duel.world.bot.signal(Signal::STOP);
    thread::sleep(OVER_A_CLOCK);
    duel.world.bot.signal(Signal::CONT);
    duel.assert_ann_can_move();
}
