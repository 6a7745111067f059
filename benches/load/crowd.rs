//! Any number of players, driven from one thread.

use std::collections::{BTreeMap, VecDeque};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::sample::Sample;
use crate::support::discord::Discord;
use crate::support::discord::interaction::{Act, Reply};
use crate::support::discord::message::Message;
use crate::support::discord::model::Id;
use crate::support::member::Member;

/// Long enough for a deferred answer to be completed.
const GIVE_UP_AFTER: Duration = Duration::from_secs(10);

pub enum Habit {
    /// Opens a game, presses random moves to its end, and opens another.
    Regular { opening: &'static str },
    /// Opens a game, presses one move, and makes way for a newcomer.
    Passing { opening: &'static str },
    /// Everyone is this one member, typing this one line.
    Flooding { member: Member, line: &'static str },
}

#[derive(Clone, Copy)]
pub enum Pace {
    /// Open loop: acts go out on schedule however slow the answers are, and more players join if all
    /// are waiting. Latency counts from the scheduled moment, so a stall cannot hide itself.
    PerSecond(u32),
    /// Closed loop: each player acts again as soon as they are answered.
    FlatOut,
}

pub struct Crowd {
    discord: Discord,
    habit: Habit,
    dice: StdRng,
    idle: VecDeque<Player>,
    waiting: BTreeMap<Id, Wait>,
    listener: Sender<Reply>,
    replies: Receiver<Reply>,
}

struct Player {
    member: Member,
    board: Option<Message>,
}

struct Wait {
    player: Player,
    since: Instant,
    deferred: bool,
}

impl Crowd {
    pub fn new(discord: &Discord, habit: Habit, players: u32) -> Self {
        let (listener, replies) = mpsc::channel();
        let (idle, waiting, dice) = (VecDeque::new(), BTreeMap::new(), StdRng::seed_from_u64(21));
        let mut crowd = Self { discord: discord.clone(), habit, dice, idle, waiting, listener, replies };
        crowd.idle = (0..players).map(|_| crowd.newcomer()).collect();
        crowd
    }

    /// Sends `count` interactions, and waits for the last answer.
    pub fn run(&mut self, pace: Pace, count: u32, progress: &ProgressBar) -> Sample {
        self.run_while(pace, |sent| sent < count, progress)
    }

    /// Sends interactions while `more` says so of the number sent, and waits for the last answer.
    pub fn run_while(&mut self, pace: Pace, more: impl Fn(u32) -> bool, progress: &ProgressBar) -> Sample {
        let mut sample = Sample::default();
        let began = Instant::now();
        while more(sample.sent) || !self.waiting.is_empty() {
            while let Ok(reply) = self.replies.try_recv() {
                self.settle(reply, &mut sample);
            }
            self.give_up(&mut sample);

            let now = Instant::now();
            let due = match pace {
                _ if !more(sample.sent) => None,
                Pace::PerSecond(rate) => Some(began + Duration::from_secs(sample.sent.into()) / rate),
                Pace::FlatOut => (!self.idle.is_empty()).then_some(now),
            };
            if let Some(due) = due.filter(|&due| due <= now) {
                self.send(due);
                sample.sent += 1;
                sample.elapsed = began.elapsed();
                progress.inc(1);
                continue;
            }
            let patience = due.map_or(Duration::from_millis(20), |due| due - now);
            if let Ok(reply) = self.replies.recv_timeout(patience) {
                self.settle(reply, &mut sample);
            }
        }
        sample
    }

    fn newcomer(&self) -> Player {
        let member = match &self.habit {
            Habit::Flooding { member, .. } => member.clone(),
            _ => Member::stranger(&self.discord),
        };
        Player { member, board: None }
    }

    fn send(&mut self, since: Instant) {
        let player = self.idle.pop_front().unwrap_or_else(|| self.newcomer());
        let act = self.next_act(&player);
        let id = self.discord.state().send(act, self.listener.clone());
        self.waiting.insert(id, Wait { player, since, deferred: false });
    }

    fn next_act(&mut self, Player { member, board }: &Player) -> Act {
        match self.habit {
            Habit::Flooding { line, .. } => member.typing(line),
            Habit::Regular { opening } | Habit::Passing { opening } => {
                let press = |board: &Message| {
                    Some(member.pressing(board, board.move_labels().choose(&mut self.dice)?))
                };
                board.as_ref().and_then(press).unwrap_or_else(|| member.typing(opening))
            }
        }
    }

    fn settle(&mut self, reply: Reply, sample: &mut Sample) {
        if reply.provisional {
            sample.deferred += 1;
            self.waiting.entry(reply.interaction).and_modify(|wait| wait.deferred = true);
            return;
        }
        let Some(Wait { mut player, since, .. }) = self.waiting.remove(&reply.interaction) else { return };
        let latency = reply.at - since;
        let message = reply.shown();
        if !message.private {
            sample.served.record(latency);
            let moved = player.board.replace(message).is_some();
            if moved && matches!(self.habit, Habit::Passing { .. }) {
                player = self.newcomer();
            }
        } else if message.has("busy") {
            sample.busy.record(latency);
        } else {
            sample.refused += 1;
            player = self.newcomer();
        }
        self.idle.push_back(player);
    }

    /// Replaces those who were left waiting, since nobody knows what became of their games.
    fn give_up(&mut self, sample: &mut Sample) {
        while let Some(oldest) = self.waiting.first_entry()
            && oldest.get().since.elapsed() > GIVE_UP_AFTER
        {
            sample.unanswered += u32::from(!oldest.remove().deferred);
            self.idle.push_back(self.newcomer());
        }
    }
}
