//! The messages, forms and autocomplete answers that Discord would refuse.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::{Button, Draft, Message};

/// The first problem found, if any.
pub type Verdict = Result<(), String>;

const ACTION_ROW: u8 = 1;
const BUTTON: u8 = 2;
const TEXT_INPUT: u8 = 4;
const LINK_STYLE: u8 = 5;

pub fn message(message: &Message) -> Verdict {
    let Message { content, embeds, rows, files, channel, .. } = message;
    let blank = content.trim().is_empty() && embeds.is_empty() && rows.is_empty() && files.is_empty();
    require(!blank, "an empty message")?;
    length("content", content, 0..=2000)?;

    count("rows", rows.len(), 0..=5)?;
    for row in rows {
        require(row.kind == ACTION_ROW, "a component outside a row")?;
        count("buttons in a row", row.buttons.len(), 1..=5)?;
    }
    message.buttons().try_for_each(button)?;
    let pressable = message.buttons().filter(|button| button.style != LINK_STYLE);
    distinct("custom_id", pressable.map(|button| button.custom_id.as_str()))?;

    require(files.is_empty() || channel.attach_files, "a file without Attach Files")?;
    count("files", files.len(), 0..=10)?;
    for file in files {
        count("bytes in a file", file.data.len(), 0..=10 << 20)?;
        length("alt text", file.alt_text.as_deref().unwrap_or(""), 0..=1024)?;
    }

    require(embeds.is_empty() || channel.embed_links, "an embed without Embed Links")?;
    count("embeds", embeds.len(), 0..=10)?;
    count("characters in embeds", embeds.iter().map(embed_length).sum::<Result<_, _>>()?, 0..=6000)
}

fn button(Button { kind, style, label, emoji, custom_id, url, .. }: &Button) -> Verdict {
    require(*kind == BUTTON && (1..=LINK_STYLE).contains(style), "an unknown kind of button")?;
    require(!label.is_empty() || emoji.is_some(), "a button with neither a label nor an emoji")?;
    length("label", label, 0..=80)?;
    if *style == LINK_STYLE {
        require(custom_id.is_empty(), "a link button with a custom_id")?;
        length("url", url.as_deref().unwrap_or(""), 1..=512)
    } else {
        require(url.is_none(), "a url on a button that is not a link")?;
        length("custom_id", custom_id, 1..=100)
    }
}

/// Stricter than Discord, which would also let a text ping roles, `@everyone` and users who are not listed.
pub fn mentions(draft: &Draft) -> Verdict {
    let Some(allowed) = &draft.allowed_mentions else {
        return require(draft.content.is_none(), "content without allowed_mentions");
    };
    require(allowed.parse.is_empty() && allowed.roles.is_empty(), "allowed_mentions beyond listed users")?;
    count("allowed users", allowed.users.len(), 0..=100)?;
    distinct("allowed user", allowed.users.iter().map(String::as_str))
}

pub fn form(form: &Value) -> Verdict {
    length("form title", text(&form["title"]), 1..=45)?;
    length("custom_id", text(&form["custom_id"]), 1..=100)?;
    let rows = list(&form["components"]);
    count("form rows", rows.len(), 1..=5)?;
    for row in rows {
        count("fields in a row", list(&row["components"]).len(), 1..=1)?;
        let field = &row["components"][0];
        require(field["type"] == TEXT_INPUT, "a form field that is not a text input")?;
        length("field label", text(&field["label"]), 1..=45)?;
        length("custom_id", text(&field["custom_id"]), 1..=100)?;
        length("placeholder", text(&field["placeholder"]), 0..=100)?;
    }
    distinct("custom_id", rows.iter().map(|row| text(&row["components"][0]["custom_id"])))
}

/// Judges the `choices` of an autocomplete answer or of an option.
pub fn choices(holder: &Value) -> Verdict {
    let choices = list(&holder["choices"]);
    count("choices", choices.len(), 0..=25)?;
    choices.iter().try_for_each(|choice| {
        length("choice name", text(&choice["name"]), 1..=100)?;
        length("choice value", text(&choice["value"]), 0..=100)
    })
}

fn embed_length(embed: &Value) -> Result<usize, String> {
    let fields = list(&embed["fields"]);
    count("embed fields", fields.len(), 0..=25)?;
    let frame = [
        (&embed["title"], 256),
        (&embed["description"], 4096),
        (&embed["footer"]["text"], 2048),
        (&embed["author"]["name"], 256),
    ];
    let parts = fields.iter().flat_map(|field| [(&field["name"], 256), (&field["value"], 1024)]).chain(frame);
    parts
        .map(|(part, most)| length("embed text", text(part), 0..=most).map(|()| text(part).chars().count()))
        .sum()
}

pub(super) fn require(holds: bool, problem: &str) -> Verdict {
    if holds { Ok(()) } else { Err(problem.to_owned()) }
}

pub(super) fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> Verdict {
    if allowed.contains(&found) { Ok(()) } else { Err(format!("{found} {what}, outside {allowed:?}")) }
}

pub(super) fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Verdict {
    count("characters", text.chars().count(), allowed)
        .map_err(|problem| format!("{what} has {problem}: {text:.80}"))
}

pub(super) fn distinct<'a>(what: &str, mut items: impl Iterator<Item = &'a str>) -> Verdict {
    let mut seen = HashSet::new();
    items.find(|&item| !seen.insert(item)).map_or(Ok(()), |item| Err(format!("a repeated {what}: {item}")))
}

/// A string field, or nothing where it is absent.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or("")
}

/// An array field, or nothing where it is absent.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
