//! Any order of changes, presses, failures, lost responses and restarts ends with every change shown, and
//! every ping sent. Only a lost response or a kill can double a ping.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::network::{Network, Nonce};
use super::*;

const SUBJECTS: i64 = 6;

/// A game or a card, and what the store's outbox holds about it.
struct Stored {
    snapshot: Snapshot,
    is_unsettled: bool,
    notice: Option<Notice>,
    /// The latest ping that was asked for, which must arrive.
    last_notice: Option<Notice>,
    /// Whether it may have an older message that is not kept up to date: one that was pressed, or lost track of.
    has_orphans: bool,
}

/// A request between its start and its response.
struct Flight {
    parcel: Parcel,
    /// The revision that was drawn when the request began.
    drawn: Revision,
    /// Set once Discord has dealt with the request.
    report: Option<(Fate, Option<RateLimit>)>,
}

struct Model {
    dice: StdRng,
    now: Uptime,
    machine: Machine,
    network: Network,
    store: HashMap<Subject, Stored>,
    flights: Vec<Flight>,
    /// The message that each token was issued for.
    originals: Vec<BoardAddress>,
    /// Pings that may have landed unknown to the bot. Only these may be repeated.
    may_repeat: HashSet<Notice>,
    /// Until when the machine may not know what is left of a limit, because it has missed a response.
    blind_until: Uptime,
    pings_asked: u64,
    is_stormy: bool,
}

#[test]
fn every_change_is_shown_and_every_ping_sent_in_any_order_of_events() {
    for seed in 0..500 {
        let mut model = Model::new(seed);
        for _ in 0..300 {
            model.step();
        }
        model.calm_down();
        model.check_the_end(seed);
    }
}

impl Model {
    fn new(seed: u64) -> Self {
        Self {
            dice: StdRng::seed_from_u64(seed),
            now: Uptime::default(),
            machine: Machine::default(),
            network: Network::default(),
            store: HashMap::new(),
            flights: Vec::new(),
            originals: Vec::new(),
            may_repeat: HashSet::new(),
            blind_until: Uptime::default(),
            pings_asked: 0,
            is_stormy: true,
        }
    }

    fn step(&mut self) {
        let number = self.dice.random_range(0..SUBJECTS);
        let subject = if number == 0 { Subject::Card(CardId(0)) } else { Subject::Game(GameId(number)) };
        match self.dice.random_range(0..100) {
            0..15 => self.change(subject, number),
            15..22 => self.reply(subject),
            22..80 => self.move_a_flight_on(),
            80..97 => self.now = self.now + Duration::from_millis(self.dice.random_range(0..1_500)),
            97..99 => self.network.forbidden = self.network.forbidden.xor(Some(channel(1))),
            _ => self.restart(),
        }
        self.drive();
    }

    /// Events are in channel 1, which loses its permission at times, and other games are in channel 2.
    fn change(&mut self, subject: Subject, number: i64) {
        let (kind, channel) =
            if number < 3 { (SubjectKind::Event, channel(1)) } else { (SubjectKind::Live, channel(2)) };
        let (is_new, version) = (!self.store.contains_key(&subject), Version::whole(Revision(0)));
        let snapshot = Snapshot { subject, channel, version, address: None, kind };
        let fresh =
            Stored { snapshot, is_unsettled: true, notice: None, last_notice: None, has_orphans: false };
        let stored = self.store.entry(subject).or_insert(fresh);
        self.pings_asked += 1;
        // A later ping follows a move or a timeout, and there is neither until a board has been placed.
        let may_ping = is_new || stored.snapshot.address.is_some();
        let notice = (may_ping && self.dice.random_bool(0.4)).then(|| ping(self.pings_asked));
        stored.snapshot.version.revision = Revision(stored.snapshot.version.revision.0 + u32::from(!is_new));
        stored.notice = notice.or(self.machine.owed_notice(subject));
        (stored.is_unsettled, stored.last_notice) = (true, notice.or(stored.last_notice));

        let is_prompted = self.dice.random_bool(0.6);
        let first_try = if is_prompted { FirstTry::Reply } else { FirstTry::After(Duration::ZERO) };
        self.machine.changed(
            Update { notice, needs_post: is_new, first_try, ..Update::of(stored.snapshot) },
            self.now,
        );
        // Some replies never begin, as after a panic.
        if is_prompted && self.dice.random_bool(0.95) {
            self.reply(subject);
        }
    }

    /// Answers a press on any of the subject's messages, however old, or a command that posts it again.
    fn reply(&mut self, subject: Subject) {
        let Some(snapshot) = self.store.get(&subject).map(|stored| stored.snapshot) else { return };
        let messages = self.network.messages_of(subject);
        let pressed =
            messages.choose(&mut self.dice).filter(|_| self.dice.random_bool(0.7)).map(|&(at, _)| at);
        let parcel =
            self.machine.replying(snapshot, pressed.map(|at| Whereabouts::in_channel(Some(at))), self.now);
        self.flights.push(Flight { parcel, drawn: snapshot.version.revision, report: None });
    }

    fn drive(&mut self) {
        while let Some(duty) = self.machine.poll(self.now) {
            match duty {
                Duty::Record(headway) => self.record(headway),
                Duty::Send(parcel) => {
                    let shares_lane = |other: &Flight| lane(&other.parcel) == lane(&parcel);
                    assert!(lane(&parcel).is_none() || !self.flights.iter().any(shares_lane));
                    let drawn = self.store[&parcel.subject].snapshot.version.revision;
                    self.flights.push(Flight { parcel, drawn, report: None });
                }
            }
        }
        assert!(self.machine.next_wake().is_none_or(|wake| self.now < wake), "the driver would spin");
    }

    /// One request reaches Discord, or one response comes back.
    fn move_a_flight_on(&mut self) {
        if self.flights.is_empty() {
            return;
        }
        let mut flight = self.flights.swap_remove(self.dice.random_range(0..self.flights.len()));
        if let Some((fate, allowance)) = flight.report.take() {
            if let Some(headway) = self.machine.sent(&flight.parcel, fate, allowance, self.now) {
                self.record(headway);
            }
        } else {
            flight.report = Some(self.land(&flight));
            self.flights.push(flight);
        }
    }

    fn land(&mut self, Flight { parcel, drawn, .. }: &Flight) -> (Fate, Option<RateLimit>) {
        let [fails, is_lost] = [(); 2].map(|()| self.is_stormy && self.dice.random_bool(0.15));
        if fails {
            return (Fate::Failed, None);
        }
        let admitted = lane(parcel).map(|(channel, errand)| self.network.admit(channel, errand, self.now));
        let allowance = match admitted.transpose() {
            Ok(allowance) => allowance,
            Err(refusal) => {
                assert!(matches!(refusal, Fate::Forbidden(_)) || self.now <= self.blind_until, "a 429");
                return (refusal, None);
            }
        };
        let (subject, notice, to) = (parcel.subject, parcel.notice(), &parcel.to);
        let nonce = |nonce| allowance.map(|_| nonce);
        let original = to.token.as_ref().map(|token| self.originals[token.secret.parse::<usize>().unwrap()]);
        let target = original.or(to.address);
        let at = match parcel.errand {
            Errand::Post => {
                self.network.post(Some((subject, *drawn)), notice, nonce(Nonce::Post(subject, to.address)))
            }
            Errand::Notify(notice) => self.network.post(None, Some(notice), nonce(Nonce::Ping(notice))),
            Errand::Edit => target.inspect(|&at| self.network.edit(at, Some(*drawn))),
            Errand::Retire | Errand::Delete => target.inspect(|&at| self.network.edit(at, None)),
            Errand::React(_) | Errand::Tell(_) => None,
        };
        let is_old = at != self.network.messages_of(subject).last().map(|&(newest, _)| newest);
        let is_unnamed = is_lost && parcel.errand == Errand::Post;
        self.store.get_mut(&subject).unwrap().has_orphans |= is_unnamed || (parcel.is_reply && is_old);
        if parcel.is_reply {
            // A reply tries again until it learns that it got through, though not where a new message is.
            self.originals.extend(at);
            let secret = (self.originals.len() - 1).to_string().into();
            let token = Some(InteractionToken { secret, ..token(self.now) });
            return (
                accepted(Whereabouts { token, ..Whereabouts::in_channel(at.filter(|_| !is_unnamed)) }),
                None,
            );
        }
        if is_lost {
            self.blind_until = self.now + 5 * SECOND;
            // Only the same request again has the same nonce, and a reply or a follow-up may take the ping instead.
            self.may_repeat.extend(notice);
            return (Fate::Failed, None);
        }
        (accepted(Whereabouts { address: at, ..to.clone() }), allowance)
    }

    fn record(&mut self, Headway { subject, abandoned, pinged, placed, shown, settled, .. }: Headway) {
        assert!(!abandoned, "no refusal lasts a day");
        let stored = self.store.get_mut(&subject).unwrap();
        let latest = Some(stored.snapshot.version.revision);
        stored.notice.take_if(|_| pinged == latest);
        stored.snapshot.address = stored.snapshot.address.max(placed);
        stored.is_unsettled &= settled != latest;
        let best = self.network.messages_of(subject).into_iter().filter_map(|(_, shows)| shows).max();
        assert!(best >= shown.max(settled), "{subject:?} shows {best:?}, yet {shown:?} counts as shown");
    }

    /// A kill: requests that were on their way land or do not, and the store is all that is left.
    fn restart(&mut self) {
        for flight in std::mem::take(&mut self.flights) {
            if flight.report.is_none() {
                self.land(&flight);
            }
        }
        self.may_repeat.extend(self.store.values().filter_map(|stored| stored.notice));
        (self.machine, self.blind_until) = (Machine::default(), self.now + 5 * SECOND);
        let mut all: Vec<_> = self.store.values_mut().collect();
        all.sort_by_key(|stored| stored.snapshot.subject);
        for stored in all {
            stored.has_orphans = true;
            if stored.is_unsettled {
                let update = Update {
                    notice: stored.notice,
                    needs_post: stored.snapshot.address.is_none(),
                    first_try: FirstTry::Unknown,
                    ..Update::of(stored.snapshot)
                };
                self.machine.changed(update, self.now);
            }
        }
    }

    /// Discord recovers, and time passes until the machine has nothing left to wake for.
    fn calm_down(&mut self) {
        (self.is_stormy, self.network.forbidden) = (false, None);
        for _ in 0..5_000 {
            match self.machine.next_wake() {
                _ if !self.flights.is_empty() => self.move_a_flight_on(),
                Some(wake) => self.now = wake.max(self.now + 10 * SECOND),
                None => return,
            }
            self.drive();
        }
        panic!("the machine never comes to rest");
    }

    fn check_the_end(&self, seed: u64) {
        let times = |notice| self.network.pings.iter().filter(|&&sent| sent == notice).count();
        for &notice in &self.network.pings {
            assert!(times(notice) == 1 || self.may_repeat.contains(&notice), "seed {seed}: {notice:?} twice");
        }
        for (&subject, stored) in &self.store {
            let (messages, latest) = (self.network.messages_of(subject), stored.snapshot.version.revision);
            let context = format!("seed {seed}: {subject:?} at {latest:?} has {messages:?}");
            assert!(!stored.is_unsettled, "{context}");
            assert!(messages.contains(&(stored.snapshot.address.unwrap(), Some(latest))), "{context}");
            assert!(
                stored.last_notice.is_none_or(|notice| times(notice) > 0),
                "{context}: its ping was lost"
            );
            if !stored.has_orphans {
                assert_eq!(messages.last().map(|&(at, _)| at), stored.snapshot.address, "{context}");
                let is_stale =
                    |&(_, shows): &(_, Option<Revision>)| shows.is_some_and(|shows| shows != latest);
                assert!(!messages.iter().any(is_stale), "{context}");
            }
        }
    }
}

/// The limit that a request counts against, unless it uses an interaction's token.
fn lane(parcel: &Parcel) -> Option<(ChannelId, Errand)> {
    let kind = match parcel.errand {
        Errand::Notify(_) => Errand::Post,
        Errand::Retire => Errand::Edit,
        other => other,
    };
    parcel.uses_channel().then_some((parcel.channel, kind))
}
