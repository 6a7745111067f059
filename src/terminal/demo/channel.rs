//! The demo's channel. It does for the service what the Discord adapter does, but prints its messages.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::cast;
use super::messages::{Location, Messages};
use super::reading::{Reading, readings};
use crate::delivery::{Attempt, Errand, Notice, Output, Report, Verdict};
use crate::flow::{
    Audience, Caller, ChannelId, Delivery, Failure, GameId, Languages, MemberId, Place, Player, Refusal,
    Reply, ServerId, Venue,
};
use crate::language::{Language, say};
use crate::service::{Drawing, Outcome, Service};
use crate::terminal::console::{Printer, Stop};
use crate::view::{Medium, Screen, View};

const PLACE: Place = Place { channel: ChannelId(NonZeroU64::MIN), server: Some(ServerId(NonZeroU64::MIN)) };
const LOOK_EVERY: Duration = Duration::from_millis(10);

pub struct Channel {
    service: Arc<Service>,
    language: Language,
    printer: Printer,
    messages: Messages,
    /// The game in which the computer is pausing before its move.
    thinking: Option<GameId>,
}

impl Channel {
    pub fn new(service: Arc<Service>, language: Language, printer: Printer) -> Self {
        Self { service, language, printer, messages: Messages::default(), thinking: None }
    }

    pub fn view(&self, language: Language) -> View {
        View { medium: Medium::Demo { names: &cast::NAMES, now: self.service.now() }, language, files: false }
    }

    /// Serves a line that `member` has typed, and prints the answer.
    pub async fn hear(&mut self, member: MemberId, line: &str) -> Result<(), Stop> {
        let languages = Languages { member: self.language, server: None };
        let caller = Caller {
            member,
            place: PLACE,
            venue: Venue::Shared,
            moderator: true,
            manager: true,
            can_post: true,
            languages,
        };
        let readings = match readings(&self.messages, member, line) {
            Ok(readings) => readings,
            Err(refusal) => return self.answer(caller, Err(refusal.into()), None).await,
        };
        // A reading is passed over if it is about a game that the member is not in, since a later one may suit them.
        let mut first_refusal = None;
        for Reading { request, pressed } in readings {
            match self.service.handle(caller, request).await {
                Err(Failure::Refused(
                    refusal @ (Refusal::NotYourGame | Refusal::NoGame(_) | Refusal::NotSeated),
                )) => {
                    first_refusal.get_or_insert(refusal);
                }
                outcome => return self.answer(caller, outcome, pressed).await,
            }
        }
        self.answer(caller, Err(first_refusal.unwrap_or(Refusal::UnknownCommand).into()), None).await
    }

    /// Prints the computer's move if one is coming, and every other message that is due `within` this time.
    pub async fn catch_up(&mut self, within: Duration) -> Result<(), Stop> {
        loop {
            if let Ok(output) = timeout(LOOK_EVERY, self.service.next_output()).await {
                self.carry_out(output).await?;
            } else if self.thinking.is_none()
                && self.service.with_outbox(|machine, now| machine.is_idle(now + within))
            {
                return Ok(());
            }
        }
    }

    /// Does what the delivery machine asks for.
    pub async fn carry_out(&mut self, output: Output) -> Result<(), Stop> {
        match output {
            Output::Record(progress) => self.service.record(progress).await,
            // This channel never refuses a message, so there is nothing to tell a host.
            Output::Tell(..) => {}
            Output::Send(attempt, request) => match self.service.draw(&request).await {
                Ok(Some(drawing)) => self.run_errand(attempt, request.errand, &drawing).await?,
                Ok(None) | Err(_) => self.service.sent(attempt, Verdict::Dropped.into()).await,
            },
        }
        Ok(())
    }

    async fn answer(
        &mut self,
        caller: Caller,
        outcome: Outcome,
        pressed: Option<Location>,
    ) -> Result<(), Stop> {
        let reader = (Audience::of(&outcome) == Audience::Caller).then_some(caller.member);
        let (drawing, delivery) = match outcome {
            Ok(Reply::Board { board, delivery }) => (Drawing::Board(board), delivery),
            Ok(Reply::Card(card)) => (Drawing::Card(card), Delivery::Post),
            _ => {
                let screen = self.view(self.service.languages_for(&caller).of(&outcome)).outcome(&outcome);
                let at = self.messages.new_location(reader);
                return self.print(at, screen);
            }
        };
        let in_place = pressed.filter(|at| delivery == Delivery::InPlace && at.reader == reader);
        let (snapshot, pressed) = (drawing.snapshot(), in_place.map(Location::whereabouts));
        let attempt = self.service.with_outbox(|machine, now| machine.replying(snapshot, pressed, now));
        let at = in_place.unwrap_or_else(|| self.messages.new_location(reader));
        self.print_drawing(at, &drawing)?;
        self.report(attempt, at).await;
        Ok(())
    }

    async fn run_errand(&mut self, attempt: Attempt, errand: Errand, drawing: &Drawing) -> Result<(), Stop> {
        let reader = drawing.people().first().copied().filter(|_| drawing.is_private());
        let at = match errand {
            Errand::Edit { message: Some(address), .. }
            | Errand::Retire(Some(address))
            | Errand::Delete(Some(address)) => Location { address, reader },
            _ => self.messages.new_location(reader),
        };
        match errand {
            Errand::Post(_) | Errand::Edit { .. } => self.print_drawing(at, drawing)?,
            Errand::Retire(_) | Errand::Delete(_) => self.messages.remove(at),
            Errand::React(_) => {}
            Errand::Notify { notice, .. } => self.print_notice(at, notice, drawing)?,
        }
        self.report(attempt, at).await;
        Ok(())
    }

    /// Tells the delivery machine that a message is shown. A board names its players, which serves as its ping.
    async fn report(&self, attempt: Attempt, at: Location) {
        let verdict = Verdict::Accepted { message: at.whereabouts(), needs_names: false };
        let report = Report { pinged: attempt.notice().is_some(), ..verdict.into() };
        self.service.sent(attempt, report).await;
    }

    fn print_drawing(&mut self, at: Location, drawing: &Drawing) -> Result<(), Stop> {
        let view = self.view(drawing.language());
        let screen = match drawing {
            Drawing::Board(board) if board.thinking => {
                self.thinking = Some(board.game.id);
                view.thinking(&board.game)
            }
            Drawing::Board(board) => {
                self.thinking.take_if(|game| *game == board.game.id);
                view.board(board)
            }
            Drawing::Card(card) => view.card(card),
        };
        if self.messages.shows(at, &screen) { Ok(()) } else { self.print(at, screen) }
    }

    fn print_notice(&mut self, at: Location, notice: Notice, drawing: &Drawing) -> Result<(), Stop> {
        let view = self.view(drawing.language());
        let screen = match (notice, drawing) {
            _ if drawing.members_for(notice).is_empty() => return Ok(()),
            (Notice::Game(ping), Drawing::Board(board)) => view.ping(ping, &board.game, None),
            (Notice::Champion, Drawing::Card(card)) => view.champion(card),
            _ => return Ok(()),
        };
        self.print(at, screen)
    }

    fn print(&mut self, at: Location, screen: Screen) -> Result<(), Stop> {
        let view = self.view(self.language);
        let note = at.reader.map(|reader| say!(view, demo_private, name = view.name(Player::Member(reader))));
        self.printer.show(&screen.clone().small(note))?;
        self.messages.keep(at, screen);
        Ok(())
    }
}
