//! A tournament's card, from the list of entrants to the champion.

use super::{Button, Screen, Tone, View};
use crate::flow::{Card, CardAction, ENTRANTS, Event, Progress, Schedule, Tournament, Weekly};
use crate::language::say;

impl View {
    pub fn champion(&self, card: &Card) -> Screen {
        let Some(champion) = card.champion() else { return Screen::default() };
        let players =
            if let Event::Tournament(tournament) = &card.event { tournament.entrants.len() } else { 0 };
        Screen::default().heading(say!(self, tournament_won, winner = self.member(champion))).small(say!(
            self,
            tournament_hosted,
            players,
            host = self.name(card.host)
        ))
    }

    pub(super) fn tournament(&self, card: &Card, tournament: &Tournament) -> Screen {
        let name = match tournament.weekly() {
            Some(_) => say!(self, game_weekly_tournament),
            None => say!(self, game_tournament),
        };
        let screen = Screen::from(say!(self, title, name, kind = self.name(card.host)))
            .small(self.match_terms(tournament.length, tournament.clock));
        let button = |action| self.card_button(card.id, action);
        let cancel = Button { label: say!(self, button_cancel), ..button(CardAction::Close) };
        let begin_tone = if tournament.schedule.is_some() { Tone::Plain } else { Tone::Main };
        match &tournament.progress {
            Progress::Joining => screen
                .with(self.entry_list(card, tournament).blocks)
                .row([CardAction::Join, CardAction::Leave].map(button))
                .row([button(CardAction::Begin).tone(begin_tone), cancel]),
            // Cancel has a row of its own, so that a host who wants the bracket does not press it by mistake.
            Progress::Running(_) => screen
                .with(self.bracket_on_card(card, tournament))
                .row([button(CardAction::Bracket)])
                .row([cancel]),
            Progress::Finished(_) | Progress::Cancelled(_) => screen
                .with(self.ending(tournament).blocks)
                .with(self.bracket_on_card(card, tournament))
                .row(tournament.bracket().map(|_| button(CardAction::Bracket))),
            Progress::Lapsed if tournament.schedule.is_none() => screen.text(say!(self, tournament_lapsed)),
            Progress::Lapsed => {
                let ends_series = tournament.weekly().is_some_and(|weekly| weekly.after_miss().is_none());
                screen
                    .text(say!(self, tournament_too_few, least = *ENTRANTS.start()))
                    .small(ends_series.then(|| say!(self, weekly_lapsed, weeks = Weekly::MOST_MISSED)))
            }
        }
    }

    fn ending(&self, tournament: &Tournament) -> Screen {
        let is_cancelled = matches!(tournament.progress, Progress::Cancelled(_));
        let screen = Screen::default();
        match tournament.champion() {
            Some(champion) => screen.heading(say!(self, tournament_won, winner = self.name(champion))),
            None if is_cancelled => screen.text(say!(self, tournament_cancelled)),
            None => screen.heading(say!(self, tournament_no_champion)).small(say!(self, champion_terms)),
        }
        .small((is_cancelled && tournament.weekly().is_some()).then(|| say!(self, weekly_cancelled)))
    }

    fn entry_list(&self, card: &Card, tournament: &Tournament) -> Screen {
        let (entrants, least, places) = (&tournament.entrants, *ENTRANTS.start(), *ENTRANTS.end());
        let players = self.language.all_of(entrants.iter().map(|&entrant| self.name(entrant)));
        let lapses = self.moment(card.closes()).filter(|_| tournament.schedule.is_none());
        Screen::default()
            .text((entrants.len() < places).then(|| say!(self, tournament_call, least, places)))
            .with(tournament.schedule.into_iter().flat_map(|schedule| self.schedule(schedule).blocks))
            .small(
                (!entrants.is_empty())
                    .then(|| say!(self, tournament_entrants, joined = entrants.len(), players)),
            )
            .small(lapses.map(|moment| say!(self, offer_lapses, moment)))
    }

    /// Gives the date as well as the time that is left, because a relative timestamp does not tick on a phone.
    fn schedule(&self, Schedule { begins, weekly, is_delayed }: Schedule) -> Screen {
        if is_delayed {
            return Screen::from(say!(self, tournament_delayed));
        }
        Screen::default().text(self.date_and_time(begins).map(|date| format!("🗓️ {date}"))).small(
            self.moment(begins).map(|moment| match weekly {
                Some(_) => say!(self, weekly_begins, moment),
                None => say!(self, tournament_begins, moment),
            }),
        )
    }
}
