//! `ngame demo`: a pretend channel, in which one person types for everyone.

mod cast;
mod channel;
mod messages;
mod reading;

use std::sync::Arc;
use std::time::Duration;

use tokio::task;

use self::channel::Channel;
use super::console::{Console, Stop};
use super::local;
use crate::error::Error;
use crate::flow::Player;
use crate::language::{Language, say};
use crate::service::{Environment, Service};
use crate::view::{Medium, Screen, View};

const FIRST_SPEAKER: &str = "ann";
/// A script cannot watch for a card's delayed edit, so its next line waits for whatever is due this soon.
const SCRIPT_WAITS: Duration = Duration::from_secs(6);

pub fn demo(language: Language, environment: Environment) -> Result<(), Error> {
    let (runtime, service) = local::start(environment)?;
    let view = View { medium: Medium::Terminal { alone: false }, language, files: false };
    let ending = runtime.block_on(converse(Console::open(view), service));
    // If printing has failed, a thread is still waiting for a line.
    runtime.shutdown_background();
    Stop::conclude(ending)
}

async fn converse(mut console: Console, service: Arc<Service>) -> Result<(), Stop> {
    service.supervisor().spawn("proofs", &service, vouch_for_deadlines);
    let language = console.view.language;
    let patience = if console.is_interactive() { Duration::ZERO } else { SCRIPT_WAITS };
    let mut channel = Channel::new(Arc::clone(&service), language, console.printer());
    let mut speaker = cast::member(FIRST_SPEAKER).ok_or(Stop::Quit)?;
    Console::show(&greeting(language))?;
    loop {
        let prompt = format!("{}> ", channel.view(language).name(Player::Member(speaker)));
        let mut asking = task::spawn_blocking(move || (console.ask(&prompt), console));
        let line;
        // Clocks run and cards change while nobody types.
        (line, console) = loop {
            tokio::select! {
                asked = &mut asking => break asked.map_err(|error| Stop::Failed(Error::runtime(error)))?,
                output = service.next_output() => channel.carry_out(output).await?,
            }
        };
        let line = line?;
        let said = match cast::speaker(&line).map(|(name, said)| (cast::member(name), said)) {
            Some((Some(member), said)) => {
                speaker = member;
                said
            }
            Some((None, _)) => {
                Console::show(&say!(language, demo_full, most = cast::MOST_PEOPLE).into())?;
                continue;
            }
            None => &line,
        };
        if !said.is_empty() {
            channel.hear(speaker, said).await?;
            channel.catch_up(patience).await?;
        }
    }
}

/// A clock runs out only once the gateway has shown life. The keyboard, unlike a gateway, is never cut off.
async fn vouch_for_deadlines(service: Arc<Service>) {
    loop {
        service.clocks().proof_wanted().await;
        service.clocks().gateway_alive(Duration::ZERO);
    }
}

fn greeting(language: Language) -> Screen {
    Screen::from(say!(language, demo_greeting, name = FIRST_SPEAKER.to_owned()))
        .text(say!(language, demo_try_alone))
        .table("/ngame start\n/ngame help".into())
        .text(say!(language, demo_try_together))
        .table("/ngame challenge opponent:@bob\nbob: Accept".into())
}
