//! Play time: the time that counts against players' clocks. It passes only while players can see their boards
//! and reach the bot.
//!
//! Every game's deadline is a [`PlayTime`], so an outage stops all clocks without touching any game.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::Notify;

use crate::game::{Timestamp, Uptime};
use crate::sync::locked;

/// After an outage every clock has at least this much time left, or its full length if that is shorter.
const LEAST_AFTER_OUTAGE: Duration = Duration::from_mins(1);
/// A tick that is this late means that the process was not running.
const FROZEN: Duration = Duration::from_secs(3);
/// The wall clock and the uptime drift this far apart only when the system's time is set, or the machine is
/// suspended.
const STEP: Duration = Duration::from_secs(2);
/// After an outage this long, the deadlines on boards are wrong enough to redraw.
const MISLEADING: Duration = Duration::from_secs(10);

/// A part that has failed, so that players cannot see their turn or make their move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outage {
    Gateway,
    Api,
    Store,
}

/// The uptime, minus the length of every outage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayTime(Uptime);

/// Where a deadline lies from now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    In(Duration),
    Ago(Duration),
}

pub struct Clocks {
    source: TimeSource,
    state: Mutex<State>,
    proof_wanted: Notify,
    api_proof_wanted: Notify,
    deadlines_moved: Notify,
}

struct State {
    latest: Reading,
    /// When the next [`Clocks::tick`] is expected.
    next_tick: Option<Uptime>,
    outages: HashSet<Outage>,
    stopped_at: Option<Uptime>,
    /// The length of all the outages that are over.
    lost: Duration,
    resumed_at: Option<Uptime>,
    gateway_alive_at: Option<Uptime>,
    /// `None` if there is no API to watch, as in the terminal.
    api_alive_at: Option<Uptime>,
}

/// Both clocks, read together.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub wall: Timestamp,
    pub up: Uptime,
}

pub type TimeSource = Box<dyn Fn() -> Reading + Send + Sync>;

impl Clocks {
    pub fn new(source: TimeSource) -> Self {
        let state = State {
            latest: source(),
            next_tick: None,
            outages: HashSet::new(),
            stopped_at: None,
            lost: Duration::ZERO,
            resumed_at: None,
            gateway_alive_at: None,
            api_alive_at: None,
        };
        let (proof_wanted, api_proof_wanted, deadlines_moved) = Default::default();
        Self { source, state: state.into(), proof_wanted, api_proof_wanted, deadlines_moved }
    }

    /// Stops every clock for an outage that began `already` this long ago.
    pub fn hold(&self, outage: Outage, already: Duration) {
        let mut state = self.state();
        state.outages.insert(outage);
        state.stop(already);
    }

    /// Ends one outage. The clocks run again once every outage has ended.
    pub fn release(&self, outage: Outage) {
        let mut state = self.state();
        state.outages.remove(&outage);
        self.resume(&mut state);
    }

    /// Gives every clock the time that an outage would leave it, because a move may have been turned away.
    pub fn top_up(&self) {
        self.note_past_outage(Duration::ZERO);
    }

    /// Gives back the time of an outage that has already ended, and tops up every clock.
    pub fn note_past_outage(&self, lasted: Duration) {
        let mut state = self.state();
        state.stop(lasted);
        self.resume(&mut state);
    }

    pub fn is_held_by(&self, outage: Outage) -> bool {
        locked(&self.state).outages.contains(&outage)
    }

    /// Notes that every shard has heard from the gateway within the last `ago`.
    pub fn gateway_alive(&self, ago: Duration) {
        let mut state = self.state();
        state.gateway_alive_at = state.gateway_alive_at.max(Some(state.latest.up.earlier_by(ago)));
    }

    /// Resolves when a deadline has passed, but cannot be enforced until [`Self::gateway_alive`] is called.
    pub async fn proof_wanted(&self) {
        self.proof_wanted.notified().await;
    }

    /// Notes that the API has just answered. After the first call, a deadline is enforced only if the API has
    /// answered since that deadline passed.
    pub fn api_alive(&self) {
        let mut state = self.state();
        state.api_alive_at = Some(state.latest.up);
    }

    /// Resolves when a deadline has passed, but cannot be enforced until [`Self::api_alive`] is called.
    pub async fn api_proof_wanted(&self) {
        self.api_proof_wanted.notified().await;
    }

    /// Resolves when the deadlines that boards show have become wrong.
    pub async fn deadlines_moved(&self) {
        self.deadlines_moved.notified().await;
    }

    pub fn now(&self) -> Reading {
        self.state().latest
    }

    /// Expects the next tick `within` this time. A tick that comes much later shows that the process was
    /// frozen.
    pub fn tick(&self, within: Duration) {
        let mut state = self.state();
        state.next_tick = Some(state.latest.up + within);
    }

    /// The deadline of a clock that starts now.
    pub fn deadline_in(&self, span: Duration) -> PlayTime {
        let state = self.state();
        PlayTime(state.play_time(state.latest.up) + span)
    }

    /// The earliest fair deadline after an outage that affected only one game. `whole` is the full length of
    /// that game's clock.
    pub fn deadline_after_outage(&self, whole: Duration) -> PlayTime {
        self.deadline_in(whole.min(LEAST_AFTER_OUTAGE))
    }

    /// How far `deadline` is from now. `whole` is the full length of the clock.
    pub fn due(&self, deadline: PlayTime, whole: Duration) -> Due {
        let state = self.state();
        let earliest = state.resumed_at.map(|at| state.play_time(at) + whole.min(LEAST_AFTER_OUTAGE));
        let (now, deadline) =
            (state.play_time(state.latest.up), deadline.0.max(earliest.unwrap_or_default()));
        if now < deadline { Due::In(now.until(deadline)) } else { Due::Ago(deadline.until(now)) }
    }

    /// Whether a deadline that passed `ago` may be enforced. That needs a sign of life from both the gateway
    /// and the API since the deadline, and this asks for any that is missing. `heard` means that a request
    /// has just arrived from the game's channel, which counts as both.
    pub fn may_enforce(&self, ago: Duration, heard: bool) -> bool {
        let state = self.state();
        if state.stopped_at.is_some() {
            return false;
        }
        let deadline = state.latest.up.earlier_by(ago);
        let gateway_proven = heard || state.gateway_alive_at >= Some(deadline);
        let api_proven = heard || state.api_alive_at.is_none_or(|at| at >= deadline);
        if !gateway_proven {
            self.proof_wanted.notify_one();
        }
        if !api_proven {
            self.api_proof_wanted.notify_one();
        }
        gateway_proven && api_proven
    }

    /// Reads the time. If the process was frozen or the system's time was set, treats that as an outage.
    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = locked(&self.state);
        let (before, now) = (state.latest, (self.source)());
        state.latest = now;
        let (passed, expected) = (before.up.until(now.up), before.wall + before.up.until(now.up));
        let stepped = expected.until(now.wall).max(now.wall.until(expected)) > STEP;
        let frozen = state.next_tick.take_if(|tick| now.up > *tick + FROZEN).is_some();
        if stepped || frozen {
            tracing::warn!("the system's time has jumped, or the process was suspended; no clock is charged");
            state.stop(if frozen { passed } else { Duration::ZERO });
            self.resume(&mut state);
            self.deadlines_moved.notify_one();
        }
        state
    }

    fn resume(&self, state: &mut State) {
        let is_over = state.outages.is_empty();
        let Some(since) = state.stopped_at.take_if(|_| is_over) else { return };
        let lasted = since.until(state.latest.up);
        state.lost += lasted;
        state.resumed_at = Some(state.latest.up);
        if lasted >= MISLEADING {
            self.deadlines_moved.notify_one();
        }
    }
}

impl State {
    fn stop(&mut self, already: Duration) {
        // An outage cannot begin before the last one ended, or the overlap would be given back twice.
        let since = self.latest.up.earlier_by(already).max(self.resumed_at.unwrap_or_default());
        self.stopped_at = Some(self.stopped_at.map_or(since, |earlier| earlier.min(since)));
    }

    /// The play time at `at`, which must not be earlier than the end of the last outage.
    fn play_time(&self, at: Uptime) -> Uptime {
        self.stopped_at.map_or(at, |since| since.min(at)).earlier_by(self.lost)
    }
}

pub fn system() -> TimeSource {
    let began = Instant::now();
    Box::new(move || Reading { wall: SystemTime::now().into(), up: Uptime(0) + began.elapsed() })
}
