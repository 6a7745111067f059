//! Members come, go, move, add house rules, fall asleep and are erased at random, across restarts. After every
//! step the table must agree with a plain model of a circle, and each round's end must have been announced once.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::seats::{JOIN, LEAVE};
use crate::delivery::Errand;
use crate::engine::Goal;
use crate::features::privacy::tests::forget::tables_naming;
use crate::testing::prelude::*;

const STEPS: u32 = 900;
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
    /// Whether the tallies are those of a game that has just ended.
    is_after_game: bool,
    /// Whether the starter may still add a house rule.
    may_choose: bool,
    house: Vec<HouseRule>,
    mine: Option<i64>,
    /// The last safe total under New target.
    target: i64,
    is_reversed: bool,
    /// The latest step of the present count.
    last_step: Option<i64>,
}

struct Run {
    goal: Goal,
    circle: Circle,
    dice: StdRng,
    /// The house rules that were chosen, and the rarer things that happened.
    seen: BTreeSet<&'static str>,
}

#[tokio::test]
async fn a_table_never_stalls_and_announces_each_rounds_end_once() {
    for (seed, goal, options) in [(1, Goal::Avoid, "final:7"), (2, Goal::Reach, "final:6 goal:reach")] {
        let mut world = World::new().await;
        let mut table = world.table(1, options).await;
        let mut run =
            Run { goal, circle: Circle::default(), dice: StdRng::seed_from_u64(seed), seen: BTreeSet::new() };
        run.circle.sit(ANN, None);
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
            let in_force: Vec<_> =
                table.table().unwrap().house.in_force().map(|chosen| chosen.rule).collect();
            assert_eq!(in_force, run.circle.house, "{context}");
            assert!(run.circle.may_choose || table.offered_rules().is_empty(), "{context}");
            let text = table.text();
            assert_eq!(text.contains('👉'), turn.is_some() && !run.circle.hides_turn(), "{context}");
            let is_settled = run.circle.is_after_game || seated.is_empty();
            assert!(is_settled || !text.contains('🏁'), "{context}");
            if is_settled && seated.iter().any(|one| tallies.contains_key(one)) {
                assert!(text.starts_with("### 🏁"), "{context}");
            }
            run.seen.extend(seated.is_empty().then_some("empty"));
            run.seen.extend(run.circle.is_after_game.then_some("game-over"));
        }
        let mut expected = BTreeSet::from([
            "bigger-steps",
            "empty",
            "game-over",
            "new-target",
            "no-repeats",
            "reverse",
            "skip",
        ]);
        if goal == Goal::Avoid {
            expected.extend(["mine", "mined", "no-prompts", "slipped"]);
        }
        assert_eq!(run.seen, expected, "seed {seed}");
    }
}

impl Run {
    async fn step(&mut self, mut world: World, table: &Game) -> World {
        if let Some(&rule) =
            table.offered_rules().choose(&mut self.dice).filter(|_| self.dice.random_ratio(2, 3))
        {
            self.choose(&world, table, rule).await;
            return world;
        }
        let (anyone, circle) = (member(self.dice.random_range(1..=MEMBERS)), &mut self.circle);
        let is_seated = circle.seated.contains(&anyone);
        match (self.dice.random_range(0..100), circle.turn) {
            (0..10, Some((_, mover))) if is_seated && anyone != mover => {
                let pressed = world.by(anyone).press(table, table.adding(1)).await;
                assert_eq!(pressed.is_ok(), circle.hides_turn());
                if let Ok(Reply::Board { board, .. }) = pressed {
                    assert!(board.game.text().contains(&format!("💥 <@{anyone}> spoke out of turn")));
                    circle.asleep.clear();
                    circle.end_round(anyone, anyone);
                    self.seen.insert("slipped");
                    world.deliver().await;
                    assert_eq!(posts(&world), []);
                    return world;
                }
            }
            (0..58, Some((total, mover))) => return self.play(world, table, total, mover).await,
            (0..77, _) => {
                assert_eq!(world.by(anyone).press(table, JOIN).await.is_err(), is_seated);
                let seats: Vec<_> = world.present_round().await.occupants().collect();
                circle.sit(
                    anyone,
                    table.seat_of(anyone).and_then(|_| seats.iter().position(|&other| other == anyone)),
                );
            }
            (77..81, _) => {
                let leaving = [Request::Press(Press::Game(table.id, LEAVE)), Request::Resign];
                let left = world.by(anyone).send(leaving.choose(&mut self.dice).unwrap().clone()).await;
                assert_eq!(left.is_ok(), is_seated);
                circle.stand(anyone);
            }
            (81..83, _) => {
                let stopped = world.by(NOBODY).moderating().send(Request::Stop(anyone)).await;
                assert_eq!(stopped.is_ok(), is_seated);
                circle.stand(anyone);
            }
            (83..87, _) => {
                assert_eq!(world.by(anyone).forget().await, Ok(Reply::Forgotten));
                assert_eq!(tables_naming(&world, anyone), [""; 0]);
                circle.forget(anyone);
            }
            (87..95, _) => {
                for _ in 0..self.dice.random_range(1..=3) {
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

    async fn choose(&mut self, world: &World, table: &Game, rule: HouseRule) {
        let circle = &mut self.circle;
        assert!(circle.house.len() < 3 && !circle.house.contains(&rule));
        match world.mover(table).press(table, Action::Choose(rule)).await.unwrap() {
            Reply::Mine(mine) => circle.mine = Some(mine.get()),
            Reply::Board { board, .. } if rule == HouseRule::NewTarget => {
                circle.target = board.game.rules().unwrap().last_safe().get();
            }
            _ => {}
        }
        circle.house.push(rule);
        circle.may_choose = false;
        assert!(circle.plays_by(rule) && circle.mine.is_some() == (rule == HouseRule::Mine));
        self.seen.insert(rule.keyword());
        world.deliver().await;
    }

    /// Moves by a button, by `/move` or in chat. Now and then the bot is killed before it can show the move.
    async fn play(&mut self, mut world: World, table: &Game, total: i64, mover: MemberId) -> World {
        let most = self.circle.last_safe() - total + i64::from(self.goal == Goal::Avoid);
        let step = self.circle.steps().filter(|&step| step <= most).choose(&mut self.dice).unwrap();
        let said = (total + step).to_string();
        let requests =
            [Request::Press(Press::Game(table.id, table.adding(step))), Request::Move(said.clone())];
        let is_killed = self.dice.random_ratio(1, 8);
        world.take_notices();
        let mut replied = Vec::new();
        // A loser who types the number that they had to say is making a joke, and not a move.
        let ways = if total == 0 && step > self.circle.last_safe() { 2 } else { 3 };
        match requests.get(self.dice.random_range(0..ways)).cloned() {
            None => world.chat(mover, &said).await,
            Some(request) if is_killed => drop(board(world.by(mover).send_unseen(request).await)),
            Some(request) => replied.push(game(world.by(mover).send(request).await).id),
        }
        if is_killed {
            world = world.restart(HOUR).await;
        }
        world.deliver().await;

        let hits_mine = self.circle.plays_by(HouseRule::Mine) && self.circle.mine == Some(total + step);
        let (after, is_alone) = (world.present_round().await, self.circle.seated.len() == 1);
        let has_ended = after.id != table.id;
        let had_mine = self.circle.mine.is_some();
        let scorer = self.circle.play(self.goal, total, step, mover);
        if !is_alone {
            assert_eq!(has_ended, scorer.is_some());
        } else if has_ended {
            self.circle.end_round(NOBODY, mover);
        } else {
            self.circle.turn = Some((after.total().unwrap().get(), mover));
        }
        assert_eq!(after.text().contains("## 💥") && after.text().contains("stopped on the mine"), hits_mine);
        assert!(!has_ended || after.text().contains('💣') == had_mine);
        self.seen.extend(hits_mine.then_some("mined"));
        let posted = posts(&world);
        if has_ended {
            let announcements = replied.iter().chain(&posted).filter(|&&id| id == after.id).count();
            assert_eq!((announcements, after.text().contains(['💥', '🏆'])), (1, true));
        }
        if let Some(loser) = scorer.filter(|_| self.goal == Goal::Avoid) {
            assert_eq!(world.take_pings(), [Ping::Turn(loser)]);
        } else if self.circle.hides_turn() {
            assert_eq!(world.take_pings(), []);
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
        self.may_choose &= self.turn.is_some_and(|(_, mover)| mover != member);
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

    /// Returns the member who has lost or won the round by this move. A round against the computer is left to the
    /// caller.
    fn play(&mut self, goal: Goal, from: i64, step: i64, mover: MemberId) -> Option<MemberId> {
        self.asleep.clear();
        (self.last_step, self.may_choose) = (Some(step), false);
        self.is_reversed ^= self.plays_by(HouseRule::Reverse) && step == 2;
        let skips = self.plays_by(HouseRule::Skip) && step == self.largest_step();
        let (total, next) =
            (from + step, if skips { self.after(self.after(mover)) } else { self.after(mover) });
        let (scorer, starter) = match goal {
            _ if self.seated.len() == 1 => return None,
            _ if total > self.last_safe() || (self.plays_by(HouseRule::Mine) && self.mine == Some(total)) => {
                (mover, mover)
            }
            _ if self.steps().any(|step| total + step <= self.last_safe()) => {
                self.turn = Some((total, next));
                return None;
            }
            Goal::Avoid => (next, next),
            Goal::Reach => (mover, self.after(mover)),
        };
        self.end_round(scorer, starter);
        Some(scorer)
    }

    fn end_round(&mut self, scorer: MemberId, starter: MemberId) {
        if self.is_after_game {
            self.tallies.clear();
        }
        *self.tallies.entry(scorer).or_default() += 1;
        self.tallies.remove(&NOBODY);
        self.is_after_game = self.tallies.get(&scorer) == Some(&3);
        self.house.retain(|&rule| rule != HouseRule::Mine && !self.is_after_game);
        self.start_count();
        (self.turn, self.mine, self.may_choose) = (Some((0, starter)), None, !self.is_after_game);
    }

    fn start_count(&mut self) {
        self.turn = self.seated.first().map(|&longest| (0, longest));
        (self.is_reversed, self.last_step, self.may_choose) = (false, None, false);
    }

    fn plays_by(&self, rule: HouseRule) -> bool {
        let needs_three = matches!(rule, HouseRule::Reverse | HouseRule::Skip | HouseRule::NoPrompts);
        self.house.contains(&rule) && self.seated.len() >= 2 + usize::from(needs_three)
    }

    fn hides_turn(&self) -> bool {
        self.plays_by(HouseRule::NoPrompts) && self.last_step.is_some()
    }

    fn last_safe(&self) -> i64 {
        if self.plays_by(HouseRule::NewTarget) { self.target } else { LAST_SAFE }
    }

    fn largest_step(&self) -> i64 {
        3 + i64::from(self.plays_by(HouseRule::BiggerSteps))
    }

    fn steps(&self) -> impl Iterator<Item = i64> {
        (1..=self.largest_step())
            .filter(|&step| !self.plays_by(HouseRule::NoRepeats) || self.last_step != Some(step))
    }

    fn after(&self, member: MemberId) -> MemberId {
        let place = self.seated.iter().position(|&other| other == member).unwrap();
        let onwards = if self.is_reversed { self.seated.len() - 1 } else { 1 };
        self.seated[(place + onwards) % self.seated.len()]
    }
}
