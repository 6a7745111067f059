//! The home screen, the list of a member's games, and help.

use crate::commands::{Action, COMMANDS, Press, TopLevel};
use crate::game::{Agenda, GAMES_A_MEMBER, Game, Home, Level, LiveGames, NextStep, Venue};
use crate::language::say;
use crate::view::{Block, Button, Screen, View};

/// These tell the Show buttons apart, and match each to its line of the list.
const NUMBERS: [&str; GAMES_A_MEMBER] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];
/// Ten Show buttons then take two rows, which leaves three for the others.
const SHOW_BUTTONS_IN_ROW: usize = 5;

impl View {
    pub fn home(&self, Home { agenda, venue, games }: &Home) -> Screen {
        let Agenda { level, streak, .. } = *agenda;
        let ladder = match level {
            Some(level) => say!(self, home_level, level = level.get(), levels = Level::LAST.get()),
            None => say!(self, ladder_climbed),
        };
        let together = [self.next_step_button(NextStep::Challenge), self.table_button().emoji("🎉")];
        let screen = Screen::default()
            .heading(say!(self, home_title))
            .text((games.is_empty() && streak == 0).then(|| say!(self, help_intro)))
            .text(ladder)
            .text(self.puzzles_left(*agenda))
            .text((streak > 0).then(|| say!(self, puzzle_streak, days = streak)))
            .row([self.play_button().emoji("🎲")])
            .row([NextStep::Ladder, NextStep::Daily].map(|step| self.next_step_button(step)))
            .row(together.into_iter().filter(|_| *venue == Venue::Shared && !self.in_terminal()));
        self.with_games(screen, games).small(say!(self, home_more))
    }

    pub fn games_elsewhere(&self, games: &LiveGames, latest: Option<&Game>) -> Screen {
        self.with_games(self.with_last_game(say!(self, home_no_game_here).into(), latest), games)
    }

    pub fn next_step_button(&self, step: NextStep) -> Button {
        match step {
            NextStep::Ladder => self.ladder_button().emoji("🪜"),
            NextStep::Daily => Button::new(say!(self, button_daily), Press::Daily(None)).emoji("📅"),
            NextStep::Challenge => Button::new(say!(self, button_challenge), Press::Challenge).emoji("⚔️"),
        }
    }

    pub fn help(&self, moderator: bool, admin: bool) -> Screen {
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
            .small(self.privacy_policy())
    }

    /// Lists the games, with a link to each public one and a Show button for each private one.
    fn with_games(&self, mut screen: Screen, LiveGames { due, others }: &LiveGames) -> Screen {
        let (mut numbers, mut buttons) = (NUMBERS.into_iter(), Vec::new());
        for (heading, games) in [(say!(self, home_games_due), due), (say!(self, home_games_other), others)] {
            let listed: Vec<_> = games.iter().zip(&mut numbers).collect();
            screen.blocks.extend((!listed.is_empty()).then_some(Block::Subheading(heading)));
            for (game, number) in listed {
                let title =
                    self.linked(self.title(game), game.place, game.address.filter(|_| !game.is_private()));
                let line = say!(self, listed_game, game = title, channel = self.channel(game.place.channel));
                screen = screen.text(format!("{number} {line}"));
                let show = Button::new(say!(self, button_show_private), Press::Game(game.id, Action::Show));
                buttons.extend(game.is_private().then(|| show.emoji(number)));
            }
        }
        buttons.chunks(SHOW_BUTTONS_IN_ROW).fold(screen, |screen, row| screen.row(row.to_vec()))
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
