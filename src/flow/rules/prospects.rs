//! How long a won game takes against Hard, and how often luck alone wins it.

use std::ops::RangeInclusive;

use crate::engine::{Goal, Position, Rules, Solver, Step, Steps, Total};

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
    const WON: Self = Self { mover_wins: false, luck: 1.0, fewest_turns: 0, most_turns: 0 };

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
