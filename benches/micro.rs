//! The engine, one call at a time: `cargo bench --bench micro`.

use std::error::Error;
use std::hint::black_box;

use criterion::Criterion;
use ngame::engine::{Computer, Goal, LIMIT, Position, Rules, Situation, Solver, Steps, Total, Twist};
use rand::SeedableRng;
use rand::rngs::StdRng;

fn main() -> Result<(), Box<dyn Error>> {
    let longest_list = Steps::list((0..15).map(|index| 1 + index * index * 5))?;
    let games = [
        ("small", Steps::range(3, 5)?, 10, 30, Goal::Avoid),
        ("widest", Steps::range(1, 3)?, -LIMIT, LIMIT, Goal::Avoid),
        ("huge_steps", Steps::range(LIMIT / 90, LIMIT / 7)?, -LIMIT, LIMIT, Goal::Avoid),
        ("longest_list", longest_list, 0, Rules::LONGEST_LISTED_SPAN, Goal::Reach),
    ];
    let mut criterion = Criterion::default().configure_from_args();
    for (name, steps, base, final_number, goal) in games {
        measure(&mut criterion, name, Rules::new(steps, Total::new(base), Total::new(final_number), goal)?);
    }
    let twisted_games = [
        ("37", Twist::NoRepeat, Steps::range(1, 5)?, 37),
        ("cards-31", Twist::Cards, Steps::range(1, 6)?, 31),
        ("fibonacci", Twist::Double, Steps::range(1, 15)?, 16),
        ("largest_no_repeat", Twist::NoRepeat, Steps::list(1..=15)?, Twist::LONGEST_SPAN),
        ("largest_double", Twist::Double, Steps::range(1, 1_000)?, Twist::LONGEST_SPAN),
        ("slowest_double", Twist::Double, Steps::range(127, 1_000)?, Twist::LONGEST_SPAN),
        ("largest_cards", Twist::Cards, Steps::range(40, 45)?, Twist::LONGEST_SPAN),
        // Hard starts this game lost, so it counts the winning replies to each of its steps.
        ("lost_double", Twist::Double, Steps::range(1, 986)?, 987),
    ];
    for (name, twist, steps, final_number) in twisted_games {
        let plain = Rules::new(steps, Total::new(0), Total::new(final_number), Goal::Reach)?;
        measure(&mut criterion, name, plain.with_twist(Some(twist))?);
    }
    criterion.final_summary();
    Ok(())
}

fn measure(criterion: &mut Criterion, name: &str, rules: Rules) {
    criterion.bench_function(&format!("solve/{name}"), |bencher| {
        bencher.iter(|| Solver::new(black_box(rules)).winning_moves(rules.base()));
    });
    let (solver, situation) = (Solver::new(rules), Situation::new(Position::start(rules), None, 0));
    let mut dice = StdRng::seed_from_u64(21);
    criterion.bench_function(&format!("computer_move/{name}"), |bencher| {
        bencher.iter(|| Computer::Hard.choose(&solver, black_box(situation), &mut dice));
    });
}
