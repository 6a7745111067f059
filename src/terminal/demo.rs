//! `ngame demo`: a pretend channel, in which one person types for everyone.

use std::num::NonZeroU64;
use std::sync::OnceLock;
use std::time::Duration;

use super::room::{Location, Room};
use super::{show, typed};
use crate::background::supervise;
use crate::commands::{Action, Given, Opponent, Press, Request};
use crate::features::Outcome;
use crate::game::{Failure, MemberId, Player, Refusal, Timestamp, refusal};
use crate::host::Error;
use crate::language::{Language, messages, say};
use crate::registry::Environment;
use crate::view::{Button, Medium, Screen, View};

const FIRST_SPEAKER: &str = "ann";
/// The name that stands for the bot itself, as in `opponent:@ngame`.
const BOT: &str = "ngame";
const LONGEST_NAME: usize = 32;
const MOST_PEOPLE: usize = 100;

/// Everyone's name, in the order of their ids. This is static because a view borrows it and is `Copy`.
static NAMES: [OnceLock<String>; MOST_PEOPLE] = [const { OnceLock::new() }; MOST_PEOPLE];

pub fn demo(language: Language, environment: Environment) -> Result<(), Error> {
    let view = View { medium: Medium::Demo { names: &NAMES, now: Timestamp(0) }, language, files: false };
    Room::run(view, environment, async |mut room| {
        // A clock runs out only once the gateway has shown life. The keyboard, unlike a gateway, is never cut off.
        supervise("proofs", &room.registry, |registry| async move {
            loop {
                registry.clocks.proof_wanted().await;
                registry.clocks.gateway_alive(Duration::ZERO);
            }
        });
        let greeting = say!(language, demo_greeting, name = FIRST_SPEAKER.to_owned());
        show(Screen::from(greeting).small(say!(language, demo_other_speaker)))?;
        let mut speaker = member(FIRST_SPEAKER).ok_or(Error::Quit)?;
        let home = room.request(speaker, Request::Home).await;
        room.answer(speaker, home, None).await?;
        loop {
            let line = room.ask(format!("{}> ", view.name(Player::Member(speaker)))).await?;
            let named = line
                .split_once([':', '：'])
                .and_then(|(name, said)| Some((member(as_name(name)?), said.trim())));
            let (Some(member), said) = named.unwrap_or((Some(speaker), &line)) else {
                show(say!(language, demo_full, most = MOST_PEOPLE))?;
                continue;
            };
            speaker = member;
            if !said.is_empty() {
                let (outcome, pressed) = hear(&room, speaker, said).await;
                room.answer(speaker, outcome, pressed).await?;
            }
        }
    })
}

/// Serves a line as a button, a command or a move. Also returns the message whose button it pressed.
async fn hear(room: &Room, member: MemberId, line: &str) -> (Outcome, Option<Location>) {
    let presses = |is_meant: fn(&str, &Button) -> bool| {
        room.messages_for(member).flat_map(move |(at, screen)| {
            let meant = screen.rows.iter().flatten().filter(move |button| is_meant(line, button));
            meant.map(|button| (Request::Press(button.press), Some(*at)))
        })
    };
    let named: Vec<_> = presses(typed::names_button).collect();
    let meanings = match typed::command(line, person) {
        _ if !line.starts_with('/') && !named.is_empty() => named,
        Err(refusal!(refused_unknown_command)) if !line.starts_with('/') => {
            [(Request::Move(line.into()), None)].into_iter().chain(presses(names_move)).collect()
        }
        Ok(request) => vec![(request, None)],
        Err(refusal) => return (Err(refusal.into()), None),
    };
    // A meaning is passed over if it is about a game that the member is not in, since a later one may suit them.
    let mut first_refusal = None;
    for (request, pressed) in meanings {
        match room.request(member, request).await {
            Err(Failure::Refused(
                refusal @ (Refusal::NoGame(_)
                | Refusal::Plain(messages::refused_not_your_game | messages::refused_not_seated)),
            )) => {
                first_refusal.get_or_insert(refusal);
            }
            outcome => return (outcome, pressed),
        }
    }
    (Err(first_refusal.unwrap_or(refusal!(refused_unknown_command)).into()), None)
}

fn names_move(line: &str, button: &Button) -> bool {
    matches!(button.press, Press::Game(_, Action::Move(..))) && button.label == line
}

/// The member who has this name, in any case. Returns `None` if the name is new and the demo is full.
pub fn member(name: &str) -> Option<MemberId> {
    let name = name.to_lowercase();
    let (_, id) = NAMES.iter().zip(1..).find(|(slot, _)| *slot.get_or_init(|| name.clone()) == name)?;
    NonZeroU64::new(id).map(MemberId)
}

/// Reads `@bob` or `bob` as the value of an option.
fn person(typed: &str) -> Option<Given> {
    let name = as_name(typed)?;
    let member = member(name)?;
    let opponent = if name.eq_ignore_ascii_case(BOT) { Opponent::ThisBot } else { Opponent::Member(member) };
    Some(Given::Person(member, opponent))
}

fn as_name(typed: &str) -> Option<&str> {
    let name = typed.trim_end().trim_start_matches('@');
    let is_word = name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
    (is_word && name.starts_with(char::is_alphabetic) && name.chars().count() <= LONGEST_NAME).then_some(name)
}
