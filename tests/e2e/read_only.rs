//! A member who may read a channel, but not send messages there.

use crate::stories::{WORKED_EXAMPLE, against_hard, duel, lose_to_hard};
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Id, Place, Role, User};
use crate::support::member::Member;
use crate::support::world::World;

const CAUSE: &str = "may not send messages here";

/// The same member, after losing the permission.
fn muted(world: &World, member: &Member) -> Member {
    Member::new(&world.discord, User { role: Role::Reader, ..member.user }, member.channel)
}

#[track_caller]
fn press_id(member: &Member, message: &Message, id: &str) -> Message {
    member.begin(member.pressing_id(message, id)).wait().private()
}

#[test]
fn they_start_nothing_public_in_a_channel_or_a_thread_and_the_advice_works() {
    let world = World::start();
    for place in [Place::HOME, Place::Thread(Id::server(0))] {
        let ann = world.add("ann", Role::Reader).at(Channel::new(place));
        for command in ["challenge", "match", "party", "table", "puzzle", "tournament"] {
            ann.slash(&format!("/ngame {command}")).private().says(CAUSE);
        }
        let home = ann.slash("/play").private();
        for id in ["challenge", "table", "card:1:show", "new-season:1"] {
            press_id(&ann, &home, id).says(CAUSE);
        }
        ann.slash("/ngame stats").private();
        ann.slash("/ngame leaderboard").private();

        let board = ann.press(&ann.slash("/ngame party").private(), "Play").private();
        assert!(board.offers("1"), "{board}");
        ann.slash("/ngame board").private();
        ann.slash("/ngame resign").private();
        assert!(ann.slash("/ngame start").private().offers("1"));
        assert!(world.discord.state().messages_in(ann.channel).iter().all(|message| message.private));
    }
}

#[test]
fn they_cannot_share_a_daily_result_until_they_may_send() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let mut board = ann.slash("/ngame daily").private();
    let game = board.button(board.move_labels()[0]).custom_id.split(':').nth(1).unwrap().to_owned();
    while let Some(&total) = board.move_labels().first() {
        board = ann.press(&board, total).updated();
    }
    let share = format!("share:{game}");
    press_id(&muted(&world, &ann), &board, &share).says(CAUSE);
    ann.begin(ann.pressing_id(&board, &share)).wait().public();
}

#[test]
fn they_join_and_move_in_a_game_that_is_there_but_neither_post_it_again_nor_ask_for_a_rematch() {
    let world = World::start();
    let (ann, bob) = (world.add("ann", Role::Member), world.add("bob", Role::Reader));
    let board = ann.press(&duel(&ann, &bob), "14").updated();
    bob.slash("/ngame board").private().says(CAUSE);
    let game = board.button("19").custom_id.split(':').nth(1).unwrap().to_owned();
    for id in [format!("show:{game}"), format!("there:{game}:0:3")] {
        press_id(&bob, &board, &id).says(CAUSE);
    }
    ann.press(&bob.press(&board, "19").updated(), "22").updated();
    let result = bob.slash("/move 27").public();
    bob.press(&result, "Rematch").private().says(CAUSE);
    bob.slash("/ngame board").private().says(CAUSE);

    let table = ann.slash("/ngame table").public();
    assert!(bob.press(&table, "Join").shown().mentions(bob.user));
}

#[test]
fn their_next_game_against_the_computer_is_private_though_the_last_was_public() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let result = lose_to_hard(&ann);
    muted(&world, &ann).press(&result, "Rematch").private();

    let ann = ann.elsewhere();
    let board = against_hard(&ann);
    assert_eq!(muted(&world, &ann).press(&board, "14").updated().totals(), [14, 19]);
}

#[test]
fn outside_a_server_nobody_lacks_the_permission() {
    let world = World::start();
    let ann = world.add("ann", Role::Reader);
    against_hard(&ann.at(Channel::new(Place::BotDm)));
    ann.at(Channel::new(Place::GroupDm)).slash(&format!("/ngame challenge {WORKED_EXAMPLE}")).public();
}
