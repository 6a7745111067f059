//! Nobody is stuck in a game, and nobody can take more than their share.

use crate::stories::{against_hard, duel, history, invite};
use crate::support::discord::message::{Button, Message};
use crate::support::discord::model::Role;
use crate::support::kill_drill::ENDLESS_GAME;
use crate::support::world::World;

fn buttons<'a>(message: &'a Message, word: &str) -> Vec<&'a Button> {
    message.enabled_buttons().filter(|button| button.label.to_lowercase().contains(word)).collect()
}

#[test]
fn already_playing_offers_the_board_and_a_way_out() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    ann.press(&against_hard(&ann), "14");
    let refusal = ann.slash("/ngame start").private();
    refusal.says("already playing");

    assert_eq!(ann.press(&refusal, &buttons(&refusal, "board")[0].label).public().totals(), [14, 19]);
    let question = ann.press(&refusal, "Resign: Don't say 30").private();
    ann.press(&question, "Yes, resign");
    assert_eq!(ann.slash("/ngame start").public().move_labels(), ["1", "2", "3"]);
}

#[test]
fn an_eleventh_game_is_refused_with_a_way_out_of_each_of_the_ten() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    ann.elsewhere().slash("/ngame challenge").public();
    for _ in 0..9 {
        ann.elsewhere().slash("/ngame start").public();
    }
    let invitation = invite(&bob, &ann, "");
    ann.press(&invitation, "Accept").private().says("10");

    let refusal = ann.slash("/ngame start").private();
    let exits = [buttons(&refusal, "resign"), buttons(&refusal, "cancel")].concat();
    assert_eq!(exits.len(), 10, "{refusal}");
    let question = ann.press(&refusal, &exits[0].label).private();
    ann.press(&question, "Yes, resign");
    assert_eq!(ann.press(&invitation, "Accept").updated().move_labels(), ["1", "2", "3"]);
}

#[test]
fn starting_in_twenty_channels_at_once_still_gives_ten_games() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let starts = [(); 20].map(|()| ann.begin(ann.elsewhere().typing("/ngame start")));
    assert_eq!(
        starts.into_iter().map(|start| start.wait().shown()).filter(|reply| !reply.private).count(),
        10
    );
}

#[test]
fn a_moderator_stops_a_game_or_an_invitation_with_no_result() {
    let world = World::start();
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    let moderator = world.add("moderator", Role::Moderator);
    let board = duel(&ann, &bob);
    cat.slash("/ngame stop player:@ann").private().says("Manage Messages");
    moderator.slash("/ngame stop player:@cat").private();

    assert_eq!(moderator.slash("/ngame stop player:@bob").public().says("stopped").winner(), None);
    world.watch(&board, |board| board.move_labels().is_empty());

    let invitation = invite(&ann, &bob, "");
    moderator.slash("/ngame stop player:@ann").public();
    world.watch(&invitation, |invitation| !invitation.offers("Accept"));
}

#[test]
fn a_moderator_who_stops_their_own_duel_resigns_it() {
    let world = World::start();
    let ([ann], moderator) = (world.members(["ann"]), world.add("moderator", Role::Moderator));
    duel(&moderator, &ann);
    assert_eq!(moderator.slash("/ngame stop player:@ann").public().winner(), Some(ann.id()));
}

#[test]
fn a_flooding_member_is_turned_away_while_others_play_on() {
    let world = World::start();
    let [ann, flooder] = world.members(["ann", "flooder"]);
    let board = against_hard(&ann);
    flooder.slash(ENDLESS_GAME).public();

    let acts = [(); 200].map(|()| flooder.typing("/move +1"));
    let flood = flooder.begin_all(acts);
    assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19]);

    let (refused, played): (Vec<_>, Vec<_>) =
        flood.map(|act| act.wait().shown()).into_iter().partition(|m| m.private);
    assert!(!refused.is_empty() && !played.is_empty(), "{} of 200 were refused", refused.len());
    assert!(refused.iter().all(|refusal| refusal.has("busy")), "{}", refused[0]);
    assert_eq!(history(&flooder).len(), 2 * played.len());
    flooder.slash("/move +1").public();
}
