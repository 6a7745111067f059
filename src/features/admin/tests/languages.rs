//! Which language each message gets.

use std::collections::BTreeSet;

use crate::engine::Solver;
use crate::language::Language::{self, English, French, German, Japanese, Polish};
use crate::testing::prelude::*;
use crate::view::View;
use crate::view::tests::{DISCORD, transcript};

impl Person<'_> {
    const fn speaking(mut self, language: Language) -> Self {
        self.caller.languages.member = language;
        self
    }

    const fn under_locale(mut self, server: Option<Language>) -> Self {
        self.caller.languages.server = server;
        self
    }
}

impl World {
    fn language_of(&self, person: Person<'_>, outcome: &Outcome) -> Language {
        self.registry.languages_for(&person.caller).of(outcome)
    }

    async fn answer_to(&self, person: Person<'_>, line: &str) -> Language {
        self.language_of(person, &person.ask(line).await)
    }

    async fn duel_between(&self, host: Person<'_>, guest: Person<'_>) -> Game {
        let invitation = game(host.challenge(guest.caller.member, "first:me").await);
        game(guest.press(&invitation, Action::Answer(Answer::Accept)).await)
    }

    /// What the person reads of an outcome.
    fn read(&self, person: Person<'_>, outcome: &Outcome) -> String {
        transcript(&View { language: self.language_of(person, outcome), ..DISCORD }.outcome(outcome))
    }
}

fn card(outcome: Outcome) -> Card {
    let Ok(Reply::Card(card)) = outcome else { panic!("not a card: {outcome:?}") };
    card
}

#[tokio::test]
async fn a_public_message_follows_the_setting_then_the_locale_then_the_players() {
    let cases = [
        ("pl", Some(French), German, Polish),
        ("en", Some(French), German, English),
        ("auto", Some(French), German, French),
        ("auto", None, German, German),
        ("auto", None, Japanese, English),
        ("auto", None, English, English),
    ];
    for (setting, locale, guest, expected) in cases {
        let world = World::new().await;
        let [ann, bob] =
            [(ANN, German), (BOB, guest)].map(|(id, own)| world.by(id).speaking(own).under_locale(locale));
        ann.ask(&format!("settings language:{setting}")).await.unwrap();
        assert_eq!(
            world.duel_between(ann, bob).await.language(),
            expected,
            "{setting}, {locale:?}, {guest:?}"
        );

        let id = card(ann.ask("tournament").await).id;
        bob.send(Request::Press(Press::Card(id, CardAction::Join))).await.unwrap();
        let shown = card(bob.send(Request::Press(Press::Card(id, CardAction::Show))).await);
        assert_eq!(shown.language, expected, "{setting}, {locale:?}, {guest:?}");
    }
}

#[tokio::test]
async fn a_private_reply_is_in_the_members_language_whatever_the_servers() {
    let world = World::new().await;
    let [ann, bob] = [(ANN, German), (BOB, English)]
        .map(|(id, own)| world.by(id).speaking(own).under_locale(Some(French)));
    ann.ask("settings language:pl").await.unwrap();
    for (person, own) in [(ann, German), (bob, English)] {
        for line in ["help", "resign", "explain", "daily"] {
            assert_eq!(world.answer_to(person, line).await, own, "{line}");
        }
        assert_eq!(world.answer_to(person.at(2), "ladder").await, own);
        assert_eq!(world.answer_to(person.at(3), "start private:true").await, own);
        for line in ["start", "leaderboard", "puzzle"] {
            assert_eq!(world.answer_to(person.at(4), line).await, Polish, "{line}");
        }
        assert_eq!(world.answer_to(person.at(4), "hint").await, own);
    }
}

#[tokio::test]
async fn an_onlooker_reads_their_own_language_and_leaves_the_games_alone() {
    let world = World::new().await;
    let [ann, bob, cat] =
        [(ANN, German), (BOB, German), (CAT, English)].map(|(id, own)| world.by(id).speaking(own));
    let duel = world.duel_between(ann, bob).await;
    assert_eq!(world.language_of(cat, &cat.press(&duel, Action::Resign).await), English);
    assert_eq!(world.language_of(ann, &ann.says("1").await), German);
    assert_eq!(world.language_of(cat, &cat.moderating().send(Request::Stop(ANN)).await), German);
}

#[tokio::test]
async fn a_game_keeps_its_language_when_it_changes_by_itself_also_after_a_restart() {
    for (locale, expected) in [(None, Japanese), (Some(French), French)] {
        for restart in [false, true] {
            let mut world = World::new().await;
            let [ann, bob] = [ANN, BOB].map(|id| world.by(id).speaking(Japanese).under_locale(locale));
            world.duel_between(ann, bob).await;
            if restart {
                world = world.restart(MINUTE).await;
            }
            let mut boards = world.wait(HOUR).await;
            boards.extend(world.wait(HOUR).await);
            assert!(boards.last().is_some_and(|board| !board.game.is_live()));
            assert!(boards.iter().all(|board| board.game.language() == expected), "{locale:?}, {restart}");
        }
    }
}

#[tokio::test]
async fn a_pairing_has_its_cards_language_until_both_players_have_been_heard() {
    let mut world = World::new().await;
    let id = card(world.by(ANN).ask("tournament").await).id;
    let press = |action| Request::Press(Press::Card(id, action));
    for guest in [BOB, CAT] {
        world.by(guest).speaking(German).send(press(CardAction::Join)).await.unwrap();
    }
    world.by(ANN).send(press(CardAction::Join)).await.unwrap();
    world.by(ANN).send(press(CardAction::Begin)).await.unwrap();
    world.registry.settle_card(id).await.unwrap();
    let pairing = world.wait(SECOND).await.pop().unwrap().game;
    let mut languages = vec![pairing.language()];
    for player in pairing.seats.iter().filter_map(|seat| seat.player.member()) {
        languages
            .push(game(world.by(player).speaking(German).press(&pairing, Action::Ready).await).language());
    }
    assert_eq!(languages, [English, English, German]);
}

/// All that a member reads as they play, lose, review, climb a level and join a tournament.
async fn an_evening_in(language: Language) -> String {
    let world = World::new().await;
    let [ann, bob] = [ANN, BOB].map(|id| world.by(id).speaking(language));
    let mut outcomes =
        vec![ann.ask("help").await, ann.ask(&format!("start {EXAMPLE} difficulty:hard")).await];
    outcomes.extend([
        ann.says("99").await,
        ann.ask("hint").await,
        ann.says("14").await,
        ann.says("22").await,
    ]);
    let lost = game(outcomes.last().unwrap().clone());
    assert_eq!(lost.won_by(), Some(Player::Computer));
    outcomes.extend([ann.press(&lost, Action::Review).await, ann.ask("ladder").await]);

    let mut level = game(outcomes.last().unwrap().clone());
    while let Phase::Playing { position, .. } = level.phase {
        let best = Solver::new(level.rules().unwrap()).best_move(position.total());
        outcomes.push(match best {
            Some(key) => ann.says(&format!("+{}", position.total().distance_to(key))).await,
            None => ann.press(&level, Action::GoSecond(level.revision)).await,
        });
        level = game(outcomes.last().unwrap().clone());
    }
    assert_eq!(level.won_by(), Some(Player::Member(ANN)));

    outcomes.extend([ann.ask("stats").await, bob.ask("tournament").await]);
    let id = card(outcomes.last().unwrap().clone()).id;
    for action in [CardAction::Join, CardAction::Show] {
        outcomes.push(Ok(ann.send(Request::Press(Press::Card(id, action))).await.unwrap()));
    }
    outcomes.iter().map(|outcome| world.read(ann, outcome) + "\n").collect()
}

/// Every run of three words in the text, outside backticks.
fn turns_of_phrase(text: &str) -> BTreeSet<String> {
    let prose = text.split('`').step_by(2).flat_map(str::lines);
    let runs = |line: &str| {
        let words: Vec<_> =
            line.split_whitespace().map(|word| word.trim_matches(['*', '.', ',', ':'])).collect();
        let is_prose =
            |run: &&[&str]| run.iter().all(|word| !word.is_empty() && word.chars().all(char::is_alphabetic));
        words.windows(3).filter(is_prose).map(|run| run.join(" ")).collect::<Vec<_>>()
    };
    prose.flat_map(runs).collect()
}

#[tokio::test]
async fn in_every_language_a_whole_evening_passes_without_an_english_sentence() {
    let english = turns_of_phrase(&an_evening_in(English).await);
    assert!(english.len() > 50, "{english:?}");
    for &language in Language::ALL.iter().filter(|&&language| language != English) {
        let read = turns_of_phrase(&an_evening_in(language).await);
        assert_eq!(read.intersection(&english).next(), None, "{language:?}");
    }
}
