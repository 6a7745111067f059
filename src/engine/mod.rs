//! The mathematics of counting games: rules, positions, a solver and computer players.
//!
//! Players take turns raising a shared [`Total`] by a [`Step`]. Nothing here does I/O or reads a
//! clock, and whatever needs chance is handed its generator.
//!
//! ```
//! use ngame::engine::{Goal, Rules, Solver, Steps, Total};
//!
//! // Count from 10, adding 3 to 5. Whoever reaches 30 loses.
//! let rules = Rules::new(Steps::range(3, 5)?, Total::new(10), Total::new(30), Goal::Avoid)?;
//! let solver = Solver::new(rules);
//!
//! // The first player wins, but only by saying 13.
//! assert_eq!(solver.winning_moves(rules.base()), [Total::new(13)..=Total::new(13)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Totals and positions
//!
//! With no [`Twist`], the total is all there is to know about a game. Under a twist, the legal steps
//! and the winner also depend on the moves so far, which a [`Position`] remembers. Code that asks a
//! position for its [legal steps](Position::legal_steps), and asks the solver
//! [about a position](Solver::is_lost), is right for every game.
//!
//! A call that takes a bare total, such as [`Position::at`] or [`Solver::is_key`], is about a game
//! that *begins* at that total: there is no last step, and no card has been used.

mod computer;
mod history;
mod memory;
mod number;
mod position;
mod review;
mod rules;
mod solver;
mod steps;
mod tables;
mod twist;

pub use computer::{Computer, Difficulty, Personality, Situation};
pub use history::ReplayError;
pub use memory::Memory;
pub use number::{LIMIT, Step, Total};
pub use position::{Finish, Forbidden, IllegalStep, Played, Position};
pub use review::{Accuracy, Hop, Judgement, Review, Verdict};
pub use rules::{Goal, Rules, RulesError};
pub use solver::Solver;
pub use steps::{Steps, StepsError};
pub use twist::{Twist, TwistError};
