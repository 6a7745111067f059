//! Gathering the results of a channel's puzzle cards.

use std::collections::{BTreeMap, HashMap};

use rusqlite::params;

use crate::flow::{Card, CardId, ChannelId, Event, Gradebook, GradedCard, Grades, MemberId};
use crate::store::columns::Column;
use crate::store::{Reader, Result};

impl Reader<'_> {
    /// The results of the card `pressed`, and of the channel's latest other puzzles. With a `host`, only of theirs.
    pub fn gradebook(self, pressed: CardId, channel: ChannelId, host: Option<MemberId>) -> Result<Gradebook> {
        // CROSS JOIN makes SQLite scan the puzzles, which are far fewer than all cards.
        let sql = "SELECT id FROM puzzles CROSS JOIN cards ON id = card
                   WHERE channel = ?1 AND (?2 ISNULL OR host = ?2) ORDER BY id = ?3 DESC, id DESC";
        let mut ids: Vec<CardId> =
            self.ids(sql, params![Column(channel), host.map(Column), Column(pressed)])?;
        ids.truncate(Gradebook::MOST_CARDS);

        let mut cards = BTreeMap::new();
        for &id in &ids {
            if let Some(Card { posted, event: Event::Puzzle(puzzle), .. }) = self.card(id)? {
                cards.insert(id, GradedCard { posted: posted.day(), setup: puzzle.setup });
            }
        }

        // The columns run from the oldest card, but the rows begin with the players of the card that was pressed.
        let (mut rows, mut row_of) = (Vec::new(), HashMap::new());
        for id in ids {
            let Some(column) = cards.keys().position(|&other| other == id) else { continue };
            for record in self.puzzle_records(id, 0, Gradebook::MOST_ROWS.into())? {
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
