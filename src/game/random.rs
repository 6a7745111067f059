//! Rules that are drawn at random, and the measures by which a draw is judged.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::engine::{Goal, Position, Rules, Solver, Step, Steps, Total, Twist};

/// How many turns each player has when the players must work a game out as they go.
pub const FEW_TURNS: RangeInclusive<i64> = 4..=6;
/// Within the promised 6 to 12 turns, even when the steps played are not of average size.
const USUAL_TURNS: RangeInclusive<i64> = 7..=11;

/// The rest of the game from one position, as seen by the player who can force a win.
#[derive(Clone, Copy)]
pub struct Prospects {
    /// Whether the player to move is the one who can force a win.
    pub mover_wins: bool,
    /// The chance that random safe steps keep the win to the end.
    pub luck: f64,
    fewest_turns: i64,
    most_turns: i64,
}

impl Prospects {
    /// The prospects at each distance from the last safe number, from 0 to `way`. `resist` chooses the
    /// opponent's step in a lost position.
    pub fn by_room(
        steps: Steps,
        way: i64,
        mut resist: impl FnMut(&Solver, Position) -> Step,
    ) -> Option<Vec<Self>> {
        let end = Total::new(way);
        let solver = Solver::new(Rules::new(steps, Total::new(0), end, Goal::Reach).ok()?);
        let mut table: Vec<Self> = Vec::new();
        for room in 0..=way {
            let after = |step: Step| table.get(usize::try_from(room - step.get()).ok()?).copied();
            table.push(match Position::at(*solver.rules(), end.offset(-room)) {
                None => Self::WON,
                Some(lost) if solver.is_key(lost.total()) => {
                    Self { mover_wins: false, ..after(resist(&solver, lost))? }
                }
                Some(_) => Self::choosing_from(&steps.iter().filter_map(after).collect::<Vec<_>>())?,
            });
        }
        Some(table)
    }

    /// Whether the winner's number of turns is within this range, however they win.
    pub fn wins_in(&self, turns: &RangeInclusive<i64>) -> bool {
        turns.contains(&self.fewest_turns) && turns.contains(&self.most_turns)
    }

    const WON: Self = Self { mover_wins: false, luck: 1.0, fewest_turns: 0, most_turns: 0 };

    fn choosing_from(safe_moves: &[Self]) -> Option<Self> {
        let choices = f64::from(u32::try_from(safe_moves.len()).ok()?);
        let winning = safe_moves.iter().filter(|next| !next.mover_wins);
        Some(Self {
            mover_wins: true,
            luck: winning.clone().map(|next| next.luck / choices).sum(),
            fewest_turns: winning.clone().map(|next| next.fewest_turns).min()? + 1,
            most_turns: winning.map(|next| next.most_turns).max()? + 1,
        })
    }
}

/// Draws until the rules are worth playing, which most are.
pub fn random_rules(twist: Option<Twist>, rng: &mut impl Rng) -> Rules {
    loop {
        if let Some(rules) = draw(twist, rng).filter(choices_matter).filter(twist_matters) {
            return rules;
        }
    }
}

fn draw(twist: Option<Twist>, rng: &mut impl Rng) -> Option<Rules> {
    let steps = if rng.random_ratio(2, 3) {
        gapped_list(3..=4, 9, rng)?
    } else {
        let min = rng.random_range(1..=4);
        Steps::range(min, min + rng.random_range(2..=5)).ok()?
    };
    with_steps(steps, if twist.is_some() { FEW_TURNS } else { USUAL_TURNS }, rng)?.with_twist(twist).ok()
}

/// A list of steps up to `largest`, with a length in `lengths`. `None` if the draw has no gaps.
pub fn gapped_list(lengths: RangeInclusive<usize>, largest: i64, rng: &mut impl Rng) -> Option<Steps> {
    let length = rng.random_range(lengths);
    Steps::list((1..=largest).sample(rng, length)).ok().filter(has_gaps)
}

/// A base, a goal and a final number that give each player this many turns, with steps of average size.
pub fn with_steps(steps: Steps, turns: RangeInclusive<i64>, rng: &mut impl Rng) -> Option<Rules> {
    let base = Total::new(match rng.random_range(0..6) {
        0 => -5 * rng.random_range(1..=6),
        1 => 5 * rng.random_range(1..=10),
        _ => 0,
    });
    let span = rng.random_range(way_for(*turns.start(), &steps)..=way_for(*turns.end(), &steps));
    let goal = if rng.random() { Goal::Avoid } else { Goal::Reach };
    Rules::new(steps, base, base.offset(span), goal).ok()
}

/// The distance that two players cover in `turns` each, with steps of average size.
pub fn way_for(turns: i64, steps: &Steps) -> i64 {
    2 * turns * steps.iter().map(crate::engine::Step::get).sum::<i64>() / steps.count()
}

/// Whether at least a third of all positions offer both a winning move and a safe losing one.
///
/// For example, steps of 1, 3 and 5 fail this test, because parity decides that game before it starts.
pub fn choices_matter(rules: &Rules) -> bool {
    let solver = Solver::new(*rules);
    let is_choice = |position: &Position| {
        !solver.is_lost(position) && position.safe_steps().any(|step| !solver.wins_with(position, step))
    };
    3 * starts(*rules).filter(is_choice).count() >= starts(*rules).count()
}

/// Whether the twist, if there is one, changes who wins from some total.
///
/// For example, `double` fails this test with steps of 3 to 6, because it never forbids one.
fn twist_matters(rules: &Rules) -> bool {
    let (Some(_), Ok(plain)) = (rules.twist(), rules.with_twist(None)) else { return true };
    let (twisted, plain) = (Solver::new(*rules), Solver::new(plain));
    starts(*rules).any(|position| twisted.is_lost(&position) != plain.is_key(position.total()))
}

/// The start of a game from each total that leaves a safe move.
fn starts(rules: Rules) -> impl Iterator<Item = Position> {
    (0..).map_while(move |ahead| Position::at(rules, rules.base().offset(ahead)))
}

/// The rules that count from `base`, and whose last safe number is `way` above it.
pub fn rules_with_way(steps: Steps, base: Total, way: i64, goal: Goal) -> Option<Rules> {
    Rules::new(steps, base, base.offset(way + i64::from(goal == Goal::Avoid)), goal).ok()
}

/// Whether some number between the smallest step and the largest is not a step.
pub fn has_gaps(steps: &Steps) -> bool {
    steps.max().get() - steps.min().get() >= steps.count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::dice;
    use std::collections::HashSet;

    /// Whether safe play can end in a win for the first player, and for the second.
    fn possible_winners(rules: &Rules) -> [bool; 2] {
        let sizes: Vec<_> = rules.steps().iter().map(|step| usize::try_from(step.get()).unwrap()).collect();
        let mut by_room: Vec<[bool; 2]> = Vec::new();
        for room in 0..=usize::try_from(rules.way()).unwrap() {
            let next = sizes.iter().filter(|&&size| size <= room).map(|size| by_room[room - size]);
            let merged = next.reduce(|a, b| [a[0] || b[0], a[1] || b[1]]);
            by_room.push(merged.map_or([false, true], |[next_mover, mover]| [mover, next_mover]));
        }
        by_room.pop().unwrap()
    }

    #[test]
    fn drawn_rules_are_varied_and_fit_one_row_or_two_of_buttons() {
        let mut rng = dice();
        let drawn: Vec<_> = (0..1_000).map(|_| random_rules(None, &mut rng)).collect();
        let share = |test: fn(&Rules) -> bool| drawn.iter().filter(|rules| test(rules)).count();

        assert!(drawn.iter().collect::<HashSet<_>>().len() > 950);
        assert!((500..750).contains(&share(|rules| rules.steps().is_list())));
        assert!((400..600).contains(&share(|rules| rules.goal() == Goal::Reach)));
        for rules in &drawn {
            let steps = rules.steps();
            assert!((3..=6).contains(&steps.count()), "{rules:?}");
            assert!((way_for(6, steps)..=way_for(12, steps)).contains(&rules.way()), "{rules:?}");
            assert_eq!(possible_winners(rules), [true, true], "{rules:?}");
        }
    }

    #[test]
    fn rules_with_a_twist_are_varied_and_short_and_their_twist_forbids_something() {
        let mut rng = dice();
        for twist in [Twist::NoRepeat, Twist::Double] {
            let drawn: HashSet<_> = (0..200).map(|_| random_rules(Some(twist), &mut rng)).collect();
            assert!(drawn.len() > 180, "{twist:?}: {}", drawn.len());
            for rules in drawn {
                let steps = rules.steps();
                assert_eq!(rules.twist(), Some(twist));
                assert!((way_for(3, steps)..=way_for(6, steps)).contains(&rules.way()), "{rules:?}");
                let left = Position::start(rules).legal_steps_after(steps.min()).unwrap();
                assert!(left.count() < steps.count(), "{rules:?}");
            }
        }
    }

    #[test]
    fn rules_that_play_themselves_are_passed_over() {
        let to_sixty =
            |list: &str| Rules::new(list.parse().unwrap(), Total::new(0), Total::new(60), Goal::Reach);
        let verdicts = ["4", "1,3,5", "2,6", "1,3,4"].map(|list| choices_matter(&to_sixty(list).unwrap()));
        assert_eq!(verdicts, [false, false, false, true]);
    }
}
