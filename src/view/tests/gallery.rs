//! Everything that a player can read, gathered so that it can be checked in each language.

use super::{DISCORD, catalogue, events, games};
use crate::engine::{Difficulty, Goal, Position, Total, Twist};
use crate::features::coach::screens::tests::{arbitrary_duel, extremes, hundred, list, range, twisted};
use crate::language::Phrase;
use crate::testing::prelude::*;
use crate::testing::{ANN, dice, draft, member};
use crate::view::{Attachment, Medium, Screen, View};

pub const TERMINAL: View = View { medium: Medium::Terminal { alone: true }, files: false, ..DISCORD };

/// Sample outcomes, each with a name.
pub type Outcomes = Vec<(String, Result<Reply, Failure>)>;

/// Every sample of the catalogue, and the coach's replies about typical games.
pub fn typical() -> Outcomes {
    let mut outcomes = Outcomes::new();
    let mut add = |kind, name, outcome| outcomes.push((format!("{kind}: {name}"), outcome));
    for (name, board) in catalogue::boards() {
        add("board", name, Ok(Reply::in_place(board)));
    }
    for (name, reply) in catalogue::replies() {
        add("reply", name, Ok(reply));
    }
    for (name, refusal) in catalogue::refusals() {
        add("refusal", name, Err(refusal.into()));
    }
    for (name, fault) in catalogue::faults() {
        add("fault", name, Err(fault.into()));
    }
    for level in (1..).map_while(Level::new) {
        let passed = games::saying(games::tagged(Tag::Ladder(level)), &[13, 21, 29]);
        add("board", "level passed", Ok(Reply::in_place(Board::at_rest(passed))));
    }
    let setups = [
        games::example(),
        hundred(),
        games::twenty_one(),
        range(4, 4, -20, 1, Goal::Reach),
        list(&[2, 5, 7], 0, 50, Goal::Reach),
        range(2, 900, 0, 25_000, Goal::Reach),
        twisted(range(1, 5, 0, 37, Goal::Reach), Twist::NoRepeat),
        twisted(range(1, 15, 0, 16, Goal::Reach), Twist::Double),
        twisted(range(1, 6, 0, 31, Goal::Reach), Twist::Cards),
    ];
    for reply in setups.into_iter().flat_map(coaching) {
        add("coach", "typical", Ok(reply));
    }
    outcomes
}

/// The samples with the longest numbers and the most players.
pub fn fullest() -> Outcomes {
    let cards = (0..=31).map(|matches| events::played(32, matches));
    let cards = cards.chain([events::tournament(32), events::puzzle(99_999, true)]).map(Reply::Card);
    let cards = cards.chain((0..=31).map(|matches| Reply::Bracket(events::played(32, matches))));
    let replies = cards.chain([Reply::Results(events::results(99_999))]).chain(long_records());
    let home = Home { agenda: catalogue::NEWCOMER, venue: Venue::Shared, games: catalogue::live_games(12) };
    let mut outcomes: Vec<_> = replies.chain([Reply::Home(home)]).map(Ok).collect();
    for setup in extremes() {
        let (position, notation) = (Position::start(setup.rules), setup.notation());
        let mistake = Mistake::IllegalStep(i64::MIN / 10);
        outcomes.push(Err(Refusal::Move { mistake, position, notation }.into()));
        let puzzle = Card { event: Event::Puzzle(Puzzle::new(setup)), ..events::puzzle(0, true) };
        let boards = boards(setup).into_iter().map(|game| Reply::in_place(Board::at_rest(game)));
        outcomes.extend(boards.chain(coaching(setup)).chain([Reply::Card(puzzle)]).map(Ok));
    }
    outcomes.into_iter().map(|outcome| ("fullest".into(), outcome)).collect()
}

/// The screen of each outcome, followed by the messages that the bot sends by itself.
pub fn screens(view: View, outcomes: &Outcomes) -> Vec<(String, Screen)> {
    let (duel, pairing) = (games::duel(), events::pairing());
    let pings = catalogue::pings().into_iter().map(|(name, ping)| {
        (format!("ping: {name}"), view.ping(ping, if ping == Ping::Paired { &pairing } else { &duel }, None))
    });
    let notes = [
        ("champion", view.announcement(&events::played(5, 4))),
        ("reminder", view.announcement(&events::scheduled(None, Progress::Joining))),
        ("replaced", view.replaced(&duel)),
        ("replaced card", view.replaced_card()),
    ];
    let replies = outcomes.iter().map(|(name, outcome)| (name.clone(), view.outcome(outcome)));
    replies.chain(pings).chain(notes.map(|(name, screen)| (name.into(), screen))).collect()
}

pub fn alt_text(screen: &Screen) -> Option<String> {
    let Some(Attachment::Picture(picture)) = &screen.attachment else { return None };
    Some(picture.alt_text())
}

/// Every description and choice of every command, after the name that it belongs to.
pub fn command_phrases() -> Vec<(&'static str, Phrase<'static>)> {
    let mut phrases = Vec::new();
    for entry in COMMANDS {
        let commands = match entry {
            TopLevel::Single(command) => std::slice::from_ref(command),
            TopLevel::Group { name, about, commands, .. } => {
                phrases.push((*name, about()));
                commands
            }
        };
        for command in commands {
            phrases.push((command.name, (command.about)()));
            for Declaration { name, about, kind, .. } in (command.options)() {
                phrases.push((name, about));
                if let Kind::Choice(choices) | Kind::Offered(choices) = kind {
                    phrases.extend(choices);
                }
            }
        }
    }
    phrases
}

/// Stats and a leaderboard with as many digits as years of play could give.
pub fn long_records() -> [Reply; 2] {
    let tally = Tally { wins: 99_999, losses: 99_999 };
    let rated = Rated { rating: Rating::NEWCOMER, tally };
    let solo =
        Difficulty::ALL.iter().map(|&difficulty| SoloRecord { difficulty, clean: tally, assisted: tally });
    let stats = Stats {
        member: ANN,
        solo: solo.collect(),
        rated: Some(rated),
        streak: Streak {
            tally: Tally { wins: 1, losses: 0 },
            run: DayRun { days: 1, through: Some(games::DAY) },
            best: 1,
        },
        level: Some(Level::LAST),
        titles: 99_999,
    };
    let placing = |place: u32| Placing { place, member: member(place.into()), score: Score::Rating(rated) };
    let leaderboard = Leaderboard {
        ranking: Ranking::Rating,
        top: (1..=10).map(placing).collect(),
        more: Page::at(11),
        caller: Some(placing(99_999)),
    };
    [Reply::Stats(stats, Audience::Channel), Reply::Leaderboard(leaderboard, Audience::Channel)]
}

/// The explanation, every hint at the start and near the end, and the reviews and history of a few games.
fn coaching(setup: Setup) -> Vec<Reply> {
    let rules = setup.rules;
    let late = rules.base().max(rules.last_safe().offset(-rules.steps().max().get() - 2));
    let hints = [rules.base(), late].into_iter().flat_map(|total: Total| {
        [Grade::Aim, Grade::Move].map(|grade| Hint {
            grade,
            position: Position::at(rules, total).unwrap(),
            notation: setup.notation(),
            against: Difficulty::Medium,
            may_go_second: false,
            level: None,
            game: GameId(1),
        })
    });
    let reviews = [0, 3, 30].map(|length| arbitrary_duel(setup, (1..=length).map(|turn| turn * turn)));
    let [.., ReviewedGame { game, moves, .. }] = reviews.clone();
    let whole = [Reply::Explanation { setup, assisted: false }, Reply::History(History { game, moves })];
    whole.into_iter().chain(hints.map(Reply::Hint)).chain(reviews.map(Reply::Review)).collect()
}

/// A solo game, a duel and a full party, from their start to their end.
fn boards(setup: Setup) -> Vec<Game> {
    let mut party = Game::lobby(draft(ANN), Some(setup), Clock::DEFAULT);
    (2..=10).for_each(|guest| party.join(member(guest)).unwrap());
    let mut stages =
        vec![games::solo(setup, Difficulty::Medium), arbitrary_duel(setup, 0..9).game, party.clone()];
    party.begin_party(ANN, &mut dice()).unwrap();
    for turn in 0..18 {
        match party.mover().and_then(Player::member) {
            Some(mover) if turn < 9 => {
                party.play(mover, party.position().unwrap().legal_steps().max(), &mut dice()).unwrap();
            }
            Some(_) => party.expire(),
            None => break,
        }
        stages.extend((turn % 4 == 0).then(|| party.clone()));
    }
    stages.push(party);
    stages
}
