//! The table of commands, which is used both to register them with Discord and to parse them.

use super::{
    AdminRequest, Completed, DailyDifficulty, Declaration, Kind, Offered, Opponent, Optional, Options,
    Parameter, Request, Required, Suggested, TournamentOptions,
};
use crate::engine::{Difficulty, Goal, Twist};
use crate::game::{
    First, LanguageSetting, Level, MatchLength, MemberId, Preset, Ranking, Refusal, RuleOptions,
    SettingsChange, Switch, Visibility, Zone, refusal,
};
use crate::language::{Phrase, phrase};

/// A name that is typed directly after the slash: a command, or a group of subcommands.
pub enum TopLevel {
    Single(Command),
    Group {
        name: &'static str,
        about: fn() -> Phrase<'static>,
        commands: &'static [Command],
        for_admins: bool,
    },
}

pub struct Command {
    /// Unique within its group.
    pub name: &'static str,
    pub about: fn() -> Phrase<'static>,
    /// Discord needs the required options to come first.
    pub options: fn() -> Vec<Declaration>,
    read: fn(&mut Options) -> Result<Request, Refusal>,
}

/// Takes a command's name, the message that describes it and its parameters. After the arrow comes the
/// request that the parameters' values make.
macro_rules! command {
    ($name:literal, $about:ident $(, $value:ident = $parameter:expr)* => $request:expr) => {
        Command {
            name: $name,
            about: || phrase!($about),
            options: || std::iter::empty()$(.chain($parameter.declare()))*.collect(),
            read: |_given| {
                $(let $value = $parameter.read(_given)?;)*
                Ok($request)
            },
        }
    };
}

pub const COMMANDS: &[TopLevel] = &[
    TopLevel::Group { name: "ngame", about: || phrase!(command_ngame), commands: NGAME, for_admins: false },
    // Discord sets permissions for a whole group, so the admins' commands have a group of their own.
    TopLevel::Group {
        name: "ngame-admin",
        about: || phrase!(command_admin),
        commands: ADMIN,
        for_admins: true,
    },
    TopLevel::Single(command!("move", command_move, number = NUMBER => Request::Move(number))),
    TopLevel::Single(command!("play", command_play => Request::Home)),
];

const NGAME: &[Command] = &[
    command!("start", command_start, options = RuleParameters, difficulty = DIFFICULTY, first = FIRST, private = PRIVATE
        => Request::Start { options, difficulty, first, private: private == Some(true) }),
    command!("challenge", command_challenge,
        opponent = OPPONENT, options = RuleParameters, first = FIRST, clock = CLOCK
        => Request::Challenge { opponent: opponent.unwrap_or(Opponent::Anyone), options, first, clock }),
    command!("match", command_match, opponent = OPPONENT, length = GAMES, clock = MATCH_CLOCK
        => Request::Match { opponent: opponent.unwrap_or(Opponent::Anyone), length, clock }),
    command!("tournament", command_tournament, length = GAMES, clock = MATCH_CLOCK, begins = BEGINS, weekly = WEEKLY
        => Request::Tournament(TournamentOptions { length, clock, begins, weekly })),
    command!("party", command_party, options = RuleParameters, clock = CLOCK
        => Request::Party { options, clock }),
    command!("table", command_table, options = RuleParameters, clock = TABLE_CLOCK
        => Request::Table { options, clock }),
    command!("daily", command_daily, difficulty = DAILY_DIFFICULTY
        => Request::Daily(difficulty.map(|chosen| chosen.0))),
    command!("ladder", command_ladder, level = LEVEL => Request::Ladder(level)),
    command!("puzzle", command_puzzle, options = RuleParameters => Request::Puzzle(options)),
    command!("board", command_board => Request::Board),
    command!("history", command_history => Request::History),
    command!("resign", command_resign => Request::Resign),
    command!("hint", command_hint => Request::Hint),
    command!("explain", command_explain, options = RuleParameters
        => Request::Explain(options)),
    command!("stats", command_stats, player = STATS_PLAYER => Request::Stats(player)),
    command!("leaderboard", command_leaderboard, board = BOARD
        => Request::Leaderboard(board.unwrap_or_default())),
    command!("stop", command_stop, player = Required(STOPPED_PLAYER) => Request::Stop(player)),
    command!("challenges", command_challenges, allow = ALLOW => Request::Challenges { allow }),
    command!("forget", command_forget => Request::Forget),
    command!("help", command_help => Request::Help),
];

const ADMIN: &[Command] = &[
    command!("settings", command_settings, language = LANGUAGE, solo = SOLO, coach = COACH, zone = TIMEZONE => {
        let zone = zone.map(|typed| Zone::named(&typed).ok_or(Refusal::UnknownZone(typed))).transpose()?;
        Request::Admin(AdminRequest::Settings(SettingsChange { language, solo, coach, zone }))
    }),
    command!("daily", command_daily_card, post = POST => Request::Admin(AdminRequest::Daily { post })),
    command!("new-season", command_new_season => Request::Admin(AdminRequest::NewSeason)),
    command!("remove", command_remove, player = Required(REMOVED_PLAYER)
        => Request::Admin(AdminRequest::Remove(player))),
    command!("erase", command_erase => Request::Admin(AdminRequest::Erase)),
];

const NUMBER: Suggested = Suggested(Optional::new("number", || phrase!(option_number)));
const DIFFICULTY: Optional<Difficulty> = Optional::new("difficulty", || phrase!(option_difficulty));
const DAILY_DIFFICULTY: Optional<DailyDifficulty> =
    Optional::new("difficulty", || phrase!(option_daily_difficulty));
const FIRST: Optional<First> = Optional::new("first", || phrase!(option_first));
const OPPONENT: Optional<Opponent> = Optional::new("opponent", || phrase!(option_opponent));
const CLOCK: Optional<String> = Optional::new("clock", || phrase!(option_clock));
const STATS_PLAYER: Optional<MemberId> = Optional::new("player", || phrase!(option_stats_player));
const STOPPED_PLAYER: Optional<MemberId> = Optional::new("player", || phrase!(option_stopped_player));
const REMOVED_PLAYER: Optional<MemberId> = Optional::new("player", || phrase!(option_removed_player));
const BOARD: Optional<Ranking> = Optional::new("board", || phrase!(option_board));
const PRIVATE: Optional<bool> = Optional::new("private", || phrase!(option_private));
const GAMES: Optional<MatchLength> = Optional::new("games", || phrase!(option_games));
const MATCH_CLOCK: Optional<String> = Optional::new("clock", || phrase!(option_match_clock));
const BEGINS: Completed = Completed(Optional::new("begins", || phrase!(option_begins)), Kind::Time);
const WEEKLY: Optional<bool> = Optional::new("weekly", || phrase!(option_weekly));
const TABLE_CLOCK: Optional<String> = Optional::new("clock", || phrase!(option_table_clock));
const LEVEL: Optional<Level> = Optional::new("level", || phrase!(option_level));
const ALLOW: Optional<bool> = Optional::new("allow", || phrase!(option_allow));
const LANGUAGE: Optional<LanguageSetting> = Optional::new("language", || phrase!(option_language));
const POST: Optional<bool> = Optional::new("post", || phrase!(option_post));
const SOLO: Optional<Visibility> = Optional::new("solo", || phrase!(option_solo));
const COACH: Optional<Switch> = Optional::new("coach", || phrase!(option_coach));
const TIMEZONE: Completed = Completed(Optional::new("timezone", || phrase!(option_timezone)), Kind::Zone);
const GAME: Offered<Preset> = Offered(Optional::new("game", || phrase!(option_game)));
const MIN: Optional<i64> = Optional::new("min", || phrase!(option_min));
const MAX: Optional<i64> = Optional::new("max", || phrase!(option_max));
const BASE: Optional<i64> = Optional::new("base", || phrase!(option_base));
const FINAL: Optional<i64> = Optional::new("final", || phrase!(option_final));
const GOAL: Optional<Goal> = Optional::new("goal", || phrase!(option_goal));
const STEPS: Optional<String> = Optional::new("steps", || phrase!(option_steps));
const TWIST: Offered<Twist> = Offered(Optional::new("twist", || phrase!(option_twist)));

impl TopLevel {
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Single(Command { name, .. }) | Self::Group { name, .. } => name,
        }
    }

    pub fn is_single(&self, name: &str) -> bool {
        matches!(self, Self::Single(command) if command.name == name)
    }
}

impl Command {
    /// For a subcommand, `name` leaves out the group. A name that is in both groups means that of `/ngame`.
    pub fn named(name: &str) -> Option<&'static Self> {
        commands().find(|command| command.name == name)
    }

    pub fn in_group(group: &str, subcommand: &str) -> Option<&'static Self> {
        COMMANDS.iter().find_map(|entry| match entry {
            TopLevel::Group { name, commands, .. } if *name == group => {
                commands.iter().find(|command| command.name == subcommand)
            }
            TopLevel::Group { .. } | TopLevel::Single(_) => None,
        })
    }

    /// Reads `given` as the options of this command.
    pub fn submit(&self, mut given: Options) -> Result<Request, Refusal> {
        let request = (self.read)(&mut given)?;
        if given.0.is_empty() { Ok(request) } else { Err(refusal!(refused_unknown_command)) }
    }
}

impl Options {
    /// Reads these options as those of the command that is [named](Command::named) `name`.
    pub fn submit(self, name: &str) -> Result<Request, Refusal> {
        Command::named(name).ok_or(refusal!(refused_unknown_command))?.submit(self)
    }
}

fn commands() -> impl Iterator<Item = &'static Command> {
    COMMANDS.iter().flat_map(|entry| match entry {
        TopLevel::Single(command) => std::slice::from_ref(command),
        TopLevel::Group { commands, .. } => commands,
    })
}

/// The options that set a game's rules.
struct RuleParameters;

impl Parameter for RuleParameters {
    type Value = RuleOptions;

    fn declare(self) -> Vec<Declaration> {
        let numbers = [MIN, MAX, BASE, FINAL].into_iter().flat_map(Parameter::declare);
        let others = [GOAL.declare(), STEPS.declare(), TWIST.declare()].into_iter().flatten();
        GAME.declare().into_iter().chain(numbers).chain(others).collect()
    }

    fn read(self, given: &mut Options) -> Result<RuleOptions, Refusal> {
        Ok(RuleOptions {
            game: GAME.read(given)?,
            min: MIN.read(given)?,
            max: MAX.read(given)?,
            base: BASE.read(given)?,
            final_number: FINAL.read(given)?,
            goal: GOAL.read(given)?,
            steps: STEPS.read(given)?,
            twist: TWIST.read(given)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::Given;
    use super::*;
    use crate::language::Language;
    use crate::testing::BOB;
    use std::collections::BTreeSet;
    use strum::VariantArray;

    #[test]
    fn only_daily_names_two_commands() {
        let mut names = BTreeSet::new();
        let repeated = commands().map(|command| command.name).filter(|&name| !names.insert(name));
        assert_eq!(repeated.collect::<Vec<_>>(), ["daily"]);
        let request = |group| Command::in_group(group, "daily").unwrap().submit(Options::default()).unwrap();
        assert_eq!(request("ngame"), Request::Daily(None));
        assert_eq!(request("ngame-admin"), Request::Admin(AdminRequest::Daily { post: None }));
    }

    #[test]
    fn every_option_that_is_registered_is_read() {
        let sample = |Declaration { name, kind, .. }| {
            let given = match kind {
                Kind::Text | Kind::Suggested | Kind::Time => Given::Text("1".into()),
                Kind::Zone => Given::Text("UTC".into()),
                Kind::Integer | Kind::Bounded(_) | Kind::OneOf(_) => Given::Integer(1),
                Kind::Boolean => Given::Boolean(true),
                Kind::Person => Given::Person(BOB, Opponent::Member(BOB)),
                Kind::Choice(choices) | Kind::Offered(choices) => Given::Text(choices[0].0.into()),
            };
            (name.to_owned(), given)
        };
        for command in commands() {
            let given = Options((command.options)().into_iter().map(sample).collect());
            assert_eq!(command.submit(given).err(), None, "{}", command.name);
        }
    }

    #[test]
    fn the_commands_that_take_rules_register_all_eight_options() {
        let rules = ["game", "min", "max", "base", "final", "goal", "steps", "twist"];
        let takes_rules = |command: &&Command| {
            let names: Vec<_> = (command.options)().iter().map(|option| option.name).collect();
            names.windows(rules.len()).any(|run| run == rules)
        };
        let names: Vec<_> = commands().filter(takes_rules).map(|command| command.name).collect();
        assert_eq!(names, ["start", "challenge", "party", "table", "puzzle", "explain"]);
    }

    #[test]
    fn every_description_fits_discord_in_every_language() {
        let mut descriptions: Vec<_> = commands().map(|command| (command.about)()).collect();
        for Declaration { about, kind, .. } in commands().flat_map(|command| (command.options)()) {
            descriptions.push(about);
            if let Kind::Choice(choices) | Kind::Offered(choices) = kind {
                descriptions.extend(choices.into_iter().map(|(_, label)| label));
            }
        }
        for language in Language::VARIANTS {
            for text in descriptions.iter().map(|phrase| language.say(phrase.clone())) {
                assert!((1..=100).contains(&text.chars().count()), "{text}");
            }
        }
    }

    #[test]
    fn a_required_option_cannot_be_left_out() {
        assert_eq!(Options::default().submit("stop"), Err(Refusal::BadOption("player")));
    }
}
