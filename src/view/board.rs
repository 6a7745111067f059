//! The board of a game in play.
//!
//! A board has the rules at the top and the latest state at the bottom, so that the total and the turn sit
//! next to the buttons.

use std::cmp::Ordering;

use super::columns::{self, Align};
use super::{twist, words};
use crate::engine::Position;
use crate::game::{Board, Exit, Game, Mode, Move, Phase, Player, SeatNo, Slot, Tag, TimeLimit};
use crate::language::say;
use crate::view::{Block, Medium, Screen, View};

const BAR_CELLS: i64 = 10;

impl View {
    pub fn board(&self, board: &Board) -> Screen {
        let game = &board.game;
        if let Some(table) = game.table() {
            return self.table_board(board, table);
        }
        let screen = match game.phase {
            Phase::Waiting | Phase::Closed(_) if game.pairing().is_some() => self.pairing(board),
            Phase::Waiting => self.offer(board),
            Phase::Closed(_) if !game.is_between_people() => self.replaced(game),
            Phase::Closed(closure) => self.closed(game, closure),
            Phase::Playing { position, turn } => self.in_play(board, &position, turn),
            Phase::Ended { ending, .. } => {
                // The two lines about a rematch replace the two oldest moves.
                let story = self.story(game, Game::SHOWN - game.rematch_lapses().map_or(0, |_| 2));
                match game.in_match() {
                    Some(series) => story.with(self.match_result(board, series, ending).blocks),
                    None => story.with(self.result(game, ending)).small(self.next_puzzles(board)),
                }
            }
        };
        Screen { rows: self.controls(board), ..screen }
    }

    /// The first two lines of a board.
    pub fn title_and_rules(&self, game: &Game) -> Screen {
        let rules = match (game.rules(), game.in_match()) {
            (Some(rules), _) => words::rules(self.language, &rules),
            (None, Some(_)) => say!(self, rules_fresh),
            (None, None) => say!(self, rules_undrawn),
        };
        let undrawn_twist = game.twist_to_draw.map(|twist| twist::rule(self.language, twist));
        Screen::from(self.title(game)).text(rules).text(undrawn_twist)
    }

    /// The game so far, by its latest moves.
    fn story(&self, game: &Game, moves: usize) -> Screen {
        let latest = &game.tail[game.tail.len().saturating_sub(moves)..];
        let line = |played: &Move| format!("+{} {}", played.step, self.seated(game, played.seat));
        let mut lines = move_list(game, latest, latest.iter().map(line));
        // The divider between a party's rounds takes the place of the oldest move.
        let divide = latest.windows(2).rposition(|pair| pair[1].hop().from != pair[0].total);
        if let Some((before, first)) = divide.and_then(|before| Some((before, latest.get(before + 1)?))) {
            lines.insert(before + 1, Block::Small(say!(self, party_round_begins, round = first.round)));
            lines.remove(0);
        }
        self.title_and_rules(game).text(self.opponents(game)).with(lines)
    }

    /// Names both players of a duel, until the list of moves does.
    fn opponents(&self, game: &Game) -> Option<String> {
        let is_new_duel = matches!(game.mode, Mode::Duel { .. }) && game.moves_made() < 2;
        let [one, other] = [SeatNo::FIRST, SeatNo::SECOND].map(|seat| self.seated(game, seat));
        is_new_duel.then(|| say!(self, pairing_players, one, other))
    }

    fn in_play(&self, board: &Board, position: &Position, turn: SeatNo) -> Screen {
        let game = &board.game;
        // To keep the board short on a phone, a note about a restart replaces the oldest move, and a party's
        // standing replaces the progress bar.
        let (restart, standing) = (self.restart(game, position), self.party_standing(game, turn));
        self.story(game, Game::SHOWN - usize::from(restart.is_some()))
            .text(restart)
            .text(self.opening_idea(game))
            .heading(self.count(position))
            .small(standing.is_empty().then(|| progress_bar(position)))
            .text(self.cards_left(position))
            .text(self.turn(board, turn))
            .text(self.choice_of_start(game).filter(|_| !board.thinking))
            .small(self.practice_warning(board))
            .small(self.time_limit(board))
            .small(game.in_match().map(|series| self.score(game, series)))
            .with(standing.into_iter().map(Block::Small))
            .small(self.opening_note(game))
    }

    /// Offers Go second. Only where the game is a puzzle does it say that the choice decides who can win.
    fn choice_of_start(&self, game: &Game) -> Option<String> {
        match game.level() {
            _ if !game.offers_going_second() => None,
            Some(level) if !level.can_need_going_second() => None,
            _ if game.traits().slot == Slot::Start => Some(say!(self, offer_of_start)),
            _ => Some(say!(self, choice_of_start)),
        }
    }

    /// The total and the final number, as in `45 / 100`.
    pub fn count(&self, position: &Position) -> String {
        let [total, end] =
            [position.total(), position.rules().final_number()].map(|n| self.language.number(n.get()));
        format!("{total} / {end}")
    }

    /// Explains why the count has gone back, in a party or a retry, until the next move is made.
    fn restart(&self, game: &Game, position: &Position) -> Option<String> {
        if position.total() != position.rules().base() {
            return (game.moves_made() == 0).then(|| say!(self, retry_begins));
        }
        self.knock_out(game).filter(|_| game.last_out().is_some_and(|(_, exit, _)| exit != Exit::Left))
    }

    pub fn turn(&self, board: &Board, turn: SeatNo) -> String {
        match (board.game.player(turn), self.medium) {
            (computer, _) if board.thinking => say!(self, turn_thinking, computer = self.name(computer)),
            (Player::Member(_), Medium::Terminal { alone: true }) => say!(self, turn_yours),
            (mover, _) => say!(self, turn, mover = self.name(mover)),
        }
    }

    /// How long the player has, and when that time ends.
    pub fn time_limit(&self, board: &Board) -> Option<String> {
        let (game, at) = (&board.game, board.deadline?);
        match game.time_limit()? {
            TimeLimit::Clock(allowance) => {
                let clock = words::span(self.language, allowance);
                Some(say!(self, clock_ends, clock, time = self.deadline(at, allowance)?))
            }

            TimeLimit::Span(_) if game.mover().is_some() => None,
            TimeLimit::Span(allowance) => Some(say!(self, offer_ends, time = self.deadline(at, allowance)?)),
        }
    }

    /// A note that is shown only until both sides have moved.
    fn opening_note(&self, game: &Game) -> Option<String> {
        match game.mode {
            _ if game.moves_made() > 1 => None,
            Mode::Daily { attempt, .. } => Some(self.daily_terms(attempt)),
            Mode::Duel { .. } | Mode::Match(_) => self.unrated(game),
            Mode::Solo { tag: Tag::Puzzle { open: true, .. }, assisted: true, .. } => {
                Some(say!(self, try_assisted))
            }
            Mode::Solo { .. } | Mode::Party { .. } | Mode::Table(_) => None,
        }
    }
}

/// Lists each move as its total and its line of text. Totals are padded to the width of the final number, so
/// that the text does not shift as they grow.
pub fn move_list(game: &Game, moves: &[Move], lines: impl Iterator<Item = String>) -> Vec<Block> {
    let totals: Vec<_> = moves.iter().map(|played| played.total.to_string()).collect();
    let final_number = game.rules().map(|rules| rules.final_number().to_string());
    let width = columns::widest(totals.iter().chain(&final_number));
    totals
        .iter()
        .zip(lines)
        .map(|(total, text)| Block::Entry { figure: Align::Right.pad(total, width), text })
        .collect()
}

/// A marker on its way to the flag. It is made of emoji, which Discord draws itself on every device.
fn progress_bar(position: &Position) -> String {
    let rules = position.rules();
    let marker = rules.base().distance_to(position.total()) * BAR_CELLS / (rules.way() + 1);
    let cell = |cell: i64| match cell.cmp(&marker) {
        Ordering::Less => "🔹",
        Ordering::Equal => "🔵",
        Ordering::Greater => "▫️",
    };
    (0..BAR_CELLS).map(cell).chain(["🏁"]).collect()
}
