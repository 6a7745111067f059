//! The command definitions that Discord would refuse.

use serde_json::Value;

use super::referee::{self, Verdict, count, distinct, length, list, require, text};

/// Integers travel as doubles, so this is the largest that an option can carry.
pub(super) const LARGEST_INTEGER: f64 = 9_007_199_254_740_991.0;

/// Judges the body of a bulk overwrite.
pub fn check(commands: &Value) -> Verdict {
    require(commands.is_array(), "a command list that is not a list")?;
    distinct("command name", list(commands).iter().map(|command| text(&command["name"])))?;
    list(commands).iter().try_for_each(|command| {
        let verdict = if is_menu_entry(command) { menu_entry(command) } else { slash_command(command) };
        verdict.map_err(|problem| format!("command {}: {problem}", command["name"]))
    })
}

/// Whether this option is a subcommand or a group of them.
pub(super) fn is_branch(option: &Value) -> bool {
    matches!(option["type"].as_u64(), Some(1 | 2))
}

fn is_menu_entry(command: &Value) -> bool {
    matches!(command["type"].as_u64(), Some(2 | 3))
}

fn menu_entry(command: &Value) -> Verdict {
    length("name", text(&command["name"]), 1..=32)?;
    let bare = text(&command["description"]).is_empty() && list(&command["options"]).is_empty();
    require(bare, "a menu entry with a description or options")
}

fn slash_command(command: &Value) -> Verdict {
    node(command)?;
    count("characters in all", characters(command), 0..=8000)
}

/// A command, subcommand or option, and all below it.
fn node(this: &Value) -> Verdict {
    let name = text(&this["name"]);
    length("name", name, 1..=32)?;
    let fits = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    require(name.chars().all(fits), "a name with a capital, a space or a sign")?;
    length("description", text(&this["description"]), 1..=100)?;

    referee::choices(this)?;
    require(this["autocomplete"] != true || list(&this["choices"]).is_empty(), "choices with autocomplete")?;
    let mut bounds = [&this["min_value"], &this["max_value"]].into_iter().filter_map(Value::as_f64);
    require(bounds.all(|bound| bound.abs() <= LARGEST_INTEGER), "a bound too large for an option")?;

    let options = list(&this["options"]);
    count("options", options.len(), 0..=25)?;
    distinct("option name", options.iter().map(|option| text(&option["name"])))?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        "a required option after an optional one",
    )?;
    require(options.iter().all(is_branch) || !options.iter().any(is_branch), "subcommands beside options")?;
    options.iter().try_for_each(node)
}

fn characters(this: &Value) -> usize {
    let own: usize =
        ["name", "description", "value"].iter().map(|key| text(&this[key]).chars().count()).sum();
    own + list(&this["options"]).iter().chain(list(&this["choices"])).map(characters).sum::<usize>()
}
