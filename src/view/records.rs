//! Stats, leaderboards and a shared puzzle result.

use super::{Screen, View, words};
use crate::engine::Verdict;
use crate::flow::{Leaderboard, Placing, Ranking, Rated, Score, Share, SoloRecord, Stats, Tally};

const PROVISIONAL: &str = "? marks a provisional rating, which settles with more duels.";

impl View {
    pub(super) fn stats(&self, stats: &Stats) -> Screen {
        let mut lines = vec![
            format!("{} · {}", self.strong("Stats"), self.member(stats.member)),
            self.solo_table(&stats.solo),
        ];
        if self.in_terminal() {
            return Screen::public(lines);
        }
        lines.push(match stats.rated {
            Some(rated) => format!("⚔️ Rating {}", self.rated(rated)),
            None => "⚔️ No rated duels here yet.".into(),
        });
        let streak = stats.streak;
        lines.push(if streak.tally == Tally::default() {
            "🔥 No daily puzzles yet.".into()
        } else {
            let (run, Tally { wins, losses }) = (self.strong(streak.on(stats.today)), streak.tally);
            format!("🔥 Daily streak {run} · best {} · solved {wins} of {}", streak.best, wins + losses)
        });
        if stats.rated.is_some_and(|rated| rated.rating.is_provisional()) {
            lines.push(self.aside(PROVISIONAL));
        }
        Screen::public(lines)
    }

    fn solo_table(&self, records: &[SoloRecord]) -> String {
        let rows = records.iter().map(|SoloRecord { difficulty, clean, assisted }| {
            let assisted = format!("{}W {}L", assisted.wins, assisted.losses);
            format!(
                "\n{:<7}{:>5}{:>6}{assisted:>10}",
                words::difficulty(*difficulty),
                clean.wins,
                clean.losses
            )
        });
        self.block(
            &rows.fold(format!("{:<7}{:>5}{:>6}{:>10}", "Level", "Won", "Lost", "Assisted"), |table, row| {
                table + &row
            }),
        )
    }

    pub(super) fn leaderboard(&self, leaderboard: &Leaderboard) -> Screen {
        let Leaderboard { ranking, top, caller } = leaderboard;
        let (subject, way_in) = match ranking {
            Ranking::Rating => ("Duel ratings", "Play a rated duel with `/ngame challenge`"),
            Ranking::Daily => ("Daily streaks", "Solve `/ngame daily` here"),
        };
        let mut lines = vec![format!("{} · {subject}", self.strong("Leaderboard"))];
        lines.extend(top.iter().map(|placing| self.placing(placing)));
        match caller {
            None if top.is_empty() => lines.push(format!("Nobody yet. {way_in} to be the first.")),
            None => lines.push(self.aside(format_args!("{way_in} to get a place."))),
            Some(placing) if top.contains(placing) => {}
            Some(placing) => lines.push(format!("⋯\n{}", self.placing(placing))),
        }
        let provisional = |placing: &Placing| matches!(placing.score, Score::Rating(rated) if rated.rating.is_provisional());
        if top.iter().chain(caller).any(provisional) {
            lines.push(self.aside(PROVISIONAL));
        }
        Screen::public(lines)
    }

    fn placing(&self, placing: &Placing) -> String {
        let score = match placing.score {
            Score::Rating(rated) => self.rated(rated),
            Score::Streak(days) => self.strong(words::count(days, "day")),
        };
        // Not "1.", which Markdown would renumber where places are shared.
        format!("`{:>2}` {} {score}", placing.place, self.member(placing.member))
    }

    fn rated(&self, Rated { rating, tally }: Rated) -> String {
        let mark = if rating.is_provisional() { "?" } else { "" };
        format!(
            "{} · won {}, lost {}",
            self.strong(format_args!("{}{mark}", rating.points())),
            tally.wins,
            tally.losses
        )
    }

    pub(super) fn share(&self, share: &Share) -> Screen {
        let square = |verdict: &Verdict| match verdict {
            Verdict::KeptWin => '🟩',
            Verdict::ThrewWin => '🟥',
            Verdict::WasLost => '⬛',
        };
        let gave_up = !share.won && !share.verdicts.contains(&Verdict::ThrewWin);
        let result = if share.won { "solved it" } else { "did not solve it" };
        Screen::public([
            format!("{} · {}", self.strong("Daily puzzle"), share.day),
            share.verdicts.iter().map(square).chain(gave_up.then_some('❌')).collect(),
            format!("{} {result} · streak {}", self.member(share.member), share.streak),
            self.aside("Try it with `/ngame daily`"),
        ])
    }
}
