//! Commands, buttons and answers as they are typed. The English words work in every language.

use crate::commands::{Action, COMMANDS, Command, Given, Kind, Options, Press, Request, TopLevel};
use crate::game::{Refusal, refusal};
use crate::language::numerals::fold;
use crate::view::Button;

/// Reads `/ngame start min:3 steps:1 3 4`, `/move 14`, or either without its group or its slash.
///
/// Words before the first option's name belong to the command's first option. `person` looks up a name that
/// is given for a member.
pub fn command(line: &str, person: impl Fn(&str) -> Option<Given>) -> Result<Request, Refusal> {
    let mut words = line.trim_start_matches('/').split_whitespace().peekable();
    let group = words.next_if(|word| is_group(word)).unwrap_or_default().to_lowercase();
    let name = words.next().unwrap_or("help").to_lowercase();
    let command = Command::in_group(&group, &name)
        .or_else(|| Command::named(&name))
        .ok_or(refusal!(refused_unknown_command))?;
    let declared = (command.options)();
    let mut options: Vec<(String, String)> = Vec::new();
    for word in words {
        // The colon of `friday 20:00` follows no option's name.
        match (word.split_once(':').filter(|_| word.starts_with(char::is_alphabetic)), options.last_mut()) {
            (Some((option, value)), _) => options.push((option.to_lowercase(), value.into())),
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) => {
                options.push((
                    declared.first().ok_or(refusal!(refused_unknown_command))?.name.into(),
                    word.into(),
                ));
            }
        }
    }
    let given = options.into_iter().map(|(option, value)| {
        let is_person = declared.iter().any(|one| one.name == option && matches!(one.kind, Kind::Person));
        let member = is_person.then(|| person(value.trim())).flatten();
        (option, member.unwrap_or_else(|| Given::Text(value.trim().into())))
    });
    command.submit(Options(given.collect()))
}

fn is_group(word: &str) -> bool {
    COMMANDS
        .iter()
        .any(|entry| matches!(entry, TopLevel::Group { name, .. } if word.eq_ignore_ascii_case(name)))
}

/// Whether `line` is this button's label, or the English word for it.
pub fn names_button(line: &str, Button { label, press, .. }: &Button) -> bool {
    let word = plain(line.trim_start_matches("/ngame ").trim_start_matches('/'));
    let is = |name: &str| word == name;
    match press {
        // A move is parsed as `/move` is, so that a mistake in it gets the same advice as on Discord.
        Press::Game(_, Action::Move(..)) => false,
        _ if is(&plain(label)) => true,
        Press::DeleteMyData(_) => is("delete my data"),
        Press::Game(_, Action::Show) => is("show board"),
        Press::Game(_, Action::Abandon) => is("resign"),
        Press::Game(_, Action::GoSecond(_)) => is("go second") || is("second"),
        Press::Ladder(_) => ["ladder", "next level", "next", "try again"].into_iter().any(is),
        // Any other button is named by the first word of its id.
        _ => press.to_string().split(':').next().is_some_and(is),
    }
}

/// Normalizes what people type differently: case, the dot of a Turkish i, apostrophes and a final ellipsis.
fn plain(words: &str) -> String {
    let lower = fold(words).trim_end_matches('…').trim_end().to_lowercase();
    lower.replace("i\u{307}", "i").replace('ı', "i").replace(['’', 'ʼ'], "'")
}

pub fn yes_or_no(line: &str) -> Option<bool> {
    match plain(line).as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Difficulty;
    use crate::game::GameId;
    use crate::game::Revision;
    use crate::game::RuleOptions;

    fn command(line: &str) -> Result<Request, Refusal> {
        super::command(line, |_| None)
    }

    #[test]
    fn a_value_runs_until_the_next_option() {
        let Ok(Request::Tournament(tournament)) = command("/ngame tournament begins:friday 20:00 games:1")
        else {
            panic!()
        };
        assert_eq!(tournament.begins.unwrap(), "friday 20:00");
        let options =
            RuleOptions { base: Some(-1_000), steps: Some("1 3 4".into()), ..RuleOptions::default() };
        let start =
            Request::Start { options, difficulty: Some(Difficulty::Hard), first: None, private: false };
        assert_eq!(command("/ngame start steps: 1 3 4 base:-1,000 difficulty:Hard"), Ok(start));
        assert_eq!(command("/move 1 000"), Ok(Request::Move("1 000".into())));
        assert_eq!(command("/move number:14"), Ok(Request::Move("14".into())));
    }

    #[test]
    fn a_button_is_found_by_its_action() {
        let words = [
            ("Hint", Action::Hint),
            ("/ngame undo", Action::Undo(Revision(3))),
            ("other…", Action::Other(Revision(3))),
            ("show board", Action::Show),
            ("resign", Action::Abandon),
            ("/retry", Action::Retry),
        ];
        for (word, meant) in words {
            for (_, action) in words {
                assert_eq!(names_button(word, &button("ボタン", action)), action == meant, "{word}");
            }
        }
    }

    #[test]
    fn a_button_is_found_by_its_label_in_any_case() {
        let typed = [
            ("Подсказка", "подсказка"),
            ("İpucu", "ipucu"),
            ("Hazır", "HAZIR"),
            ("Andere\u{A0}…", "andere"),
            ("J’accepte", "j'accepte"),
            ("ヒント", "/ヒント"),
        ];
        for (label, line) in typed {
            assert!(names_button(line, &button(label, Action::Hint)), "{line}");
            assert!(!names_button(line, &button("Tipp", Action::Hint)), "{line}");
        }
    }

    fn button(label: &str, action: Action) -> Button {
        Button::new(label.into(), Press::Game(GameId(1), action))
    }

    #[test]
    fn what_is_not_an_option_is_refused() {
        assert_eq!(command("/ngame start min:x"), Err(Refusal::BadOption("min")));
        assert!(matches!(
            command("/ngame start game:chess"),
            Err(Refusal::UnknownChoice { option: "game", .. })
        ));
        assert_eq!(command("/ngame start mni:3"), Err(refusal!(refused_unknown_command)));
        assert_eq!(command("/dance"), Err(refusal!(refused_unknown_command)));
    }
}
