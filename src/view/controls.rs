//! The buttons under a board.

use super::{Button, Tone, words};
use crate::engine::Position;
use crate::flow::{Action, Answer, Board, Game, Mode, PARTY_SEATS, Phase};

/// With more legal steps than this, only the two ends get a button.
const MOST_MOVES: i64 = 15;
const ROW: usize = 5;

pub fn rows(board: &Board) -> Vec<Vec<Button>> {
    let game = &board.game;
    let mut rows = Vec::new();
    let actions = match game.phase {
        Phase::Waiting => waiting(game),
        Phase::Closed(_) => Vec::new(),
        Phase::Playing { position, .. } => {
            let moves: Vec<_> =
                moves(game, &position).into_iter().map(|button| button.enabled(!board.thinking)).collect();
            // Even rows: six moves sit as three and three, not five and one.
            let width = moves.len().div_ceil(moves.len().div_ceil(ROW).max(1)).max(1);
            rows.extend(moves.chunks(width).map(<[Button]>::to_vec));
            playing(game, board.thinking)
        }
        Phase::Ended { .. } => ended(game),
    };
    rows.extend(Some(actions).filter(|row| !row.is_empty()));
    rows
}

fn moves(game: &Game, position: &Position) -> Vec<Button> {
    let button = |step| {
        let label = words::label(game.setup.notation(), position.total(), step);
        let tone = if position.is_safe(step) { Tone::Main } else { Tone::Danger };
        Button::new(label, game.id, Action::Move(game.revision, step), tone)
    };
    let steps = position.rules().steps();
    if steps.count() <= MOST_MOVES {
        return steps.iter().map(button).collect();
    }
    let other = Button::new("Other…", game.id, Action::Other(game.revision), Tone::Plain);
    vec![button(steps.min()), button(steps.max()), other]
}

fn waiting(game: &Game) -> Vec<Button> {
    let button = |label, action, tone| Button::new(label, game.id, action, tone);
    if matches!(game.mode, Mode::Party { .. }) {
        return vec![
            button(
                "Join",
                Action::Answer(Answer::Join),
                if game.seats.len() < PARTY_SEATS { Tone::Good } else { Tone::Plain },
            ),
            button("Leave", Action::Answer(Answer::Leave), Tone::Plain),
            button("Begin", Action::Answer(Answer::Begin), Tone::Main),
        ];
    }
    let decline = game.invitee().map(|_| button("Decline", Action::Answer(Answer::Decline), Tone::Plain));
    let (accept, cancel) = (
        button("Accept", Action::Answer(Answer::Accept), Tone::Good),
        button("Cancel", Action::Answer(Answer::Cancel), Tone::Plain),
    );
    [Some(accept), decline, Some(cancel)].into_iter().flatten().collect()
}

fn playing(game: &Game, thinking: bool) -> Vec<Button> {
    let button = |label, action| Button::new(label, game.id, action, Tone::Plain);
    let mut row = Vec::new();
    if thinking {
        // If the edit that ends the pause never lands, this is the way on.
        row.push(button("Refresh", Action::Refresh));
    } else if matches!(game.mode, Mode::Solo { .. }) {
        row.push(button("Hint", Action::Hint));
        row.push(button("Undo", Action::Undo(game.revision)).enabled(game.moves_made() >= 2));
    }
    row.push(button("Resign", Action::Resign));
    row
}

fn ended(game: &Game) -> Vec<Button> {
    let offers = [
        (game.offers_rematch(), "Rematch", Action::Rematch, Tone::Main),
        (game.is_daily() && game.winner().is_some(), "Share", Action::Share, Tone::Main),
        (game.seats.len() == 2, "Review", Action::Review, Tone::Plain),
    ];
    let offered = offers.into_iter().filter(|&(offered, ..)| offered);
    offered.map(|(_, label, action, tone)| Button::new(label, game.id, action, tone)).collect()
}
