use crate::engine::{Difficulty, Verdict};
use crate::testing::prelude::*;

async fn solve(world: &World, person: Person<'_>) -> u32 {
    let ended = world.play_out(game(person.ask("daily difficulty:hard").await)).await;
    let Mode::Daily { streak, .. } = ended.mode else { panic!("{ended:?}") };
    streak
}

async fn run(person: Person<'_>) -> u32 {
    person.stats().await.streak.run.days
}

#[tokio::test]
async fn a_streak_counts_solved_days_and_ends_when_two_in_a_row_are_missed() {
    let mut world = World::new().await;
    for (days_later, streak) in [(0, 1), (1, 2), (2, 3), (2, 4), (3, 1), (1, 2)] {
        world.wait(days_later * DAY).await;
        assert_eq!(solve(&world, world.by(ANN)).await, streak);
    }
    let standing = async |world: &World| {
        let top = world.by(BOB).leaderboard("daily").await.top;
        (run(world.by(ANN)).await, top.iter().map(|line| line.score).collect::<Vec<_>>())
    };
    world.wait(2 * DAY + 11 * HOUR).await;
    assert_eq!(standing(&world).await, (2, vec![Score::Streak(2)]));
    world.wait(HOUR).await;
    assert_eq!(standing(&world).await, (0, vec![]));
    assert_eq!(world.by(ANN).stats().await.streak.best, 4);
}

#[tokio::test]
async fn a_day_for_most_of_which_the_bot_was_off_is_not_missed() {
    // The world begins at noon, so the bot is off from midnight for 11 hours, for 13, or for a week.
    for (off, streak) in [(11 * HOUR, 1), (13 * HOUR, 2), (7 * DAY, 2)] {
        let mut world = World::new().await;
        solve(&world, world.by(ANN)).await;
        world.wait(12 * HOUR).await;
        let mut world = world.restart(off).await;
        world.wait(if off < DAY { 2 * DAY } else { DAY }).await;
        assert_eq!(solve(&world, world.by(ANN)).await, streak, "{off:?}");
    }
}

#[tokio::test]
async fn a_date_that_was_a_year_ahead_for_a_moment_costs_no_try_and_no_streak() {
    let mut world = World::new().await;
    let today = world.now();
    solve(&world, world.by(ANN)).await;
    world.set_date(today + 365 * DAY);
    assert_eq!(solve(&world, world.by(ANN)).await, 2);
    world.wait(MINUTE).await;

    world.set_date(today + MINUTE);
    assert!(!game(world.by(ANN).ask("daily difficulty:hard").await).is_live(), "today's try stays used");
    world.wait(MINUTE).await;
    world.wait(DAY).await;
    assert_eq!(solve(&world, world.by(ANN)).await, 3);
    world.wait(3 * DAY).await;
    assert_eq!(run(world.by(ANN)).await, 0);
}

#[tokio::test]
async fn the_hard_puzzle_has_one_try_and_no_way_round_it() {
    let world = World::new().await;
    let puzzle = game(world.by(ANN).ask("daily difficulty:hard").await);
    assert_eq!(
        game(world.by(BOB).at(2).ask("daily difficulty:hard").await).rules().unwrap(),
        puzzle.rules().unwrap()
    );
    let moved = game(world.by(ANN).says(&puzzle.rules().unwrap().steps().min().to_string()).await);
    assert_eq!(
        refusal(world.by(ANN).press(&moved, Action::Undo(moved.revision)).await),
        refusal!(refused_no_help_here)
    );
    let ended = game(world.by(ANN).says("q").await);

    assert_eq!(game(world.by(ANN).at(2).ask("daily difficulty:hard").await), ended);
    assert_eq!(refusal(world.by(ANN).press(&ended, Action::Rematch).await), refusal!(refused_no_tries_left));
    assert_eq!(refusal(world.by(ANN).press(&ended, Action::Retry).await), refusal!(refused_nothing_to_retry));
}

#[tokio::test]
async fn a_try_counts_for_its_own_date_however_late_it_is_finished() {
    let mut world = World::new().await;
    let puzzle = game(world.by(ANN).ask("daily difficulty:hard").await);
    world.wait(DAY).await;
    assert!(matches!(world.play_out(puzzle).await.mode, Mode::Daily { streak: 1, .. }));
    assert_eq!(solve(&world, world.by(ANN)).await, 2);
}

#[tokio::test]
async fn opening_another_dates_puzzle_ends_the_try_in_play() {
    let world = World::new().await;
    let old = game(world.by(ANN).ask("daily difficulty:hard").await);
    world.count(old.clone(), &[old.rules().unwrap().steps().min().get()]).await;
    let world = world.restart(13 * HOUR).await;
    let new = game(world.by(ANN).at(2).ask("daily").await);
    assert_eq!(
        (new.daily_date(), new.attempt()),
        (Some(world.now().day()), Some(Attempt::first(Difficulty::Easy)))
    );
    assert!(world.stored(&old).await.unwrap().text().contains("This puzzle's day is over."));
}

#[tokio::test]
async fn a_puzzle_moves_to_where_it_is_resumed_and_its_old_buttons_follow() {
    let world = World::new().await;
    let puzzle = game(world.by(ANN).ask("daily difficulty:hard").await);
    game(world.by(ANN).at(3).ask("start").await);
    assert_eq!(game(world.by(ANN).at(3).ask("daily difficulty:hard").await).id, puzzle.id);

    assert_eq!(game(world.by(ANN).at(2).ask("daily difficulty:hard").await).id, puzzle.id);
    assert!(game(world.by(ANN).ask("start").await).is_live());
    let first_step = Action::Move(puzzle.revision, puzzle.rules().unwrap().steps().min());
    assert_eq!(game(world.by(ANN).press(&puzzle, first_step).await).moves_made(), 2);
    assert_eq!(game(world.by(ANN).at(2).ask("board").await).moves_made(), 2);
}

#[tokio::test]
async fn nobody_else_sees_a_puzzle_not_even_the_moderator_who_stops_it() {
    let world = World::new().await;
    let puzzle = game(world.by(ANN).ask("daily difficulty:hard").await);
    assert_eq!(world.by(BOB).moderating().send(Request::Stop(ANN)).await, Ok(Reply::PrivateGameStopped(ANN)));
    for action in [Action::Refresh, Action::Show, Action::Review, Action::Share, Action::Resign] {
        assert_eq!(refusal(world.by(BOB).press(&puzzle, action).await), refusal!(refused_not_your_game));
    }
}

#[tokio::test]
async fn a_share_has_a_square_for_each_of_the_players_moves() {
    let world = World::new().await;
    let puzzle = game(world.by(ANN).ask("daily difficulty:hard").await);
    assert_eq!(refusal(world.by(ANN).press(&puzzle, Action::Share).await), refusal!(refused_not_over));
    let turns = world.play_out(puzzle.clone()).await.tail.last().unwrap().round;

    let Ok(Reply::Share(share)) = world.by(ANN).press(&puzzle, Action::Share).await else { panic!() };
    let (attempt, verdicts) = (Attempt::first(Difficulty::Hard), vec![Verdict::KeptWin; turns as usize]);
    assert_eq!((share.streak, share.tries), (1, vec![SharedTry { attempt, is_solved: true, verdicts }]));
}

#[tokio::test]
async fn the_daily_leaderboard_has_those_who_played_here_with_their_whole_streak() {
    let mut world = World::new().await;
    solve(&world, world.by(ANN)).await;
    solve(&world, world.by(member(4))).await;
    for days in [1, 2] {
        world.wait(days * DAY).await;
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
    game(world.by(ANN).ask("daily difficulty:hard").await);
    world.by(BOB).moderating().send(Request::Stop(ANN)).await.unwrap();
    world.jump(DAY);

    assert_eq!(solve(&world, world.by(ANN)).await, 2);
    assert_eq!(world.by(ANN).stats().await.streak.tally, Tally { wins: 2, losses: 1 });
}
