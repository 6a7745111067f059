//! Any order of changes, presses, failures, lost responses and restarts ends with every change shown once.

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
    /// Whether a restart has made the machine lose track of one of its messages.
    has_orphans: bool,
}

/// A request between its start and its response.
struct Flight {
    attempt: Attempt,
    errand: Errand,
    token: Option<Token>,
    /// The revision that was drawn when the request began.
    drawn: Revision,
    /// Set once Discord has dealt with the request.
    report: Option<Report>,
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
    /// Pings that had landed when the bot was killed, with no nonce to find them by. Only these may be repeated.
    may_repeat: HashSet<Notice>,
    /// Until when the machine may not know what is left of a limit, because it has missed a response.
    blind_until: Uptime,
    pings_asked: u64,
    is_stormy: bool,
}

#[test]
fn every_change_is_shown_and_every_ping_sent_once_in_any_order_of_events() {
    for seed in 0..200 {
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
        let (kind, channel) = if number < 3 { (Kind::Event, channel(1)) } else { (Kind::Live, channel(2)) };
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
        let post = is_new.then_some(Revision(0));
        self.machine.changed(Update { notice, post, first_try, ..Update::of(stored.snapshot) }, self.now);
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
        let attempt = self.machine.replying(snapshot, pressed.map(Whereabouts::in_channel), self.now);
        let errand = pressed
            .map_or(Errand::Post(Revision(0)), |at| Errand::Edit { message: Some(at), is_private: false });
        self.flights.push(Flight {
            attempt,
            errand,
            token: None,
            drawn: snapshot.version.revision,
            report: None,
        });
    }

    fn drive(&mut self) {
        while let Some(output) = self.machine.poll(self.now) {
            match output {
                Output::Record(progress) => self.record(progress),
                Output::Tell(..) => panic!("no host is watching"),
                Output::Send(attempt, Request { subject, errand, token, .. }) => {
                    let shares_queue = |other: &Flight| {
                        (other.attempt.channel, other.attempt.via) == (attempt.channel, attempt.via)
                    };
                    assert!(token.is_some() || !self.flights.iter().any(shares_queue));
                    let drawn = self.store[&subject].snapshot.version.revision;
                    self.flights.push(Flight { attempt, errand, token, drawn, report: None });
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
        if let Some(report) = flight.report.take() {
            if let Some(progress) = self.machine.sent(flight.attempt, report, self.now) {
                self.record(progress);
            }
        } else {
            flight.report = Some(self.land(&flight));
            self.flights.push(flight);
        }
    }

    fn land(&mut self, Flight { attempt, errand, token: used, drawn, .. }: &Flight) -> Report {
        let [fails, is_lost] = [(); 2].map(|()| self.is_stormy && self.dice.random_bool(0.15));
        let allowance = match attempt.via {
            _ if fails => return Verdict::Failed.into(),
            Via::Channel(verb) => match self.network.admit(attempt.channel, verb, self.now) {
                Ok(allowance) => Some(allowance),
                Err(refusal) => {
                    assert!(
                        matches!(refusal, Verdict::Forbidden(_)) || self.now <= self.blind_until,
                        "a 429"
                    );
                    return refusal.into();
                }
            },
            Via::Reply | Via::Token => None,
        };
        let (subject, notice) = (attempt.subject, attempt.notice());
        let nonce = |nonce| allowance.map(|_| nonce);
        let original = used.as_ref().map(|token| self.originals[token.secret.parse::<usize>().unwrap()]);
        let at = match *errand {
            Errand::Post(_) => {
                self.network.post(Some((subject, *drawn)), notice, nonce(Nonce::Post(subject)))
            }
            Errand::Notify { notice, .. } => {
                self.network.post(None, Some(notice), nonce(Nonce::Ping(notice)))
            }
            Errand::Edit { message, .. } => {
                original.or(message).inspect(|&at| self.network.edit(at, Some(*drawn)))
            }
            Errand::React(_) => None,
            Errand::Retire(message) | Errand::Delete(message) => {
                original.or(message).inspect(|&at| self.network.edit(at, None))
            }
        };
        let pinged = notice.is_some();
        if attempt.via == Via::Reply {
            // A reply tries again until it learns that it got through, though not where its message is.
            self.originals.extend(at);
            let token =
                Some(Token { secret: (self.originals.len() - 1).to_string().into(), ..token(self.now) });
            let message =
                Whereabouts { address: at.filter(|_| !is_lost), is_private: false, in_channel: true, token };
            return Report { verdict: accepted(message), pinged, allowance };
        }
        if is_lost {
            self.blind_until = self.now + 5 * SECOND;
            return Report { pinged: pinged && used.is_some(), ..Verdict::Failed.into() };
        }
        let message = Whereabouts { address: at, in_channel: used.is_none(), ..Whereabouts::default() };
        Report { verdict: accepted(message), pinged, allowance }
    }

    fn record(&mut self, Progress { subject, abandoned, pinged, placed, shown, settled, .. }: Progress) {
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
            if !matches!(flight.attempt.via, Via::Channel(_)) {
                self.may_repeat.extend(flight.attempt.notice());
            }
        }
        for (subject, entry) in &self.machine.entries {
            // A press has given the store the address of a post whose response was still missing.
            if entry.post.is_some() && self.store[subject].snapshot.address.is_some() {
                self.may_repeat.extend(self.store[subject].notice);
            }
        }
        (self.machine, self.blind_until) = (Machine::default(), self.now + 5 * SECOND);
        let mut all: Vec<_> = self.store.values_mut().collect();
        all.sort_by_key(|stored| stored.snapshot.subject);
        for stored in all {
            stored.has_orphans = true;
            if stored.is_unsettled {
                let post = stored.snapshot.address.is_none().then_some(Revision(0));
                let update = Update {
                    notice: stored.notice,
                    post,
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
