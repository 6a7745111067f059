use crate::engine::Solver;
use crate::features::play::tests::boards;
use crate::testing::prelude::*;

impl World {
    /// A duel of 21 in which each player has been in a won position, so that its result is rated.
    pub async fn contested_duel(&self, host: Person<'_>, guest: MemberId) -> Game {
        let invitation = game(host.challenge(guest, "").await);
        let guest = self.as_caller(Caller { member: guest, ..host.caller });
        self.count(game(guest.press(&invitation, Action::Answer(Answer::Accept)).await), &[1, 2]).await
    }

    /// The player to move makes a move that leaves their opponent a win.
    pub async fn blunder(&self, state: Game) -> Game {
        let (solver, total) = (Solver::new(state.rules().unwrap()), state.total().unwrap());
        let step = state.rules().unwrap().steps().iter().find(|&step| !solver.is_key(total + step)).unwrap();
        game(self.mover(&state).press(&state, Action::Move(state.revision, step)).await)
    }
}

pub fn stakes(game: &Game) -> Stakes {
    game.traits().stakes.unwrap()
}

pub async fn rated_win(world: &World, winner: MemberId, loser: MemberId) -> Game {
    world.contested_duel(world.by(winner), loser).await;
    game(world.by(loser).says("q").await)
}

pub async fn tally(person: Person<'_>) -> Option<(u32, u32)> {
    person.stats().await.rated.map(|rated| (rated.tally.wins, rated.tally.losses))
}

#[tokio::test]
async fn leaving_a_rated_duel_in_any_way_is_a_loss() {
    let mut world = World::new().await;
    world.contested_duel(world.by(ANN), BOB).await;
    let ended = game(world.by(BOB).says("q").await);
    let change = ended.seat_of(ANN).unwrap().1.rating;
    assert_eq!(change, Some(RatingChange { before: 1_500, after: 1_662, provisional: true }));

    world.contested_duel(world.by(ANN), BOB).await;
    game(world.by(BOB).moderating().send(Request::Stop(BOB)).await);
    let duel = world.contested_duel(world.by(ANN), BOB).await;
    if duel.mover() == Some(Player::Member(ANN)) {
        world.count(duel, &[3]).await;
    }
    world.wait(5 * MINUTE).await;
    assert_eq!(tally(world.by(BOB)).await, Some((0, 3)));

    world.contested_duel(world.by(ANN), BOB).await;
    world.by(BOB).forget().await.unwrap();
    assert_eq!(tally(world.by(ANN)).await, Some((4, 0)));
}

#[tokio::test]
async fn a_pairs_sixth_game_of_the_day_is_unrated_even_if_all_are_played_at_once() {
    let world = World::new().await;
    let mut all = Vec::new();
    for channel in 1..=6 {
        all.push(stakes(&world.duel(channel, "clock:7d").await));
    }
    assert_eq!((&all[..5], all[5]), (&[Stakes::Rated; 5][..], Stakes::Unrated(Unrated::PlayedEnough)));
    game(world.by(ANN).at(6).says("q").await);
    assert_eq!(tally(world.by(ANN)).await, None);

    world.jump(12 * HOUR);
    assert_eq!(stakes(&world.duel(6, "").await), Stakes::Rated);
}

#[tokio::test]
async fn a_rematch_is_rated_only_if_a_toss_began_the_series() {
    let world = World::new().await;
    for (channel, first, expected) in
        [(1, "random", Stakes::Rated), (2, "me", Stakes::Unrated(Unrated::ChosenStart))]
    {
        let duel = world.play_out(world.duel(channel, &format!("first:{first}")).await).await;
        game(world.by(ANN).at(channel).press(&duel, Action::Rematch).await);
        assert_eq!(stakes(&game(world.by(BOB).at(channel).press(&duel, Action::Rematch).await)), expected);
    }
}

#[tokio::test]
async fn two_games_of_one_member_that_end_at_once_both_count() {
    let world = World::new().await;
    world.contested_duel(world.by(ANN), BOB).await;
    world.contested_duel(world.by(ANN).at(2), CAT).await;

    let (one, other) = tokio::join!(world.by(BOB).says("q"), world.by(CAT).at(2).says("q"));
    let mut changes = [one, other].map(|ended| game(ended).seat_of(ANN).unwrap().1.rating.unwrap());
    changes.sort_by_key(|change| change.before);
    assert_eq!((changes[0].before, changes[1].before), (1_500, changes[0].after));
    assert_eq!(world.by(ANN).stats().await.rated.unwrap().rating.points(), changes[1].after);
}

#[tokio::test]
async fn the_leaderboard_has_ten_and_the_caller_and_no_other_server() {
    let world = World::new().await;
    for loser in (1..=12).map(member) {
        world.contested_duel(world.by(member(99)), loser).await;
        game(world.by(loser).says("q").await);
    }
    let here = world.by(ANN).leaderboard("rating").await;
    assert!(here.top.iter().map(|line| line.place).eq(1..=10));
    assert_eq!((here.top[0].member, here.caller.unwrap().place), (member(99), 13));

    let elsewhere = world.by(ANN).at(2).in_server(2);
    assert_eq!((elsewhere.leaderboard("rating").await.top, tally(elsewhere).await), (vec![], None));
    assert_eq!(refusal(elsewhere.in_server(0).ask("leaderboard").await), refusal!(refused_needs_server));
}

#[tokio::test]
async fn a_duel_that_ends_before_both_have_moved_is_unrated() {
    let mut world = World::new().await;
    for totals in [&[][..], &[1]] {
        for leaver in [ANN, BOB] {
            world.count(world.duel(1, "").await, totals).await;
            assert_eq!(stakes(&game(world.by(leaver).says("q").await)), Stakes::Unrated(Unrated::Unplayed));
        }
        world.count(world.duel(1, "").await, totals).await;
        assert_eq!(stakes(&world.wait(5 * MINUTE).await[0].game), Stakes::Unrated(Unrated::Unplayed));
    }
    assert_eq!([tally(world.by(ANN)).await, tally(world.by(BOB)).await], [None; 2]);
}

#[tokio::test]
async fn no_rating_moves_on_a_toss() {
    let world = World::new().await;
    for options in ["", "game:31", "game:hundred", "game:random", "steps:2,5,7 base:-20 final:40 goal:reach"]
    {
        let ended = world.play_out(world.duel(1, options).await).await;
        assert_eq!(stakes(&ended), Stakes::Unrated(Unrated::Toss), "{options}");
        assert!(boards::render(&Ok(Reply::posted(Board::at_rest(ended.clone())))).contains("/ngame match"));
        assert_eq!(world.stored(&ended).await, Some(ended));
    }
    assert_eq!([tally(world.by(ANN)).await, tally(world.by(BOB)).await], [None; 2]);
}

/// The key numbers of 21 are the multiples of 4, so the second seat starts with the win.
#[tokio::test]
async fn a_duel_is_rated_exactly_if_its_loser_once_had_the_win() {
    let toss = Stakes::Unrated(Unrated::Toss);
    let cases: [(&[i64], _, _); 7] = [
        (&[1, 4], SeatNo::FIRST, toss),
        (&[1, 4, 5], SeatNo::FIRST, toss),
        (&[1, 4], SeatNo::SECOND, Stakes::Rated),
        (&[1, 2], SeatNo::FIRST, Stakes::Rated),
        (&[1, 2, 3, 4, 5, 8, 9, 12, 13, 16], SeatNo::FIRST, Stakes::Rated),
        (&[1, 4, 5, 8, 9, 12, 13, 16, 17, 18, 21], SeatNo::FIRST, Stakes::Rated),
        (&[1, 4, 5, 8, 9, 12, 13, 16, 19, 21], SeatNo::SECOND, Stakes::Rated),
    ];
    for (totals, loser, expected) in cases {
        let world = World::new().await;
        let mut duel = world.count(world.duel(1, "").await, totals).await;
        let member = duel.player(loser).member().unwrap();
        if duel.is_live() {
            duel = game(world.by(member).says("q").await);
        }
        assert_eq!((duel.winner(), stakes(&duel)), (Some(loser.opponent()), expected), "{totals:?}");
        assert_eq!(tally(world.by(member)).await, (expected == Stakes::Rated).then_some((0, 1)));
    }
}
