use super::*;

fn explain(setup: &Setup, at: i64) -> String {
    DISCORD.explanation(setup, Total::new(at), false).to_markdown()
}

/// Rules, and a total from their base to their last safe number.
fn questions() -> impl Strategy<Value = (Setup, i64)> {
    small_setups().prop_flat_map(|setup| {
        let base = setup.rules.base().get();
        (Just(setup), prop_oneof![Just(base), base..=setup.rules.last_safe().get()])
    })
}

fn row(text: &str, heading: &str) -> Vec<i64> {
    text.lines().filter_map(|line| line.strip_prefix(heading)).flat_map(numbers).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, ..seeded() })]

    #[test]
    fn the_verdict_is_true((setup, at) in questions()) {
        let text = explain(&setup, at);
        let mover_wins = text.contains("The first player wins") || text.contains("the player to move wins");
        prop_assert_eq!(mover_wins, !Truth::of(&setup).saying_wins(at), "{}", text);
    }

    #[test]
    fn every_number_said_to_win_does((setup, at) in questions()) {
        let (text, truth) = (explain(&setup, at), Truth::of(&setup));
        let claims = [("Say ", " and you win"), ("saying ", " wins"), ("says them:", "\n"), ("Whoever said", "has")];
        let named: Vec<_> = claims.iter().filter_map(|(before, after)| between(&text, before, after)).flat_map(numbers).collect();
        prop_assert!(!named.is_empty() && named.iter().all(|&key| truth.saying_wins(key)), "{}", text);

        let openings = numbers(between(&text, "Start by going to", "\n").unwrap_or_default());
        prop_assert!(openings.iter().all(|key| truth.winning_moves(at).contains(key)), "{}", text);
    }

    #[test]
    fn the_key_numbers_are_listed_with_none_skipped((setup, at) in questions()) {
        let (text, truth) = (explain(&setup, at), Truth::of(&setup));
        let Some(row) = between(&text, "says them:", "\n") else { return Ok(()) };
        let mut listed = numbers(row);
        listed.sort_unstable();
        let floor = if row.ends_with('…') { listed[0] } else { at };
        prop_assert_eq!(listed, (floor..=truth.end).filter(|&total| truth.saying_wins(total)).collect::<Vec<_>>());
    }

    #[test]
    fn every_answer_leads_to_a_key_number((setup, at) in questions()) {
        let (text, truth) = (explain(&setup, at), Truth::of(&setup));
        let mut pairs: Vec<_> = row(&text, "They add").into_iter().zip(row(&text, "You add")).collect();
        let mut keys = numbers(between(&text, "next. From", ":").unwrap_or_default());
        if let Some(sum) = between(&text, "add up to", ".") {
            pairs.extend(truth.steps.iter().map(|&step| (step, numbers(sum)[0] - step)));
            keys.extend((at..=truth.end).filter(|&total| truth.saying_wins(total)));
        }
        for (key, (theirs, yours)) in keys.iter().flat_map(|key| pairs.iter().map(move |pair| (key, pair))) {
            let they_lose = key + theirs > setup.rules.last_safe().get();
            prop_assert!(truth.steps.contains(yours), "{}", text);
            prop_assert!(they_lose || truth.saying_wins(key + theirs + yours), "{}", text);
        }
    }

    #[test]
    fn a_pattern_goes_on_far_below_the_base(setup in small_setups()) {
        let (rules, text) = (setup.rules, explain(&setup, setup.rules.base().get()));
        let Some(period) = between(&text, "repeats every", ".").map(|period| numbers(period)[0]) else { return Ok(()) };
        let top = text.lines().find_map(|line| between(line, "From", "down, the pattern").filter(|_| line.contains("repeats")));
        let top = top.map_or(rules.last_safe().get(), |top| numbers(top)[0]);
        let base = (rules.base().get() - 500).max(-LIMIT);
        let truth = Truth::of(&with(*rules.steps(), base, rules.final_number().get(), rules.goal()).unwrap());
        prop_assert!((base + period..=top).all(|n| truth.saying_wins(n) == truth.saying_wins(n - period)), "{}", text);
    }
}

#[test]
fn a_pattern_is_claimed_only_where_the_table_shows_it() {
    let claim = |steps: &[i64], end| {
        let text = explain(&list(steps, 0, end, Goal::Reach), 0);
        text.lines().find(|line| line.contains("repeats")).map(str::to_owned)
    };
    assert_eq!(claim(&[2, 5, 7], 60).unwrap(), "The pattern repeats every 22.");
    assert_eq!(claim(&[2, 4, 7], 60).unwrap(), "From 56 down, the pattern repeats every 3.");
    assert_eq!(claim(&[2, 5, 7], 30), None);
    // Odd and even take turns until the large step comes into play.
    assert_eq!(claim(&[1, 40], 30), None);
}

#[test]
fn the_widest_explanations_fit() {
    for setup in extremes() {
        for (view, at) in [DISCORD, TERMINAL]
            .into_iter()
            .flat_map(|view| [(view, setup.rules.base()), (view, setup.rules.last_safe())])
        {
            assert_fits(view, &view.explanation(&setup, at, true));
        }
    }
}

#[test]
fn typical_explanations() {
    let cases = [
        (worked_example(), 10),
        (worked_example(), 24),
        (worked_example(), 28),
        (hundred(), 0),
        (range(1, 3, 0, 21, Goal::Avoid), 0),
        (range(4, 4, -20, 1, Goal::Reach), -20),
        (list(&[2, 5, 7], 0, 50, Goal::Reach), 0),
        (range(2, 1_000_000, -LIMIT, LIMIT, Goal::Reach), -LIMIT),
    ];
    insta::assert_snapshot!(cases.map(|(setup, at)| explain(&setup, at)).join("\n\n"));
}
