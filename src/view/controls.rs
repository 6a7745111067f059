//! Buttons: what each is called, and which a board has.

use super::{Button, Tone, View, words};
use crate::engine::Position;
use crate::flow::{Action, Answer, Board, Game, Mode, PARTY_SEATS, Phase, Press};
use crate::language::say;

/// With more legal steps than this, only the two ends get a button.
const MOST_MOVES: i64 = 15;
const ROW: usize = 5;

impl View {
    pub(super) fn controls(&self, board: &Board) -> Vec<Vec<Button>> {
        let game = &board.game;
        let mut rows = Vec::new();
        let actions = match game.phase {
            Phase::Waiting => self.while_waiting(game),
            Phase::Closed(_) => Vec::new(),
            Phase::Playing { position, .. } => {
                let moves = self.moves(game, &position).into_iter();
                let moves: Vec<_> = moves.map(|button| button.enabled(!board.thinking)).collect();
                // Even rows: six moves sit as three and three, not five and one.
                let width = moves.len().div_ceil(moves.len().div_ceil(ROW).max(1)).max(1);
                rows.extend(moves.chunks(width).map(<[Button]>::to_vec));
                self.while_playing(game, board.thinking)
            }
            Phase::Ended { .. } => self.once_ended(game),
        };
        rows.extend(Some(actions).filter(|row| !row.is_empty()));
        rows
    }

    /// The button for an action, with its usual label and tone.
    pub(super) fn button(&self, game: &Game, action: Action) -> Button {
        let (label, tone) = match action {
            Action::Move(_, step) => (words::label(game.setup.notation(), game.total(), step), Tone::Main),
            Action::Other(_) => (say!(self, button_other), Tone::Plain),
            Action::Undo(_) => (say!(self, button_undo), Tone::Plain),
            Action::Hint => (say!(self, button_hint), Tone::Plain),
            Action::Resign | Action::Abandon => (say!(self, button_resign), Tone::Plain),
            Action::Refresh => (say!(self, button_refresh), Tone::Plain),
            Action::Answer(Answer::Accept) => (say!(self, button_accept), Tone::Good),
            Action::Answer(Answer::Decline) => (say!(self, button_decline), Tone::Plain),
            Action::Answer(Answer::Join) => (say!(self, button_join), Tone::Good),
            Action::Answer(Answer::Begin) => (say!(self, button_begin), Tone::Main),
            Action::Answer(Answer::Leave) => (say!(self, button_leave), Tone::Plain),
            Action::Withdraw if matches!(game.mode, Mode::Party { .. }) => {
                (say!(self, button_leave), Tone::Plain)
            }
            Action::Answer(Answer::Cancel) | Action::Withdraw => (say!(self, button_cancel), Tone::Plain),
            Action::Rematch => (say!(self, button_rematch), Tone::Main),
            Action::Review => (say!(self, button_review), Tone::Plain),
            Action::Retry => (say!(self, button_retry), Tone::Main),
            Action::Share => (say!(self, button_share), Tone::Main),
            Action::Show => (say!(self, button_show), Tone::Main),
        };
        Button::new(label, Press::Game(game.id, action)).tone(tone)
    }

    /// The button that leaves a game from a message that is not its board.
    pub(super) fn leave_button(&self, game: &Game) -> Button {
        self.button(game, if game.phase == Phase::Waiting { Action::Withdraw } else { Action::Abandon })
    }

    pub(super) fn play_button(&self) -> Button {
        Button::new(say!(self, button_play), Press::Play).tone(Tone::Main)
    }

    fn moves(&self, game: &Game, position: &Position) -> Vec<Button> {
        let button = |step| {
            let button = self.button(game, Action::Move(game.revision, step));
            if position.is_safe(step) { button } else { button.tone(Tone::Danger) }
        };
        let steps = position.rules().steps();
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
        let decline = game.invitee().map(|_| Answer::Decline);
        [Some(Answer::Accept), decline, Some(Answer::Cancel)].into_iter().flatten().map(button).collect()
    }

    fn while_playing(&self, game: &Game, thinking: bool) -> Vec<Button> {
        let mut row = Vec::new();
        if thinking {
            // If the edit that ends the pause never lands, this is the way on.
            row.push(self.button(game, Action::Refresh));
        } else if matches!(game.mode, Mode::Solo { .. }) {
            row.push(self.button(game, Action::Hint));
            row.push(self.button(game, Action::Undo(game.revision)).enabled(game.moves_made() >= 2));
        }
        row.push(self.button(game, Action::Resign));
        row
    }

    fn once_ended(&self, game: &Game) -> Vec<Button> {
        let offers = [
            game.offers_rematch().then_some(Action::Rematch),
            (game.is_daily() && game.winner().is_some()).then_some(Action::Share),
            (game.seats.len() == 2).then_some(Action::Review),
        ];
        offers.into_iter().flatten().map(|action| self.button(game, action)).collect()
    }
}
