use crate::engine::{Goal, Solver};
use crate::features::privacy::tests::forget::tables_naming;
use crate::testing::against_hard::{break_moves, lose, mend_moves, win};
use crate::testing::prelude::*;

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

async fn climb(world: &World, person: Person<'_>, levels: u8) {
    for _ in 0..levels {
        assert!(win(world, game(person.ask("ladder").await)).await.is_clean_win());
    }
}

/// The board of this game, as it is read back from the store.
async fn shown(world: &World, game: &Game) -> String {
    let stored = world.stored(game).await.unwrap();
    assert_eq!(stored.mode, game.mode);
    crate::view::tests::DISCORD.board(&Board::at_rest(stored)).to_markdown()
}

async fn ranks(person: Person<'_>) -> Vec<(u32, MemberId, Score)> {
    let top = person.leaderboard("ladder").await.top;
    top.iter().map(|placing| (placing.place, placing.member, placing.score)).collect()
}

#[tokio::test]
async fn any_level_can_be_played_but_only_the_first_not_yet_passed_moves_the_member_up() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let ahead = win(&world, game(ann.ask("ladder level:4").await)).await;
    assert!(shown(&world, &ahead).await.contains("**You won level 4.** To move up, win level 1."));
    assert_eq!(ann.stats().await.level, None);
    climb(&world, ann, 3).await;
    let summit = win(&world, game(ann.ask("ladder level:26").await)).await;
    assert!(shown(&world, &summit).await.contains("To move up, win level 4."));

    win(&world, game(ann.ask("ladder level:1").await)).await;
    lose(&world, game(ann.ask("ladder level:3").await)).await;
    lose(&world, game(ann.ask("ladder").await)).await;
    assert_eq!(ann.stats().await.level, Some(level(3)));
    assert_eq!(ranks(ann).await, [(1, ANN, Score::Levels(3))]);
}

#[tokio::test]
async fn a_levels_idea_is_shown_until_the_member_has_moved_and_again_after_a_loss() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let new = game(ann.ask("ladder level:3").await);
    let gap = new.rules().unwrap().steps().max().get() + 1;
    let idea = format!("the two add up to {gap}.");
    assert!(shown(&world, &new).await.contains(&idea));

    let second = game(ann.press(&new, Action::GoSecond(new.revision)).await);
    assert!(shown(&world, &second).await.contains(&idea));
    let moved = world.count(second, &[gap]).await;
    assert!(!shown(&world, &moved).await.contains('🔑'));
    assert!(!shown(&world, &win(&world, moved).await).await.contains('🔑'));

    let lost = lose(&world, game(ann.ask("ladder level:21").await)).await;
    assert!(shown(&world, &lost).await.contains("add half of that step"));

    let attempt = game(ann.ask("ladder level:21").await);
    ann.ask("hint").await.unwrap();
    let board = shown(&world, &win(&world, attempt).await).await;
    assert!(board.contains("Only a win without help"), "{board}");

    world.by(ANN).forget().await.unwrap();
    assert_eq!(tables_naming(&world, ANN), [""; 0]);
}

#[tokio::test]
async fn a_live_attempt_is_shown_again_and_each_new_one_has_new_numbers() {
    let world = World::new().await;
    let ann = world.by(ANN);
    climb(&world, ann, 1).await;
    let live = game(ann.ask("ladder").await);
    assert!(live.is_private() && live.offers_going_second());
    assert_eq!(game(ann.ask("ladder").await), live);
    assert!(matches!(refusal(ann.ask("ladder level:1").await), Refusal::AlreadyPlaying(_)));
    assert_eq!(refusal(world.by(BOB).press(&live, Action::Refresh).await), refusal!(refused_not_your_game));

    let mut drawn = Vec::new();
    for _ in 0..5 {
        let resigned = game(ann.ask("resign").await);
        assert_eq!(refusal(ann.press(&resigned, Action::Rematch).await), refusal!(refused_damaged_button));
        drawn.push(game(ann.ask("ladder").await).setup);
    }
    assert!(drawn.iter().any(|setup| *setup != live.setup));
}

#[tokio::test]
async fn no_win_with_help_passes() {
    let world = World::new().await;
    let ann = world.by(ANN);
    for help in ["hint", "explain"] {
        let attempt = game(ann.ask("ladder").await);
        ann.ask(help).await.unwrap();
        win(&world, attempt).await;
    }

    let attempt = game(ann.ask("ladder").await);
    let second = game(ann.press(&attempt, Action::GoSecond(attempt.revision)).await);
    win(&world, game(ann.press(&second, Action::Undo(second.revision)).await)).await;

    let lost = lose(&world, game(ann.ask("ladder").await)).await;
    win(&world, game(ann.press(&lost, Action::Retry).await)).await;

    assert_eq!(ann.stats().await.level, None);

    climb(&world, ann, 1).await;
    assert_eq!(ann.stats().await.level, Some(level(1)));
}

#[tokio::test]
async fn a_level_is_stored_with_its_winning_move_or_not_at_all() {
    let world = World::new().await;
    let mut state = game(world.by(ANN).ask("ladder").await);
    let (solver, end) = (Solver::new(state.rules().unwrap()), state.rules().unwrap().final_number());
    assert_eq!(state.rules().unwrap().goal(), Goal::Reach);
    while solver.best_move(state.total().unwrap()) != Some(end) {
        state = match solver.best_move(state.total().unwrap()) {
            Some(key) => world.count(state, &[key.get()]).await,
            None => game(world.by(ANN).press(&state, Action::GoSecond(state.revision)).await),
        };
    }

    break_moves(&world);
    assert_eq!(world.by(ANN).says(&end.to_string()).await, Err(Fault::Storage.into()));
    assert_eq!(world.by(ANN).stats().await.level, None);
    mend_moves(&world);
    world.by(ANN).send_unseen(Request::Move(end.to_string())).await.unwrap();

    let world = world.restart(HOUR).await;
    assert_eq!(game(world.by(ANN).ask("ladder").await).level(), Some(level(2)));
}

#[tokio::test]
async fn a_leaderboard_ranks_those_who_have_played_in_its_server_by_all_that_they_have_passed() {
    let world = World::new().await;
    let (ann, bob, cat) = (world.by(ANN), world.by(BOB), world.by(CAT));
    climb(&world, ann, 1).await;
    climb(&world, bob.at(2).in_server(2), 2).await;
    game(cat.ask("ladder").await);
    assert_eq!(ranks(ann).await, [(1, ANN, Score::Levels(1))]);
    assert_eq!(cat.leaderboard("ladder").await.caller, None);

    game(bob.ask("ladder").await);
    climb(&world, ann.at(3).in_server(0), 2).await;
    let all = [(1, ANN, Score::Levels(3)), (2, BOB, Score::Levels(2))];
    assert_eq!(ranks(ann).await, all);
    assert_eq!(ranks(ann.in_server(2)).await, [(1, BOB, Score::Levels(2))]);

    bob.forget().await.unwrap();
    assert_eq!((bob.stats().await.level, ranks(ann.in_server(2)).await), (None, vec![]));
}
