use proptest::prelude::*;
use resvg::usvg::{Node, Rect};

use super::track::{Link, Track};
use super::*;
use crate::engine::LIMIT;
use crate::features::coach::screens::tests::{
    any_setups, arbitrary_duel, extremes, hundred, small_setups, worked_example,
};
use crate::game::{Keyword, Setup};
use crate::language::phrase;
use crate::testing::seeded;
use crate::view::tests::DISCORD;
use crate::view::{Attachment, Screen, View};

fn picture(screen: Screen) -> Picture {
    let Some(Attachment::Picture(picture)) = screen.attachment else { panic!("no picture") };
    *picture
}

/// The pictures of these rules' explanation, and of the review of one game played under them.
fn pictures(language: Language, setup: Setup, picks: impl IntoIterator<Item = i64>) -> [Picture; 2] {
    let view = View { language, ..DISCORD };
    let explanation = view.explanation(&setup, setup.rules.base(), false);
    [explanation, view.review(&arbitrary_duel(setup, picks))].map(picture)
}

/// Lays the text out in the real font, and checks every word, tile and badge against the others.
fn assert_tidy(picture: &Picture) {
    let tree = text::parse(&paint::svg(picture), picture.language).unwrap();
    let (mut texts, mut shapes) = (Vec::new(), Vec::new());
    // The first shape is the card. Lines have no fill, and arrowheads are tiny.
    for node in tree.root().children().iter().skip(1) {
        match node {
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                let missing: String =
                    glyphs.filter(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.as_str()).collect();
                assert!(missing.is_empty(), "the fonts lack {missing:?}: run assets/subset-fonts.sh");
                texts.push(text.flattened().bounding_box().unwrap());
            }
            Node::Path(path) if path.fill().is_some() => {
                shapes.extend(path.bounding_box().filter(|shape| shape.height() > 8.0));
            }
            _ => {}
        }
    }
    let holds = |outer: &Rect, inner: &Rect| {
        let across = outer.left() <= inner.left() && inner.right() <= outer.right();
        across && outer.top() <= inner.top() && inner.bottom() <= outer.bottom()
    };
    let meet = |a: &Rect, b: &Rect| {
        a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() && b.top() < a.bottom()
    };
    let card = Rect::from_ltrb(4.0, 4.0, tree.size().width() - 4.0, tree.size().height() - 4.0).unwrap();
    assert!(texts.len() >= 4, "text is missing: {picture:?}");
    for boxes in [&texts, &shapes] {
        for (index, one) in boxes.iter().enumerate() {
            assert!(holds(&card, one), "{one:?} is cut off: {picture:?}");
            assert!(!boxes[..index].iter().any(|other| meet(one, other)), "{one:?} overlaps: {picture:?}");
        }
    }
    for text in &texts {
        let spills = shapes.iter().any(|shape| meet(shape, text) && !holds(shape, text));
        assert!(!spills, "{text:?} spills: {picture:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn nothing_overlaps_or_is_cut_off(
        language in prop::sample::select(Language::ALL),
        setup in prop_oneof![small_setups(), any_setups()],
        picks in prop::collection::vec(any::<i64>(), 1..80),
    ) {
        pictures(language, setup, picks).iter().for_each(assert_tidy);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_hop_drawn_is_legal_and_has_its_tiles(setup in small_setups(), picks in prop::collection::vec(0..60i64, 1..80)) {
        for picture in pictures(Language::English, setup, picks) {
            let track = Track::fit(&picture, &Solver::new(setup.rules));
            prop_assert!(!track.hops.is_empty());
            for (_, hop) in &track.hops {
                prop_assert!(setup.rules.steps().iter().any(|step| hop.from + step == hop.to));
                prop_assert!(track.tile(hop.from).is_some() && track.tile(hop.to).is_some());
            }
            if let Some(Fork { from, said, better, .. }) = picture.fork {
                prop_assert!([from, better].into_iter().chain(said).all(|total| track.tile(total).is_some()));
            }
        }
    }
}

#[test]
fn the_widest_games_are_tidy_and_described() {
    for picture in extremes()
        .into_iter()
        .flat_map(|setup| pictures(Language::English, setup, (0..3_000).map(|turn| turn * turn)))
    {
        assert_tidy(&picture);
        assert!(picture.alt_text().chars().count() <= 1_024);
    }
}

#[test]
fn in_every_language_a_short_game_and_the_widest_are_tidy() {
    let widest = extremes();
    for &language in Language::ALL {
        for setup in [worked_example(), widest[1], widest[3], widest[5]] {
            pictures(language, setup, (1..30).map(|turn| turn * turn)).iter().for_each(assert_tidy);
        }
    }
}

#[test]
fn every_word_that_can_be_drawn_has_its_glyphs_and_wraps() {
    let total = -LIMIT;
    let mut phrases = vec![
        phrase!(picture_mistake, said = total, better = total),
        phrase!(explain_already_won, total),
        phrase!(picture_said, total),
        phrase!(picture_wins, total),
        phrase!(legend_key),
        phrase!(legend_more_keys),
        phrase!(legend_loses),
        phrase!(legend_first),
        phrase!(legend_second),
        phrase!(legend_left_out),
        phrase!(legend_label, label = "A", total),
    ];
    for first in [true, false] {
        phrases.extend([
            phrase!(picture_hopeless, first),
            phrase!(picture_open, first),
            phrase!(picture_forfeit, first),
            phrase!(picture_best_play, first),
            phrase!(review_start_heading, first),
        ]);
    }
    for &language in Language::ALL {
        let said: Vec<_> = phrases.iter().map(|phrase| language.say(phrase.clone())).collect();
        let [explanation, _] = pictures(language, worked_example(), [0]);
        assert_tidy(&Picture { headline: said.join(" "), ..explanation });
    }
}

#[test]
fn only_a_game_too_long_to_show_has_a_gap() {
    let has_gap = |setup: Setup| {
        let solver = Solver::new(setup.rules);
        let track = Track::fit(
            &Picture::of_best_play(
                Language::English,
                &solver,
                setup.rules.base(),
                Some(Position::start(setup.rules)),
            ),
            &solver,
        );
        track.tiles.iter().any(|tile| tile.link == Link::Gap)
    };
    assert!(!has_gap(worked_example()));
    assert!(has_gap(hundred()));
}

#[test]
fn a_picture_is_a_png_800_pixels_wide() {
    let [explanation, _] = pictures(Language::English, worked_example(), [0]);
    let png = explanation.png().unwrap();
    assert_eq!((&png[1..4], &png[16..20]), (&b"PNG"[..], &800_u32.to_be_bytes()[..]));
}
