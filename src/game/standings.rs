//! Records, ratings, and whether a game between two people is rated.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use strum::{IntoStaticStr, VariantArray};

use super::{
    First, Game, Level, Match, MatchLength, MemberId, Mode, Move, Place, SeatNo, Setup, Stage, Streak,
};
use crate::engine::{Difficulty, Solver};

/// A rating with a deviation above this is provisional. The leaderboard's index has this number too.
const SETTLED_DEVIATION: f64 = 110.0;
/// How many rated duels and matches one pair may have in a UTC day.
pub const RATED_GAMES_A_DAY: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoloRecord {
    pub difficulty: Difficulty,
    pub clean: Tally,
    pub assisted: Tally,
}

/// A member's standing in one server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub rating: Rating,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    pub member: MemberId,

    /// One for each difficulty.
    pub solo: Vec<SoloRecord>,
    /// The member's rating in the server where the stats were asked for.
    pub rated: Option<Rated>,
    /// Its run is the one that is alive today.
    pub streak: Streak,
    /// The highest level of the ladder that they have passed.
    pub level: Option<Level>,
    /// The tournaments that they have won in this server.
    pub titles: u32,
}

/// Which leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ranking {
    #[default]
    Rating,
    Daily,
    Ladder,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    pub ranking: Ranking,
    pub top: Vec<Placing>,
    /// The page that follows, if anyone is on it.
    pub more: Option<Page>,
    pub caller: Option<Placing>,
}

/// Ten places of a leaderboard, named by the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page(u32);

impl Page {
    pub const FIRST: Self = Self(1);
    pub const PLACES: u32 = 10;
    const LAST_PLACE: u32 = 100;

    pub fn at(place: u32) -> Option<Self> {
        (place % Self::PLACES == 1 && place <= Self::LAST_PLACE).then_some(Self(place))
    }

    pub const fn first_place(self) -> u32 {
        self.0
    }
}

/// A line of a leaderboard. Of two equal scores, the one that was reached first has the better place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub place: u32,
    pub member: MemberId,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Rating(Rated),
    Streak(u32),
    /// How many levels have been passed.
    Levels(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// What one duel did to a rating, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
    pub provisional: bool,
}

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

impl Tally {
    pub const fn played(self) -> u32 {
        self.wins + self.losses
    }
}

impl Rating {
    pub const NEWCOMER: Self = Self { value: 1_500.0, deviation: 350.0, volatility: 0.06 };

    /// The rating after one rating period. Each result is an opponent's rating, and whether that opponent
    /// lost.
    ///
    /// Every duel is a period of its own, so that its board can show what it changed.
    pub fn after(self, results: &[(Self, bool)]) -> Self {
        let outcome = |won| if won { Outcomes::WIN } else { Outcomes::LOSS };
        let results: Vec<_> = results.iter().map(|&(other, won)| (other.glicko(), outcome(won))).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&self.glicko(), &results, &Glicko2Config::new());
        Self { value: rating, deviation, volatility }
    }

    #[expect(clippy::cast_possible_truncation, reason = "ratings stay within a few thousand")]
    pub const fn points(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// Orders ratings from the worst to the best. Every established rating is above every provisional one.
    pub fn rank(self) -> (bool, i32) {
        (!self.is_provisional(), self.points())
    }

    pub fn change_to(self, after: Self) -> RatingChange {
        RatingChange { before: self.points(), after: after.points(), provisional: after.is_provisional() }
    }

    const fn glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility }
    }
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
    use crate::testing::dice;
    use crate::testing::place;
    use crate::testing::setup;

    /// Mark Glickman, "Example of the Glicko-2 system". The paper rounds as it goes.
    #[test]
    fn the_worked_example_of_the_glicko_2_paper_is_reproduced() {
        let rating = |value, deviation| Rating { value, deviation, volatility: 0.06 };
        let results =
            [(rating(1_400.0, 30.0), true), (rating(1_550.0, 100.0), false), (rating(1_700.0, 300.0), false)];
        let after = rating(1_500.0, 200.0).after(&results);

        assert!((after.value - 1_464.06).abs() < 0.015, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.059_99).abs() < 0.000_01, "{after:?}");
    }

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
