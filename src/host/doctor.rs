//! `ngame doctor`: checks everything that the bot needs, and names the cure for each failure.
//!
//! It changes nothing and does not identify, so it is safe beside a running bot.

use std::fmt::Display;

use strum::VariantArray;

use super::{Error, Settings, Sources, runtime, tell};
use crate::discord::Inspector;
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

/// Each check that has been made, and whether it passed.
#[derive(Default)]
struct Findings(Vec<(Check, bool)>);

pub fn run() -> Result<(), Error> {
    let mut findings = Findings::default();
    runtime()?.block_on(findings.check_all());
    for &check in Check::VARIANTS.iter().filter(|&check| findings.0.iter().all(|(made, _)| made != check)) {
        print("skip", check, "This cannot be checked until a failure above is cured.");
    }
    match findings.0.iter().filter(|(_, has_passed)| !has_passed).count() {
        0 => Ok(()),
        1 => Err(Error::runtime("1 check failed.")),
        failures => Err(Error::Runtime(format!("{failures} checks failed."))),
    }
}

impl Findings {
    /// Stops early, with `None`, at a failure on which all the remaining checks depend.
    async fn check_all(&mut self) -> Option<()> {
        let sources = Sources::load().map_err(|error| self.fail(Check::Settings, error)).ok()?;
        let settings = self.note(Check::Settings, Settings::read(&sources), |_| "They are valid.");
        for warning in sources.warnings() {
            print("warn", Check::Settings, warning);
        }
        let database = sources.database();
        let examined = store::examine(&database).map_err(|problem| problem.at(&database));
        let condition =
            self.note(Check::Database, examined, |state| format!("{} {state}.", database.display()));
        let folder = store::examine_folder(&database);
        self.note(Check::Folder, folder, |folder| format!("{} can be written.", folder.display()));

        let settings = settings?;
        let inspector = Inspector::new(&settings).map_err(|error| self.fail(Check::Api, error)).ok()?;
        self.note(Check::Api, inspector.reach_api().await, |()| format!("{} answers.", settings.api_origin))?;
        let application = self.note(Check::Token, inspector.application().await, |application| {
            format!("It belongs to the application {} ({}).", application.name, application.id)
        })?;
        let problems = application.problems(&settings);
        if problems.is_empty() {
            self.pass(Check::Application, "Its settings in the Developer Portal suit ngame.");
        }
        for problem in problems {
            self.fail(Check::Application, problem);
        }

        match inspector.missing_commands(&application).await {
            Err(error) => self.fail(Check::Commands, error),
            Ok(missing) if missing.is_empty() => self.pass(Check::Commands, "They are registered."),
            Ok(_) if condition == Some(Condition::NotCreated) => {
                self.pass(Check::Commands, "`ngame serve` will register them when it first starts.");
            }
            Ok(missing) => {
                let cure = "Start `ngame serve` again, which registers them, and stop any other program that uses this token";
                self.fail(Check::Commands, format!("Discord does not have {}. {cure}.", missing.join(", ")));
            }
        }

        let gateway = self.note(Check::Gateway, inspector.gateway().await, |gateway| {
            format!("{} answers, and {} identifies are left today.", gateway.url, gateway.identifies_left)
        })?;
        gateway.proxy_warning.map(|warning| print("warn", Check::Gateway, warning))
    }

    /// Prints the outcome of a check, and passes on what it found.
    fn note<T, Text: Display>(
        &mut self,
        check: Check,
        outcome: Result<T, impl Display>,
        describe: impl FnOnce(&T) -> Text,
    ) -> Option<T> {
        let found = outcome.map_err(|error| self.fail(check, error)).ok();
        found.inspect(|found| self.pass(check, describe(found)))
    }

    fn pass(&mut self, check: Check, finding: impl Display) {
        self.0.push((check, true));
        print("ok", check, finding);
    }

    fn fail(&mut self, check: Check, advice: impl Display) {
        self.0.push((check, false));
        print("FAIL", check, advice);
    }
}

fn print(verdict: &str, check: Check, text: impl Display) {
    tell(format!("{verdict:4}  {check:11}  {}", text.to_string().replace('\n', " ")));
}
