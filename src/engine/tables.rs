//! The tables that the solver fills for rules that have no formula.
//!
//! A table is filled from the end of the game backwards, and is asked about a *room*: the distance
//! from a total to the last safe number. The player to move is lost unless some safe step leaves
//! the opponent lost.

use super::memory::{CARD_BASE, card_memories, card_value};
use super::{Memory, Rules, Step, Twist};

/// Which positions of one rule set are lost for the player to move.
#[derive(Clone, Debug)]
pub(super) enum Table {
    /// For a list with no twist: whether each room is lost.
    Rooms(Vec<bool>),
    /// For the twists that remember the last step: the two smallest winning steps from each room, were
    /// every step legal. If the twist forbids both of them, it forbids every winning step, because
    /// `NoRepeat` forbids only one step, and `Double` forbids all the steps above a limit.
    SmallestWinners(Vec<[Option<Step>; 2]>),
    /// For cards: whether each [`Memory`] is lost, in a count that began at the base. The used cards
    /// add up to the distance counted, so the memory implies the room.
    Cards(Vec<bool>),
}

impl Table {
    pub(super) fn new(rules: &Rules) -> Self {
        match rules.twist() {
            None => Self::Rooms(by_room(rules)),
            Some(Twist::NoRepeat | Twist::Double) => Self::SmallestWinners(by_last_step(rules)),
            Some(Twist::Cards) => Self::Cards(by_cards(rules, rules.way())),
        }
    }

    /// Whether the player to move is lost. `room` is from 0 to [`Rules::way`].
    pub(super) fn is_lost(&self, rules: &Rules, room: i64, memory: Memory) -> bool {
        match self {
            Self::Rooms(lost) => lost[index(room)],
            Self::SmallestWinners(winners) => forbids_all(rules, memory, winners[index(room)]),
            Self::Cards(lost) => {
                let first_room = room + memory.sum(rules);
                // A count that began above the base needs a table of its own.
                let lost = if first_room == rules.way() { lost } else { &by_cards(rules, first_room) };
                lost.get(usize::from(memory.get())) == Some(&true)
            }
        }
    }
}

/// Marks every room as lost, and then clears each one from which a step leads to a lost room.
fn by_room(rules: &Rules) -> Vec<bool> {
    let sizes: Vec<_> = rules.steps().iter().map(|step| index(step.get())).collect();
    let mut lost = vec![true; index(rules.way()) + 1];
    for room in 0..lost.len() {
        if lost[room] {
            for size in &sizes {
                if let Some(earlier) = lost.get_mut(room + size) {
                    *earlier = false;
                }
            }
        }
    }
    lost
}

/// Visits each room, finds the steps into it that leave the opponent lost, and records each of them as
/// a winning step of the room that it is played from.
fn by_last_step(rules: &Rules) -> Vec<[Option<Step>; 2]> {
    let mut winners = vec![[None; 2]; index(rules.way()) + 1];
    for room in 0..=rules.way() {
        let replies = winners[index(room)];
        for step in rules.steps().within(rules.way() - room) {
            if forbids_all(rules, Memory::EMPTY.after(rules, step), replies) {
                // A room's winning steps are found largest first, so the two smallest are kept.
                let earlier = &mut winners[index(room + step.get())];
                *earlier = [Some(step), earlier[0]];
            } else if rules.twist() == Some(Twist::Double) {
                // A larger step would allow the same winning reply.
                break;
            }
        }
    }
    winners
}

fn forbids_all(rules: &Rules, memory: Memory, steps: [Option<Step>; 2]) -> bool {
    steps.into_iter().flatten().all(|step| memory.check(rules, step).is_err())
}

/// Marks every memory whose cards fit into `first_room` as lost, and then clears each one from which
/// a card leads to a lost memory.
fn by_cards(rules: &Rules, first_room: i64) -> Vec<bool> {
    // The sum of the used cards, for each memory in order. Each step adds a digit to the memory.
    let mut sums = vec![0];
    for step in rules.steps().iter() {
        for memory in 0..sums.len() * usize::from(Twist::CARDS_PER_STEP) {
            sums.push(sums[memory] + step.get());
        }
    }
    let values: Vec<_> = rules.steps().iter().map(|step| card_value(rules, step)).collect();
    let mut lost: Vec<_> = sums.into_iter().map(|sum| sum <= first_room).collect();
    for memory in (0..card_memories(rules)).rev() {
        if lost[usize::from(memory)] {
            for value in values.iter().filter(|&value| memory / value % CARD_BASE > 0) {
                lost[usize::from(memory - value)] = false;
            }
        }
    }
    lost
}

/// A room or a step as an index. No table is long enough for the conversion to fail.
fn index(distance: i64) -> usize {
    usize::try_from(distance).unwrap_or_default()
}
