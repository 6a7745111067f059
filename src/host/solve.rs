//! `ngame solve`: the coach on the command line, for any total or any game.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use super::Error;
use crate::engine::{Finish, Forbidden, Played, Position, Rules, RulesError, Solver, Step, Total, Twist};
use crate::game::{
    ChannelId, Clock, Draft, First, Game, GameId, MemberId, Move, Place, Player, ReviewedGame, RuleOptions,
    Setup, SetupError, Terms,
};
use crate::language::numerals::read_number;
use crate::language::{Language, say};
use crate::terminal;
use crate::view::{Attachment, Medium, Screen, View};

/// What to ask about the rules.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Solve a game that begins at this total [default: the base]
    #[arg(long, value_name = "TOTAL", value_parser = total, allow_hyphen_values = true)]
    at: Option<Total>,
    /// Solve the position after these totals were said, such as 3,7
    #[arg(long, value_name = "TOTALS", value_parser = total, value_delimiter = ',', allow_hyphen_values = true)]
    after: Vec<Total>,
    /// Print who wins and the winning moves as JSON
    #[arg(long)]
    json: bool,
    /// Also draw the number line, as a PNG file
    #[arg(long, value_name = "PATH")]
    picture: Option<PathBuf>,
    /// Review the game in which these totals were said, such as 14,19,22
    #[arg(long, value_name = "TOTALS", value_parser = total, value_delimiter = ',', allow_hyphen_values = true, conflicts_with_all = ["at", "after", "json"])]
    moves: Vec<Total>,
}

pub fn run(options: &RuleOptions, arguments: &Arguments, language: Language) -> Result<(), Error> {
    let medium = Medium::Terminal { alone: false };
    let view = View { medium, language, files: arguments.picture.is_some() };
    let setup = options.resolve(&mut rand::rng()).map_err(|error| Error::Usage(view.setup_error(&error)))?;
    let at = arguments.at.unwrap_or(setup.rules.base());
    let setup = Setup { rules: covering(&view, setup.rules, at).map_err(Error::Usage)?, ..setup };
    let position = position_after(&view, setup.rules, at, &arguments.after)?;

    let screen = match arguments.moves.as_slice() {
        [] => view.explanation_of(&setup, arguments.after.last().copied().unwrap_or(at), position, false),
        totals => Screen { rows: Vec::new(), ..view.review(&replay(&view, setup, totals)?) },
    };
    if let Some(path) = &arguments.picture {
        let unwritten = |cause: String| say!(view, solve_unwritten, path = path.display().to_string(), cause);
        save_picture(&screen, path).map_err(|cause| Error::Runtime(unwritten(cause.to_string())))?;
    }
    let text = if arguments.json { json(position) } else { terminal::fitted(&screen) };
    writeln!(anstream::stdout(), "{text}").map_err(|cause| match cause.into() {
        Error::Runtime(cause) => Error::Runtime(say!(view, solve_unprinted, cause)),
        other => other,
    })
}

fn total(text: &str) -> Result<Total, &'static str> {
    read_number(text).map(Total::new).map_err(|_| "a total is one whole number within ±10^15")
}

/// The same rules, with the base lowered if necessary so that the game can pass through `total`. Under a
/// twist, the base is also raised to `total`, because the moves before it would matter.
fn covering(view: &View, rules: Rules, total: Total) -> Result<Rules, String> {
    let (last_safe, end) = (rules.last_safe(), rules.final_number());
    if total > last_safe {
        return Err(say!(view, solve_past_the_end, total, last_safe));
    }
    let begins_there = !rules.total_decides() && Position::at(rules, total).is_some();
    let base = if begins_there { total } else { rules.base().min(total) };
    if !rules.total_decides() && base.distance_to(end) > Twist::LONGEST_SPAN {
        let most = Twist::LONGEST_SPAN;
        return Err(say!(view, solve_twist_too_far_back, most, lowest = end.offset(-most)));
    }
    let plain = Rules::new(*rules.steps(), base, end, rules.goal()).map_err(|error| match error {
        RulesError::TooLong(_) => {
            let most = Rules::LONGEST_LISTED_SPAN;
            say!(view, solve_too_far_back, most, lowest = end.offset(-most))
        }
        RulesError::OutOfRange(_) => say!(view, solve_out_of_range, total),
        other => view.setup_error(&SetupError::Rules(other)),
    })?;
    plain.with_twist(rules.twist()).map_err(|error| view.setup_error(&SetupError::Twist(error)))
}

/// The position after `totals` were said in a game that began at `start`, or `None` if the last of them won.
fn position_after(
    view: &View,
    rules: Rules,
    start: Total,
    totals: &[Total],
) -> Result<Option<Position>, Error> {
    let (mut position, mut reached) = (Position::at(rules, start), start);
    for &total in totals {
        let too_late =
            |end: Total| Error::Usage(say!(view, solve_moves_after_the_end, end, total, flag = "--after"));
        let from = position.ok_or_else(|| too_late(reached))?;
        position = match from.play(step_to(view, &from, total, "--after")?) {
            Ok(Played::Over(Finish::Overshot)) | Err(_) => return Err(too_late(total)),
            Ok(played) => played.position(),
        };
        reached = total;
    }
    Ok(position)
}

/// The legal step that leads to `to`, or else why the list of totals in `flag` is wrong.
fn step_to(view: &View, position: &Position, to: Total, flag: &str) -> Result<Step, Error> {
    let from = position.total();
    let no_such_step = say!(view, solve_no_such_step, from, to, flag);
    match Step::new(from.distance_to(to)).map(|step| (step, position.check(step))) {
        Some((step, Ok(()))) => Ok(step),
        None | Some((_, Err(Forbidden::NotInRules))) => Err(Error::Usage(no_such_step)),
        Some((step, Err(why))) => {
            Err(Error::Usage(say!(view, sentences, first = view.forbidden(step, why), second = no_such_step)))
        }
    }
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
        let end = moves.last().map_or(setup.rules.base(), |last| last.total);
        let too_late = || Error::Usage(say!(view, solve_moves_after_the_end, end, total, flag = "--moves"));
        let (member, position) =
            game.mover().and_then(Player::member).zip(game.position()).ok_or_else(too_late)?;
        let step = step_to(view, &position, total, "--moves")?;
        game.play(member, step, &mut rand::rng()).map_err(|_| unplayable())?;
        moves.extend(game.tail.last());
    }
    ReviewedGame::new(game, moves).ok_or_else(unplayable)
}

fn json(position: Option<Position>) -> String {
    let runs = position.map(|position| Solver::new(*position.rules()).winning_moves_from(&position));
    let runs = runs.unwrap_or_default();
    let runs: Vec<_> = runs.iter().map(|run| format!("[{}, {}]", run.start(), run.end())).collect();
    format!(r#"{{"mover_wins": {}, "winning_moves": [{}]}}"#, !runs.is_empty(), runs.join(", "))
}

fn save_picture(screen: &Screen, path: &Path) -> io::Result<()> {
    let png = if let Some(Attachment::Picture(picture)) = &screen.attachment { picture.png() } else { None };
    fs::write(path, png.ok_or_else(|| io::Error::other("the picture could not be drawn"))?)
}
