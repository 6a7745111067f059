//! What the stories about tournaments share.

use crate::testing::prelude::*;

/// The member who hosts each tournament, without playing in it.
pub const HOST: MemberId = member(99);

/// A tournament, by its card.
#[derive(Clone, Copy)]
pub struct Knockout {
    pub id: CardId,
    place: Place,
}

impl Knockout {
    /// Members 1 to `players` join in that order, which with no ratings is their seeding.
    pub async fn joined_by(world: &World, players: u64, options: &str) -> Self {
        Self::hosted(world, world.by(HOST), players, options).await
    }

    pub async fn hosted(world: &World, host: Person<'_>, players: u64, options: &str) -> Self {
        let Ok(Reply::Card(card)) = host.ask(&format!("tournament {options}")).await else {
            panic!("no card")
        };
        Self { id: card.id, place: card.place }.join(world, players).await
    }

    /// A weekly tournament of one-game matches, which begins in an hour.
    pub async fn weekly(world: &World, players: u64) -> Self {
        Self::hosted(world, world.by(HOST).managing(), players, "games:1 begins:1h weekly:true").await
    }

    pub async fn join(self, world: &World, players: u64) -> Self {
        for number in 1..=players {
            self.press(world, member(number), CardAction::Join).await.unwrap();
        }
        self
    }

    /// The tournament that this one has posted. There is never more than one.
    pub fn successor(self, world: &World) -> Option<Self> {
        let sql = "SELECT max(id), count(*) FROM cards WHERE predecessor = ?";
        let found = world.sql().query_row(sql, [self.id.0], |row| <(Option<i64>, u8)>::try_from(row));
        let (id, count) = found.unwrap();
        assert!(count <= 1, "{count} successors");
        id.map(|id| Self { id: CardId(id), ..self })
    }

    /// A tournament of one-game matches, with its first pairings shown.
    pub async fn begun(world: &mut World, players: u64) -> Self {
        Self::joined_by(world, players, "games:1").await.begin(world).await
    }

    pub async fn begin(self, world: &mut World) -> Self {
        self.press(world, HOST, CardAction::Begin).await.unwrap();
        pass(world, Duration::ZERO).await;
        self
    }

    pub const fn request(self, action: CardAction) -> Request {
        Request::Press(Press::Card(self.id, action))
    }

    pub async fn press(self, world: &World, member: MemberId, action: CardAction) -> Outcome {
        in_place(world, member, self.place).send(self.request(action)).await
    }

    pub async fn refusal(self, world: &World, member: MemberId, action: CardAction) -> Refusal {
        refusal(self.press(world, member, action).await)
    }

    pub async fn state(self, world: &World) -> Tournament {
        let card = world.registry.store.read(move |reader| reader.card(self.id)).await.unwrap();
        let Event::Tournament(tournament) = card.unwrap().event else { panic!("not a tournament") };
        tournament
    }

    /// The tournament's live matches, oldest first.
    pub async fn matches(self, world: &World) -> Vec<Game> {
        let mut live = world
            .registry
            .store
            .read(|reader| reader.games("SELECT id FROM games WHERE live ORDER BY id", []))
            .await
            .unwrap();
        live.retain(|game| game.pairing().is_some_and(|pairing| pairing.card == self.id));
        live
    }

    pub async fn pairs(self, world: &World) -> Vec<[MemberId; 2]> {
        self.matches(world).await.iter().map(players).collect()
    }

    pub async fn match_of(self, world: &World, member: MemberId) -> Game {
        self.matches(world).await.into_iter().find(|game| game.seat_of(member).is_some()).unwrap()
    }

    /// Takes a tournament of three as far as its final, with the `finalist` in it however they were seeded.
    pub async fn reach_final(self, world: &mut World, finalist: MemberId) {
        let pair = self.pairs(world).await[0];
        self.win(world, if pair.contains(&finalist) { finalist } else { pair[0] }).await;
        assert_eq!(pass(world, SECOND).await, []);
    }

    /// Both players get ready, and after a move each the winner's opponent resigns. The next match is not paired
    /// until time [passes](pass).
    pub async fn win(self, world: &World, winner: MemberId) {
        let board = one_move(world, &both_ready(world, &self.match_of(world, winner).await).await).await;
        let board = one_move(world, &board).await;
        let loser = players(&board).into_iter().find(|&member| member != winner).unwrap();
        in_place(world, loser, self.place).ask("resign").await.unwrap();
    }
}

/// The two players, in order of id.
pub fn players(game: &Game) -> [MemberId; 2] {
    let mut players = [SeatNo::FIRST, SeatNo::SECOND].map(|seat| game.player(seat).member().unwrap());
    players.sort_unstable();
    players
}

pub async fn both_ready(world: &World, pairing: &Game) -> Game {
    let [one, other] = players(pairing).map(|member| in_place(world, member, pairing.place));
    game(one.press(pairing, Action::Ready).await);
    game(other.press(pairing, Action::Ready).await)
}

pub async fn one_move(world: &World, board: &Game) -> Game {
    game(
        world
            .mover(board)
            .press(board, Action::Move(board.revision, board.rules().unwrap().steps().min()))
            .await,
    )
}

pub async fn forget(world: &World, member: MemberId) {
    world.by(member).forget().await.unwrap();
}

/// Lets time pass while cards are settled and every message is delivered. Returns the champions announced.
pub async fn pass(world: &mut World, span: Duration) -> Vec<MemberId> {
    world.wait(span).await;
    world.settle_cards().await;
    world.wait(Duration::ZERO).await;

    world.take_champions()
}

fn in_place(world: &World, member: MemberId, place: Place) -> Person<'_> {
    world.as_caller(Caller { place, ..world.by(member).caller })
}
