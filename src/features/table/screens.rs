//! The board of a table: how the last round ended, the count, and who is next.

use std::cmp::Reverse;

use crate::commands::{Action, Answer, Press};
use crate::engine::{Goal, Position, Rules};
use crate::game::Table;
use crate::game::{Board, Closure, Ending, Game, Move, Phase, RoundEnd, RoundResult, SeatNo};
use crate::language::say;
use crate::view::board::move_list;
use crate::view::{Block, Button, Screen, Tone, View, words};

/// How many moves the board of a table shows.
const MOVES_SHOWN: usize = 3;
const MOVES_SHOWN_AT_END: usize = 2;
/// People count aloud only while the steps are this small.
const LARGEST_SPOKEN_STEP: i64 = 5;
const TALLIES_SHOWN: usize = 6;

impl View {
    pub fn table_board(&self, board: &Board, table: Table) -> Screen {
        let game = &board.game;
        let result = table.last_round.map(|result| self.round_result(game, result));
        let screen = match game.phase {
            Phase::Playing { .. } if table.is_at_first_turn() => Screen::default()
                .with(result.map(Block::Heading))
                .text(table.last_round.and_then(|result| self.remark_on(game, result)))
                .text(self.tally(game)),
            _ => Screen::default().small(result.map(|result| {
                say!(self, table_earlier_round, round = table.round.saturating_sub(1), result)
            })),
        };
        match game.phase {
            Phase::Playing { position, turn } => self.round_in_play(screen, board, &position, turn),
            Phase::Waiting => self.empty_table(screen, game),
            Phase::Ended { ending: Ending::Lost(_) | Ending::Landed(_), .. } => screen
                .small(say!(self, table_round_over, round = table.round))
                .with(self.spoken_moves(game, MOVES_SHOWN_AT_END)),
            Phase::Closed(Closure::Lapsed) => {
                screen.text(say!(self, table_lapsed)).row([self.table_button()])
            }
            Phase::Closed(_) | Phase::Ended { .. } => screen.small(say!(self, table_closed)),
        }
    }

    /// Opens the channel's table, or posts it again.
    pub fn table_button(&self) -> Button {
        Button::new(say!(self, button_table), Press::Table)
    }

    fn round_in_play(&self, screen: Screen, board: &Board, position: &Position, turn: SeatNo) -> Screen {
        let game = &board.game;
        let next = if game.has_computer() {
            say!(self, table_alone)
        } else {
            say!(
                self,
                table_next,
                next = self.seated(game, game.next_in(turn)),
                seated = game.occupants().count()
            )
        };
        // The tally heads a new round's board. Later it is at the foot, if a phone has room for it.
        let has_tally =
            !game.table().is_some_and(Table::is_at_first_turn) && game.timed_out_seats().next().is_none();
        let mut screen = screen
            .with(self.title_and_rules(game).blocks)
            .with(self.spoken_moves(game, MOVES_SHOWN))
            .text(self.timeouts(game))
            .heading(self.count(position))
            .text(self.cards_left(position))
            .text(self.turn(board, turn))
            .small(self.time_limit(board))
            .small(next)
            .small(self.tally(game).filter(|_| has_tally));
        screen.rows = self.move_rows(game, position, !board.thinking);
        // Refresh lets the player continue if the edit that ends the computer's pause never arrives.
        let refresh = board.thinking.then_some(Action::Refresh);
        let actions = [Answer::Join, Answer::Leave].map(Action::Answer).into_iter().chain(refresh);
        screen.row(actions.map(|action| self.button(game, action)))
    }

    fn empty_table(&self, screen: Screen, game: &Game) -> Screen {
        let Some(position) = game.rules().map(Position::start) else { return screen };
        let mut screen = screen
            .with(self.title_and_rules(game).blocks)
            .text(self.timeouts(game))
            .heading(self.count(&position))
            .text(say!(self, table_empty));
        screen.rows = self.move_rows(game, &position, true);
        screen.row([self.button(game, Action::Answer(Answer::Join)).tone(Tone::Good)])
    }

    fn round_result(&self, game: &Game, RoundResult { seat, end, said, .. }: RoundResult) -> String {
        let name = self.seated(game, seat);
        match end {
            RoundEnd::Cornered => say!(self, table_round_lost, name, said),
            RoundEnd::Blundered => say!(self, table_round_blundered, name, said),
            RoundEnd::Won => say!(self, table_round_won, name, said),
        }
    }

    fn remark_on(&self, game: &Game, result: RoundResult) -> Option<String> {
        match (result.end, result.in_a_row) {
            (RoundEnd::Won, rounds @ 2..) => Some(say!(self, table_won_again, rounds)),
            (_, rounds @ 2..) => Some(say!(self, table_lost_again, rounds)),
            (RoundEnd::Blundered, _) => Some(say!(self, table_unforced)),
            (RoundEnd::Cornered, _) => {
                Some(say!(self, table_thanks_to, name = self.seated(game, result.cornered_by?)))
            }
            (RoundEnd::Won, _) => None,
        }
    }

    /// The seated members who have lost or won the most rounds.
    fn tally(&self, game: &Game) -> Option<String> {
        let mut scorers: Vec<_> = game.seats.iter().filter(|seat| seat.is_in() && seat.tally > 0).collect();
        scorers.sort_by_key(|seat| Reverse(seat.tally));
        let entries = scorers
            .iter()
            .map(|seat| say!(self, table_tally_entry, name = self.name(seat.player), rounds = seat.tally));
        let more = (scorers.len() > TALLIES_SHOWN).then(|| "…".to_owned());
        let tally = entries.take(TALLIES_SHOWN).chain(more).collect::<Vec<_>>().join(" · ");
        let goal = game.rules().filter(|_| !scorers.is_empty())?.goal();
        Some(match goal {
            Goal::Avoid => say!(self, table_tally_lost, tally),
            Goal::Reach => say!(self, table_tally_won, tally),
        })
    }

    fn timeouts(&self, game: &Game) -> Option<String> {
        let names: Vec<_> = game.timed_out_seats().map(|seat| self.name(seat.player)).collect();
        (!names.is_empty()).then(|| say!(self, table_asleep, players = self.language.all_of(names)))
    }

    /// The latest moves. Where the steps are small, each is the numbers that its player would say aloud.
    fn spoken_moves(&self, game: &Game, shown: usize) -> Vec<Block> {
        let latest = &game.tail[game.tail.len().saturating_sub(shown)..];
        if !game.rules().is_some_and(|rules| is_counted_aloud(&rules)) {
            let line = |played: &Move| format!("+{} {}", played.step, self.seated(game, played.seat));
            return move_list(game, latest, latest.iter().map(line));
        }
        let entry = |played: &Move| Block::Entry {
            figure: words::run(played.hop()),
            text: self.seated(game, played.seat),
        };
        latest.iter().map(entry).collect()
    }
}

fn is_counted_aloud(rules: &Rules) -> bool {
    let steps = rules.steps();
    steps.min().get() == 1 && steps.max().get() == steps.count() && steps.count() <= LARGEST_SPOKEN_STEP
}
