//! Every kind of screen, as it reads on Discord.

mod catalogue;
mod games;

use super::{Button, Medium, Screen, Tone, View};
use crate::testing::member;

const VIEW: View = View { medium: Medium::Discord { app: member(0) }, files: true };

/// A screen as text: `[enabled]`, `(disabled)` and `[red!]`.
fn transcript(screen: &Screen) -> String {
    let button = |button: &Button| match (button.enabled, button.tone) {
        (false, _) => format!("({})", button.label),
        (_, Tone::Danger) => format!("[{}!]", button.label),
        _ => format!("[{}]", button.label),
    };
    let rows = screen.rows.iter().map(|row| row.iter().map(button).collect::<Vec<_>>().join(" "));
    let text = [screen.text.clone()].into_iter().chain(rows).collect::<Vec<_>>().join("\n");
    let names = ["app", "ann", "bob", "cat", "dan", "eve", "fay"].into_iter().zip(0..);
    names.fold(text, |text, (name, number)| {
        text.replace(&format!("<@{}>", member(number)), &format!("@{name}"))
    })
}

fn album<T>(samples: Vec<(&str, T)>, show: impl Fn(T) -> Screen) -> String {
    let pages =
        samples.into_iter().map(|(name, sample)| format!("=== {name}\n{}", transcript(&show(sample))));
    pages.collect::<Vec<_>>().join("\n\n")
}

#[test]
fn refusals() {
    insta::assert_snapshot!(album(catalogue::refusals(), |refusal| VIEW.outcome(&Err(refusal.into()))));
}

#[test]
fn faults() {
    insta::assert_snapshot!(album(catalogue::faults(), |fault| VIEW.outcome(&Err(fault.into()))));
}

#[test]
fn replies() {
    insta::assert_snapshot!(album(catalogue::replies(), |reply| VIEW.outcome(&Ok(reply))));
}

#[test]
fn pings() {
    insta::assert_snapshot!(album(catalogue::pings(), |ping| VIEW.ping(ping, &games::duel())));
}

#[test]
fn boards() {
    insta::assert_snapshot!(album(catalogue::boards(), |board| VIEW.board(&board)));
}
