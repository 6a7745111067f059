//! A player who knows nothing but the words on a board, and never makes a mistake.

use ngame::engine::{Goal, Rules, Solver, Steps, Total};

pub const GO_SECOND: &str = "Go second";

/// The total to say on this board, or [`GO_SECOND`] if every move loses.
pub fn choice(board: &str) -> String {
    let line = |mark: &str| board.lines().find(|line| line.to_lowercase().contains(mark)).unwrap();
    let total = Total::new(numbers(line(" / "))[0]);
    let best = Solver::new(rules(line("add "))).best_move(total);
    best.map_or_else(|| GO_SECOND.into(), |key| key.get().to_string())
}

/// Reads `Start at 10. Add any number from 3 to 9. Whoever reaches or passes 30 loses.`, or `Add 1, 2 or 6. Land exactly on 36 to win.`
fn rules(line: &str) -> Rules {
    let line = line.to_lowercase();
    let (from, rest) = line.split_once("add ").unwrap();
    let (steps, end) = rest.split_once(". ").unwrap();
    let sizes = numbers(steps);
    let steps = if steps.contains(" to ") { Steps::range(sizes[0], sizes[1]) } else { Steps::list(sizes) };
    let base = numbers(from).pop().unwrap_or(0);
    let goal = if end.contains("loses") { Goal::Avoid } else { Goal::Reach };
    Rules::new(steps.unwrap(), Total::new(base), Total::new(numbers(end)[0]), goal).unwrap()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(' ').filter_map(|word| word.replace([',', '.', '*'], "").parse().ok()).collect()
}
