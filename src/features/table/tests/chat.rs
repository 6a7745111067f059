//! Numbers typed in a channel that has a table.

use std::num::NonZeroU64;

use crate::delivery::Errand;
use crate::features::Chat;
use crate::registry::Drawing;
use crate::testing::place;
use crate::testing::prelude::*;

const MESSAGE: BoardAddress = BoardAddress(NonZeroU64::MIN);

impl World {
    /// The member writes an ordinary message in channel 1.
    pub async fn chat(&self, member: MemberId, text: &str) {
        let chat = Chat { member, channel: place(1).channel, message: MESSAGE, text: text.into() };
        self.registry.hear(chat).await.unwrap();
    }

    /// What the bot sends to the channel after this message.
    async fn sent_after(&self, member: MemberId, text: &str) -> Vec<Errand> {
        self.deliver().await;
        self.take_errands();
        self.take_pings();
        self.chat(member, text).await;
        self.deliver().await;
        self.take_errands().into_iter().map(|(_, errand)| errand).collect()
    }
}

#[tokio::test]
async fn the_movers_number_or_run_moves_the_board_below_it_with_no_ping() {
    let world = World::new().await;
    world.table(2, "").await;
    for (member, text, turn) in [(ANN, "1, 2, 3", (3, BOB)), (BOB, "**5**!", (5, ANN))] {
        let sent = world.sent_after(member, text).await;
        assert!(matches!(sent[..], [Errand::Post, Errand::Delete]), "{sent:?}");
        assert_eq!((world.present_round().await.turn(), world.take_pings()), (Some(turn), vec![]));
    }
}

#[tokio::test]
async fn a_seated_members_wrong_number_is_marked_and_anyone_elses_is_ignored() {
    let world = World::new().await;
    let table = world.table(2, "").await;
    for (member, text) in [(ANN, "4"), (ANN, "1 3"), (BOB, "1")] {
        assert_eq!(world.sent_after(member, text).await, [Errand::React('❌')], "{text}");
    }
    assert_eq!(world.sent_after(CAT, "1").await, []);
    assert_eq!(world.present_round().await, table);
}

#[tokio::test]
async fn the_loser_who_types_the_number_that_they_had_to_say_gets_a_bang() {
    for (options, totals, said) in [("final:7", &[3, 6][..], "7!"), ("final:3", &[1, 2], "3")] {
        let world = World::new().await;
        let next = world.count(world.table(2, options).await, totals).await;
        assert_eq!(world.sent_after(ANN, said).await, [Errand::React('💥')]);
        assert_eq!(world.sent_after(BOB, said).await, [Errand::React('❌')]);
        assert_eq!(world.present_round().await, next);
    }
}

#[tokio::test]
async fn a_number_moves_in_no_game_but_the_table() {
    let world = World::new().await;
    let solo = game(world.by(ANN).ask("start").await);
    assert_eq!(world.sent_after(ANN, "1").await, []);

    world.table(2, "").await;
    game(world.by(ANN).press(&solo, Action::Show).await);
    world.chat(ANN, "1").await;
    assert_eq!(world.stored(&solo).await.unwrap().moves_made(), 0);
    assert_eq!(game(world.by(ANN).ask("board").await).turn(), Some((1, BOB)));
}

#[tokio::test]
async fn a_round_that_ends_in_chat_pings_a_loser_and_nobody_else() {
    for (options, pings) in [("final:3", vec![Ping::Turn(BOB)]), ("final:2 goal:reach", vec![])] {
        let world = World::new().await;
        world.table(2, options).await;
        world.sent_after(ANN, "1 2").await;
        assert_eq!((world.present_round().await.turn(), world.take_pings()), (Some((0, BOB)), pings));
    }
}

#[tokio::test]
async fn chat_that_outruns_delivery_loses_no_move_and_posts_only_the_newest_board() {
    let world = World::new().await;
    world.table(2, "").await;
    world.deliver().await;
    for (total, member) in (1..=10).zip([ANN, BOB].into_iter().cycle()) {
        world.chat(member, &total.to_string()).await;
    }
    let shown: Vec<_> = world.deliver().await.iter().map(|board| board.game.turn()).collect();
    assert_eq!(shown, [Some((10, ANN))]);
}

#[tokio::test]
async fn a_typed_number_that_races_a_press_makes_one_move() {
    for press_is_first in [true, false] {
        let world = World::new().await;
        let table = world.table(2, "").await;
        let press = async { drop(world.by(ANN).press(&table, table.adding(1)).await) };
        let typing = async {
            if press_is_first {
                tokio::task::yield_now().await;
            }
            world.chat(ANN, "2").await;
        };
        tokio::join!(press, typing);

        let after = world.present_round().await;
        assert_eq!((after.moves_made(), after.mover()), (1, Some(Player::Member(BOB))));
    }
}

#[tokio::test]
async fn a_number_that_is_typed_before_the_tables_reply_has_returned_gets_a_board_below_it() {
    let world = World::new().await;
    let opened = Drawing::Board(board(world.by(ANN).send_unseen(world::command("table")).await));
    let reply = world.registry.begin_reply(&opened, None);
    world.chat(ANN, "1").await;
    world.accept(reply, &opened).await;

    let [below] = world.deliver().await.try_into().unwrap();
    let sent: Vec<_> = world.take_errands().into_iter().map(|(_, errand)| errand).collect();
    assert_eq!((below.game.tail[0].total.get(), sent), (1, vec![Errand::Post, Errand::Delete]));
}
