//! The loop behind `ngame play` and `ngame demo`. It runs a registry in memory, and does for it what the Discord
//! adapter does, but prints the messages. No other file of the terminal knows about delivery.

use std::collections::VecDeque;
use std::num::NonZeroU64;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::task;
use tokio::time::timeout;

use super::{Console, Printer, show};
use crate::commands::{Reply, Request};
use crate::delivery::{Duty, Errand, Fate, InteractionToken, Notice, Parcel, Whereabouts};
use crate::features::Outcome;
use crate::game::{
    Audience, BoardAddress, Caller, ChannelId, Delivery, Game, GameId, Languages, MemberId, Place, Player,
    ServerId, Uptime, Venue,
};
use crate::host::{Error, runtime};
use crate::language::{Language, say};
use crate::registry::{Drawing, Environment, Registry};
use crate::store::Store;
use crate::sync::locked;
use crate::view::{Medium, Screen, View};

/// How long the demo lets the registry's workers run, before it takes it that no more messages are coming.
const DEMO_LOOKS_FOR: Duration = Duration::from_millis(10);
/// A script cannot watch for a card's delayed edit, so its next line waits for whatever is due this soon.
const SCRIPT_WAITS: Duration = Duration::from_secs(6);
/// The buttons of older messages can no longer be pressed.
const MOST_MESSAGES: usize = 1_000;
/// To the delivery machine, every board of `ngame play` is this one message.
const THE_BOARD: Location = Location { address: BoardAddress(NonZeroU64::MIN), reader: None };

/// The demo's pretend channel, or the keyboard that the players of `ngame play` share.
pub struct Room {
    pub registry: Arc<Registry>,
    pub(super) console: Arc<Mutex<Console>>,
    /// The game whose board was printed last.
    pub game: Option<Game>,
    view: View,
    printer: Printer,
    /// The latest message, and then the older ones that have buttons.
    messages: VecDeque<(Location, Screen)>,
    posted: u64,
    /// The game in which the computer is pausing before its move.
    thinking: Option<GameId>,
}

/// Which message this is, and who can see it.
#[derive(Clone, Copy)]
pub struct Location {
    address: BoardAddress,
    /// The only member who can see the message, if it is private.
    reader: Option<MemberId>,
}

impl Room {
    /// Opens a room, and keeps it until `converse` ends. The view's medium says which kind of room it is.
    pub fn run(
        view: View,
        environment: Environment,
        converse: impl AsyncFnOnce(Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (runtime, store) = (runtime()?, Store::in_memory().map_err(Error::runtime)?);
        let ending = runtime.block_on(async {
            let started = Registry::start(store, environment).await;
            let registry = started.map_err(|_| Error::runtime("the game could not be set up"))?;
            registry.start_workers();
            let mut console = Console::open(view);
            let (printer, messages) = (console.printer(), VecDeque::new());
            let console = Arc::new(Mutex::new(console));
            converse(Self {
                registry,
                console,
                game: None,
                view,
                printer,
                messages,
                posted: 0,
                thinking: None,
            })
            .await
        });
        // If printing has failed, a thread is still waiting for a line.
        runtime.shutdown_background();
        ending
    }

    /// Waits for a line. Clocks run and cards change while nobody types.
    pub async fn ask(&mut self, prompt: String) -> Result<String, Error> {
        let console = Arc::clone(&self.console);
        let mut asking = task::spawn_blocking(move || locked(&console).ask(&prompt));
        loop {
            tokio::select! {
                line = &mut asking => return line.map_err(Error::runtime)?,
                duty = self.registry.next_duty() => self.carry_out(duty).await?,
            }
        }
    }

    /// Serves a request, and prints nothing.
    pub async fn request(&self, member: MemberId, request: Request) -> Outcome {
        self.registry.handle(self.caller(member), request).await
    }

    /// Prints the outcome of a request that was typed, or made on the `pressed` message, and all that follows from it.
    pub async fn answer(
        &mut self,
        member: MemberId,
        outcome: Outcome,
        pressed: Option<Location>,
    ) -> Result<(), Error> {
        let reader = (Audience::of(&outcome) == Audience::Caller).then_some(member);
        let (drawing, delivery) = match outcome {
            Ok(Reply::Board { board, delivery }) => (Drawing::Board(board), delivery),
            Ok(Reply::Card(card)) => (Drawing::Card(card), Delivery::Post),
            _ => {
                let language = self.registry.languages_for(&self.caller(member)).of(&outcome);
                let at = self.new_location(reader);
                self.print(at, self.view(language).outcome(&outcome))?;
                return self.catch_up().await;
            }
        };
        let mut in_place = pressed.filter(|at| delivery == Delivery::InPlace && at.reader == reader);
        if !self.is_demo() {
            self.messages.clear();
            in_place = Some(THE_BOARD);
        }
        let registry = Arc::clone(&self.registry);
        let sending = registry.begin_reply(&drawing, in_place.map(Location::whereabouts));
        let at = in_place.unwrap_or_else(|| self.new_location(reader));
        self.print_drawing(at, drawing)?;
        sending.finish(at.printed(), None).await;
        self.catch_up().await
    }

    /// The messages that `member` can see, from the latest back.
    pub fn messages_for(&self, member: MemberId) -> impl Iterator<Item = &(Location, Screen)> {
        self.messages.iter().filter(move |(at, _)| at.reader.is_none_or(|one| one == member))
    }

    const fn is_demo(&self) -> bool {
        matches!(self.view.medium, Medium::Demo { .. })
    }

    fn view(&self, language: Language) -> View {
        let Medium::Demo { names, .. } = self.view.medium else { return self.view };
        View { medium: Medium::Demo { names, now: self.registry.now() }, language, ..self.view }
    }

    /// The demo is a server in which everyone may do everything.
    fn caller(&self, member: MemberId) -> Caller {
        let is_demo = self.is_demo();
        let server = is_demo.then_some(ServerId(NonZeroU64::MIN));
        Caller {
            member,
            place: Place { channel: ChannelId(NonZeroU64::MIN), server },
            venue: Venue::Shared,
            moderator: is_demo,
            manager: is_demo,
            can_post: is_demo,
            languages: Languages { member: self.view.language, server: None },
        }
    }

    /// Prints the computer's move if one is coming, and every other message that is due.
    async fn catch_up(&mut self) -> Result<(), Error> {
        let look = if self.is_demo() { DEMO_LOOKS_FOR } else { Duration::ZERO };
        let is_script = self.is_demo() && !locked(&self.console).is_interactive();
        let within = if is_script { SCRIPT_WAITS } else { Duration::ZERO };
        loop {
            if let Ok(duty) = timeout(look, self.registry.next_duty()).await {
                self.carry_out(duty).await?;
            } else if self.thinking.is_none() && self.registry.has_nothing_to_send(within) {
                return Ok(());
            }
        }
    }

    /// Does what the delivery machine asks for.
    async fn carry_out(&mut self, duty: Duty) -> Result<(), Error> {
        let registry = Arc::clone(&self.registry);
        if let Some((sending, drawing)) = registry.take_up(duty).await {
            let at = self.run_errand(&sending.parcel, drawing)?;
            sending.finish(at.printed(), None).await;
        }
        Ok(())
    }

    /// Returns the message that the errand was about.
    fn run_errand(&mut self, parcel: &Parcel, drawing: Drawing) -> Result<Location, Error> {
        let reader = match &drawing {
            Drawing::Board(board) if self.is_demo() && drawing.is_private() => {
                board.game.people().first().copied()
            }
            _ => None,
        };
        let at = match (parcel.errand, parcel.to.address) {
            (Errand::Edit | Errand::Retire | Errand::Delete, Some(address)) => Location { address, reader },
            _ => self.new_location(reader),
        };
        let view = self.view(drawing.language());
        let current = self.game.as_ref().map(|game| game.id);
        match (parcel.errand, &drawing) {
            // `ngame play` shows only the game that is being played, and pings nobody.
            (Errand::Edit, Drawing::Board(board)) if current == Some(board.game.id) => {
                self.print_drawing(at, drawing)?;
            }
            _ if !self.is_demo() => {}
            (Errand::Post | Errand::Edit, _) => self.print_drawing(at, drawing)?,
            (Errand::Retire | Errand::Delete, _) => {
                self.messages.retain(|(kept, _)| kept.address != at.address);
            }
            (Errand::Notify(notice), _) if drawing.members_for(notice).is_empty() => {}
            (Errand::Notify(Notice::Game(ping)), Drawing::Board(board)) => {
                self.print(at, view.ping(ping, &board.game, None))?;
            }
            (Errand::Notify(_), Drawing::Card(card)) => self.print(at, view.announcement(card))?,
            (Errand::Notify(_) | Errand::React(_) | Errand::Tell(_), _) => {}
        }
        Ok(at)
    }

    /// Prints a board or a card, unless its message already looks the same.
    fn print_drawing(&mut self, at: Location, drawing: Drawing) -> Result<(), Error> {
        let view = self.view(drawing.language());
        let screen = match drawing {
            Drawing::Board(board) => {
                self.thinking.take_if(|game| *game == board.game.id);
                self.thinking = board.thinking.then_some(board.game.id).or(self.thinking);
                // One line stands in for the whole board during the computer's pause.
                let pause = board
                    .game
                    .total()
                    .filter(|_| board.thinking)
                    .map(|total| say!(view, terminal_thinking, total));
                let screen = if board.thinking { Screen::default().small(pause) } else { view.board(&board) };
                self.game = Some(board.game);
                if board.thinking && !self.is_demo() {
                    return show(screen);
                }
                screen
            }
            Drawing::Card(card) => view.card(&card),
        };
        let shown = self.messages.iter().find(|(kept, _)| kept.address == at.address);
        let is_shown =
            shown.is_some_and(|(_, shown)| shown.blocks == screen.blocks && shown.rows == screen.rows);
        if is_shown { Ok(()) } else { self.print(at, screen) }
    }

    fn print(&mut self, at: Location, screen: Screen) -> Result<(), Error> {
        let view = self.view;
        let note = at.reader.map(|reader| say!(view, demo_private, name = view.name(Player::Member(reader))));
        self.printer.show(&screen.clone().small(note))?;
        self.messages.retain(|(kept, older)| kept.address != at.address && !older.rows.is_empty());
        self.messages.push_front((at, screen));
        self.messages.truncate(MOST_MESSAGES);
        Ok(())
    }

    /// Nothing is private at a shared keyboard.
    fn new_location(&mut self, reader: Option<MemberId>) -> Location {
        self.posted += 1;
        let address = BoardAddress(THE_BOARD.address.0.saturating_add(self.posted));
        Location { address, reader: reader.filter(|_| self.is_demo()) }
    }
}

impl Location {
    /// A printed board names its players, which serves as its ping.
    fn printed(self) -> Fate {
        Fate::Accepted { message: self.whereabouts(), pinged: true, needs_names: false }
    }

    /// A printed message's token never expires, so it can always be edited.
    fn whereabouts(self) -> Whereabouts {
        let token = InteractionToken { expires: Uptime(u64::MAX), ..InteractionToken::default() };
        let is_private = self.reader.is_some();
        Whereabouts { address: Some(self.address), is_private, in_channel: !is_private, token: Some(token) }
    }
}
