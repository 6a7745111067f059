//! A sample of everything that can be put into words.
//!
//! A new kind of reply, refusal or fault does not compile until it has a sample here.

use super::events;
use super::games::{self, DAY, MIDNIGHT, NOW};
use crate::engine::{Difficulty, Position, Step, Twist, Verdict};
use crate::language::numerals::Misread;
use crate::language::{Language, messages};
use crate::testing::prelude::*;
use crate::testing::{ANN, BOB, CAT, dice, options};

/// Lists each variant of an enum by name, followed in brackets by the fields of each sample of it.
macro_rules! every {
    ($enum:ident: $($variant:ident $([$($fields:tt)+])?),+ $(,)?) => {{
        let _exhaustive = |value: $enum| match value { $($enum::$variant { .. } => ()),+ };
        let mut samples = Vec::new();
        $(samples.extend(every!(@samples $enum $variant $($($fields)+)?).map(|sample| (stringify!($variant), sample)));)+
        samples
    }};
    (@samples $enum:ident $variant:ident) => { [$enum::$variant] };
    (@samples $enum:ident $variant:ident $($fields:tt)+) => { [$($enum::$variant $fields),+] };
}

type Samples<T> = Vec<(&'static str, T)>;

pub fn refusals() -> Samples<Refusal> {
    let (bob, boxed) = (Player::Member(BOB), Box::new);
    let rules = |options: RuleOptions| options.resolve(&mut dice()).unwrap_err();
    let steps = |list: &str| RuleOptions { steps: Some(list.into()), ..RuleOptions::default() };
    let (position, misread) = (Position::start(games::example().rules), Mistake::Misread);
    let (notation, four) = (Notation::Total, Step::new(4).unwrap());
    every!(Refusal:
        Plain [
            (messages::refused_already_begun) (messages::refused_already_entered) (messages::refused_already_joined)
            (messages::refused_already_ready) (messages::refused_already_rematched) (messages::refused_already_seated)
            (messages::refused_already_shared) (messages::refused_cannot_post) (messages::refused_card_gone)
            (messages::refused_card_open) (messages::refused_challenged_bot) (messages::refused_challenged_self)
            (messages::refused_coach_off) (messages::refused_damaged_button) (messages::refused_download_again)
            (messages::refused_flooding) (messages::refused_needs_server) (messages::refused_no_help_here)
            (messages::refused_no_tries_left) (messages::refused_nobody_joined) (messages::refused_not_begun)
            (messages::refused_not_entered) (messages::refused_not_joined) (messages::refused_not_moderator)
            (messages::refused_not_over) (messages::refused_not_ready) (messages::refused_not_seated)
            (messages::refused_not_your_game) (messages::refused_not_yours_to_cancel) (messages::refused_nothing_to_retry)
            (messages::refused_nothing_to_review) (messages::refused_nothing_to_undo) (messages::refused_out)
            (messages::refused_over) (messages::refused_own_invitation) (messages::refused_player_gone)
            (messages::refused_stale_confirmation) (messages::refused_table_clock) (messages::refused_table_in_use)
            (messages::refused_thinking) (messages::refused_tournament_begun) (messages::refused_tournament_over)
            (messages::refused_unknown_command) (messages::refused_unknown_game) (messages::refused_weekly_needs_begins)
            (messages::refused_weekly_needs_manager) (messages::refused_no_zone) (messages::refused_turn_hidden)
        ],
        Setup [
            (SetupError::RandomWithOptions)
            (SetupError::StepsWithRange)
            (rules(options(0, 3, 0, 21)))
            (rules(options(5, 3, 0, 21)))
            (rules(steps(" ")))
            (rules(steps("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16")))
            (rules(steps("1,`@everyone")))
            (rules(options(1, 3, 0, 1_000_000_000_000_001)))
            (rules(options(1, 3, 30, 21)))
            (rules(options(1, 3, 0, 1)))
            (rules(RuleOptions { final_number: Some(10_001), ..steps("1") }))
            (SetupError::RandomWithCards)
            (rules(RuleOptions { twist: Some(Twist::Double), final_number: Some(10_001), ..steps("1") }))
            (rules(RuleOptions { twist: Some(Twist::NoRepeat), ..steps("1") }))
            (rules(RuleOptions { twist: Some(Twist::NoRepeat), ..options(1, 16, 0, 99) }))
            (rules(RuleOptions { twist: Some(Twist::Double), ..options(1, 1_001, 0, 99) }))
            (rules(RuleOptions { twist: Some(Twist::Cards), ..options(1, 3, 0, 25) }))
        ],
        Clock [
            { typed: "soon".into(), error: ClockError::Unreadable }
            { typed: " ".into(), error: ClockError::Unreadable }
            { typed: "1s".into(), error: ClockError::TooShort }
            { typed: "8d".into(), error: ClockError::TooLong }
        ],
        Begins [
            { typed: "friday".into(), error: ClockError::Unreadable }
            { typed: "2020-01-01 20:00".into(), error: ClockError::TooShort }
            { typed: "8d".into(), error: ClockError::TooLong }
        ],
        UnknownZone [("London".into())],
        Move [
            { mistake: misread(Misread::Empty), position, notation }
            { mistake: misread(Misread::NotANumber), position, notation }
            { mistake: misread(Misread::Fraction), position, notation }
            { mistake: misread(Misread::SeveralNumbers), position, notation }
            { mistake: misread(Misread::TooManyDigits), position, notation }
            { mistake: Mistake::IllegalStep(-1), position, notation }
            { mistake: Mistake::IllegalStep(1), position, notation }
            { mistake: Mistake::IllegalStep(1), position, notation: Notation::Step }
            { mistake: Mistake::WrongNotation(four), position, notation }
            { mistake: Mistake::WrongNotation(four), position, notation: Notation::Step }
        ],
        BadOption [("min")],
        UnknownChoice [{ option: "twist", choices: vec!["no-repeat", "double", "cards"] }],
        NoGame [
            (None)
            (Some(boxed(games::rated_result())))
            (Some(boxed(games::party_won_by_landing())))
            (Some(boxed(games::stopped(games::duel()))))
        ],
        AlreadyPlaying [(boxed(games::duel())) (boxed(games::lobby(2)))],
        TooManyGames [(vec![games::duel(), Game { id: GameId(2), ..games::invitation(None, First::Me) }])],
        PlayerBusy [(BOB)], Invited [(bob)], TableFull,
        FitsOtherGame [{ cause: Box::new(Refusal::NotYourTurn(bob)), game: boxed(games::solo(games::example(), Difficulty::Hard)), step: four }],
        NotYourTurn [(bob)],
        NoAudience [(Venue::Alone) (Venue::Hidden) (Venue::ReadOnly)],
        RecentlyDeclined [{ until: NOW }], NotInvited [(bob)], NotHost [(bob)],
        LobbyFull,
        NothingToStop [(BOB)],
        HelpWithheld [(boxed(games::duel())) (boxed(games::daily()))],
        Unchallengeable [(BOB)], AlreadyWished [(GameId(1))],
        TooManyCards, NotHostOrModerator [(bob)], CardClosed [(CardId(1))], TournamentHere [(CardId(1))], TournamentFull, TooFewEntrants,
    )
}

pub fn faults() -> Samples<Fault> {
    every!(Fault: Storage, Busy, ShuttingDown, Unreadable, Unfinished, Bug,
        Unshown [(Obstacle::AutoMod) (Obstacle::ClosedThread) (Obstacle::Other)],
        EventPaused [(Obstacle::NoAccess) (Obstacle::NoPermission) (Obstacle::AutoMod)])
}

pub fn replies() -> Samples<Reply> {
    let (duel, finished) = (games::duel(), games::rated_result());
    let lost = Position::start(games::twenty_one().rules);
    let hint = |grade| Hint {
        grade,
        position: lost,
        notation: Notation::Total,
        against: Difficulty::Hard,
        may_go_second: false,
        level: None,
        game: GameId(1),
    };
    let opening = |grade| Hint { may_go_second: true, ..hint(grade) };
    let settings = ServerSettings {
        language: LanguageSetting(Some(Language::English)),
        solo: Visibility::Private,
        coach: Switch::Off,
        zone: Zone::named("Europe/London").unwrap(),
    };
    let tally = Tally { wins: 12, losses: 3 };
    let rated = |deviation| Rated { rating: Rating { value: 1_551.0, deviation, ..Rating::NEWCOMER }, tally };
    let placing = |place, member, score| Placing { place, member, score };
    let record = |difficulty, assisted| SoloRecord { difficulty, clean: tally, assisted };
    let solo = Difficulty::ALL.iter().map(|&level| record(level, Tally::default()));
    let streak = Streak {
        tally: Tally { wins: 1, losses: 0 },
        run: DayRun { days: 1, through: Some(games::DAY) },
        best: 1,
    };
    let moves = games::example_moves();
    every!(Reply:
        Board [{ board: Board::at_rest(duel.clone()), delivery: Delivery::Post }],
        Glimpse [(Board::at_rest(duel.clone()))], Left [(duel.clone()) (events::between_games())], PrivateGameStopped [(BOB)],
        Form [(duel.clone())],
        History [
            (History { game: duel.clone(), moves: Vec::new() })
            (History { game: finished.clone(), moves: moves.clone() })
        ],
        Hint [(hint(Grade::Aim)) (hint(Grade::Move))
            (opening(Grade::Aim)) (opening(Grade::Move))],
        Explanation [{ setup: games::example(), assisted: true }],
        DailyExplanation [{ card: CardId(1), difficulty: Difficulty::Easy, setup: games::example(), assisted: false }],
        Review [(ReviewedGame { retry: true, ..ReviewedGame::new(finished, moves).unwrap() }) (games::lost_by_starting())],
        Share [(share(true)) (share(false))],
        Stats [
            (Stats { member: ANN, solo: vec![SoloRecord { clean: Tally::default(), ..record(Difficulty::Easy, Tally::default()) }], rated: None, streak: Streak::default(), level: None, titles: 0 }, Audience::Channel)
            (Stats { member: ANN, solo: solo.collect(), rated: None, streak: Streak::default(), level: None, titles: 0 }, Audience::Channel)
            (Stats { member: ANN, solo: vec![record(Difficulty::Hard, tally)], rated: Some(rated(200.0)), streak, level: Level::new(7), titles: 2 }, Audience::Channel)
        ],
        Leaderboard [
            (Leaderboard { ranking: Ranking::Rating, top: Vec::new(), more: None, caller: None }, Audience::Channel)
            (Leaderboard { ranking: Ranking::Daily, top: vec![placing(1, BOB, Score::Streak(1))], more: None, caller: None }, Audience::Channel)
            (Leaderboard { ranking: Ranking::Ladder, top: vec![placing(1, BOB, Score::Levels(20))], more: None, caller: None }, Audience::Channel)
            (Leaderboard { ranking: Ranking::Rating, top: vec![placing(1, BOB, Score::Rating(rated(200.0)))], more: None, caller: None }, Audience::Channel)
            (Leaderboard {
                more: Page::at(11),
                ranking: Ranking::Rating,
                top: vec![placing(1, BOB, Score::Rating(rated(60.0))), placing(2, CAT, Score::Rating(rated(200.0)))],
                caller: Some(placing(14, ANN, Score::Rating(rated(60.0)))),
            }, Audience::Channel)
        ],
        Card [
            (events::card(Event::Season(Vec::new())))
            (events::card(Event::Season(vec![placing(1, BOB, Score::Rating(rated(60.0)))])))
            (events::card(Event::Daily(events::unplayed())))
            (events::daily_card(DailyStage::Open, 12)) (events::daily_card(DailyStage::Over, 2))
            (events::daily_card(DailyStage::Stopped, 1)) (events::daily_card(DailyStage::Deserted, 0))
            (events::puzzle(0, true)) (events::puzzle(28, true)) (events::puzzle(28, false))
            (events::tournament(0)) (events::tournament(5)) (events::played(5, 0)) (events::played(5, 3))
            (events::played(5, 4)) (events::played(32, 3)) (events::played(32, 31))
            (events::cancelled(events::tournament(3))) (events::cancelled(events::played(5, 1)))
            (events::scheduled(None, Progress::Joining)) (events::scheduled(None, Progress::Lapsed))
            (events::scheduled(Some(Weekly::default()), Progress::Joining))
            (events::delayed())
            (events::scheduled(Some(Weekly { missed: 3 }), Progress::Lapsed))
            (events::scheduled(Some(Weekly::default()), Progress::Cancelled(None)))
        ],
        Bracket [(events::played(5, 3))],
        Receipt [(Receipt::Joined) (Receipt::Left) (Receipt::PutOut(BOB)) (Receipt::Begun) (Receipt::Cancelled) (Receipt::Closed)],
        Results [(events::results(4))],
        Download [(Gradebook {
            cards: vec![GradedCard { posted: DAY, setup: games::example() }],
            rows: vec![Grades { member: ANN, name: None, level: None, records: vec![None] }],
        })],
        Admin [
            (AdminReply::Settings(ServerSettings::default())) (AdminReply::Settings(settings))
            (AdminReply::ConfirmNewSeason(NOW)) (AdminReply::ConfirmErasure(NOW)) (AdminReply::Erasing)
            (AdminReply::ConfirmRemoval(BOB, NOW)) (AdminReply::Removed(BOB))
            (AdminReply::DailyChannel(None, Zone::default())) (AdminReply::DailyChannel(Some(duel.place.channel), settings.zone))
        ],
        ConfirmResignation [(duel.clone()) (games::daily()) (events::match_begun()) (events::between_games())],
        WhichToResign [(vec![duel.clone(), Game { id: GameId(2), ..games::daily() }, Game { id: GameId(3), ..games::table(3) }, Game { id: GameId(4), ..events::pairing() }])],
        Mine [(crate::engine::Total::new(13))],
        WishWithdrawn, Challenges [{ allowed: true } { allowed: false }], ConfirmForget [(NOW)], Forgotten,
        Help,
        Home [
            (Home { agenda: NEWCOMER, venue: Venue::Shared, games: LiveGames::default() })
            (Home { agenda: Agenda { level: None, streak: 12, today: DAY, day_ends: MIDNIGHT, daily_left: [None; 3] }, venue: Venue::Alone, games: live_games(4) })
        ],
        GamesElsewhere [{ games: live_games(2), latest: Some(Box::new(games::rated_result())) }],
    )
}

pub const NEWCOMER: Agenda = Agenda {
    level: Some(Level::FIRST),
    streak: 0,
    today: DAY,
    day_ends: MIDNIGHT,
    daily_left: [Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)],
};

/// Ann's games, of each kind in turn.
pub fn live_games(count: i64) -> LiveGames {
    let kinds = [
        games::saying(games::duel(), &[13]),
        games::tagged(Tag::Ladder(Level::FIRST)),
        events::match_begun(),
        games::daily(),
    ];
    let numbered = |(game, id): (&Game, _)| Game {
        id: GameId(100 + id),
        address: "1234567890123456789".parse().ok(),
        ..game.clone()
    };
    LiveGames::of(ANN, kinds.iter().cycle().zip(0..count).map(numbered).collect())
}

/// A day on which Hard was lost, and Easy was `solved` at the second try or never played.
fn share(solved: bool) -> Share {
    let shared = |difficulty, number, is_solved, verdicts: &[_]| SharedTry {
        attempt: Attempt { difficulty, number },
        is_solved,
        verdicts: verdicts.into(),
    };
    let missed = |difficulty| shared(difficulty, 1, false, &[Verdict::ThrewWin, Verdict::WasLost]);
    let easy = [missed(Difficulty::Easy), shared(Difficulty::Easy, 2, true, &[Verdict::KeptWin; 3])];
    let tries = easy.into_iter().filter(|_| solved).chain([missed(Difficulty::Hard)]).collect();
    let Game { id: game, place, .. } = games::daily();
    Share { game, channel: place.channel, member: ANN, day: DAY, streak: 3, tries }
}

pub fn pings() -> Samples<Ping> {
    every!(Ping: Challenged [(BOB)], Accepted [(ANN) (BOB)], Turn [(ANN)], BegunBy [(BOB)], Awaited [(BOB)], Paired,
        Reminder [(ANN)], KnockedOut [(BOB)])
}

pub fn boards() -> Samples<Board> {
    let answered = games::saying(games::solo(games::example(), Difficulty::Hard), &[14]);
    let thinking = Board { thinking: true, ..Board::at_rest(answered.before_computer_moved().unwrap()) };
    let mut asked = games::rated_result();
    asked.seats[0].ready = Some(NOW);
    let games = vec![
        ("new", games::solo(games::twenty_one(), Difficulty::Medium)),
        ("hundred", games::hundred_under_way()),
        ("lost", games::saying(answered, &[22])),
        ("won against Easy", games::won_against(Difficulty::Easy)),
        ("resigned", games::resigned(games::solo(games::example(), Difficulty::Medium))),
        ("lapsed", games::expired(games::solo(games::example(), Difficulty::Easy))),
        ("daily", games::daily()),
        ("daily given up", games::resigned(games::daily())),
        ("daily lapsed", games::expired(games::daily())),
        ("daily easy", games::daily_try(Difficulty::Easy, 1)),
        ("daily try lost", games::daily_played(games::daily_try(Difficulty::Easy, 1), 1)),
        ("open challenge", games::invitation(None, First::Opponent)),
        ("named challenge", games::invitation(Some(BOB), First::Random)),
        ("challenge lapsed", games::expired(games::invitation(None, First::Me))),
        ("duel", games::duel()),
        ("timed out", games::expired(games::duel())),
        ("stopped", games::stopped(games::duel())),
        ("rated result", games::rated_result()),
        ("rematch asked for", asked),
        ("random challenge", games::random_invitation()),
        ("match offered", events::match_offered()),
        ("match begun", events::match_begun()),
        ("between games", events::between_games()),
        ("one ready", events::ready(events::between_games(), ANN)),
        ("match won on the lead", games::expired(events::between_games())),
        ("match forfeited", games::expired(events::ready(events::between_games(), ANN))),
        ("match given up", games::resigned(events::between_games())),
        ("pairing", events::pairing()),
        ("walkover", games::expired(events::ready(events::pairing(), BOB))),
        ("pairing abandoned", games::expired(events::pairing())),
        ("level", games::tagged(Tag::Ladder(Level::FIRST))),
        ("level passed", games::saying(games::tagged(Tag::Ladder(Level::FIRST)), &[13, 21, 29])),
        ("level failed", games::resigned(games::tagged(Tag::Ladder(Level::LAST)))),
        ("try won", games::saying(games::tagged(Tag::Puzzle { card: CardId(1), open: true }), &[13, 21, 29])),
        ("lobby", games::lobby(3)),
        ("lobby stopped", games::stopped(games::lobby(2))),
        ("party of six", games::saying(games::party(6), &[13, 16, 19, 22])),
        ("party, one out", games::saying(games::party(6), &[15, 20, 25, 30])),
        ("party, second round", games::saying(games::party(6), &[15, 20, 25, 30, 13, 17])),
        ("party over", games::saying(games::party(3), &[15, 20, 25, 30, 15, 20, 25, 30])),
        ("table alone", games::table(1)),
        ("table of six", games::saying(games::table(6), &[3, 4, 6, 9])),
        ("table, round over", games::saying(games::table(6), &games::ROUND_OF_21)),
        ("table, new round", games::next_round(games::table(6))),
        (
            "table, third round",
            games::saying(games::next_round(games::next_round(games::table(6))), &[2, 5, 6]),
        ),
        ("table, house rules", games::saying(games::with_house_rules(), &[2, 5, 6])),
        ("table, one asleep", games::expired(games::saying(games::table(6), &[3]))),
        ("table empty", games::expired(games::table(1))),
        ("table lapsed", games::expired(games::expired(games::table(1)))),
        ("party won by landing", games::party_won_by_landing()),
    ];
    let timed = games.into_iter().map(|(name, game)| {
        // A finished try at the hard puzzle is its only one.
        let is_hard = game.attempt() == Some(Attempt::first(Difficulty::Hard));
        let daily_left =
            NEWCOMER.daily_left.map(|left| left.filter(|&left| !is_hard || left != Difficulty::Hard));
        let agenda = game.finished_solo_player().map(|_| Agenda { daily_left, ..NEWCOMER });
        (name, Board { deadline: Some(NOW), agenda, ..Board::at_rest(game) })
    });
    let with_left =
        |game, daily_left| Board { agenda: Some(Agenda { daily_left, ..NEWCOMER }), ..Board::at_rest(game) };
    let last_try = games::daily_played(games::daily_try(Difficulty::Medium, 3), 1);
    let others = [
        ("thinking", thinking),
        ("daily last try lost", with_left(last_try, [None, None, Some(Difficulty::Hard)])),
        ("daily solved", with_left(games::daily_played(games::daily(), u32::MAX), [None; 3])),
    ];
    timed.into_iter().chain(others).collect()
}
