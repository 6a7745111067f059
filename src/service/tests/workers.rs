//! Background work on one card that fails, while other cards wait.

use super::knockout::{HOST, Knockout};
use super::*;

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

    world.service.settle_next_card().await;
    world.service.settle_next_card().await;
    assert_eq!(older.state(&world).await.progress, Progress::Joining);
    assert_eq!(newer.state(&world).await.progress, Progress::Lapsed);

    // Closing the newer card has put it in the queue once more, beside the older one.
    world.sql().execute_batch("DROP TRIGGER failing").unwrap();
    world.service.settle_next_card().await;
    world.service.settle_next_card().await;
    assert_eq!(older.state(&world).await.progress, Progress::Lapsed);
}
