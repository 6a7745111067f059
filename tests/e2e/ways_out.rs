//! The buttons with which the home screen, help, endings and refusals lead back to play.

use crate::stories::duel;
use crate::support::discord::referee::text;
use crate::support::eventually;
use crate::support::world::World;

#[test]
fn help_starts_a_game_or_the_ladder_with_one_press() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = ann.press(&ann.slash("/ngame help").private(), "Play").public();
    assert_eq!(board.says("0 / 21").move_labels(), ["1", "2", "3"]);
    let level = bob.press(&bob.slash("/ngame help").private(), "Ladder").private();
    assert!(!level.says("Level 1").move_labels().is_empty());
}

#[test]
fn a_duel_that_withholds_help_can_be_seen_and_resigned_from_another_channel() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let (board, ann) = (duel(&ann, &bob), ann.elsewhere());
    let refusal = ann.slash("/ngame explain min:3 max:5 final:30").private();
    ann.press(refusal.says("could give away"), "Show board").private().says("10 / 30");

    let question = ann.press(&refusal, "Resign: Don't say 30").private();
    ann.press(&question, "Yes, resign").private();
    world.watch(&board, |board| board.winner() == Some(bob.id()));
    ann.slash("/ngame explain min:3 max:5 final:30").private().says("How to win");
}

#[test]
fn the_home_screen_starts_each_kind_of_game_and_then_leads_back_to_it() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let home = ann.slash("/play").private();
    assert_eq!(home.says("level **1**").button("Ladder").emoji.as_ref().unwrap().name, "🪜");
    let resigned = ann.press(&ann.press(&home, "Play").public(), "Resign").updated();
    ann.press(resigned.says("💥"), "Ladder").private().says("Level 1");
    let invitation = ann.press(&home, "Challenge").public();
    ann.press(&home, "Table").public().says("Table");

    let link = format!("/{}/{})", invitation.channel.id, invitation.id);
    let list = eventually("a link to the invitation", || {
        Some(ann.elsewhere().slash("/ngame board").private()).filter(|list| list.content.contains(&link))
    });
    ann.press(&list, "Show").private().says("Level 1");
}

#[test]
fn a_command_in_a_message_is_a_mention_of_the_registered_command() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let refusal = ann.slash("/ngame hint").private();
    let id = text(&ann.typing("/ngame start").data["id"]).to_owned();
    assert!(refusal.content.contains(&format!("</ngame start:{id}>")), "{refusal}");
}
