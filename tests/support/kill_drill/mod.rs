//! Kills the bot in the middle of concurrent play, and checks what it then has against what players saw.

mod class;
mod daily;
mod game;
mod ladder;
mod matches;
mod solo;
mod table;
mod tally;
mod tournament;
mod twisted;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{panic, thread};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::{Connection, OpenFlags};

pub use self::solo::ENDLESS_GAME;
pub use self::tally::Tally;
use super::discord::Discord;
use super::discord::faults::{Fault, Route};
use super::disk::Disk;
use super::world::World;
use super::{LONGEST_WAIT, until};

const MOST_ACTS_EACH: usize = 50;
/// 01:00 UTC on 2027-01-01. A drill begins then, so that a midnight comes only when the drill asks for one.
const MORNING: i64 = 1_798_765_200;
/// The zone of the servers that have a daily card, and its first midnight after [`MORNING`].
const ZONE: &str = "Asia/Kolkata";
const MIDNIGHT: i64 = 1_798_828_200;
const DAY: i64 = 24 * 60 * 60;

/// What is played in one channel, one after another.
#[derive(Clone, Copy, Debug)]
pub enum Play {
    Solo,
    Twists,
    Ladder,
    PuzzleCards,
    DailyCard,
    Matches,
    Tournaments,
    Table,
}

/// The players of one [`Play`], and all that they have been shown.
trait Players: Send {
    /// Does one thing, and gives `None` if the bot did not answer.
    fn act(&mut self, run: &mut Run) -> Option<()>;

    /// After a restart: repeats the act that got no answer, and panics if anything is lost or doubled.
    fn audit(&mut self, run: &mut Run);

    /// Whether what they began has been played to its end.
    fn are_done(&self) -> bool;

    /// They are done, and their server's day is about to end.
    fn await_midnight(&mut self, _run: &mut Run) {}

    /// Panics unless the channel shows all that it should, now that the bot has nothing left to send.
    fn audit_channel(&mut self, _run: &mut Run) {}
}

/// What each group of players has to itself.
struct Run {
    discord: Discord,
    dice: StdRng,
    tally: Tally,
}

pub struct KillDrill {
    world: World,
    /// With one, every kill is a power cut.
    pub disk: Option<Disk>,
    groups: Vec<(Box<dyn Players>, Run)>,
    dice: StdRng,
    started: Instant,
    next_midnight: i64,
    tally: Tally,
}

impl Play {
    pub const ALL: [Self; 8] = [
        Self::Solo,
        Self::Twists,
        Self::Ladder,
        Self::PuzzleCards,
        Self::DailyCard,
        Self::Matches,
        Self::Tournaments,
        Self::Table,
    ];

    fn players(self, discord: &Discord) -> Box<dyn Players> {
        match self {
            Self::Solo => Box::new(solo::Solo::new(discord)),
            Self::Twists => Box::new(twisted::Twisted::new(discord)),
            Self::Ladder => Box::new(ladder::Climber::new(discord)),
            Self::PuzzleCards => Box::new(class::Classes::default()),
            Self::DailyCard => Box::new(daily::DailyChannel::new(discord)),
            Self::Matches => Box::new(matches::Challenger::new(discord)),
            Self::Tournaments => Box::new(tournament::Tournaments::default()),
            Self::Table => Box::new(table::Circle::new(discord)),
        }
    }
}

impl KillDrill {
    /// Starts the world's bot.
    pub fn new(mut world: World, disk: Option<Disk>, plays: &[Play], seed: u64) -> Self {
        world.discord.state().keeps_every_message = true;
        world.bot.set_date(MORNING);
        world.bot.start();
        let mut dice = StdRng::seed_from_u64(seed);
        let group = |play: &Play| {
            let (discord, dice) = (world.discord.clone(), StdRng::seed_from_u64(dice.random()));
            (play.players(&discord), Run { discord, dice, tally: Tally::default() })
        };
        let groups = plays.iter().map(group).collect();
        Self {
            world,
            disk,
            groups,
            dice,
            started: Instant::now(),
            next_midnight: MIDNIGHT,
            tally: Tally::default(),
        }
    }

    /// Play, a kill, a restart and an audit.
    pub fn round(&mut self) {
        if self.tally.kills % 20 == 19 {
            // Otherwise boards would pile up ahead of next week's cards, and no kill would meet the post of one.
            wait_until_all_is_shown(&self.database());
        }
        if self.tally.kills.is_multiple_of(4) {
            // Chance alone seldom puts a kill between a post and the bot's hearing of it.
            self.world.inject(Fault::ResponseLost.on(Route::ChannelPost).always());
        }
        thread::sleep(self.lull().saturating_sub(self.started.elapsed()));
        // Counted in acts, so that a slow machine plays as much as a fast one.
        let lifetime = self.dice.random_range(1..=MOST_ACTS_EACH * self.groups.len());
        let last_moments = Duration::from_micros(self.dice.random_range(0..3000));
        let World { bot, discord, .. } = &mut self.world;
        let (dead, (acted, acts)) = (&AtomicBool::new(false), mpsc::channel());
        thread::scope(|scope| {
            let playing = self.groups.iter_mut().map(move |(players, run)| {
                let acted = acted.clone();
                scope.spawn(move || {
                    while !dead.load(Ordering::Relaxed) && players.act(run).is_some() {
                        acted.send(()).unwrap();
                    }
                })
            });
            let playing: Vec<_> = playing.collect();
            acts.iter().take(lifetime).for_each(drop);
            thread::sleep(last_moments);
            bot.kill();
            dead.store(true, Ordering::Relaxed);
            while !playing.iter().all(thread::ScopedJoinHandle::is_finished) {
                discord.state().abandon_waits();
                thread::sleep(Duration::from_millis(1));
            }
            join(playing);
        });
        self.restart();
    }

    /// Plays everything to its end, and starts the bot a second before the next midnight. Then kills it `after`
    /// this long, in which Discord's responses to its posts are lost.
    pub fn cross_midnight(&mut self, after: Duration) {
        self.play_out();
        self.world.bot.kill();
        self.side_by_side(|players, run| players.await_midnight(run));
        self.world.bot.set_date(self.next_midnight - 1);
        self.next_midnight += DAY;
        self.world.inject(Fault::ResponseLost.on(Route::ChannelPost).always());
        self.world.bot.start();
        thread::sleep(after);
        self.world.bot.kill();
        self.restart();
    }

    /// Plays everything to its end, kills the bot once more, and checks the channels and the database.
    pub fn finish(mut self) -> Tally {
        self.play_out();
        self.world.bot.kill();
        self.restart();

        let database = self.database();
        wait_until_all_is_shown(&database);
        self.side_by_side(|players, run| players.audit_channel(run));
        assert_whole(&database);
        self.groups.iter().fold(self.tally, |sum, (_, run)| sum + run.tally)
    }

    fn play_out(&mut self) {
        self.side_by_side(|players, run| {
            let began = Instant::now();
            while !players.are_done() {
                players.act(run).expect("an answer from the bot");
                assert!(began.elapsed() < 2 * LONGEST_WAIT, "play has stalled");
            }
        });
    }

    fn database(&self) -> Connection {
        Connection::open_with_flags(self.world.bot.database(), OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap()
    }

    /// A card waits a second or five before it is edited, so now and then the bot must live that long.
    fn lull(&mut self) -> Duration {
        Duration::from_millis(match self.tally.kills {
            kills if kills % 150 == 149 => self.dice.random_range(5000..7000),
            kills if kills % 15 == 7 => self.dice.random_range(900..1500),
            _ => 0,
        })
    }

    fn restart(&mut self) {
        self.world.discord.state().faults.clear();
        self.tally.kills += 1;
        self.tally.cuts_that_dropped_writes += usize::from(self.disk.as_mut().is_some_and(Disk::cut_power));
        self.world.bot.start();
        self.started = Instant::now();
        self.side_by_side(|players, run| players.audit(run));
    }

    fn side_by_side(&mut self, work: fn(&mut dyn Players, &mut Run)) {
        thread::scope(|scope| {
            let groups = self.groups.iter_mut();
            join(groups.map(|(players, run)| scope.spawn(move || work(players.as_mut(), run))).collect());
        });
    }
}

fn join(threads: Vec<thread::ScopedJoinHandle<'_, ()>>) {
    for thread in threads {
        thread.join().unwrap_or_else(|failure| panic::resume_unwind(failure));
    }
}

/// Most runs of the bot end before it records what it has shown, which leaves many boards to edit again.
/// Discord's limit makes that slow, so this fails only if the outbox stops shrinking.
fn wait_until_all_is_shown(database: &Connection) {
    let sql = "SELECT (SELECT count(*) FROM outbox) + count(*) FROM cards WHERE shown IS NOT revision";
    let owed = || database.query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap();
    while let before @ 1.. = owed() {
        until(&format!("an outbox of {before} to shrink"), || owed() < before);
    }
}

/// The format declares no foreign keys, so every column named `game` or `card` is followed here.
fn assert_whole(database: &Connection) {
    let verdict: String = database.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
    let references = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
                      WHERE t.type = 'table' AND c.name IN ('game', 'card')";
    let mut references = database.prepare(references).unwrap();
    for reference in references.query_map([], |row| row.try_into()).unwrap() {
        let (table, column): (String, String) = reference.unwrap();
        let orphans = format!("SELECT 1 FROM {table} WHERE {column} NOT IN (SELECT id FROM {column}s)");
        assert!(!database.prepare(&orphans).unwrap().exists([]).unwrap(), "{table} has lost a {column}");
    }
}
