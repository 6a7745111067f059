//! The computer against a model opponent. Shared with the `arena` example.

use ngame::engine::{Computer, Finish, Played, Position, Situation, Solver, Step};
use rand::RngExt;
use rand::rngs::StdRng;

/// The percentage of `games` that the drawn computers win, with a coin toss for the start.
///
/// The opponent plays a winning move, when there is one, with probability `skill`, and otherwise a
/// random safe step.
pub fn win_rate(
    solver: &Solver,
    draw: impl Fn(&mut StdRng) -> Computer,
    skill: f64,
    games: u32,
    rng: &mut StdRng,
) -> f64 {
    let wins: u32 = (0..games).map(|_| u32::from(computer_wins(solver, draw(rng), skill, rng))).sum();
    100.0 * f64::from(wins) / f64::from(games)
}

fn computer_wins(solver: &Solver, mut computer: Computer, skill: f64, rng: &mut StdRng) -> bool {
    let mut position = Position::start(*solver.rules());
    let (mut computer_moves, mut last_step, mut own_moves) = (rng.random::<bool>(), None, 0);
    loop {
        let step = if computer_moves {
            own_moves += 1;
            computer.choose(solver, Situation::new(position, last_step, own_moves - 1), rng)
        } else {
            model_step(solver, &position, skill, rng)
        };
        match position.play(step) {
            Ok(Played::On(next)) => position = next,
            Ok(Played::Over(Finish::Landed | Finish::Cornered)) => return computer_moves,
            Ok(Played::Over(Finish::Overshot)) | Err(_) => return !computer_moves,
        }
        (computer_moves, last_step) = (!computer_moves, Some(step));
    }
}

fn model_step(solver: &Solver, position: &Position, skill: f64, rng: &mut StdRng) -> Step {
    let key = solver.best_move(position.total()).filter(|_| rng.random_bool(skill));
    let winning = key.and_then(|key| Step::new(position.total().distance_to(key)));
    winning.unwrap_or_else(|| {
        let safe: Vec<_> = position.rules().steps().iter().filter(|&step| position.is_safe(step)).collect();
        safe[rng.random_range(0..safe.len())]
    })
}
