//! A member who climbs the ladder, and makes way for another at the top.

use super::game::Game;
use super::{Players, Run};
use crate::support::discord::Discord;
use crate::support::expert;
use crate::support::member::Member;

const LEVELS: usize = 26;

pub struct Climber {
    member: Member,
    passed: usize,
    game: Option<Game>,
}

impl Climber {
    pub fn new(discord: &Discord) -> Self {
        Self { member: Member::stranger(discord), passed: 0, game: None }
    }

    fn note_result(&mut self, run: &mut Run) {
        if let Some(game) = self.game.take_if(|game| game.is_over()) {
            assert!(game.board.has("🪜"), "a win passed no level: {}", game.board);
            self.passed += 1;
            run.tally.levels += usize::from(self.passed <= LEVELS);
        }
    }
}

impl Players for Climber {
    fn act(&mut self, run: &mut Run) -> Option<()> {
        if let Some(game) = &mut self.game {
            game.play(&self.member, expert::choice(&game.board.content), run)?;
            self.note_result(run);
        } else {
            // At the top they play the last level again, until an audit has seen that they passed it.
            let board = self.member.try_slash("/ngame ladder")?.private();
            board.says(&format!("Level {}\n", LEVELS.min(self.passed + 1)));
            self.game = Some(Game::new(board));
        }
        Some(())
    }

    fn audit(&mut self, run: &mut Run) {
        if let Some(game) = &mut self.game {
            game.audit(&self.member, run);
            self.note_result(run);
        }
        let (stats, passed) = (self.member.slash("/ngame stats").public(), self.passed);
        let against_hard = stats.content.lines().find_map(|line| line.strip_prefix("Hard")).unwrap_or("0");
        let wins = against_hard.split_whitespace().next().unwrap();
        assert_eq!(wins, passed.to_string(), "a win was lost or doubled: {stats}");
        let level = format!("level **{}** of", LEVELS.min(passed));
        assert!(
            passed == 0 || stats.has(&level),
            "a level was lost or doubled: passed {passed}, but {stats}"
        );
        if passed >= LEVELS {
            *self = Self::new(&run.discord);
        }
    }

    fn are_done(&self) -> bool {
        self.game.is_none() && self.passed > 0
    }
}
