//! A player who knows nothing but the words on a board, and never makes a mistake.

use ngame::engine::{Goal, Memory, Position, Rules, Solver, Steps, Total, Twist};

pub const GO_SECOND: &str = "Go second";

/// The total to say on this board, or [`GO_SECOND`] if every move loses.
pub fn choice(board: &str) -> String {
    let line = |mark: &str| board.lines().find(|line| line.to_lowercase().contains(mark)).unwrap();
    let total = Total::new(numbers(line(" / "))[0]);
    let (twist, memory) = twist(board).unzip();
    let rules = rules(line("add ")).with_twist(twist).unwrap();
    let position = Position::resume(rules, total, memory.unwrap_or_default()).unwrap();
    let best = Solver::new(rules).best_step(&position);
    best.map_or_else(|| GO_SECOND.into(), |step| (total + step).to_string())
}

/// The twist that the board states, and what it remembers: the last step listed, or the cards that are left.
fn twist(board: &str) -> Option<(Twist, Memory)> {
    if let Some(cards) = board.lines().find(|line| line.contains("Cards left")) {
        let left = cards.split('×').skip(1).map(|rest| rest[..1].parse::<u16>().unwrap()).collect::<Vec<_>>();
        return Some((
            Twist::Cards,
            Memory::new(left.iter().rev().fold(0, |number, left| 5 * number + 4 - left)),
        ));
    }
    let stated = [("not add what", Twist::NoRepeat), ("at most twice", Twist::Double)];
    let (_, twist) = stated.into_iter().find(|(words, _)| board.contains(words))?;
    let last_step = board.split_whitespace().rev().find_map(|word| word.strip_prefix('+')?.parse().ok());
    Some((twist, Memory::new(last_step.unwrap_or(0))))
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
