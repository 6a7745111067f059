//! The day's three puzzles, their tries, and what those do to a streak.

use crate::engine::Difficulty::{self, Easy, Hard, Medium};
use crate::engine::Solver;
use crate::testing::prelude::*;
use crate::view::Button;
use crate::view::tests::DISCORD;

pub async fn open(person: Person<'_>, difficulty: Difficulty) -> Game {
    game(person.send(Request::Daily(Some(difficulty))).await)
}

/// Makes the right choice of start, where there is one.
async fn start_well(person: Person<'_>, puzzle: Game) -> Game {
    let rules = puzzle.rules().unwrap();
    if Solver::new(rules).is_key(rules.base()) {
        return game(person.press(&puzzle, Action::GoSecond(puzzle.revision)).await);
    }
    puzzle
}

/// Makes one move, which keeps the win if `wins` and if there is a win to keep.
async fn make_move(person: Person<'_>, puzzle: &Game, wins: bool) -> Game {
    let Phase::Playing { position, .. } = puzzle.phase else { panic!("{puzzle:?}") };
    let solver = Solver::new(*position.rules());
    let step = position.safe_steps().find(|&step| solver.wins_with(&position, step) == wins);
    game(person.press(puzzle, Action::Move(puzzle.revision, step.unwrap_or(position.largest_safe()))).await)
}

pub async fn play(person: Person<'_>, puzzle: Game, wins: bool) -> Game {
    let mut puzzle = start_well(person, puzzle).await;
    while puzzle.is_live() {
        puzzle = make_move(person, &puzzle, wins).await;
    }
    puzzle
}

pub async fn win(person: Person<'_>, difficulty: Difficulty) -> Game {
    play(person, open(person, difficulty).await, true).await
}

pub async fn lose(person: Person<'_>, difficulty: Difficulty) -> Game {
    play(person, open(person, difficulty).await, false).await
}

/// The buttons of the game's board, as it would be shown now.
async fn buttons(person: Person<'_>, game: &Game) -> Vec<Button> {
    let mut board = Board::at_rest(game.clone());
    person.world.registry.add_agenda(&mut board).await;
    DISCORD.board(&board).rows.concat()
}

async fn labels(person: Person<'_>, game: &Game) -> Vec<String> {
    let labels = buttons(person, game).await.into_iter().map(|button| button.label);
    labels.filter(|label| label.parse::<i64>().is_err()).collect()
}

async fn press(person: Person<'_>, board: &Game, label: &str) -> Game {
    let button = buttons(person, board).await.into_iter().find(|button| button.label == label).expect(label);
    game(person.send(Request::Press(button.press)).await)
}

fn attempt(game: &Game) -> (Difficulty, u8) {
    game.attempt().map(|attempt| (attempt.difficulty, attempt.number)).unwrap()
}

async fn run(person: Person<'_>) -> u32 {
    let Stats { streak, .. } = person.stats().await;
    streak.run.days
}

#[tokio::test]
async fn try_again_leads_through_three_tries_and_then_to_the_next_difficulty() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let mut puzzle = game(ann.send(Request::Press(Press::Daily(None))).await);
    for (difficulty, next) in [(Easy, "Medium"), (Medium, "Hard")] {
        for number in 1..=3 {
            assert_eq!(attempt(&puzzle), (difficulty, number));
            assert_eq!(labels(ann, &puzzle).await, ["Go second", "Resign"]);
            let lost = play(ann, puzzle, false).await;
            assert_eq!(world.stored(&lost).await.as_ref(), Some(&lost));
            let offers = if number < 3 { vec!["Try again", "Review"] } else { vec![next, "Share", "Review"] };
            assert_eq!(labels(ann, &lost).await, offers);
            puzzle = press(ann, &lost, offers[0]).await;
        }
    }
    assert_eq!(attempt(&puzzle), (Hard, 1));
    assert_eq!(labels(ann, &puzzle).await, ["Easy", "Medium", "Resign"]);
    let last = play(ann, puzzle, false).await;
    assert_eq!(labels(ann, &last).await, ["Share", "Review", "Ladder", "Challenge"]);

    assert_eq!(game(ann.send(Request::Press(Press::Daily(None))).await), last);
    assert_eq!(attempt(&open(ann, Easy).await), (Easy, 3));
    assert_eq!(ann.stats().await.streak.tally, Tally { wins: 0, losses: 3 });
}

#[tokio::test]
async fn switching_costs_nothing_until_the_first_move_and_survives_a_restart() {
    let world = World::new().await;
    let hard = game(world.by(ANN).ask("daily difficulty:hard").await);
    let medium = press(world.by(ANN), &hard, "Medium").await;
    assert_eq!((attempt(&hard), attempt(&medium), medium.id), ((Hard, 1), (Medium, 1), hard.id));
    let stale = Action::Move(hard.revision, hard.rules().unwrap().steps().min());
    assert_eq!(game(world.by(ANN).press(&hard, stale).await), medium);

    let world = world.restart(MINUTE).await;
    let ann = world.by(ANN);
    assert_eq!(open(ann, Medium).await, medium);
    assert_eq!(attempt(&open(ann.at(2), Easy).await), (Easy, 1));
    let hard_again = game(ann.ask("daily difficulty:hard").await);
    assert_eq!((hard_again.setup, ann.stats().await.streak.tally), (hard.setup, Tally::default()));

    let moved = make_move(ann, &hard_again, true).await;
    assert_eq!(labels(ann, &moved).await, ["Resign"]);
    assert_eq!(
        refusal(ann.ask("daily difficulty:easy").await),
        Refusal::AlreadyPlaying(Box::new(moved.clone()))
    );
    assert_eq!(game(ann.send(Request::Press(Press::Daily(None))).await), moved);
}

#[tokio::test]
async fn every_medium_puzzle_is_stored_as_it_was_switched_to() {
    let world = World::new().await;
    for _ in 0..5 {
        let ann = world.by(ANN);
        let medium = press(ann, &open(ann, Hard).await, "Medium").await;
        assert_eq!(world.stored(&medium).await.as_ref(), Some(&medium));
        assert!(play(ann, medium, true).await.is_solved());
        world.jump(DAY);
    }
}

#[tokio::test]
async fn solving_any_puzzle_keeps_the_streak_and_a_day_counts_once() {
    let world = World::new().await;
    let ann = world.by(ANN);
    win(ann, Hard).await;
    world.jump(DAY);
    let lost = lose(ann, Hard).await;
    assert_eq!(run(ann).await, 1);
    play(ann, press(ann, &lost, "Easy").await, false).await;
    win(ann, Easy).await;
    win(ann, Medium).await;
    assert_eq!((run(ann).await, ann.stats().await.streak.tally), (2, Tally { wins: 3, losses: 1 }));

    world.jump(DAY);
    win(ann, Easy).await;
    lose(ann, Hard).await;
    assert_eq!(run(ann).await, 3);
}

#[tokio::test]
async fn the_home_screen_names_the_puzzles_that_are_left_and_its_button_opens_the_easiest() {
    let world = World::new().await;
    let ann = world.by(ANN);
    win(ann, Easy).await;
    lose(ann, Medium).await;
    let home = DISCORD.outcome(&ann.ask("play").await);
    assert!(home.to_markdown().contains("Daily puzzles left: Medium and Hard\n"), "{home:?}");
    let daily = home.rows.concat().into_iter().find(|button| button.label == "Daily").unwrap();
    assert_eq!(attempt(&game(ann.send(Request::Press(daily.press)).await)), (Medium, 2));
}

#[tokio::test]
async fn losing_every_try_does_not_end_the_streak() {
    let world = World::new().await;
    win(world.by(ANN), Easy).await;
    world.jump(DAY);
    for difficulty in [Hard, Easy, Easy, Easy, Medium, Medium, Medium] {
        lose(world.by(ANN), difficulty).await;
    }
    assert_eq!(run(world.by(ANN)).await, 1);
}

#[tokio::test]
async fn a_try_that_is_lost_after_midnight_offers_no_other_try_at_that_day() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let puzzle = open(ann, Easy).await;
    world.jump(12 * HOUR + MINUTE);
    let lost = play(ann, puzzle, false).await;
    assert_eq!(labels(ann, &lost).await, ["Share", "Review", "Ladder", "Daily"]);
    assert_eq!(attempt(&press(ann, &lost, "Daily").await), (Easy, 1));
}

#[tokio::test]
async fn a_share_has_every_try_of_the_day_by_difficulty() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let first = lose(ann, Hard).await;
    lose(ann, Easy).await;
    win(ann, Easy).await;
    open(ann, Medium).await;

    let Ok(Reply::Share(share)) = ann.press(&first, Action::Share).await else { panic!() };
    let tries =
        share.tries.iter().map(|shared| (shared.attempt.difficulty, shared.attempt.number, shared.is_solved));
    let (missed, solved) = (false, true);
    assert_eq!(tries.collect::<Vec<_>>(), [(Easy, 1, missed), (Easy, 2, solved), (Hard, 1, missed)]);
    assert_eq!(share.streak, 1);
}
