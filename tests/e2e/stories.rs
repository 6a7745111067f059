//! Passages that many tests share.

use std::panic;
use std::thread;

use crate::support::discord::message::Message;
use crate::support::member::Member;

/// The key numbers are 11–13, 19–21 and 27–29, so the first player wins by saying 13.
pub const WORKED_EXAMPLE: &str = "min:3 max:5 base:10 final:30";

/// The worked example against Hard, which answers 14 with 19, and 22 with the winning 27.
#[track_caller]
pub fn against_hard(member: &Member) -> Message {
    member.slash(&format!("/ngame start {WORKED_EXAMPLE} difficulty:hard")).public()
}

#[track_caller]
pub fn lose_to_hard(member: &Member) -> Message {
    let board = member.press(&against_hard(member), "14").updated();
    member.press(&board, "22").updated()
}

/// Plays the worked example to a win, from its first position.
#[track_caller]
pub fn win_worked_example(member: &Member, mut board: Message) -> Message {
    while board.winner().is_none() {
        let key = ["13", "19", "20", "21", "27", "28", "29"].into_iter().find(|key| board.offers(key));
        board = member.press(&board, key.expect("a key number in reach")).updated();
    }
    assert_eq!(board.winner(), Some(member.id()), "{board}");
    board
}

#[track_caller]
pub fn invite(host: &Member, guest: &Member, options: &str) -> Message {
    host.slash(format!("/ngame challenge opponent:@{} {options}", guest.user.name).trim_end()).public()
}

#[track_caller]
pub fn duel_with(host: &Member, guest: &Member, options: &str) -> Message {
    guest.press(&invite(host, guest, options), "Accept").updated()
}

/// The worked example, with the host to move.
#[track_caller]
pub fn duel(host: &Member, guest: &Member) -> Message {
    duel_with(host, guest, &format!("{WORKED_EXAMPLE} first:me"))
}

/// A duel of 21 in which each player has been in a won position, so that its result is rated.
#[track_caller]
pub fn contested_duel(host: &Member, guest: &Member) -> Message {
    let players = [host.clone(), guest.clone()];
    let board = duel_with(host, guest, "");
    ["1", "2"].into_iter().fold(board, |board, total| mover(&players).press(&board, total).updated())
}

/// Presses Resign where it asks first, and returns the reply to the confirmation.
#[track_caller]
pub fn confirm_resignation(member: &Member, board: &Message) -> Message {
    member.press(&member.press(board, "Resign").private(), "Yes, resign").private()
}

/// A party that has begun, hosted by the first of its players.
#[track_caller]
pub fn party(players: &[Member], options: &str) -> Message {
    let (host, guests) = players.split_first().unwrap();
    let lobby = host.slash(format!("/ngame party {options}").trim_end()).public();
    let lobby = guests.iter().fold(lobby, |lobby, guest| guest.press(&lobby, "Join").updated());
    host.press(&lobby, "Begin").updated()
}

/// The one player who is offered moves.
#[track_caller]
pub fn mover(players: &[Member]) -> &Member {
    let offered: Vec<_> = players.iter().filter(|player| !player.suggestions("").is_empty()).collect();
    assert_eq!(offered.len(), 1, "exactly one player should have a move to make");
    offered[0]
}

/// The totals of the member's live or latest game in their channel.
#[track_caller]
pub fn history(member: &Member) -> Vec<i64> {
    member.slash("/ngame history").private().totals()
}

/// Runs cases that mostly wait side by side, however few threads the test runner has.
pub fn side_by_side<T: Send>(cases: impl IntoIterator<Item = T>, story: impl Fn(T) + Sync) {
    thread::scope(|scope| {
        let running: Vec<_> = cases.into_iter().map(|case| scope.spawn(|| story(case))).collect();
        for case in running {
            case.join().unwrap_or_else(|failure| panic::resume_unwind(failure));
        }
    });
}
