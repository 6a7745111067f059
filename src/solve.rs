//! `ngame solve`: the coach on the command line, for any total or any game.

use std::fs;
use std::io::{ErrorKind, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use crate::engine::{Rules, RulesError, Solver, Step, Total};
use crate::error::Error;
use crate::flow::{
    ChannelId, Clock, Draft, First, Game, GameId, MemberId, Place, Player, ReviewedGame, RuleOptions, Setup,
    SetupError, Terms, read_number,
};
use crate::view::{Attachment, Medium, Screen, View, setup_error};

/// What to ask about the rules.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Solve from this total [default: the base]
    #[arg(long, value_name = "TOTAL", value_parser = total, allow_hyphen_values = true)]
    at: Option<Total>,
    /// Print who wins and the winning moves as JSON
    #[arg(long)]
    json: bool,
    /// Also draw the number line, as a PNG file
    #[arg(long, value_name = "PATH")]
    picture: Option<PathBuf>,
    /// Review the game in which these totals were said, such as 14,19,22
    #[arg(long, value_name = "TOTALS", value_parser = total, value_delimiter = ',', allow_hyphen_values = true, conflicts_with_all = ["at", "json"])]
    moves: Vec<Total>,
}

pub fn run(options: &RuleOptions, arguments: &Arguments) -> Result<(), Error> {
    let setup = options.resolve(&mut rand::rng()).map_err(|error| Error::Usage(setup_error(&error)))?;
    let at = arguments.at.unwrap_or(setup.rules.base());
    let setup = Setup { rules: covering(setup.rules, at)?, ..setup };

    let view = View { medium: Medium::Terminal { alone: false }, files: arguments.picture.is_some() };
    let screen = match arguments.moves.as_slice() {
        [] => view.explanation(&setup, at, false),
        totals => view.review(&replay(setup, totals)?),
    };
    if let Some(path) = &arguments.picture {
        save_picture(&screen, path)?;
    }
    print(&if arguments.json { json(&Solver::new(setup.rules), at) } else { screen.text })
}

fn total(text: &str) -> Result<Total, &'static str> {
    read_number(text).map(Total::new).map_err(|_| "a total is one whole number within ±10^15")
}

/// The same game, begun early enough to pass through `at`.
fn covering(rules: Rules, at: Total) -> Result<Rules, Error> {
    let last_safe = rules.last_safe();
    if at > last_safe {
        return Err(Error::Usage(format!(
            "At {at} the game is over. Give an `--at` no higher than {last_safe}, the last safe number."
        )));
    }
    Rules::new(*rules.steps(), rules.base().min(at), rules.final_number(), rules.goal()).map_err(|error| {
        Error::Usage(match error {
            RulesError::TooLong(_) => {
                let (most, end) = (Rules::LONGEST_LISTED_SPAN, rules.final_number());
                format!(
                    "A step list is solved only {most} back from the end. Give an `--at` of {} or more.",
                    end.offset(-most)
                )
            }
            RulesError::OutOfRange(_) => format!("{at} is too far out. Keep `--at` within ±10^15."),
            other => setup_error(&SetupError::Rules(other)),
        })
    })
}

/// A duel between players 1 and 2 in which `totals` were said, whether or not they finish it.
fn replay(setup: Setup, totals: &[Total]) -> Result<ReviewedGame, Error> {
    let unplayable = |_| Error::Runtime("The game could not be set up.".into());
    let (host, guest) = (MemberId(NonZeroU64::MIN), MemberId(NonZeroU64::MIN.saturating_add(1)));
    let draft =
        Draft { id: GameId(0), place: Place { channel: ChannelId(NonZeroU64::MIN), server: None }, host };
    let terms = Terms { opponent: Some(guest), first: First::Me, clock: Clock::DEFAULT };
    let mut game = Game::invitation(draft, setup, terms).map_err(unplayable)?;
    game.accept(guest, &mut rand::rng()).map_err(unplayable)?;

    let mut moves = Vec::new();
    for &total in totals {
        let from = game.total();
        let Some(Player::Member(member)) = game.mover() else {
            return Err(Error::Usage(format!(
                "The game ended at {from}. Leave {total} and what follows out of `--moves`."
            )));
        };
        let played = Step::new(from.distance_to(total))
            .and_then(|step| game.play(member, step, &mut rand::rng()).ok());
        played.ok_or_else(|| {
            Error::Usage(format!(
                "No step leads from {from} to {total}. List in `--moves` each total that was said, in order."
            ))
        })?;
        moves.extend(game.tail.last());
    }
    Ok(ReviewedGame { game, moves, retry: false, assisted: false })
}

fn json(solver: &Solver, at: Total) -> String {
    let runs = solver.winning_moves(at);
    let runs: Vec<_> = runs.iter().map(|run| format!("[{}, {}]", run.start(), run.end())).collect();
    format!(r#"{{"mover_wins": {}, "winning_moves": [{}]}}"#, !runs.is_empty(), runs.join(", "))
}

fn save_picture(screen: &Screen, path: &Path) -> Result<(), Error> {
    let failed = |cause: &dyn std::fmt::Display| {
        Error::Runtime(format!("Could not write {}: {cause}.", path.display()))
    };
    let Some(Attachment::Picture(picture)) = &screen.attachment else {
        return Err(failed(&"there is no picture"));
    };
    fs::write(path, picture.png().map_err(|error| failed(&error))?).map_err(|error| failed(&error))
}

fn print(text: &str) -> Result<(), Error> {
    match writeln!(anstream::stdout(), "{text}") {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::Runtime(format!("Could not print: {error}.")))
        }
        _ => Ok(()),
    }
}
