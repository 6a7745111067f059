//! `ngame doctor`: checks everything that the bot needs, and names the cure for each failure.
//!
//! It changes nothing and does not identify, so it is safe beside a running bot.

use std::fmt::Display;

use super::{Error, Settings, Sources, runtime, tell};
use crate::discord::Inspector;
use crate::store::{self, Condition};

const NO_PRIVACY_POLICY: &str = "It has no Privacy Policy URL, so help links to none. Publish ngame's PRIVACY.md, and \
                                 give its address in the Developer Portal, under General Information.";

#[derive(Default)]
struct Findings {
    failures: usize,
}

pub fn run() -> Result<(), Error> {
    let mut findings = Findings::default();
    runtime()?.block_on(findings.check_all());
    match findings.failures {
        0 => Ok(()),
        _ => Err(Error::runtime("Cure each failure above, and run `ngame doctor` again.")),
    }
}

impl Findings {
    /// Stops early, with `None`, at a failure on which all the remaining checks depend.
    async fn check_all(&mut self) -> Option<()> {
        let sources = Sources::load().map_err(|error| self.fail("settings", error)).ok()?;
        let settings = self.note("settings", Settings::read(&sources), |_| "They are valid.");
        for warning in sources.warnings() {
            print("warn", "settings", warning);
        }
        let database = sources.database();
        let examined = store::examine(&database).map_err(|problem| problem.at(&database));
        let condition = self.note("database", examined, |state| format!("{} {state}.", database.display()));
        let folder = store::examine_folder(&database);
        self.note("folder", folder, |folder| format!("{} can be written.", folder.display()));

        let settings = settings?;
        let inspector = Inspector::new(&settings).map_err(|error| self.fail("API", error)).ok()?;
        self.note("API", inspector.reach_api().await, |()| format!("{} answers.", settings.api_origin))?;
        let application = self.note("token", inspector.application().await, |application| {
            format!("It belongs to the application {} ({}).", application.name, application.id)
        })?;
        let problems = application.problems(&settings);
        if problems.is_empty() {
            print("ok", "application", "Its settings in the Developer Portal suit ngame.");
        }
        for problem in problems {
            self.fail("application", problem);
        }
        if application.privacy_policy().is_none() {
            print("note", "application", NO_PRIVACY_POLICY);
        }

        match inspector.missing_commands(&application).await {
            Err(error) => self.fail("commands", error),
            Ok(missing) if missing.is_empty() => print("ok", "commands", "They are registered."),
            Ok(_) if condition == Some(Condition::NotCreated) => {
                print("ok", "commands", "`ngame serve` will register them when it first starts.");
            }
            Ok(missing) => {
                let cure = "Start `ngame serve` again, which registers them, and stop any other program that uses this token";
                self.fail("commands", format!("Discord does not have {}. {cure}.", missing.join(", ")));
            }
        }

        let gateway = inspector.gateway().await.map_err(|error| self.fail("gateway", error)).ok()?;
        let left = gateway.identifies_left;
        print("ok", "gateway", format!("{} answers, and {left} identifies are left today.", gateway.url));
        Some(())
    }

    /// Prints the outcome of a check, and passes on what it found.
    fn note<T, Text: Display>(
        &mut self,
        check: &str,
        outcome: Result<T, impl Display>,
        describe: impl FnOnce(&T) -> Text,
    ) -> Option<T> {
        let found = outcome.map_err(|error| self.fail(check, error)).ok();
        found.inspect(|found| print("ok", check, describe(found)))
    }

    fn fail(&mut self, check: &str, advice: impl Display) {
        self.failures += 1;
        print("FAIL", check, advice);
    }
}

fn print(verdict: &str, check: &str, text: impl Display) {
    tell(format!("{verdict:4}  {check:11}  {}", text.to_string().replace('\n', " ")));
}
