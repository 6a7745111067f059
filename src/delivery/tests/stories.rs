//! What the machine does about limits, refusals and overlapping writes, one case at a time.

use super::*;

const FORBIDDEN: Fate = Fate::Forbidden(Obstacle::NoPermission);

#[derive(Default)]
struct Story {
    machine: Machine,
    now: Uptime,
    headway: Vec<Headway>,
}

/// A game whose board has the same number as its address.
fn game(id: u8, in_channel: u64, revision: u32) -> Snapshot {
    let (subject, version) = (Subject::Game(GameId(id.into())), Version::whole(Revision(revision)));
    Snapshot {
        subject,
        channel: channel(in_channel),
        version,
        address: Some(address(id.into())),
        kind: SubjectKind::Live,
    }
}

fn pairing(id: u8, in_channel: u64) -> Update {
    let snapshot = Snapshot { address: None, kind: SubjectKind::Event, ..game(id, in_channel, 0) };
    Update { needs_post: true, notice: Some(ping(1)), ..Update::of(snapshot) }
}

fn new_card(id: u8) -> Update {
    let snapshot = Snapshot { subject: Subject::Card(CardId(id.into())), ..pairing(id, 1).snapshot };
    Update { needs_post: true, ..Update::of(snapshot) }
}

fn housekeeping(id: u8, in_channel: u64) -> Update {
    Update { urgency: Urgency::Housekeeping, ..Update::of(game(id, in_channel, 1)) }
}

/// A number is typed at the table whose round this is.
fn typed(round: Snapshot) -> Update {
    Update { needs_post: true, ..Update::of(round) }
}

impl Story {
    fn change(&mut self, update: Update) {
        self.machine.changed(update, self.now);
    }

    /// The request that is due now, if there is one.
    fn due(&mut self) -> Option<Parcel> {
        loop {
            match self.machine.poll(self.now)? {
                Duty::Send(parcel) => return Some(parcel),
                Duty::Record(headway) => self.headway.push(headway),
            }
        }
    }

    /// Lets time pass until a request is due.
    fn next(&mut self) -> Parcel {
        loop {
            if let Some(parcel) = self.due() {
                return parcel;
            }
            self.now = self.machine.next_wake().expect("a request");
        }
    }

    fn answer(&mut self, parcel: &Parcel, fate: Fate) {
        self.headway.extend(self.machine.sent(parcel, fate, None, self.now));
    }

    /// Answers the next request like this, and returns it.
    fn answer_next(&mut self, fate: Fate) -> Parcel {
        let parcel = self.next();
        self.answer(&parcel, fate);
        parcel
    }

    /// Discord takes the next request, which is not a post.
    fn accept_next(&mut self) -> (Errand, Option<BoardAddress>) {
        let parcel = self.next();
        self.answer(&parcel, accepted(parcel.to.clone()));
        (parcel.errand, parcel.to.address)
    }

    fn is_shown(&self, revision: u32) -> bool {
        self.headway.iter().any(|headway| headway.shown == Some(Revision(revision)))
    }

    fn has_come_to_rest(&mut self) -> bool {
        self.now = self.now + 3_600 * SECOND;
        self.due().is_none()
    }
}

#[test]
fn a_ping_that_must_wait_holds_up_no_edit() {
    let mut story = Story::default();
    story.change(Update { notice: Some(ping(1)), ..Update::of(game(1, 1, 1)) });
    story.accept_next();
    assert_eq!(story.answer_next(Fate::Limited(600 * SECOND)).errand, Errand::Notify(ping(1)));

    story.change(Update::of(game(1, 1, 2)));
    assert_eq!(story.accept_next().0, Errand::Edit);
    assert!(story.is_shown(2) && story.now < Uptime::default() + SECOND);
    assert_eq!((story.next().errand, story.now), (Errand::Notify(ping(1)), Uptime::default() + 600 * SECOND));
}

#[test]
fn housekeeping_leaves_the_last_request_of_a_limit_to_a_player_and_delays_no_other_channel() {
    let mut story = Story::default();
    (1..=200).for_each(|id| story.change(housekeeping(id, 1)));
    let (first, nearly_spent) = (story.next(), RateLimit { remaining: 1, resets_in: 5 * SECOND });
    story.machine.sent(&first, accepted(at(1)), Some(nearly_spent), story.now);

    story.change(Update::of(game(201, 1, 1)));
    story.change(pairing(202, 2));
    let sent = [(); 2].map(|()| story.due().unwrap().subject);
    assert_eq!(sent, [201, 202].map(|id| Subject::Game(GameId(id))));
}

#[test]
fn a_pairing_goes_ahead_of_housekeeping_in_any_number_of_channels() {
    let mut story = Story::default();
    (1..=250).for_each(|id| story.change(housekeeping(id, id.into())));
    story.accept_next();
    story.change(pairing(251, 251));
    assert_eq!(story.due().unwrap().errand, Errand::Post);
}

#[test]
fn no_second_has_50_requests_and_no_ten_minutes_10_000_refusals() {
    for (fate, most, span) in [(accepted(at(1)), 50, SECOND), (FORBIDDEN, 10_000, 600 * SECOND)] {
        let (mut story, mut sent) = (Story::default(), 0);
        while story.now < Uptime::default() + span {
            sent += 1;
            let subject = Subject::Game(GameId(sent));
            story.change(Update::of(Snapshot { subject, ..game(1, sent.unsigned_abs(), 1) }));
            story.answer_next(fate.clone());
        }
        assert!((most * 3 / 4..=most).contains(&sent), "{sent}");
    }
}

#[test]
fn a_refused_pairing_is_tried_ever_less_often_and_its_clock_waits() {
    for refusal in [FORBIDDEN, Fate::Refused(Obstacle::AutoMod)] {
        let mut story = Story::default();
        story.change(pairing(1, 1));
        let tries = [(); 6].map(|()| (story.answer_next(refusal.clone()), story.now.0 / 1_000).1);
        assert_eq!((tries, &story.headway[..]), ([0, 1, 2, 4, 8, 16], &[][..]));

        assert_eq!(story.answer_next(accepted(at(9))).notice(), Some(ping(1)));
        assert_eq!(
            (story.headway[0].placed, story.headway[0].settled),
            (Some(address(9)), Some(Revision(0)))
        );
    }
}

#[test]
fn a_paused_event_holds_up_no_other_post_in_its_channel() {
    let mut story = Story::default();
    story.change(pairing(1, 1));
    while story.now < Uptime::default() + 600 * SECOND {
        story.answer_next(Fate::Refused(Obstacle::AutoMod));
    }
    story.change(typed(game(2, 1, 1)));
    assert_eq!(story.due().unwrap().subject, Subject::Game(GameId(2)));
}

#[test]
fn a_cards_host_is_told_once_and_only_if_the_first_try_fails() {
    for first_try_fails in [true, false] {
        let (mut story, card) = (Story::default(), new_card(1).snapshot);
        story.change(Update { first_try: FirstTry::Reply, ..new_card(1) });
        let reply = story.machine.replying(card, None, story.now);
        story.answer(&reply, accepted(Whereabouts { token: Some(token(story.now)), ..at(9) }));
        if !first_try_fails {
            story.accept_next();
            story.change(Update::of(Snapshot { version: Version::whole(Revision(1)), ..card }));
        }
        let errands = [(); 5].map(|()| story.answer_next(FORBIDDEN).errand);
        let told = errands.iter().filter(|&&errand| errand == Errand::Tell(Obstacle::NoPermission));
        assert_eq!(told.count(), usize::from(first_try_fails));
    }
}

#[test]
fn after_a_day_of_refusals_the_event_is_abandoned_even_if_a_successor_has_taken_over() {
    let mut story = Story::default();
    story.change(new_card(1));
    while story.now < Uptime::default() + 23 * 3_600 * SECOND {
        story.answer_next(FORBIDDEN);
    }
    story.change(Update::of(Snapshot { kind: SubjectKind::Past, ..new_card(1).snapshot }));
    story.change(new_card(2));
    while !story.headway.iter().any(|headway| headway.abandoned) {
        assert_eq!(story.answer_next(FORBIDDEN).subject, Subject::Card(CardId(2)));
    }
    assert_eq!(story.now, Uptime::default() + 24 * 3_600 * SECOND);
}

#[test]
fn an_ordinary_board_that_its_channel_refuses_is_not_tried_again_and_its_clock_starts() {
    let mut story = Story::default();
    story.change(Update::of(game(1, 1, 1)));
    story.answer_next(FORBIDDEN);
    assert!(story.has_come_to_rest() && story.is_shown(1));
}

#[test]
fn an_edit_that_an_archived_thread_refuses_follows_the_next_post_even_one_that_overtakes_the_refusal() {
    for post_overtakes in [false, true] {
        let (mut story, refusal) = (Story::default(), Fate::Refused(Obstacle::ClosedThread));
        story.change(Update::of(game(1, 1, 1)));
        let edit = story.next();
        if !post_overtakes {
            story.answer(&edit, refusal.clone());
            assert!(story.has_come_to_rest() && story.is_shown(1));
        }
        story.change(new_card(2));
        story.answer_next(accepted(at(9)));
        if post_overtakes {
            story.answer(&edit, refusal);
        }
        assert_eq!(story.accept_next(), (Errand::Edit, Some(address(1))));
        assert!(story.has_come_to_rest());
    }
}

#[test]
fn two_writes_that_overlap_are_followed_by_the_latest_version() {
    let mut story = Story::default();
    let [slow, quick] = [1, 2].map(|revision| {
        story.change(Update { first_try: FirstTry::Reply, ..Update::of(game(1, 1, revision)) });
        story.machine.replying(game(1, 1, revision), Some(at(1)), story.now)
    });
    story.answer(&slow, accepted(at(1)));
    story.answer(&quick, accepted(at(1)));
    assert!(!story.is_shown(2));
    story.accept_next();
    assert!(story.is_shown(2));
}

#[test]
fn a_message_that_is_posted_again_retires_its_older_copy() {
    let mut story = Story::default();
    let reply = story.machine.replying(game(1, 1, 1), None, story.now);
    story.answer(&reply, accepted(at(2)));
    assert_eq!(story.accept_next(), (Errand::Retire, Some(address(1))));
    assert_eq!(story.headway[0].placed, Some(address(2)));
}

#[test]
fn an_old_board_that_is_pressed_as_it_is_retired_ends_up_showing_the_present() {
    for is_on_its_way in [false, true] {
        let mut story = Story::default();
        let posted = story.machine.replying(game(1, 1, 1), None, story.now);
        story.answer(&posted, accepted(at(2)));
        let retiring = is_on_its_way.then(|| story.next());
        let press = story.machine.replying(game(1, 1, 1), Some(at(1)), story.now);
        story.answer(&press, accepted(at(1)));
        if let Some(retiring) = retiring {
            story.answer(&retiring, accepted(at(1)));
            assert_eq!(story.accept_next(), (Errand::Edit, Some(address(1))));
        }
        assert!(story.has_come_to_rest());
    }
}

#[test]
fn a_move_on_an_older_copy_gets_the_computers_answer_there_too() {
    let (mut story, whole) = (Story::default(), game(2, 1, 1));
    let thinking = Snapshot { version: Version { is_whole: false, ..whole.version }, ..whole };
    story.change(Update { first_try: FirstTry::Reply, ..Update::of(thinking) });
    let reply = story.machine.replying(thinking, Some(at(1)), story.now);
    story.answer(&reply, accepted(at(1)));
    assert_eq!(story.accept_next(), (Errand::Edit, Some(address(2))));
    assert!(story.has_come_to_rest());

    story.change(Update::of(whole));
    assert_eq!([(); 2].map(|()| story.accept_next()), [2, 1].map(|copy| (Errand::Edit, Some(address(copy)))));
}

#[test]
fn a_flood_of_wrong_numbers_gets_a_few_reactions_and_the_old_board_is_still_deleted() {
    let mut story = Story::default();
    (100..200).for_each(|message| story.machine.react(game(1, 1, 1), address(message), '❌', story.now));
    story.change(typed(game(1, 1, 2)));
    story.answer_next(accepted(at(200)));
    let errands = [(); 9].map(|()| story.accept_next().0);
    assert_eq!((&errands[..8], errands[8]), (&[Errand::React('❌'); 8][..], Errand::Delete));
    assert!(story.has_come_to_rest());
}

#[test]
fn a_change_is_left_to_its_reply_unless_that_never_begins() {
    let mut story = Story::default();
    story.change(Update { first_try: FirstTry::Reply, ..Update::of(game(1, 1, 1)) });
    story.accept_next();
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
    story.accept_next();
    assert!(story.is_shown(4) && story.now == Uptime::default() + 5 * SECOND);
}

#[test]
fn a_new_message_that_can_never_be_found_leaves_the_old_one_to_be_edited() {
    let mut story = Story::default();
    story.change(Update { first_try: FirstTry::Reply, ..Update::of(game(1, 1, 1)) });
    let reply = story.machine.replying(game(1, 1, 1), None, story.now);
    story.answer(&reply, accepted(Whereabouts::default()));
    assert_eq!(story.accept_next(), (Errand::Edit, Some(address(1))));
    assert!(story.is_shown(1));
}

#[test]
fn a_round_that_ends_while_its_board_is_being_moved_is_not_posted_below_the_next_round() {
    for is_on_its_way in [false, true] {
        let mut story = Story::default();
        story.change(typed(game(1, 1, 1)));
        let first_post = is_on_its_way.then(|| story.next());
        story.change(typed(game(1, 1, 2)));
        story.change(Update::of(Snapshot { kind: SubjectKind::Past, ..game(1, 1, 3) }));
        story.change(typed(Snapshot { address: None, ..game(2, 1, 1) }));
        if let Some(post) = first_post {
            story.answer(&post, accepted(at(10)));
        }

        let mut posted = Vec::new();
        while let Some(parcel) = story.due() {
            let is_post = parcel.errand == Errand::Post;
            posted.extend(is_post.then_some(parcel.subject));
            story.answer(&parcel, accepted(if is_post { at(20) } else { parcel.to.clone() }));
        }
        assert_eq!(posted, [Subject::Game(GameId(2))]);
        assert!(story.is_shown(3));
    }
}
