//! Games with a twist, in every kind of game and across restarts.

use crate::engine::{Forbidden, Step, Twist};
use crate::testing::against_hard::{begin_try, win};
use crate::testing::prelude::*;
use crate::view::tests::DISCORD;

const PRESETS: [&str; 3] = ["37", "cards-31", "fibonacci"];

fn text(outcome: &Outcome) -> String {
    DISCORD.outcome(outcome).to_markdown()
}

/// The labels of the move buttons on this game's board.
fn offered(game: &Game) -> Vec<i64> {
    let screen = DISCORD.board(&Board::at_rest(game.clone()));
    screen.rows.iter().flatten().filter_map(|button| button.label.parse().ok()).collect()
}

async fn restarted(world: World, game: &Game) -> World {
    let world = world.restart(SECOND).await;
    assert_eq!(world.stored(game).await.as_ref(), Some(game));
    world
}

#[tokio::test]
async fn a_board_offers_only_legal_moves_and_an_illegal_one_is_told_why() {
    let stories: [(_, &[i64], &[i64], _, _); 3] = [
        ("37", &[4], &[5, 6, 7, 9], "8", "The last player added 4, so you can't. Say 5, 6, 7 or 9."),
        ("fibonacci", &[2], &[3, 4, 5, 6], "+5", "The last player added 2, so you can add at most 4."),
        ("cards-31", &[5, 10, 15, 20], &[21, 22, 23, 24, 26], "25", "All four cards for 5 have been used."),
    ];
    for (preset, totals, legal, illegal, why) in stories {
        let world = World::new().await;
        let duel = world.count(world.duel(1, &format!("game:{preset}")).await, totals).await;
        let world = restarted(world, &duel).await;
        let mover = world.mover(&duel);

        assert_eq!(offered(&duel), legal);
        let suggested = world.registry.suggest(mover.caller, "").await;
        assert_eq!(suggested.iter().map(|suggestion| suggestion.number).collect::<Vec<_>>(), legal);
        let refused = text(&mover.says(illegal).await);
        assert!(refused.starts_with(why), "{refused}");
        assert_eq!(game(mover.ask("board").await).phase, duel.phase);
    }
}

#[tokio::test]
async fn hard_wins_each_preset_if_it_starts_and_is_beaten_by_best_play_otherwise() {
    let world = World::new().await;
    for preset in PRESETS {
        let line = format!("start game:{preset} difficulty:hard");
        win(&world, game(world.by(ANN).ask(&line).await)).await;
        let second = game(world.by(ANN).ask(&format!("{line} first:opponent")).await);
        assert_eq!(world.play_out(second).await.won_by(), Some(Player::Computer), "{preset}");
    }
}

#[tokio::test]
async fn undo_goes_back_through_every_position_of_a_game() {
    for preset in PRESETS {
        let world = World::new().await;
        let ann = world.by(ANN);
        let mut states =
            vec![game(ann.ask(&format!("start game:{preset} final:80 max:6 difficulty:easy")).await)];
        for _ in 0..5 {
            let state = states.last().unwrap();
            let step = state.position().unwrap().legal_steps().min();
            states.push(game(ann.press(state, Action::Move(state.revision, step)).await));
        }
        let mut state = states.pop().unwrap();
        for earlier in states.iter().rev() {
            state = game(ann.press(&state, Action::Undo(state.revision)).await);
            assert_eq!(state.phase, earlier.phase, "{preset}");
        }
    }
}

#[tokio::test]
async fn the_pause_shows_the_position_before_the_computers_move() {
    let world = World::with_pause(SECOND).await;
    game(world.by(ANN).ask("start game:37").await);
    let paused = board(world.by(ANN).says("3").await);
    assert!(paused.thinking);
    assert_eq!(offered(&paused.game), [4, 5, 7, 8]);
}

#[tokio::test]
async fn a_retry_and_its_review_remember_the_moves_before_the_mistake() {
    let world = World::new().await;
    let start = game(world.by(ANN).ask("start game:37 difficulty:hard").await);
    let before_mistake = world.count(start, &[4]).await;
    let position = before_mistake.position().unwrap();
    let solver = crate::engine::Solver::new(*position.rules());
    let mistake = position.safe_steps().find(|&step| !solver.wins_with(&position, step)).unwrap();
    let lost = world.count(before_mistake, &[(position.total() + mistake).get()]).await;
    let lost = world.play_out(lost).await;

    let retry = game(world.by(ANN).press(&lost, Action::Retry).await);
    assert_eq!(retry.position(), Some(position));
    let resigned = game(world.by(ANN).ask("resign").await);
    let world = restarted(world, &resigned).await;
    assert_eq!(resigned.position(), Some(position));

    let won = win(&world, game(world.by(ANN).press(&lost, Action::Retry).await)).await;
    let review = text(&world.by(ANN).press(&won, Action::Review).await);
    assert!(review.contains("kept the win") && !review.contains("threw it away"), "{review}");
}

#[tokio::test]
async fn random_rules_keep_their_twist_from_the_invitation_to_the_rematch() {
    let world = World::new().await;
    let offer = game(world.by(ANN).ask("challenge game:random twist:double").await);
    assert!(offer.setup.is_none() && text(&world.by(ANN).ask("board").await).contains("at most twice"));
    let world = world.restart(SECOND).await;

    let (ann, bob) = (world.by(ANN), world.by(BOB));
    let first = game(bob.press(&offer, Action::Answer(Answer::Accept)).await);
    assert_eq!(world.stored(&first).await.as_ref(), Some(&first));
    game(ann.says("q").await);
    game(ann.press(&first, Action::Rematch).await);
    let second = game(bob.press(&first, Action::Rematch).await);
    assert_ne!(first.setup, second.setup);
    assert_eq!([first, second].map(|game| game.rules().unwrap().twist()), [Some(Twist::Double); 2]);
}

#[tokio::test]
async fn a_party_gets_all_its_cards_back_when_the_count_restarts() {
    let world = World::new().await;
    let party = world.party(3, "twist:cards max:3 final:9").await;
    let party = world.count(party, &[2, 4, 6]).await;
    assert!(text(&Ok(Reply::in_place(Board::at_rest(party.clone())))).contains("**+2**\u{A0}×1"));
    let second_round = world.count(party, &[8]).await;
    assert_eq!((second_round.round(), offered(&second_round)), (2, vec![1, 2, 3]));
}

#[tokio::test]
async fn the_loser_of_a_round_at_a_table_had_to_say_a_number_that_the_twist_allows() {
    let world = World::new().await;
    let table = game(world.by(ANN).ask("table twist:no-repeat final:6").await);
    let table = game(world.by(BOB).press(&table, Action::Answer(Answer::Join)).await);
    world.count(table, &[1, 4, 5]).await;
    let next = game(world.by(ANN).ask("table").await);
    assert_eq!(next.table().unwrap().last_round.unwrap().said, Total::new(7));
    assert_eq!(next.twist(), Some(Twist::NoRepeat));
}

#[tokio::test]
async fn a_puzzle_card_keeps_its_twist() {
    let world = World::new().await;
    let Ok(Reply::Card(card)) = world.by(ANN).ask("puzzle game:fibonacci").await else { panic!("no card") };
    let world = world.restart(SECOND).await;
    let attempt = world.count(begin_try(world.by(BOB), card.id).await, &[3]).await;
    let why = attempt.position().unwrap().check(Step::new(13).unwrap());
    assert!(matches!(why, Err(Forbidden::MoreThanDouble { .. })));
    assert!(win(&world, attempt).await.is_clean_win());
}

#[tokio::test]
async fn a_duel_is_unrated_if_the_twist_never_left_its_loser_a_winning_move() {
    let world = World::new().await;
    let ended = world.play_out(world.duel(1, "game:37").await).await;
    assert_eq!(ended.traits().stakes, Some(Stakes::Unrated(Unrated::Toss)));
}
