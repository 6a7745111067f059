//! A member who plays the computer without end.

use super::game::Game;
use super::{Players, Run};
use crate::support::discord::Discord;
use crate::support::member::Member;

/// A game too long to end by itself.
pub const ENDLESS_GAME: &str = "/ngame start min:1 max:3 base:0 final:1000000 difficulty:easy first:me";

/// Games are replaced at this length, well before a history is cut short.
const LONGEST_GAME: usize = 200;

pub struct Solo {
    member: Member,
    game: Game,
}

impl Solo {
    pub fn new(discord: &Discord) -> Self {
        let member = Member::stranger(discord);
        Self { game: Game::new(member.slash(ENDLESS_GAME).public()), member }
    }
}

impl Players for Solo {
    fn act(&mut self, run: &mut Run) -> Option<()> {
        self.game.play(&self.member, self.game.any_move(run), run)
    }

    fn audit(&mut self, run: &mut Run) {
        self.game.audit(&self.member, run);
        if self.game.seen.len() > LONGEST_GAME {
            self.member.slash("/ngame resign").public();
            *self = Self::new(&run.discord);
        }
    }

    fn are_done(&self) -> bool {
        true
    }
}
