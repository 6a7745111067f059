//! The harness: a registry whose clock the test turns, and people to talk to it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use rand::SeedableRng;
use rand::rngs::StdRng;
use tempfile::TempDir;

use super::courier::Courier;
use crate::engine::Solver;
use crate::registry::{Drawing, Environment, Reading, Registry};
use crate::store::Store;
use crate::testing::place;
use crate::testing::prelude::*;

/// Noon UTC on 2026-12-25.
const START: Timestamp = Timestamp(1_798_200_000_000);

pub struct World {
    pub registry: Arc<Registry>,
    pub courier: Courier,
    clock: Arc<Mutex<Reading>>,
    pause: Duration,
    folder: TempDir,
}

#[derive(Clone, Copy)]
pub struct Person<'a> {
    pub world: &'a World,
    pub caller: Caller,
}

impl World {
    pub async fn new() -> Self {
        Self::with_pause(Duration::ZERO).await
    }

    pub async fn with_pause(pause: Duration) -> Self {
        Self::open(TempDir::new().unwrap(), START, pause).await
    }

    pub async fn from_file(bytes: &[u8]) -> Self {
        Self::from_changed_file(bytes, "").await
    }

    /// A sample database, after a `change` that its release could have made.
    pub async fn from_changed_file(bytes: &[u8], change: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("ngame.db");
        std::fs::write(&path, bytes).unwrap();
        rusqlite::Connection::open(path).unwrap().execute_batch(change).unwrap();
        Self::open(folder, START, Duration::ZERO).await
    }

    async fn open(folder: TempDir, start: Timestamp, pause: Duration) -> Self {
        let clock = Arc::new(Mutex::new(Reading { wall: start, up: Uptime(0) }));
        let reading = Arc::clone(&clock);
        let environment = Environment {
            time: Box::new(move || *reading.lock().unwrap()),
            dice: StdRng::seed_from_u64(start.0.unsigned_abs()),
            pause: pause..=pause,
            keep: None,
        };
        let store = Store::open(&folder.path().join("ngame.db")).unwrap();
        let registry = Registry::start(store, environment).await.unwrap();
        Self { registry, courier: Courier::default(), clock, pause, folder }
    }

    /// Drops all that is in memory, and starts again after `downtime`.
    pub async fn restart(self, downtime: Duration) -> Self {
        self.registry.flush_outbox().await;
        let (now, Self { registry, pause, folder, .. }) = (self.now(), self);
        drop(Arc::into_inner(registry).unwrap());
        Self::open(folder, now + downtime, pause).await
    }

    pub fn now(&self) -> Timestamp {
        self.registry.now()
    }

    /// The press of a Delete my data that has not been used, even if the clock has stood still since the last one.
    pub fn forgetting(&self) -> Request {
        let sql = "SELECT max(coalesce(max(asked), 0), ?) + 1 FROM spent_confirmations";
        let asked = self.sql().query_row(sql, [self.now().0], |row| row.get(0)).unwrap();
        Request::Press(Press::DeleteMyData(Timestamp(asked)))
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("ngame.db")
    }

    /// A second connection, as another program would have.
    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database()).unwrap()
    }

    /// Moves the clock without waking anything, as if the timer were late.
    pub fn jump(&self, span: Duration) {
        let mut clock = self.clock.lock().unwrap();
        *clock = Reading { wall: clock.wall + span, up: clock.up + span };
    }

    /// Sets the system's time, as an operator or a suspended machine does.
    pub fn set_date(&self, wall: Timestamp) {
        self.clock.lock().unwrap().wall = wall;
    }

    /// Lets time pass, and returns the boards that have changed by themselves since the last call.
    pub async fn wait(&mut self, span: Duration) -> Vec<Board> {
        self.jump(span);
        self.registry.clocks.gateway_alive(Duration::ZERO);
        let boards = self.wake().await;
        self.registry.tend_store().await;
        boards
    }

    /// Lets time pass while Discord takes no message, and returns how many games are then live.
    pub async fn wait_unseen(&self, span: Duration) -> usize {
        self.jump(span);
        self.registry.clocks.gateway_alive(Duration::ZERO);
        self.ring_alarms().await;
        self.registry.live_games()
    }

    /// Rings the alarms that are due, with no word from the gateway, and delivers what follows.
    pub async fn wake(&mut self) -> Vec<Board> {
        self.ring_alarms().await;
        self.deliver().await
    }

    async fn ring_alarms(&self) {
        let mut waking = tokio::task::JoinSet::new();
        self.registry.wake_due(&mut waking).await;
        waking.join_all().await;
    }

    /// A member in channel 1.
    pub fn by(&self, member: MemberId) -> Person<'_> {
        Person {
            world: self,
            caller: Caller {
                member,
                place: place(1),
                venue: Venue::Shared,
                moderator: false,
                manager: false,
                can_post: true,
                languages: Languages::default(),
            },
        }
    }

    pub const fn as_caller(&self, caller: Caller) -> Person<'_> {
        Person { world: self, caller }
    }

    pub async fn stored(&self, game: &Game) -> Option<Game> {
        let id = game.id;
        self.registry.store.read(move |reader| reader.game(id)).await.unwrap()
    }

    /// Ann challenges Bob in this channel, and he accepts.
    pub async fn duel(&self, channel: u64, options: &str) -> Game {
        let invitation = game(self.by(ANN).at(channel).challenge(BOB, options).await);
        game(self.by(BOB).at(channel).press(&invitation, Action::Answer(Answer::Accept)).await)
    }

    /// Ann hosts members 2 to `players`, and begins.
    pub async fn party(&self, players: u64, options: &str) -> Game {
        let lobby = game(self.by(ANN).ask(&format!("party {options}")).await);
        for guest in 2..=players {
            game(self.by(member(guest)).press(&lobby, Action::Answer(Answer::Join)).await);
        }
        game(self.by(ANN).press(&lobby, Action::Answer(Answer::Begin)).await)
    }

    /// Whoever is to move says each total in turn.
    pub async fn count(&self, mut state: Game, totals: &[i64]) -> Game {
        for total in totals {
            state = game(self.mover(&state).says(&total.to_string()).await);
        }
        state
    }

    /// The members play their best until the game ends.
    pub async fn play_out(&self, mut state: Game) -> Game {
        while let Phase::Playing { position, .. } = state.phase {
            let step = Solver::new(state.rules().unwrap()).best_step(&position);
            let action = Action::Move(state.revision, step.unwrap_or(position.largest_safe()));
            state = game(self.mover(&state).press(&state, action).await);
        }
        state
    }

    pub fn mover(&self, game: &Game) -> Person<'_> {
        let person = self.by(game.mover().and_then(Player::member).unwrap());
        Person { caller: Caller { place: game.place, ..person.caller }, ..person }
    }
}

impl Person<'_> {
    pub const fn at(mut self, channel: u64) -> Self {
        self.caller.place = place(channel);
        self
    }

    pub fn in_server(mut self, server: u64) -> Self {
        self.caller.place.server = std::num::NonZeroU64::new(server).map(ServerId);
        self
    }

    pub const fn moderating(mut self) -> Self {
        self.caller.moderator = true;
        self
    }

    pub const fn managing(mut self) -> Self {
        self.caller.manager = true;
        self
    }

    pub async fn send(self, request: Request) -> Outcome {
        let outcome = self.send_unseen(request).await;
        match &outcome {
            Ok(Reply::Board { board, .. }) => self.world.show(board).await,
            Ok(Reply::Card(card)) => self.world.reply_with(&Drawing::Card(card.clone())).await,
            _ => {}
        }
        outcome
    }

    /// Sends a request, and leaves its reply undelivered.
    pub async fn send_unseen(self, request: Request) -> Outcome {
        // As in the bot, the request has a task of its own, and so does not share a stack with a long story.
        let (registry, caller) = (Arc::clone(&self.world.registry), self.caller);
        tokio::spawn(async move { registry.handle(caller, request).await }).await.unwrap()
    }

    /// A subcommand with its options, such as `start min:3`.
    pub async fn ask(self, line: &str) -> Outcome {
        self.send(command(line)).await
    }

    pub async fn says(self, text: &str) -> Outcome {
        self.send(Request::Move(text.into())).await
    }

    pub async fn press(self, game: &Game, action: Action) -> Outcome {
        self.send(Request::Press(Press::Game(game.id, action))).await
    }

    pub async fn challenge(self, member: MemberId, options: &str) -> Outcome {
        let Request::Challenge { options, first, clock, .. } = command(&format!("challenge {options}"))
        else {
            unreachable!()
        };
        self.send(Request::Challenge { opponent: Opponent::Member(member), options, first, clock }).await
    }

    /// Presses a fresh Delete my data.
    pub async fn forget(self) -> Outcome {
        self.send(self.world.forgetting()).await
    }

    pub async fn stats(self) -> Stats {
        let Ok(Reply::Stats(stats, _)) = self.ask("stats").await else { panic!("no stats") };
        stats
    }

    pub async fn leaderboard(self, which: &str) -> Leaderboard {
        let Ok(Reply::Leaderboard(board, _)) = self.ask(&format!("leaderboard board:{which}")).await else {
            panic!("no leaderboard")
        };
        board
    }
}

pub fn command(line: &str) -> Request {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap();
    let options = words
        .map(|word| word.split_once(':').unwrap())
        .map(|(name, value)| (name.into(), Given::Text(value.into())));
    Options(options.collect()).submit(name).unwrap()
}

#[track_caller]
pub fn board(outcome: Outcome) -> Board {
    match outcome {
        Ok(Reply::Board { board, .. }) => board,
        other => panic!("not a board: {other:?}"),
    }
}

#[track_caller]
pub fn game(outcome: Outcome) -> Game {
    board(outcome).game
}

#[track_caller]
pub fn refusal(outcome: Outcome) -> Refusal {
    match outcome {
        Err(Failure::Refused(refusal)) => refusal,
        other => panic!("not a refusal: {other:?}"),
    }
}

impl Game {
    pub fn won_by(&self) -> Option<Player> {
        self.winner().map(|seat| self.player(seat))
    }
}
