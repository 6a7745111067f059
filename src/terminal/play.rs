//! `ngame play`: one game at a time, against the computer or at a shared keyboard, and the menus that lead to it.

use std::num::NonZeroU64;
use std::time::Duration;

use super::room::Room;
use super::{Console, Printer, show, typed};
use crate::commands::{Action, Answer, Choice, Opponent, Press, Reply, Request};
use crate::engine::{Difficulty, Goal};
use crate::features::Outcome;
use crate::game::{
    First, Game, Keyword, Level, MemberId, Player, Preset, Refusal, RuleOptions, Venue, refusal,
};
use crate::host::Error;
use crate::language::numerals::read_number;
use crate::language::{Language, Phrase, Sentence, messages, phrase, say};
use crate::registry::{Environment, Outage};
use crate::sync::locked;
use crate::view::{Button, Medium, Screen, View};

const HOST: MemberId = MemberId(NonZeroU64::MIN);

/// The game to play, as the flags or the menu give it.
#[derive(Clone, Debug, Default)]
pub struct PlayOptions {
    pub rules: RuleOptions,
    pub difficulty: Option<Difficulty>,
    pub first: Option<First>,
    /// How many people share the keyboard with the first. With none, the first plays against the computer.
    pub guests: u8,
    /// The level of the ladder to begin at, in place of any rules.
    pub level: Option<Level>,
}

pub fn play(flags: &PlayOptions, language: Language, environment: Environment) -> Result<(), Error> {
    let view = View { medium: Medium::Terminal { alone: flags.guests == 0 }, language, files: false };
    flags.rules.resolve(&mut rand::rng()).map_err(|error| Error::Usage(view.setup_error(&error)))?;
    Room::run(view, environment, async |mut room| {
        // Stop all clocks for good. They protect a player from being kept waiting by a stranger, which cannot
        // happen at a shared keyboard.
        room.registry.clocks.hold(Outage::Gateway, Duration::ZERO);
        show(say!(view, terminal_greeting))?;
        if flags.rules != RuleOptions::default() || flags.level.is_some() {
            play_on(&mut room, view, flags.clone()).await?;
        }
        loop {
            let chosen = ask_game(&mut locked(&room.console), flags)?;
            play_on(&mut room, view, chosen).await?;
        }
    })
}

/// Plays a game and whatever follows from it, until the menu is asked for.
async fn play_on(room: &mut Room, view: View, options: PlayOptions) -> Result<(), Error> {
    let opening = begin(room, options).await;
    room.answer(HOST, opening, None).await?;
    loop {
        let game = room.game.as_ref().filter(|game| game.is_live());
        let is_over = game.is_none();
        let mover = game.filter(|game| game.is_between_people()).and_then(Game::mover);
        let player = mover.map(|mover| view.name(mover)).unwrap_or_default();
        let line = room.ask(if is_over { say!(view, ask_again) + " [Y/n] " } else { player + "> " }).await?;
        let again = if line.is_empty() { Some(true) } else { typed::yes_or_no(&line) };
        let outcome = match (again.filter(|_| is_over), read(room, &line)) {
            (Some(true), _) => send(room, another_game(room)).await,
            (Some(false), _) => return Err(Error::Quit),
            _ if is_over && line.eq_ignore_ascii_case("new") => return Ok(()),
            (_, Ok(Request::Move(_))) if is_over => {
                show(say!(view, wrong_again))?;
                continue;
            }
            (_, Ok(request)) => send(room, request).await,
            (_, Err(refusal)) => Err(refusal.into()),
        };
        room.answer(HOST, outcome, None).await?;
    }
}

/// Seats everyone at once, by the same requests that they would make on Discord.
async fn begin(
    room: &Room,
    PlayOptions { rules: options, difficulty, first, guests, level }: PlayOptions,
) -> Outcome {
    if let Some(level) = level {
        room.registry.skip_to_level(HOST, level).await?;
        return room.request(HOST, Request::Ladder(Some(level))).await;
    }
    let (opening, answer) = match guests {
        0 => return room.request(HOST, Request::Start { options, difficulty, first, private: false }).await,
        1 => {
            let first = first.or(Some(First::Me));
            (Request::Challenge { opponent: Opponent::Anyone, options, first, clock: None }, Answer::Accept)
        }
        _ => (Request::Party { options, clock: None }, Answer::Join),
    };
    let mut reply = room.request(HOST, opening).await?;
    let Reply::Board { board, .. } = &reply else { return Ok(reply) };
    let (id, answers) =
        (board.game.id, (1..=guests).map(|guest| (MemberId(HOST.0.saturating_add(guest.into())), answer)));
    for (member, answer) in answers.chain((guests > 1).then_some((HOST, Answer::Begin))) {
        reply = room.request(member, Request::Press(Press::Game(id, Action::Answer(answer)))).await?;
    }
    Ok(reply)
}

/// The buttons of the latest board and of every screen since, from the last one back.
fn buttons(room: &Room) -> impl Iterator<Item = &Button> {
    room.messages_for(HOST).flat_map(|(_, screen)| screen.rows.iter().flatten().rev())
}

fn another_game(room: &Room) -> Request {
    let offered = || buttons(room).map(|button| button.press);
    let rematch = offered().find(|press| matches!(press, Press::Game(_, Action::Rematch)));
    let level = offered().find(|press| matches!(press, Press::Ladder(_)));
    Request::Press(rematch.or(level).unwrap_or(Press::Play))
}

/// Reads a line as a button's label, or else as a command, or else as a move.
fn read(room: &Room, line: &str) -> Result<Request, Refusal> {
    // A disabled button counts too, so that the player is told why it fails.
    let named = buttons(room).find(|button| typed::names_button(line, button));
    let current = room.game.as_ref().and_then(|game| game.setup.as_ref()).map(RuleOptions::of);
    match (named.map(|button| button.press), typed::command(line, |_| None)) {
        // A typed word is no accident, so it needs no confirmation.
        (Some(Press::Game(_, Action::AskResign)), _) => Ok(Request::Resign),
        (Some(press), _) => Ok(Request::Press(press)),
        (_, Ok(Request::Explain(options))) if options == RuleOptions::default() => {
            Ok(Request::Explain(current.unwrap_or(options)))
        }
        (_, Err(refusal!(refused_unknown_command))) if !line.starts_with('/') => {
            Ok(Request::Move(line.into()))
        }
        _ if line.is_empty() => Ok(Request::Move(String::new())),
        (_, command) => command,
    }
}

/// Sends a request as the player to move. A rematch is requested for every player, since all are present.
async fn send(room: &Room, request: Request) -> Outcome {
    match request {
        Request::Press(Press::Game(_, Action::Rematch)) => {
            let seats = room.game.iter().flat_map(|game| &game.seats).filter_map(|seat| seat.player.member());
            for guest in seats.filter(|&member| member != HOST) {
                room.request(guest, request.clone()).await?;
            }
        }
        Request::Challenge { .. }
        | Request::Match { .. }
        | Request::Party { .. }
        | Request::Table { .. }
        | Request::Puzzle(_)
        | Request::Tournament { .. } => return Err(Refusal::NoAudience(Venue::Alone).into()),
        _ => {}
    }
    let mover = room.game.as_ref().and_then(Game::mover).and_then(Player::member);
    room.request(mover.unwrap_or(HOST), request).await
}

/// Asks a newcomer, who has no token, which of ngame's commands to run.
pub fn ask_command(language: Language) -> Result<&'static str, Error> {
    let view = View { medium: Medium::Terminal { alone: true }, language, files: false };
    let commands =
        [("demo", phrase!(choice_demo)), ("play", phrase!(choice_play)), ("setup", phrase!(choice_setup))];
    let entries = commands.map(|(name, described)| (name, name, described));
    choose(&mut Console::open(view), messages::ask_activity, "demo", entries)
}

/// Asks for the rules, and for whatever else `flags` leaves open.
fn ask_game(console: &mut Console, flags: &PlayOptions) -> Result<PlayOptions, Error> {
    let presets = entries().map(|(preset, name, described)| (Some(preset), name, described));
    let games = presets.chain([(None, "custom", phrase!(choice_custom))]);
    let game = choose(console, messages::ask_game, Preset::default().keyword(), games)?;
    let rules =
        if game.is_some() { RuleOptions { game, ..RuleOptions::default() } } else { custom_rules(console)? };
    let mut chosen = PlayOptions { rules, level: None, ..*flags };
    if chosen.guests == 0 && chosen.difficulty.is_none() {
        chosen.difficulty =
            Some(choose(console, messages::ask_difficulty, Difficulty::default().keyword(), entries())?);
    }
    if chosen.guests == 0 && chosen.first.is_none() {
        let usual = game.unwrap_or_default().first().keyword();
        chosen.first = Some(choose(console, messages::ask_first, usual, entries())?);
    }
    Ok(chosen)
}

fn custom_rules(console: &mut Console) -> Result<RuleOptions, Error> {
    loop {
        let mut number = |question, usual| {
            insist(console, question, usual, messages::wrong_number, |answer| read_number(answer).ok())
                .map(Some)
        };
        let options = RuleOptions {
            min: number(messages::ask_minimum, "1")?,
            max: number(messages::ask_maximum, "3")?,
            base: number(messages::ask_base, "0")?,
            final_number: number(messages::ask_final, "21")?,
            goal: Some(choose(console, messages::ask_goal, Goal::Avoid.keyword(), entries())?),
            ..RuleOptions::default()
        };
        match options.chosen() {
            Ok(_) => return Ok(options),
            Err(error) => show(console.view.setup_error(&error))?,
        }
    }
}

/// Every choice of a kind, with its name and its line in a menu.
fn entries<T: Choice>() -> impl Iterator<Item = (T, &'static str, Phrase<'static>)> {
    T::ALL.iter().map(|&choice| (choice, choice.keyword(), choice.describe()))
}

/// Lists the entries, and takes one by its name or its number.
fn choose<T: Copy>(
    console: &mut Console,
    question: Sentence,
    usual: &str,
    entries: impl IntoIterator<Item = (T, &'static str, Phrase<'static>)>,
) -> Result<T, Error> {
    let (choices, names, lines): (Vec<_>, Vec<_>, Vec<_>) = entries.into_iter().collect();
    let lines =
        lines.into_iter().zip(1..).map(|(line, number)| format!("{number}. {}", console.view.say(line)));
    Printer::default().show(&Screen::default().table(lines.collect::<Vec<_>>().join("\n")))?;
    insist(console, question, usual, messages::wrong_choice, |answer| {
        // People also answer "Who starts?" as if it were "Do you start?".
        let starts = typed::yes_or_no(answer).filter(|_| question == messages::ask_first);
        let answer = starts.map_or(answer, |yes| if yes { First::Me } else { First::Opponent }.keyword());
        let numbered = || usize::try_from(read_number(answer).ok()?).ok()?.checked_sub(1);
        let index = names.iter().position(|name| answer.eq_ignore_ascii_case(name)).or_else(numbered);
        choices.get(index?).copied()
    })
}

/// Asks until `read` takes the answer, and says that any other is `wrong`. An empty answer means the `usual` one.
fn insist<T>(
    console: &mut Console,
    question: Sentence,
    usual: &str,
    wrong: Sentence,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, Error> {
    loop {
        let answer = console.ask(&format!("{} [{usual}] ", console.view.say(question.phrase())))?;
        match read(if answer.is_empty() { usual } else { &answer }) {
            Some(value) => return Ok(value),
            None => show(console.view.say(wrong.phrase()))?,
        }
    }
}
