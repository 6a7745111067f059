//! Move clocks in real time. The shortest is ten seconds, so each test watches several at once.

use std::thread;
use std::time::{Duration, Instant, SystemTime};

use crate::stories::{duel_with, mover, party};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Place};
use crate::support::member::Member;
use crate::support::world::World;

const CLOCK: Duration = Duration::from_secs(10);

/// A duel in a channel of its own, in which the host's clock is running.
struct Timed {
    host: Member,
    guest: Member,
    board: Message,
}

impl Timed {
    fn start(world: &World, place: Place) -> Self {
        let channel = Channel::new(place);
        let [host, guest] = world.members(["host", "guest"]).map(|member| member.at(channel));
        Self { board: duel_with(&host, &guest, "first:me clock:10s"), host, guest }
    }

    #[track_caller]
    fn assert_host_lost(&self, board: &Message) {
        assert_eq!(board.says("time").winner(), Some(self.guest.id()), "{board}");
    }

    #[track_caller]
    fn await_timeout(&self, world: &World) {
        self.assert_host_lost(&world.watch(&self.board, |board| board.winner().is_some()));
    }
}

/// The seconds from now to the board's Discord timestamp.
fn seconds_left(board: &Message) -> u64 {
    let stamp = board.content.split_once("<t:").expect("a timestamp").1.split([':', '>']).next().unwrap();
    stamp.parse::<u64>().unwrap().saturating_sub(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs())
}

#[test]
fn clocks_are_read_as_people_write_them_from_ten_seconds_to_seven_days() {
    let world = World::start();
    let cases =
        [("", 300), ("clock:30s", 30), ("clock:2 min", 120), ("clock:1h", 3600), ("clock:7d", 604_800)];
    for (option, seconds) in cases {
        let [ann, bob] = world.members(["ann", "bob"]);
        let left = seconds_left(&duel_with(&ann, &bob, option));
        assert!(left.abs_diff(seconds) <= 5, "{option}: {left} s left");
    }
    let [ann] = world.members(["ann"]);
    for clock in ["9s", "8d", "soon", "-1m"] {
        ann.slash(&format!("/ngame challenge clock:{clock}")).private().says("clock");
    }
}

#[test]
fn running_out_loses_and_the_board_changes_by_whatever_way_is_left() {
    let world = World::start();
    let began = Instant::now();
    let by_channel = Timed::start(&world, Place::HOME);
    let no_access = Timed::start(&world, Place::HOME);
    let user_install = Timed::start(&world, Place::GroupDm);
    world.discord.state().expire_tokens();
    world.discord.state().hide_channel(no_access.host.channel);
    let deleted = Timed::start(&world, Place::HOME);
    world.discord.state().delete_message(deleted.board.id);
    let by_token = Timed::start(&world, Place::GroupDm);
    let troubled = Timed::start(&world, Place::GroupDm);
    for fault in [Fault::RateLimit(Duration::from_millis(300)), Fault::ServerError(502)] {
        world.inject(fault.on(Route::TokenMessage).for_member(troubled.guest.id()));
    }
    let guests = world.members(["ann", "bob", "cat"]);
    let party_board = party(&guests, "clock:10s");
    let dawdler = mover(&guests);

    by_channel.await_timeout(&world);
    assert!(began.elapsed() >= CLOCK, "the clock ran out early");
    by_token.await_timeout(&world);
    troubled.await_timeout(&world);
    assert!(world.discord.state().faults.spent());
    for unreachable in [no_access, user_install] {
        assert_eq!(world.current(&unreachable.board), unreachable.board);
        unreachable.assert_host_lost(&unreachable.host.press(&unreachable.board, "1").updated());
    }
    deleted.host.slash("/ngame start").public();

    let next_round = world.watch(&party_board, |board| *board != party_board);
    assert_eq!(next_round.winner(), None);
    assert_ne!(mover(&guests).id(), dawdler.id());
    dawdler.slash("/ngame start").public();
}

#[test]
fn downtime_costs_nobody_a_game_and_the_clock_starts_afresh() {
    let mut world = World::start();
    let [played, abandoned] = [(); 2].map(|()| Timed::start(&world, Place::HOME));
    world.settle();
    world.bot.kill();
    thread::sleep(CLOCK);

    let restarted = Instant::now();
    world.bot.start();
    thread::sleep(CLOCK / 4);
    let moved = Instant::now();
    assert_eq!(played.host.press(&played.board, "1").updated().totals(), [1]);

    abandoned.await_timeout(&world);
    assert!(restarted.elapsed() >= CLOCK, "the restart did not give a full clock");
    let end = world.watch(&played.board, |board| board.winner().is_some());
    assert_eq!(end.winner(), Some(played.host.id()));
    assert!(moved.elapsed() >= CLOCK, "the move did not give the opponent a full clock");
}
