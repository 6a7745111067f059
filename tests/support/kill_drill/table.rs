//! Three members who play game after game of 21 at a table, with house rules.

use rand::RngExt;

use super::{Players, Run};
use crate::support::discord::Discord;
use crate::support::discord::message::Message;
use crate::support::member::Member;

const SEATS: usize = 3;
const LAST_SAFE: i64 = 20;
const ROUNDS_TO_END: u32 = 3;
/// The house rules that the players choose. With these, they can work out every board in advance.
const HOUSE_RULES: [&str; 3] = ["Reverse", "Skip", "Bigger steps"];

pub struct Circle {
    members: [Member; SEATS],
    board: Message,
    seen: Count,
    /// A button whose press got no answer, and what it leads to.
    unanswered: Option<(String, Count)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Count {
    total: i64,
    mover: usize,
    rounds_lost: [u32; SEATS],
    /// Which of [`HOUSE_RULES`] are in force.
    in_force: [bool; HOUSE_RULES.len()],
    reversed: bool,
}

impl Count {
    fn largest_step(self) -> i64 {
        3 + i64::from(self.in_force[2])
    }

    fn after(mut self, total: i64) -> Self {
        let ([reverses, skips, _], step) = (self.in_force, total - self.total);
        self.reversed ^= reverses && step == 2;
        let places = 1 + usize::from(skips && step == self.largest_step());
        self.mover = (self.mover + if self.reversed { SEATS - places } else { places }) % SEATS;
        if total < LAST_SAFE {
            return Self { total, ..self };
        }
        self.rounds_lost[self.mover] += 1;
        if self.rounds_lost[self.mover] == ROUNDS_TO_END {
            return Self { mover: self.mover, ..Self::default() };
        }
        Self { total: 0, reversed: false, ..self }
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

    fn shows(&self, board: &Message, Count { total, mover, rounds_lost, in_force, .. }: Count) -> bool {
        let has_tally = |(member, lost): (&Member, u32)| {
            // A board that offers house rules has no room for the tally.
            lost == 0
                || board.content.contains('🎲')
                || board.content.replace(',', "").contains(&format!("{} **{lost}**", member.user.mention()))
        };
        let round = 1 + rounds_lost.iter().sum::<u32>();
        (board.round(), board.count()) == (Some(round), Some(total))
            && board.member_after('👉') == Some(self.members[mover].id())
            && self.members.iter().zip(rounds_lost).all(has_tally)
            && HOUSE_RULES.map(|rule| board.content.contains(&format!("**{rule}** ("))) == in_force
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
        let (mut expected, total) =
            (self.seen, self.seen.total + run.dice.random_range(1..=self.seen.largest_step()));
        let label = if let Some(rule) = HOUSE_RULES.iter().position(|rule| self.board.offers(rule)) {
            expected.in_force[rule] = true;
            run.tally.house_rules += 1;
            HOUSE_RULES[rule].to_owned()
        } else {
            expected = expected.after(total.min(LAST_SAFE));
            total.min(LAST_SAFE).to_string()
        };
        self.unanswered = Some((label.clone(), expected));
        let board = self.members[self.seen.mover].try_press(&self.board, &label)?.public();
        self.unanswered = None;
        run.tally.moves += usize::from(expected.total != self.seen.total);
        run.tally.rounds += usize::from(expected.total < self.seen.total);
        self.accept(board, expected);
        Some(())
    }

    fn audit(&mut self, run: &mut Run) {
        let mut expected = self.seen;
        if let Some((label, next)) = self.unanswered.take() {
            if self.shows(&self.post_again(), expected) {
                run.tally.unstored_unanswered += 1;
            } else {
                run.tally.stored_unanswered += 1;
            }
            self.members[expected.mover].press(&self.board, &label).public();
            expected = next;
        }
        self.accept(self.post_again(), expected);
    }

    fn are_done(&self) -> bool {
        self.seen.rounds_lost != [0; SEATS]
    }
}
