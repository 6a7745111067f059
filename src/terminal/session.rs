//! The loop of a terminal game: read a line, ask the service, print the screen.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::{self, Runtime};

use super::{Console, Stop, Wishes, interview, typed};
use crate::error::Error;
use crate::flow::{
    Action, Answer, Board, Caller, ChannelId, First, Game, MemberId, Opponent, Place, Player, Press, Refusal,
    Reply, Request, RuleOptions, Venue,
};
use crate::service::{Environment, Notices, Outcome, Service};
use crate::store::Store;
use crate::view::{Button, Question, Screen, View};

const HOST: MemberId = MemberId(NonZeroU64::MIN);

pub struct Session {
    console: Console,
    view: View,
    runtime: Runtime,
    service: Arc<Service>,
    notices: Notices,
    /// As its board last showed it.
    game: Option<Game>,
    /// Those of the board, and of whatever has been shown since.
    buttons: Vec<Button>,
}

impl Session {
    pub fn new(console: Console, view: View, environment: Environment) -> Result<Self, Error> {
        let runtime = runtime::Builder::new_current_thread().enable_time().build().map_err(Error::runtime)?;
        let started =
            runtime.block_on(Service::start(Store::in_memory().map_err(Error::runtime)?, environment));
        let (service, notices) = started.map_err(|_| Error::runtime("the game could not be set up"))?;
        // Nobody at a keyboard is kept waiting by a stranger.
        service.hold_clocks(Duration::ZERO);
        runtime.spawn(Arc::clone(&service).keep_time());
        Ok(Self { console, view, runtime, service, notices, game: None, buttons: Vec::new() })
    }

    pub fn run(&mut self, wishes: Wishes) -> Result<(), Stop> {
        Console::say(&self.view.greeting())?;
        let wishes = interview::complete(&mut self.console, wishes)?;
        let mut outcome = self.begin(wishes);
        loop {
            self.show(outcome)?;
            let request = match self.game.as_ref().filter(|game| game.is_live()) {
                Some(game) => self.console.ask(&self.view.move_prompt(game)).map(|line| self.read(&line))?,
                None => self.ask_again()?,
            };
            outcome = request.map_err(Into::into).and_then(|request| self.send(request));
        }
    }

    /// Seats everyone at once, by the same requests that they would make on Discord.
    fn begin(&self, Wishes { options, difficulty, first, players }: Wishes) -> Outcome {
        let (opening, answer) = match players {
            ..=1 => return self.ask(HOST, Request::Start { options, difficulty, first }),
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

    fn ask_again(&mut self) -> Result<Result<Request, Refusal>, Stop> {
        loop {
            let line = self.console.ask(&Question::Again.prompt("Y/n"))?.to_lowercase();
            let again = self.button("rematch").map_or_else(|| typed::command("start"), Ok);
            match (line.as_str(), self.read(&line)) {
                ("" | "y" | "yes", _) => return Ok(again),
                ("n" | "no", _) => return Err(Stop::Quit),
                (_, Ok(Request::Move(_))) => Console::say(Question::Again.correction())?,
                (_, request) => return Ok(request),
            }
        }
    }

    /// A line is the word on a button, a command, or failing those a move.
    fn read(&self, line: &str) -> Result<Request, Refusal> {
        let current = self.game.as_ref().map(|game| RuleOptions::of(&game.setup));
        match (
            self.button(line.trim_start_matches("/ngame ").trim_start_matches('/')),
            typed::command(line),
            current,
        ) {
            (Some(press), ..) => Ok(press),
            (_, Ok(Request::Explain(options)), Some(current)) if options == RuleOptions::default() => {
                Ok(Request::Explain(current))
            }
            (_, Err(Refusal::UnknownCommand), _) if !line.starts_with('/') => Ok(Request::Move(line.into())),
            _ if line.is_empty() => Ok(Request::Move(String::new())),
            (_, command, _) => command,
        }
    }

    /// A button that is out of use still answers, with the reason.
    fn button(&self, label: &str) -> Option<Request> {
        let named = |button: &&Button| {
            button.label.trim_end_matches('…').eq_ignore_ascii_case(label.trim_end_matches('…'))
        };
        self.buttons.iter().rev().find(named).map(|button| Request::Press(button.press))
    }

    /// Whoever is to move is the one typing. Everyone present agrees to a rematch.
    fn send(&self, request: Request) -> Outcome {
        let seats = self.game.iter().flat_map(|game| &game.seats).filter_map(|seat| seat.player.member());
        if matches!(request, Request::Press(Press::Game(_, Action::Rematch))) {
            for guest in seats.filter(|&member| member != HOST) {
                self.ask(guest, request.clone())?;
            }
        }
        if matches!(request, Request::Challenge { .. } | Request::Party { .. }) {
            return Err(Refusal::NoAudience(Venue::Alone).into());
        }
        self.ask(self.game.as_ref().and_then(Game::mover).and_then(Player::member).unwrap_or(HOST), request)
    }

    fn ask(&self, member: MemberId, request: Request) -> Outcome {
        let place = Place { channel: ChannelId(NonZeroU64::MIN), server: None };
        let caller = Caller { member, place, venue: Venue::Shared, moderator: false, can_post: false };
        self.runtime.block_on(self.service.handle(caller, request))
    }

    fn show(&mut self, outcome: Outcome) -> Result<(), Stop> {
        let Ok(Reply::Board { mut board, .. }) = outcome else {
            self.print(self.view.outcome(&outcome))?;
            // Leaving by a refusal's button ends the game without showing its board.
            while let Ok(board) = self.notices.try_recv() {
                if self.game.as_ref().is_some_and(|game| game.id == board.game.id) {
                    self.print_board(board)?;
                }
            }
            return Ok(());
        };
        while board.thinking {
            Console::say(&self.view.thinking(&board.game))?;
            board = self.await_answer(&board).ok_or(Stop::Quit)?;
        }
        self.print_board(board)
    }

    fn await_answer(&mut self, paused: &Board) -> Option<Board> {
        let mut notices = std::iter::from_fn(|| self.runtime.block_on(self.notices.recv()));
        notices.find(|notice| notice.game.id == paused.game.id)
    }

    fn print_board(&mut self, board: Board) -> Result<(), Stop> {
        self.buttons.clear();
        self.print(self.view.board(&board))?;
        self.game = Some(board.game);
        Ok(())
    }

    fn print(&mut self, screen: Screen) -> Result<(), Stop> {
        let lines = [screen.text.clone(), View::buttons_as_text(&screen)];
        self.buttons.extend(screen.rows.into_iter().flatten());
        Console::say(&format!("\n{}", Screen::public(lines).text))
    }
}
