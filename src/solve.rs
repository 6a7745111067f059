//! `ngame solve`: the coach on the command line, for any total or any game.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use crate::engine::{Rules, RulesError, Solver, Step, Total};
use crate::error::Error;
use crate::flow::{
    ChannelId, Clock, Draft, First, Game, GameId, MemberId, Move, Place, Player, ReviewedGame, RuleOptions,
    Setup, SetupError, Terms, read_number,
};
use crate::language::{Language, say};
use crate::view::{Attachment, Medium, Screen, View};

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

pub fn run(options: &RuleOptions, arguments: &Arguments, language: Language) -> Result<(), Error> {
    let medium = Medium::Terminal { alone: false };
    let view = View { medium, language, files: arguments.picture.is_some() };
    let setup = options.resolve(&mut rand::rng()).map_err(|error| Error::Usage(view.setup_error(&error)))?;
    let at = arguments.at.unwrap_or(setup.rules.base());
    let setup = Setup { rules: covering(&view, setup.rules, at).map_err(Error::Usage)?, ..setup };

    let screen = match arguments.moves.as_slice() {
        [] => view.explanation(&setup, at, false),
        totals => view.review(&replay(&view, setup, totals)?),
    };
    if let Some(path) = &arguments.picture {
        save_picture(&screen, path).map_err(|cause| {
            Error::Runtime(say!(
                view,
                solve_unwritten,
                path = path.display().to_string(),
                cause = cause.to_string()
            ))
        })?;
    }
    let text = if arguments.json { json(&Solver::new(setup.rules), at) } else { screen.to_ansi() };
    print(&text).map_err(|cause| Error::Runtime(say!(view, solve_unprinted, cause = cause.to_string())))
}

fn total(text: &str) -> Result<Total, &'static str> {
    read_number(text).map(Total::new).map_err(|_| "a total is one whole number within ±10^15")
}

/// The same rules, with the base lowered if necessary so that the game can pass through `total`.
fn covering(view: &View, rules: Rules, total: Total) -> Result<Rules, String> {
    let (last_safe, end) = (rules.last_safe(), rules.final_number());
    if total > last_safe {
        return Err(say!(view, solve_past_the_end, total, last_safe));
    }
    Rules::new(*rules.steps(), rules.base().min(total), end, rules.goal()).map_err(|error| match error {
        RulesError::TooLong(_) => {
            let most = Rules::LONGEST_LISTED_SPAN;
            say!(view, solve_too_far_back, most, lowest = end.offset(-most))
        }
        RulesError::OutOfRange(_) => say!(view, solve_out_of_range, total),
        other => view.setup_error(&SetupError::Rules(other)),
    })
}

/// A duel between players 1 and 2 in which `totals` were said, whether or not they finish it.
fn replay(view: &View, setup: Setup, totals: &[Total]) -> Result<ReviewedGame, Error> {
    let unplayable = || Error::runtime("the game could not be set up");
    let (host, guest) = (MemberId(NonZeroU64::MIN), MemberId(NonZeroU64::MIN.saturating_add(1)));
    let draft =
        Draft { id: GameId(0), place: Place { channel: ChannelId(NonZeroU64::MIN), server: None }, host };
    let terms = Terms { opponent: Some(guest), first: First::Me, clock: Clock::DEFAULT };
    let mut game = Game::invitation(draft, Some(setup), terms).map_err(|_| unplayable())?;
    game.accept(guest, &mut rand::rng()).map_err(|_| unplayable())?;

    let mut moves: Vec<Move> = Vec::new();
    for &total in totals {
        let from = moves.last().map_or(setup.rules.base(), |last| last.total);
        let Some(Player::Member(member)) = game.mover() else {
            return Err(Error::Usage(say!(view, solve_moves_after_the_end, end = from, total)));
        };
        let played = Step::new(from.distance_to(total))
            .and_then(|step| game.play(member, step, &mut rand::rng()).ok());
        played.ok_or_else(|| Error::Usage(say!(view, solve_no_such_step, from, to = total)))?;
        moves.extend(game.tail.last());
    }
    ReviewedGame::new(game, moves).ok_or_else(unplayable)
}

fn json(solver: &Solver, at: Total) -> String {
    let runs = solver.winning_moves(at);
    let runs: Vec<_> = runs.iter().map(|run| format!("[{}, {}]", run.start(), run.end())).collect();
    format!(r#"{{"mover_wins": {}, "winning_moves": [{}]}}"#, !runs.is_empty(), runs.join(", "))
}

fn save_picture(screen: &Screen, path: &Path) -> io::Result<()> {
    let Some(Attachment::Picture(picture)) = &screen.attachment else {
        return Err(io::Error::other("there is no picture"));
    };
    fs::write(path, picture.png().map_err(io::Error::other)?)
}

fn print(text: &str) -> io::Result<()> {
    match writeln!(anstream::stdout(), "{text}") {
        // A reader such as `head` has closed the pipe on purpose, which is no error.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}
