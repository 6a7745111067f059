//! The loop of a terminal game: read a line, ask the service, print the screen.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Runtime;

use super::console::{Console, Stop};
use super::{PlayOptions, local, menu, typed};
use crate::delivery::{Errand, Output, Snapshot, Verdict, Whereabouts};
use crate::error::Error;
use crate::flow::{
    Action, Answer, Board, BoardAddress, Caller, ChannelId, First, Game, Languages, MemberId, Opponent,
    Place, Player, Press, Refusal, Reply, Request, RuleOptions, Venue,
};
use crate::language::say;
use crate::service::{Drawing, Environment, Outage, Outcome, Service};
use crate::view::{Button, Question, Screen};

const HOST: MemberId = MemberId(NonZeroU64::MIN);

pub struct Session {
    console: Console,
    runtime: Runtime,
    service: Arc<Service>,
    /// The current game, as its latest board showed it.
    game: Option<Game>,
    /// The buttons of the latest board, and of every screen printed since.
    buttons: Vec<Button>,
}

impl Session {
    pub fn new(console: Console, environment: Environment) -> Result<Self, Error> {
        let (runtime, service) = local::start(environment)?;
        // Stop all clocks for good. They protect a player from being kept waiting by a stranger, which cannot
        // happen at a shared keyboard.
        service.clocks().hold(Outage::Gateway, Duration::ZERO);
        Ok(Self { console, runtime, service, game: None, buttons: Vec::new() })
    }

    pub fn run(&mut self, flags: &PlayOptions) -> Result<(), Stop> {
        Console::show(&say!(self.console.view, terminal_greeting).into())?;
        if flags.rules != RuleOptions::default() || flags.level.is_some() {
            self.play(flags.clone())?;
        }
        loop {
            let chosen = menu::ask(&mut self.console, flags)?;
            self.play(chosen)?;
        }
    }

    /// Plays a game and whatever follows from it, until the menu is asked for.
    fn play(&mut self, options: PlayOptions) -> Result<(), Stop> {
        let mut outcome = self.begin(options);
        loop {
            self.show(outcome)?;
            let request = match self.game.as_ref().filter(|game| game.is_live()) {
                Some(game) => {
                    let line = self.console.ask(&self.console.view.move_prompt(game))?;
                    self.read(&line)
                }
                None => match self.ask_again()? {
                    Some(request) => request,
                    None => return Ok(()),
                },
            };
            outcome = request.map_err(Into::into).and_then(|request| self.send(request));
        }
    }

    /// Seats everyone at once, by the same requests that they would make on Discord.
    fn begin(
        &self,
        PlayOptions { rules: options, difficulty, first, players, level }: PlayOptions,
    ) -> Outcome {
        if let Some(level) = level {
            self.runtime.block_on(self.service.skip_to_level(HOST, level))?;
            return self.ask(HOST, Request::Ladder(Some(level)));
        }
        let (opening, answer) = match players {
            ..=1 => return self.ask(HOST, Request::Start { options, difficulty, first, private: false }),
            2 => {
                let first = first.or(Some(First::Me));
                (
                    Request::Challenge { opponent: Opponent::Anyone, options, first, clock: None },
                    Action::Answer(Answer::Accept),
                )
            }
            _ => (Request::Party { options, clock: None }, Action::Answer(Answer::Join)),
        };
        let mut reply = self.ask(HOST, opening)?;
        let Reply::Board { board, .. } = &reply else { return Ok(reply) };
        let (id, guests) = (board.game.id, (2..=players.into()).filter_map(NonZeroU64::new).map(MemberId));
        let presses = guests
            .map(|guest| (guest, answer))
            .chain((players > 2).then_some((HOST, Action::Answer(Answer::Begin))));
        for (member, action) in presses {
            reply = self.ask(member, Request::Press(Press::Game(id, action)))?;
        }
        Ok(reply)
    }

    /// Asks what to do after a game. Returns `None` if the player wants the menu.
    fn ask_again(&mut self) -> Result<Option<Result<Request, Refusal>>, Stop> {
        let view = self.console.view;
        loop {
            let line = self.console.ask(&view.prompt(Question::Again, "Y/n"))?;
            match if line.is_empty() { Some(true) } else { typed::yes_or_no(&line) } {
                Some(true) => return Ok(Some(Ok(self.another_game()))),
                Some(false) => return Err(Stop::Quit),
                None if line.eq_ignore_ascii_case("new") => return Ok(None),
                None => match self.read(&line) {
                    Ok(Request::Move(_)) => Console::show(&view.correction(Question::Again))?,
                    request => return Ok(Some(request)),
                },
            }
        }
    }

    fn another_game(&self) -> Request {
        let offered = || self.buttons.iter().rev().map(|button| button.press);
        let rematch = offered().find(|press| matches!(press, Press::Game(_, Action::Rematch)));
        let level = offered().find(|press| matches!(press, Press::Ladder(_)));
        Request::Press(rematch.or(level).unwrap_or(Press::Play))
    }

    /// Reads a line as a button's label, or else as a command, or else as a move.
    fn read(&self, line: &str) -> Result<Request, Refusal> {
        let current = self.game.as_ref().and_then(|game| game.setup.as_ref()).map(RuleOptions::of);
        match (self.button(line), typed::command(line, |_| None), current) {
            (Some(press), ..) => Ok(press),
            (_, Ok(Request::Explain(options)), Some(current)) if options == RuleOptions::default() => {
                Ok(Request::Explain(current))
            }
            (_, Err(Refusal::UnknownCommand), _) if !line.starts_with('/') => Ok(Request::Move(line.into())),
            _ if line.is_empty() => Ok(Request::Move(String::new())),
            (_, command, _) => command,
        }
    }

    /// Finds the button that `line` names. A disabled button counts too, so that the player is told why it
    /// fails.
    fn button(&self, line: &str) -> Option<Request> {
        let named = self.buttons.iter().rev().find(|button| typed::names_button(line, button))?;
        Some(match named.press {
            // A typed word is no accident, so it needs no confirmation.
            Press::Game(_, Action::AskResign) => Request::Resign,
            press => Request::Press(press),
        })
    }

    /// Sends a request as the player to move. A rematch is requested for every player, since all are present.
    fn send(&self, request: Request) -> Outcome {
        let seats = self.game.iter().flat_map(|game| &game.seats).filter_map(|seat| seat.player.member());
        if matches!(request, Request::Press(Press::Game(_, Action::Rematch))) {
            for guest in seats.filter(|&member| member != HOST) {
                self.ask(guest, request.clone())?;
            }
        }
        if matches!(
            request,
            Request::Challenge { .. }
                | Request::Match { .. }
                | Request::Party { .. }
                | Request::Table { .. }
                | Request::Puzzle(_)
                | Request::Tournament { .. }
        ) {
            return Err(Refusal::NoAudience(Venue::Alone).into());
        }
        self.ask(self.game.as_ref().and_then(Game::mover).and_then(Player::member).unwrap_or(HOST), request)
    }

    fn ask(&self, member: MemberId, request: Request) -> Outcome {
        let place = Place { channel: ChannelId(NonZeroU64::MIN), server: None };
        let languages = Languages { member: self.console.view.language, server: None };
        let caller = Caller {
            member,
            place,
            venue: Venue::Shared,
            moderator: false,
            manager: false,
            can_post: false,
            languages,
        };
        let outcome = self.runtime.block_on(self.service.handle(caller, request));
        if let Ok(Reply::Board { board, .. }) = &outcome {
            let snapshot = Snapshot::of_board(board);
            let attempt =
                self.service.with_outbox(|machine, now| machine.replying(snapshot, Some(screen()), now));
            self.runtime.block_on(self.service.sent(attempt, printed().into()));
        }
        outcome
    }

    fn show(&mut self, outcome: Outcome) -> Result<(), Stop> {
        let Ok(Reply::Board { mut board, .. }) = outcome else {
            self.print(&self.console.view.outcome(&outcome))?;
            // Leaving by a refusal's button ends the game without showing its board.
            while let Some(output) = self.service.with_outbox(|machine, now| machine.poll(now)) {
                let Some(board) = self.carry_out(output) else { continue };
                if self.game.as_ref().is_some_and(|game| game.id == board.game.id) {
                    self.print_board(board)?;
                }
            }
            return Ok(());
        };
        while board.thinking {
            Console::show(&self.console.view.thinking(&board.game))?;
            board = self.await_answer(&board);
        }
        self.print_board(board)
    }

    fn await_answer(&self, paused: &Board) -> Board {
        loop {
            let output = self.runtime.block_on(self.service.next_output());
            if let Some(board) = self.carry_out(output).filter(|board| board.game.id == paused.game.id) {
                return board;
            }
        }
    }

    /// Does what the delivery machine asks for, and returns the board if it asks for one to be shown.
    fn carry_out(&self, output: Output) -> Option<Board> {
        let Output::Send(attempt, request) = output else { return None };
        let drawn = self.runtime.block_on(self.service.draw(&request));
        self.runtime.block_on(self.service.sent(attempt, printed().into()));
        match (request.errand, drawn) {
            (Errand::Edit { .. }, Ok(Some(Drawing::Board(board)))) => Some(board),
            _ => None,
        }
    }

    fn print_board(&mut self, board: Board) -> Result<(), Stop> {
        self.buttons.clear();
        self.print(&self.console.view.board(&board))?;
        self.game = Some(board.game);
        Ok(())
    }

    fn print(&mut self, screen: &Screen) -> Result<(), Stop> {
        self.buttons.extend(screen.rows.iter().flatten().cloned());
        Console::show_apart(screen)
    }
}

/// To the delivery machine, the whole terminal is one message.
fn screen() -> Whereabouts {
    local::whereabouts(BoardAddress(NonZeroU64::MIN))
}

fn printed() -> Verdict {
    Verdict::Accepted { message: screen(), needs_names: false }
}
