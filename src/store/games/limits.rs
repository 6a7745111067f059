//! The limits that span channels, and so are enforced in the store's transaction.

use rusqlite::params;

use crate::flow::{
    ChannelId, Closure, GAMES_A_MEMBER, Game, GameId, MemberId, Phase, Place, Player, Refusal, Stakes,
    Unrated,
};
use crate::store::columns::Column;
use crate::store::records::pairs::Pair;
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    pub(in crate::store) fn enforce_limits(&self, before: Option<&Game>, game: &mut Game) -> Result<()> {
        let (Some(stakes), Some(pair)) = (game.stakes(), Pair::of(game)) else { return Ok(()) };
        let opens_contest = game.contest() == game.id;
        match (before.map(|before| before.phase), game.phase, game.invitee().and_then(Player::member)) {
            (None, Phase::Waiting, Some(invitee)) if !self.read.takes_challenges(invitee)? => {
                return Err(Refusal::Unchallengeable(invitee).into());
            }
            (None, Phase::Waiting, Some(_)) => self.check_decline(pair)?,
            (Some(Phase::Waiting), Phase::Closed(Closure::Declined), _) => self.note_decline(pair)?,
            (None | Some(Phase::Waiting), Phase::Playing { .. }, _)
                if stakes == Stakes::Rated && opens_contest && !self.claim_rated_game(pair, game.id)? =>
            {
                game.unrate(Unrated::PlayedEnough);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn allow_challenges(&self, member: MemberId, allow: bool) -> Result<()> {
        let sql = if allow {
            "DELETE FROM refusers WHERE member = ?"
        } else {
            "INSERT OR IGNORE INTO refusers (member) VALUES (?)"
        };
        self.run(sql, [Column(member)]).map(drop)
    }

    /// Records a share, or refuses it: a daily puzzle may be shared only once in each channel.
    pub fn note_share(&self, id: GameId, Place { channel, server }: Place) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO shares (game, channel, server) VALUES (?, ?, ?)";
        if self.run(sql, params![Column(id), Column(channel), server.map(Column)])? == 1 {
            Ok(())
        } else {
            Err(Refusal::AlreadyShared.into())
        }
    }

    pub fn delete_share(&self, id: GameId, channel: ChannelId) -> Result<()> {
        self.run("DELETE FROM shares WHERE game = ? AND channel = ?", params![Column(id), Column(channel)])
            .map(drop)
    }

    pub(in crate::store) fn check_room_for(&self, member: MemberId, asker: Option<MemberId>) -> Result<()> {
        let sql = "SELECT count(*) FROM seats INDEXED BY seats_live WHERE member = ? AND live";
        let live: Option<u16> = self.read.one(sql, [Column(member)], |fields| fields.plain())?;
        if usize::from(live.unwrap_or(0)) < GAMES_A_MEMBER {
            return Ok(());
        }
        // The count may include games that cannot be read, and those do not count towards the limit.
        let games = self.read.games_of(member)?;
        match games.len() {
            ..GAMES_A_MEMBER => Ok(()),
            _ if asker == Some(member) => Err(Refusal::TooManyGames(games).into()),
            _ => Err(Refusal::PlayerBusy(member).into()),
        }
    }
}

impl Reader<'_> {
    pub fn takes_challenges(self, member: MemberId) -> Result<bool> {
        Ok(self.one("SELECT 1 FROM refusers WHERE member = ?", [Column(member)], |_| Ok(()))?.is_none())
    }
}
