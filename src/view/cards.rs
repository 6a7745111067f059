//! A puzzle's card and its results, and what every card shares.

use super::{Block, Button, Screen, Tone, View, words};
use crate::flow::{
    Card, CardAction, CardId, Event, Press, Puzzle, PuzzleRecord, PuzzleResult, Receipt, ResultsPage,
};
use crate::language::say;

impl View {
    pub fn card(&self, card: &Card) -> Screen {
        match &card.event {
            Event::Puzzle(puzzle) => self.puzzle(card, puzzle),
            Event::Tournament(tournament) => self.tournament(card, tournament),
            Event::Daily(daily) => self.daily_card(card.id, daily),
            Event::Season(top) => self.season_ended(top),
        }
    }

    pub(super) fn results(&self, ResultsPage { card, puzzle, page, rows }: &ResultsPage) -> Screen {
        let row = |&PuzzleRecord { member, tries, result }: &PuzzleRecord| {
            let (name, won) = (self.member(member), result == PuzzleResult::Won);
            Block::Text(match result {
                PuzzleResult::WonWithHelp => say!(self, results_row_helped, name, tries),
                PuzzleResult::Won | PuzzleResult::NotWon => say!(self, results_row, won, name, tries),
            })
        };
        let turn = |label, page| Button::new(label, Press::Card(*card, CardAction::Results(page)));
        let (pages, next) = (puzzle.pages(), page + 1);
        let turns = [
            page.checked_sub(1).map(|previous| turn(say!(self, button_previous), previous)),
            (next < pages).then(|| turn(say!(self, button_next), next)),
        ];
        Screen::from(say!(
            self,
            title,
            name = self.setup_name(&puzzle.setup),
            kind = say!(self, button_results)
        ))
        .small(words::rules(self.language, &puzzle.setup.rules))
        .text(self.turnout(puzzle))
        .with(rows.iter().map(row))
        .small((pages > 1).then(|| say!(self, results_page, page = next, pages)))
        .row(
            turns
                .into_iter()
                .flatten()
                .chain((puzzle.tried > 0).then(|| self.card_button(*card, CardAction::Download))),
        )
    }

    pub(super) fn receipt(&self, receipt: Receipt) -> Screen {
        Screen::from(match receipt {
            Receipt::Joined => say!(self, tournament_joined),
            Receipt::Left => say!(self, tournament_left),
            Receipt::PutOut(member) => say!(self, entrant_put_out, name = self.member(member)),
            Receipt::Begun => say!(self, tournament_begun),
            Receipt::Cancelled => say!(self, tournament_was_cancelled),
            Receipt::Closed => say!(self, card_was_closed),
        })
    }

    pub(super) fn card_button(&self, card: CardId, action: CardAction) -> Button {
        let (label, tone) = match action {
            CardAction::Play => (say!(self, button_play), Tone::Main),
            CardAction::Results(_) => (say!(self, button_results), Tone::Plain),
            CardAction::Download => (say!(self, button_download), Tone::Plain),
            CardAction::Explain => (say!(self, button_explain), Tone::Main),
            CardAction::ExplainDaily(difficulty) => (self.difficulty(difficulty), Tone::Plain),
            CardAction::Close => (say!(self, button_close), Tone::Plain),
            CardAction::Join => (say!(self, button_join), Tone::Good),
            CardAction::Leave => (say!(self, button_leave), Tone::Plain),
            CardAction::Begin => (say!(self, button_begin), Tone::Main),
            CardAction::Bracket => (say!(self, button_bracket), Tone::Main),
            CardAction::Show => (say!(self, button_show_tournament), Tone::Main),
        };
        Button::new(label, Press::Card(card, action)).tone(tone)
    }

    fn puzzle(&self, card: &Card, puzzle: &Puzzle) -> Screen {
        let winner = |(&PuzzleRecord { member, tries, .. }, place): (&PuzzleRecord, u8)| Block::Entry {
            figure: format!("{place:>2}"),
            text: say!(self, card_winner, name = self.member(member), tries),
        };
        let (host, moment) = (self.name(card.host), self.moment(card.closes()).unwrap_or_default());
        let (foot, actions): (_, &[_]) = if puzzle.open {
            (
                say!(self, card_closes, host, moment),
                &[CardAction::Play, CardAction::Results(0), CardAction::Close],
            )
        } else {
            (say!(self, card_closed, host), &[CardAction::Explain, CardAction::Results(0)])
        };
        Screen::default()
            .heading(say!(self, card_heading, game = self.setup_name(&puzzle.setup)))
            .text(words::rules(self.language, &puzzle.setup.rules))
            .small(puzzle.open.then(|| say!(self, card_terms)))
            .text(self.turnout(puzzle))
            .with(puzzle.first_winners.iter().zip(1..).map(winner))
            .small(foot)
            .row(actions.iter().map(|&action| self.card_button(card.id, action)))
    }

    fn turnout(&self, puzzle: &Puzzle) -> String {
        say!(self, card_turnout, tried = puzzle.tried, won = puzzle.won)
    }
}
