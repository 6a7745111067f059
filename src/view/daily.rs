//! What the daily puzzles add to a board, and a shared result.

use super::{Block, Button, Screen, Tone, View};
use crate::engine::{Difficulty, Verdict};
use crate::flow::{Action, Agenda, Attempt, Board, Day, Game, Mode, Press, Share, SharedTry};
use crate::language::say;

impl View {
    /// What follows the name of a daily puzzle: `2026-12-25 · Easy 1/3`.
    pub(super) fn daily_kind(&self, day: Day, attempt: Attempt) -> String {
        format!("{day} · {}", self.attempt(attempt))
    }

    /// `Easy 2/3`, or only `Hard`, which has one try.
    pub(super) fn attempt(&self, attempt: Attempt) -> String {
        let difficulty = self.difficulty(attempt.difficulty);
        match attempt.allowed() {
            1 => difficulty,
            allowed => format!("{difficulty} {}/{allowed}", attempt.number),
        }
    }

    /// The terms of a try, which its board states at the start.
    pub(super) fn daily_terms(&self, attempt: Attempt) -> String {
        match attempt.allowed() {
            1 => say!(self, puzzle_terms),
            _ => say!(self, daily_terms),
        }
    }

    /// The buttons that a daily puzzle has until its first move: Go second, or else the easier puzzles.
    pub(super) fn daily_openings(&self, game: &Game) -> Vec<Button> {
        let actions = match game.attempt() {
            Some(_) if game.offers_going_second() => vec![Action::GoSecond(game.revision)],
            Some(_) if game.moves_made() == 0 => [Difficulty::Easy, Difficulty::Medium]
                .map(|easier| Action::Switch(game.revision, easier))
                .into(),
            _ => Vec::new(),
        };
        actions.into_iter().map(|action| self.button(game, action)).collect()
    }

    /// The squares of a finished try, where its win was thrown away, and the streak.
    pub(super) fn daily_result(&self, game: &Game) -> Vec<Block> {
        let (Mode::Daily { streak, .. }, Some(finished)) = (game.mode, SharedTry::of(game)) else {
            return Vec::new();
        };
        Screen::default()
            .text((!finished.verdicts.is_empty()).then(|| squares(&finished)))
            .text(self.slip(game, &finished.verdicts))
            .text((finished.is_solved).then(|| say!(self, puzzle_streak, days = streak)))
            .blocks
    }

    /// When new puzzles come, under the last try at one of today's.
    pub(super) fn next_puzzles(&self, board: &Board) -> Option<String> {
        let today = board.agenda?.today;
        let is_last_try = board.game.daily_date() == Some(today) && !has_try_left(board);
        self.moment(today.end()).filter(|_| is_last_try).map(|moment| say!(self, daily_next, moment))
    }

    /// The rows of buttons of a finished try. While its puzzle has a try left, it offers that and Review.
    /// `next_steps` lead away from the day's puzzles, so they are offered only once none is left.
    pub(super) fn daily_endings(&self, board: &Board, next_steps: Vec<Button>) -> Vec<Vec<Button>> {
        let (game, next) = (&board.game, board.agenda.and_then(|agenda| agenda.puzzle_after(&board.game)));
        let review = board.coached.then(|| self.button(game, Action::Review));
        if let Some(same) = next.filter(|_| has_try_left(board)) {
            return vec![[self.try_again_button(same)].into_iter().chain(review).collect()];
        }
        let offers = [
            next.map(|next| self.puzzle_button(next)),
            game.winner().map(|_| self.button(game, Action::Share)),
            review,
        ];
        let next_steps = next_steps.into_iter().filter(|_| next.is_none());
        Screen::default().row(offers.into_iter().flatten()).row(next_steps).rows
    }

    /// The home screen's line about today's puzzles.
    pub(super) fn puzzles_left(&self, agenda: Agenda) -> String {
        let left: Vec<_> = agenda.puzzles_left().map(|difficulty| self.difficulty(difficulty)).collect();
        if left.is_empty() {
            return say!(self, home_daily_done);
        }
        say!(self, home_daily_left, puzzles = self.language.all_of(left))
    }

    /// Opens today's puzzle of this difficulty, and is named after it.
    fn puzzle_button(&self, difficulty: Difficulty) -> Button {
        Button::new(self.difficulty(difficulty), Press::Daily(Some(difficulty))).tone(Tone::Main)
    }

    fn try_again_button(&self, difficulty: Difficulty) -> Button {
        Button::new(say!(self, button_try_again), Press::Daily(Some(difficulty))).tone(Tone::Main)
    }

    pub(super) fn share(&self, share: &Share) -> Screen {
        let mut screen =
            Screen::from(say!(self, title, name = say!(self, game_daily), kind = share.day.to_string()));
        for tries in share.tries.chunk_by(|one, other| one.attempt.difficulty == other.attempt.difficulty) {
            let heading = tries.last().map(|last| {
                let mark = if last.is_solved { '✅' } else { '❌' };
                format!("{mark} **{}**", self.attempt(last.attempt))
            });
            screen = screen.text(heading).with(tries.iter().map(squares).map(Block::Text));
        }
        let (name, streak) = (self.member(share.member), share.streak);
        screen
            .text(if share.tries.iter().any(|shared| shared.is_solved) {
                say!(self, share_solved, name, streak)
            } else {
                say!(self, share_unsolved, name, streak)
            })
            .small(say!(self, share_invitation))
            .row([Button { press: Press::Daily(None), ..self.play_button() }])
    }

    /// Names the choice that threw the win away, without saying what would have won.
    fn slip(&self, game: &Game, verdicts: &[Verdict]) -> Option<String> {
        let turn = verdicts.iter().position(|&verdict| verdict == Verdict::ThrewWin)?;
        if game.chose_losing_start(game.rules()?.base()) {
            return Some(say!(self, daily_wrong_start));
        }
        let played = game.tail.get(2 * turn + usize::from(game.went_second()))?;
        Some(say!(self, daily_wrong_move, total = played.total))
    }
}

fn has_try_left(Board { game, agenda, .. }: &Board) -> bool {
    let next = agenda.and_then(|agenda| agenda.puzzle_after(game));
    next.is_some() && next == game.attempt().map(|attempt| attempt.difficulty)
}

/// A square for each of the member's moves, and a mark for a try that ended while it could still be won.
fn squares(SharedTry { is_solved, verdicts, .. }: &SharedTry) -> String {
    let square = |verdict: &Verdict| match verdict {
        Verdict::KeptWin => '🟩',
        Verdict::ThrewWin => '🟥',
        Verdict::WasLost => '⬛',
    };
    let mark = (!is_solved && !verdicts.contains(&Verdict::ThrewWin)).then_some('❌');
    verdicts.iter().map(square).chain(mark).collect()
}
