//! Stats and leaderboards.

use crate::commands::Press;
use crate::game::{
    Keyword, Leaderboard, Level, Page, Placing, Ranking, Rated, Score, SoloRecord, Stats, Tally,
};
use crate::language::say;
use crate::view::columns::{self, Align};
use crate::view::{Block, Button, Screen, View};

const MEDALS: [char; 3] = ['🥇', '🥈', '🥉'];

impl View {
    pub fn stats(&self, stats: &Stats) -> Screen {
        let title =
            Screen::from(say!(self, title, name = say!(self, stats), kind = self.member(stats.member)));
        let assisted = stats.solo.iter().filter_map(|record| self.assisted_record(record));
        let level = |level: Level| say!(self, stats_level, level = level.get(), levels = Level::LAST.get());
        let rating = |Rated { rating, tally: Tally { wins, losses } }| {
            say!(self, stats_rating, rating = rating.points(), wins, losses)
        };
        let records = Screen::default()
            .with(self.solo_table(&stats.solo).map(Block::Table))
            .with(assisted.map(Block::Small))
            .text(stats.level.map(level))
            .text(stats.rated.map(rating))
            .small(
                stats
                    .rated
                    .filter(|rated| rated.rating.is_provisional())
                    .map(|_| say!(self, stats_provisional)),
            )
            .text((stats.titles > 0).then(|| say!(self, stats_titles, titles = stats.titles)))
            .text(self.daily_record(stats));
        if records.blocks.is_empty() {
            return title
                .text(say!(self, stats_empty))
                .row((!self.in_terminal()).then(|| self.play_button()));
        }
        title.with(records.blocks)
    }

    fn daily_record(&self, &Stats { streak, .. }: &Stats) -> Option<String> {
        let (solved, played, run) = (streak.tally.wins, streak.tally.played(), streak.run.days);
        (played > 0).then(|| say!(self, stats_streak, run, best = streak.best, solved, played))
    }

    fn solo_table(&self, records: &[SoloRecord]) -> Option<String> {
        let headings = [say!(self, column_against), say!(self, column_won), say!(self, column_lost)];
        let cells = |SoloRecord { difficulty, clean, .. }: &SoloRecord| {
            [self.difficulty(*difficulty), clean.wins.to_string(), clean.losses.to_string()]
        };
        let played = records.iter().filter(|record| record.clean.played() > 0);
        let rows: Vec<_> = [headings].into_iter().chain(played.map(cells)).collect();
        (rows.len() > 1).then(|| columns::lay_out(&rows, [Align::Left, Align::Right, Align::Right], "   "))
    }

    fn assisted_record(&self, record: &SoloRecord) -> Option<String> {
        let (difficulty, Tally { wins, losses }) = (self.difficulty(record.difficulty), record.assisted);
        (record.assisted.played() > 0).then(|| say!(self, stats_assisted, difficulty, wins, losses))
    }

    pub fn leaderboard(&self, Leaderboard { ranking, top, more, caller }: &Leaderboard) -> Screen {
        let (empty, unplaced) = match ranking {
            Ranking::Rating => {
                (say!(self, leaderboard_ratings_empty), say!(self, leaderboard_ratings_unplaced))
            }
            Ranking::Daily => {
                (say!(self, leaderboard_streaks_empty), say!(self, leaderboard_streaks_unplaced))
            }
            Ranking::Ladder => {
                (say!(self, leaderboard_ladder_empty), say!(self, leaderboard_ladder_unplaced))
            }
        };
        // A later page also has its own board's button, which leads back to the top.
        let first = top.first().map_or(1, |placing| placing.place);
        let others = Ranking::ALL.iter().filter(|&other| other != ranking || first > 1);
        let screen =
            Screen::from(say!(self, title, name = say!(self, leaderboard), kind = self.ranking(*ranking)))
                .row(
                    more.map(|page| Button::new(say!(self, button_more), Press::Leaderboard(*ranking, page))),
                )
                .row(
                    others.map(|&other| {
                        Button::new(self.ranking(other), Press::Leaderboard(other, Page::FIRST))
                    }),
                );
        if top.is_empty() {
            return screen.text(empty);
        }
        let below = caller.filter(|placing| placing.place > first && !top.contains(placing));
        screen
            .with(top.iter().map(|placing| self.placing(placing)))
            .text(below.map(|_| "⋯".to_owned()))
            .with(below.map(|placing| self.placing(&placing)))
            .small((*ranking == Ranking::Rating).then(|| say!(self, leaderboard_key)))
            .small(self.provisional_note(top.iter().chain(caller)))
            .small(caller.is_none().then_some(unplaced))
    }

    pub fn season_ended(&self, top: &[Placing]) -> Screen {
        Screen::default()
            .heading(say!(self, season_over))
            .text(if top.is_empty() { say!(self, season_empty) } else { say!(self, season_standings) })
            .with(top.iter().map(|placing| self.placing(placing)))
            .small(self.provisional_note(top))
            .small(say!(self, season_begins))
    }

    fn ranking(&self, ranking: Ranking) -> String {
        match ranking {
            Ranking::Rating => say!(self, leaderboard_ratings),
            Ranking::Daily => say!(self, leaderboard_streaks),
            Ranking::Ladder => say!(self, leaderboard_ladder),
        }
    }

    fn provisional_note<'a>(&self, placings: impl IntoIterator<Item = &'a Placing>) -> Option<String> {
        let (provisional, others): (Vec<&Placing>, Vec<&Placing>) = placings.into_iter().partition(
            |placing| matches!(placing.score, Score::Rating(rated) if rated.rating.is_provisional()),
        );
        match (&provisional[..], &others[..]) {
            ([], _) => None,
            (_, []) => Some(say!(self, leaderboard_all_provisional)),
            _ => Some(say!(self, leaderboard_provisional)),
        }
    }

    fn placing(&self, placing: &Placing) -> Block {
        let name = self.member(placing.member);
        let text = match placing.score {
            Score::Rating(Rated { rating, tally: Tally { wins, losses } }) if rating.is_provisional() => {
                say!(self, placing_provisional, rating = rating.points(), name, wins, losses)
            }
            Score::Rating(Rated { rating, tally: Tally { wins, losses } }) => {
                say!(self, placing_rating, rating = rating.points(), name, wins, losses)
            }
            Score::Streak(days) => say!(self, placing_streak, days = say!(self, days, days), name),
            Score::Levels(levels) => say!(self, placing_levels, name, levels),
        };
        match (1..).zip(MEDALS).find(|&(place, _)| place == placing.place) {
            Some((_, medal)) => Block::Text(format!("{medal} {text}")),
            // The place is not written as "14.", because Markdown would renumber it.
            None => Block::Entry { figure: format!("{:>2}", placing.place), text },
        }
    }
}
