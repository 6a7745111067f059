//! Commands that can be tapped.

use std::num::NonZeroU64;

use strum::VariantArray;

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
fn help_has_one_line_for_each_way_to_play_in_every_language() {
    for &language in Language::VARIANTS {
        let text = registered(language).reply(&Reply::Help).to_markdown();
        for way in "start ladder daily challenge match table party tournament puzzle".split(' ') {
            assert!(text.contains(&format!("\n</ngame {way}:{}> ", u64::MAX)), "{text}");
        }
    }
}

#[test]
fn a_command_that_a_player_typed_into_an_option_stays_text() {
    let refusal = Refusal::Clock { typed: "/play".into(), error: ClockError::Unreadable };
    assert!(registered(Language::English).refusal(&refusal).to_markdown().starts_with("`/play` isn't"));
}
