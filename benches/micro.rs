//! The pure parts, one call at a time: `cargo bench --bench micro`.

// The library makes only its engine public, so its modules are compiled in here, mostly unused.
#![allow(dead_code, unused_imports)]
// As in a test, a fixture that cannot be built should stop the run.
#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../src/engine/mod.rs"]
mod engine;
#[path = "../src/flow/mod.rs"]
mod flow;
#[path = "../src/testing.rs"]
mod testing;
#[path = "../src/view/mod.rs"]
mod view;

use std::hint::black_box;

use criterion::Criterion;

use engine::{Computer, Difficulty, Goal, LIMIT, Position, Rules, Situation, Solver, Steps, Total};
use flow::{Board, First, Game, Preset, ReviewedGame, Setup};
use testing::{ANN, dice, draft, member, setup};
use view::{Attachment, Medium, Screen, View};

const VIEW: View = View { medium: Medium::Discord { app: member(9) }, files: true };

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let games = [
        ("small", setup(3, 5, 10, 30)),
        ("widest", setup(1, 3, -LIMIT, LIMIT)),
        ("huge_steps", setup(LIMIT / 90, LIMIT / 7, -LIMIT, LIMIT)),
        ("longest_list", longest_list()),
    ];
    for (name, setup) in games {
        play(&mut criterion, name, setup);
        show(&mut criterion, name, setup);
    }
    criterion.final_summary();
}

fn play(criterion: &mut Criterion, name: &str, Setup { rules, .. }: Setup) {
    criterion.bench_function(&format!("solve/{name}"), |bencher| {
        bencher.iter(|| Solver::new(black_box(rules)).winning_moves(rules.base()));
    });
    let (solver, situation) = (Solver::new(rules), Situation::new(Position::start(rules), None, 0));
    let mut dice = dice();
    criterion.bench_function(&format!("computer_move/{name}"), |bencher| {
        bencher.iter(|| Computer::Hard.choose(&solver, black_box(situation), &mut dice));
    });
}

fn show(criterion: &mut Criterion, name: &str, setup: Setup) {
    let board = Board { game: against_hard(setup, 3).game, deadline: None, thinking: false };
    criterion
        .bench_function(&format!("board/{name}"), |bencher| bencher.iter(|| VIEW.board(black_box(&board))));

    let reviewed = against_hard(setup, 5_000);
    let screens: [(&str, &dyn Fn() -> Screen); 2] = [
        ("review", &|| VIEW.review(black_box(&reviewed))),
        ("explanation", &|| VIEW.explanation(black_box(&setup), setup.rules.base(), false)),
    ];
    for (kind, screen) in screens {
        criterion.bench_function(&format!("{kind}_text/{name}"), |bencher| bencher.iter(screen));
        let Some(Attachment::Picture(picture)) = screen().attachment else {
            unreachable!("the view takes files")
        };
        criterion.bench_function(&format!("{kind}_picture/{name}"), |bencher| bencher.iter(|| picture.png()));
    }
}

fn longest_list() -> Setup {
    let steps = Steps::list((0..15).map(|index| 1 + index * index * 5)).expect("fifteen steps up to 981");
    let rules = Rules::new(steps, Total::new(0), Total::new(Rules::LONGEST_LISTED_SPAN), Goal::Reach);
    Setup { rules: rules.expect("the longest span allowed"), preset: Preset::default() }
}

/// A game in which Ann takes the smallest step, for at most `rounds`.
fn against_hard(setup: Setup, rounds: usize) -> ReviewedGame {
    let (mut moves, mut dice) = (Vec::new(), dice());
    let mut game = Game::solo(draft(ANN), setup, Difficulty::Hard, First::Me, &mut dice);
    for _ in 0..rounds {
        let made = game.moves_made();
        if game.play(ANN, setup.rules.steps().min(), &mut dice).is_err() {
            break;
        }
        moves.extend(game.tail.iter().filter(|played| played.number > made));
    }
    ReviewedGame { game, moves, retry: false, assisted: false }
}
