//! Playing on from what only the fourth format can store.

use super::*;

#[test]
fn a_mine_is_still_where_it_was_laid() {
    let mut sample = Sample::load(FOURTH_FORMAT);
    sample.world.bot.start();
    let (mut board, players) = sample.get::<2>("house rule");
    let mine: usize = board.content.split("**").nth(1).unwrap().parse().unwrap();
    for (total, player) in (1..=mine).zip(players.iter().cycle()) {
        board = player.press(&board, &total.to_string()).public();
    }
    board.says(&format!("stopped on the mine at {mine}"));
}

#[test]
fn a_servers_day_still_ends_at_its_own_midnight() {
    let mut sample = Sample::load(FOURTH_FORMAT);
    let (card, []) = sample.get("time zone");
    // Noon UTC is three hours before midnight in Tokyo.
    sample.world.bot.set_date(WRITTEN + 3 * 60 * 60);
    sample.world.bot.start();
    posted_in(&sample.world, card.channel, |next| next.content.contains("2026-06-02"));
}
