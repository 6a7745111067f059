//! What is owed to the players of one game or card, and how each request's result changes that.

use std::mem;
use std::time::Duration;

use super::protocol::{
    Errand, Fate, FirstTry, Headway, InteractionToken, Notice, Parcel, Snapshot, SubjectKind, Update,
    Urgency, Version, Whereabouts,
};
use crate::background::BackOff;
use crate::game::{BoardAddress, Game, Obstacle, Revision, Subject, Uptime};

/// A reply begins as soon as its change is stored. One that has not begun by now never will.
const REPLY_PATIENCE: Duration = Duration::from_secs(15);
const BACK_OFF: BackOff = BackOff { first: Duration::from_millis(200), longest: Duration::from_secs(30) };
/// A channel's requests are limited, so a token gets this many tries before the channel is used instead.
const TRIES_BY_TOKEN: u32 = 4;
/// Past this many chores that wait, more are not worth doing.
const MOST_CHORES: usize = 16;
/// Lower, so that a flood of wrong numbers cannot keep an old board from being deleted.
const MOST_REACTIONS: usize = 8;

#[derive(Debug)]
pub struct Owed {
    pub latest: Snapshot,
    /// The one message that is kept up to date.
    pub main: Option<Whereabouts>,
    /// The revision that needs a new message.
    pub post: Option<Revision>,
    /// The ping that has yet to go out, and the revision that asked for it.
    pub ping: Option<(Notice, Revision)>,
    /// The version that a reply is about to show, and until when the machine leaves it to that reply.
    pub awaited_reply: Option<(Version, Uptime)>,
    /// The game to draw, if its player's erasure has deleted it from the store.
    pub erased: Option<Box<Game>>,
    /// How many requests are on their way. The machine adds none, but a reply cannot wait.
    pub open: u32,
    /// When the last request ended.
    pub served: Uptime,
    pub not_before: Uptime,
    /// Until when an event leaves alone the channel that has refused it.
    pub paused_until: Option<Uptime>,
    /// Whether the main message needs an edit even if it shows the latest version.
    pub needs_touch_up: bool,
    /// What the main message shows, if that is known.
    shows: Option<Version>,
    /// The address of the newest main message that there has been.
    newest: Option<BoardAddress>,
    /// The revision drawn by a post that may have landed. Another try gets that message back by its nonce.
    unconfirmed_post: Option<Revision>,
    /// What is owed to other messages than the main one. A restart forgets it.
    chores: Vec<(Errand, Whereabouts)>,
    /// The version that all the requests on their way show. `None` if a press is answered with another, since Discord
    /// may apply the two in either order.
    writing: Option<Version>,
    is_pinging: bool,
    urgency: Urgency,
    failures: u32,
    records: Records,
}

/// What the registry has been told, and what it has yet to be told.
#[derive(Debug, Default)]
struct Records {
    address: Option<BoardAddress>,
    shown: Option<Revision>,
    pinged: Option<Revision>,
    abandoned: bool,
    /// Whether the store holds a change that is not settled.
    unsettled: bool,
}

impl Owed {
    pub fn new(latest: Snapshot, now: Uptime) -> Self {
        Self {
            latest,
            main: latest.address.is_some().then(|| Whereabouts::in_channel(latest.address)),
            post: None,
            ping: None,
            awaited_reply: None,
            erased: None,
            open: 0,
            served: now,
            not_before: now,
            paused_until: None,
            needs_touch_up: false,
            shows: None,
            newest: latest.address,
            unconfirmed_post: None,
            chores: Vec::new(),
            writing: None,
            is_pinging: false,
            urgency: Urgency::Housekeeping,
            failures: 0,
            records: Records { address: latest.address, ..Records::default() },
        }
    }

    pub fn update(
        &mut self,
        Update { snapshot, notice, needs_post, first_try, urgency }: Update,
        now: Uptime,
    ) {
        let revision = snapshot.version.revision;
        self.urgency = if self.records.unsettled { self.urgency.min(urgency) } else { urgency };
        self.records.unsettled = true;
        self.ping = notice.map(|notice| (notice, revision)).or(self.ping);
        self.post =
            needs_post.then_some(revision).or(self.post).filter(|_| snapshot.kind != SubjectKind::Past);
        let mut due = now;
        match first_try {
            FirstTry::Reply => self.awaited_reply = Some((snapshot.version, now + REPLY_PATIENCE)),
            FirstTry::After(delay) => due = now + delay,
            FirstTry::Unknown => self.unconfirmed_post = self.post,
        }
        self.not_before = if now < self.not_before { self.not_before.min(due) } else { due };
    }

    pub fn add_chore(&mut self, errand: Errand, message: Whereabouts) {
        if self.chores.len() < if matches!(errand, Errand::React(_)) { MOST_REACTIONS } else { MOST_CHORES } {
            self.chores.push((errand, message));
        }
    }

    /// Whether no request is on its way, and no reply is about to be.
    pub const fn is_free(&self) -> bool {
        self.open == 0 && self.awaited_reply.is_none()
    }

    pub fn has_work(&self) -> bool {
        !self.is_free() || self.records.unsettled || !self.is_done() || !self.chores.is_empty()
    }

    /// Gives up on the messages that no route reaches any more.
    pub fn drop_unreachable(&mut self, now: Uptime) {
        let is_reachable = |message: &Whereabouts| message.has_channel_route() || message.has_token(now);
        self.main.take_if(|main| !is_reachable(main));
        self.chores.retain(|(_, message)| is_reachable(message));
        let can_post = self.post.is_some() || self.records.address.is_some() || self.has_unnamed_message();
        if self.main.is_none() && !can_post && self.latest.kind != SubjectKind::Event {
            self.end_ping(self.ping);
        }
    }

    /// Every request that is owed, the most pressing first. Each message keeps its token only if that is to be used.
    pub fn errands(&self, now: Uptime) -> Vec<(Errand, Whereabouts, Urgency)> {
        let mut errands = Vec::new();
        let channel = Whereabouts::in_channel(self.newest);
        let main = self.main.as_ref().unwrap_or(&channel);
        if self.post.is_some() {
            errands.push((Errand::Post, &channel, self.urgency));
        } else if self.shown() == Some(self.latest.version) {
            // A ping waits for the board that it calls the player to.
            errands.extend(self.ping.map(|(notice, _)| (Errand::Notify(notice), main, Urgency::Awaited)));
            if self.needs_touch_up && self.main.is_some() {
                errands.push((Errand::Edit, main, Urgency::Housekeeping));
            }
        } else if !self.has_unnamed_message() {
            errands.push((Errand::Edit, main, self.urgency));
        }
        for (errand, message) in &self.chores {
            match errand {
                Errand::Edit if !self.latest.version.is_whole && message.address.is_some() => {}
                Errand::Edit | Errand::Retire => errands.push((*errand, message, Urgency::Housekeeping)),
                _ => errands.push((*errand, message, Urgency::Awaited)),
            }
        }
        errands.into_iter().map(|(errand, to, urgency)| (errand, self.route(to, now), urgency)).collect()
    }

    /// Begins a reply that shows `version` on the `pressed` message, or else on a new one.
    pub fn begin_reply(&mut self, version: Version, pressed: Option<Whereabouts>, now: Uptime) -> Parcel {
        self.awaited_reply.take_if(|(awaited, _)| *awaited <= version);
        let errand = if pressed.is_some() { Errand::Edit } else { Errand::Post };
        if self.open == 0 {
            self.writing = Some(version);
        }
        if let Some(pressed) = pressed.clone() {
            self.writing.take_if(|other| *other != version);
            // An old board that somebody is using shows the present, even if its shrinking is already on its way.
            let is_pressed = |chore: &&mut (_, Whereabouts)| chore.1.address == pressed.address;
            if let Some((errand @ Errand::Retire, _)) = self.chores.iter_mut().find(is_pressed) {
                *errand = Errand::Edit;
            }
            let known = self.newest;
            self.adopt(pressed, self.post.is_some());
            // The press has found the message of a post whose response has not come.
            self.post.take_if(|_| self.newest != known);
        }
        Parcel {
            version,
            is_reply: true,
            ..self.begin(errand, pressed.unwrap_or_default(), version.revision, now)
        }
    }

    /// Begins one of the [`Self::errands`].
    pub fn begin_errand(&mut self, errand: Errand, to: Whereabouts, now: Uptime) -> Parcel {
        self.writing = Some(self.latest.version);
        let repeated = self.unconfirmed_post.filter(|_| errand == Errand::Post);
        self.begin(errand, to, repeated.unwrap_or(self.latest.version.revision), now)
    }

    pub fn finish(&mut self, parcel: &Parcel, fate: Fate, now: Uptime) {
        (self.open, self.served) = (self.open - 1, now);
        self.is_pinging &= parcel.ping.is_none();
        let is_event = self.latest.kind == SubjectKind::Event;
        match (fate, parcel.errand) {
            (Fate::Accepted { message, pinged, needs_names }, _) => {
                self.end_ping(parcel.ping.filter(|_| pinged));
                self.failures = 0;
                self.accept(parcel, message, needs_names);
            }
            (Fate::Gone, Errand::Edit) if self.is_main(&parcel.to) => self.main = None,
            (Fate::Refused(_), errand) if parcel.is_reply && (!is_event || errand == Errand::Edit) => {
                // The player is told why, and the same content would be refused on any message.
                self.strike_off(parcel);
                self.shows = Some(parcel.version);
            }
            // The machine does whatever else a reply has left undone.
            _ if parcel.is_reply => {}
            (Fate::Failed, errand) => {
                self.not_before = now + BACK_OFF.wait(self.failures);
                self.failures = self.failures.saturating_add(1);
                if errand == Errand::Post {
                    self.unconfirmed_post.get_or_insert(parcel.version.revision);
                }
            }
            (Fate::Limited(wait) | Fate::LimitedEverywhere(wait), _) => {
                let message = self.message_of(parcel).filter(|_| !parcel.uses_channel());
                if let Some(token) = message.and_then(|message| message.token.as_mut()) {
                    token.limited_until = now + wait;
                }
            }
            // Asking again by a route that is forbidden counts towards a ban.
            (Fate::Forbidden(_), errand) if !parcel.uses_channel() || errand == Errand::Edit => {
                match self.message_of(parcel) {
                    Some(message) if parcel.uses_channel() => message.in_channel = false,
                    Some(message) => message.token = None,
                    None => {}
                }
            }
            (Fate::Gone, Errand::Post) if is_event => self.abandon(parcel),
            (Fate::Dropped | Fate::Refused(_) | Fate::Forbidden(_) | Fate::Gone, _) => {
                self.strike_off(parcel);
            }
        }
        self.shows.take_if(|_| self.writing.is_none());
        self.unconfirmed_post.take_if(|_| self.post.is_none());
    }

    /// Leaves the channel alone for a while. A card that still has its token has failed its first try.
    pub fn pause(&mut self, until: Uptime, obstacle: Obstacle) {
        self.paused_until = Some(until);
        if let Some(token) = self.take_cards_token() {
            self.add_chore(
                Errand::Tell(obstacle),
                Whereabouts { token: Some(token), ..Whereabouts::default() },
            );
        }
    }

    /// Gives up on an event that cannot be shown.
    pub fn abandon(&mut self, parcel: &Parcel) {
        self.records.abandoned = true;
        self.strike_off(parcel);
    }

    /// What the registry has not been told yet, if there is anything.
    pub fn take_headway(&mut self) -> Option<Headway> {
        if !self.is_free() {
            return None;
        }
        let (Snapshot { subject, channel, version, .. }, shown) = (self.latest, self.shown());
        let is_settled = self.is_done() && version.is_whole;
        let address = self.main.as_ref().filter(|main| main.in_channel).and_then(|main| main.address);
        let records = &mut self.records;
        let (abandoned, pinged) = (mem::take(&mut records.abandoned), records.pinged.take());
        let placed = address.filter(|_| records.address < address);
        let shown = shown.map(|shown| shown.revision).filter(|&shown| records.shown < Some(shown));
        let settled = (is_settled && mem::take(&mut records.unsettled)).then_some(version.revision);
        (records.address, records.shown) = (placed.or(records.address), shown.or(records.shown));
        let is_news = abandoned || placed.is_some() || pinged.or(shown).or(settled).is_some();
        is_news.then_some(Headway { subject, channel, abandoned, pinged, placed, shown, settled })
    }

    /// The version that players can see. With no message to reach, there is nothing to wait for.
    fn shown(&self) -> Option<Version> {
        let shown = if self.main.is_some() { self.shows } else { Some(self.latest.version) };
        shown.filter(|_| self.post.is_none() && !self.has_unnamed_message())
    }

    /// Whether a new message, whose address is not known yet, may be about to replace the main one.
    fn has_unnamed_message(&self) -> bool {
        self.chores.iter().any(|(errand, message)| *errand == Errand::Edit && message.address.is_none())
    }

    fn is_done(&self) -> bool {
        let needs_touch_up = self.needs_touch_up && self.main.is_some();
        self.shown() == Some(self.latest.version) && self.ping.is_none() && !needs_touch_up
    }

    fn is_main(&self, message: &Whereabouts) -> bool {
        self.main.as_ref().is_some_and(|main| main.address == message.address)
    }

    /// A board is reached by its token while that works. A card outlives every token, so it uses its channel.
    fn route(&self, message: &Whereabouts, now: Uptime) -> Whereabouts {
        let prefers_token = !is_card(self.latest) && self.failures < TRIES_BY_TOKEN;
        let token = message.token.clone().filter(|token| {
            now < token.expires
                && (!message.has_channel_route() || (prefers_token && token.limited_until <= now))
        });
        Whereabouts { token, ..*message }
    }

    /// A new message takes the owed ping along, unless it shows a revision from before the ping.
    fn begin(&mut self, errand: Errand, to: Whereabouts, drawn: Revision, now: Uptime) -> Parcel {
        let can_ping = matches!(errand, Errand::Post | Errand::Notify(_)) && !self.is_pinging;
        let ping = self.ping.filter(|&(_, asked)| can_ping && asked <= drawn);
        self.is_pinging |= ping.is_some();
        self.open += 1;
        let (Snapshot { subject, channel, version, .. }, erased) = (self.latest, self.erased.clone());
        Parcel { subject, channel, errand, to, erased, version, ping, is_reply: false, began: now }
    }

    fn accept(&mut self, parcel: &Parcel, message: Whereabouts, needs_names: bool) {
        let is_post = parcel.errand == Errand::Post;
        let has_moved_down = is_post && (self.post.is_some() || !parcel.is_reply);
        let repeated = self.unconfirmed_post.take_if(|_| is_post).filter(|_| !parcel.is_reply);
        if is_post {
            self.post.take_if(|needed| *needed <= repeated.unwrap_or(parcel.version.revision));
        } else {
            self.strike_off(parcel);
        }
        if parcel.uses_channel() {
            self.take_cards_token();
        }
        match (parcel.errand, message.address) {
            // The response that named the message was lost. The response to an edit will name it.
            (Errand::Post, None) => self.add_chore(Errand::Edit, message),
            (Errand::Post | Errand::Edit, Some(_)) => {
                if self.adopt(message.clone(), has_moved_down) {
                    self.shows = repeated.is_none().then_some(parcel.version);
                    // A card's first edit checks that its channel's route works.
                    self.needs_touch_up = needs_names || (is_post && parcel.is_reply && is_card(self.latest));
                } else if (is_post || parcel.to.address.is_none()) && !message.is_private {
                    self.retire(message, has_moved_down);
                } else if parcel.is_reply && !parcel.version.is_whole {
                    // A copy is not kept up to date, but whoever has moved on it gets the computer's answer there.
                    self.add_chore(Errand::Edit, message);
                }
            }
            _ => {}
        }
    }

    /// A card keeps its token only until its channel has been tried.
    fn take_cards_token(&mut self) -> Option<InteractionToken> {
        self.main.as_mut().filter(|main| is_card(self.latest) && main.has_channel_route())?.token.take()
    }

    /// Makes a message the main one unless that is newer, and says whether it now is.
    fn adopt(&mut self, message: Whereabouts, has_moved_down: bool) -> bool {
        match &mut self.main {
            Some(main) if main.address == message.address => {
                main.in_channel |= message.in_channel;
                main.token =
                    main.token.take().into_iter().chain(message.token).max_by_key(|token| token.expires);
                return true;
            }
            // Discord forces some replies to be private, and such a reply cannot replace a public board.
            Some(main)
                if message.is_private && !main.is_private && self.latest.kind != SubjectKind::Private =>
            {
                return false;
            }
            // Message ids grow with time.
            Some(_) if message.address <= self.newest => return false,
            Some(_) | None => {}
        }
        (self.newest, self.shows) = (self.newest.max(message.address), None);
        if let Some(replaced) = self.main.replace(message) {
            self.retire(replaced, has_moved_down);
        }
        true
    }

    /// A board that has moved below a typed number leaves nothing behind. Any other leaves one line.
    fn retire(&mut self, message: Whereabouts, has_moved_down: bool) {
        self.chores.retain(|(_, other)| other.address != message.address);
        self.add_chore(if has_moved_down { Errand::Delete } else { Errand::Retire }, message);
    }

    /// Stops owing what a parcel was for, because it is done or never can be.
    fn strike_off(&mut self, parcel: &Parcel) {
        // Discord may yet apply a request that is still on its way on top of this one.
        if self.open == 0 || !parcel.is_reply {
            self.chores.retain(|(errand, to)| (*errand, to.address) != (parcel.errand, parcel.to.address));
        }
        match parcel.errand {
            Errand::Post => self.post = None,
            Errand::Edit if self.is_main(&parcel.to) => {
                (self.shows, self.needs_touch_up) = (Some(parcel.version), false);
            }
            Errand::Notify(_) => self.end_ping(parcel.ping),
            _ => {}
        }
    }

    fn end_ping(&mut self, ping: Option<(Notice, Revision)>) {
        if self.ping.take_if(|owed| Some(*owed) == ping).is_some() {
            self.records.pinged = Some(self.latest.version.revision);
        }
    }

    fn message_of(&mut self, parcel: &Parcel) -> Option<&mut Whereabouts> {
        let mut messages = self.main.iter_mut().chain(self.chores.iter_mut().map(|(_, message)| message));
        messages.find(|message| message.address == parcel.to.address)
    }
}

const fn is_card(snapshot: Snapshot) -> bool {
    matches!(snapshot.subject, Subject::Card(_))
}
