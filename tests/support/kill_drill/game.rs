//! One game as its players have seen it, and acts that may get no answer.

use rand::seq::IndexedRandom;

use super::Run;
use crate::support::board::Move;
use crate::support::discord::interaction::{Act, Reply};
use crate::support::discord::message::Message;
use crate::support::expert::GO_SECOND;
use crate::support::member::Member;

pub struct Game {
    pub board: Message,
    /// Every move that a board has shown.
    pub seen: Vec<Move>,
    /// A choice that got no answer.
    unanswered: Option<String>,
}

impl Game {
    pub fn new(board: Message) -> Self {
        assert_eq!(board.moves(), [], "a new game has moves that nobody made: {board}");
        Self { board, seen: Vec::new(), unanswered: None }
    }

    pub fn is_over(&self) -> bool {
        self.board.winner().is_some()
    }

    pub fn any_move(&self, run: &mut Run) -> String {
        (*self.board.move_labels().choose(&mut run.dice).expect("a move to make")).to_owned()
    }

    /// Says a total or goes second. The answer must add that move and any of the computer's, and no more.
    pub fn play(&mut self, mover: &Member, choice: String, run: &mut Run) -> Option<()> {
        let Some(reply) = self.send(mover, &choice) else {
            self.unanswered = Some(choice);
            return None;
        };
        // After a kill a board may be posted twice, and the bot then deletes the older copy under its players.
        let is_deleted = run.discord.state().message(self.board.id).is_none();
        let board = if is_deleted { reply.shown() } else { reply.updated() };
        let reached = self.seen.last().map_or(i64::MIN, |last| last.total);
        let (old, new): (Vec<_>, Vec<_>) =
            board.moves().into_iter().partition(|shown| shown.total <= reached);
        assert!(self.seen.ends_with(&old), "earlier moves changed: {board}");
        let played_once = match new[..] {
            [_] if choice == GO_SECOND => true,
            [own] | [own, _] => own.total.to_string() == choice,
            _ => false,
        };
        assert!(played_once, "{choice} was not played once: {board}");
        self.seen.extend(new);
        self.board = board;
        run.tally.moves += 1;
        Some(())
    }

    /// Says whether it played a move, as someone does whose press has failed.
    pub fn audit(&mut self, mover: &Member, run: &mut Run) -> bool {
        let stored = mover.slash("/ngame history").private().moves();
        assert!(stored.starts_with(&self.seen), "a move was lost: saw {:?}, and found {stored:?}", self.seen);
        let Some(choice) = self.unanswered.take() else {
            assert_eq!(stored, self.seen, "the history has moves that nobody made");
            return false;
        };
        if stored.len() > self.seen.len() {
            run.tally.stored_unanswered += 1;
        } else {
            run.tally.unstored_unanswered += 1;
        }
        self.play(mover, choice, run).expect("an answer to the second press");
        assert!(self.seen.starts_with(&stored), "the history has moves that nobody made: {stored:?}");
        true
    }

    fn send(&self, mover: &Member, choice: &str) -> Option<Reply> {
        if self.board.offers(choice) {
            return mover.try_press(&self.board, choice);
        }
        let form = mover.try_press(&self.board, "Other…")?.data;
        mover.try_act(mover.submitting(&self.board, &form, choice))
    }
}

impl Member {
    pub(super) fn try_slash(&self, line: &str) -> Option<Reply> {
        self.try_act(self.typing(line))
    }

    #[track_caller]
    pub(super) fn try_press(&self, message: &Message, label: &str) -> Option<Reply> {
        self.try_act(self.pressing(message, label))
    }

    fn try_act(&self, act: Act) -> Option<Reply> {
        self.begin(act).outcome().filter(|reply| !reply.provisional)
    }
}
