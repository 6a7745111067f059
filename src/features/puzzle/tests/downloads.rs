//! Downloading the results of a channel's puzzle cards.

use crate::language::Language;
use crate::testing::against_hard::{begin_try, lose, post_got_it, press_card, win};
use crate::testing::prelude::*;
use crate::view::{Attachment, View};

async fn download(person: Person<'_>, card: CardId) -> Gradebook {
    match press_card(person, card, CardAction::Download).await {
        Ok(Reply::Download(gradebook)) => gradebook,
        other => panic!("not a download: {other:?}"),
    }
}

/// Each row as its member's number, their level, and for each card their tries and a mark for a win.
fn summary(gradebook: &Gradebook) -> Vec<String> {
    let cell = |record: &Option<PuzzleRecord>| {
        record.map_or("-".into(), |record| {
            format!("{}{}", record.tries, if record.result == PuzzleResult::Won { "w" } else { "" })
        })
    };
    let line = |Grades { member, level, records, .. }: &Grades| {
        let cells: Vec<_> = records.iter().map(cell).collect();
        format!("#{} level {}: {}", member.0.get() % 1_000, level.map_or(0, Level::get), cells.join(" "))
    };
    gradebook.rows.iter().map(line).collect()
}

#[tokio::test]
async fn a_host_gets_their_own_cards_in_this_channel_and_a_moderator_everyones() {
    let world = World::new().await;
    let (ann, bob, cat, colleague) = (world.by(ANN), world.by(BOB), world.by(CAT), world.by(member(4)));
    let [first, second, colleagues] =
        [post_got_it(ann).await, post_got_it(ann).await, post_got_it(colleague).await];
    win(&world, begin_try(bob.at(2), post_got_it(ann.at(2)).await).await).await;
    win(&world, game(bob.ask("ladder").await)).await;
    lose(&world, begin_try(bob, first).await).await;
    win(&world, begin_try(bob, first).await).await;
    lose(&world, begin_try(cat, second).await).await;
    win(&world, begin_try(cat, colleagues).await).await;
    press_card(ann, first, CardAction::Close).await.unwrap();

    assert_eq!(summary(&download(ann, first).await), ["#2 level 1: 2w -", "#3 level 0: - 1"]);
    assert_eq!(
        summary(&download(bob.moderating(), second).await),
        ["#3 level 0: - 1 1w", "#2 level 1: 2w - -"]
    );
    let refused = refusal(press_card(colleague, first, CardAction::Download).await);
    assert!(matches!(refused, Refusal::NotHostOrModerator(_)), "{refused:?}");
}

#[tokio::test]
async fn a_member_can_download_once_a_minute() {
    let mut world = World::new().await;
    let card = post_got_it(world.by(ANN)).await;
    download(world.by(ANN), card).await;
    world.wait(59 * SECOND).await;
    let again = press_card(world.by(ANN), card, CardAction::Download).await;
    assert_eq!(refusal(again), refusal!(refused_download_again));

    world.wait(SECOND).await;
    assert!(world.registry.downloads.is_empty());
    download(world.by(ANN), card).await;
}

#[tokio::test]
async fn past_its_limits_a_file_keeps_the_card_that_was_pressed_and_its_players() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let oldest = post_got_it(ann).await;
    win(&world, begin_try(world.by(BOB), oldest).await).await;
    let mut latest = oldest;
    for _ in 0..Gradebook::MOST_CARDS {
        press_card(ann, latest, CardAction::Close).await.unwrap();
        latest = post_got_it(ann).await;
    }
    let crowd = "WITH RECURSIVE crowd (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM crowd LIMIT 5001)
                 INSERT INTO tries (card, member, tries) SELECT ?, n, 1 FROM crowd";
    world.sql().execute(crowd, [latest.0]).unwrap();

    let Gradebook { cards, rows } = download(ann, oldest).await;
    assert_eq!((cards.len(), rows.len()), (Gradebook::MOST_CARDS.into(), Gradebook::MOST_ROWS.into()));
    assert_eq!((rows[0].member, rows[0].records[0].is_some()), (BOB, true));
}

#[tokio::test]
async fn a_language_with_a_decimal_comma_gets_semicolons() {
    let world = World::new().await;
    let gradebook = download(world.by(ANN), post_got_it(world.by(ANN)).await).await;
    for (language, start) in
        [(Language::English, "\u{feff}\"Name\",\""), (Language::German, "\u{feff}\"Name\";\"")]
    {
        let file = View { language, ..crate::view::tests::DISCORD }.download(&gradebook).attachment;
        let Some(Attachment::Text { contents, .. }) = file else { panic!("no file") };
        assert!(contents.starts_with(start), "{contents}");
    }
}
