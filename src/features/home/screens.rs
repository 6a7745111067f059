//! The home screen, the list of a member's games, and help.

use crate::commands::{Action, Press};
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

    pub fn help(&self) -> Screen {
        let intro = say!(self, help_intro);
        if self.in_terminal() {
            let title = Screen::from(say!(self, help_title));
            return title.text(intro).text(say!(self, help_terminal)).text(say!(self, help_example));
        }
        // A title or a third button would make help taller than a phone in some languages.
        Screen::default()
            .small(intro)
            .text(say!(self, help_ways))
            .small(say!(self, help_forget))
            .small(self.privacy_policy())
            .row([self.play_button(), self.ladder_button()])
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
}
