//! Help with a card's puzzle. A try gets none while the card is open, and help with the same rules elsewhere
//! makes a win one with help.

use crate::testing::against_hard::{begin_try, lose, post_got_it, press_card, puzzle_on, win};
use crate::testing::prelude::*;
use crate::view::Attachment;
use crate::view::tests::DISCORD;

/// The rules of `got-it`, from another base.
const SAME_RULES: &str = "max:4 base:-5 final:23 goal:reach";

#[derive(Clone, Copy, Debug)]
enum Help {
    Explain,
    Hint,
    Undo,
    Review,
    Retry,
}

impl Help {
    const ALL: [Self; 5] = [Self::Explain, Self::Hint, Self::Undo, Self::Review, Self::Retry];

    /// The member takes this kind of help and no other, in another server.
    async fn take(self, world: &World, member: MemberId, rules: &str) {
        let afar = world.by(member).at(2).in_server(2);
        let start = game(afar.ask(&format!("start {rules} difficulty:hard first:me")).await);
        let helped = match self {
            Self::Explain => afar.ask(&format!("explain {rules}")).await,
            Self::Hint => afar.ask("hint").await,
            Self::Undo => {
                let moved = world.count(start.clone(), &[start.total().unwrap().get() + 1]).await;
                afar.press(&moved, Action::Undo(moved.revision)).await
            }
            Self::Review => afar.press(&lose(world, start).await, Action::Review).await,
            Self::Retry => afar.press(&lose(world, start).await, Action::Retry).await,
        };
        helped.unwrap();
    }
}

#[tokio::test]
async fn a_try_has_no_help_until_its_card_closes() {
    let world = World::new().await;
    let (bob, still_open) = (world.by(BOB), refusal!(refused_card_open));
    let card = post_got_it(world.by(ANN)).await;
    let lost = lose(&world, begin_try(bob, card).await).await;
    assert_eq!(refusal(bob.ask("explain").await), still_open);
    let live = world.count(begin_try(bob, card).await, &[3]).await;

    let world = world.restart(MINUTE).await;
    let bob = world.by(BOB);
    let on = |game: &Game, action| Request::Press(Press::Game(game.id, action));
    let requests = [
        Request::Hint,
        Request::Explain(RuleOptions::default()),
        Request::Press(Press::Card(card, CardAction::Explain)),
        on(&live, Action::Hint),
        on(&lost, Action::Review),
        on(&live, Action::Undo(live.revision)),
    ];
    for request in requests.iter().cloned().chain([on(&lost, Action::Retry)]) {
        assert_eq!(refusal(bob.send(request).await), still_open);
    }
    assert!(win(&world, live).await.is_clean_win(), "a refusal is not help");

    let live = world.count(begin_try(bob, card).await, &[3]).await;
    press_card(world.by(ANN), card, CardAction::Close).await.unwrap();
    let again = [on(&live, Action::Hint), on(&live, Action::Undo(live.revision)), Request::Resign];
    for request in requests.into_iter().take(3).chain(again) {
        bob.send(request).await.unwrap();
    }
    bob.press(&lost, Action::Review).await.unwrap();
    game(bob.press(&lost, Action::Retry).await);
}

#[tokio::test]
async fn any_help_with_the_same_rules_before_or_during_a_try_makes_a_win_one_with_help() {
    let mut world = World::new().await;
    let card = post_got_it(world.by(ANN)).await;
    for (help, number) in Help::ALL.into_iter().zip(10..) {
        let (early, late) = (member(number), member(number + 10));
        let begun = world.count(begin_try(world.by(late), card).await, &[3]).await;
        help.take(&world, early, SAME_RULES).await;
        help.take(&world, late, SAME_RULES).await;
        world = world.restart(DAY).await;

        assert!(!win(&world, begun).await.is_clean_win(), "{help:?} during a try");
        for member in [early, late] {
            let won = win(&world, begin_try(world.by(member), card).await).await;
            assert!(!won.is_clean_win(), "{help:?} before a try");
        }
    }
    let puzzle = puzzle_on(&world, card).await;
    assert_eq!((puzzle.tried, puzzle.won, puzzle.first_winners), (10, 10, vec![]));

    let results = DISCORD.outcome(&press_card(world.by(ANN), card, CardAction::Results(0)).await);
    assert_eq!(results.to_markdown().matches("won with help · try 1").count(), 10);
    let download = DISCORD.outcome(&press_card(world.by(ANN), card, CardAction::Download).await);
    let Some(Attachment::Text { contents, .. }) = download.attachment else { panic!("no file") };
    assert_eq!(contents.matches(r#"1,"won with help""#).count(), 10);
}

#[tokio::test]
async fn help_with_other_rules_from_before_the_card_or_after_the_win_costs_nothing() {
    let world = World::new().await;
    let older = post_got_it(world.by(ANN)).await;
    Help::Hint.take(&world, ANN, SAME_RULES).await;
    world.jump(SECOND);
    let card = post_got_it(world.by(ANN)).await;
    Help::Hint.take(&world, BOB, "game:got-it final:38").await;
    for member in [ANN, BOB, CAT] {
        win(&world, begin_try(world.by(member), card).await).await;
    }
    Help::Hint.take(&world, CAT, SAME_RULES).await;
    assert_eq!(puzzle_on(&world, card).await.first_winners.len(), 3);
    assert!(!win(&world, begin_try(world.by(ANN), older).await).await.is_clean_win());
}

#[tokio::test]
async fn help_counts_from_a_cards_first_moment_to_its_last() {
    let mut world = World::new().await;
    let card = post_got_it(world.by(ANN)).await;
    Help::Explain.take(&world, ANN, SAME_RULES).await;
    world.wait(CARD_LIFE.saturating_sub(SECOND)).await;
    Help::Explain.take(&world, BOB, SAME_RULES).await;
    for member in [ANN, BOB, CAT] {
        assert_eq!(win(&world, begin_try(world.by(member), card).await).await.is_clean_win(), member == CAT);
    }
}

#[tokio::test]
async fn a_closed_cards_explanation_is_help_with_one_that_is_still_open() {
    let world = World::new().await;
    let (closed, open) = (post_got_it(world.by(ANN)).await, post_got_it(world.by(ANN)).await);
    press_card(world.by(ANN), closed, CardAction::Close).await.unwrap();
    let live = begin_try(world.by(BOB), open).await;
    let explained = press_card(world.by(BOB), closed, CardAction::Explain).await;
    assert_eq!(explained, Ok(Reply::Explanation { setup: live.setup.unwrap(), assisted: true }));
    win(&world, live).await;
    assert_eq!(puzzle_on(&world, open).await.first_winners, []);
}
