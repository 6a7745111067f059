//! The service's side of delivery: feeding the machine, drawing what it asks for, and recording its progress.
//!
//! The store keeps each change until the machine has settled it, so that a restart can feed it in again.

use std::mem;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::{Drawing, Outage, Service};
use crate::delivery::{
    Attempt, FirstTry, Machine, Notice, Output, Progress, Report, Request, Snapshot, Update, Urgency,
};
use crate::flow::{
    Board, BoardAddress, Card, ChannelId, Event, Failure, GameId, Origin, PendingCard, Ping, Revision,
    Subject, Uptime,
};
use crate::sync::locked;

/// A puzzle's card waits this long after a change, so that the tries of a whole class go out as one edit.
const PUZZLE_DELAY: Duration = Duration::from_secs(5);
const TOURNAMENT_DELAY: Duration = Duration::from_secs(1);
/// A successor waits this long, so that it appears below the announcement of its predecessor's champion.
const SUCCESSOR_DELAY: Duration = Duration::from_secs(2);
const ABANDON_AGAIN: Duration = Duration::from_mins(1);
/// How often the end of an outage is looked for.
const LOOK_AGAIN: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Outbox {
    machine: Mutex<Machine>,
    wakes_earlier: Notify,
    /// What the machine has settled and the store still holds. It is deleted in batches.
    settled: Mutex<Vec<(Subject, Revision)>>,
}

impl Service {
    /// Hands the delivery machine an input, and wakes its driver if that brings work forward.
    pub fn with_outbox<T>(&self, input: impl FnOnce(&mut Machine, Uptime) -> T) -> T {
        let (now, mut machine) = (self.uptime(), locked(&self.outbox.machine));
        let before = machine.next_wake();
        let result = input(&mut machine, now);
        if machine.next_wake().is_some_and(|wake| before.is_none_or(|before| wake < before)) {
            self.outbox.wakes_earlier.notify_one();
        }
        result
    }

    /// Waits for the next thing that the machine wants done. Nothing is sent while the API is down.
    pub async fn next_output(&self) -> Output {
        loop {
            if self.clocks.is_held_by(Outage::Api) {
                sleep(LOOK_AGAIN).await;
                continue;
            }
            let now = self.uptime();
            let wake = {
                let mut machine = locked(&self.outbox.machine);
                match machine.poll(now) {
                    Some(output) => return output,
                    None => machine.next_wake(),
                }
            };
            let nap = wake.map_or(Duration::MAX, |wake| now.until(wake));
            drop(timeout(nap, self.outbox.wakes_earlier.notified()).await);
        }
    }

    /// Reads the subject of a request as it stands, so that a deadline on it is right however long it has waited.
    pub async fn draw(&self, request: &Request) -> Result<Option<Drawing>, Failure> {
        Ok(match request.subject {
            Subject::Game(id) => {
                let erased = || request.erased.clone().map(|game| self.board_at_rest(*game));
                let mut board = self.board(request.channel, id).await?.or_else(erased);
                if let Some(board) = &mut board {
                    self.add_agenda(board).await;
                }
                board.map(Drawing::Board)
            }
            Subject::Card(id) => {
                let card = self.store.read(move |reader| reader.card(id)).await?;
                card.map(|card| Drawing::Card(self.card_under_settings(card)))
            }
        })
    }

    /// Takes the result of a request or a reply.
    pub async fn sent(&self, attempt: Attempt, report: Report) {
        if let Some(progress) = self.with_outbox(|machine, now| machine.sent(attempt, report, now)) {
            self.record(progress).await;
        }
    }

    /// The store logs a write that fails here. At worst, a restart then repeats a message.
    pub async fn record(&self, progress: Progress) {
        let Progress { subject, channel, abandoned, pinged, placed, shown, settled } = progress;
        // A ready check must not begin for a pairing that nobody has seen, so this comes first.
        while abandoned && self.abandon_event(subject, channel).await.is_err() {
            sleep(ABANDON_AGAIN).await;
        }
        // Ahead of the address: a restart in between repeats the post, which its nonce makes harmless.
        if let Some(revision) = pinged {
            drop(self.write(move |transaction| transaction.note_pinged(subject, revision)).await);
        }
        match (subject, placed) {
            (Subject::Game(id), Some(address)) => {
                drop(self.place_board(channel, id, address).await);
            }
            (Subject::Card(id), Some(address)) => {
                drop(self.write(move |transaction| transaction.place_card(id, address)).await);
            }
            (_, None) => {}
        }
        if let (Subject::Game(id), Some(revision)) = (subject, shown) {
            self.lock(channel).await.note_shown(id, revision);
        }
        if let Some(revision) = settled {
            self.note_settled(subject, revision);
        }
    }

    pub(super) fn note_settled(&self, subject: Subject, revision: Revision) {
        locked(&self.outbox.settled).push((subject, revision));
    }

    /// The ping about a game that has not gone out yet.
    pub(super) fn owed_ping(&self, id: GameId) -> Option<Ping> {
        let Notice::Game(ping) = locked(&self.outbox.machine).owed_notice(Subject::Game(id))? else {
            return None;
        };
        Some(ping)
    }

    /// Has a ping sent that comes with no change to its game. A restart forgets it.
    pub(super) fn ping(&self, board: &Board, ping: Ping, first_try: FirstTry) {
        let update =
            Update { notice: Some(Notice::Game(ping)), first_try, ..Update::of(Snapshot::of_board(board)) };
        self.with_outbox(|machine, now| machine.changed(update, now));
    }

    /// Hands the machine a card that has changed.
    pub(super) fn card_changed(
        &self,
        PendingCard { card, owes_champion, is_awaited }: &PendingCard,
        run: Run,
    ) {
        let is_new = card.revision == Revision(0);
        let first_try = match (run, &card.event) {
            (Run::Earlier, _) if card.address.is_none() => FirstTry::Unknown,
            (Run::This, _) if is_new && card.predecessor.is_some() => FirstTry::After(SUCCESSOR_DELAY),
            (Run::This, _) if is_new => FirstTry::Reply,
            (_, Event::Puzzle(_) | Event::Daily(_)) => FirstTry::After(PUZZLE_DELAY),
            (_, Event::Tournament(_) | Event::Season(_)) => FirstTry::After(TOURNAMENT_DELAY),
        };
        // After an outage, only the latest card of a series is posted.
        let is_missed = card.is_unposted_successor() && card.closes() <= self.now();
        let needs_post = matches!(run, Run::This if is_new) || first_try == FirstTry::Unknown;
        let post = (needs_post && !is_missed).then_some(Revision(0));
        // Thousands of successors can be due at one midnight, and nobody is waiting for any of them.
        let is_awaited = *is_awaited && !card.is_unposted_successor();
        let urgency = if is_awaited { Urgency::Awaited } else { Urgency::Housekeeping };
        let snapshot = Snapshot::of_card(card);
        self.with_outbox(|machine, now| {
            if is_missed {
                machine.withdraw_post(snapshot.subject);
            }
            let notice = Some(Notice::Champion)
                .filter(|_| *owes_champion && machine.owed_notice(snapshot.subject).is_none());
            machine.changed(Update { notice, post, first_try, urgency, ..Update::of(snapshot) }, now);
        });
    }

    /// Deletes from the store what the machine has settled.
    pub(super) async fn flush_outbox(&self) {
        let mut settled = mem::take(&mut *locked(&self.outbox.settled));
        // Only the latest revision of each subject matters.
        settled.sort_unstable_by(|one, other| other.cmp(one));
        settled.dedup_by_key(|&mut (subject, _)| subject);
        if settled.is_empty() {
            return;
        }
        let batch = settled.clone();
        if self.write(move |transaction| transaction.note_settled(&batch)).await.is_err() {
            locked(&self.outbox.settled).extend(settled);
        }
    }

    /// Remembers where a game's board is, for when its token has expired or the bot has restarted.
    pub(super) async fn place_board(
        &self,
        channel: ChannelId,
        id: GameId,
        address: BoardAddress,
    ) -> Result<(), Failure> {
        let mut here = self.lock(channel).await;
        match here.board(id) {
            Some(board) if board.game.address >= Some(address) || board.game.is_private() => Ok(()),
            Some(_) => {
                let placed = here.edit(id, Origin::Unprompted, |game| {
                    game.address = Some(address);
                    Ok(())
                });
                placed.await.map(drop)
            }
            None => self.write(move |transaction| transaction.place_finished(id, address)).await,
        }
    }

    /// Closes a card that cannot be shown, or the tournament of a pairing that cannot be.
    async fn abandon_event(&self, subject: Subject, channel: ChannelId) -> Result<(), Failure> {
        let id = match subject {
            Subject::Card(id) => Some(id),
            Subject::Game(id) => self
                .board(channel, id)
                .await?
                .and_then(|board| board.game.pairing())
                .map(|pairing| pairing.card),
        };
        let Some(id) = id else { return Ok(()) };
        if let Some((mut here, card)) = self.lock_card(id).await?.filter(|(_, card)| card.is_open()) {
            here.edit_card(card, Card::close).await?;
            tracing::warn!(
                "card {id} is closed, and nobody is knocked out: it cannot be shown in channel {channel}"
            );
        }
        Ok(())
    }
}

/// The run of the bot in which a change was made.
#[derive(Clone, Copy)]
pub(super) enum Run {
    This,
    Earlier,
}
