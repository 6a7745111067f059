//! Every refusal and fault: a sentence that names its cause, and a button for the next step where one helps.

use super::{Block, Button, Screen, Tone, View, quote};
use crate::commands::{Action, CardAction, Press};
use crate::game::{
    CARDS_A_HOST, ENTRANTS, Fault, GAMES_A_MEMBER, Game, NextStep, Obstacle, PARTY_SEATS, Phase, Refusal,
    TABLE_SEATS, Venue, refusal,
};
use crate::language::{messages, say};

impl View {
    pub fn refusal(&self, refusal: &Refusal) -> Screen {
        let screen = Screen::from(self.cause(refusal));
        match refusal {
            Refusal::NoGame(latest) => self.with_last_game(screen, latest.as_deref()),
            Refusal::TooManyGames(games) => self.list_games(screen, games),
            Refusal::AlreadyPlaying(game) | Refusal::HelpWithheld(game) => {
                screen.row([self.button(game, Action::Show), self.naming(game, self.leave_button(game))])
            }
            Refusal::FitsOtherGame { game, step, .. } => screen
                .text(say!(self, move_fits_other_game, game = self.title(game)))
                .row([self.naming(game, self.button(game, Action::PlayThere(game.revision, *step)))]),
            Refusal::Plain(messages::refused_not_seated | messages::refused_table_in_use) => {
                screen.row([self.table_button().tone(Tone::Main)])
            }
            Refusal::AlreadyWished(game) => {
                screen.row([Button::new(say!(self, button_withdraw), Press::Game(*game, Action::Unwish))])
            }

            refusal!(refused_no_tries_left) => {
                screen.row([NextStep::Daily, NextStep::Ladder].map(|step| self.next_step_button(step)))
            }
            Refusal::TournamentHere(card) => screen.row([self.card_button(*card, CardAction::Show)]),
            Refusal::CardClosed(card) => screen.row([self.card_button(*card, CardAction::Explain)]),
            Refusal::NoAudience(_) if self.in_terminal() => screen,
            Refusal::NoAudience(_)
            | Refusal::Plain(
                messages::refused_unknown_game
                | messages::refused_not_your_game
                | messages::refused_out
                | messages::refused_over
                | messages::refused_challenged_self
                | messages::refused_challenged_bot,
            ) => screen.row([self.play_button()]),
            _ => screen,
        }
    }

    pub fn fault(&self, fault: Fault) -> Screen {
        Screen::from(match fault {
            Fault::Storage => say!(self, fault_storage),
            Fault::Busy => say!(self, fault_busy),
            Fault::ShuttingDown => say!(self, fault_shutting_down),
            Fault::Unreadable => say!(self, fault_unreadable),
            Fault::Unfinished => say!(self, fault_unfinished),
            Fault::Unshown(Obstacle::AutoMod) => say!(self, fault_auto_mod),
            Fault::Unshown(Obstacle::ClosedThread) => say!(self, fault_closed_thread),
            Fault::Unshown(Obstacle::NoAccess | Obstacle::NoPermission | Obstacle::Other) => {
                say!(self, fault_unshown)
            }
            Fault::EventPaused(Obstacle::NoAccess) => say!(self, fault_event_no_access),
            Fault::EventPaused(Obstacle::NoPermission) => say!(self, fault_event_no_permission),
            Fault::EventPaused(_) => say!(self, fault_event_refused),
            Fault::Bug => say!(self, fault_bug),
        })
    }

    fn cause(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Plain(sentence) => self.say(sentence.phrase()),
            Refusal::Setup(error) => self.setup_error(error),
            Refusal::Clock { typed, error } => self.clock_error(typed, *error),
            Refusal::Begins { typed, error } => self.begins_error(typed, *error),
            Refusal::UnknownZone(typed) => say!(self, refused_unknown_zone, typed = quote(typed)),
            Refusal::Move { mistake, position, notation } => self.move_error(*mistake, position, *notation),
            Refusal::BadOption(option) => say!(self, refused_bad_option, option = *option),
            Refusal::UnknownChoice { option, choices } => {
                let choices = self.language.one_of(choices.iter().map(|choice| format!("`{choice}`")));
                say!(self, refused_unknown_choice, option = *option, choices)
            }

            Refusal::NoGame(_) => say!(self, refused_no_game),
            Refusal::AlreadyPlaying(game) if game.phase == Phase::Waiting => {
                say!(self, refused_already_waiting, game = self.title(game))
            }
            Refusal::AlreadyPlaying(game) => say!(self, refused_already_playing, game = self.title(game)),
            Refusal::TooManyGames(_) => say!(self, refused_too_many, games = GAMES_A_MEMBER),
            Refusal::PlayerBusy(member) => say!(self, refused_player_busy, name = self.member(*member)),
            Refusal::Invited(host) => say!(self, refused_invited, host = self.name(*host)),
            Refusal::FitsOtherGame { cause, .. } => self.cause(cause),
            Refusal::NotYourTurn(mover) => say!(self, refused_not_your_turn, mover = self.name(*mover)),

            Refusal::NoAudience(_) if self.in_terminal() => say!(self, refused_alone_in_terminal),
            Refusal::NoAudience(Venue::Hidden) => say!(self, refused_hidden),
            Refusal::NoAudience(Venue::ReadOnly) => say!(self, refused_read_only),
            Refusal::NoAudience(Venue::Alone | Venue::Shared) => say!(self, refused_alone),
            Refusal::RecentlyDeclined { until } => {
                say!(self, refused_recently_declined, moment = self.moment(*until).unwrap_or_default())
            }
            Refusal::NotInvited(guest) => say!(self, refused_not_invited, guest = self.name(*guest)),
            Refusal::NotHost(host) => say!(self, refused_not_host, host = self.name(*host)),
            Refusal::LobbyFull => say!(self, refused_lobby_full, seats = PARTY_SEATS),
            Refusal::AlreadyWished(_) => say!(self, refused_already_wished),
            Refusal::Unchallengeable(member) => {
                say!(self, refused_unchallengeable, name = self.member(*member))
            }
            Refusal::NothingToStop(member) => {
                say!(self, refused_nothing_to_stop, name = self.member(*member))
            }

            Refusal::TableFull => say!(self, refused_table_full, seats = TABLE_SEATS),

            Refusal::HelpWithheld(game) => {
                let channel = self.channel(game.place.channel);
                say!(self, refused_would_help, game = self.title(game), channel)
            }

            Refusal::TooManyCards => say!(self, refused_too_many_cards, cards = CARDS_A_HOST),
            Refusal::NotHostOrModerator(host) => {
                say!(self, refused_not_host_or_moderator, host = self.name(*host))
            }
            Refusal::CardClosed(_) => say!(self, refused_card_closed),
            Refusal::TournamentHere(_) => say!(self, refused_tournament_here),
            Refusal::TournamentFull => say!(self, refused_tournament_full, places = *ENTRANTS.end()),
            Refusal::TooFewEntrants => say!(self, refused_too_few, least = *ENTRANTS.start()),
        }
    }

    /// Says how the caller's last game ended, in case its board could not be updated.
    pub fn with_last_game(&self, screen: Screen, latest: Option<&Game>) -> Screen {
        let Some((game, Phase::Ended { ending, .. })) = latest.map(|game| (game, game.phase)) else {
            return screen.row([self.play_button()]);
        };
        let first = match game.victor() {
            Some(winner) => say!(self, last_game_won, winner = self.seated(game, winner)),
            None => say!(self, last_game_no_result),
        };
        let why = self.why_match_ended(game).or_else(|| self.why_it_ended(game, ending));
        screen
            .small(say!(self, sentences, first, second = why.unwrap_or_default()))
            .row([self.play_button(), self.button(game, Action::Show).tone(Tone::Plain)])
    }

    fn list_games(&self, screen: Screen, games: &[Game]) -> Screen {
        let games = games.iter().take(GAMES_A_MEMBER).zip(1_u8..);
        let listed = games.clone().map(|(game, number)| Block::Entry {
            figure: format!("{number:>2}"),
            text: self.title_and_channel(game),
        });
        let ways_out = |(game, number): (_, u8)| {
            let (show, leave) = (self.button(game, Action::Show), self.leave_button(game));
            [
                Button { label: say!(self, button_show_numbered, number), ..show },
                Button { label: say!(self, button_numbered, label = &leave.label, number), ..leave },
            ]
        };
        let buttons: Vec<_> = games.flat_map(ways_out).collect();
        Screen { rows: buttons.chunks(4).map(<[Button]>::to_vec).collect(), ..screen.with(listed) }
    }
}
