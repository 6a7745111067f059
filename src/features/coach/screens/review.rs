//! A finished game: what decided it, and then the moves around that point.

use std::ops::Range;

use crate::commands::Action;
use crate::engine::{Position, Review, Solver, Total, Verdict};
use crate::game::{ReviewedGame, SeatNo, Turning, judge, key_runs_from};
use crate::language::say;
use crate::view::board::move_list;
use crate::view::{Block, Picture, Screen, View};

/// As many moves as fit a phone along with the picture.
const MOVES_ON_DISCORD: usize = 4;
/// Enough for most whole games of 21 and of a hundred.
const MOVES_IN_TERMINAL: usize = 20;
/// How many characters of key numbers fit in two lines of small print, after their label.
const KEYS_WIDTH: usize = 55;
/// How many replies to the better move are answered.
const REPLIES_SHOWN: usize = 5;

impl View {
    pub fn review(&self, reviewed: &ReviewedGame) -> Screen {
        let ReviewedGame { game, moves, .. } = reviewed;
        let solver = Solver::new(reviewed.rules);
        let review = judge(&solver, moves);
        let turning = Turning::of(reviewed, &solver, &review);
        let shown = self.excerpt(moves.len(), turning.focus(reviewed));
        let before = |index: usize| moves.get(index).map_or(reviewed.total, |played| played.hop().from);
        let keys = || self.key_row(key_runs_from(&solver, before(shown.start)), KEYS_WIDTH);
        let (start, keys) = (before(0), reviewed.rules.total_decides().then(keys));

        let (heading, detail) = self.turning(reviewed, &solver, turning, start);
        let praise = turning
            .flawless_winner(reviewed, &review)
            .map(|seat| say!(self, review_perfect, name = self.seated(game, seat)));
        let screen = match (turning, praise) {
            (Turning::Hopeless(_), Some(praise)) => Screen::default().subheading(praise),
            (_, praise) => Screen::default().subheading(heading).text(praise),
        };
        let proof = turning.missed(reviewed).map(|missed| self.proof(&solver, &missed, REPLIES_SHOWN));
        let screen = screen.text(detail).with(proof.unwrap_or_default());
        let screen = if moves.is_empty() {
            screen.text(say!(self, review_no_moves))
        } else {
            let first = self.files.then(|| say!(self, review_first, name = self.seated(game, SeatNo::FIRST)));
            let judged = screen.with(self.judged(reviewed, &review, shown)).small(first);
            self.illustrated(judged, || Picture::of_game(self.language, reviewed, &solver, turning))
        };
        let actions = [reviewed.retry.then_some(Action::Retry), Some(Action::Explain)];
        screen
            .small(keys.map(|keys| say!(self, review_keys, keys)))
            .small(self.assisted_note(reviewed.assisted))
            .row(actions.into_iter().flatten().map(|action| self.button(game, action)))
    }

    /// Which of the moves are listed.
    fn excerpt(&self, moves: usize, focus: usize) -> Range<usize> {
        let shown = moves.min(if self.in_terminal() { MOVES_IN_TERMINAL } else { MOVES_ON_DISCORD });
        let first = focus.saturating_sub(shown / 2).min(moves - shown);
        first..first + shown
    }

    /// A heading that says what decided the game, and a sentence with the details.
    fn turning(
        &self,
        reviewed: &ReviewedGame,
        solver: &Solver,
        turning: Turning,
        start: Total,
    ) -> (String, String) {
        let game = &reviewed.game;
        let wins = |position: Option<Position>| {
            self.choice(&position.map(|position| solver.winning_moves_from(&position)).unwrap_or_default())
        };
        let held = |seat| {
            let (name, total) = (self.seated(game, seat), reviewed.total);
            match game.position().filter(|position| !solver.is_lost(position)) {
                won @ Some(_) => say!(self, review_could_have_won, name, total, choice = wins(won)),
                None if reviewed.rules.total_decides() => say!(self, review_held, name, total),
                None => say!(self, review_held_under_twist, name, total),
            }
        };
        match turning {
            Turning::Mistake(_, played) => {
                let (name, from, to) = (self.seated(game, played.seat), played.hop().from, played.total);
                let detail = say!(
                    self,
                    review_mistake,
                    name,
                    from,
                    to,
                    choice = wins(played.position(reviewed.rules))
                );
                (say!(self, review_mistake_heading, total = to), detail)
            }
            Turning::WrongStart(loser) => {
                let (name, first) = (self.seated(game, loser), loser == SeatNo::FIRST);
                (
                    say!(self, review_start_heading, first),
                    say!(self, review_start, first, name, total = start),
                )
            }
            Turning::Hopeless(loser) => {
                let (name, total) = (self.seated(game, loser), start);
                let detail = match loser {
                    SeatNo::FIRST => say!(self, review_hopeless_first, name, total),
                    _ => say!(self, review_hopeless_second, name, total),
                };
                (say!(self, review_hopeless_heading), detail)
            }
            Turning::Forfeit(loser) => (say!(self, review_forfeit_heading), held(loser)),
            Turning::Open(leader) => (say!(self, review_open_heading), held(leader)),
        }
    }

    fn judged(
        &self,
        ReviewedGame { game, moves, .. }: &ReviewedGame,
        review: &Review,
        shown: Range<usize>,
    ) -> Vec<Block> {
        let lines = moves.iter().zip(review.judgements()).skip(shown.start).map(|(played, judgement)| {
            let name = self.seated(game, played.seat);
            match judgement.verdict {
                Verdict::KeptWin => say!(self, verdict_kept, name),
                Verdict::ThrewWin => say!(self, verdict_threw, name),
                Verdict::WasLost => say!(self, verdict_lost, name),
            }
        });
        move_list(game, &moves[shown], lines)
    }
}
