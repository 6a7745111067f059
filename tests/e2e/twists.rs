//! A game with a twist, from its first move to its review.

use crate::ladder::win;
use crate::support::world::World;

#[test]
fn each_preset_with_a_twist_is_played_across_a_kill_and_then_reviewed_and_explained() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    for (preset, opening) in [("37", "4"), ("cards-31", "5"), ("fibonacci", "3")] {
        let start = ann.slash(&format!("/ngame start game:{preset} difficulty:hard")).public();
        let before = ann.press(&start, opening).updated();
        world.bot.crash_and_restart();

        let after = ann.slash("/ngame board").public();
        assert_eq!((&after.content, after.move_labels()), (&before.content, before.move_labels()));
        let won = win(&ann, after);
        for advice in [ann.press(&won, "Review").private(), ann.slash("/ngame explain").private()] {
            assert!(advice.files.len() == 1 && !advice.has("key number"), "{advice}");
        }
    }
}
