//! Stands in for the adapter: a Discord that takes every message at once, and remembers whom it pinged.

use std::num::NonZeroU64;
use std::sync::Mutex;

use crate::delivery::{Duty, Errand, Fate, InteractionToken, Notice, Parcel, Whereabouts};
use crate::registry::Drawing;
use crate::registry::Sending;
use crate::testing::prelude::*;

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
        self.accept(self.registry.begin_reply(drawing, None), drawing).await;
    }

    pub async fn place_board(&self, channel: ChannelId, id: GameId, address: BoardAddress) {
        self.registry.lock(channel).await.place_board(id, address).await.unwrap();
    }

    /// Sends all that the delivery machine asks for, and returns the boards among it.
    pub async fn deliver(&self) -> Vec<Board> {
        let mut boards = Vec::new();
        while let Some(duty) = self.registry.duty_within(FORESIGHT) {
            let recorded = if let Duty::Record(headway) = duty { Some(headway) } else { None };
            let taken = self.registry.take_up(duty).await;
            // After a restart a game has no message that could be edited, so it counts as shown at once.
            if let Some(headway) = recorded.filter(|headway| headway.shown.is_some())
                && let Subject::Game(id) = headway.subject
            {
                boards.extend(self.registry.board(headway.channel, id).await.unwrap());
            }
            let Some((sending, drawing)) = taken else { continue };
            let Parcel { subject, errand, .. } = sending.parcel;
            self.accept(sending, &drawing).await;
            let mut log = self.courier.0.lock().unwrap();
            log.errands.push((subject, errand));
            match (errand, drawing) {
                (Errand::Post | Errand::Edit, Drawing::Board(board)) => boards.push(board),
                (Errand::Post | Errand::Edit, Drawing::Card(card)) => {
                    log.posted_cards.extend((errand == Errand::Post).then_some(card.id));
                    log.cards.push(card);
                }
                _ => {}
            }
        }
        self.registry.flush_outbox().await;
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
            .extract_if(.., |(notice, _)| *notice == Notice::Card(Announcement::Champion))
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
        self.registry.flush_outbox().await;
        self.registry.store.read(|reader| reader.pending()).await.unwrap()
    }

    pub async fn accept(&self, sending: Sending<'_>, drawing: &Drawing) {
        let parcel = &sending.parcel;
        let message = {
            let mut log = self.courier.0.lock().unwrap();
            let notice = parcel.notice().map(|notice| (notice, drawing.members_for(notice)));
            log.notices.extend(notice.filter(|(_, members)| !members.is_empty()));
            log.messages += 1;
            let address = NonZeroU64::new(self.now().0.unsigned_abs() + log.messages).map(BoardAddress);
            let token = Some(InteractionToken { expires: Uptime(u64::MAX), ..InteractionToken::default() });
            let new = Whereabouts {
                address,
                is_private: false,
                in_channel: matches!(drawing, Drawing::Card(_)),
                token,
            };
            if parcel.errand == Errand::Post { new } else { parcel.to.clone() }
        };
        let pinged = parcel.notice().is_some();
        sending.finish(Fate::Accepted { message, pinged, needs_names: false }, None).await;
    }
}
