//! `ngame setup`: from an empty folder to a checked token, a ready application and an invite link.

use std::io::{self, IsTerminal, Write};

use super::env_file::EnvFile;
use super::{Error, Settings, Sources, Token, read_line, runtime, tell};
use crate::discord::{Application, Inspector};

const WHERE_TO_GET_A_TOKEN: &str = "\
To get a token:
  1. Open https://discord.com/developers/applications, press New Application, and name it.
  2. Open Bot, press Reset Token, and copy the token.
";

/// Unless it `asks`, this changes the application without a question.
pub fn run(asks: bool) -> Result<(), Error> {
    let file = EnvFile::open()?;
    let current = Sources::load().and_then(|sources| sources.token()).ok();
    let token = read_token(asks, current.clone())?;
    let updated = file.with_token(&token)?;
    let settings = Settings::read(&Sources::once_saved(&updated, &token)?)?;

    let application = runtime()?.block_on(prepare_application(&settings, asks))?;

    // A token that is already set may be in a file of its own, which keeps it out of `.env`.
    if current.as_ref() == Some(&token) && file.names_token_file() {
        tell("\nThe token stays in the file that DISCORD_TOKEN_FILE names.");
    } else {
        let (path, cure) = (file.path.display(), "Run ngame setup in a folder that you can write to.");
        updated
            .save()
            .map_err(|error| Error::Runtime(format!("{path} could not be written: {error}. {cure}")))?;
        tell(format!("\nThe token is saved in {path}."));
    }
    if Sources::load()?.token() != Ok(token) {
        tell("The environment has a different token, which ngame would use instead. Unset it there.");
    }
    for problem in application.problems(&settings) {
        tell(problem);
    }
    tell(application.invitation(&settings));
    tell("Then start the bot with `ngame serve`. If anything goes wrong, `ngame doctor` says what to do.");
    Ok(())
}

fn read_token(asks: bool, current: Option<Token>) -> Result<Token, Error> {
    if asks {
        tell(WHERE_TO_GET_A_TOKEN);
        let or_keep = if current.is_some() { ", or press Enter to keep the one that is set" } else { "" };
        tell(format!("Paste the token{or_keep}. It is not shown."));
    }
    let typed = if io::stdin().is_terminal() {
        rpassword::prompt_password("Token: ")?
    } else {
        read_line(io::stdin().lock())?
    };
    match (typed.trim(), current) {
        ("", Some(current)) => Ok(current),
        ("", None) => Err(Error::Usage("No token was given, so nothing has changed.".into())),
        (typed, _) => Token::read(typed, "That text"),
    }
}

/// Checks the token, makes the changes that the operator agrees to, and returns the application as it then is.
async fn prepare_application(settings: &Settings, asks: bool) -> Result<Application, Error> {
    let inspector = Inspector::new(settings)?;
    let application = inspector.application().await?;
    tell(format!("Discord accepts the token, which belongs to the application {}.", application.name));

    let amendments = application.amendments(settings.reads_chat);
    if amendments.is_empty() {
        return Ok(application);
    }
    tell("\nThese changes to the application would suit ngame:");
    for amendment in &amendments {
        tell(format!("  - {}", amendment.summary));
    }
    if asks && !confirm("Make them? [Y/n] ")? {
        tell("The application is left as it is.");
        return Ok(application);
    }
    // Each change is a request of its own, so that one refusal does not stop the others.
    for amendment in &amendments {
        let summary = &amendment.summary;
        tell(match inspector.amend(amendment).await {
            Ok(()) => format!("Done: {summary}"),
            Err(error) => format!("Not done: {summary} {error}. You can do this in the Developer Portal."),
        });
    }
    Ok(inspector.application().await.unwrap_or(application))
}

/// Enter means yes. The end of the input means no, because nobody has answered.
fn confirm(question: &str) -> Result<bool, Error> {
    write!(io::stdout(), "{question}").and_then(|()| io::stdout().flush()).map_err(Error::runtime)?;
    let answer = read_line(io::stdin().lock())?;
    Ok(!answer.is_empty() && ["", "y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
