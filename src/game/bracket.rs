//! A knockout bracket, which knows its entrants only by their seeds.

use serde::{Deserialize, Serialize};

/// An entrant's rank, from zero for the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seed(pub u8);

/// The final is 1, and bouts `2n` and `2n + 1` lead to bout `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoutNo(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bout {
    Unpaired,
    Paired,
    /// `played` is true if both players made a move, and so false for a bye or a walkover.
    Decided {
        winner: Option<Seed>,
        played: bool,
    },
}

/// Who takes one side of a bout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The bout that leads here is not decided.
    Unknown,
    Nobody,
    Entrant(Seed),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    entrants: u8,
    /// In order of [`BoutNo`], so the final is first.
    bouts: Vec<Bout>,
}

impl Bracket {
    /// `None` unless there are from 2 to 64 entrants.
    pub fn new(entrants: usize) -> Option<Self> {
        let entrants = u8::try_from(entrants).ok().filter(|count| (2..=64).contains(count))?;
        Some(Self { entrants, bouts: vec![Bout::Unpaired; usize::from(entrants.next_power_of_two() - 1)] })
    }

    pub fn bouts(&self) -> impl Iterator<Item = (BoutNo, Bout)> {
        (1..=u8::MAX).map(BoutNo).zip(self.bouts.iter().copied())
    }

    /// The bouts of each round, from the first to the final.
    pub fn rounds(&self) -> impl Iterator<Item = Vec<(BoutNo, Bout)>> {
        let in_round = |depth| self.bouts().filter(|(number, _)| number.0.ilog2() == depth).collect();
        (0..self.places().ilog2()).rev().map(in_round)
    }

    pub fn set(&mut self, number: BoutNo, bout: Bout) {
        if let Some(known) = self.bouts.get_mut(usize::from(number.0).wrapping_sub(1)) {
            *known = bout;
        }
    }

    pub fn get(&self, number: BoutNo) -> Option<Bout> {
        self.bouts.get(usize::from(number.0).wrapping_sub(1)).copied()
    }

    /// Who plays in a bout. The number must belong to this bracket.
    pub fn sides(&self, BoutNo(number): BoutNo) -> [Side; 2] {
        [2 * number, 2 * number + 1].map(|below| match self.get(BoutNo(below)) {
            Some(Bout::Decided { winner, .. }) => winner.map_or(Side::Nobody, Side::Entrant),
            Some(Bout::Unpaired | Bout::Paired) => Side::Unknown,
            None => match seed_at(below - self.places(), self.places()) {
                seed if seed < self.entrants => Side::Entrant(Seed(seed)),
                _ => Side::Nobody,
            },
        })
    }

    /// Gives byes, and pairs every bout whose two sides are known. Returns the new pairs.
    pub fn advance(&mut self, is_present: impl Fn(Seed) -> bool) -> Vec<(BoutNo, [Seed; 2])> {
        let mut paired = Vec::new();
        for number in (1..self.places()).rev().map(BoutNo) {
            let sides = self.sides(number);
            if self.get(number) != Some(Bout::Unpaired) || sides.contains(&Side::Unknown) {
                continue;
            }
            let bout = match sides.map(|side| side.seed().filter(|&seed| is_present(seed))) {
                [Some(one), Some(other)] => {
                    paired.push((number, [one, other]));
                    Bout::Paired
                }
                [one, other] => Bout::Decided { winner: one.or(other), played: false },
            };
            self.set(number, bout);
        }
        paired.sort_unstable_by_key(|&(number, _)| (std::cmp::Reverse(number.0.ilog2()), number));
        paired
    }

    /// Whether the entrant has reached a bout that is yet to be paired.
    pub fn is_waiting(&self, seed: Seed) -> bool {
        self.bouts()
            .any(|(number, bout)| bout == Bout::Unpaired && self.sides(number).contains(&Side::Entrant(seed)))
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.get(BoutNo::FINAL), Some(Bout::Decided { .. }))
    }

    /// The winner of the final, provided that they won a bout in which both players moved.
    pub fn champion(&self) -> Option<Seed> {
        let Some(Bout::Decided { winner, .. }) = self.get(BoutNo::FINAL) else { return None };
        winner.filter(|_| self.bouts.contains(&Bout::Decided { winner, played: true }))
    }

    const fn places(&self) -> u8 {
        self.entrants.next_power_of_two()
    }
}

impl BoutNo {
    pub const FINAL: Self = Self(1);

    /// How many players the round of this bout has room for: 2 for the final, 4 for a semifinal.
    pub const fn round_size(self) -> u32 {
        2 << (self.0 | 1).ilog2()
    }
}

impl Side {
    pub const fn seed(self) -> Option<Seed> {
        if let Self::Entrant(seed) = self { Some(seed) } else { None }
    }
}

/// The seed that starts at this place of the first round. The best seed meets the worst in every round, so
/// the top seeds get the byes and meet each other last.
const fn seed_at(place: u8, places: u8) -> u8 {
    if places == 1 {
        return 0;
    }
    let favourite = seed_at(place / 2, places / 2);
    if place.is_multiple_of(2) { favourite } else { places - 1 - favourite }
}

#[cfg(test)]
mod tests {
    use super::super::ENTRANTS;
    use super::*;

    #[test]
    fn the_top_seeds_get_the_byes_and_the_best_meets_the_worst_in_every_round() {
        for entrants in ENTRANTS {
            let (mut bracket, mut bouts) = (Bracket::new(entrants).unwrap(), 0);
            while let pairs @ [_, ..] = bracket.advance(|_| true).as_slice() {
                for &(number, [one, other]) in pairs {
                    assert_eq!(u32::from(one.0 + other.0) + 1, number.round_size(), "of {entrants}");
                    bracket.set(number, Bout::Decided { winner: Some(one.min(other)), played: true });
                    bouts += 1;
                }
            }
            let bye = |(_, bout)| match bout {
                Bout::Decided { winner: Some(Seed(seed)), played: false } => Some(usize::from(seed)),
                _ => None,
            };
            let mut byes: Vec<_> = bracket.bouts().filter_map(bye).collect();
            byes.sort_unstable();
            assert_eq!(byes, (0..entrants.next_power_of_two() - entrants).collect::<Vec<_>>());
            assert_eq!((bouts, bracket.champion()), (entrants - 1, Some(Seed(0))));
        }
    }
}
