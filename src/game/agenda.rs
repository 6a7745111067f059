//! What a member has left to play, and which of it to offer them next.

use super::{Day, Game, Keyword, Level, MemberId, Mode, Phase, Player, Slot, Timestamp, Venue};
use crate::engine::Difficulty;

/// Where a member stands on the ladder and with the daily puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Agenda {
    /// The first level that they have not passed. `None` once they have passed them all.
    pub level: Option<Level>,
    pub streak: u32,
    pub today: Day,
    pub day_ends: Timestamp,
    /// Each of today's puzzles that they can still play, the easiest first.
    pub daily_left: [Option<Difficulty>; 3],
}

/// Something to play after a game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Ladder,
    Daily,
    Challenge,
}

/// The home screen of one member.
#[derive(Clone, Debug, PartialEq)]
pub struct Home {
    pub agenda: Agenda,
    pub venue: Venue,
    pub games: LiveGames,
}

/// A member's live games and invitations in all channels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveGames {
    /// The games in which the member is to move, to answer or to get ready.
    pub due: Vec<Game>,
    pub others: Vec<Game>,
}

impl Agenda {
    pub fn puzzles_left(self) -> impl Iterator<Item = Difficulty> {
        self.daily_left.into_iter().flatten()
    }

    /// The puzzle to offer after a try at one of today's: the same one, else a harder one, else an easier one.
    pub fn puzzle_after(self, game: &Game) -> Option<Difficulty> {
        let played = game.attempt().filter(|_| game.daily_date() == Some(self.today))?.difficulty;
        let from_played = Difficulty::ALL.iter().skip_while(|&&difficulty| difficulty != played);
        from_played.chain(Difficulty::ALL).copied().find(|&next| self.daily_left.contains(&Some(next)))
    }

    /// What suits the member after this game, best first. The kind of game that has just ended is left out,
    /// since its board has a button to go on with it.
    pub fn steps_after(self, game: &Game) -> Vec<NextStep> {
        let ladder = (self.level.is_some() && game.traits().slot != Slot::Ladder).then_some(NextStep::Ladder);
        let is_todays = game.daily_date() == Some(self.today);
        let daily = self.puzzles_left().next().filter(|_| !is_todays).map(|_| NextStep::Daily);
        let challenge = game.place.server.map(|_| NextStep::Challenge);
        // A streak can be lost today, so it comes before the ladder, which can wait.
        let solo = if self.streak > 0 { [daily, ladder] } else { [ladder, daily] };
        let steps: Vec<_> = solo.into_iter().chain([challenge]).flatten().collect();
        // A level can always be played again.
        if steps.is_empty() && game.traits().slot != Slot::Ladder { vec![NextStep::Ladder] } else { steps }
    }
}

impl LiveGames {
    /// Sorts the `games` that name the member, and drops those that they are out of.
    pub fn of(member: MemberId, games: Vec<Game>) -> Self {
        let is_theirs = |game: &Game| game.occupies(member) || game.awaits(member) || game.has_ready_check();
        let (due, others) = games.into_iter().filter(is_theirs).partition(|game| game.awaits(member));
        Self { due, others }
    }

    pub const fn is_empty(&self) -> bool {
        self.due.is_empty() && self.others.is_empty()
    }
}

impl Game {
    /// The member who played this game, if it was against the computer and is over.
    pub fn finished_solo_player(&self) -> Option<MemberId> {
        let is_finished = !self.is_between_people() && matches!(self.phase, Phase::Ended { .. });
        self.seats.iter().filter(|_| is_finished).find_map(|seat| seat.player.member())
    }

    /// The next strength of the computer, if a member has just beaten this one.
    pub fn harder(&self) -> Option<Difficulty> {
        let Mode::Solo { computer, .. } = self.mode else { return None };
        let stronger = match computer.difficulty() {
            Difficulty::Easy => Difficulty::Medium,
            Difficulty::Medium => Difficulty::Hard,
            Difficulty::Hard => return None,
        };
        self.player(self.winner()?).member().map(|_| stronger)
    }

    fn awaits(&self, member: MemberId) -> bool {
        let is_unready =
            self.has_ready_check() && self.seat_of(member).is_some_and(|(_, seat)| seat.ready.is_none());
        is_unready
            || [self.mover().filter(|_| !self.hides_turn()), self.invitee()]
                .contains(&Some(Player::Member(member)))
    }
}
