use crate::testing::against_hard::{
    begin_try, break_moves, lose, mend_moves, post_got_it, press_card, puzzle_on, win,
};
use crate::testing::prelude::*;

async fn results(person: Person<'_>, card: CardId, page: u32) -> ResultsPage {
    let Ok(Reply::Results(results)) = press_card(person, card, CardAction::Results(page)).await else {
        panic!("no results")
    };
    results
}

/// Shows the card if it has changed, and returns whether it had.
async fn show_if_changed(world: &World, card: CardId) -> bool {
    world.changed_cards().await.iter().any(|changed| changed.id == card)
}

const fn record(member: MemberId, tries: u32, won: bool) -> PuzzleRecord {
    PuzzleRecord { member, tries, result: if won { PuzzleResult::Won } else { PuzzleResult::NotWon } }
}

#[tokio::test]
async fn a_try_is_private_and_counts_from_its_first_move_up_to_the_first_win() {
    let world = World::new().await;
    let (ann, bob) = (world.by(ANN), world.by(BOB));
    let card = post_got_it(world.by(CAT)).await;
    let untouched = begin_try(ann, card).await;
    assert!(untouched.is_private() && untouched.offers_going_second());
    assert_eq!(begin_try(ann, card).await, untouched);
    assert_eq!(refusal(bob.press(&untouched, Action::Refresh).await), refusal!(refused_not_your_game));
    game(ann.ask("resign").await);
    assert_eq!(puzzle_on(&world, card).await.tried, 0);

    lose(&world, begin_try(ann, card).await).await;
    win(&world, begin_try(ann, card).await).await;
    win(&world, begin_try(ann, card).await).await;
    lose(&world, begin_try(bob, card).await).await;
    let ResultsPage { puzzle, rows, .. } = results(world.by(CAT), card, 0).await;
    assert_eq!((puzzle.tried, puzzle.won, puzzle.first_winners), (2, 1, vec![record(ANN, 2, true)]));
    assert_eq!(rows, [record(ANN, 2, true), record(BOB, 1, false)]);
}

#[tokio::test]
async fn the_card_has_the_first_ten_and_the_results_everyone_once() {
    let world = World::new().await;
    let card = post_got_it(world.by(ANN)).await;
    for number in (1..=35).rev() {
        let state = begin_try(world.by(member(number)), card).await;
        if number > 23 {
            win(&world, state).await
        } else {
            world.count(state, &[1]).await
        };
    }
    let puzzle = puzzle_on(&world, card).await;
    let winners: Vec<_> = (24..=35).rev().map(|number| record(member(number), 1, true)).collect();
    assert_eq!((puzzle.tried, puzzle.won, &puzzle.first_winners[..]), (35, 12, &winners[..10]));

    let (first, last) = (results(world.by(ANN), card, 0).await, results(world.by(ANN), card, u32::MAX).await);
    assert_eq!((first.rows.len(), last.page), (30, 1));
    let others = (1..=23).map(|number| record(member(number), 1, false)).collect();
    assert_eq!([first.rows, last.rows].concat(), [winners, others].concat());
}

#[tokio::test]
async fn results_and_close_are_for_the_host_or_a_moderator() {
    let world = World::new().await;
    let (bob, not_host) = (world.by(BOB), Refusal::NotHostOrModerator(Player::Member(ANN)));
    for allowed in [world.by(ANN), bob.moderating()] {
        let card = post_got_it(world.by(ANN)).await;
        for action in [CardAction::Results(0), CardAction::Close] {
            assert_eq!(refusal(press_card(bob, card, action).await), not_host);
            assert_eq!(refusal(press_card(allowed.at(2), card, action).await), refusal!(refused_card_gone));
            press_card(allowed, card, action).await.unwrap();
        }
        for action in [CardAction::Play, CardAction::Close] {
            assert_eq!(refusal(press_card(allowed, card, action).await), Refusal::CardClosed(card));
        }
        assert!(!results(allowed, card, 0).await.puzzle.open);
    }
}

#[tokio::test]
async fn a_try_that_outlasts_its_card_can_be_finished_but_does_not_count() {
    let mut world = World::new().await;
    for restarts in [false, true] {
        let card = post_got_it(world.by(ANN)).await;
        let begun = world.count(begin_try(world.by(BOB), card).await, &[3]).await;
        press_card(world.by(ANN), card, CardAction::Close).await.unwrap();
        if restarts {
            world = world.restart(MINUTE).await;
        }
        assert_eq!(win(&world, begun).await.open_card(), None);
        assert_eq!(results(world.by(ANN), card, 0).await.rows, [record(BOB, 1, false)]);
    }
}

#[tokio::test]
async fn a_card_closes_by_itself_after_seven_days() {
    let world = World::new().await;
    let card = post_got_it(world.by(ANN)).await;
    show_if_changed(&world, card).await;
    let mut world = world.restart((7 * DAY).saturating_sub(MINUTE)).await;
    world.registry.settle_card(card).await.unwrap();
    assert!(!show_if_changed(&world, card).await);

    world.wait(MINUTE).await;
    world.settle_cards().await;
    assert!(show_if_changed(&world, card).await && !puzzle_on(&world, card).await.open);
}

#[tokio::test]
async fn a_try_is_stored_with_its_move_and_a_change_waits_to_be_shown_across_a_restart() {
    let world = World::new().await;
    let card = post_got_it(world.by(ANN)).await;
    show_if_changed(&world, card).await;
    let start = begin_try(world.by(BOB), card).await;
    break_moves(&world);
    assert_eq!(world.by(BOB).says("3").await, Err(Fault::Storage.into()));
    assert!(!show_if_changed(&world, card).await && puzzle_on(&world, card).await.tried == 0);
    mend_moves(&world);

    let begun = world.count(start, &[3]).await;
    let [in_flight] =
        world.registry.store.read(|reader| reader.unshown_cards()).await.unwrap().try_into().unwrap();
    win(&world, begun).await;
    world.registry.note_settled(Subject::Card(card), in_flight.card.revision);
    let world = world.restart(MINUTE).await;
    assert!(show_if_changed(&world, card).await);
}

#[tokio::test]
async fn forgetting_takes_a_name_off_the_card_and_leaves_it_open() {
    let world = World::new().await;
    let card = post_got_it(world.by(ANN)).await;
    for winner in [BOB, CAT] {
        win(&world, begin_try(world.by(winner), card).await).await;
    }
    begin_try(world.by(BOB), card).await;
    for leaver in [BOB, ANN] {
        show_if_changed(&world, card).await;
        world.by(leaver).forget().await.unwrap();
        assert!(show_if_changed(&world, card).await);
    }

    win(&world, begin_try(world.by(ANN), card).await).await;
    let ResultsPage { puzzle, rows, .. } = results(world.by(CAT).moderating(), card, 0).await;
    assert_eq!((puzzle.tried, rows), (2, vec![record(CAT, 1, true), record(ANN, 1, true)]));
    let nobody = Refusal::NotHostOrModerator(Player::Forgotten);
    assert_eq!(refusal(press_card(world.by(ANN), card, CardAction::Close).await), nobody);
}

#[tokio::test]
async fn a_card_needs_a_channel_that_the_bot_can_post_in_and_a_host_below_the_limit() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let mute = world.as_caller(Caller { can_post: false, ..ann.caller });
    assert_eq!(refusal(mute.ask("puzzle").await), refusal!(refused_cannot_post));
    assert!(matches!(refusal(ann.ask("puzzle min:5 max:3").await), Refusal::Setup(_)));

    let first = post_got_it(ann).await;
    for channel in 2..=CARDS_A_HOST {
        post_got_it(ann.at(channel.into())).await;
    }
    assert_eq!(refusal(ann.ask("puzzle").await), Refusal::TooManyCards);
    post_got_it(world.by(BOB)).await;
    press_card(ann, first, CardAction::Close).await.unwrap();
    post_got_it(ann).await;
}

#[tokio::test]
async fn a_card_follows_a_language_that_its_server_chose_later() {
    let world = World::new().await;
    let card = post_got_it(world.by(CAT)).await;
    world.by(CAT).ask("settings language:pl").await.unwrap();
    lose(&world, begin_try(world.by(ANN), card).await).await;
    assert_eq!(world.changed_cards().await.pop().unwrap().language, crate::language::Language::Polish);
}
