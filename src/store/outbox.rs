//! The changes that players have yet to be shown, stored in the transaction of each.

use crate::game::{Game, MemberId, Pending, Ping, Revision, Subject};
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    pub fn add_pending(&self, pending: Pending, game: &Game) -> Result<()> {
        let (word, member) = pending.ping.map(ping_columns).unzip();
        let seat = member.flatten().and_then(|member| game.seat_of(member)).map(|(seat, _)| seat);
        self.run(
            "INSERT INTO outbox (game, channel, revision, may_post, ping, ping_seat) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET channel = ?2, revision = ?3, may_post = may_post OR ?4, ping = ?5, ping_seat = ?6",
            (pending.game, pending.channel, pending.revision, pending.may_post, word, seat),
        )
    }

    /// Records that a ping has gone out, unless its game has changed again since.
    pub fn note_pinged(&self, subject: Subject, revision: Revision) -> Result<()> {
        match subject {
            Subject::Game(id) => {
                let sql = "UPDATE outbox SET ping = NULL, ping_seat = NULL WHERE game = ? AND revision <= ?";
                self.run(sql, (id, revision))
            }
            Subject::Card(id) => self.run("UPDATE cards SET announced = 1 WHERE id = ?", [id]),
        }
    }

    /// Records that nothing more is owed for these revisions. A later change of the same subject stays owed.
    pub fn note_settled(&self, settled: &[(Subject, Revision)]) -> Result<()> {
        for &(subject, revision) in settled {
            let (sql, id) = match subject {
                Subject::Game(id) => ("DELETE FROM outbox WHERE game = ?1 AND revision <= ?2", id.0),
                Subject::Card(id) => ("UPDATE cards SET shown = ?2 WHERE id = ?1", id.0),
            };
            self.run(sql, (id, revision))?;
        }
        Ok(())
    }
}

impl Reader<'_> {
    pub fn pending(self) -> Result<Vec<Pending>> {
        let sql = "SELECT outbox.game, outbox.channel, revision, may_post, ping, member
                   FROM outbox LEFT JOIN seats ON seats.game = outbox.game AND number = ping_seat";
        self.all(
            sql,
            [],
            |(game, channel, revision, may_post, word, member): (_, _, _, _, Option<String>, _)| Pending {
                game,
                channel,
                revision,
                may_post,
                ping: ping(word.as_deref(), member),
            },
        )
    }
}

const fn ping_columns(ping: Ping) -> (&'static str, Option<MemberId>) {
    match ping {
        Ping::Challenged(member) => ("challenged", Some(member)),
        Ping::Accepted(member) => ("accepted", Some(member)),
        Ping::BegunBy(member) => ("begun-by", Some(member)),
        Ping::Turn(member) => ("turn", Some(member)),
        Ping::Awaited(member) => ("awaited", Some(member)),
        Ping::KnockedOut(member) => ("knocked-out", Some(member)),
        Ping::Paired => ("paired", None),
        Ping::Reminder(member) => ("reminder", Some(member)),
    }
}

fn ping(word: Option<&str>, member: Option<MemberId>) -> Option<Ping> {
    match word? {
        "challenged" => member.map(Ping::Challenged),
        "accepted" => member.map(Ping::Accepted),
        "begun-by" => member.map(Ping::BegunBy),
        "awaited" => member.map(Ping::Awaited),
        "knocked-out" => member.map(Ping::KnockedOut),
        "paired" => Some(Ping::Paired),
        "reminder" => member.map(Ping::Reminder),
        "turn" => member.map(Ping::Turn),
        _ => None,
    }
}
