//! For tests: searches every line of safe play against Hard, without asking the solver who wins.

use std::collections::{BTreeSet, HashMap};

use crate::engine::{Computer, Played, Position, Rules, Situation, Solver};
use crate::testing::dice;

/// The chance that random safe play wins, and the turns taken by each way to win.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    pub luck: f64,
    pub turns: BTreeSet<i64>,
}

pub struct Search {
    /// Used only to choose Hard's moves.
    solver: Solver,
    dice: rand::rngs::StdRng,
    known: HashMap<Position, Outlook>,
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        Self { solver: Solver::new(rules), dice: dice(), known: HashMap::new() }
    }

    pub fn player_to_move(&mut self, position: Position) -> Outlook {
        if let Some(outlook) = self.known.get(&position) {
            return outlook.clone();
        }
        let choices = f64::from(u8::try_from(position.safe_count()).unwrap());
        let mut outlook = Outlook::default();
        for step in position.safe_steps() {
            let next = match position.play(step).unwrap() {
                Played::Over(_) => Outlook { luck: 1.0, turns: [0].into() },
                Played::On(left) => self.hard_to_move(left),
            };
            outlook.luck += next.luck / choices;
            outlook.turns.extend(next.turns.iter().map(|turns| turns + 1));
        }
        self.known.insert(position, outlook.clone());
        outlook
    }

    pub fn hard_to_move(&mut self, position: Position) -> Outlook {
        let step = Computer::Hard.choose(&self.solver, Situation::new(position, None, 0), &mut self.dice);
        match position.play(step).unwrap() {
            Played::Over(_) => Outlook::default(),
            Played::On(next) => self.player_to_move(next),
        }
    }
}
