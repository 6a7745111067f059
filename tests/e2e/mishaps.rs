//! The things that users of other game bots report. Each gets its answer, and changes nothing else.

use crate::stories::{against_hard, duel, history, lose_to_hard};
use crate::support::discord::model::{APP, Role};
use crate::support::member::Pending;
use crate::support::world::World;

#[test]
fn a_spectator_cannot_touch_a_game() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = ann.press(&against_hard(&ann), "14").updated();
    for label in ["22", "Resign", "Hint", "Undo"] {
        bob.press(&board, label).private().says("/ngame start");
    }
    assert_eq!(world.current(&board), board);
    assert_eq!(history(&ann), [14, 19]);
}

#[test]
fn a_move_out_of_turn_is_told_whose_turn_it_is() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel(&ann, &bob);
    for reply in [bob.press(&board, "14"), bob.slash("/move 14")] {
        assert!(reply.private().says("turn").mentions(ann.user));
    }
    assert_eq!(ann.press(&board, "13").updated().totals(), [13]);
}

#[test]
fn a_press_after_the_end_shows_the_end() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = duel(&ann, &bob);
    bob.slash("/ngame resign").public();

    let shown = ann.press(&board, "14").updated();
    assert_eq!((shown.winner(), shown.totals()), (Some(ann.id()), vec![]));
    ann.press(&board, "Resign");
    assert_eq!(world.current(&board).winner(), Some(ann.id()));
}

#[test]
fn a_button_of_an_old_game_does_not_move_in_the_new_one() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let old = against_hard(&ann);
    ann.slash("/ngame resign").public();
    against_hard(&ann);

    assert_eq!(ann.press(&old, "14").updated().winner(), Some(APP.id));
    ann.press(&old, "Resign");
    assert_eq!(ann.suggestions(""), ["13", "14", "15"]);
}

#[test]
fn a_double_click_plays_once() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);
    for click in [(); 5].map(|()| ann.begin(ann.pressing(&board, "14"))) {
        click.wait().updated();
    }
    assert_eq!(history(&ann), [14, 19]);
    assert_eq!(world.current(&board).totals(), [14, 19]);
}

#[test]
fn a_double_click_on_rematch_starts_one_game() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let end = lose_to_hard(&ann);
    let replies =
        [(); 2].map(|()| ann.begin(ann.pressing(&end, "Rematch"))).map(|click| click.wait().shown());
    assert_eq!(replies.iter().filter(|reply| !reply.private && reply.id != end.id).count(), 1);
}

#[test]
fn of_two_who_accept_at_once_one_plays_and_the_other_stays_free() {
    let world = World::start();
    let [ann, bob, cat] = world.members(["ann", "bob", "cat"]);
    let invitation = ann.slash("/ngame challenge first:opponent").public();
    for rival in [&bob, &cat].map(|rival| rival.begin(rival.pressing(&invitation, "Accept"))) {
        rival.wait();
    }

    let board = world.current(&invitation);
    let (seated, late) = if board.mentions(bob.user) { (bob, cat) } else { (cat, bob) };
    assert!(board.mentions(seated.user) && !board.mentions(late.user), "{board}");
    assert_eq!(seated.press(&board, "1").updated().totals(), [1]);
    late.slash("/ngame start").public();
}

#[test]
fn fifteen_duels_in_one_channel_keep_apart() {
    let world = World::start();
    let pairs = [(); 15].map(|()| world.members(["host", "guest"]));
    // Each duel counts through a hundred of its own, so a move that strayed would show.
    let bases = (0..).step_by(100).take(pairs.len());
    let mut boards: Vec<_> = (pairs.iter().zip(bases.clone()))
        .map(|([host, guest], base)| {
            let line =
                format!("/ngame challenge min:3 max:5 base:{} final:{} first:me", base + 10, base + 30);
            guest.press(&host.slash(&line).public(), "Accept").updated()
        })
        .collect();

    let totals = [14, 19, 22, 26, 29];
    for (turn, total) in totals.into_iter().enumerate() {
        let presses: Vec<_> = (pairs.iter().zip(&boards).zip(bases.clone()))
            .map(|((pair, board), base)| {
                let player = &pair[turn % 2];
                player.begin(player.pressing(board, &(base + total).to_string()))
            })
            .collect();
        boards = presses.into_iter().map(|press| Pending::wait(press).updated()).collect();
    }
    for (([host, guest], board), base) in pairs.iter().zip(&boards).zip(bases) {
        assert_eq!(board.winner(), Some(host.id()));
        assert_eq!(history(guest), totals.map(|total| base + total));
    }
}

#[test]
fn nobody_can_challenge_themselves_or_another_bot_but_this_bot_accepts() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let robot = world.add("robot", Role::Bot);
    for reply in [ann.slash("/ngame challenge opponent:@ann"), ann.apps("Challenge", ann.user)] {
        reply.private().says("yourself");
    }
    for reply in [ann.slash("/ngame challenge opponent:@robot"), ann.apps("Challenge", robot.user)] {
        reply.private().says("bot");
    }

    let board = ann.slash("/ngame challenge opponent:@ngame min:3 max:5 base:10 final:30 first:me").public();
    assert_eq!(ann.press(&board, "14").updated().totals().len(), 2);
    assert_eq!(world.discord.state().pings(), []);
}

#[test]
fn a_damaged_button_id_is_refused_privately() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);
    let sound = &board.button("14").custom_id;
    let nines = sound.replace(|c: char| c.is_ascii_digit(), "9");
    let overflowing = sound.replacen(|c: char| c.is_ascii_digit(), &"9".repeat(25), 1);
    for damaged in
        ["x", ":::", "🎲", &sound[1..], &format!("{sound}:"), &format!("{sound}0"), &nines, &overflowing]
    {
        ann.begin(ann.pressing_id(&board, damaged)).wait().private();
    }
    assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19]);
}
