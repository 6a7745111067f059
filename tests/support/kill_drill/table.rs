//! Three members who play round after round of 21 at a table.

use rand::RngExt;

use super::{Players, Run};
use crate::support::discord::Discord;
use crate::support::discord::message::Message;
use crate::support::member::Member;

const SEATS: usize = 3;
const LAST_SAFE: i64 = 20;

pub struct Circle {
    members: [Member; SEATS],
    board: Message,
    seen: Count,
    /// A total whose press got no answer.
    unanswered: Option<i64>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Count {
    total: i64,
    mover: usize,
    rounds_lost: [u32; SEATS],
}

impl Count {
    fn after(mut self, total: i64) -> Self {
        self.mover = (self.mover + 1) % SEATS;
        self.rounds_lost[self.mover] += u32::from(total == LAST_SAFE);
        Self { total: total % LAST_SAFE, ..self }
    }
}

impl Circle {
    pub fn new(discord: &Discord) -> Self {
        let channel = Member::stranger(discord).channel;
        let members = [(); SEATS].map(|()| Member::stranger(discord).at(channel));
        let opened = members[0].slash("/ngame table clock:10m").public();
        let board = members[1..].iter().fold(opened, |board, guest| guest.press(&board, "Join").updated());
        Self { members, board, seen: Count::default(), unanswered: None }
    }

    fn shows(&self, board: &Message, Count { total, mover, rounds_lost }: Count) -> bool {
        let has_tally = |(member, lost): (&Member, u32)| {
            lost == 0
                || board.content.replace(',', "").contains(&format!("{} **{lost}**", member.user.mention()))
        };
        let round = 1 + rounds_lost.iter().sum::<u32>();
        (board.round(), board.count()) == (Some(round), Some(total))
            && board.member_after('👉') == Some(self.members[mover].id())
            && self.members.iter().zip(rounds_lost).all(has_tally)
    }

    fn accept(&mut self, board: Message, expected: Count) {
        assert!(self.shows(&board, expected), "a move was lost or doubled: expected {expected:?} in {board}");
        (self.board, self.seen) = (board, expected);
    }

    fn post_again(&self) -> Message {
        self.members[self.seen.mover].slash("/ngame table").public()
    }
}

impl Players for Circle {
    fn act(&mut self, run: &mut Run) -> Option<()> {
        let total = LAST_SAFE.min(self.seen.total + run.dice.random_range(1..=3));
        self.unanswered = Some(total);
        let board = self.members[self.seen.mover].try_press(&self.board, &total.to_string())?.public();
        self.unanswered = None;
        self.accept(board, self.seen.after(total));
        run.tally.moves += 1;
        run.tally.rounds += usize::from(total == LAST_SAFE);
        Some(())
    }

    fn audit(&mut self, run: &mut Run) {
        let mut expected = self.seen;
        if let Some(total) = self.unanswered.take() {
            if self.shows(&self.post_again(), expected) {
                run.tally.unstored_unanswered += 1;
            } else {
                run.tally.stored_unanswered += 1;
            }
            self.members[expected.mover].press(&self.board, &total.to_string()).public();
            expected = expected.after(total);
        }
        self.accept(self.post_again(), expected);
    }

    fn are_done(&self) -> bool {
        self.seen.rounds_lost != [0; SEATS]
    }
}
