//! The store keeps each change until players have been shown it, and no longer.

use crate::delivery::{Duty, Headway};
use crate::testing::prelude::*;

impl World {
    /// A party of four whose first mover has timed out, while Discord takes no message.
    async fn party_with_a_ping_owed(&self) -> (Game, Ping, MemberId) {
        let party = self.party(4, "clock:10s").await;
        self.take_pings();
        self.registry.flush_outbox().await;
        self.mover(&party).press(&party, Action::Abandon).await.unwrap();
        let party = self.stored(&party).await.unwrap();
        let (ping, bystander) =
            (Ping::turn(&party, None).unwrap(), party.player(SeatNo(3)).member().unwrap());
        (party, ping, bystander)
    }

    async fn owed_for(&self, game: &Game) -> Option<(bool, Option<Ping>)> {
        self.owed().await.iter().find(|owed| owed.game == game.id).map(|owed| (owed.may_post, owed.ping))
    }
}

#[tokio::test]
async fn a_change_is_left_to_its_reply_and_shown_with_its_ping_if_that_never_begins() {
    let mut world = World::new().await;
    world.duel(1, "first:me").await;
    assert_eq!((world.wake().await, world.owed().await, world.take_pings().len()), (vec![], vec![], 2));

    let moved = game(world.by(ANN).send_unseen(Request::Move("1".into())).await);
    assert_eq!((world.wake().await, world.take_pings()), (vec![], vec![]));
    let [shown] = world.wait(MINUTE).await.try_into().unwrap();
    assert_eq!((shown.game, world.take_pings(), world.owed().await), (moved, vec![Ping::Turn(BOB)], vec![]));
}

#[tokio::test]
async fn a_game_that_was_never_shown_may_be_posted_after_later_changes_unless_it_is_private() {
    let world = World::new().await;
    let public = game(world.by(ANN).send_unseen(world::command("start")).await);
    let private = game(world.by(BOB).send_unseen(Request::Daily(None)).await);
    world.by(ANN).send_unseen(Request::Move("1".into())).await.unwrap();

    let world = world.restart(SECOND).await;
    assert_eq!(world.owed_for(&public).await, Some((true, None)));
    assert_eq!(world.owed_for(&private).await, Some((false, None)));
}

#[tokio::test]
async fn a_move_that_a_pause_holds_back_is_shown_once_whichever_ends_first() {
    for reply_is_first in [true, false] {
        let mut world = World::with_pause(SECOND).await;
        let solo = game(world.by(ANN).ask("start").await);
        let thinking = board(world.by(ANN).send_unseen(Request::Move("1".into())).await);
        if reply_is_first {
            world.show(&thinking).await;
            assert!(world.wake().await.is_empty() && world.owed_for(&solo).await.is_some());
        }
        world.jump(SECOND);
        if !reply_is_first {
            assert_eq!(world.wake().await, []);
            world.show(&thinking).await;
        }
        let [shown] = world.wake().await.try_into().unwrap();
        assert_eq!((shown.game.moves_made(), world.owed().await), (2, vec![]));
    }
}

#[tokio::test]
async fn clearing_a_shown_change_spares_the_next_one() {
    let world = World::new().await;
    let duel = world.duel(1, "first:me").await;
    world.registry.flush_outbox().await;
    game(world.by(ANN).says("1").await);
    world.by(ANN).send_unseen(Request::Resign).await.unwrap();
    assert_eq!(world.restart(SECOND).await.owed_for(&duel).await, Some((false, None)));
}

#[tokio::test]
async fn a_ping_that_is_owed_outlasts_a_bystanders_change_also_in_the_store_and_goes_out_once() {
    let mut world = World::new().await;
    let (party, ping, bystander) = world.party_with_a_ping_owed().await;
    let resigned = board(world.by(bystander).send_unseen(Request::Resign).await);
    assert_eq!(world.owed_for(&party).await, Some((false, Some(ping))));

    world.show(&resigned).await;
    world.wake().await;
    assert_eq!((world.take_pings(), world.owed().await), (vec![ping], vec![]));
}

#[tokio::test]
async fn a_ping_is_dropped_once_its_player_has_acted() {
    let mut world = World::new().await;
    let (party, ..) = world.party_with_a_ping_owed().await;
    let step = Action::Move(party.revision, party.rules().unwrap().steps().min());
    game(world.mover(&party).press(&party, step).await);
    world.wake().await;
    assert_eq!((world.take_pings(), world.owed().await), (vec![], vec![]));
}

#[tokio::test]
async fn the_games_that_forgetting_ends_are_shown_without_the_name() {
    let mut world = World::new().await;
    let duel = world.duel(1, "").await;
    let solo = game(world.by(ANN).at(2).ask("start").await);
    world.by(ANN).forget().await.unwrap();

    let shown: Vec<_> = world.wake().await.iter().map(|board| (board.game.id, board.game.people())).collect();
    assert_eq!(shown, [(duel.id, vec![BOB]), (solo.id, vec![])]);
    assert_eq!(world.owed().await, []);
}

#[tokio::test]
async fn a_tournament_that_cannot_be_shown_closes_and_knocks_nobody_out() {
    let mut world = World::new().await;
    let cup = knockout::Knockout::begun(&mut world, 4).await;
    let pairing = cup.matches(&world).await[0].clone();
    let (subject, channel, shown) =
        (Subject::Game(pairing.id), pairing.place.channel, Some(pairing.revision));
    let headway =
        Headway { subject, channel, abandoned: true, pinged: None, placed: None, shown, settled: shown };
    world.registry.take_up(Duty::Record(headway)).await;

    let ended = world.wait(DAY).await;
    assert!(
        ended.len() == 2 && ended.iter().all(|board| !board.game.is_live() && board.game.victor().is_none())
    );
    assert!(!world.changed_cards().await.pop().unwrap().is_open());
}
