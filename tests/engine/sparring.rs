//! Model players, against the computer and against each other. Shared with the `arena` example.

use ngame::engine::{Computer, Finish, Goal, Played, Position, Rules, Situation, Solver, Step, Total};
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
    percentage(games, || computer_wins(solver, draw(rng), skill, rng))
}

fn computer_wins(solver: &Solver, mut computer: Computer, skill: f64, rng: &mut StdRng) -> bool {
    let (mut last_step, mut own_moves) = (None, 0);
    let computer_starts = rng.random();
    wins_game(*solver.rules(), computer_starts, |position, computer_moves| {
        let step = if computer_moves {
            own_moves += 1;
            computer.choose(solver, Situation::new(position, last_step, own_moves - 1), rng)
        } else {
            model_step(solver, &position, skill, rng)
        };
        *last_step.insert(step)
    })
}

/// Plays perfectly once the room is at most `depth` average steps, and a random safe step before that.
#[derive(Clone, Copy)]
pub struct DepthPlayer {
    pub depth: i64,
    /// Whether a range of steps is played perfectly from the start.
    pub knows_formula: bool,
}

impl DepthPlayer {
    /// The percentage of `matches` won against `opponent`, each the best of `games` with rules from `pool`.
    ///
    /// The first start is tossed for, and starts then alternate.
    pub fn win_rate(
        self,
        opponent: Self,
        pool: &[Solver],
        games: u32,
        matches: u32,
        rng: &mut StdRng,
    ) -> f64 {
        percentage(matches, || {
            let toss: bool = rng.random();
            let wins = |game: u32| {
                let solver = &pool[rng.random_range(0..pool.len())];
                wins_game(*solver.rules(), toss == game.is_multiple_of(2), |position, own_turn| {
                    if own_turn { self } else { opponent }.step(solver, &position, rng)
                })
            };
            2 * (0..games).map(wins).map(u32::from).sum::<u32>() > games
        })
    }

    /// The percentage of the moves in `games` against `opponent` that are made before this player can
    /// see the end. Both players' moves count.
    pub fn blind_share(self, opponent: Self, pool: &[Solver], games: u32, rng: &mut StdRng) -> f64 {
        let (mut blind, mut moves) = (0.0, 0.0);
        for _ in 0..games {
            let solver = &pool[rng.random_range(0..pool.len())];
            wins_game(*solver.rules(), rng.random(), |position, own_turn| {
                blind += f64::from(!self.sees_the_end(&position));
                moves += 1.0;
                if own_turn { self } else { opponent }.step(solver, &position, rng)
            });
        }
        100.0 * blind / moves
    }

    fn step(self, solver: &Solver, position: &Position, rng: &mut StdRng) -> Step {
        model_step(solver, position, f64::from(self.sees_the_end(position)), rng)
    }

    fn sees_the_end(self, position: &Position) -> bool {
        let steps = position.rules().steps();
        (self.knows_formula && !steps.is_list())
            || position.room() * steps.count() <= self.depth * steps.iter().map(Step::get).sum::<i64>()
    }
}

/// A sample of the rules that matches draw, solved. A unit test holds it equal to the generator's output.
pub fn fresh_rules() -> Option<Vec<Solver>> {
    let read = |line: &str| {
        let [steps, base, goal, final_number] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let goal = [Goal::Avoid, Goal::Reach].into_iter().find(|known| format!("{known:?}") == goal)?;
        let (base, final_number) = (Total::new(base.parse().ok()?), Total::new(final_number.parse().ok()?));
        Rules::new(steps.parse().ok()?, base, final_number, goal).ok().map(Solver::new)
    };
    let (_header, sample) = include_str!("../fixtures/fresh_rules.snap").rsplit_once("---")?;
    sample.trim().lines().map(read).collect()
}

fn percentage(trials: u32, mut succeeds: impl FnMut() -> bool) -> f64 {
    let successes: u32 = (0..trials).map(|_| u32::from(succeeds())).sum();
    100.0 * f64::from(successes) / f64::from(trials)
}

/// Whether one side wins a game. `choose` moves for both, and is told whether it is that side's turn.
fn wins_game(rules: Rules, starts: bool, mut choose: impl FnMut(Position, bool) -> Step) -> bool {
    let (mut position, mut own_turn) = (Position::start(rules), starts);
    loop {
        match position.play(choose(position, own_turn)) {
            Ok(Played::On(next)) => position = next,
            Ok(Played::Over(Finish::Landed | Finish::Cornered)) => return own_turn,
            Ok(Played::Over(Finish::Overshot)) | Err(_) => return !own_turn,
        }
        own_turn = !own_turn;
    }
}

fn model_step(solver: &Solver, position: &Position, skill: f64, rng: &mut StdRng) -> Step {
    let winning = solver.best_step(position).filter(|_| rng.random_bool(skill));
    winning.unwrap_or_else(|| {
        let safe: Vec<_> = position.safe_steps().collect();
        safe[rng.random_range(0..safe.len())]
    })
}
