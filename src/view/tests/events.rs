//! Matches, puzzles and tournaments at every stage.

use super::games::{self, NOW};
use crate::testing::prelude::*;
use crate::testing::{ANN, BOB, dice, draft, member, place};

pub fn match_offered() -> Game {
    Game::match_invitation(draft(ANN), Some(BOB), MatchLength::Three, Clock::FOR_MATCHES).unwrap()
}

pub fn match_begun() -> Game {
    let mut game = match_offered();
    game.accept(BOB, &mut dice()).unwrap();
    game
}

/// Bob has won the first game.
pub fn between_games() -> Game {
    games::resigned(after_a_move(after_a_move(match_begun())))
}

pub fn ready(mut game: Game, member: MemberId) -> Game {
    game.get_ready(member, NOW, &mut dice()).unwrap();
    game
}

/// A puzzle that a third of those who tried it have won.
pub fn puzzle(tried: u32, open: bool) -> Card {
    card(Event::Puzzle(Puzzle { open, ..tried_by(tried) }))
}

/// A daily card that this many have played, and whose predecessor as many have solved.
pub fn daily_card(stage: DailyStage, players: u32) -> Card {
    use crate::engine::Difficulty::Easy;
    use crate::engine::Difficulty::Hard;
    use crate::engine::Difficulty::Medium;
    let wins = [(Hard, 1), (Medium, 3), (Easy, 2)].map(|(difficulty, number)| Attempt { difficulty, number });
    let result = |place: u32| DayResult {
        member: member(place.into()),
        wins: wins[(place as usize - 1).min(2)..].into(),
    };
    let best = (1..=players.min(DayResults::NAMED)).map(result).collect();
    // A card that has been stopped stands for one that follows downtime.
    let day = Day(games::DAY.0 - if stage == DailyStage::Stopped { 3 } else { 1 });
    card(Event::Daily(DailyCard {
        stage,
        carried: if players > 1 { DayRun { days: 4, through: Some(day) } } else { DayRun::default() },
        players,
        solved: [(Easy, players), (Medium, players / 2), (Hard, players / 6)],
        earlier: Some(DayResults { day, solvers: players, best }),
        ..unplayed()
    }))
}

pub fn results(tried: u32) -> ResultsPage {
    let puzzle = tried_by(tried);
    let rows = (1..=tried.min(Puzzle::PAGE)).map(|number| record(number, number <= puzzle.won)).collect();
    ResultsPage { card: CardId(1), puzzle, page: 0, rows }
}

pub fn tournament(entrants: u64) -> Card {
    card(Event::Tournament(joined_by(entrants)))
}

pub fn unplayed() -> DailyCard {
    DailyCard::new(
        Today { day: games::DAY, zone: Zone::default(), cutoff: Cutoff(games::DAY) },
        DayRun::default(),
    )
}

pub fn scheduled(weekly: Option<Weekly>, progress: Progress) -> Card {
    let schedule = Some(Schedule { weekly, ..Schedule::new(NOW + CARD_LIFE, NOW) });
    card(Event::Tournament(Tournament { schedule, progress, ..joined_by(3) }))
}

pub fn cancelled(mut card: Card) -> Card {
    card.close().unwrap();
    card
}

/// A tournament in which this many matches have been decided, in the order of their pairing.
pub fn played(entrants: u64, matches: usize) -> Card {
    let (mut card, mut paired) = begun(entrants);
    for _ in 0..matches {
        let pairing = paired.remove(0);
        let players = pairing.seats.iter().filter_map(|seat| seat.player.member());
        let game = players.fold(pairing.clone(), ready);
        let Event::Tournament(tournament) = &mut card.event else { unreachable!() };
        tournament.record(&games::expired(games::expired(after_a_move(after_a_move(game)))));
        paired.extend(card.settle(NOW, || GameId(1)));
    }
    let Event::Tournament(tournament) = &mut card.event else { unreachable!() };
    let board = |game: &Game| (game.pairing().unwrap().bout, BoardAddress(member(0).0));
    tournament.boards = paired.iter().map(board).collect();
    // Real ids, because their length counts in every link.
    Card { place: Place { channel: ChannelId(member(0).0), server: Some(ServerId(member(0).0)) }, ..card }
}

/// A tournament match between Bob and Cat, before either is ready.
pub fn pairing() -> Game {
    begun(3).1.remove(0)
}

fn after_a_move(game: Game) -> Game {
    let total = game.total().unwrap() + game.rules().unwrap().steps().min();
    games::saying(game, &[total.get()])
}

fn begun(entrants: u64) -> (Card, Vec<Game>) {
    let mut tournament = joined_by(entrants);
    tournament.begin(|_| 0).unwrap();
    let mut card = card(Event::Tournament(tournament));
    let paired = card.settle(NOW, || GameId(1));
    (card, paired)
}

fn joined_by(entrants: u64) -> Tournament {
    let mut tournament = Tournament::new(MatchLength::Three, Clock::FOR_MATCHES);
    (1..=entrants).for_each(|number| tournament.join(member(number)).unwrap());
    tournament
}

fn tried_by(tried: u32) -> Puzzle {
    let won = tried / 3;
    let first_winners = (1..=won.min(Puzzle::WINNERS_SHOWN)).map(|number| record(number, true)).collect();
    Puzzle { tried, won, first_winners, ..Puzzle::new(games::example()) }
}

fn record(number: u32, won: bool) -> PuzzleRecord {
    let result = if won { PuzzleResult::Won } else { PuzzleResult::NotWon };
    PuzzleRecord { member: member(number.into()), tries: number, result }
}

pub fn card(event: Event) -> Card {
    let languages = Languages::default();
    let host = Caller {
        member: ANN,
        place: place(1),
        venue: Venue::Shared,
        moderator: false,
        manager: false,
        can_post: true,
        languages,
    };
    Card::new(CardId(1), &host, NOW, event)
}

pub fn delayed() -> Card {
    let mut card = scheduled(Some(Weekly::default()), Progress::Joining);
    if let Event::Tournament(tournament) = &mut card.event {
        tournament.delay();
    }
    card
}
