//! Members come, go, move, fall asleep and are erased at random, across restarts. After every step the table
//! must agree with a plain model of a circle, and each round's end must have been announced once.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::seats::{JOIN, LEAVE};
use crate::delivery::Errand;
use crate::engine::Goal;
use crate::features::privacy::tests::forget::tables_naming;
use crate::testing::prelude::*;

const STEPS: u32 = 700;
const MEMBERS: u64 = 6;
const LAST_SAFE: i64 = 6;
/// Stands for a member who has been forgotten.
const NOBODY: MemberId = member(99);

#[derive(Default)]
struct Circle {
    seated: Vec<MemberId>,
    /// The total and the member to move. `None` at an empty table.
    turn: Option<(i64, MemberId)>,
    /// Those who have run out of time since the last move.
    asleep: Vec<MemberId>,
    tallies: BTreeMap<MemberId, u32>,
}

struct Run {
    goal: Goal,
    circle: Circle,
    dice: StdRng,
}

#[tokio::test]
async fn a_table_never_stalls_and_announces_each_rounds_end_once() {
    for (seed, goal, options) in [(1, Goal::Avoid, "final:7"), (2, Goal::Reach, "final:6 goal:reach")] {
        let mut world = World::new().await;
        let mut table = world.table(1, options).await;
        let mut run = Run { goal, circle: Circle::default(), dice: StdRng::seed_from_u64(seed) };
        run.circle.sit(ANN, None);
        let mut times_empty = 0;
        for step in 1..=STEPS {
            world = run.step(world, &table).await;
            table = world.present_round().await;

            let Circle { seated, turn, tallies, .. } = &run.circle;
            let context = format!("seed {seed}, step {step}: {table:?}");
            assert_eq!((&table.occupants().collect::<Vec<_>>(), table.turn()), (seated, *turn), "{context}");
            let tally = |member| table.seat_of(member).unwrap().1.tally;
            assert!(seated.iter().all(|&one| tally(one) == *tallies.get(&one).unwrap_or(&0)), "{context}");
            assert_eq!((world.stored(&table).await.as_ref(), world.owed().await), (Some(&table), vec![]));
            assert_eq!(
                table.people().iter().collect::<std::collections::HashSet<_>>().len(),
                table.people().len(),
                "{context}"
            );
            times_empty += u32::from(seated.is_empty());
        }
        assert!(table.table().unwrap().round > 40 && times_empty > 0, "seed {seed} played too little");
    }
}

impl Run {
    async fn step(&mut self, mut world: World, table: &Game) -> World {
        let (anyone, circle) = (member(self.dice.random_range(1..=MEMBERS)), &mut self.circle);
        let is_seated = circle.seated.contains(&anyone);
        match (self.dice.random_range(0..100), circle.turn) {
            (0..50, Some((total, mover))) => return self.play(world, table, total, mover).await,
            (0..74, _) => {
                assert_eq!(world.by(anyone).press(table, JOIN).await.is_err(), is_seated);
                let seats: Vec<_> = world.present_round().await.occupants().collect();
                circle.sit(
                    anyone,
                    table.seat_of(anyone).and_then(|_| seats.iter().position(|&other| other == anyone)),
                );
            }
            (74..80, _) => {
                let leaving = [Request::Press(Press::Game(table.id, LEAVE)), Request::Resign];
                let left = world.by(anyone).send(leaving.choose(&mut self.dice).unwrap().clone()).await;
                assert_eq!(left.is_ok(), is_seated);
                circle.stand(anyone);
            }
            (80..83, _) => {
                let stopped = world.by(NOBODY).moderating().send(Request::Stop(anyone)).await;
                assert_eq!(stopped.is_ok(), is_seated);
                circle.stand(anyone);
            }
            (83..86, _) => {
                assert_eq!(world.by(anyone).forget().await, Ok(Reply::Forgotten));
                assert_eq!(tables_naming(&world, anyone), [""; 0]);
                circle.forget(anyone);
            }
            (86..95, _) => {
                for _ in 0..self.dice.random_range(1..=2) {
                    world.wait(MINUTE).await;
                    circle.time_out();
                }
            }
            _ => world = world.restart(HOUR).await,
        }
        world.deliver().await;
        assert_eq!((world.present_round().await.id, posts(&world)), (table.id, vec![]));
        world
    }

    /// Moves by a button, by `/move` or in chat. Now and then the bot is killed before it can show the move.
    async fn play(&mut self, mut world: World, table: &Game, total: i64, mover: MemberId) -> World {
        let step = self.dice.random_range(1..=3).min(LAST_SAFE - total + i64::from(self.goal == Goal::Avoid));
        let said = (total + step).to_string();
        let requests =
            [Request::Press(Press::Game(table.id, table.adding(step))), Request::Move(said.clone())];
        let is_killed = self.dice.random_ratio(1, 8);
        world.take_notices();
        let mut replied = Vec::new();
        match requests.get(self.dice.random_range(0..3)).cloned() {
            None => world.chat(mover, &said).await,
            Some(request) if is_killed => drop(board(world.by(mover).send_unseen(request).await)),
            Some(request) => replied.push(game(world.by(mover).send(request).await).id),
        }
        if is_killed {
            world = world.restart(HOUR).await;
        }
        world.deliver().await;

        let (after, is_alone) = (world.present_round().await, self.circle.seated.len() == 1);
        let has_ended = after.id != table.id;
        let loser = self.circle.play(self.goal, total + step, mover);
        if is_alone {
            self.circle.turn = Some((if has_ended { 0 } else { after.total().unwrap().get() }, mover));
        } else {
            assert_eq!(has_ended, total + step >= LAST_SAFE);
        }
        let posted = posts(&world);
        if has_ended {
            let announcements = replied.iter().chain(&posted).filter(|&&id| id == after.id).count();
            assert_eq!((announcements, after.text().contains(['💥', '🏆'])), (1, true));
        }
        if let Some(loser) = loser {
            assert_eq!(world.take_pings(), [Ping::Turn(loser)]);
        }
        world
    }
}

/// The games that have got a new message, other than a reply, since the last call.
fn posts(world: &World) -> Vec<GameId> {
    let posted = |sent| if let (Subject::Game(id), Errand::Post) = sent { Some(id) } else { None };
    world.take_errands().into_iter().filter_map(posted).collect()
}

impl Circle {
    /// A member whose seat was kept has that `place` again, and any other takes the last.
    fn sit(&mut self, member: MemberId, place: Option<usize>) {
        if self.seated.contains(&member) {
            return;
        }
        self.asleep.retain(|&sleeper| sleeper != member && !self.seated.is_empty());
        self.seated.insert(place.unwrap_or(self.seated.len()), member);
        if self.seated.len() <= 2 {
            self.start_count();
        }
    }

    fn stand(&mut self, member: MemberId) {
        if !self.seated.contains(&member) {
            return;
        }
        self.turn =
            self.turn.map(|(total, mover)| (total, if mover == member { self.after(mover) } else { mover }));
        self.seated.retain(|&other| other != member && self.asleep.len() < 3);
        if self.seated.len() < 2 {
            self.start_count();
        }
    }

    fn time_out(&mut self) {
        if let Some((_, mover)) = self.turn {
            self.asleep.push(mover);
            self.stand(mover);
        }
    }

    fn forget(&mut self, member: MemberId) {
        self.stand(member);
        self.tallies.remove(&member);
        self.asleep.iter_mut().filter(|sleeper| **sleeper == member).for_each(|sleeper| *sleeper = NOBODY);
    }

    /// Returns the member who has lost the round by this move. The computer's answer is left to the caller.
    fn play(&mut self, goal: Goal, total: i64, mover: MemberId) -> Option<MemberId> {
        self.asleep.clear();
        let next = self.after(mover);
        let (scorer, starter) = match goal {
            _ if total < LAST_SAFE || self.seated.len() == 1 => {
                self.turn = Some((total, next));
                return None;
            }
            Goal::Avoid if total == LAST_SAFE => (next, next),
            Goal::Avoid => (mover, mover),
            Goal::Reach => (mover, next),
        };
        *self.tallies.entry(scorer).or_default() += 1;
        self.turn = Some((0, starter));
        (goal == Goal::Avoid).then_some(scorer)
    }

    fn start_count(&mut self) {
        self.turn = self.seated.first().map(|&longest| (0, longest));
    }

    fn after(&self, member: MemberId) -> MemberId {
        let place = self.seated.iter().position(|&other| other == member).unwrap();
        self.seated[(place + 1) % self.seated.len()]
    }
}
