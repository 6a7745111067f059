//! Commands that can be tapped.

use std::num::NonZeroU64;

use super::{DISCORD, gallery};
use crate::commands::{COMMANDS, Reply, TopLevel};
use crate::game::{ClockError, Keyword, Refusal};
use crate::language::Language;
use crate::testing::member;
use crate::view::{CommandIds, Medium, View};

/// The view once the commands are registered, each with the longest id that there is.
pub fn registered(language: Language) -> View {
    let commands = CommandIds::new(|_| Some(NonZeroU64::MAX));
    View { medium: Medium::Discord { app: member(0), commands, privacy_policy: None }, language, ..DISCORD }
}

/// Every command as it is typed, without its slash.
fn commands() -> Vec<String> {
    let of_entry = |entry: &TopLevel| match entry {
        TopLevel::Single(command) => vec![command.name.to_owned()],
        TopLevel::Group { name, commands, .. } => {
            commands.iter().map(|command| format!("{name} {}", command.name)).collect()
        }
    };
    COMMANDS.iter().flat_map(of_entry).collect()
}

#[test]
fn no_screen_leaves_a_command_without_options_to_be_typed() {
    let (outcomes, commands) = (gallery::typical(), commands());
    for &language in Language::ALL {
        for (name, screen) in gallery::screens(registered(language), &outcomes) {
            let text = screen.to_markdown();
            let typed = commands.iter().find(|command| text.contains(&format!("`/{command}`")));
            assert_eq!(typed, None, "{language:?}, {name}: {text}");
        }
    }
}

#[test]
fn help_offers_each_command_to_those_who_can_use_it() {
    let missing = |moderator, admin| {
        let text = registered(Language::English).reply(&Reply::Help { moderator, admin }).to_markdown();
        assert!(text.contains("`/ngame start min:2"), "{text}");
        commands().into_iter().filter(move |command| !text.contains(&format!("</{command}:{}>", u64::MAX)))
    };
    let for_admins = |command: &String| command.starts_with("ngame-admin ");
    assert_eq!(missing(true, true).collect::<Vec<_>>(), ["ngame help"]);
    assert!(missing(true, false).filter(for_admins).eq(commands().into_iter().filter(for_admins)));
    assert!(missing(false, false).filter(|command| !for_admins(command)).eq(["ngame stop", "ngame help"]));
}

#[test]
fn a_command_that_a_player_typed_into_an_option_stays_text() {
    let refusal = Refusal::Clock { typed: "/play".into(), error: ClockError::Unreadable };
    assert!(registered(Language::English).refusal(&refusal).to_markdown().starts_with("`/play` isn't"));
}
