//! Background work on one card that fails, while other cards wait.

use futures_util::FutureExt;

use crate::background::Setbacks;
use crate::testing::knockout::{HOST, Knockout};
use crate::testing::prelude::*;

impl World {
    /// One tick of the cards' worker, and the passes that it is woken for.
    pub async fn settle_cards(&self) {
        let mut setbacks = Setbacks::new();
        self.registry.settle_cards(&mut setbacks).await;
        while self.registry.tournament_changed.notified().now_or_never().is_some() {
            self.registry.settle_cards(&mut setbacks).await;
        }
    }

    /// One tick of the erasures' worker.
    pub async fn continue_erasures(&self) {
        self.registry.continue_erasures(&mut Setbacks::new()).await;
    }
}

#[tokio::test]
async fn a_card_that_cannot_be_written_does_not_keep_a_newer_one_from_closing() {
    let mut world = World::new().await;
    let older = Knockout::hosted(&world, world.by(HOST).at(1), 0, "").await;
    let newer = Knockout::hosted(&world, world.by(HOST).at(2), 0, "").await;
    let failing = format!(
        "CREATE TRIGGER failing BEFORE UPDATE ON cards WHEN old.id = {} BEGIN SELECT raise(ABORT, 'no'); END",
        older.id
    );
    world.sql().execute_batch(&failing).unwrap();
    world.wait(7 * DAY).await;

    world.settle_cards().await;
    assert_eq!(older.state(&world).await.progress, Progress::Joining);
    assert_eq!(newer.state(&world).await.progress, Progress::Lapsed);

    world.sql().execute_batch("DROP TRIGGER failing").unwrap();
    world.settle_cards().await;
    assert_eq!(older.state(&world).await.progress, Progress::Lapsed);
}
