//! A puzzle's card, its results, and the results as a CSV file.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::commands::{CardAction, Press};
use crate::game::{
    Card, Gradebook, GradedCard, Grades, Level, Puzzle, PuzzleRecord, PuzzleResult, ResultsPage,
};
use crate::language::say;
use crate::view::{Attachment, Block, Button, Medium, Screen, View, words};

/// Without this, Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl View {
    pub fn results(&self, ResultsPage { card, puzzle, page, rows }: &ResultsPage) -> Screen {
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

    pub fn download(&self, gradebook: &Gradebook) -> Screen {
        let Gradebook { cards, rows } = gradebook;
        if let Medium::Demo { .. } = self.medium {
            // The demo writes no files, so it prints this one, with the names that it knows.
            let named = |row: &Grades| Grades { name: Some(self.member(row.member)), ..row.clone() };
            let file = self.csv(&Gradebook { cards: cards.clone(), rows: rows.iter().map(named).collect() });
            let printed = file.unwrap_or_default().replace(BYTE_ORDER_MARK, "").replace('\r', "");
            return Screen::default().table(printed.trim_end().into());
        }
        // Writing to memory fails only if the rows differ in length, and these never do.
        let Some(contents) = self.files.then(|| self.csv(gradebook)).flatten() else {
            return say!(self, download_needs_files).into();
        };
        let lacks_names = rows.iter().any(|row| row.name.is_none());
        let is_full =
            cards.len() >= Gradebook::MOST_CARDS.into() || rows.len() >= Gradebook::MOST_ROWS.into();
        let (most_cards, most_rows) = (Gradebook::MOST_CARDS, u32::from(Gradebook::MOST_ROWS));
        let screen = Screen::from(say!(self, download_ready, cards = cards.len(), members = rows.len()))
            .small(lacks_names.then(|| say!(self, download_unnamed, names = Gradebook::MOST_NAMES)))
            .small(is_full.then(|| say!(self, download_full, cards = most_cards, members = most_rows)));
        Screen { attachment: Some(Attachment::Text { name: "results.csv", contents }), ..screen }
    }

    pub fn puzzle(&self, card: &Card, puzzle: &Puzzle) -> Screen {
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

    fn csv(&self, Gradebook { cards, rows }: &Gradebook) -> Option<String> {
        let mut rows: Vec<_> = rows.iter().collect();
        rows.sort_by_cached_key(|row| (row.name.is_none(), row.name.as_deref().map(str::to_lowercase)));
        // Quotes keep a comma or a semicolon in a name from starting a new cell, whichever the spreadsheet expects.
        let mut file = WriterBuilder::new()
            .delimiter(if self.language.has_decimal_comma() { b';' } else { b',' })
            .quote_style(QuoteStyle::NonNumeric)
            .terminator(Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        file.write_record(self.csv_headings(cards)).ok()?;
        for row in rows {
            file.write_record(self.csv_row(row)).ok()?;
        }
        String::from_utf8(file.into_inner().ok()?).ok()
    }

    fn csv_headings(&self, cards: &[GradedCard]) -> Vec<String> {
        let of_card = |(card, number): (&GradedCard, u32)| {
            let card = format!("{number}. {} ({})", self.setup_name(&card.setup), card.posted);
            [say!(self, csv_tries, card = &card), say!(self, csv_result, card)]
        };
        let of_member = [say!(self, csv_name), say!(self, csv_id), say!(self, csv_level)];
        of_member.into_iter().chain(cards.iter().zip(1..).flat_map(of_card)).collect()
    }

    fn csv_row(&self, Grades { member, name, level, records }: &Grades) -> Vec<String> {
        let of_card = |record: &Option<PuzzleRecord>| match record {
            Some(PuzzleRecord { tries, result, .. }) => [
                tries.to_string(),
                match result {
                    PuzzleResult::Won => say!(self, csv_won),
                    PuzzleResult::WonWithHelp => say!(self, csv_won_with_help),
                    PuzzleResult::NotWon => say!(self, csv_not_won),
                },
            ],
            None => ["0".to_owned(), String::new()],
        };
        let name = name.as_deref().map(as_text).unwrap_or_default();
        let of_member = [name, as_text(&member.to_string()), level.map_or(0, Level::get).to_string()];
        of_member.into_iter().chain(records.iter().flat_map(of_card)).collect()
    }
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    let is_numeric = cell.chars().all(|c| c.is_numeric() || c.is_ascii_punctuation() || " eE".contains(c))
        && cell.contains(char::is_numeric);
    if is_formula || is_numeric { format!("'{cell}") } else { cell.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_gets_an_apostrophe() {
        for changed in ["=1+1", "+ann", "-_-", "@ann", "\t=1", "007", "1e5", "1/2", "1234567890123456789"] {
            assert_eq!(as_text(changed), format!("'{changed}"));
        }
        for kept in ["Zoë, \"Z\"", "李华", "3lla", "a=b", "E.", "Nan"] {
            assert_eq!(as_text(kept), kept);
        }
    }
}
