//! The label of each button, and which buttons a board has.

use super::words;
use crate::commands::{Action, Answer, CardAction, Press};
use crate::engine::Position;
use crate::game::{Board, CardId, Game, Level, Mode, NextStep, PARTY_SEATS, Phase, Tag};
use crate::language::say;
use crate::view::{Button, Tone, View};

/// With more legal steps than this, only the smallest and the largest get a button.
const MOST_MOVES: i64 = 15;
const ROW: usize = 5;
/// Two buttons with an emoji fit one line on a phone, in any language.
const NEXT_STEPS: usize = 2;

impl View {
    pub fn card_button(&self, card: CardId, action: CardAction) -> Button {
        let (label, tone) = match action {
            CardAction::Play => (say!(self, button_play), Tone::Main),
            CardAction::Results(_) => (say!(self, button_results), Tone::Plain),
            CardAction::Download => (say!(self, button_download), Tone::Plain),
            CardAction::Explain => (say!(self, button_explain), Tone::Main),
            CardAction::ExplainDaily(difficulty) => (self.difficulty(difficulty), Tone::Plain),
            CardAction::Close => (say!(self, button_close), Tone::Plain),
            CardAction::Join => (say!(self, button_join), Tone::Good),
            CardAction::Leave => (say!(self, button_leave), Tone::Plain),
            CardAction::Begin => (say!(self, button_begin), Tone::Main),
            CardAction::Bracket => (say!(self, button_bracket), Tone::Main),
            CardAction::Show => (say!(self, button_show_tournament), Tone::Main),
        };
        Button::new(label, Press::Card(card, action)).tone(tone)
    }

    pub fn controls(&self, board: &Board) -> Vec<Vec<Button>> {
        let game = &board.game;
        let mut rows = Vec::new();
        let actions = match game.phase {
            Phase::Waiting if game.has_ready_check() => vec![self.button(game, Action::Ready)],
            Phase::Ended { .. } if game.has_ready_check() => {
                [Action::Ready, Action::AskResign].map(|action| self.button(game, action)).into()
            }
            Phase::Waiting => self.while_waiting(game),
            Phase::Closed(_) => Vec::new(),
            Phase::Playing { position, .. } => {
                rows = self.move_rows(game, &position, !board.thinking);
                self.while_playing(board)
            }
            Phase::Ended { .. } if game.is_daily() => {
                return self.daily_endings(board, self.next_steps(board));
            }
            Phase::Ended { .. } => {
                rows.extend(Some(self.once_ended(board)).filter(|row| !row.is_empty()));
                self.next_steps(board)
            }
        };
        rows.extend(Some(actions).filter(|row| !row.is_empty()));
        rows
    }

    /// The button for an action, with its usual label and tone.
    pub fn button(&self, game: &Game, action: Action) -> Button {
        let (label, tone) = match action {
            Action::Move(_, step) | Action::PlayThere(_, step) => {
                let total = game.total().or_else(|| game.rules().map(|rules| rules.base()));
                (
                    total.map(|total| words::label(game.notation(), total, step)).unwrap_or_default(),
                    Tone::Main,
                )
            }
            Action::Other(_) => (say!(self, button_other), Tone::Plain),
            Action::Undo(_) => (say!(self, button_undo), Tone::Plain),
            Action::Hint => (say!(self, button_hint), Tone::Plain),
            Action::More => (say!(self, button_more), Tone::Plain),
            Action::Explain => (say!(self, button_explain), Tone::Plain),
            Action::Resign | Action::Abandon | Action::AskResign => (say!(self, button_resign), Tone::Plain),
            Action::ConfirmResign | Action::ConfirmForfeit => {
                (say!(self, button_confirm_resign), Tone::Danger)
            }
            Action::GoSecond(_) => (say!(self, button_go_second), Tone::Main),
            Action::Switch(_, difficulty) => (self.difficulty(difficulty), Tone::Plain),
            Action::Choose(rule) => (self.house_rule_name(rule), Tone::Plain),
            Action::Ready => (say!(self, button_ready), Tone::Good),
            Action::Unwish => (say!(self, button_withdraw), Tone::Plain),
            Action::Answer(Answer::Refuse) => (say!(self, button_refuse), Tone::Plain),
            Action::Refresh => (say!(self, button_refresh), Tone::Plain),
            Action::Answer(Answer::Accept) => (say!(self, button_accept), Tone::Good),
            Action::Answer(Answer::Decline) => (say!(self, button_decline), Tone::Plain),
            Action::Answer(Answer::Join) => (say!(self, button_join), Tone::Good),
            Action::Answer(Answer::Begin) => (say!(self, button_begin), Tone::Main),
            Action::Answer(Answer::Leave) => (say!(self, button_leave), Tone::Plain),
            Action::Withdraw if matches!(game.mode, Mode::Party { .. } | Mode::Table(_)) => {
                (say!(self, button_leave), Tone::Plain)
            }
            Action::Answer(Answer::Cancel) | Action::Withdraw => (say!(self, button_cancel), Tone::Plain),
            Action::Rematch => (say!(self, button_rematch), Tone::Main),
            Action::Harder => (say!(self, button_harder), Tone::Good),
            Action::Review => (say!(self, button_review), Tone::Plain),
            Action::Retry => (say!(self, button_retry), Tone::Main),
            Action::Share => (say!(self, button_share), Tone::Main),
            Action::Show => (say!(self, button_show), Tone::Main),
        };
        Button::new(label, Press::Game(game.id, action)).tone(tone)
    }

    /// The button that leaves a game from a message that is not its board. A resignation asks first.
    pub fn leave_button(&self, game: &Game) -> Button {
        let costs_nothing =
            game.table().is_some() || (game.phase == Phase::Waiting && !game.has_ready_check());
        self.button(game, if costs_nothing { Action::Withdraw } else { Action::AskResign })
    }

    /// Adds the game's name to the label of a button that acts on it from another message.
    pub fn naming(&self, game: &Game, button: Button) -> Button {
        let game = if game.table().is_some() { say!(self, button_table) } else { self.game_name(game) };
        Button { label: say!(self, button_naming_game, label = button.label, game), ..button }
    }

    pub fn play_button(&self) -> Button {
        Button::new(say!(self, button_play), Press::Play).tone(Tone::Main)
    }

    pub fn ladder_button(&self) -> Button {
        Button::new(say!(self, button_ladder), Press::Ladder(None))
    }

    pub fn move_rows(&self, game: &Game, position: &Position, enabled: bool) -> Vec<Vec<Button>> {
        let moves: Vec<_> =
            self.moves(game, position).into_iter().map(|button| button.enabled(enabled)).collect();
        // Keep the rows even: six moves are laid out as three and three, not five and one.
        let width = moves.len().div_ceil(moves.len().div_ceil(ROW).max(1)).max(1);
        moves.chunks(width).map(<[Button]>::to_vec).collect()
    }

    fn moves(&self, game: &Game, position: &Position) -> Vec<Button> {
        let button = |step| {
            let button = self.button(game, Action::Move(game.revision, step));
            if position.is_safe(step) { button } else { button.tone(Tone::Danger) }
        };
        let steps = position.legal_steps();
        if steps.count() <= MOST_MOVES {
            return steps.iter().map(button).collect();
        }
        vec![button(steps.min()), button(steps.max()), self.button(game, Action::Other(game.revision))]
    }

    fn while_waiting(&self, game: &Game) -> Vec<Button> {
        let button = |answer| self.button(game, Action::Answer(answer));
        if matches!(game.mode, Mode::Party { .. }) {
            let welcome = if game.seats.len() < PARTY_SEATS { Tone::Good } else { Tone::Plain };
            return vec![button(Answer::Join).tone(welcome), button(Answer::Leave), button(Answer::Begin)];
        }
        let named = |answer| game.invitee().map(|_| answer);
        let answers =
            [Some(Answer::Accept), named(Answer::Decline), Some(Answer::Cancel), named(Answer::Refuse)];
        answers.into_iter().flatten().map(button).collect()
    }

    fn while_playing(&self, board: &Board) -> Vec<Button> {
        let (game, mut row) = (&board.game, Vec::new());
        if board.thinking {
            // Refresh lets the player continue if the edit that ends the pause never arrives.
            row.push(self.button(game, Action::Refresh));
        } else if game.is_daily() {
            row.extend(self.daily_openings(game));
        } else if game.traits().has_help {
            let at_start = game.offers_going_second();
            row.extend(at_start.then(|| self.button(game, Action::GoSecond(game.revision))));
            if offers_help(board) {
                row.push(self.button(game, Action::Hint));
                // At the start there is nothing to undo, and a phone has no room for a fourth button.
                let undo =
                    self.button(game, Action::Undo(game.revision)).enabled(game.has_something_to_undo());
                row.extend((!at_start).then_some(undo));
            }
        }
        row.push(
            self.button(game, if game.is_costly_to_leave() { Action::AskResign } else { Action::Resign }),
        );
        row
    }

    fn once_ended(&self, board: &Board) -> Vec<Button> {
        let game = &board.game;
        let offers = [
            game.harder().map(|_| Action::Harder),
            game.offers_rematch().then_some(Action::Rematch),
            (game.has_review() && offers_help(board)).then_some(Action::Review),
        ];
        let offers = offers.into_iter().flatten().map(|action| self.button(game, action));
        self.next_attempt(game).map(|button| button.tone(Tone::Main)).into_iter().chain(offers).collect()
    }

    /// Other things to play after a game against the computer, unless Harder is the obvious next one.
    fn next_steps(&self, board: &Board) -> Vec<Button> {
        let agenda = board.agenda.filter(|_| board.game.harder().is_none());
        let steps = agenda.into_iter().flat_map(|agenda| agenda.steps_after(&board.game));
        let steps = steps.filter(|&step| step == NextStep::Ladder || !self.in_terminal());
        steps.take(NEXT_STEPS).map(|step| self.next_step_button(step)).collect()
    }

    /// The button that replaces Rematch after a ladder level or a try at a card's puzzle.
    fn next_attempt(&self, game: &Game) -> Option<Button> {
        let again = |press| Button::new(say!(self, button_try_again), press);
        match game.tag()? {
            Tag::Ladder(level) if game.is_clean_win() && level != Level::LAST => {
                Some(Button::new(say!(self, button_next_level), Press::Ladder(level.next())))
            }
            Tag::Ladder(level) => Some(again(Press::Ladder(Some(level)))),
            Tag::Puzzle { card, open: true } => Some(again(Press::Card(card, CardAction::Play))),
            Tag::Public | Tag::Private | Tag::Puzzle { open: false, .. } => None,
        }
    }
}

const fn offers_help(board: &Board) -> bool {
    board.coached && board.game.open_card().is_none()
}
