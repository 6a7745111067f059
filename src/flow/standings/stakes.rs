//! Which duels and matches move ratings.

use serde::{Deserialize, Serialize};

use crate::engine::Solver;
use crate::flow::{First, Game, Match, MatchLength, Mode, Move, Place, SeatNo, Setup, Stage};

/// How many rated duels and matches one pair may have in a UTC day.
pub const RATED_GAMES_A_DAY: u32 = 5;

/// Whether a result changes ratings. This is decided at the start, but a rated game becomes unrated if skill
/// turns out to have played no part in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stakes {
    Rated,
    Unrated(Unrated),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unrated {
    NoServer,
    ChosenStart,
    Forced,
    TooShort,
    PlayedEnough,
    /// The game ended before both players had moved, or a match of several games ended before anyone had.
    Unplayed,
    /// The loser was never in a won position.
    Toss,
}

impl Stakes {
    /// The stakes of a match, whose rules and start are always fair.
    pub const fn of_match(place: Place) -> Self {
        if place.server.is_some() { Self::Rated } else { Self::Unrated(Unrated::NoServer) }
    }

    /// The stakes of a duel, judged by its own terms. The store applies the pair's daily limit of rated
    /// games.
    ///
    /// Random rules that are yet to be drawn always offer a choice, and are always long enough.
    pub fn of(setup: Option<Setup>, first: First, place: Place) -> Self {
        let rules = setup.map(|setup| setup.rules);
        let bars = [
            (place.server.is_none(), Unrated::NoServer),
            (first != First::Random, Unrated::ChosenStart),
            (rules.is_some_and(|rules| rules.steps().count() < 2), Unrated::Forced),
            (rules.is_some_and(|rules| rules.way() < 3 * rules.steps().max().get()), Unrated::TooShort),
        ];
        bars.into_iter().find(|&(applies, _)| applies).map_or(Self::Rated, |(_, why)| Self::Unrated(why))
    }
}

impl Game {
    pub const fn unrate(&mut self, why: Unrated) {
        if let Mode::Duel { stakes, .. } | Mode::Match(Match { stakes, .. }) = &mut self.mode {
            *stakes = Stakes::Unrated(why);
        }
    }

    /// Who has won the whole contest: the match if there is one, or else the game.
    pub const fn victor(&self) -> Option<SeatNo> {
        match self.in_match() {
            Some(Match { stage: Stage::Won(seat, _), .. }) => Some(seat),
            Some(_) => None,
            None => self.winner(),
        }
    }

    /// Why a result says nothing of its players' skill, given every move of this game.
    pub fn reason_to_unrate(&self, moves: &[Move]) -> Option<Unrated> {
        if self.in_match().is_some_and(|series| series.length != MatchLength::One) {
            return (!self.has_been_played()).then_some(Unrated::Unplayed);
        }
        if moves.len() < 2 {
            return Some(Unrated::Unplayed);
        }
        let (loser, solver) = (self.victor()?.opponent(), Solver::new(self.rules()?));
        let left_at = self.position().filter(|_| moves.last().is_some_and(|last| last.seat != loser));
        let own_moves = moves.iter().filter(|played| played.seat == loser);
        let mut faced = own_moves.filter_map(|played| played.position(*solver.rules())).chain(left_at);
        faced.all(|position| solver.is_lost(&position)).then_some(Unrated::Toss)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Twist;
    use crate::testing::{dice, place, setup};

    #[test]
    fn only_a_fair_duel_of_some_length_in_a_server_is_rated() {
        let of =
            |max, final_number, first, place| Stakes::of(Some(setup(3, max, 0, final_number)), first, place);
        let (server, dm) = (place(1), Place { server: None, ..place(1) });

        assert_eq!(of(5, 16, First::Random, server), Stakes::Rated);
        assert_eq!(of(5, 15, First::Random, server), Stakes::Unrated(Unrated::TooShort));
        assert_eq!(of(3, 99, First::Random, server), Stakes::Unrated(Unrated::Forced));
        assert_eq!(of(5, 99, First::Me, server), Stakes::Unrated(Unrated::ChosenStart));
        assert_eq!(of(5, 99, First::Random, dm), Stakes::Unrated(Unrated::NoServer));
    }

    #[test]
    fn drawing_random_rules_never_changes_the_stakes() {
        let (mut dice, undrawn) = (dice(), Stakes::of(None, First::Random, place(1)));
        for twist in [None, Some(Twist::NoRepeat), Some(Twist::Double)].repeat(300) {
            assert_eq!(Stakes::of(Some(Setup::random(twist, &mut dice)), First::Random, place(1)), undrawn);
        }
    }
}
