//! A card's puzzle: who has tried it, who has won, and who has had help with its rules.

use rusqlite::params;

use crate::engine::Rules;
use crate::flow::{
    CARD_LIFE, CardId, Game, GameId, Keyword, MemberId, Puzzle, PuzzleRecord, PuzzleResult, Setup, rules_key,
};
use crate::store::columns::{Column, Fields};
use crate::store::games::rows;
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    pub(in crate::store) fn insert_puzzle(&self, card: CardId, setup: &Setup) -> Result<()> {
        let (rules, setup) = (rules_key(&setup.rules), rows::SetupRow::of(Some(*setup)));
        self.run(
            "INSERT INTO puzzles (card, preset, min_step, max_step, step_list, base, final, goal, twist, rules)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                Column(card),
                setup.preset.keyword(),
                setup.min_step,
                setup.max_step,
                setup.step_list,
                Column(setup.base),
                Column(setup.final_number),
                setup.goal.keyword(),
                setup.twist.map(Keyword::keyword),
                rules,
            ],
        )
        .map(drop)
    }

    /// A try counts from its first move.
    pub(in crate::store) fn follow_try(
        &self,
        card: CardId,
        member: MemberId,
        before: Option<&Game>,
        game: &mut Game,
    ) -> Result<()> {
        if (before.is_none() || game.is_clean_win()) && self.read.had_help(member, card)? {
            game.mark_assisted();
        }

        let mut changed = 0;
        if game.moves_made() > 0 && before.is_none_or(|before| before.moves_made() == 0) {
            let sql = "INSERT INTO tries (card, member, tries) VALUES (?, ?, 1)
                       ON CONFLICT DO UPDATE SET tries = tries + 1 WHERE place ISNULL";
            changed += self.run(sql, params![Column(card), Column(member)])?;
        }
        if game.is_solved() {
            let sql = "UPDATE tries SET helped = ?3,
                           place = 1 + (SELECT coalesce(max(place), 0) FROM tries WHERE card = ?1 AND place NOTNULL)
                       WHERE card = ?1 AND member = ?2 AND place ISNULL";
            changed += self.run(sql, params![Column(card), Column(member), !game.is_clean_win()])?;
        }
        if changed > 0 { self.touch_card(card, true) } else { Ok(()) }
    }

    /// Records that the member had help with these rules. Stores nothing unless an open puzzle has them.
    pub fn note_help(&self, member: MemberId, rules: &Rules) -> Result<()> {
        // Ids are derived from the time, so this bound saves each hint from scanning every card that has
        // expired.
        let expired = GameId::last_before(self.now.earlier_by(CARD_LIFE));
        self.run(
            "REPLACE INTO help (member, rules, moment) SELECT ?1, ?2, ?3
             WHERE EXISTS (SELECT 1 FROM puzzles JOIN cards ON id = card WHERE rules = ?2 AND card > ?4 AND open)",
            params![Column(member), rules_key(rules), Column(self.now), Column(expired)],
        )
        .map(drop)
    }

    /// Deletes records of help that are older than any open card can be, since they no longer affect a try.
    pub fn delete_spent_help(&self) -> Result<()> {
        self.run("DELETE FROM help WHERE moment < ?", [Column(self.now.earlier_by(CARD_LIFE))]).map(drop)
    }
}

impl Reader<'_> {
    pub(in crate::store) fn puzzle(self, card: CardId) -> Result<Option<Puzzle>> {
        let sql = "SELECT preset, min_step, max_step, step_list, base, final, goal, twist, open
                   FROM puzzles JOIN cards ON id = card WHERE card = ?";
        let Some((setup, open)) =
            self.one(sql, [Column(card)], |fields| Ok((rows::setup(fields)?, fields.plain()?)))?
        else {
            return Ok(None);
        };
        let sql = "SELECT count(*), count(place) FROM tries WHERE card = ?";
        let (tried, won) = self
            .one(sql, [Column(card)], |fields| Ok((fields.plain()?, fields.plain()?)))?
            .unwrap_or_default();
        let sql = "SELECT member, tries, 1, 0 FROM tries WHERE card = ? AND place NOTNULL AND NOT helped
                   ORDER BY place LIMIT ?";
        let first_winners = self.all(sql, params![Column(card), Puzzle::WINNERS_SHOWN], record)?;
        Ok(Some(Puzzle { setup, open, tried, won, first_winners }))
    }

    pub fn results(self, card: CardId, page: u32) -> Result<Vec<PuzzleRecord>> {
        self.puzzle_records(card, page.saturating_mul(Puzzle::PAGE), Puzzle::PAGE)
    }

    /// The winners first, in the order of their wins.
    pub(super) fn puzzle_records(self, card: CardId, skipped: u32, most: u32) -> Result<Vec<PuzzleRecord>> {
        let sql = "SELECT member, tries, place NOTNULL, helped FROM tries WHERE card = ?
                   ORDER BY place NULLS LAST, tries DESC, member LIMIT ? OFFSET ?";
        self.all(sql, params![Column(card), most, skipped], record)
    }

    fn had_help(self, member: MemberId, card: CardId) -> Result<bool> {
        let sql = "SELECT 1 FROM cards JOIN puzzles ON card = id JOIN help USING (rules)
                   WHERE id = ? AND member = ? AND moment >= posted";
        Ok(self.one(sql, params![Column(card), Column(member)], |_| Ok(()))?.is_some())
    }
}

fn record(fields: &mut Fields<'_>) -> rusqlite::Result<PuzzleRecord> {
    let (member, tries) = (fields.value()?, fields.plain()?);
    let result = match (fields.plain()?, fields.plain()?) {
        (false, _) => PuzzleResult::NotWon,
        (true, false) => PuzzleResult::Won,
        (true, true) => PuzzleResult::WonWithHelp,
    };
    Ok(PuzzleRecord { member, tries, result })
}
