//! `ngame doctor`: checks everything that the bot needs, and names the cure for each failure.
//!
//! It changes nothing and does not identify, so it is safe beside a running bot.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use strum::VariantArray;
use tokio::runtime;

use crate::config::{Settings, Sources};
use crate::discord::{Application, GatewayFacts, Inspector};
use crate::error::Error;
use crate::store::{self, Condition};

/// What is checked, in order.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Check {
    Settings,
    Database,
    Folder,
    #[strum(serialize = "API")]
    Api,
    Token,
    Application,
    Commands,
    Gateway,
}

/// Prints each result as soon as it is known.
#[derive(Default)]
struct Report {
    made: Vec<Check>,
    failures: usize,
}

pub fn run() -> Result<(), Error> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(Error::runtime)?;
    let mut report = Report::default();
    runtime.block_on(check_all(&mut report));
    for check in Check::VARIANTS.iter().filter(|check| !report.made.contains(check)) {
        print("skip", *check, "This cannot be checked until a failure above is cured.");
    }
    match report.failures {
        0 => Ok(()),
        1 => Err(Error::runtime("1 check failed.")),
        failures => Err(Error::Runtime(format!("{failures} checks failed."))),
    }
}

/// Stops early, with `None`, at a failure on which all the remaining checks depend.
async fn check_all(report: &mut Report) -> Option<()> {
    let sources = Sources::load().map_err(|error| report.fail(Check::Settings, error)).ok()?;
    let settings = report.note(Check::Settings, Settings::read(&sources), |_| "They are valid.".into());
    for warning in sources.warnings() {
        print("warn", Check::Settings, warning);
    }
    let condition = check_files(report, &sources.database());

    let settings = settings?;
    let inspector = Inspector::new(&settings).map_err(|error| report.fail(Check::Api, error)).ok()?;
    report.note(Check::Api, inspector.reach_api().await, |()| format!("{} answers.", settings.api_origin))?;
    let application = report.note(Check::Token, inspector.application().await, |application| {
        format!("It belongs to the application {} ({}).", application.name, application.id)
    })?;
    check_application(report, &application, &settings);

    match inspector.missing_commands(&application).await {
        Err(error) => report.fail(Check::Commands, error),
        Ok(missing) if missing.is_empty() => report.pass(Check::Commands, "They are registered."),
        Ok(_) if condition == Some(Condition::NotCreated) => {
            report.pass(Check::Commands, "`ngame serve` will register them when it first starts.");
        }
        Ok(missing) => report.fail(
            Check::Commands,
            format_args!(
                "Discord does not have {}. Start `ngame serve` again, which registers them, and stop any other \
                 program that uses this token.",
                missing.join(", ")
            ),
        ),
    }

    let gateway = report.note(
        Check::Gateway,
        inspector.gateway().await,
        |GatewayFacts { url, identifies_left, .. }| {
            format!("{url} answers, and {identifies_left} identifies are left today.")
        },
    )?;
    if let Some(warning) = gateway.proxy_warning {
        print("warn", Check::Gateway, warning);
    }
    Some(())
}

fn check_files(report: &mut Report, database: &Path) -> Option<Condition> {
    let name = database.display();
    let condition = report.note(
        Check::Database,
        store::examine(database).map_err(|problem| format!("{name}: {problem}")),
        |condition| match condition {
            Condition::NotCreated => format!("{name} will be created at the first start."),
            Condition::OldFormat => format!("{name} is sound, and will be upgraded at the next start."),
            Condition::Sound => format!("{name} is sound."),
        },
    );
    report.note(Check::Folder, store::examine_folder(database), |folder| {
        format!("{} can be written.", folder.display())
    });
    condition
}

fn check_application(report: &mut Report, application: &Application, settings: &Settings) {
    let problems = application.problems(settings);
    if problems.is_empty() {
        report.pass(Check::Application, "Its settings in the Developer Portal suit ngame.");
    }
    for problem in problems {
        report.fail(Check::Application, problem);
    }
}

impl Report {
    /// Prints the outcome of a check, and passes on what it found.
    fn note<T>(
        &mut self,
        check: Check,
        outcome: Result<T, impl Display>,
        describe: impl FnOnce(&T) -> String,
    ) -> Option<T> {
        outcome
            .inspect(|found| self.pass(check, describe(found)))
            .map_err(|error| self.fail(check, error))
            .ok()
    }

    fn pass(&mut self, check: Check, finding: impl Display) {
        self.made.push(check);
        print("ok", check, finding);
    }

    fn fail(&mut self, check: Check, advice: impl Display) {
        self.made.push(check);
        self.failures += 1;
        print("FAIL", check, advice);
    }
}

fn print(verdict: &str, check: Check, text: impl Display) {
    drop(writeln!(io::stdout(), "{verdict:4}  {check:11}  {}", text.to_string().replace('\n', " ")));
}
