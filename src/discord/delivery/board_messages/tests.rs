use std::num::NonZeroU64;

use reqwest::StatusCode;
use serenity::all::{ApplicationId, InteractionId};
use tokio::time::advance;

use super::*;
use crate::discord::delivery::responder::Responder;
use crate::engine::Difficulty;
use crate::flow::{First, Game};
use crate::testing::{ANN, dice, draft, setup};

const MINUTE: Duration = Duration::from_mins(1);

/// The board of a live game.
pub fn board(revision: u32) -> Board {
    let game = Game::solo(draft(ANN), setup(1, 3, 0, 21), Difficulty::Hard, First::Me, &mut dice());
    Board::at_rest(Game { revision: Revision(revision), ..game })
}

fn address(number: u64) -> BoardAddress {
    BoardAddress(NonZeroU64::new(number).unwrap())
}

/// A message with a fresh token, where the bot is in the channel.
fn message(number: u64, private: bool) -> EditRoutes {
    let responder = Responder::new(ApplicationId::new(1), InteractionId::new(1), "token");
    EditRoutes::new(Some(Source { message: address(number), private }), responder.webhook(), true, true)
}

fn public(number: u64) -> EditRoutes {
    message(number, false)
}

fn numbers(routes: impl IntoIterator<Item = EditRoutes>) -> Vec<u64> {
    routes.into_iter().map(|routes| routes.message.unwrap().0.get()).collect()
}

fn refused(status: StatusCode, code: u32) -> ApiError {
    ApiError::Refused { status, code, detail: String::new() }
}

/// A game whose one board is this message.
fn showing(routes: EditRoutes) -> BoardMessages {
    let shared = Boards::default().of(&board(0));
    let mut messages = Arc::into_inner(shared).unwrap().into_inner();
    assert!(messages.posted(routes, Audience::Channel).is_empty());
    messages
}

#[test]
fn a_board_never_follows_a_later_one_but_may_be_sent_again() {
    let mut messages = showing(public(1));
    let thinking = |revision| Board { thinking: true, ..board(revision) };
    let offered = [thinking(2), board(1), board(2), thinking(2), board(2), thinking(3)];
    assert_eq!(offered.map(|board| messages.advance(&board)), [true, false, true, false, true, true]);
}

#[test]
fn the_latest_post_is_the_board_in_whatever_order_the_responses_arrive() {
    let mut messages = showing(public(1));
    assert_eq!(numbers(messages.posted(public(3), Audience::Channel)), [1]);
    assert_eq!(numbers(messages.posted(public(2), Audience::Channel)), [2]);
    assert_eq!([1, 2, 3].map(|number| messages.is_in_use(&public(number))), [false, false, true]);
}

#[test]
fn a_board_that_is_pressed_before_its_post_returns_is_not_retired() {
    let mut messages = showing(public(1));
    messages.pressed(public(2));
    assert!(messages.posted(public(2), Audience::Channel).is_empty());
    assert_eq!(numbers(messages.newest), [2]);
}

#[test]
fn an_old_board_that_is_pressed_is_kept_up_beside_the_newest_until_the_next_post() {
    let mut messages = showing(public(2));
    assert_eq!(numbers(messages.pressed(public(1))), [2]);
    assert_eq!(numbers(messages.pressed(public(2))), [1]);
    assert_eq!(numbers(messages.posted(public(3), Audience::Channel)), [2, 1]);
    assert!(messages.pressed(public(3)).is_none());
}

#[test]
fn a_private_copy_replaces_a_public_board_only_once_the_game_is_private() {
    let mut messages = showing(public(1));
    assert!(messages.posted(message(2, true), Audience::Channel).is_empty());
    assert_eq!(numbers(messages.posted(message(3, true), Audience::Channel)), [2]);
    assert_eq!(numbers(messages.posted(message(4, true), Audience::Caller)), [1, 3]);
}

#[test]
fn a_token_is_given_up_for_the_channel_after_one_refusal_or_four_failures() {
    let cases = [(refused(StatusCode::UNAUTHORIZED, 50_027), 1), (ApiError::Transient("503".into()), 4)];
    for (error, expected) in cases {
        let (mut messages, mut tries) = (showing(public(1)), 0);
        while let Some(routes) = messages.newest.clone().filter(|routes| routes.token_edit().is_some()) {
            assert!(routes.may_work_after(&error));
            messages.note_failure(&routes, &error);
            tries += 1;
        }
        assert_eq!((tries, messages.newest.unwrap().in_channel), (expected, true), "{error}");
    }
}

#[test]
fn a_message_that_is_gone_or_forbidden_is_dropped_but_one_in_an_archived_thread_is_kept() {
    let cases = [
        (public(1), refused(StatusCode::NOT_FOUND, 10_008), false),
        (EditRoutes::by_channel(address(1)), refused(StatusCode::FORBIDDEN, 50_001), false),
        (EditRoutes::by_channel(address(1)), refused(StatusCode::BAD_REQUEST, 50_083), true),
    ];
    for (routes, error, is_kept) in cases {
        let mut messages = showing(routes.clone());
        messages.note_failure(&routes, &error);
        assert_eq!((routes.may_work_after(&error), messages.newest.is_some()), (false, is_kept), "{error}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_rate_limit_lasts_as_long_as_it_was_asked_to_and_spares_a_newer_token() {
    let first = public(1);
    let mut messages = showing(first.clone());
    let is_limited = |messages: &BoardMessages| messages.newest.as_ref().unwrap().is_limited();
    messages.note_failure(&first, &ApiError::Limited(MINUTE));
    assert!(is_limited(&messages));
    advance(MINUTE).await;
    assert!(!is_limited(&messages));

    messages.pressed(public(1));
    messages.note_failure(&first, &ApiError::Limited(MINUTE));
    assert!(!is_limited(&messages));
}

#[tokio::test(start_paused = true)]
async fn a_game_is_remembered_while_its_token_could_be_needed_or_someone_holds_it() {
    let mut over = board(1);
    over.game.call_off().unwrap();
    for (board, needed_for) in [(board(1), 15 * MINUTE), (over, AFTERMATH)] {
        let boards = Boards::default();
        let remembered = || {
            boards.sweep();
            locked(&boards.0).len()
        };
        {
            let shared = boards.of(&board);
            let mut messages = shared.lock().await;
            messages.posted(public(1), Audience::Channel);
            messages.keep_for(&board);
        }
        advance(needed_for / 2).await;
        assert_eq!(remembered(), 1);
        let held = boards.of(&board);
        advance(needed_for / 2).await;
        assert_eq!(remembered(), 1);
        drop(held);
        assert_eq!(remembered(), 0);
    }
}
