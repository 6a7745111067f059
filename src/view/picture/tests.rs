use proptest::prelude::*;
use resvg::usvg::{Node, Rect};

use super::track::{Link, Track};
use super::*;
use crate::flow::Setup;
use crate::testing::seeded;
use crate::view::coach::tests::{
    DISCORD, any_setups, arbitrary_duel, extremes, hundred, small_setups, worked_example,
};
use crate::view::{Attachment, Screen};

fn picture(screen: Screen) -> Picture {
    let Some(Attachment::Picture(picture)) = screen.attachment else { panic!("no picture") };
    *picture
}

/// Its explanation, and the review of one game of it.
fn pictures(setup: Setup, picks: impl IntoIterator<Item = i64>) -> [Picture; 2] {
    let explanation = DISCORD.explanation(&setup, setup.rules.base(), false);
    [explanation, DISCORD.review(&arbitrary_duel(setup, picks))].map(picture)
}

/// Lays the text out in the real font, and checks every word, tile and badge against the others.
fn assert_tidy(picture: &Picture) {
    let tree = raster::parse(&paint::svg(picture), picture.language).unwrap();
    let (mut texts, mut shapes) = (Vec::new(), Vec::new());
    // The first shape is the card. Lines have no fill, and arrowheads are tiny.
    for node in tree.root().children().iter().skip(1) {
        match node {
            Node::Text(text) => texts.push(text.flattened().bounding_box().unwrap()),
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
        setup in prop_oneof![small_setups(), any_setups()],
        picks in prop::collection::vec(any::<i64>(), 1..80),
    ) {
        pictures(setup, picks).iter().for_each(assert_tidy);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_hop_drawn_is_legal_and_has_its_tiles(setup in small_setups(), picks in prop::collection::vec(0..60i64, 1..80)) {
        for picture in pictures(setup, picks) {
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
    for picture in
        extremes().into_iter().flat_map(|setup| pictures(setup, (0..3_000).map(|turn| turn * turn)))
    {
        assert_tidy(&picture);
        assert!(picture.alt_text().chars().count() <= 1_024);
    }
}

#[test]
fn only_a_game_too_long_to_show_has_a_gap() {
    let has_gap = |setup: Setup| {
        let solver = Solver::new(setup.rules);
        let track =
            Track::fit(&Picture::of_best_play(Language::English, &solver, setup.rules.base()), &solver);
        track.tiles.iter().any(|tile| tile.link == Link::Gap)
    };
    assert!(!has_gap(worked_example()));
    assert!(has_gap(hundred()));
}

#[test]
fn a_picture_is_a_png_800_pixels_wide() {
    let [explanation, _] = pictures(worked_example(), [0]);
    let png = explanation.png().unwrap();
    assert_eq!((&png[1..4], &png[16..20]), (&b"PNG"[..], &800_u32.to_be_bytes()[..]));
}
