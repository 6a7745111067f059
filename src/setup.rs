//! `ngame setup`: from an empty folder to a checked token, a ready application and an invite link.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use tokio::runtime;

use crate::config::{EnvFile, Settings, Sources, Token, input};
use crate::discord::{Application, Inspector};
use crate::error::Error;

const WHERE_TO_GET_A_TOKEN: &str = "\
To get a token:
  1. Open https://discord.com/developers/applications, press New Application, and name it.
  2. Open Bot, press Reset Token, and copy the token.
";

/// Whether the application may be changed without a question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    Given,
    ToBeAsked,
}

pub fn run(consent: Consent) -> Result<(), Error> {
    let file = EnvFile::open()?;
    let current = Sources::load().and_then(|sources| sources.token()).ok();
    let token = read_token(consent, current.clone())?;
    let updated = file.with_token(&token)?;
    let settings = Settings::read(&Sources::once_saved(&updated, &token)?)?;

    let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(Error::runtime)?;
    let application = runtime.block_on(prepare_application(&settings, consent))?;

    // A token that is already set may be in a file of its own, which keeps it out of `.env`.
    if current.as_ref() == Some(&token) && file.names_token_file() {
        say("\nThe token stays in the file that DISCORD_TOKEN_FILE names.");
    } else {
        let (path, cure) = (file.path.display(), "Run ngame setup in a folder that you can write to.");
        updated
            .save()
            .map_err(|error| Error::Runtime(format!("{path} could not be written: {error}. {cure}")))?;
        say(format_args!("\nThe token is saved in {path}."));
    }
    if Sources::load()?.token() != Ok(token) {
        say("The environment has a different token, which ngame would use instead. Unset it there.");
    }
    for problem in application.problems(&settings) {
        say(problem);
    }
    say(application.invitation(&settings));
    say("Then start the bot with `ngame serve`. If anything goes wrong, `ngame doctor` says what to do.");
    Ok(())
}

fn read_token(consent: Consent, current: Option<Token>) -> Result<Token, Error> {
    if consent == Consent::ToBeAsked {
        say(WHERE_TO_GET_A_TOKEN);
        let or_keep = if current.is_some() { ", or press Enter to keep the one that is set" } else { "" };
        say(format_args!("Paste the token{or_keep}. It is not shown."));
    }
    let typed = if io::stdin().is_terminal() {
        rpassword::prompt_password("Token: ").map_err(unreadable)?
    } else {
        read_line()?
    };
    match (typed.trim(), current) {
        ("", Some(current)) => Ok(current),
        ("", None) => Err(Error::Usage("No token was given, so nothing has changed.".into())),
        (typed, _) => Token::read(typed, "That text"),
    }
}

/// Checks the token, makes the changes that the operator agrees to, and returns the application as it then is.
async fn prepare_application(settings: &Settings, consent: Consent) -> Result<Application, Error> {
    let inspector = Inspector::new(settings)?;
    let application = inspector.application().await?;
    say(format_args!("Discord accepts the token, which belongs to the application {}.", application.name));

    let amendments = application.amendments(settings.reads_chat);
    if amendments.is_empty() {
        return Ok(application);
    }
    say("\nThese changes to the application would suit ngame:");
    for amendment in &amendments {
        say(format_args!("  - {amendment}"));
    }
    if consent == Consent::ToBeAsked && !confirm("Make them? [Y/n] ")? {
        say("The application is left as it is.");
        return Ok(application);
    }
    // Each change is a request of its own, so that one refusal does not stop the others.
    for amendment in &amendments {
        match inspector.amend(amendment).await {
            Ok(()) => say(format_args!("Done: {amendment}")),
            Err(error) => {
                say(format_args!("Not done: {amendment} {error}. You can do this in the Developer Portal."));
            }
        }
    }
    Ok(inspector.application().await.unwrap_or(application))
}

/// Enter means yes. The end of the input means no, because nobody has answered.
fn confirm(question: &str) -> Result<bool, Error> {
    write!(io::stdout(), "{question}").and_then(|()| io::stdout().flush()).map_err(Error::runtime)?;
    let answer = read_line()?;
    Ok(!answer.is_empty() && ["", "y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

fn read_line() -> Result<String, Error> {
    input::read_line(io::stdin().lock()).map_err(unreadable)?.map_err(|_| {
        let limit = input::LONGEST_LINE_KIB;
        Error::Usage(format!(
            "A line of standard input is over the limit of {limit} KiB, so nothing has changed."
        ))
    })
}

fn unreadable(cause: impl Display) -> Error {
    Error::Runtime(format!("standard input could not be read: {cause}"))
}

fn say(text: impl Display) {
    drop(writeln!(io::stdout(), "{text}"));
}
