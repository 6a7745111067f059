//! The coach's words, read back as a player would and checked against exhaustive search.

mod explanations;
mod hints;
mod reviews;
mod twists;

use proptest::prelude::*;

use crate::engine::{Goal, LIMIT, Position, Rules, Step, Steps, Total, Twist};
use crate::game::{
    Clock, First, Game, GameId, Grade, Hint, Phase, Player, Preset, ReviewedGame, Setup, Terms,
};
use crate::testing::{ANN, BOB, dice, draft, member, seeded};
use crate::view::{Medium, Screen, View};

pub const DISCORD: View = View {
    medium: Medium::Discord {
        app: member(9),
        commands: crate::view::CommandIds::UNKNOWN,
        privacy_policy: None,
    },
    ..crate::view::tests::DISCORD
};
const TERMINAL: View = View { medium: Medium::Terminal { alone: true }, files: false, ..DISCORD };

pub fn range(min: i64, max: i64, base: i64, end: i64, goal: Goal) -> Setup {
    with(Steps::range(min, max).unwrap(), base, end, goal).unwrap()
}

pub fn list(steps: &[i64], base: i64, end: i64, goal: Goal) -> Setup {
    with(Steps::list(steps.iter().copied()).unwrap(), base, end, goal).unwrap()
}

pub fn twisted(plain: Setup, twist: Twist) -> Setup {
    Setup { rules: plain.rules.with_twist(Some(twist)).unwrap(), ..plain }
}

pub fn worked_example() -> Setup {
    range(3, 5, 10, 30, Goal::Avoid)
}

pub fn hundred() -> Setup {
    Setup { preset: Some(Preset::Hundred), ..range(1, 10, 0, 100, Goal::Reach) }
}

fn with(steps: Steps, base: i64, end: i64, goal: Goal) -> Option<Setup> {
    let rules = Rules::new(steps, Total::new(base), Total::new(end), goal).ok()?;
    Some(Setup { rules, preset: Some(Preset::TwentyOne) })
}

/// Rules small enough to search, anywhere on the number line and in either notation.
pub fn small_setups() -> impl Strategy<Value = Setup> {
    let ranges = (1..9i64, 0..12i64).prop_map(|(min, more)| Steps::range(min, min + more).unwrap());
    let lists = prop::collection::vec(1..16i64, 1..6).prop_map(|items| Steps::list(items).unwrap());
    let base = prop_oneof![3 => -100..100i64, 1 => Just(-LIMIT), 1 => Just(LIMIT - 200)];
    let goal = prop_oneof![Just(Goal::Avoid), Just(Goal::Reach)];
    let preset = prop_oneof![Just(Preset::TwentyOne), Just(Preset::Hundred)];
    (prop_oneof![ranges, lists], base, 1..=200i64, goal, preset).prop_filter_map(
        "no game",
        |(steps, base, span, goal, preset)| {
            Some(Setup { preset: Some(preset), ..with(steps, base, base + span, goal)? })
        },
    )
}

/// Rules whose steps, span and totals each have any number of digits.
pub fn any_setups() -> impl Strategy<Value = Setup> {
    let size = || prop_oneof![0..5u32, 0..=15u32].prop_flat_map(|digits| 0..=10_i64.pow(digits));
    let ranges = (size(), size()).prop_map(|(min, more)| Steps::range(min, min + more).ok());
    let lists = prop::collection::vec(1..=1_000i64, 1..=15).prop_map(|items| Steps::list(items).ok());
    let base = (size(), any::<bool>()).prop_map(|(base, below)| if below { -base } else { base });
    let goal = prop_oneof![Just(Goal::Avoid), Just(Goal::Reach)];
    (prop_oneof![ranges, lists], base, size(), goal)
        .prop_filter_map("no game", |(steps, base, span, goal)| with(steps?, base, base + span, goal))
}

/// The rules with the longest numbers, lists and games.
pub fn extremes() -> Vec<Setup> {
    let scattered: Vec<_> = (0..15).map(|index| 1_000 - index * index * 3).collect();
    let setups = [Goal::Avoid, Goal::Reach].map(|goal| {
        [
            range(1, 3, -LIMIT, LIMIT, goal),
            range(1, LIMIT, -LIMIT, LIMIT, goal),
            range(LIMIT, LIMIT, -LIMIT, LIMIT, goal),
            range(LIMIT / 90, LIMIT / 70, -LIMIT, LIMIT, goal),
            range(LIMIT / 90, LIMIT / 90 + 9, -LIMIT, -LIMIT / 9, goal),
            range(100, 90_000, -99_999, 99_999, goal),
            list(&scattered, -LIMIT, 10_000 - LIMIT, goal),
            list(&[1, 998], 0, 10_000, goal),
            twisted(range(1, 15, -LIMIT, 1_000 - LIMIT, goal), Twist::NoRepeat),
            twisted(range(1, 900, -LIMIT, 1_000 - LIMIT, goal), Twist::Double),
            twisted(range(100, 105, -LIMIT, 1_000 - LIMIT, goal), Twist::Cards),
            list(&[2, 5, 7], -LIMIT, 10_000 - LIMIT, goal),
        ]
    });
    setups.concat()
}

/// A duel in which Ann is about to start.
fn begun(setup: Setup) -> Game {
    let terms = Terms { opponent: Some(BOB), first: First::Me, clock: Clock::DEFAULT };
    let mut game = Game::invitation(draft(ANN), Some(setup), terms).unwrap();
    game.accept(BOB, &mut dice()).unwrap();
    game
}

/// A duel in which `choose` picks each step, until it ends or `choose` gives up.
fn duel(setup: Setup, mut choose: impl FnMut(&Position) -> Option<i64>) -> ReviewedGame {
    let (mut game, mut moves, mut dice) = (begun(setup), Vec::new(), dice());
    while let (Phase::Playing { position, .. }, Some(Player::Member(mover))) = (game.phase, game.mover()) {
        match choose(&position) {
            Some(step) => {
                game.play(mover, Step::new(step).unwrap(), &mut dice).unwrap();
                moves.extend(game.tail.last());
            }
            None => game.leave(mover).unwrap(),
        }
    }
    ReviewedGame::new(game, moves).unwrap()
}

/// A duel in which each of `picks` selects a legal step, safe or not.
pub fn arbitrary_duel(setup: Setup, picks: impl IntoIterator<Item = i64>) -> ReviewedGame {
    let mut picks = picks.into_iter();
    duel(setup, |position| {
        let steps = position.legal_steps();
        let index = picks.next()?.rem_euclid(steps.count());
        let listed = || steps.iter().nth(index.try_into().unwrap()).unwrap().get();
        Some(if steps.is_list() { listed() } else { steps.min().get() + index })
    })
}

/// Whether saying each total wins, found from the wording of the rules alone.
struct Truth {
    steps: Vec<i64>,
    end: i64,
    /// From the final number down.
    wins: Vec<bool>,
}

impl Truth {
    fn of(setup: &Setup) -> Self {
        let rules = setup.rules;
        let (steps, end) = (rules.steps().iter().map(Step::get).collect(), rules.final_number().get());
        let mut truth = Self { steps, end, wins: vec![rules.goal() == Goal::Reach] };
        for total in (rules.base().get()..end).rev() {
            truth.wins.push(truth.winning_moves(total).is_empty());
        }
        truth
    }

    fn saying_wins(&self, total: i64) -> bool {
        usize::try_from(self.end - total).is_ok_and(|below| self.wins[below])
    }

    fn winning_moves(&self, total: i64) -> Vec<i64> {
        self.steps.iter().map(|step| total + step).filter(|&next| self.saying_wins(next)).collect()
    }
}

/// What stands between `before` and the next `after`.
fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(before)?;
    Some(rest.split_once(after).map_or(rest, |(inside, _)| inside))
}

/// Every number that `text` names, with runs such as `3–5` and `-9 to -7` spelled out.
fn numbers(text: &str) -> Vec<i64> {
    let plain = text.replace('–', " to ").replace(['*', ',', '\u{2060}'], "");
    let (mut found, mut in_run): (Vec<i64>, _) = (Vec::new(), false);
    for word in plain.split_whitespace() {
        if let Ok(number) = word.parse() {
            let first = found.last().filter(|_| in_run).map_or(number, |last| last + 1);
            found.extend(first..=number);
        }
        in_run = word == "to";
    }
    found
}

#[track_caller]
fn assert_fits(view: View, screen: &Screen) {
    let text = screen.to_markdown();
    assert!(view.in_terminal() || screen.fits_discord(), "{text}");
    assert!(view.files || screen.attachment.is_none());
    let block = between(&text, "```", "```").unwrap_or_default();
    assert!(block.lines().all(|line| line.chars().count() <= 32), "{block}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_screen_fits_at_any_scale(setup in any_setups(), picks in prop::collection::vec(any::<i64>(), 0..80)) {
        let (position, notation) = (Position::start(setup.rules), setup.notation());
        let reviewed = arbitrary_duel(setup, picks);
        for view in [DISCORD, TERMINAL] {
            assert_fits(view, &view.hint(&Hint { grade: Grade::Move, position, notation, against: crate::engine::Difficulty::Hard, may_go_second: false, level: None, game: GameId(1) }));
            assert_fits(view, &view.explanation(&setup, position.total(), true));
            assert_fits(view, &view.review(&reviewed));
        }
    }
}
