//! What a line of the demo means: a button, a command or a move.

use super::cast;
use super::messages::{Location, Messages};
use crate::flow::{Action, MemberId, Press, Refusal, Request};
use crate::terminal::typed;
use crate::view::Button;

/// One thing that a line could mean.
pub struct Reading {
    pub request: Request,
    /// The message whose button makes the request.
    pub pressed: Option<Location>,
}

/// Everything that `line` could mean when `member` types it, with the likeliest meaning first.
pub fn readings(messages: &Messages, member: MemberId, line: &str) -> Result<Vec<Reading>, Refusal> {
    let presses = |is_meant: fn(&str, &Button) -> bool| {
        let meant = messages.buttons_for(member).filter(move |(_, button)| is_meant(line, button));
        meant.map(|(at, button)| Reading { request: Request::Press(button.press), pressed: Some(at) })
    };
    let typed = |request| Reading { request, pressed: None };
    let (command, has_slash) = (typed::command(line, cast::person), line.starts_with('/'));
    let named: Vec<_> = presses(typed::names_button).collect();
    Ok(match command {
        _ if !has_slash && !named.is_empty() => named,
        Err(Refusal::UnknownCommand) if !has_slash => {
            [typed(Request::Move(line.into()))].into_iter().chain(presses(names_move)).collect()
        }
        command => vec![typed(command?)],
    })
}

fn names_move(line: &str, button: &Button) -> bool {
    matches!(button.press, Press::Game(_, Action::Move(..))) && button.label == line
}
