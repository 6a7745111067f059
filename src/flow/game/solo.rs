//! Games against the computer, and the choice of who starts them.

use rand::Rng;

use crate::engine::{Computer, Difficulty, Position, Rules, Solver, Total};
use crate::flow::{
    Draft, First, Game, MemberId, Mode, Phase, Player, Preset, Refusal, Seat, SeatNo, Setup, Tag, refusal,
};

impl Mode {
    /// The mode of a new game against the computer.
    pub const fn solo(computer: Computer, tag: Tag) -> Self {
        Self::Solo { computer, assisted: false, hinted: None, went_second: false, tag, remark: None }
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
    pub fn had_choice_of_start(&self, start: Total) -> bool {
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
    pub(super) fn swap_start(&mut self, rules: Rules) {
        self.seats.reverse();
        self.phase = Phase::Playing { position: Position::start(rules), turn: SeatNo::FIRST };
        if let Mode::Solo { went_second, .. } = &mut self.mode {
            *went_second = !*went_second;
        }
    }

    pub(super) fn against_computer(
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
}
