//! What posting every server's daily card at one midnight does to Discord's limit and to other players.

use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rusqlite::Connection;

use crate::crowd::Pace;
use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::support::discord::faults::Route;
use crate::support::discord::model::{Channel, Id, Place, Role};
use crate::support::world::World;

const PLAYERS: u32 = 32;
const RATE: u32 = 200;
/// The start of 2027-01-01, in seconds since 1970.
const MIDNIGHT: i64 = 1_798_761_600;
/// How many seconds before midnight the bot is started.
const LEAD: u32 = 10;
/// Discord's global limit, in requests a second.
const GLOBAL_LIMIT: usize = 50;
const LONGEST: Duration = Duration::from_mins(15);

pub fn daily_cards(lab: &Lab) {
    let (servers, rate) = (lab.sized(5_000), lab.sized(RATE));
    heading(format!("{servers} servers get their daily card, while others play {rate} moves a second"));
    let mut world = lab.unstarted(Subject::Ngame);
    let channels = subscribe(&mut world, servers);

    let earlier_posts = world.discord.state().faults.requests(Route::ChannelPost);
    world.bot.set_date(MIDNIGHT - i64::from(LEAD));
    let midnight = Instant::now() + Duration::from_secs(LEAD.into());
    world.bot.start();
    let (mut others, pace) = (Subject::Ngame.regulars(&world, PLAYERS), Pace::PerSecond(rate));
    let before_midnight = |_| Instant::now() + Duration::from_secs(1) < midnight;
    figure("the others, in peace", others.run_while(pace, before_midnight, &ProgressBar::hidden()));

    thread::scope(|scope| {
        let watching = scope.spawn(|| watch(&world, servers, midnight, earlier_posts));
        let sample = others.run_while(pace, |_| !watching.is_finished(), &ProgressBar::hidden());
        figure("the others, meanwhile", sample);
    });
    let state = world.discord.state();
    let posted_once = channels.iter().filter(|&&channel| state.public_messages(channel).len() == 2);
    figure("servers with exactly one new card", format!("{} of {servers}", posted_once.count()));
}

/// Starts the daily card in each server on the day before, with three members who have solved a puzzle.
fn subscribe(world: &mut World, servers: u32) -> Vec<Channel> {
    world.bot.set_date(MIDNIGHT - 12 * 3_600);
    world.bot.start();
    let (admin, bar) = (world.add("admin", Role::Moderator), progress("starting the cards", servers));
    let channels: Vec<_> =
        (1..=servers).map(|number| Channel::new(Place::Server(Id::server(number.into())))).collect();
    for &channel in &channels {
        admin.at(channel).slash("/ngame-admin daily post:true").public();
    }
    let database = Connection::open(world.bot.database()).unwrap();
    while let waiting @ 1.. = unshown(&database) {
        bar.set_position((servers - waiting).into());
        thread::sleep(Duration::from_millis(200));
    }
    world.bot.stop();
    let sql = "INSERT INTO daily_players (card, member, easy, solved)
               SELECT id, id + column1, column1, 0 FROM cards, (VALUES (1), (2), (3))";
    database.execute(sql, []).unwrap();
    channels
}

/// Waits until every card is posted and yesterday's are edited, and reports how fast the requests came.
fn watch(world: &World, servers: u32, midnight: Instant, earlier_posts: usize) {
    let (database, bar) = (Connection::open(world.bot.database()).unwrap(), progress("posting", servers));
    let count = || {
        let state = world.discord.state();
        let [posts, edits] =
            [Route::ChannelPost, Route::ChannelMessage].map(|route| state.faults.requests(route));
        (Instant::now(), posts, posts + edits)
    };
    let (mut readings, mut all_posted) = (vec![count()], None);
    while all_posted.is_none() || unshown(&database) > 0 {
        assert!(midnight.elapsed() < LONGEST, "the cards were not all shown");
        thread::sleep(Duration::from_millis(50));
        let reading @ (_, posts, _) = count();
        let posts = u32::try_from(posts - earlier_posts).unwrap();
        all_posted = all_posted.or((posts >= servers).then(|| midnight.elapsed()));
        bar.set_position(posts.into());
        readings.push(reading);
    }
    let within_a_second = |(index, &(from, _, before)): (usize, &(Instant, usize, usize))| {
        let window = readings[index..].iter().take_while(|(at, ..)| *at - from <= Duration::from_secs(1));
        window.last().map_or(0, |&(_, _, after)| after - before)
    };
    let busiest = readings.iter().enumerate().map(within_a_second).max().unwrap();
    figure("every card posted after", format!("{:.1} s", all_posted.unwrap().as_secs_f64()));
    figure("yesterday's cards edited after", format!("{:.1} s", midnight.elapsed().as_secs_f64()));
    figure("requests in the busiest second", format!("{busiest}, of the {GLOBAL_LIMIT} allowed"));
}

fn unshown(database: &Connection) -> u32 {
    database
        .query_row("SELECT count(*) FROM cards WHERE shown IS NOT revision", [], |row| row.get(0))
        .unwrap()
}
