//! Steps that the tests of the ladder, of cards and of settings share.

use crate::engine::Solver;
use crate::testing::prelude::*;

/// Chooses the winning start, and plays on without a mistake.
pub async fn win(world: &World, start: Game) -> Game {
    let ended = play_from(world, start, true).await;
    assert!(matches!(ended.won_by(), Some(Player::Member(_))), "{ended:?}");
    ended
}

/// Chooses the losing start, which leaves something to review and to retry.
pub async fn lose(world: &World, start: Game) -> Game {
    let ended = play_from(world, start, false).await;
    assert_eq!(ended.won_by(), Some(Player::Computer));
    ended
}

async fn play_from(world: &World, mut state: Game, to_win: bool) -> Game {
    let second_wins = Solver::new(state.rules().unwrap()).is_lost(&state.position().unwrap());
    if state.offers_going_second() && second_wins == to_win {
        state = game(world.mover(&state).press(&state, Action::GoSecond(state.revision)).await);
    }
    world.play_out(state).await
}

/// Posts `got-it`: steps of 1 to 4, to reach 23.
pub async fn post_got_it(host: Person<'_>) -> CardId {
    let Ok(Reply::Card(card)) = host.ask("puzzle game:got-it").await else { panic!("no card") };
    card.id
}

pub async fn press_card(person: Person<'_>, card: CardId, action: CardAction) -> Outcome {
    person.send(Request::Press(Press::Card(card, action))).await
}

pub async fn begin_try(person: Person<'_>, card: CardId) -> Game {
    game(press_card(person, card, CardAction::Play).await)
}

pub async fn puzzle_on(world: &World, id: CardId) -> Puzzle {
    let card = world.registry.store.read(move |reader| reader.card(id)).await.unwrap();
    let Some(Card { event: Event::Puzzle(puzzle), .. }) = card else { panic!("no puzzle") };
    puzzle
}

/// Makes the store refuse the last write of any move, until [`mend_moves`].
pub fn break_moves(world: &World) {
    let sql = "CREATE TRIGGER broken BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'broken'); END";
    world.sql().execute_batch(sql).unwrap();
}

pub fn mend_moves(world: &World) {
    world.sql().execute_batch("DROP TRIGGER broken").unwrap();
}
