//! Every screen in every language, against Discord's limits and a phone's width.

use super::commands::registered;
use super::gallery::{self, Outcomes, TERMINAL, alt_text};
use super::{DISCORD, assert_within_discords_limits, games};
use crate::commands::{Reply, suggest};
use crate::engine::{Difficulty, Goal, LIMIT, Position};
use crate::features::coach::screens::tests::{extremes, hundred, range};
use crate::game::{Board, Keyword, Notation, Setup};
use crate::language::{Language, Translation};
use crate::view::columns::{PHONE_WIDTH, widest};
use crate::view::{Block, Form, View, form, suggestion};

/// Runs `faults` in every language, and fails with everything that it finds.
#[track_caller]
fn assert_none(faults: impl Fn(Language) -> Vec<String>) {
    let labelled =
        |&language| faults(language).into_iter().map(move |fault| format!("{language:?}: {fault}"));
    let mut found: Vec<_> = Language::ALL.iter().flat_map(labelled).collect();
    found.dedup();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn over(most: usize, text: impl AsRef<str>) -> Option<String> {
    let text = text.as_ref();
    (!(1..=most).contains(&text.encode_utf16().count())).then(|| format!("not within {most}: {text}"))
}

/// Replaces each id of a member or a channel with one of the greatest possible length.
fn with_longest_ids(markdown: &str) -> String {
    let lengthen = |piece: &str| match piece.split_once('>') {
        Some((id, rest)) if id.starts_with(['@', '#']) => format!("{id:0<21}>{rest}"),
        _ => piece.into(),
    };
    markdown.split('<').map(lengthen).collect::<Vec<_>>().join("<")
}

fn assert_fit(outcomes: &Outcomes) {
    assert_none(|language| {
        let mut faults = Vec::new();
        for (index, (_, screen)) in gallery::screens(registered(language), outcomes).iter().enumerate() {
            assert_within_discords_limits(screen);
            // A history is exempt: it checks its own length with the real ids, and moves to a file if it is
            // too long.
            if !matches!(outcomes.get(index), Some((_, Ok(Reply::History(_))))) {
                faults.extend(over(2_000, with_longest_ids(&screen.to_markdown())));
            }
            faults.extend(alt_text(screen).and_then(|text| over(1_024, text)));
        }
        faults
    });
}

#[test]
fn typical_screens_fit_discord() {
    assert_fit(&gallery::typical());
}

#[test]
fn the_fullest_screens_fit_discord() {
    assert_fit(&gallery::fullest());
}

#[test]
fn tables_fit_a_phone() {
    let mut outcomes = gallery::typical();
    outcomes.extend(gallery::long_records().map(|reply| (String::new(), Ok(reply))));
    assert_none(|language| {
        let screens = gallery::screens(View { language, ..DISCORD }, &outcomes);
        let too_wide = |block| match block {
            Block::Table(lines) if widest(lines.lines()) > PHONE_WIDTH => Some(format!("\n{lines}")),
            _ => None,
        };
        screens.into_iter().flat_map(|(_, screen)| screen.blocks).filter_map(too_wide).collect()
    });
}

#[test]
fn forms_fit_discord() {
    let widest = range(LIMIT / 10, LIMIT / 2, -LIMIT, LIMIT, Goal::Reach);
    let setups = [games::example(), widest, Setup { rules: widest.rules, ..hundred() }];
    assert_none(|language| {
        let forms = setups.map(|setup| form(language, &games::solo(setup, Difficulty::Easy)));
        let faults =
            |Form { title, label, placeholder }| [over(45, title), over(45, label), over(100, placeholder)];
        forms.into_iter().flat_map(faults).flatten().collect()
    });
}

#[test]
fn a_suggestion_fits_discord_and_its_label_reads_as_its_move() {
    let setups = extremes().into_iter().chain([range(1, 5, 0, 3, Goal::Avoid)]);
    let positions: Vec<_> = setups.map(|setup| Position::start(setup.rules)).collect();
    assert_none(|language| {
        let mut faults = Vec::new();
        for (&position, notation) in
            positions.iter().flat_map(|at| [(at, Notation::Total), (at, Notation::Step)])
        {
            for offer in suggest(position, notation, "") {
                let label = suggestion(language, &offer);
                let misread = notation.read(&label, &position) != Ok(offer.step);
                faults.extend(if misread { Some(format!("misread: {label}")) } else { over(100, label) });
            }
        }
        faults
    });
}

#[test]
fn a_move_button_is_plain_ascii() {
    let game = games::solo(range(1, 3, -20_000, 0, Goal::Avoid), Difficulty::Easy);
    for &language in Language::ALL {
        let board = View { language, ..DISCORD }.board(&Board::at_rest(game.clone()));
        assert_eq!(board.rows[0][0].label, "-19999");
    }
}

#[test]
fn what_describes_a_command_is_in_the_one_file_that_is_read_for_it() {
    for &language in Language::ALL {
        let commands = Translation::of_commands(language);
        for (_, phrase) in gallery::command_phrases() {
            assert_eq!(commands.say(&phrase), language.say(phrase));
        }
    }
}

#[test]
fn the_terminal_shows_everything_without_a_mention() {
    let outcomes = gallery::typical();
    assert_none(|language| {
        let screens = gallery::screens(View { language, ..TERMINAL }, &outcomes).into_iter();
        screens
            .map(|(_, screen)| screen.to_ansi())
            .filter(|text| text.is_empty() || text.contains("<@"))
            .collect()
    });
}
