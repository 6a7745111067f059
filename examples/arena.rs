//! Prints how often each level of the computer beats model opponents, and how often depth decides a match.

use std::error::Error;

use clap::Parser;
use indicatif::ProgressBar;
use ngame::engine::{Computer, Goal, Personality, Rules, Solver, Steps, Total};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::sparring::DepthPlayer;

#[path = "../tests/engine/sparring.rs"]
mod sparring;

/// How often each model opponent plays a winning move when there is one.
const SKILLS: [f64; 3] = [0.0, 0.8, 1.0];
const PERSONALITIES: [&str; 7] =
    ["Late Riser", "Tick-Tock", "Tock-Tick", "Daydreamer", "Spark", "Gambler", "Copycat"];

#[derive(Parser)]
struct Arguments {
    /// Games or matches for each cell of the tables
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Seed of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

type Draw = Box<dyn Fn(&mut StdRng) -> Computer>;

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { games, seed } = Arguments::parse();
    let twenty_one = Rules::new(Steps::range(1, 3)?, Total::new(0), Total::new(21), Goal::Avoid)?;
    print_levels(twenty_one, games, seed)?;
    print_depths(twenty_one, games, seed)
}

fn print_levels(twenty_one: Rules, games: u32, seed: u64) -> Result<(), Box<dyn Error>> {
    let hundred = Rules::new(Steps::range(1, 10)?, Total::new(0), Total::new(100), Goal::Reach)?;
    let others =
        [twenty_one, Rules::new(Steps::list([2, 5, 7])?, Total::new(0), Total::new(80), Goal::Avoid)?];
    let columns: Vec<_> =
        SKILLS.map(|skill| (hundred, skill)).into_iter().chain(others.map(|rules| (rules, 0.8))).collect();

    let levels = levels();
    let progress = ProgressBar::new((levels.len() * columns.len()) as u64);
    let mut rng = StdRng::seed_from_u64(seed);
    let mut rows = Vec::new();
    for (name, draw) in levels {
        let mut cells = Vec::new();
        for &(rules, skill) in &columns {
            let rate = sparring::win_rate(&Solver::new(rules), &draw, skill, games, &mut rng);
            cells.push(format!("{rate:>12.1}%"));
            progress.inc(1);
        }
        rows.push(format!("| {name:<20} | {} |", cells.join(" | ")));
    }
    progress.finish_and_clear();

    let headings = ["hundred, 0%", "hundred, 80%", "hundred, 100%", "21, 80%", "2,5,7, 80%"];
    println!("The computer's wins in {games} games, by rules and by the opponent's skill:\n");
    println!("| {:<20} | {} |", "Level", headings.map(|heading| format!("{heading:>13}")).join(" | "));
    println!("|{:-<22}|{}", "", "--------------:|".repeat(headings.len()));
    println!("{}", rows.join("\n"));
    Ok(())
}

fn print_depths(twenty_one: Rules, matches: u32, seed: u64) -> Result<(), Box<dyn Error>> {
    let fresh = sparring::fresh_rules().ok_or("the sample of fresh rules cannot be read")?;
    let twenty_one = [Solver::new(twenty_one)];
    let rows = [
        ("Fresh", &fresh[..], true, [8, 4]),
        ("Fresh", &fresh, true, [12, 8]),
        ("Fresh", &fresh, true, [6, 4]),
        ("21, by the formula", &twenty_one, true, [8, 4]),
        ("21, without it", &twenty_one, false, [8, 4]),
    ];

    println!("\nThe deeper player's wins in {matches} matches, by the number of games in a match:\n");
    println!("| Rules              |  Depths |      1 |      3 |      5 |      7 |");
    println!("|--------------------|--------:|{}", "-------:|".repeat(4));
    let mut rng = StdRng::seed_from_u64(seed);
    for (name, pool, knows_formula, depths) in rows {
        let [deep, shallow] = depths.map(|depth| DepthPlayer { depth, knows_formula });
        let rates = [1, 3, 5, 7].map(|games| deep.win_rate(shallow, pool, games, matches, &mut rng));
        let cells = rates.map(|rate| format!("{rate:>5.1}%")).join(" | ");
        println!("| {name:<18} | {:>2} v {:>2} | {cells} |", deep.depth, shallow.depth);
    }

    let [deep, shallow] = [8, 4].map(|depth| DepthPlayer { depth, knows_formula: true });
    let blind = deep.blind_share(shallow, &fresh, matches, &mut rng);
    println!("\nOn fresh rules, {blind:.1}% of moves are made while the room is more than 8 average steps.");
    Ok(())
}

fn levels() -> Vec<(String, Draw)> {
    let mut levels: Vec<(String, Draw)> = vec![("Easy".into(), Box::new(|_| Computer::Easy))];
    for (index, name) in PERSONALITIES.into_iter().enumerate() {
        let draw = move |rng: &mut StdRng| Computer::Medium(Personality::all(rng)[index]);
        levels.push((format!("Medium {}: {name}", index + 1), Box::new(draw)));
    }
    levels.push(("Hard".into(), Box::new(|_| Computer::Hard)));
    levels
}
