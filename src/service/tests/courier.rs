//! Stands in for the adapter: a Discord that takes every message at once, and remembers whom it pinged.

use std::num::NonZeroU64;
use std::sync::Mutex;

use super::*;
use crate::delivery::{Attempt, Errand, Notice, Output, Report, Token, TokenMessage, Verdict, Whereabouts};
use crate::service::Drawing;

/// The courier waits out delays up to this long without moving the world's clock.
const FORESIGHT: Duration = Duration::from_secs(14);

#[derive(Default)]
pub struct Courier(Mutex<Log>);

#[derive(Default)]
struct Log {
    messages: u64,
    notices: Vec<(Notice, Vec<MemberId>)>,
    cards: Vec<Card>,
    posted_cards: Vec<CardId>,
    errands: Vec<(Subject, Errand)>,
}

impl World {
    /// Discord takes the reply that shows this board.
    pub async fn show(&self, board: &Board) {
        self.reply_with(&Drawing::Board(board.clone())).await;
    }

    pub async fn reply_with(&self, drawing: &Drawing) {
        let attempt =
            self.service.with_outbox(|machine, now| machine.replying(drawing.snapshot(), None, now));
        self.accept(attempt, drawing).await;
    }

    /// Sends all that the delivery machine asks for, and returns the boards among it.
    pub async fn deliver(&self) -> Vec<Board> {
        let mut boards = Vec::new();
        while let Some(output) = self.next_output() {
            match output {
                Output::Send(attempt, request) => {
                    let Some(drawing) = self.service.draw(&request).await.unwrap() else {
                        self.service.sent(attempt, Verdict::Dropped.into()).await;
                        continue;
                    };
                    self.accept(attempt, &drawing).await;
                    if let (Errand::Post(_), Subject::Card(id)) = (request.errand, request.subject) {
                        self.courier.0.lock().unwrap().posted_cards.push(id);
                    }
                    self.courier.0.lock().unwrap().errands.push((request.subject, request.errand));
                    match (request.errand, drawing) {
                        (
                            Errand::Notify { .. } | Errand::Retire(_) | Errand::Delete(_) | Errand::React(_),
                            _,
                        ) => {}
                        (_, Drawing::Board(board)) => boards.push(board),
                        (_, Drawing::Card(card)) => self.courier.0.lock().unwrap().cards.push(card),
                    }
                }
                Output::Record(progress) => {
                    self.service.record(progress).await;
                    // After a restart a game has no message that could be edited, so it counts as shown at once.
                    if let (Subject::Game(id), Some(_)) = (progress.subject, progress.shown) {
                        boards.extend(self.service.board(progress.channel, id).await.unwrap());
                    }
                }
                Output::Tell(..) => panic!("no channel refuses anything"),
            }
        }
        self.service.flush_outbox().await;
        boards
    }

    /// The cards that have been drawn by themselves since the last call.
    pub async fn changed_cards(&self) -> Vec<Card> {
        self.deliver().await;
        std::mem::take(&mut self.courier.0.lock().unwrap().cards)
    }

    /// The cards that have been posted as new messages, with no command to answer, since the last call.
    pub fn take_posted_cards(&self) -> Vec<CardId> {
        std::mem::take(&mut self.courier.0.lock().unwrap().posted_cards)
    }

    /// The pings that have gone out since the last call, each with the members whom it notified.
    pub fn take_notices(&self) -> Vec<(Notice, Vec<MemberId>)> {
        std::mem::take(&mut self.courier.0.lock().unwrap().notices)
    }

    /// What the delivery machine has sent since the last call, which leaves out replies.
    pub fn take_errands(&self) -> Vec<(Subject, Errand)> {
        std::mem::take(&mut self.courier.0.lock().unwrap().errands)
    }

    /// The champions announced since the last call. Other pings stay in the log.
    pub fn take_champions(&self) -> Vec<MemberId> {
        let mut log = self.courier.0.lock().unwrap();
        log.notices
            .extract_if(.., |(notice, _)| *notice == Notice::Champion)
            .flat_map(|(_, members)| members)
            .collect()
    }

    pub fn take_pings(&self) -> Vec<Ping> {
        let ping = |(notice, _)| if let Notice::Game(ping) = notice { Some(ping) } else { None };
        self.take_notices().into_iter().filter_map(ping).collect()
    }

    /// The members whom the reply to one request pings.
    pub async fn pinged_by(&self, request: impl Future<Output = Outcome>) -> Vec<MemberId> {
        self.take_notices();
        board(request.await);
        self.take_notices().into_iter().flat_map(|(_, members)| members).collect()
    }

    /// What the store says that players have yet to be shown about games.
    pub async fn owed(&self) -> Vec<Pending> {
        self.service.flush_outbox().await;
        self.service.store.read(|reader| reader.pending()).await.unwrap()
    }

    fn next_output(&self) -> Option<Output> {
        self.service.with_outbox(|machine, now| {
            let mut moment = now;
            loop {
                if let Some(output) = machine.poll(moment) {
                    return Some(output);
                }
                moment = machine.next_wake().filter(|_| !machine.is_idle(now + FORESIGHT))?;
            }
        })
    }

    async fn accept(&self, attempt: Attempt, drawing: &Drawing) {
        let pinged = attempt.notice().is_some();
        let message = {
            let mut log = self.courier.0.lock().unwrap();
            let notice = attempt.notice().map(|notice| (notice, drawing.members_for(notice)));
            log.notices.extend(notice.filter(|(_, members)| !members.is_empty()));
            log.messages += 1;
            let address = NonZeroU64::new(self.now().0.unsigned_abs() + log.messages).map(BoardAddress);
            let token =
                Some(Token { secret: "".into(), expires: Uptime(u64::MAX), message: TokenMessage::Original });
            Whereabouts { address, is_private: false, in_channel: matches!(drawing, Drawing::Card(_)), token }
        };
        self.service
            .sent(attempt, Report { pinged, ..Verdict::Accepted { message, needs_names: false }.into() })
            .await;
    }
}
