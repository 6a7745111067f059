use super::*;
use crate::commands::{Action, Press};
use crate::engine::Difficulty;
use crate::testing::CAT;

fn saying(setup: Setup, totals: &[i64]) -> ReviewedGame {
    let mut totals = totals.iter();
    duel(setup, |position| Some(totals.next()? - position.total().get()))
}

fn duels() -> impl Strategy<Value = ReviewedGame> {
    (small_setups(), prop::collection::vec(0..60i64, 0..80))
        .prop_map(|(setup, picks)| arbitrary_duel(setup, picks))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, ..seeded() })]

    #[test]
    fn every_verdict_is_true(reviewed in duels()) {
        let (text, truth) = (DISCORD.review(&reviewed).to_markdown(), Truth::of(&reviewed.game.setup.unwrap()));
        let rows: Vec<_> = text.lines().filter(|line| *line != "```").filter_map(|line| line.strip_prefix('`')?.split_once('`')).collect();
        prop_assert_eq!(rows.len(), reviewed.moves.len().min(4));
        for (total, row) in rows {
            let played = reviewed.moves.iter().find(|played| played.total.get() == numbers(total)[0]).unwrap();
            let verdict = match truth.saying_wins(played.total.get()) {
                true => "kept the win",
                false if truth.saying_wins(played.hop().from.get()) => "had no win",
                false => "threw it away",
            };
            prop_assert!(row.ends_with(&format!("{} {verdict}", DISCORD.seated(&reviewed.game, played.seat))), "{}", text);
        }
    }

    #[test]
    fn what_decided_the_game_is_true(reviewed in duels()) {
        let (text, truth) = (DISCORD.review(&reviewed).to_markdown(), Truth::of(&reviewed.game.setup.unwrap()));
        let loser = reviewed.game.last_out().map_or_else(|| reviewed.moves.last().unwrap().seat.0 ^ 1, |(seat, ..)| seat.0);
        let name = DISCORD.member([ANN, BOB][usize::from(loser)]);
        let chances = reviewed.moves.iter().filter(|played| played.seat.0 == loser).map(|played| played.hop());
        let last_chance = chances.rev().find(|hop| !truth.saying_wins(hop.from.get()));
        let total = reviewed.total.get();

        if total <= reviewed.rules.last_safe().get() && !truth.saying_wins(total) {
            let better = numbers(between(between(&text, "could have won", ".").unwrap(), " to ", ".").unwrap());
            prop_assert!(text.contains(&format!("No move decided it\n{name} could")), "{}", text);
            prop_assert!(better.iter().all(|key| truth.winning_moves(total).contains(key)), "{}", text);
        } else if let Some(hop) = last_chance {
            let from = between(&text, &format!("\n{name} went from"), " to").unwrap();
            prop_assert_eq!(numbers(text.lines().next().unwrap()), [hop.to.get()]);
            let better = numbers(between(&text, "Going to", "would").unwrap());
            prop_assert_eq!(numbers(from), [hop.from.get()]);
            prop_assert!(better.iter().all(|key| truth.winning_moves(hop.from.get()).contains(key)), "{}", text);
        } else {
            prop_assert!(text.contains(&format!("{name} never had a winning move")), "{}", text);
        }
        prop_assert!(numbers(between(&text, "says them:", "\n").unwrap()).iter().all(|&key| truth.saying_wins(key)));
    }
}

#[test]
fn thousands_of_moves_give_a_short_review_around_the_deciding_one() {
    // Both play the best that they can, but for one slip by the first player.
    let reviewed = duel(range(1, 3, 1, 8_001, Goal::Avoid), |position| {
        Some(if position.total().get() == 2_001 { 1 } else { (position.room() % 4).max(1) })
    });
    assert!(reviewed.moves.len() > 2_000);
    insta::assert_snapshot!(DISCORD.review(&reviewed).to_markdown());
}

#[test]
fn the_widest_reviews_fit() {
    for (setup, length) in
        extremes().into_iter().flat_map(|setup| [0, 20, 3_000].map(|length| (setup, length)))
    {
        let reviewed =
            ReviewedGame { assisted: true, ..arbitrary_duel(setup, (0..length).map(|turn| turn * turn)) };
        for view in [DISCORD, TERMINAL] {
            assert_fits(view, &view.review(&reviewed));
        }
    }
}

#[test]
fn retry_is_offered_only_to_whoever_may() {
    let reviewed = saying(worked_example(), &[14, 19, 22, 26, 29]);
    for (retry, offered) in [(false, &[Action::Explain][..]), (true, &[Action::Retry, Action::Explain])] {
        let rows = DISCORD.review(&ReviewedGame { retry, ..reviewed.clone() }).rows;
        assert!(
            rows[0]
                .iter()
                .map(|button| button.press)
                .eq(offered.iter().map(|&action| Press::Game(reviewed.game.id, action)))
        );
    }
}

#[test]
fn every_ending() {
    let interrupted = |total: i64, end: fn(&mut Game)| {
        let mut game = begun(worked_example());
        game.play(ANN, Step::new(total - 10).unwrap(), &mut dice()).unwrap();
        end(&mut game);
        ReviewedGame::new(game.clone(), game.tail).unwrap()
    };
    let mut retried = saying(worked_example(), &[13, 16, 19, 23, 26, 29]);
    retried.moves.drain(..2);
    for played in &mut retried.moves {
        played.round -= 1;
    }
    let games = [
        saying(worked_example(), &[14, 19, 22, 26, 29]),
        ReviewedGame { assisted: true, ..saying(worked_example(), &[13, 18, 21, 25, 30]) },
        saying(worked_example(), &[13, 16, 21, 24, 27]),
        saying(worked_example(), &[14, 19, 22]),
        saying(worked_example(), &[]),
        interrupted(13, |game| game.leave(ANN).unwrap()),
        interrupted(14, Game::expire),
        interrupted(14, |game| game.stop(ANN, CAT).unwrap()),
        retried,
    ];
    insta::assert_snapshot!(games.map(|reviewed| DISCORD.review(&reviewed).to_markdown()).join("\n\n"));
}

#[test]
fn the_terminal_speaks_to_you() {
    let mut game = Game::solo(draft(ANN), worked_example(), Difficulty::Hard, First::Me, &mut dice());
    while game.is_live() {
        game.play(ANN, Step::new(4).unwrap(), &mut dice()).unwrap();
    }
    let screen =
        TERMINAL.review(&ReviewedGame { retry: true, ..ReviewedGame::new(game.clone(), game.tail).unwrap() });
    assert!(screen.attachment.is_none());
    insta::assert_snapshot!(anstream::adapter::strip_str(&screen.to_ansi()).to_string());
}
