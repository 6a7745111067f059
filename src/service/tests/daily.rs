use super::*;
use crate::engine::{Difficulty, Verdict};

async fn solve(world: &World, person: Person<'_>) -> u32 {
    let ended = world.play_out(game(person.ask("daily").await)).await;
    let Mode::Daily { streak, .. } = ended.mode else { panic!("{ended:?}") };
    streak
}

#[tokio::test]
async fn only_a_win_on_the_next_day_extends_the_streak() {
    let world = World::new().await;
    for (days_later, streak) in [(0, 1), (1, 2), (1, 3), (2, 1), (1, 2)] {
        world.jump(days_later * DAY);
        assert_eq!(solve(&world, world.by(ANN)).await, streak);
    }
    world.jump(DAY);
    game(world.by(ANN).ask("daily").await);
    game(world.by(ANN).ask("resign").await);
    world.jump(DAY);

    let Stats { streak, today, .. } = world.by(ANN).stats().await;
    assert_eq!((streak.run_on(today), streak.best, streak.tally), (0, 3, Tally { wins: 5, losses: 1 }));
}

#[tokio::test]
async fn the_hard_puzzle_has_one_try_and_no_way_round_it() {
    let world = World::new().await;
    let puzzle = game(world.by(ANN).ask("daily").await);
    assert_eq!(game(world.by(BOB).at(2).ask("daily").await).rules().unwrap(), puzzle.rules().unwrap());
    let moved = game(world.by(ANN).says(&puzzle.rules().unwrap().steps().min().to_string()).await);
    assert_eq!(refusal(world.by(ANN).press(&moved, Action::Undo(moved.revision)).await), Refusal::NoHelpHere);
    let ended = game(world.by(ANN).says("q").await);

    assert_eq!(game(world.by(ANN).at(2).ask("daily").await), ended);
    assert_eq!(refusal(world.by(ANN).press(&ended, Action::Rematch).await), Refusal::NoTriesLeft);
    assert_eq!(refusal(world.by(ANN).press(&ended, Action::Retry).await), Refusal::NothingToRetry);
}

#[tokio::test]
async fn a_puzzle_begun_before_midnight_counts_for_its_own_day() {
    let world = World::new().await;
    world.jump(11 * HOUR + 59 * MINUTE);
    let puzzle = game(world.by(ANN).ask("daily").await);
    world.jump(HOUR);

    assert_eq!(game(world.by(ANN).ask("daily").await), puzzle);
    assert_eq!(solve(&world, world.by(ANN)).await, 1);
    assert_eq!(solve(&world, world.by(ANN)).await, 2);
}

#[tokio::test]
async fn a_puzzle_lapses_an_hour_after_its_day_even_across_a_restart() {
    let world = World::new().await;
    let old = game(world.by(ANN).ask("daily").await);
    let world = world.restart(13 * HOUR).await;

    assert_ne!(game(world.by(ANN).at(2).ask("daily").await).rules().unwrap(), old.rules().unwrap());
    assert!(matches!(world.stored(&old).await.unwrap().phase, Phase::Ended { ending: Ending::Lapsed, .. }));
}

#[tokio::test]
async fn a_puzzle_moves_to_where_it_is_resumed_and_its_old_buttons_follow() {
    let world = World::new().await;
    let puzzle = game(world.by(ANN).ask("daily").await);
    game(world.by(ANN).at(3).ask("start").await);
    assert_eq!(game(world.by(ANN).at(3).ask("daily").await).id, puzzle.id);

    assert_eq!(game(world.by(ANN).at(2).ask("daily").await).id, puzzle.id);
    assert!(game(world.by(ANN).ask("start").await).is_live());
    let first_step = Action::Move(puzzle.revision, puzzle.rules().unwrap().steps().min());
    assert_eq!(game(world.by(ANN).press(&puzzle, first_step).await).moves_made(), 2);
    assert_eq!(game(world.by(ANN).at(2).ask("board").await).moves_made(), 2);
}

#[tokio::test]
async fn nobody_else_sees_a_puzzle_not_even_the_moderator_who_stops_it() {
    let world = World::new().await;
    let puzzle = game(world.by(ANN).ask("daily").await);
    assert_eq!(world.by(BOB).moderating().send(Request::Stop(ANN)).await, Ok(Reply::PrivateGameStopped(ANN)));
    for action in [Action::Refresh, Action::Show, Action::Review, Action::Share, Action::Resign] {
        assert_eq!(refusal(world.by(BOB).press(&puzzle, action).await), Refusal::NotYourGame);
    }
}

#[tokio::test]
async fn a_share_has_a_square_for_each_of_the_players_moves() {
    let world = World::new().await;
    let puzzle = game(world.by(ANN).ask("daily").await);
    assert_eq!(refusal(world.by(ANN).press(&puzzle, Action::Share).await), Refusal::NotOver);
    let turns = world.play_out(puzzle.clone()).await.tail.last().unwrap().round;

    let Ok(Reply::Share(share)) = world.by(ANN).press(&puzzle, Action::Share).await else { panic!() };
    let (attempt, verdicts) = (Attempt::first(Difficulty::Hard), vec![Verdict::KeptWin; turns as usize]);
    assert_eq!(
        (share.streak, share.tries),
        (1, vec![SharedTry { attempt, result: TryResult::Solved, verdicts }])
    );
}

#[tokio::test]
async fn the_daily_leaderboard_has_those_who_played_here_with_their_whole_streak() {
    let world = World::new().await;
    solve(&world, world.by(ANN)).await;
    solve(&world, world.by(member(4))).await;
    for _ in 0..2 {
        world.jump(DAY);
        solve(&world, world.by(ANN).at(2).in_server(2)).await;
        solve(&world, world.by(BOB)).await;
        solve(&world, world.by(CAT).at(2).in_server(2)).await;
    }
    let lines = |board: Leaderboard| {
        board.top.iter().map(|line| (line.place, line.member, line.score)).collect::<Vec<_>>()
    };
    assert_eq!(
        lines(world.by(CAT).leaderboard("daily").await),
        [(1, ANN, Score::Streak(3)), (2, BOB, Score::Streak(2))]
    );
    assert_eq!(world.by(CAT).leaderboard("daily").await.caller, None);
}

#[tokio::test]
async fn a_moderator_can_neither_break_a_streak_nor_extend_it() {
    let world = World::new().await;
    solve(&world, world.by(ANN)).await;
    world.jump(DAY);
    game(world.by(ANN).ask("daily").await);
    world.by(BOB).moderating().send(Request::Stop(ANN)).await.unwrap();
    world.jump(DAY);

    assert_eq!(solve(&world, world.by(ANN)).await, 2);
    assert_eq!(world.by(ANN).stats().await.streak.tally, Tally { wins: 2, losses: 0 });
}

#[tokio::test]
async fn a_streak_stands_past_midnight_while_the_puzzle_that_could_extend_it_is_live() {
    let mut world = World::new().await;
    solve(&world, world.by(ANN)).await;
    world.jump(DAY + 11 * HOUR + 59 * MINUTE);
    game(world.by(ANN).ask("daily").await);
    let standing = async |world: &World| {
        let Stats { streak, today, .. } = world.by(ANN).stats().await;
        let top = world.by(BOB).leaderboard("daily").await.top;
        (streak.run_on(today), top.iter().map(|line| line.score).collect::<Vec<_>>())
    };

    world.wait(2 * MINUTE).await;
    assert_eq!(standing(&world).await, (1, vec![Score::Streak(1)]));
    world.wait(HOUR).await;
    assert_eq!(standing(&world).await, (0, vec![]));
}
