//! Slash commands as they are typed.

use crate::flow::{Given, Options, Refusal, Request};

/// Reads `/ngame start min:3 steps:1 3 4`, `/move 14`, or either without its `/ngame` or its slash.
pub fn command(line: &str) -> Result<Request, Refusal> {
    let mut words =
        line.trim_start_matches('/').split_whitespace().skip_while(|word| word.eq_ignore_ascii_case("ngame"));
    let name = words.next().unwrap_or("help").to_lowercase();
    let mut options: Vec<(String, String)> = Vec::new();
    for word in words {
        match (word.split_once(':'), options.last_mut()) {
            (Some((option, value)), _) => options.push((option.to_lowercase(), value.into())),
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) => options.push(("number".into(), word.into())),
        }
    }
    let given = options.into_iter().map(|(option, value)| (option, Given::Text(value.trim().into())));
    Options(given.collect()).into_request(&name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Difficulty;
    use crate::flow::RuleOptions;

    #[test]
    fn a_value_runs_until_the_next_option() {
        let options =
            RuleOptions { base: Some(-1_000), steps: Some("1 3 4".into()), ..RuleOptions::default() };
        let start = Request::Start { options, difficulty: Some(Difficulty::Hard), first: None };
        assert_eq!(command("/ngame start steps: 1 3 4 base:-1,000 difficulty:Hard"), Ok(start));
        assert_eq!(command("/move 1 000"), Ok(Request::Move("1 000".into())));
        assert_eq!(command("/move number:14"), Ok(Request::Move("14".into())));
    }

    #[test]
    fn what_is_not_an_option_is_refused() {
        assert_eq!(command("/ngame start min:x"), Err(Refusal::BadOption("min")));
        assert_eq!(command("/ngame start game:chess"), Err(Refusal::BadOption("game")));
        assert_eq!(command("/ngame start mni:3"), Err(Refusal::UnknownCommand));
        assert_eq!(command("/dance"), Err(Refusal::UnknownCommand));
    }
}
