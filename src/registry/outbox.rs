//! The registry's side of delivery: feeding the machine, drawing what it asks for, and recording its progress.
//!
//! The store keeps each change until the machine has settled it, so that a restart can feed it in again.

use std::mem;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::{Drawing, LockedChannel, Outage, Registry};
use crate::delivery::{
    Duty, Fate, FirstTry, Headway, Machine, Notice, Parcel, RateLimit, Snapshot, SubjectKind, Update,
    Urgency, Whereabouts,
};
use crate::game::{
    Board, BoardAddress, Card, ChannelId, Event, Failure, Game, GameId, PendingCard, Ping, Revision, Subject,
    Uptime,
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

/// A request that is on its way. The machine hears of its end even if the task that sends it panics.
pub struct Sending<'a> {
    pub parcel: Parcel,
    /// `None` once the machine has heard.
    registry: Option<&'a Registry>,
}

impl Sending<'_> {
    pub async fn finish(mut self, fate: Fate, allowance: Option<RateLimit>) {
        if let Some(registry) = self.registry.take()
            && let Some(headway) =
                registry.feed(|machine, now| machine.sent(&self.parcel, fate, allowance, now))
        {
            registry.record(headway).await;
        }
    }
}

impl Drop for Sending<'_> {
    fn drop(&mut self) {
        if let Some(registry) = self.registry {
            registry.feed(|machine, now| machine.lost(&self.parcel, now));
        }
    }
}

/// What a front end needs in order to deliver.
impl Registry {
    /// A reply is about to show `drawing` on the `pressed` message, or else on a new one.
    pub fn begin_reply(&self, drawing: &Drawing, pressed: Option<Whereabouts>) -> Sending<'_> {
        let parcel = self.feed(|machine, now| machine.replying(drawing.snapshot(), pressed, now));
        Sending { parcel, registry: Some(self) }
    }

    /// Waits for the next thing to do, which must go to [`Self::take_up`]. Nothing is sent while the API is down.
    pub async fn next_duty(&self) -> Duty {
        loop {
            let mut nap = LOOK_AGAIN;
            if !self.clocks.is_held_by(Outage::Api) {
                let (now, mut machine) = (self.uptime(), locked(&self.outbox.machine));
                if let Some(duty) = machine.poll(now) {
                    return duty;
                }
                nap = machine.next_wake().map_or(Duration::MAX, |wake| now.until(wake));
            }
            drop(timeout(nap, self.outbox.wakes_earlier.notified()).await);
        }
    }

    /// Does the registry's part of a duty, and returns the request if there is one to send.
    ///
    /// Its subject is read as it stands, so that a deadline on it is right however long it has waited.
    pub async fn take_up(&self, duty: Duty) -> Option<(Sending<'_>, Drawing)> {
        match duty {
            Duty::Record(headway) => self.record(headway).await,
            Duty::Send(parcel) => {
                let sending = Sending { parcel, registry: Some(self) };
                // The store logs a read that fails, and dropping the request has it tried again.
                match self.draw(&sending.parcel).await.ok()? {
                    Some(drawing) => return Some((sending, drawing)),
                    None => sending.finish(Fate::Dropped, None).await,
                }
            }
        }
        None
    }

    /// Whether no request is on its way, and none is due `within` this time.
    pub fn has_nothing_to_send(&self, within: Duration) -> bool {
        self.feed(|machine, now| machine.is_idle(now + within))
    }

    /// Has a board drawn again, because the deadline on it has moved.
    pub fn redraw(&self, board: &Board) {
        self.feed(|machine, now| machine.redraw(Snapshot::of_board(board), now));
    }
}

impl Registry {
    /// Has a change shown. A ping that was owed stays so, unless the change brings another.
    pub fn show(&self, update: Update) {
        self.feed(|machine, now| machine.changed(update, now));
    }

    /// Has the last board shown of a game that an erasure has ended, and may have deleted.
    pub fn show_erased(&self, game: Game) {
        self.feed(|machine, now| machine.erased(Snapshot::of_game(&game), game, now));
    }

    /// Marks a member's message that was meant for this board.
    pub fn react(&self, board: &Board, message: BoardAddress, emoji: char) {
        self.feed(|machine, now| machine.react(Snapshot::of_board(board), message, emoji, now));
    }

    pub fn note_settled(&self, subject: Subject, revision: Revision) {
        locked(&self.outbox.settled).push((subject, revision));
    }

    /// The ping about a game that has not gone out yet.
    pub fn owed_ping(&self, id: GameId) -> Option<Ping> {
        match locked(&self.outbox.machine).owed_notice(Subject::Game(id))? {
            Notice::Game(ping) => Some(ping),
            Notice::Card(_) => None,
        }
    }

    pub fn withdraw_ping(&self, id: GameId) {
        locked(&self.outbox.machine).withdraw_notice(Subject::Game(id));
    }

    /// Has a ping sent that comes with no change to its game. A restart forgets it.
    pub fn ping(&self, board: &Board, ping: Ping, first_try: FirstTry) {
        self.show(Update {
            notice: Some(Notice::Game(ping)),
            first_try,
            ..Update::of(Snapshot::of_board(board))
        });
    }

    /// Has a card shown that has changed, in this run of the bot or before a restart.
    pub fn show_card(&self, PendingCard { card, owed, is_awaited }: &PendingCard, is_recovered: bool) {
        let needs_post = if is_recovered { card.address.is_none() } else { card.revision == Revision(0) };
        let first_try = match &card.event {
            _ if needs_post && is_recovered => FirstTry::Unknown,
            _ if needs_post && card.predecessor.is_some() => FirstTry::After(SUCCESSOR_DELAY),
            _ if needs_post => FirstTry::Reply,
            Event::Puzzle(_) | Event::Daily(_) => FirstTry::After(PUZZLE_DELAY),
            Event::Tournament(_) | Event::Season(_) => FirstTry::After(TOURNAMENT_DELAY),
        };
        // Thousands of successors can be due at one midnight, and nobody is waiting for any of them.
        let is_awaited = *is_awaited && !card.is_unposted_successor();
        let urgency = if is_awaited { Urgency::Awaited } else { Urgency::Housekeeping };
        let mut snapshot = Snapshot::of_card(card);
        if card.is_unposted_successor() && card.closes() <= self.now() {
            snapshot.kind = SubjectKind::Past;
        }
        // An announcement that the machine already has may be on its way, and asking again would repeat it.
        let known = locked(&self.outbox.machine).owed_notice(snapshot.subject);
        let notice = owed.map(Notice::Card).filter(|&notice| Some(notice) != known);
        self.show(Update { snapshot, notice, needs_post, first_try, urgency });
    }

    /// Deletes from the store what the machine has settled.
    pub async fn flush_outbox(&self) {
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

    /// The next duty that is due `within` this time, for a test whose clock stands still.
    #[cfg(test)]
    pub fn duty_within(&self, within: Duration) -> Option<Duty> {
        self.feed(|machine, now| {
            let mut moment = now;
            loop {
                if let Some(duty) = machine.poll(moment) {
                    return Some(duty);
                }
                moment = machine
                    .next_wake()
                    .filter(|&wake| wake <= now + within && !machine.is_idle(now + within))?;
            }
        })
    }

    /// Hands the machine an input, and wakes its driver if that brings work forward.
    fn feed<T>(&self, input: impl FnOnce(&mut Machine, Uptime) -> T) -> T {
        let (now, mut machine) = (self.uptime(), locked(&self.outbox.machine));
        let before = machine.next_wake();
        let result = input(&mut machine, now);
        if machine.next_wake().is_some_and(|wake| before.is_none_or(|before| wake < before)) {
            self.outbox.wakes_earlier.notify_one();
        }
        result
    }

    async fn draw(&self, parcel: &Parcel) -> Result<Option<Drawing>, Failure> {
        Ok(match parcel.subject {
            Subject::Game(id) => {
                let erased = || parcel.erased.clone().map(|game| self.board_at_rest(*game));
                let mut board = self.board(parcel.channel, id).await?.or_else(erased);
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

    /// The store logs a write that fails here. At worst, a restart then repeats a message.
    async fn record(&self, Headway { subject, channel, abandoned, pinged, placed, shown, settled }: Headway) {
        // A ready check must not begin for a pairing that nobody has seen, so this comes first.
        while abandoned && self.abandon_event(subject, channel).await.is_err() {
            sleep(ABANDON_AGAIN).await;
        }
        // Ahead of the address: a restart in between repeats the post, which its nonce makes harmless.
        if let Some(revision) = pinged {
            drop(self.write(move |transaction| transaction.note_pinged(subject, revision)).await);
        }
        match (subject, placed) {
            (Subject::Card(id), Some(address)) => {
                drop(self.write(move |transaction| transaction.place_card(id, address)).await);
            }
            (Subject::Game(id), _) if placed.is_some() || shown.is_some() => {
                let mut here = self.lock(channel).await;
                if let Some(address) = placed {
                    drop(here.place_board(id, address).await);
                }
                if let Some(revision) = shown {
                    here.note_shown(id, revision);
                }
            }
            _ => {}
        }
        if let Some(revision) = settled {
            self.note_settled(subject, revision);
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

impl LockedChannel<'_> {
    /// Remembers where a game's board is, for when its token has expired or the bot has restarted.
    pub async fn place_board(&mut self, id: GameId, address: BoardAddress) -> Result<(), Failure> {
        match self.held(id) {
            Some(held) if held.game.address >= Some(address) || held.game.is_private() => Ok(()),
            Some(_) => self.update(id, |game| game.address = Some(address)).await.map(drop),
            None => self.registry.write(move |transaction| transaction.place_finished(id, address)).await,
        }
    }
}
