//! A card's puzzle on disk: who has tried it, who has won, and who has had help with its rules.

use std::collections::{BTreeMap, HashMap};

use crate::engine::Rules;
use crate::game::{
    CARD_LIFE, CardId, ChannelId, Event, Game, Gradebook, GradedCard, Grades, MemberId, Puzzle, PuzzleRecord,
    PuzzleResult, rules_key,
};
use crate::store::{Reader, Result, Transaction};

impl Reader<'_> {
    pub fn read_turnout(self, card: CardId, puzzle: &mut Puzzle) -> Result<()> {
        let sql = "SELECT count(*), count(place) FROM tries WHERE card = ?";
        (puzzle.tried, puzzle.won) = self.one(sql, [card], |counts| counts)?.unwrap_or_default();
        let sql = "SELECT member, tries, 1, 0 FROM tries WHERE card = ? AND place NOTNULL AND NOT helped ORDER BY place LIMIT ?";
        puzzle.first_winners = self.all(sql, (card, Puzzle::WINNERS_SHOWN), record)?;
        Ok(())
    }

    /// Those who have tried a puzzle. The winners come first, in the order of their wins.
    pub fn puzzle_records(self, card: CardId, skipped: u32, most: u32) -> Result<Vec<PuzzleRecord>> {
        let sql = "SELECT member, tries, place NOTNULL, helped FROM tries WHERE card = ?
                   ORDER BY place NULLS LAST, tries DESC, member LIMIT ? OFFSET ?";
        self.all(sql, (card, most, skipped), record)
    }

    /// The results of the card `pressed`, and of the channel's latest other puzzles. With a `host`, only of theirs.
    pub fn gradebook(self, pressed: CardId, channel: ChannelId, host: Option<MemberId>) -> Result<Gradebook> {
        let sql = "SELECT id FROM cards INDEXED BY cards_of_puzzles WHERE kind = 'puzzle' AND channel = ?1 AND (?2 ISNULL OR host = ?2)
                   ORDER BY id = ?3 DESC, id DESC LIMIT ?4";
        let found = self.cards(sql, (channel, host, pressed, Gradebook::MOST_CARDS))?;
        let mut cards = BTreeMap::new();
        for card in &found {
            if let Event::Puzzle(puzzle) = &card.event {
                cards.insert(card.id, GradedCard { posted: card.posted.day(), setup: puzzle.setup });
            }
        }
        // The columns run from the oldest card, but the rows begin with the players of the card that was pressed.
        let (mut rows, mut row_of) = (Vec::new(), HashMap::new());
        for card in found {
            let column = cards.range(..card.id).count();
            for record in self.puzzle_records(card.id, 0, Gradebook::MOST_ROWS.into())? {
                let member = record.member;
                if !row_of.contains_key(&member) && rows.len() < Gradebook::MOST_ROWS.into() {
                    row_of.insert(member, rows.len());
                    let level = self.level_passed(member)?;
                    rows.push(Grades { member, name: None, level, records: vec![None; cards.len()] });
                }
                if let Some(&row) = row_of.get(&member) {
                    rows[row].records[column] = Some(record);
                }
            }
        }
        Ok(Gradebook { cards: cards.into_values().collect(), rows })
    }
}

impl Transaction<'_> {
    /// Lets help with a new puzzle's rules find it.
    pub fn index_puzzle(&self, card: CardId, puzzle: &Puzzle) -> Result<()> {
        self.run("UPDATE cards SET rules = ? WHERE id = ?", (rules_key(&puzzle.setup.rules), card))
    }

    /// Counts a try from its first move, and records its win.
    pub fn follow_try(
        &self,
        member: MemberId,
        card: CardId,
        before: Option<&Game>,
        game: &mut Game,
    ) -> Result<()> {
        let had_help =
            "SELECT 1 FROM cards JOIN help USING (rules) WHERE id = ? AND member = ? AND moment >= posted";
        if (before.is_none() || game.is_clean_win()) && self.exists(had_help, (card, member))? {
            game.mark_assisted();
        }
        let mut changed = 0;
        if game.moves_made() > 0 && before.is_none_or(|before| before.moves_made() == 0) {
            let sql = "INSERT INTO tries (card, member, tries) VALUES (?, ?, 1)
                       ON CONFLICT DO UPDATE SET tries = tries + 1 WHERE place ISNULL";
            changed += self.count(sql, (card, member))?;
        }
        if game.is_solved() {
            let sql = "UPDATE tries SET helped = ?3,
                           place = 1 + (SELECT coalesce(max(place), 0) FROM tries WHERE card = ?1 AND place NOTNULL)
                       WHERE card = ?1 AND member = ?2 AND place ISNULL";
            changed += self.count(sql, (card, member, !game.is_clean_win()))?;
        }
        if changed > 0 { self.touch_card(card, true) } else { Ok(()) }
    }

    /// Records that the member had help with these rules. Stores nothing unless an open puzzle has them.
    pub fn note_help(&self, member: MemberId, rules: &Rules) -> Result<()> {
        let sql = "REPLACE INTO help (member, rules, moment) SELECT ?1, ?2, ?3
                   WHERE EXISTS (SELECT 1 FROM cards INDEXED BY cards_open_by_rules WHERE open AND rules = ?2)";
        self.run(sql, (member, rules_key(rules), self.now))
    }

    /// Deletes records of help that are older than any open card can be, since they no longer affect a try.
    pub fn delete_spent_help(&self) -> Result<()> {
        self.run("DELETE FROM help WHERE moment < ?", [self.now.earlier_by(CARD_LIFE)])
    }
}

const fn record((member, tries, has_won, had_help): (MemberId, u32, bool, bool)) -> PuzzleRecord {
    let result = match (has_won, had_help) {
        (false, _) => PuzzleResult::NotWon,
        (true, false) => PuzzleResult::Won,
        (true, true) => PuzzleResult::WonWithHelp,
    };
    PuzzleRecord { member, tries, result }
}
