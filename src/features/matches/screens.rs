//! What a match adds to a board: its score, its ready check, and how it ended.

use crate::game::{Board, BoutNo, Clock, Ending, Game, Match, MatchLength, Phase, SeatNo, Stage, Victory};
use crate::language::say;
use crate::view::{Screen, View, words};

impl View {
    /// The board of a tournament match before its first game.
    pub fn pairing(&self, board: &Board) -> Screen {
        let game = &board.game;
        let Some(series) = game.in_match() else { return self.title_and_rules(game) };
        let [one, other] = [SeatNo::FIRST, SeatNo::SECOND].map(|seat| self.seated(game, seat));
        let screen = Screen::from(self.title(game))
            .small(self.match_terms(series.length, series.clock))
            .text(say!(self, pairing_players, one, other));
        if game.has_ready_check() {
            return screen.with(self.ready_check(board).blocks).small(say!(self, pairing_terms));
        }
        screen.text(self.walkover(game)).small(self.why_match_ended(game))
    }

    /// The title of a tournament's board, which names its round.
    pub fn round_title(&self, game: &Game) -> Option<String> {
        let (series, round) = (game.in_match()?, self.round_name(game.pairing()?.bout.round_size()));
        if game.setup.is_none() || series.length == MatchLength::One {
            return Some(say!(self, title, name = say!(self, game_tournament), kind = round));
        }
        let kind = say!(self, kind_match_game, game = series.game_number(), games = series.length.games());
        Some(say!(self, title, name = round, kind))
    }

    /// The last lines of a board, once a game of a match has ended.
    pub fn match_result(&self, board: &Board, series: Match, ending: Ending) -> Screen {
        let game = &board.game;
        let heading = match (series.stage, game.winner()) {
            (Stage::Won(victor, _), _) => say!(self, result_match_won, winner = self.seated(game, victor)),
            (Stage::Open | Stage::Continued, Some(seat)) => {
                say!(self, result_won, winner = self.seated(game, seat))
            }
            (Stage::Stopped | Stage::PutOut(_), _) => say!(self, result_stopped),
            (Stage::Open | Stage::Continued | Stage::Abandoned, _) => say!(self, result_lapsed),
        };
        let screen = Screen::default()
            .heading(heading)
            .text(self.why_match_ended(game).or_else(|| self.why_it_ended(game, ending)))
            .small(self.score(game, series));
        match series.stage {
            Stage::Open => screen.with(self.ready_check(board).blocks),
            Stage::Continued => screen,
            Stage::PutOut(_) => screen.text(self.walkover(game)),
            Stage::Won(..) | Stage::Abandoned | Stage::Stopped => {
                screen.with(self.consequences(game)).with(self.rematch_offer(game))
            }
        }
    }

    /// The score. The players are always named in the same order, although they swap seats for every game.
    pub fn score(&self, game: &Game, series: Match) -> String {
        let [first, second] = game.score();
        let mut sides =
            [(self.seated(game, SeatNo::FIRST), first), (self.seated(game, SeatNo::SECOND), second)];
        if series.game_number().is_multiple_of(2) {
            sides.reverse();
        }
        let [(one, one_wins), (other, other_wins)] = sides;
        say!(self, match_score, one, one_wins, other, other_wins)
    }

    /// `None` if the match is not over, or if the result of its last game already explains why it is.
    pub fn why_match_ended(&self, game: &Game) -> Option<String> {
        let loser = |victor: SeatNo| self.seated(game, victor.opponent());
        match game.in_match()?.stage {
            Stage::Won(victor, Victory::Resignation) => {
                Some(say!(self, match_resigned, name = loser(victor)))
            }
            Stage::Won(victor, Victory::Absence) => Some(say!(self, match_absent, name = loser(victor))),
            Stage::Won(_, Victory::Lead) => Some(say!(self, match_lead)),
            Stage::Abandoned => Some(say!(self, match_abandoned)),
            Stage::Stopped => Some(say!(self, match_stopped)),
            Stage::PutOut(seat) => Some(say!(self, entrant_put_out, name = self.seated(game, seat))),
            Stage::Open | Stage::Continued | Stage::Won(_, Victory::Score) => None,
        }
    }

    pub fn match_length(&self, length: MatchLength) -> String {
        say!(self, match_length, games = length.games())
    }

    pub fn match_terms(&self, length: MatchLength, clock: Clock) -> String {
        say!(
            self,
            terms_match,
            length = self.match_length(length),
            clock = words::clock(self.language, clock)
        )
    }

    /// Names who has won a tournament match that was not played to its end.
    fn walkover(&self, game: &Game) -> Option<String> {
        let winner = self.seated(game, game.qualifier()?);
        Some(match game.pairing()?.bout {
            BoutNo::FINAL => say!(self, result_match_won, winner),
            _ => say!(self, pairing_walkover, winner),
        })
    }

    fn ready_check(&self, board: &Board) -> Screen {
        let game = &board.game;
        let call = match game.ready_seat() {
            Some(ready) => say!(self, ready_waiting, name = self.seated(game, ready.opponent())),
            None => say!(self, ready_call, first = game.phase == Phase::Waiting),
        };
        Screen::from(call).small(self.time_limit(board))
    }
}
