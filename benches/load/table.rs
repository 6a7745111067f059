//! What a table costs after many rounds, and what reading chat costs where there is no table.

use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rusqlite::Connection;

use crate::crowd::Pace;
use crate::gauge::{bytes_written, cpu_time, resident_mib};
use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::sample::Latencies;
use crate::support::discord::message::Message;
use crate::support::kill_drill::ENDLESS_GAME;
use crate::support::member::Member;
use crate::support::world::World;

const MESSAGES_A_SECOND: u32 = 2000;
const MOVES_A_SECOND: u32 = 200;
const PLAYERS: u32 = 32;
const TALKERS: usize = 100;
const REMARKS: [&str; 3] = ["did anyone see the match last night? what an ending", "21", "4, 5, 6"];

pub fn unrelated_chat(lab: &Lab) {
    let (rate, move_rate) = (lab.sized(MESSAGES_A_SECOND), lab.sized(MOVES_A_SECOND));
    heading(format!("{rate} messages a second where there is no table, two in three of them numbers"));
    let mut world = lab.unstarted(Subject::Ngame);
    world.discord.state().allow_message_content();
    world.bot.set("NGAME_READ_CHAT", "true");
    world.bot.start();
    // A number costs the most in a channel that has some other game, so half of the channels have one.
    let talkers = [(); TALKERS].map(|()| Member::stranger(&world.discord));
    talkers.iter().step_by(2).for_each(|talker| drop(talker.slash(ENDLESS_GAME).public()));
    let talk_for = |seconds| talk(&talkers, rate, seconds * rate);
    talk_for(5);

    // The bot notes once a minute that it is running, so this ends within its first minute.
    let pid = world.bot.pid();
    let (written, cpu, memory) = (bytes_written(pid), cpu_time(pid), resident_mib(pid));
    talk_for(30);
    figure("written in 30 s of chat alone", format!("{} bytes", bytes_written(pid) - written));
    figure(
        "CPU per message",
        format!("{} µs", (cpu_time(pid).saturating_sub(cpu) / (30 * rate)).as_micros()),
    );
    figure("memory, before and after", format!("{memory:.1} and {:.1} MiB", resident_mib(pid)));

    let mut movers = Subject::Ngame.regulars(&world, PLAYERS);
    let mut play = || movers.run(Pace::PerSecond(move_rate), 15 * move_rate, &ProgressBar::hidden());
    figure("movers, in silence", play());
    thread::scope(|scope| {
        scope.spawn(|| talk_for(15));
        figure("movers, during the chat", play());
    });
}

fn talk(talkers: &[Member], rate: u32, messages: u32) {
    let began = Instant::now();
    for ((number, talker), remark) in (0..messages).zip(talkers.iter().cycle()).zip(REMARKS.iter().cycle()) {
        thread::sleep((Duration::from_secs(number.into()) / rate).saturating_sub(began.elapsed()));
        talker.say(remark);
    }
}

pub fn many_rounds(lab: &Lab) {
    let (rounds, timed) = (lab.sized(10_000), lab.sized(500));
    heading(format!("A table after {rounds} rounds against a new one, {timed} rounds of each in turn"));
    let (old_world, new_world) = (lab.start(Subject::Ngame), lab.start(Subject::Ngame));
    let (mut veterans, mut novices) = (Pair::seat(&old_world), Pair::seat(&new_world));
    let bar = progress("playing", rounds + timed);
    for _ in bar.wrap_iter(0..rounds) {
        veterans.play_round(&mut Latencies::default());
    }
    let (mut late, mut early) = (Latencies::default(), Latencies::default());
    for _ in bar.wrap_iter(0..timed) {
        novices.play_round(&mut early);
        veterans.play_round(&mut late);
    }
    drop(bar);
    assert_eq!(veterans.board.round(), Some(rounds + timed + 1));
    figure("new table", format!("{early}, {}", novices.storage(&new_world)));
    figure("old table", format!("{late}, {}", veterans.storage(&old_world)));
}

/// Two members at a table where each move ends a round. The one to move is first.
struct Pair {
    members: [Member; 2],
    board: Message,
}

impl Pair {
    fn seat(world: &World) -> Self {
        let members @ [host, guest] = &world.members(["ann", "bob"]);
        let board = guest.press(&host.slash("/ngame table final:3 clock:10m").public(), "Join").updated();
        Self { members: members.clone(), board }
    }

    fn play_round(&mut self, latencies: &mut Latencies) {
        self.board = latencies.time(|| self.members[0].press(&self.board, "2")).public();
        self.members.reverse();
    }

    /// The rounds of the last second are kept until their boards are known to have been shown, and go with the
    /// next round. So this waits, and plays one more.
    fn storage(&mut self, world: &World) -> String {
        thread::sleep(Duration::from_secs(3));
        self.play_round(&mut Latencies::default());
        let sql = "SELECT (SELECT count(*) FROM games), page_count * page_size / 1024
                   FROM pragma_page_count, pragma_page_size";
        let database = Connection::open(world.bot.database()).unwrap();
        let (games, size): (u32, u32) = database.query_row(sql, [], |row| row.try_into()).unwrap();
        format!("{games} rounds stored in {size} KiB")
    }
}
