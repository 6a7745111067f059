use crate::features::play::tests::boards::render;
use crate::testing::against_hard::win;
use crate::testing::prelude::*;

/// Ann throws the win away with her first move, and loses.
async fn lose_to_hard(world: &World) -> Game {
    let start = game(world.by(ANN).ask(&format!("start {EXAMPLE} difficulty:hard")).await);
    world.count(start, &[14, 22]).await
}

#[tokio::test]
async fn a_hint_says_what_to_aim_for_and_its_more_gives_the_move_of_the_present_position() {
    let world = World::new().await;
    let start = game(world.by(ANN).ask(&format!("start {EXAMPLE} difficulty:hard")).await);
    for _ in 0..2 {
        let hint = render(&world.by(ANN).ask("hint").await);
        assert!(hint.contains("💡 Aim for **21**") && hint.ends_with("[More]"), "{hint}");
    }
    let world = world.restart(HOUR).await;
    let more = render(&world.by(ANN).press(&start, Action::More).await);
    assert!(more.contains("💡 Play **13**") && !more.contains("[More]"), "{more}");
    assert_eq!(refusal(world.by(BOB).press(&start, Action::More).await), refusal!(refused_not_your_game));

    let lost = world.count(start, &[15]).await;
    assert!(render(&world.by(ANN).ask("hint").await).contains("💡 No move from"));
    game(world.by(ANN).ask("resign").await);
    assert_eq!(refusal(world.by(ANN).press(&lost, Action::More).await), refusal!(refused_over));
}

#[tokio::test]
async fn a_review_answers_each_reply_to_the_better_move_and_leads_to_the_explanation() {
    let world = World::new().await;
    let lost = lose_to_hard(&world).await;
    let review = render(&world.by(ANN).press(&lost, Action::Review).await);
    assert!(
        review.contains("When they move from 13:\n```\nThey add  3  4  5\nYou add   5  4  3"),
        "{review}"
    );
    assert!(review.ends_with("[Retry] [Explain]"), "{review}");
    assert!(render(&world.by(BOB).press(&lost, Action::Explain).await).contains("The first player wins"));
}

#[tokio::test]
async fn only_a_win_with_no_mistake_is_praised() {
    let world = World::new().await;
    let start = game(world.by(ANN).ask(&format!("start {EXAMPLE} difficulty:hard")).await);
    let won = win(&world, start).await;
    let review = render(&world.by(ANN).press(&won, Action::Review).await);
    assert!(review.contains("### 🌟 @ann won without a mistake!"), "{review}");

    let lost = lose_to_hard(&world).await;
    assert!(!render(&world.by(ANN).press(&lost, Action::Review).await).contains('🌟'));
}

#[tokio::test]
async fn undo_walks_back_further_than_the_board_shows_and_once_for_each_board() {
    let world = World::new().await;
    let mut states = vec![game(world.by(ANN).ask("start game:hundred first:opponent difficulty:easy").await)];
    for _ in 0..6 {
        states.push(game(world.by(ANN).says("1").await));
    }
    let mut now = states.pop().unwrap();
    while let Some(earlier) = states.pop() {
        let undo = Action::Undo(now.revision);
        now = game(world.by(ANN).press(&now, undo).await);
        assert_eq!((now.phase, &now.tail), (earlier.phase, &earlier.tail));
        assert_eq!(game(world.by(ANN).press(&now, undo).await), now);
    }
    assert_eq!(
        refusal(world.by(ANN).press(&now, Action::Undo(now.revision)).await),
        refusal!(refused_nothing_to_undo)
    );
}

#[tokio::test]
async fn no_kind_of_help_leaves_a_clean_win() {
    let world = World::new().await;
    let lost = lose_to_hard(&world).await;
    let start = format!("start {EXAMPLE} difficulty:hard");
    for help in [None, Some("hint"), Some("explain"), Some("undo"), Some("review")] {
        let mut live = game(world.by(ANN).ask(&start).await);
        match help {
            Some("undo") => {
                let slip = world.count(live, &[14]).await;
                live = game(world.by(ANN).press(&slip, Action::Undo(slip.revision)).await);
            }
            Some("review") => drop(world.by(ANN).press(&lost, Action::Review).await.unwrap()),
            Some(command) => drop(world.by(ANN).ask(command).await.unwrap()),
            None => {}
        }
        world.play_out(live).await;
    }
    world.play_out(game(world.by(ANN).press(&lost, Action::Retry).await)).await;

    let hard = world.by(ANN).stats().await.solo[2];
    assert_eq!((hard.clean, hard.assisted), (Tally { wins: 1, losses: 1 }, Tally { wins: 5, losses: 0 }));
}

#[tokio::test]
async fn retry_starts_from_the_deciding_mistake_and_is_for_its_player() {
    let world = World::new().await;
    let start = game(world.by(ANN).ask("start game:31 difficulty:hard").await);
    let kept = world.count(start, &[2, 6]).await;
    let lost = world.play_out(world.count(kept.clone(), &[8]).await).await;

    assert!(
        matches!(world.by(BOB).press(&lost, Action::Review).await, Ok(Reply::Review(reviewed)) if !reviewed.retry)
    );
    assert_eq!(refusal(world.by(BOB).press(&lost, Action::Retry).await), refusal!(refused_not_your_game));
    let retry = game(world.by(ANN).press(&lost, Action::Retry).await);
    assert_eq!((retry.total().unwrap(), retry.mover()), (kept.total().unwrap(), Some(Player::Member(ANN))));
}
