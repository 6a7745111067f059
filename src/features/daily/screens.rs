//! A daily puzzle's lines and buttons, its share, and the daily card.

use crate::commands::{Action, CardAction, Press};
use crate::engine::{Difficulty, Verdict};
use crate::game::{
    Agenda, Attempt, Board, CardId, ChannelId, DAILY_IDLE_DAYS, DailyCard, DailyStage, Day, DayResult,
    DayResults, Game, Keyword, Mode, Setup, Share, SharedTry, Zone,
};
use crate::language::say;
use crate::view::{Block, Button, Screen, Tone, View, words};

impl View {
    /// What follows the name of a daily puzzle: `2026-12-25 · Easy 1/3`.
    pub fn daily_kind(&self, day: Day, attempt: Attempt) -> String {
        format!("{day} · {}", self.attempt(attempt))
    }

    /// `Easy 2/3`, or only `Hard`, which has one try.
    pub fn attempt(&self, attempt: Attempt) -> String {
        let difficulty = self.difficulty(attempt.difficulty);
        match attempt.allowed() {
            1 => difficulty,
            allowed => format!("{difficulty} {}/{allowed}", attempt.number),
        }
    }

    /// The terms of a try, which its board states at the start.
    pub fn daily_terms(&self, attempt: Attempt) -> String {
        match attempt.allowed() {
            1 => say!(self, puzzle_terms),
            _ => say!(self, daily_terms),
        }
    }

    /// The buttons that a daily puzzle has until its first move: Go second, or else the easier puzzles.
    pub fn daily_openings(&self, game: &Game) -> Vec<Button> {
        let actions = match game.attempt() {
            Some(_) if game.offers_going_second() => vec![Action::GoSecond(game.revision)],
            Some(_) if game.moves_made() == 0 => [Difficulty::Easy, Difficulty::Medium]
                .map(|easier| Action::Switch(game.revision, easier))
                .into(),
            _ => Vec::new(),
        };
        actions.into_iter().map(|action| self.button(game, action)).collect()
    }

    /// The squares of a finished try, where its win was thrown away, and the streak.
    pub fn daily_result(&self, game: &Game) -> Vec<Block> {
        let (&Mode::Daily { streak, .. }, Some(finished)) = (&game.mode, SharedTry::of(game)) else {
            return Vec::new();
        };
        Screen::default()
            .text((!finished.verdicts.is_empty()).then(|| squares(&finished)))
            .text(self.slip(game, &finished.verdicts))
            .text((finished.is_solved).then(|| say!(self, puzzle_streak, days = streak)))
            .blocks
    }

    /// When new puzzles come, under the last try at one of today's.
    pub fn next_puzzles(&self, board: &Board) -> Option<String> {
        let Agenda { today, day_ends, .. } = board.agenda?;
        let is_last_try = board.game.daily_date() == Some(today) && !has_try_left(board);
        self.moment(day_ends).filter(|_| is_last_try).map(|moment| say!(self, daily_next, moment))
    }

    /// The rows of buttons of a finished try. While its puzzle has a try left, it offers that and Review.
    /// `next_steps` lead away from the day's puzzles, so they are offered only once none is left.
    pub fn daily_endings(&self, board: &Board, next_steps: Vec<Button>) -> Vec<Vec<Button>> {
        let (game, next) = (&board.game, board.agenda.and_then(|agenda| agenda.puzzle_after(&board.game)));
        let review = board.coached.then(|| self.button(game, Action::Review));
        if let Some(same) = next.filter(|_| has_try_left(board)) {
            return vec![[self.try_again_button(same)].into_iter().chain(review).collect()];
        }
        let offers = [
            next.map(|next| self.puzzle_button(next)),
            game.winner().map(|_| self.button(game, Action::Share)),
            review,
        ];
        let next_steps = next_steps.into_iter().filter(|_| next.is_none());
        Screen::default().row(offers.into_iter().flatten()).row(next_steps).rows
    }

    /// The home screen's line about today's puzzles.
    pub fn puzzles_left(&self, agenda: Agenda) -> String {
        let left: Vec<_> = agenda.puzzles_left().map(|difficulty| self.difficulty(difficulty)).collect();
        if left.is_empty() {
            let first = say!(self, home_daily_done);
            let Some(moment) = self.moment(agenda.day_ends) else { return first };
            return say!(self, sentences, first, second = say!(self, daily_next, moment));
        }
        say!(self, home_daily_left, puzzles = self.language.all_of(left))
    }

    pub fn share(&self, share: &Share) -> Screen {
        let mut screen =
            Screen::from(say!(self, title, name = say!(self, game_daily), kind = share.day.to_string()));
        for tries in share.tries.chunk_by(|one, other| one.attempt.difficulty == other.attempt.difficulty) {
            let heading = tries.last().map(|last| {
                let mark = if last.is_solved { '✅' } else { '❌' };
                format!("{mark} **{}**", self.attempt(last.attempt))
            });
            screen = screen.text(heading).with(tries.iter().map(squares).map(Block::Text));
        }
        let (name, streak) = (self.member(share.member), share.streak);
        screen
            .text(if share.tries.iter().any(|shared| shared.is_solved) {
                say!(self, share_solved, name, streak)
            } else {
                say!(self, share_unsolved, name, streak)
            })
            .small(say!(self, share_invitation))
            .row([Button { press: Press::Daily(None), ..self.play_button() }])
    }

    /// The rules on the card are those of the first try at the easy puzzle, which Play opens for a newcomer.
    pub fn daily_card(&self, id: CardId, daily: &DailyCard) -> Screen {
        let is_open = daily.stage == DailyStage::Open;
        let count = |&(difficulty, solvers)| {
            format!("{} **{}**", self.difficulty(difficulty), self.language.number(i64::from(solvers)))
        };
        let counts = daily.solved.iter().map(count).collect::<Vec<_>>().join(" · ");
        let easy = Attempt::first(Difficulty::Easy).setup_on(daily.day).map(|setup| {
            let kind = words::rules(self.language, &setup.rules);
            say!(self, title, name = self.difficulty(Difficulty::Easy), kind)
        });
        let days = daily.streak().days;
        let streak = (days > 0).then(|| say!(self, daily_card_streak, days = say!(self, days, days)));
        let screen = Screen::default()
            .subheading(format!("{} · {}", say!(self, game_daily), daily.day))
            .text(easy)
            .text(streak)
            .text((daily.players > 0).then(|| say!(self, daily_card_players, players = daily.players)))
            .text((daily.players > 0).then(|| format!("✅ {counts}")))
            .with(daily.earlier.iter().flat_map(|results| self.day_results(results, daily.day)));
        let screen = match daily.stage {
            DailyStage::Open => screen
                .small(say!(self, daily_card_terms))
                .small(self.moment(daily.ends).map(|moment| say!(self, daily_next, moment))),
            DailyStage::Over => screen.small(say!(self, daily_card_over)),
            DailyStage::Stopped => screen.text(say!(self, daily_card_stopped)),
            DailyStage::Deserted => screen
                .text(say!(self, daily_card_deserted, days = say!(self, days, days = DAILY_IDLE_DAYS)))
                .small(say!(self, daily_card_restart)),
        };
        screen.row([self.card_button(id, if is_open { CardAction::Play } else { CardAction::Explain })])
    }

    pub fn daily_explanation(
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

    pub fn daily_channel(&self, channel: Option<ChannelId>, zone: Zone) -> Screen {
        match channel {
            Some(channel) => say!(
                self,
                daily_channel,
                channel = self.channel(channel),
                zone = format!("`{}`", zone.name())
            )
            .into(),
            None => Screen::from(say!(self, daily_channel_none)).small(say!(self, daily_card_restart)),
        }
    }

    /// Opens today's puzzle of this difficulty, and is named after it.
    fn puzzle_button(&self, difficulty: Difficulty) -> Button {
        Button::new(self.difficulty(difficulty), Press::Daily(Some(difficulty))).tone(Tone::Main)
    }

    fn try_again_button(&self, difficulty: Difficulty) -> Button {
        Button::new(say!(self, button_try_again), Press::Daily(Some(difficulty))).tone(Tone::Main)
    }

    /// Names the choice that threw the win away, without saying what would have won.
    fn slip(&self, game: &Game, verdicts: &[Verdict]) -> Option<String> {
        let turn = verdicts.iter().position(|&verdict| verdict == Verdict::ThrewWin)?;
        if game.chose_losing_start(game.rules()?.base()) {
            return Some(say!(self, daily_wrong_start));
        }
        let played = game.tail.get(2 * turn + usize::from(game.went_second()))?;
        Some(say!(self, daily_wrong_move, total = played.total))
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

fn has_try_left(Board { game, agenda, .. }: &Board) -> bool {
    let next = agenda.and_then(|agenda| agenda.puzzle_after(game));
    next.is_some() && next == game.attempt().map(|attempt| attempt.difficulty)
}

/// A mark for each of the member's moves, and one more for a try that ended while it could still be won.
fn squares(SharedTry { is_solved, verdicts, .. }: &SharedTry) -> String {
    let square = |verdict: &Verdict| match verdict {
        Verdict::KeptWin => '🟩',
        Verdict::ThrewWin => '❌',
        Verdict::WasLost => '⬛',
    };
    let mark = (!is_solved && !verdicts.contains(&Verdict::ThrewWin)).then_some('🛑');
    verdicts.iter().map(square).chain(mark).collect()
}
