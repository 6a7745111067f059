//! What it costs in memory to have every language in use.

use std::thread;
use std::time::Duration;

use crate::gauge::resident_mib;
use crate::lab::{Lab, Subject, figure, heading};
use crate::support::member::Member;

const LOCALES: [&str; 13] =
    ["en-US", "de", "es-ES", "fr", "it", "ja", "ko", "pl", "pt-BR", "ru", "tr", "uk", "zh-CN"];

pub fn memory(lab: &Lab) {
    heading(format!("Memory with {} languages in use", LOCALES.len()));

    let world = lab.start(Subject::Ngame);
    let report = |name| {
        thread::sleep(Duration::from_secs(2));
        figure(name, format!("{:.1} MiB", resident_mib(world.bot.pid())));
    };
    report("idle");

    let members = LOCALES.map(|locale| Member::stranger(&world.discord).speaking(locale));
    for member in &members {
        for line in ["/ngame help", "/ngame start first:me", "/move +1", "/ngame resign", "/ngame stats"] {
            member.slash(line).shown();
        }
    }
    report("after a game in each");

    for member in &members {
        assert!(!member.slash("/ngame explain").private().files.is_empty(), "an explanation has a picture");
    }
    report("after a picture in each");
}
