//! A finished game, judged move by move.

use super::turning::Turning;
use super::{PHONE_WIDTH, keys};
use crate::engine::{Accuracy, Review, Solver, Total, Verdict};
use crate::flow::{Action, Move, Phase, ReviewedGame, SeatNo};
use crate::view::picture::Fork;
use crate::view::{Button, Picture, Screen, Tone, View, words};

/// A game up to this long is listed whole, which takes in most games of 21 and of a hundred.
const MOST_ROWS: usize = 20;
/// Of a longer game, this many moves are listed.
const EXCERPT: usize = 9;

impl View {
    pub fn review(&self, reviewed: &ReviewedGame) -> Screen {
        let ReviewedGame { game, moves, .. } = reviewed;
        let solver = Solver::new(*game.rules());
        let review = Review::new(&solver, moves.iter().map(|played| played.hop()));
        let turning = Turning::of(reviewed, &solver, &review);
        let start = moves.first().map_or(game.total(), |first| first.hop().from);

        let mut lines = vec![format!("{} · Review", self.strong(words::name_of(game)))];
        if let Phase::Ended { ending, .. } = game.phase {
            lines.push(self.verdict(game, ending));
        }
        if start != game.rules().base() {
            lines.push(self.aside(format_args!("This was a retry, from {}.", words::total(start))));
        }
        lines.push(self.turning(reviewed, &solver, turning, start));
        if moves.is_empty() {
            lines.push(format!("No moves were made.\n{}", key_numbers(&solver, start)));
        } else {
            let (table, first) = table(moves, &review, turning, turning.focus(reviewed));
            lines.push(self.block(&table));
            lines.extend(game.numbered_seats().zip(review.accuracy()).map(|((number, seat), accuracy)| {
                format!(
                    "{} {} · {}",
                    self.strong(words::letter(number)),
                    self.name(seat.player),
                    score(accuracy)
                )
            }));
            lines.push(self.aside("Accuracy counts only the moves where the choice mattered."));
            lines.push(key_numbers(&solver, first));
        }
        lines.push(self.assisted_note(reviewed.assisted));

        let retry = reviewed.retry.then(|| Button::new("Retry", game.id, Action::Retry, Tone::Main));
        let screen = Screen::private(lines).with_row(retry);
        if moves.is_empty() {
            return screen;
        }
        self.illustrated(screen, || {
            let fork = turning.fork(reviewed, &solver);
            Picture::of_game(*game.rules(), headline(turning, fork), moves, turning.focus(reviewed), fork)
        })
    }

    /// A name may be "You", so each one opens a sentence, and none is followed by "was".
    fn turning(&self, reviewed: &ReviewedGame, solver: &Solver, turning: Turning, start: Total) -> String {
        let name = |seat: SeatNo| self.name(reviewed.game.player(seat));
        let wins = |from| keys::choice(&solver.winning_moves(from));
        let end = reviewed.game.total();
        let held = |seat| {
            if solver.is_key(end) {
                format!("{} held the win at {}, a key number.", name(seat), words::total(end))
            } else {
                format!("{} could have won by going from {} to {}.", name(seat), words::total(end), wins(end))
            }
        };
        let (lead, detail) = match turning {
            Turning::Mistake(_, played) => {
                let (from, to) = (words::total(played.hop().from), words::total(played.total));
                let better = self.strong(wins(played.hop().from));
                let detail = format!(
                    "{} went from {from} to {to}. Going to {better} would have won.",
                    name(played.seat)
                );
                (format!("Round {} decided it.", played.round), detail)
            }
            Turning::Hopeless(loser) => {
                let seat = if loser == SeatNo::FIRST { "second" } else { "first" };
                let detail = format!(
                    "{} never had a winning move: from {}, best play wins for whoever goes {seat}.",
                    name(loser),
                    words::total(start)
                );
                ("Decided from the start.".into(), detail)
            }
            Turning::Forfeit(loser) => ("No move decided it.".into(), held(loser)),
            Turning::Open(leader) => ("It was still open.".into(), held(leader)),
        };
        format!("{} {detail}", self.strong(lead))
    }
}

fn key_numbers(solver: &Solver, from: Total) -> String {
    format!("Key numbers, which win for whoever says them: {}", keys::upwards(solver, from))
}

fn headline(turning: Turning, fork: Option<Fork>) -> String {
    match (turning, fork) {
        (_, Some(Fork { seat, said: Some(said), better, .. })) => {
            format!(
                "{} said {}, but {} would have won",
                words::letter(seat),
                words::total(said),
                words::total(better)
            )
        }
        (Turning::Hopeless(seat), _) => format!("{} never had a winning move", words::letter(seat)),
        (Turning::Open(seat), _) => format!("{} was winning when play stopped", words::letter(seat)),
        (Turning::Forfeit(seat) | Turning::Mistake(_, Move { seat, .. }), _) => {
            format!("{} was winning, but did not play on", words::letter(seat))
        }
    }
}

fn score(Accuracy { right, chances, .. }: Accuracy) -> String {
    // Rounded down, so that 100% means no mistake at all.
    match (right * 100).checked_div(chances) {
        Some(percent) => format!("{right} of {chances} right ({percent}%)"),
        None => "no choice mattered".into(),
    }
}

/// The moves around `focus` with their verdicts, and the total that the first of them started from.
fn table(moves: &[Move], review: &Review, turning: Turning, focus: usize) -> (String, Total) {
    let shown = if moves.len() <= MOST_ROWS { moves.len() } else { EXCERPT };
    let before = focus.saturating_sub(shown / 2).min(moves.len() - shown);
    let rows = || moves.iter().zip(review.judgements()).enumerate().skip(before).take(shown);
    let width =
        |cell: fn(&Move) -> String| rows().map(|(_, (played, _))| cell(played).len()).max().unwrap_or(0);
    let (round, total) = (width(|played| played.round.to_string()), width(|played| played.total.to_string()));
    let roomy = round + total + ">  A    was lost anyway".len() <= PHONE_WIDTH;
    let gap = if roomy { "  " } else { " " };

    let left_out = |count: usize, which: &str| {
        let count = i64::try_from(count).ok().filter(|&count| count > 0)?;
        Some(format!("  … {}", words::count(count, &format!("{which} move"))))
    };
    let lines = rows().map(|(index, (played, judgement))| {
        let mark = if turning == Turning::Mistake(index, *played) { '>' } else { ' ' };
        let (long, short) = match judgement.verdict {
            Verdict::KeptWin => ("kept the win", "good"),
            Verdict::ThrewWin => ("threw it away", "slip"),
            Verdict::WasLost => ("was lost anyway", "lost"),
        };
        let (letter, verdict) = (words::letter(played.seat), if roomy { long } else { short });
        format!("{mark} {:>round$} {letter}{gap}{:>total$}{gap}{verdict}", played.round, played.total)
    });
    let lines = left_out(before, "earlier")
        .into_iter()
        .chain(lines)
        .chain(left_out(moves.len() - before - shown, "later"));
    let first = review.judgements().get(before).map_or(Total::new(0), |judgement| judgement.hop.from);
    (lines.collect::<Vec<_>>().join("\n"), first)
}
