//! Moves as an aligned table: the latest on a board, and all of them on request.

use std::fmt::Write;

use super::markup::PHONE_WIDTH;
use super::{Attachment, Screen, View, words};
use crate::flow::{History, Move};

/// A longer history goes in a file.
const MOST_INLINE: usize = 40;

impl View {
    pub(super) fn history(&self, history: &History) -> Screen {
        let History { game, moves } = history;
        let screen =
            |body: String, note: String| Screen::private([self.title(game), body, self.legend(game), note]);
        if moves.is_empty() {
            return screen("No moves yet.".into(), String::new());
        }
        let made = words::count(game.moves_made(), "move");
        let last = |shown: usize| self.aside(format_args!("The last {shown} of {made}."));
        let inline = |shown: usize| self.block(&table(&moves[moves.len() - shown..]));
        let fits = |screen: &Screen| screen.text.chars().count() <= Screen::LONGEST;

        if moves.len() <= MOST_INLINE || self.in_terminal() {
            let whole = screen(inline(moves.len()), String::new());
            if fits(&whole) || self.in_terminal() {
                return whole;
            }
        }
        if !self.files {
            let why = self.aside("The rest needs the Attach Files permission.");
            let mut shorter = (1..=moves.len().min(MOST_INLINE))
                .rev()
                .map(|shown| screen(inline(shown), format!("{}\n{why}", last(shown))));
            return shorter.find(fits).unwrap_or_else(|| screen(why.clone(), String::new()));
        }
        let capped = moves.first().is_some_and(|first| first.number > 1);
        let body = if capped { last(moves.len()) } else { format!("All {made} are in the file.") };
        let contents = format!("{}\n\n{}\n", words::rules(game.rules()), table(moves));
        Screen {
            attachment: Some(Attachment::Text { name: "history.txt", contents }),
            ..screen(body, String::new())
        }
    }
}

pub(super) fn table(moves: &[Move]) -> String {
    let width = |value: fn(&Move) -> i64| moves.iter().map(|played| digits(value(played))).max().unwrap_or(0);
    let (round, step, total) =
        (width(|m| m.round.into()), width(|m| m.step.get()) + 1, width(|m| m.total.get()));
    let (step, total) = (step.max("Step".len()), total.max("Total".len()));
    // Where the numbers crowd a phone, the headings that they do not need give way.
    let roomy = "Round  Seat  ".len() + step + 2 + total <= PHONE_WIDTH;
    let (round_heading, seat_heading, gap) = if roomy { ("Round", "Seat", "  ") } else { ("#", " ", " ") };
    let (round, seat) = (round.max(round_heading.len()), seat_heading.len());

    let mut text =
        format!("{round_heading:>round$}{gap}{seat_heading}{gap}{:>step$}{gap}{:>total$}", "Step", "Total");
    for played in moves {
        let (letter, added) = (words::letter(played.seat), played.step.get());
        // Writing to a string cannot fail.
        let _ = write!(
            text,
            "\n{:>round$}{gap}{letter:^seat$}{gap}{added:>+step$}{gap}{:>total$}",
            played.round, played.total
        );
    }
    text
}

fn digits(value: i64) -> usize {
    let powers = value.unsigned_abs().checked_ilog10().unwrap_or(0);
    usize::from(value < 0) + usize::try_from(powers).unwrap_or(0) + 1
}
