//! What the machine does about limits, refusals and overlapping writes, one case at a time.

use super::*;
use crate::language::Language;

const REFUSED: Verdict = Verdict::Forbidden(Obstacle::NoPermission);

#[derive(Default)]
struct Story {
    machine: Machine,
    now: Uptime,
    progress: Vec<Progress>,
    told: Vec<Obstacle>,
}

/// A game whose board has the same number as its address.
fn game(id: u8, in_channel: u64, revision: u32) -> Snapshot {
    let (subject, version) = (Subject::Game(GameId(id.into())), Version::whole(Revision(revision)));
    Snapshot {
        subject,
        channel: channel(in_channel),
        version,
        address: Some(address(id.into())),
        kind: Kind::Live,
    }
}

fn pairing(id: u8, in_channel: u64) -> Update {
    let snapshot = Snapshot { address: None, kind: Kind::Event, ..game(id, in_channel, 0) };
    Update { post: Some(Revision(0)), notice: Some(ping(1)), ..Update::of(snapshot) }
}

fn housekeeping(id: u8, in_channel: u64) -> Update {
    Update { urgency: Urgency::Housekeeping, ..Update::of(game(id, in_channel, 1)) }
}

fn edited() -> Verdict {
    accepted(Whereabouts::default())
}

impl Story {
    fn change(&mut self, update: Update) {
        self.machine.changed(update, self.now);
    }

    /// The request that is due now, if there is one.
    fn due(&mut self) -> Option<(Attempt, Request)> {
        loop {
            match self.machine.poll(self.now)? {
                Output::Send(attempt, request) => return Some((attempt, request)),
                Output::Tell(_, obstacle) => self.told.push(obstacle),
                Output::Record(progress) => self.progress.push(progress),
            }
        }
    }

    /// Lets time pass until a request is due.
    fn next(&mut self) -> (Attempt, Request) {
        loop {
            if let Some(request) = self.due() {
                return request;
            }
            self.now = self.machine.next_wake().expect("a request");
        }
    }

    fn answer(&mut self, attempt: Attempt, report: impl Into<Report>) {
        self.progress.extend(self.machine.sent(attempt, report.into(), self.now));
    }

    /// Answers the next request like this, and returns it.
    fn answer_next(&mut self, report: impl Into<Report>) -> Request {
        let (attempt, request) = self.next();
        self.answer(attempt, report);
        request
    }

    fn is_shown(&self, revision: u32) -> bool {
        self.progress.iter().any(|progress| progress.shown == Some(Revision(revision)))
    }
}

#[test]
fn a_ping_that_must_wait_holds_up_no_edit() {
    let mut story = Story::default();
    story.change(Update { notice: Some(ping(1)), ..Update::of(game(1, 1, 1)) });
    story.answer_next(edited());
    assert!(matches!(story.answer_next(Verdict::Limited(600 * SECOND)).errand, Errand::Notify { .. }));

    story.change(Update::of(game(1, 1, 2)));
    assert!(matches!(story.answer_next(edited()).errand, Errand::Edit { .. }));
    assert!(story.is_shown(2) && story.now < Uptime::default() + SECOND);
    assert!(matches!(story.next().1.errand, Errand::Notify { .. }));
    assert_eq!(story.now, Uptime::default() + 600 * SECOND);
}

#[test]
fn housekeeping_leaves_the_last_request_of_a_limit_to_a_player_and_delays_no_other_channel() {
    let mut story = Story::default();
    (1..=200).for_each(|id| story.change(housekeeping(id, 1)));
    let nearly_spent = Some(Allowance { remaining: 1, resets_in: 5 * SECOND });
    story.answer_next(Report { allowance: nearly_spent, ..edited().into() });

    story.change(Update::of(game(201, 1, 1)));
    story.change(pairing(202, 2));
    let sent = [(); 2].map(|()| story.due().unwrap().1.subject);
    assert_eq!(sent, [201, 202].map(|id| Subject::Game(GameId(id))));
}

#[test]
fn a_pairing_goes_ahead_of_housekeeping_in_any_number_of_channels() {
    let mut story = Story::default();
    (1..=250).for_each(|id| story.change(housekeeping(id, id.into())));
    story.answer_next(edited());
    story.change(pairing(251, 251));
    assert_eq!(story.due().unwrap().1.errand, Errand::Post(Revision(0)));
}

#[test]
fn no_second_has_50_requests_and_no_ten_minutes_10_000_refusals() {
    for (verdict, most, span) in [(edited(), 50, SECOND), (REFUSED, 10_000, 600 * SECOND)] {
        let (mut story, mut sent) = (Story::default(), 0);
        while story.now < Uptime::default() + span {
            sent += 1;
            let subject = Subject::Game(GameId(sent));
            story.change(Update::of(Snapshot { subject, ..game(1, sent.unsigned_abs(), 1) }));
            story.answer_next(verdict.clone());
        }
        assert!((most * 3 / 4..=most).contains(&sent), "{sent}");
    }
}

#[test]
fn a_refused_pairing_is_tried_ever_less_often_its_host_is_told_once_and_its_clock_waits() {
    let mut story = Story::default();
    story.machine.watch_for(Host { token: token(story.now), language: Language::default() }, channel(1));
    story.change(pairing(1, 1));
    let tries = [(); 6].map(|()| (story.answer_next(REFUSED), story.now.0 / 1_000).1);
    assert_eq!((tries, &story.told[..]), ([0, 1, 2, 4, 8, 16], &[Obstacle::NoPermission][..]));
    assert_eq!(story.progress, []);

    let (attempt, _) = story.next();
    assert_eq!(attempt.notice(), Some(ping(1)));
    story.answer(attempt, Report { pinged: true, ..accepted(Whereabouts::in_channel(address(9))).into() });
    assert_eq!((story.progress[0].placed, story.progress[0].settled), (Some(address(9)), Some(Revision(0))));
}

#[test]
fn an_interaction_brings_the_next_try_forward_once_a_minute() {
    let mut story = Story::default();
    story.change(pairing(1, 1));
    while story.now < Uptime::default() + 600 * SECOND {
        story.answer_next(REFUSED);
    }
    for (after, is_tried) in [(1, true), (58, false), (2, true)] {
        story.now = story.now + after * SECOND;
        story.machine.heard_from(channel(1), story.now);
        assert_eq!(story.due().map(|(attempt, _)| story.answer(attempt, REFUSED)).is_some(), is_tried);
    }
}

#[test]
fn after_a_day_of_refusals_the_event_is_abandoned() {
    let mut story = Story::default();
    story.change(pairing(1, 1));
    while story.progress.is_empty() {
        story.answer_next(REFUSED);
    }
    assert!(story.progress[0].abandoned);
    assert!((24 * 60..=24 * 60 + 15).contains(&(story.now.0 / 60_000)), "{:?}", story.now);
}

#[test]
fn an_ordinary_board_that_its_channel_refuses_is_not_tried_again_and_its_clock_starts() {
    let mut story = Story::default();
    story.change(Update::of(game(1, 1, 1)));
    story.answer_next(REFUSED);
    story.now = story.now + 60 * SECOND;
    assert!(story.due().is_none() && story.is_shown(1));
}

#[test]
fn two_writes_that_overlap_are_followed_by_the_latest_version() {
    let mut story = Story::default();
    let [slow, quick] = [1, 2].map(|revision| {
        story.change(Update { first_try: FirstTry::Reply, ..Update::of(game(1, 1, revision)) });
        story.machine.replying(game(1, 1, revision), Some(Whereabouts::in_channel(address(1))), story.now)
    });
    story.answer(quick, edited());
    story.answer(slow, edited());
    assert!(!story.is_shown(2));
    story.answer_next(edited());
    assert!(story.is_shown(2));
}

#[test]
fn a_message_that_is_posted_again_retires_its_older_copy() {
    let mut story = Story::default();
    let attempt = story.machine.replying(game(1, 1, 1), None, story.now);
    story.answer(attempt, accepted(Whereabouts::in_channel(address(2))));
    assert_eq!(story.answer_next(edited()).errand, Errand::Retire(Some(address(1))));
    assert_eq!(story.progress[0].placed, Some(address(2)));
}

#[test]
fn a_change_is_left_to_its_reply_unless_that_never_begins() {
    let mut story = Story::default();
    story.change(Update { first_try: FirstTry::Reply, ..Update::of(game(1, 1, 1)) });
    story.answer_next(edited());
    assert_eq!(story.now, Uptime::default() + 15 * SECOND);
}

#[test]
fn the_changes_to_a_card_within_its_delay_go_out_as_one_edit() {
    let mut story = Story::default();
    for revision in 1..=4 {
        story.change(Update { first_try: FirstTry::After(5 * SECOND), ..Update::of(game(1, 1, revision)) });
        assert!(story.due().is_none());
        story.now = story.now + SECOND;
    }
    story.answer_next(edited());
    assert!(story.is_shown(4) && story.now == Uptime::default() + 5 * SECOND);
}

#[test]
fn a_slow_request_frees_its_queue_even_if_its_game_has_been_forgotten_meanwhile() {
    let mut story = Story::default();
    story.change(Update { notice: Some(ping(1)), ..Update::of(game(1, 1, 1)) });
    story.answer_next(edited());
    let (slow, _) = story.next();
    story.machine.withdraw_notice(Subject::Game(GameId(1)));
    story.change(Update::of(game(1, 1, 2)));
    story.answer_next(edited());
    story.now = story.now + 7 * SECOND;
    assert!(story.due().is_none());

    story.answer(slow, Verdict::Failed);
    story.change(pairing(2, 1));
    assert_eq!(story.next().1.errand, Errand::Post(Revision(0)));
}

#[test]
fn a_new_message_that_can_never_be_found_leaves_the_old_one_to_be_edited() {
    let mut story = Story::default();
    story.change(Update { first_try: FirstTry::Reply, ..Update::of(game(1, 1, 1)) });
    let attempt = story.machine.replying(game(1, 1, 1), None, story.now);
    story.answer(attempt, accepted(Whereabouts::default()));
    story.answer_next(edited());
    assert!(story.is_shown(1));
}

#[test]
fn a_ping_goes_by_its_token_while_its_channel_refuses_an_event() {
    let mut story = Story::default();
    let pressed = Whereabouts::in_channel(address(1));
    let attempt = story.machine.replying(game(1, 1, 1), Some(pressed.clone()), story.now);
    story.answer(attempt, accepted(Whereabouts { token: Some(token(story.now)), ..pressed }));
    story.change(pairing(2, 1));
    story.answer_next(REFUSED);

    story.change(Update { notice: Some(ping(1)), ..Update::of(game(1, 1, 1)) });
    let (_, request) = story.due().unwrap();
    assert!(matches!(request.errand, Errand::Notify { .. }) && request.token.is_some());
}

#[test]
fn a_round_that_ends_while_its_board_is_being_moved_is_not_posted_below_the_next_round() {
    let moved = |revision| Update {
        post: Some(Revision(revision)),
        disposal: Disposal::Delete,
        ..Update::of(game(1, 1, revision))
    };
    for is_on_its_way in [false, true] {
        let mut story = Story::default();
        story.change(moved(1));
        let first_post = is_on_its_way.then(|| story.next().0);
        story.change(moved(2));
        story.change(Update::of(Snapshot { kind: Kind::Finished, ..game(1, 1, 3) }));
        story.change(Update {
            post: Some(Revision(0)),
            ..Update::of(Snapshot { address: None, ..game(2, 1, 1) })
        });
        if let Some(attempt) = first_post {
            story.answer(attempt, accepted(Whereabouts::in_channel(address(10))));
        }

        let mut posted = Vec::new();
        while let Some((attempt, request)) = story.due() {
            posted.extend(matches!(request.errand, Errand::Post(_)).then_some(request.subject));
            story.answer(attempt, accepted(Whereabouts::in_channel(address(20))));
        }
        assert_eq!(posted, [Subject::Game(GameId(2))]);
        assert!(story.is_shown(3));
    }
}
