//! The hard daily puzzle: one attempt, and never in public.

use crate::stories::{against_hard, confirm_resignation, history};
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::message::Message;
use crate::support::discord::model::{APP, Channel, Id, Place, Role};
use crate::support::member::Member;
use crate::support::world::World;

fn open(member: &Member) -> Message {
    member.slash("/ngame daily difficulty:hard").private()
}

fn play_one(member: &Member, board: &Message) -> Message {
    member.press(board, board.move_labels()[0]).updated()
}

fn solve(member: &Member) -> Message {
    crate::ladder::win(member, open(member))
}

#[test]
fn everyone_gets_the_same_puzzle_wherever_they_are() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let (here, there) = (open(&ann), open(&bob.at(Channel::new(Place::BotDm))));
    assert_eq!((here.prose(), here.move_labels()), (there.prose(), there.move_labels()));
    assert!(here.move_labels().len() >= 2, "{here}");
}

#[test]
fn no_command_or_button_shows_it_in_public() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let before = world.discord.state().public_messages(world.channel);

    let first = open(&ann);
    let board = play_one(&ann, &first);
    ann.slash(&format!("/move {}", board.move_labels()[0])).private();
    ann.press(&first, first.move_labels()[0]).private();
    for line in ["/move 9999", "/ngame board", "/ngame history", "/ngame daily difficulty:hard"] {
        ann.slash(line).private();
    }
    let refusal = ann.slash("/ngame hint").private();
    for button in refusal.enabled_buttons() {
        ann.press(&refusal, &button.label).private();
    }
    for line in ["/ngame resign", "/move q", "/ngame board", "/ngame history", "/ngame daily difficulty:hard"]
    {
        ann.slash(line).private();
    }
    assert_eq!(world.discord.state().public_messages(world.channel), before);
}

#[test]
fn resigning_by_command_and_being_stopped_are_private_too() {
    let world = World::start();
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    for (member, line) in [(&ann, "/ngame resign"), (&bob, "/move q")] {
        open(member);
        assert_eq!(member.slash(line).private().winner(), Some(APP.id));
    }
    play_one(&cat, &open(&cat));
    let notice = world.add("moderator", Role::Moderator).slash("/ngame stop player:@cat").private();
    assert_eq!(notice.moves(), []);
    assert_eq!(world.discord.state().public_messages(world.channel), []);
}

#[test]
fn it_moves_to_wherever_it_is_resumed_and_survives_a_crash() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let board = play_one(&ann, &open(&ann));
    world.bot.crash_and_restart();

    let at_home = ann.at(Channel::new(Place::BotDm));
    let resumed = open(&at_home);
    assert_eq!(resumed.totals(), board.totals());
    assert_eq!(at_home.suggestions(""), resumed.move_labels());
    assert_eq!(ann.suggestions(""), [""; 0]);
    against_hard(&ann);

    play_one(&at_home, &resumed);
    ann.press(&board, board.move_labels()[0]).private();
    assert_eq!(history(&at_home).len(), 4);
}

#[test]
fn there_is_one_attempt_and_no_retry_or_rematch() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let openings = [(); 4].map(|()| ann.begin(ann.elsewhere().typing("/ngame daily difficulty:hard")));
    let boards = openings.map(|opening| opening.wait().private());
    assert_eq!(boards.iter().filter(|board| !ann.at(board.channel).suggestions("").is_empty()).count(), 1);

    let end = confirm_resignation(&ann, &play_one(&ann, &open(&ann)));
    assert!(!end.offers("Rematch") && !ann.press(&end, "Review").private().offers("Retry"), "{end}");
    assert_eq!(open(&ann.elsewhere()).move_labels(), [""; 0]);
}

#[test]
fn a_share_that_discord_does_not_post_can_be_tried_again() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let end = solve(&ann);
    world.inject(Fault::AutoMod.on(Route::Callback));
    ann.press(&end, "Share").private().says("AutoMod");
    ann.press(&end, "Share").public();
    ann.press(&end, "Share").private();
}

#[test]
fn a_win_starts_a_streak_that_can_be_shared_without_giving_a_number_away() {
    let mut world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    confirm_resignation(&bob, &open(&bob));
    let end = solve(&ann);
    assert_eq!(end.winner(), Some(ann.id()));
    assert!((6..=12).contains(&history(&ann).len().div_ceil(2)));

    world.bot.crash_and_restart();

    let share = ann.press(&end, "Share").public();
    let today = jiff::Timestamp::now().to_string();
    let digits: String =
        share.says(&today[..10]).prose().replace(&today[..10], "").matches(char::is_numeric).collect();
    assert_eq!(digits, "1", "only the streak is a number: {share}");
    share.says("🟩");

    let table = ann.slash("/ngame leaderboard board:daily").shown();
    assert!(table.mentions(ann.user) && !table.mentions(bob.user), "{table}");
    let abroad = bob.at(Channel::new(Place::Server(Id::server(1))));
    assert!(!abroad.slash("/ngame leaderboard board:daily").shown().mentions(ann.user));
}
