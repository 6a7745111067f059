//! The members whom a reply is about, whose names have to be sent along with it.

use super::{AdminReply, CardRefusal, Failure, Receipt, Refusal, Reply};
use crate::flow::{Card, Event, Game, MemberId, Player};

/// Everyone whom the outcome's screen may mention.
pub fn people_in(outcome: &Result<Reply, Failure>) -> Vec<MemberId> {
    match outcome {
        Ok(reply) => reply.people(),
        Err(Failure::Refused(refusal)) => refusal.people(),
        Err(Failure::Fault(_)) => Vec::new(),
    }
}

impl Game {
    pub fn people(&self) -> Vec<MemberId> {
        self.seats.iter().filter_map(|seat| seat.player.member()).collect()
    }
}

impl Card {
    pub fn people(&self) -> Vec<MemberId> {
        let players: Vec<_> = match &self.event {
            Event::Puzzle(puzzle) => puzzle.first_winners.iter().map(|record| record.member).collect(),
            Event::Tournament(tournament) => {
                tournament.entrants.iter().filter_map(|entrant| entrant.member()).collect()
            }
            Event::Daily(daily) => {
                daily.earlier.iter().flat_map(|results| &results.best).map(|result| result.member).collect()
            }
            Event::Season(top) => top.iter().map(|placing| placing.member).collect(),
        };
        self.host.member().into_iter().chain(players).collect()
    }
}

impl Reply {
    fn people(&self) -> Vec<MemberId> {
        match self {
            Self::Board { board, .. } | Self::Glimpse(board) => board.game.people(),
            Self::History(history) => history.game.people(),
            Self::Review(reviewed) => reviewed.game.people(),
            Self::GamesElsewhere { latest: Some(game), .. } => game.people(),
            Self::Card(card) | Self::Bracket(card) => card.people(),
            Self::PrivateGameStopped(member)
            | Self::Receipt(Receipt::PutOut(member))
            | Self::Admin(AdminReply::ConfirmRemoval(member, _) | AdminReply::Removed(member)) => {
                vec![*member]
            }
            Self::Share(share) => vec![share.member],
            Self::Stats(stats, _) => vec![stats.member],
            Self::Leaderboard(board, _) => {
                board.top.iter().chain(&board.caller).map(|placing| placing.member).collect()
            }
            Self::Results(page) => page.rows.iter().map(|record| record.member).collect(),
            _ => Vec::new(),
        }
    }
}

impl Refusal {
    fn people(&self) -> Vec<MemberId> {
        match self {
            Self::NoGame(Some(game)) => game.people(),
            Self::FitsOtherGame { cause, .. } => cause.people(),
            Self::PlayerBusy(member)
            | Self::Unchallengeable(member)
            | Self::NothingToStop(member)
            | Self::Invited(Player::Member(member))
            | Self::NotYourTurn(Player::Member(member))
            | Self::NotInvited(Player::Member(member))
            | Self::NotHost(Player::Member(member))
            | Self::Card(CardRefusal::NotHost { host: Player::Member(member), .. }) => vec![*member],
            _ => Vec::new(),
        }
    }
}
