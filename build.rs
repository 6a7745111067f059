//! Embeds `locales/`, and declares a name for each English message: a constant, or a type with its variables.
//!
//! So a wrong id or variable does not compile, and a message that nothing says is dead code.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Message, Resource};
use fluent_syntax::{parser, serializer};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Variables = BTreeSet<String>;
/// By id.
type Messages = BTreeMap<String, Variables>;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<()> {
    let locales = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales");
    let english = read_messages(&locales.join("en"))?;
    let mut files = String::from("&[\n");
    for folder in entries(&locales)?.iter().filter(|entry| entry.is_dir()) {
        // This fails on a syntax error. The crate's tests compare each translation with the English.
        read_messages(folder)?;
        for file in fluent_files(folder)? {
            let [folder, name] =
                [folder, &file].map(|path| path.file_name().unwrap_or_default().to_string_lossy());
            let path = file.to_string_lossy();
            writeln!(
                files,
                "File {{ folder: {folder:?}, name: {name:?}, source: include_str!({path:?}) }},"
            )?;
        }
    }
    let output = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(output.join("files.rs"), files + "]")?;
    Ok(fs::write(output.join("messages.rs"), declare(&english)?)?)
}

fn declare(messages: &Messages) -> Result<String> {
    let mut code = String::new();
    for (id, variables) in messages {
        let name = id.replace('-', "_");
        if variables.is_empty() {
            writeln!(code, "pub const {name}: Sentence = Sentence({id:?});")?;
            continue;
        }
        let (mut fields, mut values) = (String::new(), String::new());
        for variable in variables {
            write!(fields, "pub {variable}: Value<'a>, ")?;
            write!(values, "({variable:?}, self.{variable}), ")?;
        }
        writeln!(code, "pub struct {name}<'a> {{ {fields}}}")?;
        let phrase = format!("Phrase {{ id: {id:?}, values: vec![{values}] }}");
        writeln!(code, "impl<'a> {name}<'a> {{ pub fn phrase(self) -> Phrase<'a> {{ {phrase} }} }}")?;
    }
    Ok(code)
}

fn read_messages(folder: &Path) -> Result<Messages> {
    let mut messages = Messages::new();
    for file in fluent_files(folder)? {
        let source = fs::read_to_string(&file)?;
        read_file(&source, &mut messages).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    Ok(messages)
}

fn read_file(source: &str, messages: &mut Messages) -> Result<()> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = |offset| source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        let errors = errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start)));
        errors.collect::<Vec<_>>().join("; ")
    })?;
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        if messages.insert(id.into(), variables(message)).is_some() {
            return Err(format!("`{id}` is defined twice").into());
        }
    }
    Ok(())
}

/// Every name that follows a `$` in the message.
fn variables(message: Message<&str>) -> Variables {
    let body = vec![Entry::Message(Message { comment: None, ..message })];
    let name = |after: &str| after.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect();
    serializer::serialize(&Resource { body }).split('$').skip(1).map(name).collect()
}

fn fluent_files(folder: &Path) -> Result<impl Iterator<Item = PathBuf>> {
    Ok(entries(folder)?.into_iter().filter(|file| file.extension().is_some_and(|ending| ending == "ftl")))
}

/// In order, so that builds repeat.
fn entries(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
