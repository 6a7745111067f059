//! The two bots under measurement, and what every scenario shares.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, thread};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::crowd::{Crowd, Habit};
use crate::support::world::World;

/// About ten presses to a game.
const SHORT_GAME: &str = "/ngame start min:1 max:3 base:0 final:41 first:me";

#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Baseline,
    Ngame,
}

impl Subject {
    pub const BOTH: [Self; 2] = [Self::Baseline, Self::Ngame];

    pub fn name(self) -> &'static str {
        match self {
            Self::Baseline => "baseline",
            Self::Ngame => "ngame",
        }
    }

    /// Players who finish game after game.
    pub fn regulars(self, world: &World, players: u32) -> Crowd {
        let opening = match self {
            Self::Baseline => "/board",
            Self::Ngame => SHORT_GAME,
        };
        Crowd::new(&world.discord, Habit::Regular { opening }, players)
    }
}

pub struct Lab {
    ngame: PathBuf,
    baseline: LazyLock<PathBuf>,
    shrink: u32,
}

impl Lab {
    pub fn new(ngame: &Path, shrink: u32) -> Self {
        // Under overload both ends hold a connection for every answer on its way.
        let files = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: files, maximum: files }).unwrap();

        let lab = Self {
            ngame: ngame.canonicalize().expect("the bot's binary"),
            baseline: LazyLock::new(build_baseline),
            shrink,
        };
        let cores = thread::available_parallelism().unwrap();
        println!("{} on {cores} cores, which it shares with the test server", lab.ngame.display());
        println!("databases in {}", real_disk());
        lab
    }

    /// A count at the size that this run asks for.
    pub fn sized(&self, count: u32) -> u32 {
        count.div_ceil(self.shrink)
    }

    /// A fresh server with a running bot.
    pub fn start(&self, subject: Subject) -> World {
        let mut world = self.unstarted(subject);
        world.bot.start();
        world
    }

    pub fn unstarted(&self, subject: Subject) -> World {
        let program = match subject {
            Subject::Baseline => &*self.baseline,
            Subject::Ngame => &self.ngame,
        };
        World::around(program, 1)
    }
}

pub fn progress(label: &str, length: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("  {msg:24} {wide_bar} {human_pos}/{human_len} {eta}").unwrap();
    let bar = ProgressBar::new(length.into()).with_style(style);
    bar.with_message(label.to_owned()).with_finish(ProgressFinish::AndClear)
}

pub fn heading(title: impl Display) {
    println!("\n{title}");
}

pub fn figure(name: impl Display, value: impl Display) {
    println!("  {:<38}{value}", name.to_string());
}

/// `cargo bench` builds no examples.
fn build_baseline() -> PathBuf {
    let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--example", "baseline", "--profile", profile]);
    // ring's build script watches the variables that Cargo sets for us, and would rebuild half the tree.
    for (name, _) in env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    assert!(cargo.status().unwrap().success(), "the baseline did not build");
    Path::new(env!("CARGO_BIN_EXE_ngame")).with_file_name("examples").join("baseline")
}

/// The folder that holds the databases, once it is known not to be memory, where a sync costs nothing.
fn real_disk() -> &'static str {
    const TMPFS_MAGIC: rustix::fs::FsWord = 0x0102_1994;
    let folder = env!("CARGO_TARGET_TMPDIR");
    let kind = rustix::fs::statfs(folder).unwrap().f_type;
    assert!(kind != TMPFS_MAGIC, "{folder} is a tmpfs: set CARGO_TARGET_DIR to a folder on a disk");
    folder
}
