//! Every move of a game, as a table.

use super::columns::{self, Align, PHONE_WIDTH};
use super::{Attachment, Block, Screen, View, words};
use crate::commands::History;
use crate::game::{Game, Move, SeatNo};
use crate::language::say;

/// A longer history goes in a file.
const MOST_INLINE: usize = 40;

impl View {
    pub fn history(&self, History { game, moves }: &History) -> Screen {
        let top = || Screen::from(self.title(game));
        let (Some(rules), [_, ..]) = (game.rules(), moves.as_slice()) else {
            return top().text(say!(self, history_empty)).with(self.seats(game, moves));
        };
        let made = game.moves_made();
        let inline = |shown: usize| {
            top().table(self.moves_table(&moves[moves.len() - shown..])).with(self.seats(game, moves))
        };
        if self.in_terminal() {
            return inline(moves.len());
        }
        if let Some(whole) =
            (moves.len() <= MOST_INLINE).then(|| inline(moves.len())).filter(Screen::fits_discord)
        {
            return whole;
        }
        if !self.files {
            let why = || say!(self, history_needs_files);
            let part = |shown| inline(shown).small(say!(self, history_last, shown, made)).small(why());
            let mut shorter = (1..=moves.len().min(MOST_INLINE)).rev().map(part);
            return shorter.find(Screen::fits_discord).unwrap_or_else(|| top().small(why()));
        }
        let note = if moves.first().is_some_and(|first| first.number > 1) {
            say!(self, history_last, shown = moves.len(), made)
        } else {
            say!(self, history_in_file, made)
        };
        let contents = format!("{}\n\n{}\n", words::rules(self.language, &rules), self.moves_table(moves));
        let attachment = Some(Attachment::Text { name: "history.txt", contents });
        Screen { attachment, ..top().text(note).with(self.seats(game, moves)) }
    }

    /// Says which player each letter stands for, because neither a table nor a file can show a mention.
    fn seats(&self, game: &Game, moves: &[Move]) -> Vec<Block> {
        let is_of_interest = |&(number, _): &(SeatNo, _)| {
            game.table().is_none() || moves.iter().any(|played| played.seat == number)
        };
        game.numbered_seats()
            .filter(is_of_interest)
            .map(|(number, seat)| Block::Entry { figure: letter(number), text: self.name(seat.player) })
            .collect()
    }

    fn moves_table(&self, moves: &[Move]) -> String {
        let cells = |played: &Move| {
            [
                played.round.to_string(),
                letter(played.seat),
                format!("+{}", played.step),
                played.total.to_string(),
            ]
        };
        let headings = [
            say!(self, column_round),
            say!(self, column_seat),
            say!(self, column_step),
            say!(self, column_total),
        ];
        let mut rows: Vec<_> = [headings].into_iter().chain(moves.iter().map(cells)).collect();
        let aligns = [Align::Right, Align::Centre, Align::Right, Align::Right];
        let roomy = columns::lay_out(&rows, aligns, "  ");
        let headings = roomy.lines().next().unwrap_or_default();
        if headings.chars().count() <= PHONE_WIDTH && columns::lines_up(headings) {
            return roomy;
        }
        // These signs need no language, and take the least room.
        rows.splice(..1, [["#", "", "+", "="].map(String::from)]);
        columns::lay_out(&rows, aligns, if columns::widest(roomy.lines()) > PHONE_WIDTH { " " } else { "  " })
    }
}

fn letter(seat: SeatNo) -> String {
    ('A'..='Z').nth(seat.0.into()).map_or_else(|| seat.0.to_string(), String::from)
}
