//! The outbox announces every change that a reply did not show, and drops an entry once it is delivered.

use super::*;
use crate::service::Errand;

const SHOW: Errand = Errand::Show { may_post: false, ping: None };

impl World {
    fn errand(&self, game: &Game) -> Option<Errand> {
        self.service.outbox.errand(game.id)
    }

    /// A party of four whose first mover has timed out. Its board is shown, and its ping is still owed.
    async fn party_with_a_ping_owed(&mut self) -> (Game, Ping, MemberId) {
        self.party(4, "clock:10s").await;
        self.wait(SECOND).await;
        self.jump(9 * SECOND);
        self.service.clocks.gateway_alive(Duration::ZERO);
        let [board] = self.wake().await.try_into().unwrap();
        self.show(&board).await;
        let ping = Ping::turn(&board.game, None).unwrap();
        assert_eq!(self.errand(&board.game), Some(Errand::Ping(ping)));
        let bystander = board.game.player(SeatNo(3)).member().unwrap();
        (board.game, ping, bystander)
    }
}

#[tokio::test]
async fn a_change_waits_for_its_reply_and_is_announced_only_if_that_fails() {
    let mut world = World::new().await;
    let duel = world.duel(1, "first:me").await;
    assert_eq!((world.wake().await, world.service.outbox.backlog()), (vec![], vec![]));

    let moved = board(world.by(ANN).send_unseen(Request::Move("1".into())).await);
    world.service.outbox.redraw(moved.clone());
    world.service.outbox.note_reply_over(&Board::at_rest(duel.clone()), None);
    assert_eq!((world.wake().await, world.errand(&duel)), (vec![], None));

    world.service.outbox.note_reply_over(&moved, Some(Ping::Turn(BOB)));
    assert_eq!(world.wake().await, std::slice::from_ref(&moved));
    assert_eq!(world.errand(&duel), Some(Errand::Show { may_post: false, ping: Some(Ping::Turn(BOB)) }));
    world.show(&moved).await;
    assert_eq!(world.errand(&duel), Some(Errand::Ping(Ping::Turn(BOB))));
    world.service.outbox.note_pinged(duel.id, Ping::Turn(BOB));
    assert_eq!(world.restart(SECOND).await.service.outbox.backlog(), []);
}

#[tokio::test]
async fn whatever_is_left_to_a_reply_that_never_finishes_is_announced_after_four_minutes() {
    let mut world = World::new().await;
    let (unshown, unpinged) = (world.duel(1, "first:me").await, world.duel(2, "first:me").await);
    let say_one =
        async |channel| board(world.by(ANN).at(channel).send_unseen(Request::Move("1".into())).await);
    say_one(1).await;
    world.show(&say_one(2).await).await;
    let Ok(Reply::Card(card)) = world.by(CAT).ask("puzzle").await else { panic!("no card") };

    for (boards, card) in [(0, None), (0, None), (0, None), (2, Some(card.id))] {
        world.jump(MINUTE);
        world.service.sweep().await;
        assert_eq!((world.wake().await.len(), world.service.outbox.cards.try_take()), (boards, card));
    }
    let ping = Ping::Turn(BOB);
    assert_eq!(world.errand(&unshown), Some(Errand::Show { may_post: false, ping: Some(ping) }));
    assert_eq!(world.errand(&unpinged), Some(Errand::Ping(ping)));
}

#[tokio::test]
async fn a_game_that_was_never_shown_may_be_posted_after_later_changes_unless_it_is_private() {
    let world = World::new().await;
    let public = game(world.by(ANN).send_unseen(world::command("start")).await);
    let private = game(world.by(BOB).send_unseen(Request::Daily).await);
    world.by(ANN).send_unseen(Request::Move("1".into())).await.unwrap();

    let world = world.restart(SECOND).await;
    assert_eq!(world.errand(&public), Some(Errand::Show { may_post: true, ping: None }));
    assert_eq!(world.errand(&private), Some(SHOW));
}

#[tokio::test]
async fn a_move_that_a_pause_holds_back_is_announced_once_whichever_ends_first() {
    for reply_is_first in [true, false] {
        let mut world = World::with_pause(SECOND).await;
        let solo = game(world.by(ANN).ask("start").await);
        let thinking = board(world.by(ANN).send_unseen(Request::Move("1".into())).await);
        world.show(&thinking).await;
        if reply_is_first {
            world.service.outbox.note_reply_over(&thinking, None);
            assert_eq!(world.wake().await, []);
        }
        world.jump(SECOND);
        assert_eq!(world.wake().await.len(), 1);
        if !reply_is_first {
            assert_eq!(world.errand(&solo), None);
            world.service.outbox.note_reply_over(&thinking, None);
            assert_eq!(world.wake().await.len(), 1);
        }
        assert_eq!(world.errand(&solo), Some(SHOW));
    }
}

#[tokio::test]
async fn clearing_a_shown_change_spares_the_next_one() {
    let world = World::new().await;
    let duel = world.duel(1, "first:me").await;
    world.service.flush_outbox().await;
    game(world.by(ANN).says("1").await);
    world.by(ANN).send_unseen(Request::Resign).await.unwrap();
    assert_eq!(world.restart(SECOND).await.errand(&duel), Some(SHOW));
}

#[tokio::test]
async fn a_ping_on_its_way_is_not_sent_again_by_the_reply_to_another_change() {
    let mut world = World::new().await;
    let (party, ping, bystander) = world.party_with_a_ping_owed().await;

    let Ok(Reply::Board { ping: repeated, .. }) = world.by(bystander).ask("resign").await else { panic!() };
    assert_eq!(repeated, None);
    assert_eq!((world.wake().await.len(), world.errand(&party)), (1, Some(Errand::Ping(ping))));
    let world = world.restart(SECOND).await;
    assert_eq!(world.errand(&party), Some(Errand::Show { may_post: false, ping: Some(ping) }));
}

#[tokio::test]
async fn a_ping_that_a_reply_fails_to_send_outlasts_a_change_made_meanwhile() {
    let world = World::new().await;
    let party = world.party(4, "").await;
    let moved = board(world.mover(&party).send_unseen(Request::Move("1".into())).await);
    game(world.by(party.player(SeatNo(3)).member().unwrap()).ask("resign").await);

    let ping = Ping::turn(&moved.game, None);
    world.service.outbox.note_reply_over(&moved, ping);
    assert_eq!(world.errand(&party), ping.map(Errand::Ping));
}

#[tokio::test]
async fn a_ping_is_dropped_once_its_player_has_acted() {
    let mut world = World::new().await;
    let (party, ..) = world.party_with_a_ping_owed().await;
    let step = Action::Move(party.revision, party.rules().unwrap().steps().min());
    game(world.mover(&party).press(&party, step).await);
    assert_eq!(world.restart(SECOND).await.service.outbox.backlog(), []);
}

#[tokio::test]
async fn the_games_that_forgetting_ends_are_announced_without_the_name() {
    let mut world = World::new().await;
    let duel = world.duel(1, "").await;
    let solo = game(world.by(ANN).at(2).ask("start").await);
    world.by(ANN).send(Request::Press(Press::DeleteMyData)).await.unwrap();

    let announced = world.wake().await;
    assert_eq!([world.errand(&duel), world.errand(&solo)], [Some(SHOW); 2]);
    for board in &announced {
        assert!(board.game.seat_of(ANN).is_none());
        world.show(board).await;
    }
    assert_eq!(world.restart(SECOND).await.service.outbox.backlog(), []);
}
