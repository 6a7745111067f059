//! Games at every stage, played by the rules.

use crate::engine::{Difficulty, Goal, Step};
use crate::testing::prelude::*;
use crate::testing::{ANN, BOB, dice, draft, member, options, setup};

pub const DAY: Day = Day(20_812);
pub const NOW: Timestamp = Timestamp(DAY.0 * 86_400_000);
pub const MIDNIGHT: Timestamp = Timestamp(NOW.0 + 86_400_000);
const EXAMPLE_TOTALS: [i64; 5] = [14, 19, 22, 26, 29];

pub fn example() -> Setup {
    setup(3, 5, 10, 30)
}

pub fn twenty_one() -> Setup {
    setup(1, 3, 0, 21)
}

pub fn solo(setup: Setup, difficulty: Difficulty) -> Game {
    Game::solo(draft(ANN), setup, difficulty, First::Me, &mut dice())
}

pub fn hundred_under_way() -> Game {
    let hundred = RuleOptions { game: Some(Preset::Hundred), ..RuleOptions::default() };
    saying(solo(hundred.resolve(&mut dice()).unwrap(), Difficulty::Hard), &[5, 14, 25, 36])
}

pub fn tagged(tag: Tag) -> Game {
    Game::against_hard(draft(ANN), example(), tag, &mut dice())
}

/// Ann moves first in a game that the second player wins.
pub fn lost_by_starting() -> ReviewedGame {
    let game = saying(solo(setup(1, 3, 0, 9), Difficulty::Hard), &[1, 5]);
    ReviewedGame { retry: true, ..ReviewedGame::new(game.clone(), game.tail).unwrap() }
}

pub fn random_invitation() -> Game {
    Game { setup: None, ..invitation(Some(BOB), First::Random) }
}

pub fn daily() -> Game {
    daily_try(Difficulty::Hard, 1)
}

pub fn daily_try(difficulty: Difficulty, number: u8) -> Game {
    Game::daily(draft(ANN), DAY, Attempt { difficulty, number }, &mut dice()).unwrap()
}

/// A try that is played to its end, with the streak that the store fills in. The member starts, and makes the best move
/// on their first `good_turns` turns.
pub fn daily_played(mut game: Game, good_turns: u32) -> Game {
    while let Phase::Playing { position, .. } = game.phase {
        let solver = crate::engine::Solver::new(*position.rules());
        let wants_win = game.moves_made() / 2 < good_turns;
        let step = position.safe_steps().find(|&step| solver.wins_with(&position, step) == wants_win);
        game.play(ANN, step.unwrap_or(position.largest_safe()), &mut dice()).unwrap();
    }
    if let Mode::Daily { streak, .. } = &mut game.mode {
        *streak = 4;
    }
    game
}

pub fn invitation(opponent: Option<MemberId>, first: First) -> Game {
    Game::invitation(draft(ANN), Some(example()), Terms { opponent, first, clock: Clock::DEFAULT }).unwrap()
}

/// Ann is about to start against Bob.
pub fn duel() -> Game {
    let mut game = invitation(Some(BOB), First::Me);
    game.accept(BOB, &mut dice()).unwrap();
    game
}

pub fn rated_result() -> Game {
    let mut game = saying(duel(), &EXAMPLE_TOTALS);
    if let Mode::Duel { stakes, .. } = &mut game.mode {
        *stakes = Stakes::Rated;
    }
    for (seat, after) in game.seats.iter_mut().zip([1_662, 1_338]) {
        seat.rating = Some(RatingChange { before: 1_500, after, provisional: true });
    }
    game
}

/// Every move of [`rated_result`].
pub fn example_moves() -> Vec<Move> {
    let last_of = |count| *saying(duel(), &EXAMPLE_TOTALS[..count]).tail.last().unwrap();
    (1..=EXAMPLE_TOTALS.len()).map(last_of).collect()
}

pub fn lobby(players: u64) -> Game {
    let mut game = Game::lobby(draft(ANN), Some(example()), Clock::DEFAULT);
    (2..=players).for_each(|guest| game.join(member(guest)).unwrap());
    game
}

pub fn party(players: u64) -> Game {
    begun(lobby(players))
}

/// One player goes past 20 and is out. In the next round another lands on it.
pub fn party_won_by_landing() -> Game {
    let reach = RuleOptions { goal: Some(Goal::Reach), ..options(1, 10, 0, 20) };
    let lobby = Game { setup: reach.chosen().unwrap(), ..lobby(3) };
    saying(begun(lobby), &[10, 15, 22, 10, 20])
}

/// The game after the members whose turn it is have said these totals.
pub fn saying(mut game: Game, totals: &[i64]) -> Game {
    for total in totals {
        let (mover, step) =
            (game.mover().and_then(Player::member), Step::new(total - game.total().unwrap().get()));
        game.play(mover.unwrap(), step.unwrap(), &mut dice()).unwrap();
    }
    game
}

pub fn resigned(mut game: Game) -> Game {
    game.leave(ANN).unwrap();
    game
}

pub fn expired(mut game: Game) -> Game {
    game.expire();
    game
}

pub fn stopped(mut game: Game) -> Game {
    game.stop(ANN, member(99)).unwrap();
    game
}

fn begun(mut lobby: Game) -> Game {
    lobby.begin_party(ANN, &mut dice()).unwrap();
    lobby
}

pub const ROUND_OF_21: [i64; 7] = [3, 6, 9, 12, 15, 18, 20];

/// A table of 21 at which members 1 to `seated` have sat down in that order.
pub fn table(seated: u64) -> Game {
    let mut game = Game::open_table(draft(ANN), twenty_one(), Clock::FOR_TABLES, &mut dice());
    (2..=seated).for_each(|number| game.join(member(number)).unwrap());
    game
}

pub fn next_round(table: Game) -> Game {
    saying(table, &ROUND_OF_21).next_round(|| GameId(2), &mut dice()).unwrap()
}

/// A table of six with three house rules.
pub fn with_house_rules() -> Game {
    let (mut game, mut dice) = (table(6), dice());
    while game.table().unwrap().house.in_force().count() < 3 {
        while let Some(position) = game.position().filter(|_| game.is_live()) {
            game.play(game.mover().and_then(Player::member).unwrap(), position.largest_safe(), &mut dice)
                .unwrap();
        }
        game = game.next_round(|| GameId(2), &mut dice).unwrap();
        if let Some(&rule) = game.offered_rules().first() {
            game.choose_rule(game.mover().and_then(Player::member).unwrap(), rule, &mut dice).unwrap();
        }
    }
    game
}

pub fn won_against(difficulty: Difficulty) -> Game {
    let mut game = saying(solo(example(), Difficulty::Hard), &[13, 21, 29]);
    game.mode = Mode::solo(crate::engine::Computer::new(difficulty, &mut dice()), Tag::Public);
    game
}
