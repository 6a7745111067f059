use ngame::engine::{Goal, Hop, Position, Review, Solver, Total, Verdict};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::brute::{Brute, range, seeded, small_rules};

#[test]
fn the_worked_example_turns_on_26() {
    let totals = [10, 14, 19, 22, 26, 29].map(Total::new);
    let hops = totals.windows(2).map(|pair| Hop { from: pair[0], to: pair[1] });
    let review = Review::new(&Solver::new(range(3, 5, 10, 30, Goal::Avoid)), hops);

    let verdicts: Vec<_> = review.judgements().iter().map(|judgement| judgement.verdict).collect();
    let (kept, threw, lost) = (Verdict::KeptWin, Verdict::ThrewWin, Verdict::WasLost);
    assert_eq!(verdicts, [threw, kept, lost, threw, kept]);
    assert_eq!(review.last_mistake(), Some(3));
    assert_eq!(review.accuracy().map(|side| (side.right, side.chances)), [(1, 2), (1, 2)]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_verdict_is_true(rules in small_rules(), choices in prop::collection::vec(any::<Index>(), 300)) {
        let steps: Vec<_> = rules.steps().iter().collect();
        let mut total = rules.base();
        let hops = choices.iter().map_while(|choice| {
            let from = Position::at(rules, total)?.total();
            total = from + *choice.get(&steps);
            Some(Hop { from, to: total })
        });
        let (review, brute) = (Review::new(&Solver::new(rules), hops), Brute::new(&rules));

        for judgement in review.judgements() {
            let winners = brute.winning_moves(judgement.hop.from.get());
            let truth = match (winners.is_empty(), winners.contains(&judgement.hop.to.get())) {
                (true, _) => Verdict::WasLost,
                (_, true) => Verdict::KeptWin,
                (_, false) => Verdict::ThrewWin,
            };
            prop_assert_eq!(judgement.verdict, truth);
            prop_assert_eq!(judgement.mattered, !winners.is_empty() && winners.len() < steps.len());
        }
    }
}
