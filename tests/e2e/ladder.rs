//! The ladder, by its buttons.

use crate::expert;
use crate::support::discord::message::Message;
use crate::support::member::Member;
use crate::support::world::World;

/// Beats Hard from nothing but what each board says.
#[track_caller]
pub fn win(member: &Member, mut board: Message) -> Message {
    while board.winner().is_none() {
        let choice = expert::choice(&board.content);
        let reply = if board.offers(&choice) {
            member.press(&board, &choice)
        } else {
            member.fill_in(&board, "Other…", &choice)
        };
        board = reply.updated();
    }
    assert_eq!(board.winner(), Some(member.id()), "{board}");
    board
}

#[test]
fn all_levels_are_climbed_in_private_and_a_kill_loses_none() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let mut board = ann.slash("/ngame ladder").private();
    for level in 1..26 {
        board.says(&format!("Level {level}"));
        let passed = win(&ann, board);
        assert!(passed.has("🪜") && passed.offers("Review"), "{passed}");
        if level == 10 {
            world.bot.crash_and_restart();
        }
        board = ann.press(&passed, "Next level").private();
    }
    let summit = win(&ann, board);
    assert!(summit.has("🪜") && !summit.offers("Next level"), "{summit}");
    assert_eq!(world.discord.state().public_messages(world.channel), []);

    ann.slash("/ngame stats").public().says("26");
    assert!(ann.slash("/ngame leaderboard board:ladder").public().says("26").mentions(ann.user));
}
