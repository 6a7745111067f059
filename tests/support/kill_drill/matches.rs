//! Matches of three games, and a member who plays one against each of many strangers.

use super::game::Game;
use super::{Players, Run};
use crate::support::discord::Discord;
use crate::support::discord::interaction::Reply;
use crate::support::discord::message::Message;
use crate::support::member::Member;

/// From its invitation or pairing to its result.
pub struct Match {
    pub players: [Member; 2],
    game: Game,
    score: [usize; 2],
    /// Whether the first player has been told that the second is awaited.
    is_half_ready: bool,
    /// Whether a press of Accept or Ready got no answer.
    is_unanswered: bool,
}

impl Match {
    pub fn new(players: [Member; 2], board: Message) -> Self {
        Self { players, game: Game::new(board), score: [0; 2], is_half_ready: false, is_unanswered: false }
    }

    /// The winner and the loser.
    pub fn result(&self) -> Option<[&Member; 2]> {
        let winner = self.score.iter().position(|&wins| wins == 2)?;
        Some([&self.players[winner], &self.players[1 - winner]])
    }

    pub fn act(&mut self, run: &mut Run) -> Option<()> {
        if self.is_in_play() {
            self.game.play(&self.mover(), self.game.any_move(run), run)?;
            self.note_move(run);
        } else {
            self.is_unanswered = true;
            let reply = self.agree()?;
            self.note_agreement(reply.shown());
        }
        Some(())
    }

    pub fn audit(&mut self, run: &mut Run) {
        if self.is_unanswered {
            // A press that was stored is refused the second time, or finds its board out of date.
            self.agree().expect("an answer to the second press");
            self.note_agreement(self.players[0].slash("/ngame board").public());
        } else if self.is_half_ready {
            self.players[0].press(&self.game.board, "Ready").private().says("already");
        }
        if (self.is_in_play() || self.game.is_over()) && self.game.audit(&self.mover(), run) {
            self.note_move(run);
        }
    }

    fn is_in_play(&self) -> bool {
        !self.game.board.move_labels().is_empty()
    }

    /// Either player, where it is nobody's turn.
    fn mover(&self) -> Member {
        let is_second = self.game.board.content.contains(&format!("👉 {}", self.players[1].user.mention()));
        self.players[usize::from(is_second)].clone()
    }

    fn agree(&self) -> Option<Reply> {
        match &self.game.board {
            board if board.offers("Accept") => self.players[1].try_press(board, "Accept"),
            board => self.players[usize::from(self.is_half_ready)].try_press(board, "Ready"),
        }
    }

    fn note_agreement(&mut self, board: Message) {
        self.is_half_ready = !self.is_half_ready && self.game.board.offers("Ready");
        self.is_unanswered = false;
        if self.is_half_ready {
            assert!(
                board.content.contains(&format!("Waiting for {}", self.players[1].user.mention())),
                "{board}"
            );
            self.game.board = board;
        } else {
            board.says(&format!("Game {} of 3", 1 + self.score[0] + self.score[1]));
            self.game = Game::new(board);
            self.check_score();
        }
    }

    fn note_move(&mut self, run: &mut Run) {
        if let Some(winner) =
            self.players.iter().position(|player| self.game.board.winner() == Some(player.id()))
        {
            self.score[winner] += 1;
            assert_eq!(self.game.board.has("won the match"), self.result().is_some(), "{}", self.game.board);
            run.tally.matches += usize::from(self.result().is_some());
        }
        self.check_score();
    }

    fn check_score(&self) {
        let (board, score) = (&self.game.board, self.score);
        let names = self.players.each_ref().map(|player| player.user.mention());
        let shows = |(one, other): (usize, usize)| {
            let line = format!("{} **{}–{}** {}", names[one], score[one], score[other], names[other]);
            board.content.replace('\u{2060}', "").contains(&line)
        };
        assert!(
            [(0, 1), (1, 0)].into_iter().any(shows),
            "a game was lost or doubled: saw {score:?}, but {board}"
        );
    }
}

/// Panics unless the member's rating rests on exactly these matches.
pub fn audit_record(member: &Member, wins: usize, losses: usize) {
    let stats = member.elsewhere().slash("/ngame stats").public();
    let is_right = if wins + losses == 0 {
        !stats.has("Rating")
    } else {
        stats.content.lines().any(|line| line.ends_with(&format!("won {wins}, lost {losses}")))
    };
    assert!(is_right, "a result was lost or doubled: saw {wins} to {losses}, but {stats}");
}

pub struct Challenger {
    member: Member,
    wins: usize,
    losses: usize,
    current: Option<Match>,
}

impl Challenger {
    pub fn new(discord: &Discord) -> Self {
        Self { member: Member::stranger(discord), wins: 0, losses: 0, current: None }
    }

    fn note_result(&mut self) {
        if let Some([winner, _]) = self.current.as_ref().and_then(Match::result) {
            *(if winner.id() == self.member.id() { &mut self.wins } else { &mut self.losses }) += 1;
            self.current = None;
        }
    }
}

impl Players for Challenger {
    fn act(&mut self, run: &mut Run) -> Option<()> {
        if let Some(current) = &mut self.current {
            current.act(run)?;
            self.note_result();
            return Some(());
        }
        let mut invitation = self.member.try_slash("/ngame match")?.shown();
        if invitation.private {
            // The last one got no answer, but was stored.
            invitation = self.member.try_slash("/ngame board")?.public();
        }
        let guest = Member::stranger(&run.discord).at(self.member.channel);
        self.current = Some(Match::new([self.member.clone(), guest], invitation));
        Some(())
    }

    fn audit(&mut self, run: &mut Run) {
        if let Some(current) = &mut self.current {
            current.audit(run);
            self.note_result();
        }
        audit_record(&self.member, self.wins, self.losses);
    }

    fn are_done(&self) -> bool {
        self.current.is_none() && self.wins + self.losses > 0
    }
}
