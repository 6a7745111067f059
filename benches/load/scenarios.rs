//! The command line, which chooses the scenarios to run.

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

use crate::lab::Lab;
use crate::{cost, crashes, languages, midnight, pictures, purge, replica, scale, standings, stress, table};

#[derive(Parser)]
struct Arguments {
    /// The scenarios to run; all of them by default.
    scenarios: Vec<Scenario>,
    /// Divides every count and duration by this, for a quick look.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    shrink: u32,
    /// The binary to measure. The one that `cargo bench` builds has the features of the dev-dependencies too.
    #[arg(long, default_value = env!("CARGO_BIN_EXE_ngame"))]
    bot: PathBuf,
    /// Passed by `cargo bench`, and not by `cargo test --all-targets`.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// CPU time and memory at 1,400 interactions a second.
    Cpu,
    /// Time from event to answer at 1,000 a second.
    Latency,
    /// Memory and start-up with 100,000 live games.
    Live,
    /// Memory from the 100,000th interaction to the 1,000,000th.
    Growth,
    /// A move in a game of 10,000 moves, against one of 10.
    LongGame,
    /// A move and the database after 10,000 rounds at a table, against a new table.
    LongTable,
    /// What 2,000 unrelated messages a second cost a bot that reads chat.
    Chat,
    /// The highest sustained rate, and what happens past it.
    Ceiling,
    /// What one flooding member does to the others.
    Flood,
    /// 1,000 kills under concurrent play of every kind.
    Kills,
    /// 200 kills that also drop every write that was not synced.
    PowerLoss,
    /// 20 kills that also delete the folder, which Litestream then restores. It needs `litestream` on the PATH.
    WipedDisk,
    /// Stats and leaderboards among 100,000 members and 1,000,000 duels.
    Standings,
    /// An explanation and a review, each with its picture.
    Pictures,
    /// What 1,500 pictures asked for at once do to other players.
    Rush,
    /// Memory when idle, and with every language in use.
    Languages,
    /// What deleting 1,000,000 duels does to other players, by erasure and by age.
    Purge,
    /// What posting the daily cards of 5,000 servers at one midnight does to other players.
    Midnight,
}

pub fn run() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let Arguments { scenarios, shrink, bot, .. } = Arguments::parse();
    let lab = Lab::new(&bot, shrink);
    for scenario in if scenarios.is_empty() { Scenario::value_variants() } else { &scenarios } {
        match scenario {
            Scenario::Cpu => cost::cpu(&lab),
            Scenario::Latency => cost::latency(&lab),
            Scenario::Live => scale::live_games(&lab),
            Scenario::Growth => scale::growth(&lab),
            Scenario::LongGame => scale::long_game(&lab),
            Scenario::LongTable => table::many_rounds(&lab),
            Scenario::Chat => table::unrelated_chat(&lab),
            Scenario::Ceiling => stress::ceiling(&lab),
            Scenario::Flood => stress::flood(&lab),
            Scenario::Kills => crashes::kills(&lab),
            Scenario::PowerLoss => crashes::power_loss(&lab),
            Scenario::WipedDisk => replica::wiped_disk(&lab),
            Scenario::Standings => standings::large_server(&lab),
            Scenario::Pictures => pictures::coach(&lab),
            Scenario::Rush => pictures::rush(&lab),
            Scenario::Languages => languages::memory(&lab),
            Scenario::Midnight => midnight::daily_cards(&lab),
            Scenario::Purge => purge::million_games(&lab),
        }
    }
}
