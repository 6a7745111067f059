//! Every kind of screen, as it reads on Discord.

mod catalogue;
mod commands;
mod events;
mod gallery;
mod games;
mod languages;
mod proofs;

use std::collections::BTreeSet;

use strum::VariantArray;

use super::names::mention;
use super::{Button, CommandIds, Medium, Screen, Tone, View, mentioned};
use crate::commands::Reply;
use crate::game::{Board, Event, Game, Phase, Player, Progress, Refusal};
use crate::language::Language;
use crate::testing::member;

pub const DISCORD: View = View {
    medium: Medium::Discord { app: member(0), commands: CommandIds::UNKNOWN, privacy_policy: None },
    language: Language::English,
    files: true,
};

/// A screen as text, with its buttons as `[enabled]`, `(disabled)` and `[red!]`.
pub fn transcript(screen: &Screen) -> String {
    assert_within_discords_limits(screen);
    let button = |button: &Button| match (button.enabled, button.tone) {
        (false, _) => format!("({})", button.label),
        (_, Tone::Danger) => format!("[{}!]", button.label),
        _ => format!("[{}]", button.label),
    };
    let rows = screen.rows.iter().map(|row| row.iter().map(button).collect::<Vec<_>>().join(" "));
    let text = [screen.to_markdown()].into_iter().chain(rows).collect::<Vec<_>>().join("\n");
    let names = ["app", "ann", "bob", "cat", "dan", "eve", "fay"].into_iter().zip(0..);
    names.fold(text, |text, (name, number)| {
        text.replace(&format!("<@{}>", member(number)), &format!("@{name}"))
    })
}

/// Asserts that the screen fits in a Discord message without being shortened.
#[track_caller]
pub fn assert_within_discords_limits(screen: &Screen) {
    assert!(!screen.to_markdown().is_empty() && screen.fits_discord(), "{screen:?}");
    assert!(
        screen.rows.len() <= 5 && screen.rows.iter().all(|row| (1..=5).contains(&row.len())),
        "{screen:?}"
    );
    let buttons = screen.rows.concat();
    let ids: BTreeSet<_> = buttons.iter().map(|button| button.press.to_string()).collect();
    assert!(ids.len() == buttons.len() && ids.iter().all(|id| id.len() <= 100), "{buttons:?}");
    assert!(buttons.iter().all(|button| (1..=80).contains(&button.label.chars().count())), "{buttons:?}");
}

/// Shows the samples in every language, and returns how they read in English.
fn album<T: Clone>(samples: &[(&str, T)], show: impl Fn(View, T) -> Screen) -> String {
    let pages = |language| {
        let page = |(name, sample)| {
            format!("=== {name}\n{}", transcript(&show(View { language, ..DISCORD }, sample)))
        };
        samples.iter().cloned().map(page).collect::<Vec<_>>().join("\n\n")
    };
    for &language in Language::VARIANTS {
        assert!(!pages(language).contains(['{', '}']), "{language:?} leaves a variable unfilled");
    }
    pages(Language::English)
}

#[test]
fn refusals() {
    insta::assert_snapshot!(album(&catalogue::refusals(), |view, refusal| view.refusal(&refusal)));
}

#[test]
fn faults() {
    insta::assert_snapshot!(album(&catalogue::faults(), |view, fault| view.fault(fault)));
}

#[test]
fn replies() {
    insta::assert_snapshot!(album(&catalogue::replies(), |view, reply| view.reply(&reply)));
}

#[test]
fn pings() {
    insta::assert_snapshot!(album(&catalogue::pings(), |view, ping| view.ping(
        ping,
        &games::duel(),
        "7".parse().ok()
    )));
}

#[test]
fn boards() {
    insta::assert_snapshot!(album(&catalogue::boards(), |view, board| view.board(&board)));
}

#[test]
fn the_fullest_cards_fit_in_every_language() {
    let cards = (0..=31)
        .map(|matches| events::played(32, matches))
        .chain([events::tournament(32), events::puzzle(500, true)]);
    let brackets = (0..=31).map(|matches| Reply::Bracket(events::played(32, matches)));
    let replies = cards.map(Reply::Card).chain(brackets).chain([Reply::Results(events::results(500))]);
    album(&replies.map(|reply| ("", reply)).collect::<Vec<_>>(), |view, reply| view.reply(&reply));
}

#[test]
fn a_tournament_card_stays_short_and_every_match_in_play_has_a_link_on_it_or_in_the_bracket() {
    let view = DISCORD;
    for (entrants, matches) in
        [3, 8, 9, 17, 24, 32].into_iter().flat_map(|size| (0..size).map(move |done| (size, done)))
    {
        let card = events::played(entrants as u64, matches);
        let Event::Tournament(tournament) = &card.event else { unreachable!() };
        let [on_card, whole] =
            [view.card(&card), view.whole_bracket(&card)].map(|screen| screen.to_markdown());
        let linked: BTreeSet<_> =
            on_card.lines().chain(whole.lines()).filter(|line| line.contains("](")).collect();
        assert_eq!(linked.len(), tournament.boards.len(), "{on_card}\n{whole}");
        assert_eq!(whole.matches(" beat ").count(), matches);
        assert!(on_card.lines().count() <= 15, "{on_card}");
        assert!(entrants > 8 || whole.lines().skip(1).all(|line| on_card.contains(line)), "{on_card}");
    }
}

#[test]
fn announcements() {
    let cards =
        [("reminder", events::scheduled(None, Progress::Joining)), ("champion", events::played(5, 4))];
    insta::assert_snapshot!(album(&cards, |view, card| view.announcement(&card)));
}

#[test]
fn in_every_language_the_mover_follows_the_finger_and_the_winner_the_trophy() {
    for &language in Language::VARIANTS {
        let view = View { language, ..DISCORD };
        for (name, board @ Board { game, thinking, .. }) in &catalogue::boards() {
            let text = view.board(board).to_markdown();
            let named_after = |mark| {
                let (_, rest) = text.split_once(mark)?;
                Some(format!("<@{}>", rest.split_once("<@")?.1.split_once('>')?.0))
            };
            assert_eq!(
                named_after('👉'),
                game.mover().filter(|_| !thinking).map(|mover| view.name(mover)),
                "{name}"
            );
            let winner = game.victor().or(game.winner()).map(|seat| game.player(seat));
            assert_eq!(named_after('🏆'), winner.and_then(Player::member).map(mention), "{name}");
            if winner == Some(Player::Computer) {
                assert_eq!(named_after('💥'), game.finished_solo_player().map(mention), "{name}");
            }
        }
    }
}

#[test]
fn the_last_game_is_not_summed_up_by_an_exit_from_an_earlier_round() {
    let summary = |game: Game| {
        assert!(game.last_out().is_some() && matches!(game.phase, Phase::Ended { .. }));
        let text = transcript(&DISCORD.refusal(&Refusal::NoGame(Some(Box::new(game)))));
        text.lines().nth(1).unwrap().to_owned()
    };
    let landed = summary(games::party_won_by_landing());
    assert!(landed.contains(" won your last game here. ") && landed.ends_with(" landed on 20."), "{landed}");
    let stopped = summary(games::stopped(games::saying(games::party(3), &[15, 20, 25, 30, 13])));
    assert_eq!(stopped, "-# Your last game here had no result. A moderator stopped the game.");
}

#[test]
fn a_mention_counts_once_and_not_at_all_if_it_was_typed() {
    let [ann, bob, cat] = [1, 2, 3].map(|number| DISCORD.name(Player::Member(member(number))));
    let screen = Screen::from(format!("{bob} and {ann} typed `{cat}` <@&3>")).table(cat).text(bob);
    assert_eq!(mentioned(&screen.to_markdown()), [member(1), member(2)]);
}
