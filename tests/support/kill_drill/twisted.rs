//! A member who plays the computer under each twist in turn, and checks that no kill changes the legal moves.

use std::collections::BTreeSet;

use ngame::engine::{Goal, Position, Rules, Step, Steps, Total, Twist};

use super::game::Game;
use super::{Players, Run};
use crate::support::discord::Discord;
use crate::support::member::Member;

const TWISTS: [(&str, Twist); 3] =
    [("no-repeat", Twist::NoRepeat), ("double", Twist::Double), ("cards", Twist::Cards)];
const LARGEST_STEP: i64 = 6;
const FINAL: i64 = 80;

pub struct Twisted {
    member: Member,
    finished: usize,
    game: Option<Game>,
}

impl Twisted {
    pub fn new(discord: &Discord) -> Self {
        Self { member: Member::stranger(discord), finished: 0, game: None }
    }

    /// Checks the board's buttons against the moves that the member has seen, and notes when the game is over.
    fn check_board(&mut self) {
        let Some(game) = &self.game else { return };
        let steps = Steps::range(1, LARGEST_STEP).unwrap();
        let plain = Rules::new(steps, Total::new(0), Total::new(FINAL), Goal::Reach).unwrap();
        let start = Position::start(plain.with_twist(Some(TWISTS[self.finished % TWISTS.len()].1)).unwrap());
        let played = start.replay(game.seen.iter().map(|seen| Step::new(seen.step).unwrap()));
        let position = played.unwrap_or_else(|error| panic!("{error}: {}", game.board)).position();
        let totals =
            |from: Position| from.legal_steps().iter().map(move |step| (from.total() + step).to_string());
        let legal: BTreeSet<_> = position.into_iter().flat_map(totals).collect();
        let offered: BTreeSet<_> = game.board.move_labels().into_iter().map(String::from).collect();
        assert_eq!(offered, legal, "the twist has lost its memory: {}", game.board);
        if position.is_none() {
            (self.game, self.finished) = (None, self.finished + 1);
        }
    }
}

impl Players for Twisted {
    fn act(&mut self, run: &mut Run) -> Option<()> {
        if let Some(game) = &mut self.game {
            game.play(&self.member, game.any_move(run), run)?;
        } else {
            let (twist, _) = TWISTS[self.finished % TWISTS.len()];
            let start = format!("/ngame start max:{LARGEST_STEP} final:{FINAL} goal:reach twist:{twist}");
            self.game = Some(Game::new(self.member.try_slash(&start)?.public()));
        }
        self.check_board();
        Some(())
    }

    fn audit(&mut self, run: &mut Run) {
        if let Some(game) = &mut self.game {
            game.audit(&self.member, run);
            game.board = self.member.slash("/ngame board").public();
            self.check_board();
        } else {
            // The start of a game may have been stored without an answer.
            self.member.slash("/ngame resign");
        }
    }

    fn are_done(&self) -> bool {
        self.finished >= TWISTS.len()
    }
}
