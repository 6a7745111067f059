//! The registered commands, and the client that lets people send those and nothing else.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::answers::Refusal;
use super::definitions::{LARGEST_INTEGER, is_branch};
use super::model::{APP, Channel, Id, User};
use super::referee::{list, text};
use super::state::State;

const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const USER_INSTALL: u64 = 1;
const ENTRY_POINT: u64 = 4;

#[derive(Default)]
pub struct Commands {
    /// Command lists by server, with the global one under `None`.
    lists: HashMap<Option<Id>, Vec<Value>>,
}

/// The `data` of an interaction, or why Discord's client would not have offered it.
pub type Composed = Result<Value, String>;

impl Commands {
    pub fn registered(&self, server: Option<Id>) -> &[Value] {
        self.lists.get(&server).map_or(&[], Vec::as_slice)
    }

    /// What a member's command picker lists in a channel.
    pub fn offered(&self, channel: Channel) -> impl Iterator<Item = &Value> {
        let local = channel.server().map_or(&[][..], |server| self.registered(Some(server)));
        let global = self.registered(None).iter().filter(move |command| {
            let contexts = &command["contexts"];
            let installed =
                channel.has_app() || list(&command["integration_types"]).contains(&USER_INSTALL.into());
            installed && (contexts.is_null() || list(contexts).contains(&channel.context().into()))
        });
        global.chain(local)
    }

    /// Adds the global Entry Point command that Discord makes when an app's owner enables Activities.
    pub fn enable_activities(&mut self) {
        self.lists.entry(None).or_default().push(json!({
            "id": Id::fresh(), "application_id": APP.id, "version": "1", "type": ENTRY_POINT, "handler": 2,
            "name": "launch", "description": "Launch an activity", "name_localizations": { "de": "starten" },
        }));
    }

    pub fn entry_point(&self) -> Option<&Value> {
        self.registered(None).iter().find(|command| command["type"] == ENTRY_POINT)
    }

    pub(super) fn replace(&mut self, server: Option<Id>, definitions: &Value) -> Result<(), Refusal> {
        let has_entry_point = list(definitions).iter().any(|command| command["type"] == ENTRY_POINT);
        if server.is_none() && self.entry_point().is_some() && !has_entry_point {
            return Err(Refusal::ENTRY_POINT_LEFT_OUT);
        }
        let stored = list(definitions).iter().cloned().map(|mut command| {
            command["type"] = command["type"].as_u64().unwrap_or(1).into();
            command["description"] = text(&command["description"]).into();
            if command["id"].is_null() {
                command["id"] = json!(Id::fresh());
            }
            command["application_id"] = json!(APP.id);
            command["version"] = json!("1");
            command
        });
        self.lists.insert(server, stored.collect());
        Ok(())
    }
}

impl State {
    /// Reads a line as it is typed: `/ngame challenge opponent:@bob steps:1 3 4`, or `/move 14`.
    pub fn compose_command(&self, channel: Channel, line: &str) -> Composed {
        let mut words = line.trim_start_matches('/').split(' ');
        let command = named(self.commands.offered(channel), words.next().unwrap_or(""))?;
        let mut data = invocation(command);
        let mut resolved = Value::Null;

        let (mut definition, mut holder) = (command, &mut data);
        while list(&definition["options"]).iter().any(is_branch) {
            definition = named(list(&definition["options"]), words.next().unwrap_or(""))?;
            holder["options"] = json!([{ "name": definition["name"], "type": definition["type"] }]);
            holder = &mut holder["options"][0];
        }

        let options = list(&definition["options"]);
        let given = split_options(options, words)?;
        let omitted = |option: &&Value| given.iter().all(|(present, _)| present != option);
        if let Some(option) = options.iter().filter(omitted).find(|option| option["required"] == true) {
            return Err(format!("{} is required", option["name"]));
        }
        let values = given.iter().map(|(option, typed)| {
            let value = if option["type"] == USER {
                let user =
                    self.users.get(typed.trim_start_matches('@')).ok_or(format!("nobody is {typed}"))?;
                resolve(&mut resolved, *user, channel);
                json!(user.id)
            } else {
                plain_value(option, typed).ok_or(format!("{} does not take {typed}", option["name"]))?
            };
            Ok(json!({ "name": option["name"], "type": option["type"], "value": value }))
        });
        holder["options"] = values.collect::<Composed>()?;
        if !resolved.is_null() {
            data["resolved"] = resolved;
        }
        Ok(data)
    }

    /// An entry of the Apps menu on a member.
    pub fn compose_menu_entry(&self, channel: Channel, name: &str, target: User) -> Composed {
        let mut data = invocation(named(self.commands.offered(channel), name)?);
        data["target_id"] = json!(target.id);
        resolve(&mut data["resolved"], target, channel);
        Ok(data)
    }

    /// A request for suggestions on a command's first option.
    pub fn compose_autocomplete(&self, channel: Channel, name: &str, typed: &str) -> Composed {
        let command = named(self.commands.offered(channel), name)?;
        let option = &command["options"][0];
        if option["autocomplete"] != true {
            return Err(format!("{name} has no autocomplete"));
        }
        let mut data = invocation(command);
        data["options"] =
            json!([{ "name": option["name"], "type": option["type"], "value": typed, "focused": true }]);
        Ok(data)
    }
}

fn named<'a>(items: impl IntoIterator<Item = &'a Value>, name: &str) -> Result<&'a Value, String> {
    items.into_iter().find(|item| item["name"] == name).ok_or_else(|| format!("{name:?} is not offered"))
}

fn invocation(command: &Value) -> Value {
    json!({ "id": command["id"], "name": command["name"], "type": command["type"] })
}

/// A value runs up to the next `name:`. Words before the first go to a required first option.
fn split_options<'a, 'w>(
    options: &'a [Value],
    words: impl Iterator<Item = &'w str>,
) -> Result<Vec<(&'a Value, String)>, String> {
    let mut given: Vec<(&Value, String)> = Vec::new();
    for word in words {
        if let Some((name, start)) = word.split_once(':') {
            given.push((named(options, name)?, start.to_owned()));
        } else if let Some((_, value)) = given.last_mut() {
            value.extend([" ", word]);
        } else {
            let first = options.first().filter(|option| option["required"] == true);
            given.push((first.ok_or(format!("{word:?} belongs to no option"))?, word.to_owned()));
        }
    }
    Ok(given)
}

fn plain_value(option: &Value, typed: &str) -> Option<Value> {
    let choices = list(&option["choices"]);
    if !choices.is_empty() {
        let chosen = choices.iter().find(|choice| choice["value"] == typed || choice["name"] == typed)?;
        return Some(chosen["value"].clone());
    }
    if option["type"] == BOOLEAN {
        return typed.parse::<bool>().ok().map(Value::from);
    }
    if option["type"] == INTEGER {
        let low = option["min_value"].as_f64().unwrap_or(-LARGEST_INTEGER);
        let high = option["max_value"].as_f64().unwrap_or(LARGEST_INTEGER);
        let value = Value::from(typed.parse::<i64>().ok()?);
        return (low..=high).contains(&value.as_f64()?).then_some(value);
    }
    let length = u64::try_from(typed.chars().count()).ok()?;
    (length <= option["max_length"].as_u64().unwrap_or(6000)).then(|| typed.into())
}

fn resolve(resolved: &mut Value, user: User, channel: Channel) {
    let id = user.id.to_string();
    resolved["users"][&id] = user.to_json();
    if channel.server().is_some() {
        resolved["members"][&id] = user.membership_json(channel);
    }
}
