//! A server's daily card, and the replies that belong to it.

use super::{Block, Screen, View};
use crate::engine::Difficulty;
use crate::flow::{
    CardAction, CardId, ChannelId, DAILY_IDLE_DAYS, DailyCard, DailyStage, Day, DayResult, DayResults,
    Keyword, Setup,
};
use crate::language::say;

impl View {
    /// The card shows no rules, so that nobody sees a puzzle before their try begins.
    pub(super) fn daily_card(&self, id: CardId, daily: &DailyCard) -> Screen {
        let is_open = daily.stage == DailyStage::Open;
        let count = |&(difficulty, solvers)| {
            format!("{} **{}**", self.difficulty(difficulty), self.language.number(i64::from(solvers)))
        };
        let counts = daily.solved.iter().map(count).collect::<Vec<_>>().join(" · ");
        let days = daily.streak().days;
        let streak = (days > 0).then(|| say!(self, daily_card_streak, days = say!(self, days, days)));
        let screen = Screen::default()
            .subheading(format!("{} · {}", say!(self, game_daily), daily.day))
            .text(streak)
            .text(say!(self, daily_card_players, players = daily.players))
            .text((daily.players > 0).then(|| format!("✅ {counts}")))
            .with(daily.earlier.iter().flat_map(|results| self.day_results(results, daily.day)));
        let screen = match daily.stage {
            DailyStage::Open => screen
                .small(say!(self, daily_card_terms))
                .small(self.moment(daily.day.end()).map(|moment| say!(self, daily_next, moment))),
            DailyStage::Over => screen.small(say!(self, daily_card_over)),
            DailyStage::Stopped => screen.text(say!(self, daily_card_stopped)),
            DailyStage::Deserted => screen
                .text(say!(self, daily_card_deserted, days = say!(self, days, days = DAILY_IDLE_DAYS)))
                .small(say!(self, daily_card_restart)),
        };
        screen.row([self.card_button(id, if is_open { CardAction::Play } else { CardAction::Explain })])
    }

    pub(super) fn daily_explanation(
        &self,
        card: CardId,
        shown: Difficulty,
        setup: &Setup,
        assisted: bool,
    ) -> Screen {
        let button = |&difficulty| {
            self.card_button(card, CardAction::ExplainDaily(difficulty)).enabled(difficulty != shown)
        };
        self.explanation(setup, setup.rules.base(), assisted).row(Difficulty::ALL.iter().map(button))
    }

    pub(super) fn daily_channel(&self, channel: Option<ChannelId>) -> Screen {
        match channel {
            Some(channel) => say!(self, daily_channel, channel = self.channel(channel)).into(),
            None => Screen::from(say!(self, daily_channel_none)).small(say!(self, daily_card_restart)),
        }
    }

    fn day_results(&self, DayResults { day, solvers, best }: &DayResults, today: Day) -> Vec<Block> {
        let line = |(DayResult { member, wins }, place): (&DayResult, u8)| {
            let wins: Vec<_> = wins.iter().map(|&win| self.attempt(win)).collect();
            Block::Entry {
                figure: format!("{place:>2}"),
                text: format!("{} · {}", self.member(*member), wins.join(" · ")),
            }
        };
        let heading = if *day == today.previous() {
            say!(self, daily_card_yesterday)
        } else {
            say!(self, daily_card_earlier, date = day.to_string())
        };
        let others = solvers.saturating_sub(DayResults::NAMED);
        Screen::from(heading)
            .text(best.is_empty().then(|| say!(self, daily_card_nobody)))
            .with(best.iter().zip(1..).map(line))
            .small((others > 0).then(|| say!(self, daily_card_others, others)))
            .blocks
    }
}
