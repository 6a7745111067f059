//! Matches, from the invitation to the rating.

use std::collections::HashSet;

use crate::features::standings::tests::ratings::{stakes, tally};
use crate::testing::knockout::Knockout;
use crate::testing::prelude::*;

impl World {
    /// Ann offers a match in this channel, and Bob accepts.
    pub async fn begin_match(&self, channel: u64, options: &str) -> Game {
        let invitation = game(self.by(ANN).at(channel).ask(&format!("match {options}")).await);
        game(self.by(BOB).at(channel).press(&invitation, Action::Answer(Answer::Accept)).await)
    }

    /// Both players press Ready, and the game begins.
    pub async fn next_game(&self, waiting: &Game) -> Game {
        let [first, second] = [SeatNo::FIRST, SeatNo::SECOND].map(|seat| self.seated(waiting, seat));
        game(first.press(waiting, Action::Ready).await);
        game(second.press(waiting, Action::Ready).await)
    }

    /// After one move, the `loser` resigns the game.
    pub async fn lose_game(&self, state: Game, loser: MemberId) -> Game {
        let (seat, _) = state.seat_of(loser).unwrap();
        let opening = Action::Move(state.revision, state.rules().unwrap().steps().min());
        game(self.mover(&state).press(&state, opening).await);
        game(self.seated(&state, seat).says("q").await)
    }

    /// Bob loses every game.
    pub async fn sweep(&self, first: Game) -> Game {
        let mut ended = self.lose_game(first, BOB).await;
        while ended.is_live() {
            ended = self.lose_game(self.next_game(&ended).await, BOB).await;
        }
        ended
    }

    fn seated(&self, game: &Game, seat: SeatNo) -> Person<'_> {
        let member = game.player(seat).member().unwrap();
        self.as_caller(Caller { place: game.place, ..self.by(member).caller })
    }
}

pub fn stage(game: &Game) -> Stage {
    game.in_match().unwrap().stage
}

/// Who has won the match, and how.
pub fn victory(game: &Game) -> Option<(MemberId, Victory)> {
    let Stage::Won(seat, victory) = stage(game) else { return None };
    Some((game.player(seat).member()?, victory))
}

fn wins(game: &Game, member: MemberId) -> u8 {
    game.score()[usize::from(game.seat_of(member).unwrap().0.0)]
}

#[tokio::test]
async fn a_match_is_of_three_at_a_minute_a_move_and_its_first_start_is_tossed_for() {
    let world = World::new().await;
    let mut starters = HashSet::new();
    for channel in 1..=10 {
        let first = world.begin_match(channel, "").await;
        let Match { length, clock, .. } = first.in_match().unwrap();
        assert_eq!((length.games(), clock.duration()), (3, MINUTE));
        starters.extend(first.mover().and_then(Player::member));
    }
    assert_eq!(starters, [ANN, BOB].into());
}

#[tokio::test]
async fn it_ends_once_it_is_decided() {
    let world = World::new().await;
    for (games, needed) in [(1, 1), (3, 2), (5, 3), (7, 4)] {
        let last = world.sweep(world.begin_match(1, &format!("games:{games}")).await).await;
        assert_eq!((wins(&last, ANN), wins(&last, BOB)), (needed, 0));
        assert_eq!(victory(&last), Some((ANN, Victory::Score)));
    }
    assert_eq!(world.registry.live_games(), 0);
}

#[tokio::test]
async fn each_game_has_a_new_board_fresh_rules_and_the_other_starter_across_restarts() {
    let mut world = World::new().await;
    let mut now = world.begin_match(1, "games:7").await;
    let mut rules = HashSet::from([now.rules().unwrap()]);
    for (number, loser) in (1..).zip([ANN, BOB, BOB, BOB, ANN, ANN]) {
        let ended = world.lose_game(now.clone(), loser).await;
        world = world.restart(HOUR).await;
        let next = world.next_game(&ended).await;
        assert!(next.id > now.id && next.mover() != now.mover() && rules.insert(next.rules().unwrap()));
        assert_eq!(
            [ANN, BOB].map(|member| wins(&next, member)),
            [ANN, BOB].map(|member| wins(&ended, member))
        );
        assert_eq!(wins(&next, ANN) + wins(&next, BOB), number);

        world = world.restart(HOUR).await;
        now = game(world.by(ANN).ask("board").await);
        assert_eq!((&now, tally(world.by(ANN)).await), (&next, None));
    }
    let last = world.lose_game(now, ANN).await;
    assert_eq!((victory(&last), wins(&last, ANN), wins(&last, BOB)), (Some((BOB, Victory::Score)), 3, 4));
    assert_eq!([tally(world.by(ANN)).await, tally(world.by(BOB)).await], [Some((0, 1)), Some((1, 0))]);
}

#[tokio::test]
async fn resigning_or_timing_out_loses_the_game_and_resigning_between_games_the_match() {
    let mut world = World::new().await;
    let first = world.begin_match(1, "games:5").await;
    let slow = first.mover().and_then(Player::member).unwrap();
    let timed_out = world.wait(MINUTE).await.remove(0).game;
    assert_eq!((stage(&timed_out), wins(&timed_out, slow), timed_out.score()), (Stage::Open, 0, [0, 1]));

    let between = world.lose_game(world.next_game(&timed_out).await, BOB).await;
    assert_eq!(stage(&between), Stage::Open);
    assert_eq!(victory(&game(world.by(ANN).ask("resign").await)), Some((BOB, Victory::Resignation)));
    assert_eq!(tally(world.by(ANN)).await, Some((0, 1)));
}

#[tokio::test]
async fn one_move_makes_a_longer_match_rated_and_none_leaves_it_unrated() {
    let world = World::new().await;
    world.begin_match(1, "").await;
    game(world.by(BOB).says("q").await);
    assert_eq!(stakes(&game(world.by(BOB).says("q").await)), Stakes::Unrated(Unrated::Unplayed));
    assert_eq!(tally(world.by(BOB)).await, None);

    world.next_game(&world.lose_game(world.begin_match(1, "").await, BOB).await).await;
    assert_eq!(stakes(&game(world.by(BOB).says("q").await)), Stakes::Rated);
    assert_eq!(tally(world.by(BOB)).await, Some((0, 1)));
}

#[tokio::test]
async fn a_match_of_one_is_rated_as_a_duel_is() {
    let world = World::new().await;
    let begin = || world.begin_match(1, "games:1");
    assert_eq!(stakes(&world.lose_game(begin().await, BOB).await), Stakes::Unrated(Unrated::Unplayed));
    assert_eq!(stakes(&world.play_out(begin().await).await), Stakes::Unrated(Unrated::Toss));
    assert_eq!(tally(world.by(BOB)).await, None);

    world.blunder(world.blunder(begin().await).await).await;
    game(world.by(BOB).says("q").await);
    assert_eq!(tally(world.by(BOB)).await, Some((0, 1)));
}

#[tokio::test]
async fn outside_a_server_it_is_unrated_and_it_needs_company() {
    let world = World::new().await;
    let (ann, bob) = (world.by(ANN).in_server(0), world.by(BOB).in_server(0));
    let alone = world.as_caller(Caller { venue: Venue::Alone, ..ann.caller });
    assert_eq!(refusal(alone.ask("match").await), Refusal::NoAudience(Venue::Alone));

    let first = game(bob.press(&game(ann.ask("match").await), Action::Answer(Answer::Accept)).await);
    let last = world.sweep(first).await;
    assert_eq!(
        (victory(&last), stakes(&last)),
        (Some((ANN, Victory::Score)), Stakes::Unrated(Unrated::NoServer))
    );
}

#[tokio::test]
async fn a_moderator_stops_it_with_no_result_unless_they_play_in_it() {
    let world = World::new().await;
    for between_games in [false, true] {
        let ended = world.lose_game(world.begin_match(1, "").await, BOB).await;
        if !between_games {
            world.next_game(&ended).await;
        }
        let stopped = game(world.by(CAT).moderating().send(Request::Stop(BOB)).await);
        assert_eq!((stage(&stopped), stopped.is_live()), (Stage::Stopped, false));
    }
    assert_eq!(tally(world.by(BOB)).await, None);

    world.lose_game(world.begin_match(1, "").await, BOB).await;
    let stopped = game(world.by(BOB).moderating().send(Request::Stop(ANN)).await);
    assert_eq!(victory(&stopped), Some((ANN, Victory::Resignation)));
}

#[tokio::test]
async fn a_moderator_who_is_paired_cannot_stop_the_opponent_who_is_ready() {
    let mut world = World::new().await;
    Knockout::begun(&mut world, 3).await;
    game(world.by(CAT).press(&game(world.by(CAT).ask("board").await), Action::Ready).await);
    let stopped = game(world.by(BOB).moderating().send(Request::Stop(CAT)).await);
    assert_eq!(victory(&stopped), Some((CAT, Victory::Resignation)));
}

#[tokio::test]
async fn forgetting_loses_the_whole_match_even_from_a_lead() {
    for between_games in [false, true] {
        let mut world = World::new().await;
        let ended = world.lose_game(world.begin_match(1, "games:7").await, BOB).await;
        if !between_games {
            world.next_game(&ended).await;
        }
        world.by(ANN).forget().await.unwrap();
        let last = world.wait(SECOND).await.pop().unwrap().game;
        assert_eq!((victory(&last), last.seat_of(ANN)), (Some((BOB, Victory::Resignation)), None));
        assert_eq!((tally(world.by(BOB)).await, world.registry.live_games()), (Some((1, 0)), 0));
    }
}

async fn assert_bound_by(world: &World, live: &Game) {
    for person in [world.by(ANN), world.by(BOB)] {
        assert_eq!(refusal(person.ask("party").await), Refusal::AlreadyPlaying(Box::new(live.clone())));
        let withheld =
            (!live.is_between_games()).then(|| Refusal::HelpWithheld(Box::new(live.clone())).into());
        assert_eq!(person.ask("explain").await.err(), withheld);
    }
}

#[tokio::test]
async fn from_first_to_last_it_is_its_players_game_here_and_they_get_no_help_in_play() {
    let world = World::new().await;
    let first = world.begin_match(1, "").await;
    assert_bound_by(&world, &first).await;
    let between = world.lose_game(first, BOB).await;
    assert_bound_by(&world, &between).await;
    let second = world.next_game(&between).await;
    assert_bound_by(&world, &second).await;
    assert!(matches!(world.by(BOB).press(&between, Action::Review).await, Ok(Reply::Review(_))));

    world.lose_game(second, BOB).await;
    game(world.by(BOB).ask("party").await);
}

#[tokio::test]
async fn it_is_one_of_a_members_ten_games_throughout() {
    let world = World::new().await;
    for channel in 2..=10 {
        game(world.by(BOB).at(channel).ask("start").await);
    }
    let between = world.lose_game(world.begin_match(1, "").await, BOB).await;
    assert!(matches!(refusal(world.by(BOB).at(11).ask("start").await), Refusal::TooManyGames(_)));
    world.lose_game(world.next_game(&between).await, BOB).await;
    game(world.by(BOB).at(11).ask("start").await);
}

#[tokio::test]
async fn a_rematch_is_a_whole_new_match_on_the_same_terms() {
    let world = World::new().await;
    let first = world.begin_match(1, "games:5 clock:2m").await;
    let last = world.sweep(first.clone()).await;
    assert_eq!(refusal(world.by(ANN).press(&first, Action::Rematch).await), refusal!(refused_damaged_button));
    game(world.by(ANN).press(&last, Action::Rematch).await);
    let again = game(world.by(BOB).press(&last, Action::Rematch).await);
    assert_eq!(again.in_match(), first.in_match());
    world.sweep(again).await;
    assert_eq!(tally(world.by(ANN)).await, Some((2, 0)));
}
