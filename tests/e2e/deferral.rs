//! Slow work is acknowledged first, and what follows is no less right, private or noticed for it.

use rusqlite::Connection;

use crate::stories::{against_hard, duel, history};
use crate::support::discord::interaction::{Act, DEADLINE};
use crate::support::discord::message::Message;
use crate::support::member::Member;
use crate::support::until;
use crate::support::world::World;

/// Holds the database's write lock until every act has been deferred, and returns what fills them in.
#[track_caller]
fn deferred<const N: usize>(world: &World, member: &Member, acts: [Act; N]) -> [Message; N] {
    let intruder = Connection::open(world.bot.database()).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    let pending = member.begin_all(acts);
    for act in &pending {
        assert!(act.next(DEADLINE).expect("a deferral").provisional);
    }
    drop(intruder);
    pending.map(|act| act.wait().shown())
}

#[test]
fn a_deferred_press_edits_its_board() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);
    let [edited] = deferred(&world, &ann, [ann.pressing(&board, "14")]);
    assert_eq!((edited.id, edited.totals()), (board.id, vec![14, 19]));
    assert_eq!(history(&ann), [14, 19]);
}

#[test]
fn a_deferred_board_still_pings_whoever_it_calls_on() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    duel(&ann, &bob);
    until("the pings of the challenge", || world.discord.state().pings().len() == 2);

    let [board] = deferred(&world, &ann, [ann.typing("/move 14")]);
    assert_eq!(board.totals(), [14]);
    until("the ping of the move", || world.discord.state().pings()[2..] == [bob.id()]);
}

#[test]
fn behind_a_deferral_a_board_is_still_public_and_a_refusal_private() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let replies = deferred(&world, &ann, [ann.typing("/ngame party"), ann.typing("/ngame party")]);
    assert!(replies.iter().all(|reply| reply.private || !reply.has("already")));
    until("one board and one private refusal", || {
        let messages = world.discord.state().messages_in(world.channel);
        let (private, public): (Vec<_>, Vec<_>) = messages.iter().partition(|message| message.private);
        public.len() == 1 && public[0].offers("Join") && private.iter().any(|refusal| refusal.has("already"))
    });
}

#[test]
fn a_deferred_puzzle_is_private_through_the_pause() {
    let world = World::with(&[("NGAME_THINK_MS", "1")]);
    let [ann] = world.members(["ann"]);
    let board = ann.slash("/ngame daily difficulty:hard").private();
    let [reply] = deferred(&world, &ann, [ann.typing(&format!("/move {}", board.move_labels()[0]))]);
    assert!(reply.private || reply.moves().is_empty(), "{reply}");
    until("a private board and an empty channel", || {
        let messages = world.discord.state().messages_in(world.channel);
        messages.iter().all(|message| message.private)
            && messages.iter().any(|board| board.moves().len() == 2)
    });
}
