//! Kills the bot in the middle of concurrent play, and checks every game against what its player saw.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::board::Move;
use super::discord::message::Message;
use super::member::Member;
use super::world::World;

/// A game too long to end by itself.
pub const ENDLESS_GAME: &str = "/ngame start min:1 max:3 base:0 final:1000000 difficulty:easy first:me";

/// Games are replaced at this length, well before a history is cut short.
const LONGEST_GAME: usize = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Presses whose answer a player saw. All of them were found again.
    pub acknowledged: usize,
    /// Presses that a kill left unanswered, though they had been stored.
    pub stored_unanswered: usize,
    /// Presses that a kill left unanswered before they were stored.
    pub unstored_unanswered: usize,
}

pub struct KillDrill {
    world: World,
    players: Vec<Player>,
    dice: StdRng,
    pub tally: Tally,
}

impl KillDrill {
    pub fn new(world: World, players: usize, seed: u64) -> Self {
        let mut dice = StdRng::seed_from_u64(seed);
        let players =
            (0..players).map(|_| Player::new(Member::stranger(&world.discord), dice.random())).collect();
        Self { world, players, dice, tally: Tally::default() }
    }

    /// One kill and one restart. Panics if a move was lost or doubled.
    pub fn round(&mut self) {
        let lifetime = Duration::from_millis(self.dice.random_range(20..250));
        let Self { world, players, tally, .. } = self;
        let dead = AtomicBool::new(false);
        thread::scope(|scope| {
            let playing: Vec<_> =
                players.iter_mut().map(|player| scope.spawn(|| player.play(&dead))).collect();
            thread::sleep(lifetime);
            world.bot.kill();
            dead.store(true, Ordering::Relaxed);
            while !playing.iter().all(thread::ScopedJoinHandle::is_finished) {
                world.discord.state().abandon_waits();
                thread::sleep(Duration::from_millis(1));
            }
            tally.acknowledged += playing.into_iter().map(|player| player.join().unwrap()).sum::<usize>();
        });
        world.bot.start();
        for player in players {
            player.audit(tally);
        }
    }
}

struct Player {
    member: Member,
    dice: StdRng,
    board: Message,
    /// Every move that a board has shown this player.
    seen: Vec<Move>,
    /// The label of a press that got no answer.
    unanswered: Option<String>,
}

impl Player {
    fn new(member: Member, seed: u64) -> Self {
        let board = member.slash(ENDLESS_GAME).public();
        Self { member, dice: StdRng::seed_from_u64(seed), board, seen: Vec::new(), unanswered: None }
    }

    /// Plays until the bot is dead, and counts the presses that it answered.
    fn play(&mut self, dead: &AtomicBool) -> usize {
        let mut answered = 0;
        while !dead.load(Ordering::Relaxed) {
            let label =
                (*self.board.move_labels().choose(&mut self.dice).expect("a move to make")).to_owned();
            let reply = self.member.begin(self.member.pressing(&self.board, &label)).outcome();
            let Some(reply) = reply.filter(|reply| !reply.provisional) else {
                self.unanswered = Some(label);
                break;
            };
            self.note(&label, reply.updated());
            answered += 1;
        }
        answered
    }

    /// Takes in the answer to a press, which must add that move and the computer's, and no more.
    fn note(&mut self, label: &str, board: Message) {
        let reached = self.seen.last().map_or(0, |last| last.total);
        let (old, new): (Vec<_>, Vec<_>) =
            board.moves().into_iter().partition(|shown| shown.total <= reached);
        assert!(self.seen.ends_with(&old), "earlier moves changed: {board}");
        assert!(new.len() == 2 && new[0].total.to_string() == label, "{label} was not played once: {board}");
        self.seen.extend(new);
        self.board = board;
    }

    fn audit(&mut self, tally: &mut Tally) {
        let stored = self.member.slash("/ngame history").private().moves();
        assert!(stored.starts_with(&self.seen), "saw {:?}, but the history has {stored:?}", self.seen);
        let landed = stored.len() > self.seen.len();

        // Someone whose press failed presses again, and that must play it exactly once.
        if let Some(label) = self.unanswered.take() {
            let board = self.member.press(&self.board, &label).updated();
            self.note(&label, board);
            *(if landed { &mut tally.stored_unanswered } else { &mut tally.unstored_unanswered }) += 1;
        }
        assert!(self.seen.starts_with(&stored), "the history has moves that nobody made: {stored:?}");

        if self.seen.len() > LONGEST_GAME {
            self.member.slash("/ngame resign").public();
            *self = Self::new(self.member.clone(), self.dice.random());
        }
    }
}
