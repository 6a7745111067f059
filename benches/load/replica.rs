//! Losing the whole disk, with the Litestream recipe of `deploy/litestream.yml`.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use tempfile::TempDir;

use crate::crowd::Pace;
use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::support::discord::message::Message;
use crate::support::member::Member;
use crate::support::until;
use crate::support::world::World;

const CONFIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/litestream.yml");
const LONG_GAME: &str = "/ngame start min:1 max:3 base:0 final:1000000 first:me";
const PER_SECOND: u32 = 200;
/// How many moves the crowd makes for each move of the member who is followed.
const BETWEEN_MOVES: u32 = 20;
const MOVES_A_ROUND: usize = 40;

/// Litestream, which is killed when this is dropped.
struct Replication(Child);

impl Drop for Replication {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

pub fn wiped_disk(lab: &Lab) {
    let wipes = lab.sized(20);
    heading(format!("{wipes} kills at {PER_SECOND} moves a second, each followed by a wipe and a restore"));
    if Command::new("litestream").arg("version").output().is_err() {
        return figure("skipped", "litestream is not on the PATH");
    }
    let replica = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut world = lab.start(Subject::Ngame);
    let member = Member::stranger(&world.discord);
    let mut board = member.slash(LONG_GAME).public();
    let (mut most_lost, mut slowest_restore) = (Duration::ZERO, Duration::ZERO);
    for _ in progress("wiping", wipes).wrap_iter(0..wipes) {
        let replication = Replication(litestream(&world, &replica, "replicate").spawn().unwrap());
        until("a first copy", || replica.path().read_dir().unwrap().next().is_some());
        let shown = play_in_a_crowd(&world, &member, board);
        let killed = Instant::now();
        drop(replication);
        world.bot.kill();

        fs::remove_dir_all(world.bot.folder()).unwrap();
        fs::create_dir(world.bot.folder()).unwrap();
        let restoring = Instant::now();
        assert!(
            litestream(&world, &replica, "restore").arg(world.bot.database()).status().unwrap().success()
        );
        world.bot.start();
        slowest_restore = slowest_restore.max(restoring.elapsed());

        let restored = member.slash("/ngame board").public().moves();
        let last_kept =
            shown.iter().position(|(_, board)| board.moves() == restored).expect("a board that was shown");
        most_lost = most_lost.max(shown.get(last_kept + 1).map_or(Duration::ZERO, |&(at, _)| killed - at));
        board = press_old_buttons(&member, &shown[last_kept].1, &shown[MOVES_A_ROUND].1);
    }
    figure("old buttons that worked", format!("all, after {wipes} restores"));
    figure("most play lost", format!("the last {:.1} s", most_lost.as_secs_f64()));
    figure("slowest restore and start", format!("{:.1} s", slowest_restore.as_secs_f64()));
}

fn litestream(world: &World, replica: &TempDir, action: &str) -> Command {
    let mut command = Command::new("litestream");
    command.args([action, "-config", CONFIG]).stdout(Stdio::null());
    command.env("NGAME_DATABASE", world.bot.database());
    command.env("REPLICA_URL", format!("file://{}", replica.path().display()));
    command
}

/// Returns each board that `member` was shown, beginning with `first`, and when.
fn play_in_a_crowd(world: &World, member: &Member, first: Message) -> Vec<(Instant, Message)> {
    let mut crowd = Subject::Ngame.regulars(world, 32);
    let mut shown = vec![(Instant::now(), first)];
    for previous in 0..MOVES_A_ROUND {
        crowd.run(Pace::PerSecond(PER_SECOND), BETWEEN_MOVES, &ProgressBar::hidden());
        let board = play(member, &shown[previous].1);
        shown.push((Instant::now(), board));
    }
    shown
}

/// A button on the `kept` board must play its move. One on a `latest` board that was lost must show the game.
fn press_old_buttons(member: &Member, kept: &Message, latest: &Message) -> Message {
    if latest.moves() != kept.moves() {
        assert_eq!(play(member, latest).moves(), kept.moves(), "a button from a lost move changed the game");
    }
    let board = play(member, kept);
    assert!(board.totals().last() > kept.totals().last(), "an old button played no move: {board}");
    board
}

fn play(member: &Member, board: &Message) -> Message {
    member.press(board, board.move_labels()[0]).updated()
}
