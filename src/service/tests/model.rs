//! Random play, in which the service must keep its promises after every single step.

use std::collections::{BTreeMap, HashSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::world::command;
use super::*;
use crate::view::tests::{DISCORD, assert_within_discords_limits};

const MEMBERS: u64 = 5;
const CHANNELS: u64 = 30;
const COMMANDS: [&str; 17] = [
    "start final:9",
    "start game:random first:opponent difficulty:hard",
    "start game:hundred final:25",
    "challenge final:11",
    "challenge steps:2,3 final:12 goal:reach clock:1d",
    "party final:7 clock:7d",
    "party final:6 goal:reach clock:10s",
    "daily",
    "board",
    "history",
    "resign",
    "hint",
    "explain",
    "stats",
    "leaderboard",
    "leaderboard board:daily",
    "start min:9",
];

/// A button that was once shown, with where and to whom.
#[derive(Clone, Copy)]
struct Seen {
    press: Press,
    place: Place,
    owner: Option<MemberId>,
}

struct Run {
    rng: StdRng,
    seen: Vec<Seen>,
    /// The kinds of thing that happened, to show that the run was worth making.
    reached: HashSet<String>,
}

#[tokio::test]
async fn random_play_keeps_every_promise() {
    let mut reached = HashSet::new();
    for (seed, pause) in [(1, Duration::ZERO), (2, SECOND)] {
        let mut run = Run { rng: StdRng::seed_from_u64(seed), seen: Vec::new(), reached };
        let mut world = World::with_pause(pause).await;
        let mut live = Vec::new();
        for step in 0..4_000 {
            let (refused, before);
            (world, refused) = run.step(world, &live).await;
            (before, live) = (live, check(&world).await);
            assert!(!refused || before == live, "seed {seed}, step {step}: a refusal changed something");
        }
        check_records(&world);

        // Left alone, every game ends and every channel leaves the map.
        for _ in 0..PARTY_SEATS {
            world.wait(8 * DAY).await;
        }
        assert_eq!(
            (check(&world).await, world.service.channels.keys(), world.service.members.keys()),
            (vec![], vec![], vec![])
        );
        assert_eq!(world.service.outbox.backlog(), []);
        reached = run.reached;
    }
    let wanted = "Overshot Cornered Resigned TimedOut Landed Lapsed Stopped Declined Cancelled Forgotten Rated \
                  Share Review Hint Glimpse Left Thinking TooManyGames AlreadyPlaying HelpWithheld NotYourTurn YouAreOut";
    let missed: Vec<_> = wanted.split(' ').filter(|&word| !reached.contains(word)).collect();
    assert_eq!(missed, [""; 0]);
}

impl Run {
    /// Does one random thing, and says whether it was refused.
    async fn step(&mut self, mut world: World, live: &[Game]) -> (World, bool) {
        let span = match self.rng.random_range(0..1_000) {
            0..5 => {
                world = world.restart(*[SECOND, HOUR, DAY].choose(&mut self.rng).unwrap()).await;
                for (id, channel) in world.service.outbox.backlog() {
                    if let Some(board) = world.service.board(channel, id).await.unwrap() {
                        world.show(&board).await;
                    }
                }
                Duration::ZERO
            }
            5..8 => *[10 * MINUTE, DAY, 7 * DAY].choose(&mut self.rng).unwrap(),
            8..150 => 2 * SECOND,
            _ => {
                let (caller, request) = self.request(live);
                let outcome = world.as_caller(caller).send(request.clone()).await;
                assert!(!matches!(outcome, Err(Failure::Fault(_))), "{request:?} gave {outcome:?}");
                self.look_at(&outcome, caller.place, Some(caller.member));
                return (world, outcome.is_err());
            }
        };
        for board in world.wait(span).await {
            let place = board.game.place;
            self.look_at(&Ok(Reply::in_place(board)), place, None);
        }
        (world, false)
    }

    fn request(&mut self, live: &[Game]) -> (Caller, Request) {
        let rng = &mut self.rng;
        // Mostly in two channels, so that people meet.
        let reach = *[2, CHANNELS].choose(rng).unwrap();
        let place = crate::testing::place(rng.random_range(1..=reach));
        let (who, other) = (member(rng.random_range(1..=MEMBERS)), member(rng.random_range(1..=MEMBERS)));
        let caller = Caller {
            member: who,
            place,
            venue: Venue::Shared,
            moderator: true,
            can_post: true,
            languages: Languages::default(),
        };
        // Left to chance, a party of three would hardly ever begin.
        if let Some(lobby) = live.iter().find(|game| game.phase == Phase::Waiting && game.seats.len() >= 3) {
            let host = Caller { member: lobby.occupants().next().unwrap(), place: lobby.place, ..caller };
            return (host, Request::Press(Press::Game(lobby.id, Action::Answer(Answer::Begin))));
        }
        if let Some(game) = live.choose(rng).filter(|_| rng.random_ratio(1, 3)) {
            // A button of a board that is up to date, pressed by anyone.
            let buttons = DISCORD.board(&Board::at_rest(game.clone())).rows.concat();
            let press =
                buttons[rng.random_range(0..buttons.len()).min(rng.random_range(0..buttons.len()))].press;
            return (Caller { place: game.place, ..caller }, Request::Press(press));
        }
        let recent = self.seen.len().saturating_sub(*[6, 20, 100, usize::MAX].choose(rng).unwrap());
        let request = match (rng.random_range(0..1_000), self.seen[recent..].choose(rng)) {
            (0..2, _) => Request::Press(Press::DeleteMyData),
            (2..10, _) => Request::Stop(other),
            (10..40, _) => Request::Challenge {
                opponent: Opponent::Member(other),
                options: RuleOptions::default(),
                first: None,
                clock: None,
            },
            (40..200, _) => Request::Move(format!("+{}", rng.random_range(1..=4))),
            (200..550, Some(seen)) => {
                let member = seen.owner.filter(|_| rng.random_ratio(2, 3)).unwrap_or(who);
                return (Caller { member, place: seen.place, ..caller }, Request::Press(seen.press));
            }
            _ => command(COMMANDS.choose(rng).unwrap()),
        };
        (caller, request)
    }

    fn look_at(&mut self, outcome: &Outcome, place: Place, caller: Option<MemberId>) {
        let screen = DISCORD.outcome(outcome);
        assert_within_discords_limits(&screen);
        let private = Audience::of(outcome) == Audience::Caller;
        assert!(outcome.is_ok() || private);
        let mut owner = caller;
        if let Ok(Reply::Board { board: Board { game, .. }, ping, .. }) = outcome {
            assert_eq!(private, game.is_private());
            assert!(!game.is_private() || caller.is_none_or(|caller| game.seat_of(caller).is_some()));
            assert!(!game.is_live() || screen.rows.iter().flatten().any(|button| button.enabled));
            assert!(ping.is_none_or(|ping| !ping.reaches(caller, game)
                && ping.members(game).iter().all(|&member| game.seat_of(member).is_some())));
            owner = game.mover().and_then(Player::member).or(caller);
        }
        self.seen.extend(screen.rows.iter().flatten().map(|button| Seen {
            press: button.press,
            place,
            owner,
        }));
        self.reached.extend(format!("{outcome:?}").split(|c: char| !c.is_alphabetic()).map(String::from));
    }
}

/// Checks what must always hold, and returns the live games.
async fn check(world: &World) -> Vec<Game> {
    let service = &world.service;
    let (mut memory, mut held) = (Vec::new(), 0);
    for channel in service.channels.keys() {
        let here = service.lock(channel).await;
        let occupants: Vec<_> = here.games.iter().flat_map(|held| held.game.occupants()).collect();
        assert_eq!(
            occupants.iter().collect::<HashSet<_>>().len(),
            occupants.len(),
            "someone sits in two games"
        );
        assert!(!here.games.is_empty() && here.games.iter().all(|held| held.game.place.channel == channel));
        memory.extend(here.games.iter().map(|held| held.game.clone()).filter(Game::is_live));
        held += here.games.len();
    }
    memory.sort_by_key(|game| game.id);
    assert_eq!(memory, service.store.read(|reader| reader.games(&reader.live_games()?)).await.unwrap());
    assert_eq!(service.live_games(), held, "each game has one alarm");

    let mut counts = BTreeMap::new();
    for game in &memory {
        game.occupants().for_each(|member| *counts.entry(member).or_insert(0) += 1);
        if let Some(mover) = game.mover() {
            assert!(
                mover.member().is_some_and(|member| game.occupies(member)),
                "nobody can move in {game:?}"
            );
        }
        let mut doomed = game.clone();
        for _ in 0..PARTY_SEATS {
            doomed.expire();
        }
        assert!(game.time_limit().is_some() && !doomed.is_live(), "{game:?} cannot end");
    }
    assert!(counts.values().all(|&games| games <= GAMES_A_MEMBER));
    memory
}

/// The running totals must equal what the games themselves add up to.
fn check_records(world: &World) {
    let count = |sql: &str| world.sql().query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap();
    let results =
        "SELECT count(*) FROM games JOIN seats ON game = id WHERE member NOTNULL AND phase = 'ended'";
    let totals = [
        ("solo_records", "mode = 'solo' AND seat NOTNULL"),
        ("ratings", "mode = 'duel' AND seat NOTNULL AND unrated ISNULL"),
        ("streaks", "mode = 'daily' AND outcome != 'stopped'"),
    ];
    for (table, games) in totals {
        let sum = |columns| count(&format!("SELECT coalesce(sum({columns}), 0) FROM {table}"));
        assert_eq!(sum("wins + losses"), count(&format!("{results} AND {games}")), "{table}");
        assert_eq!(sum("wins"), count(&format!("{results} AND {games} AND seat = number")), "{table}");
    }
    assert_eq!(
        count("SELECT count(*) FROM (SELECT 1 FROM moves GROUP BY game HAVING count(*) != max(number))"),
        0
    );
}
