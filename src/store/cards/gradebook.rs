//! Gathering the results of a channel's puzzle cards.

use std::collections::HashMap;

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

        let mut cards = Vec::new();
        for id in ids {
            if let Some(Card { posted, event: Event::Puzzle(puzzle), .. }) = self.card(id)? {
                let records = self.puzzle_records(id, 0, Gradebook::MOST_ROWS.into())?;
                cards.push((id, GradedCard { posted: posted.day(), setup: puzzle.setup }, records));
            }
        }
        let (mut rows, mut row_of) = (Vec::new(), HashMap::new());
        for &(id, _, ref records) in &cards {
            let column = cards.iter().filter(|(other, ..)| *other < id).count();
            for &record in records {
                let (member, row) = (record.member, *row_of.entry(record.member).or_insert(rows.len()));
                if row == rows.len() && row < Gradebook::MOST_ROWS.into() {
                    let level = self.level_passed(member)?;
                    rows.push(Grades { member, name: None, level, records: vec![None; cards.len()] });
                }
                if let Some(grades) = rows.get_mut(row) {
                    grades.records[column] = Some(record);
                }
            }
        }
        cards.sort_by_key(|&(id, ..)| id);
        Ok(Gradebook { cards: cards.into_iter().map(|(_, card, _)| card).collect(), rows })
    }
}
