//! From a slash command's name and options to a request, for Discord and the terminal alike.

use crate::flow::{Keyword, MemberId, Opponent, Refusal, Request, RuleOptions, read_number};

/// The value of one option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Given {
    Text(String),
    Integer(i64),
    /// A member, and what they would be as an opponent.
    Person(MemberId, Opponent),
}

/// Options by name. Each is taken as it is read, so that any left over can be refused.
#[derive(Debug, Default)]
pub struct Options(pub Vec<(String, Given)>);

impl Options {
    /// `command` is `move`, or a subcommand of `/ngame`.
    pub fn into_request(mut self, command: &str) -> Result<Request, Refusal> {
        let request = match command {
            "move" => Request::Move(self.text("number")?.unwrap_or_default()),
            "start" => Request::Start {
                options: self.rules()?,
                difficulty: self.choice("difficulty")?,
                first: self.choice("first")?,
            },
            "challenge" => Request::Challenge {
                opponent: self.person("opponent")?.map_or(Opponent::Anyone, |(_, opponent)| opponent),
                options: self.rules()?,
                first: self.choice("first")?,
                clock: self.text("clock")?,
            },
            "party" => Request::Party { options: self.rules()?, clock: self.text("clock")? },
            "board" => Request::Board,
            "history" => Request::History,
            "resign" => Request::Resign,
            "stop" => Request::Stop(self.person("player")?.ok_or(Refusal::BadOption("player"))?.0),
            "daily" => Request::Daily,
            "hint" => Request::Hint,
            "explain" => Request::Explain(self.rules()?),
            "stats" => Request::Stats(self.person("player")?.map(|(member, _)| member)),
            "leaderboard" => Request::Leaderboard(self.choice("board")?.unwrap_or_default()),
            "forget" => Request::Forget,
            "help" => Request::Help,
            _ => return Err(Refusal::UnknownCommand),
        };
        if self.0.is_empty() { Ok(request) } else { Err(Refusal::UnknownCommand) }
    }

    fn rules(&mut self) -> Result<RuleOptions, Refusal> {
        Ok(RuleOptions {
            game: self.choice("game")?,
            min: self.integer("min")?,
            max: self.integer("max")?,
            base: self.integer("base")?,
            final_number: self.integer("final")?,
            goal: self.choice("goal")?,
            steps: self.text("steps")?,
        })
    }

    fn text(&mut self, name: &'static str) -> Result<Option<String>, Refusal> {
        self.take(name, |given| if let Given::Text(text) = given { Some(text) } else { None })
    }

    fn choice<T: Keyword>(&mut self, name: &'static str) -> Result<Option<T>, Refusal> {
        self.text(name)?.map(|word| T::from_keyword(&word).ok_or(Refusal::BadOption(name))).transpose()
    }

    fn integer(&mut self, name: &'static str) -> Result<Option<i64>, Refusal> {
        self.take(name, |given| match given {
            Given::Integer(number) => Some(number),
            Given::Text(text) => read_number(&text).ok(),
            Given::Person(..) => None,
        })
    }

    fn person(&mut self, name: &'static str) -> Result<Option<(MemberId, Opponent)>, Refusal> {
        self.take(name, |given| {
            if let Given::Person(member, opponent) = given { Some((member, opponent)) } else { None }
        })
    }

    fn take<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(Given) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        let Some(index) = self.0.iter().position(|(given, _)| given == name) else { return Ok(None) };
        read(self.0.swap_remove(index).1).map(Some).ok_or(Refusal::BadOption(name))
    }
}
