//! A game against the computer, and the tag that says what it is played for.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    CardId, Closure, Draft, First, Game, Level, MemberId, Mode, Phase, Player, Preset, Refusal, Seat, SeatNo,
    Setup, Slot, refusal,
};
use crate::engine::{Computer, Difficulty, Position, Rules, Solver, Total};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tag {
    #[default]
    Public,
    Private,
    Ladder(Level),
    /// A try at a card's puzzle. No help is allowed while the card is `open`.
    Puzzle {
        card: CardId,
        open: bool,
    },
}

impl Mode {
    /// The mode of a new game against the computer.
    pub const fn solo(computer: Computer, tag: Tag) -> Self {
        Self::Solo { computer, assisted: false, went_second: false, tag, due_level: None }
    }
}

impl Game {
    pub fn solo(
        draft: Draft,
        setup: Setup,
        difficulty: Difficulty,
        first: First,
        rng: &mut impl Rng,
    ) -> Self {
        Self::against_computer(
            draft,
            setup,
            Mode::solo(Computer::new(difficulty, rng), Tag::Public),
            first,
            rng,
        )
    }

    /// A new game on this one's rules, against the [next strength](Self::harder) of the computer.
    pub fn against_stronger(&self, draft: Draft, rng: &mut impl Rng) -> Option<Self> {
        let played = self.setup?;
        let setup =
            if played.preset == Some(Preset::Random) { Setup::random(self.twist(), rng) } else { played };
        Some(Self::solo(draft, setup, self.harder()?, First::Me, rng).tagged(self.tag()?))
    }

    /// Closes a game with no result, to make way for a new one. Refuses if the member has moved in it.
    pub fn discard(&mut self) -> Result<(), Refusal> {
        if !self.is_live() || self.tail.iter().any(|played| self.player(played.seat) != Player::Computer) {
            return Err(Refusal::AlreadyPlaying(Box::new(self.clone())));
        }
        self.phase = Phase::Closed(Closure::Cancelled);
        self.revise();
        Ok(())
    }

    /// Whether the member is about to make the first move, and may pass it to the computer.
    pub fn offers_going_second(&self) -> bool {
        let Phase::Playing { position, .. } = self.phase else { return false };
        let is_at_start = self.moves_made() == 0 && position.total() == position.rules().base();
        self.traits().has_choice_of_start && matches!(self.mover(), Some(Player::Member(_))) && is_at_start
    }

    pub fn go_second(&mut self, member: MemberId, rng: &mut impl Rng) -> Result<(), Refusal> {
        let position = self.position_for(member)?;
        if !self.offers_going_second() {
            return Err(refusal!(refused_damaged_button));
        }
        self.swap_start(*position.rules());
        self.let_computer_move(rng);
        self.revise();
        Ok(())
    }

    pub fn went_second(&self) -> bool {
        matches!(self.mode, Mode::Solo { went_second: true, .. }) || self.went_second_in_daily()
    }

    /// Whether the member was offered the choice of who starts. `start` is the total before the first move.
    fn had_choice_of_start(&self, start: Total) -> bool {
        let was_offered = self.went_second() || self.player(SeatNo::FIRST) != Player::Computer;
        let is_from_base = self.rules().is_some_and(|rules| rules.base() == start);
        self.traits().has_choice_of_start && is_from_base && was_offered
    }

    /// Whether the member chose who starts, and picked the side that loses under best play.
    pub fn chose_losing_start(&self, start: Total) -> bool {
        self.had_choice_of_start(start)
            && self.rules().is_some_and(|rules| Solver::new(rules).is_key(start) != self.went_second())
    }

    /// Goes back to the base, with the other player to start.
    pub fn swap_start(&mut self, rules: Rules) {
        self.seats.reverse();
        self.phase = Phase::Playing { position: Position::start(rules), turn: SeatNo::FIRST };
        if let Mode::Solo { went_second, .. } = &mut self.mode {
            *went_second = !*went_second;
        }
    }

    pub fn against_computer(
        draft: Draft,
        setup: Setup,
        mode: Mode,
        first: First,
        rng: &mut impl Rng,
    ) -> Self {
        let mut game = Self::waiting(draft, Some(setup), mode);
        game.seats.reserve_exact(1);
        game.seats.insert(usize::from(first.is_caller(rng)), Seat::new(Player::Computer));
        game.begin(rng);
        game
    }

    /// A game against Hard, in which the member moves first or presses Go second.
    pub fn against_hard(draft: Draft, setup: Setup, tag: Tag, rng: &mut impl Rng) -> Self {
        Self::solo(draft, setup, Difficulty::Hard, First::Me, rng).tagged(tag)
    }

    pub const fn tagged(mut self, new: Tag) -> Self {
        if let Mode::Solo { tag, .. } = &mut self.mode {
            *tag = new;
        }
        self
    }

    pub const fn tag(&self) -> Option<Tag> {
        if let Mode::Solo { tag, .. } = self.mode { Some(tag) } else { None }
    }

    pub const fn level(&self) -> Option<Level> {
        if let Some(Tag::Ladder(level)) = self.tag() { Some(level) } else { None }
    }

    /// The card whose puzzle this game is a try at, as long as that card is open.
    pub const fn open_card(&self) -> Option<CardId> {
        if let Some(Tag::Puzzle { card, open: true }) = self.tag() { Some(card) } else { None }
    }

    pub fn note_card_closed(&mut self, closed: CardId) {
        if let Mode::Solo { tag: Tag::Puzzle { card, open }, .. } = &mut self.mode {
            *open &= *card != closed;
        }
    }

    /// Makes a public game against the computer private, and forgets its public board.
    pub const fn make_private(&mut self) {
        if let Mode::Solo { tag: tag @ Tag::Public, .. } = &mut self.mode {
            (*tag, self.address) = (Tag::Private, None);
        }
    }

    /// Whether the member has beaten the computer with no help.
    pub fn is_clean_win(&self) -> bool {
        self.is_solved() && matches!(self.mode, Mode::Solo { assisted: false, .. })
    }
}

impl Tag {
    pub const fn slot(self) -> Slot {
        match self {
            Self::Public | Self::Private => Slot::Start,
            Self::Ladder(_) => Slot::Ladder,
            Self::Puzzle { .. } => Slot::Card,
        }
    }
}
