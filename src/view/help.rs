//! The help screen, which groups the commands by what a person wants to do.

use super::{Button, Screen, View};
use crate::flow::{COMMANDS, NextStep, TopLevel};
use crate::language::say;

impl View {
    pub(super) fn help(&self, moderator: bool, admin: bool) -> Screen {
        let intro = Screen::from(say!(self, help_title)).text(say!(self, help_intro));
        if self.in_terminal() {
            return intro.text(say!(self, help_terminal)).text(say!(self, help_example));
        }
        let groups = [
            (say!(self, help_alone), &["play", "ngame start", "ngame ladder", "ngame daily"][..]),
            (say!(self, help_friend), &["ngame challenge", "ngame match"]),
            (say!(self, help_group), &["ngame table", "ngame party", "ngame tournament", "ngame puzzle"]),
            (say!(self, help_in_game), &["move", "ngame board", "ngame history", "ngame resign"]),
            (say!(self, help_learn), &["ngame hint", "ngame explain"]),
            (say!(self, help_records), &["ngame stats", "ngame leaderboard"]),
            (say!(self, help_privacy), &["ngame challenges", "ngame forget"]),
        ];
        let staff: Vec<_> = moderator
            .then(|| "ngame stop".into())
            .into_iter()
            .chain(admin_commands().filter(|_| admin))
            .collect();
        let staff = (!staff.is_empty()).then(|| self.group(&say!(self, help_server), &staff));
        // Without their emoji, the three buttons fit one line on a phone.
        let daily = Button { emoji: None, ..self.next_step_button(NextStep::Daily) };
        groups
            .iter()
            .fold(intro, |screen, (wish, commands)| screen.text(self.group(wish, commands)))
            .text(staff)
            .text(say!(self, help_example))
            .row([self.play_button(), self.ladder_button(), daily])
    }

    fn group(&self, wish: &str, commands: &[impl AsRef<str>]) -> String {
        let commands: Vec<_> = commands.iter().map(|command| self.command(command.as_ref())).collect();
        format!("{wish}\n{}", commands.join(" "))
    }
}

fn admin_commands() -> impl Iterator<Item = String> {
    COMMANDS.iter().flat_map(|entry| {
        let commands = match entry {
            TopLevel::Group { commands, for_admins: true, .. } => *commands,
            TopLevel::Group { .. } | TopLevel::Single(_) => &[],
        };
        commands.iter().map(|command| format!("{} {}", entry.name(), command.name))
    })
}
