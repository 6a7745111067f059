//! A few members who mostly act at random, and sometimes play a game properly to its end.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::Solver;
use crate::testing::world::command;

const MEMBERS: u64 = 5;
const CHANNELS: u64 = 30;
const COMMANDS: &[&str] = &[
    "start final:9",
    "start game:random first:opponent difficulty:hard",
    "start game:hundred final:25",
    "challenge final:11",
    "challenge steps:2,3 final:12 goal:reach clock:1d",
    "party final:7 clock:7d",
    "party final:6 goal:reach clock:10s",
    "table",
    "table final:7 clock:10s",
    "start game:fibonacci difficulty:hard",
    "start twist:cards final:15",
    "start twist:no-repeat first:opponent",
    "challenge game:random twist:no-repeat",
    "party twist:no-repeat final:7 clock:1d",
    "daily",
    "daily difficulty:hard",
    "daily difficulty:easy",
    "daily difficulty:medium",
    "board",
    "history",
    "resign",
    "hint",
    "explain",
    "stats",
    "leaderboard",
    "leaderboard board:daily",
    "start min:9",
    "match",
    "match games:1 clock:10s",
    "match games:5 clock:1d",
    "challenge game:random",
    "ladder",
    "ladder level:2",
    "ladder level:25",
    "leaderboard board:ladder",
    "puzzle final:7 goal:reach",
    "tournament games:1 clock:1d",
    "tournament clock:10s",
];

/// A button that was once shown, with where and to whom.
#[derive(Clone, Copy)]
struct Seen {
    press: Press,
    place: Place,
    owner: Option<MemberId>,
}

pub struct Crowd {
    rng: StdRng,
    seen: Vec<Seen>,
    open_cards: BTreeMap<CardId, Card>,
    /// The game, or the match, that is being played in earnest.
    focus: Option<GameId>,
}

impl Crowd {
    pub fn new(seed: u64) -> Self {
        Self { rng: StdRng::seed_from_u64(seed), seen: Vec::new(), open_cards: BTreeMap::new(), focus: None }
    }

    pub fn see_buttons(
        &mut self,
        presses: impl Iterator<Item = Press>,
        place: Place,
        owner: Option<MemberId>,
    ) {
        self.seen.extend(presses.map(|press| Seen { press, place, owner }));
    }

    pub fn see_card(&mut self, card: &Card) {
        self.open_cards.insert(card.id, card.clone());
        self.open_cards.retain(|_, card| card.is_open());
    }

    pub fn next_turn(&mut self, live: &[Game]) -> Turn {
        let earnest = match self.rng.random_range(0..1_000) {
            0..5 => return Turn::Restart(*[SECOND, HOUR, DAY].choose(&mut self.rng).unwrap()),
            5..10 => return Turn::Wait(*[10 * MINUTE, DAY, 7 * DAY].choose(&mut self.rng).unwrap()),
            10..150 => return Turn::Wait(2 * SECOND),
            150..450 => self.play_on(live),
            450..520 => self.take_part(),
            520..620 => self.follow_up(),
            // One member starts games everywhere, up to the limit.
            620..650 => Some((ANN, crate::testing::place(self.rng.random_range(1..=CHANNELS)), Press::Play)),
            650..720 => self.back_out(live),
            720..725 if !live.is_empty() => {
                let game = live.choose(&mut self.rng).unwrap();
                let moderator = caller(member(MEMBERS + 1), game.place);
                return Turn::Request(moderator, Request::Stop(game.occupants().next().unwrap_or(ANN)));
            }
            725..760 if live.iter().any(Game::is_between_games) => return Turn::Wait(5 * MINUTE),
            760..770 if let Some(turn) = live.iter().find_map(repeat_last_step) => return turn,
            _ => None,
        };
        let (caller, request) = match earnest {
            Some((member, place, press)) => (caller(member, place), Request::Press(press)),
            None => self.anything(live),
        };
        Turn::Request(caller, request)
    }

    /// The next sensible action in one chosen game or match. With only random actions, hardly any match would
    /// reach its second game.
    fn play_on(&mut self, live: &[Game]) -> Option<(MemberId, Place, Press)> {
        let rng = &mut self.rng;
        let kept = live.iter().find(|game| Some(game.contest()) == self.focus && rng.random_ratio(14, 15));
        let paired = live.iter().filter(|game| game.pairing().is_some()).choose(rng).filter(|_| rng.random());
        let lobby =
            live.iter().find(|game| matches!(game.mode, Mode::Party { .. }) && game.phase == Phase::Waiting);
        let game = kept.or(paired).or(lobby.filter(|_| rng.random_ratio(1, 4))).or(live.choose(rng))?;
        self.focus = Some(game.contest());
        let (player, action) = match game.phase {
            Phase::Playing { position, turn } => {
                let best = Solver::new(game.rules().unwrap()).best_step(&position);
                let action = match best {
                    _ if game.in_match().is_some() && rng.random_ratio(1, 4) => Action::ConfirmResign,
                    None if game.offers_going_second() => Action::GoSecond(game.revision),
                    step => Action::Move(game.revision, step.unwrap_or(position.largest_safe())),
                };
                (game.player(turn), action)
            }
            _ if game.has_ready_check() => {
                let action = if rng.random_ratio(1, 12) { Action::ConfirmForfeit } else { Action::Ready };
                (game.seats.iter().filter(|seat| seat.ready.is_none()).choose(rng)?.player, action)
            }
            _ => {
                let answer = if game.traits().stakes.is_some() { Answer::Accept } else { Answer::Join };
                (game.invitee().unwrap_or(Player::Member(anyone(rng))), Action::Answer(answer))
            }
        };
        Some((player.member()?, game.place, Press::Game(game.id, action)))
    }

    /// Presses one of the last few buttons that anyone was shown, or one of a kind that is seldom shown.
    fn follow_up(&mut self) -> Option<(MemberId, Place, Press)> {
        let wanted = *[None, None, Some(Action::Share), Some(Action::Show)].choose(&mut self.rng)?;
        let is_wanted = |seen: &&Seen| {
            wanted.is_none_or(|wanted| matches!(seen.press, Press::Game(_, action) if action == wanted))
        };
        let seen = self.seen.iter().rev().filter(is_wanted).take(4).choose(&mut self.rng)?;
        Some((seen.owner?, seen.place, seen.press))
    }

    /// Declines a challenge, gives up a daily puzzle, or resigns from a party, perhaps for the second time.
    fn back_out(&mut self, live: &[Game]) -> Option<(MemberId, Place, Press)> {
        let ways = live.iter().flat_map(|game| game.seats.iter().map(move |seat| (game, seat)));
        let ways = ways.filter_map(|(game, seat)| {
            let action = match game.phase {
                Phase::Waiting if game.invitee() == Some(seat.player) => Action::Answer(Answer::Decline),
                Phase::Playing { .. } if game.is_daily() || game.seats.len() > 2 => Action::Resign,
                _ => return None,
            };
            Some((seat.player.member()?, game.place, Press::Game(game.id, action)))
        });
        ways.choose(&mut self.rng)
    }

    /// Tries a puzzle, or fills a tournament and begins it.
    fn take_part(&mut self) -> Option<(MemberId, Place, Press)> {
        let card = self.open_cards.values().rev().take(3).choose(&mut self.rng)?;
        let (member, action) = match &card.event {
            Event::Puzzle(_) | Event::Daily(_) => (anyone(&mut self.rng), CardAction::Play),
            Event::Tournament(tournament) if tournament.entrants.len() >= self.rng.random_range(3..=5) => {
                (card.host.member()?, CardAction::Begin)
            }
            Event::Tournament(_) => (anyone(&mut self.rng), CardAction::Join),
            Event::Season(_) => return None,
        };
        Some((member, card.place, Press::Card(card.id, action)))
    }

    fn anything(&mut self, live: &[Game]) -> (Caller, Request) {
        let rng = &mut self.rng;
        // Mostly in two channels, so that people meet.
        let reach = *[2, CHANNELS].choose(rng).unwrap();
        let place = crate::testing::place(rng.random_range(1..=reach));
        let (who, other) = (anyone(rng), anyone(rng));
        let caller = caller(who, place);
        // Left to chance, a party of three would hardly ever begin.
        if let Some(lobby) =
            live.iter().find(|game| game.phase == Phase::Waiting && game.occupants().count() >= 3)
        {
            let host = Caller { member: lobby.occupants().next().unwrap(), place: lobby.place, ..caller };
            return (host, Request::Press(Press::Game(lobby.id, Action::Answer(Answer::Begin))));
        }
        if let Some(game) = live.choose(rng).filter(|_| rng.random_ratio(1, 3)) {
            // A button of a board that is up to date, pressed by anyone.
            let buttons = DISCORD.board(&Board::at_rest(game.clone())).rows.concat();
            let press =
                buttons[rng.random_range(0..buttons.len()).min(rng.random_range(0..buttons.len()))].press;
            return (Caller { place: game.place, ..caller }, Request::Press(press));
        }
        let recent = self.seen.len().saturating_sub(*[6, 20, 100, usize::MAX].choose(rng).unwrap());
        let request = match (rng.random_range(0..1_000), self.seen[recent..].choose(rng)) {
            (0..4, _) => Request::Forget,
            (4..12, _) => Request::Stop(other),
            (12..40, _) => Request::Challenge {
                opponent: Opponent::Member(other),
                options: RuleOptions::default(),
                first: None,
                clock: None,
            },
            (40..200, _) => Request::Move(format!("+{}", rng.random_range(1..=4))),
            (200..550, Some(seen)) => {
                let member = seen.owner.filter(|_| rng.random_ratio(2, 3)).unwrap_or(who);
                return (Caller { member, place: seen.place, ..caller }, Request::Press(seen.press));
            }
            _ => command(COMMANDS.choose(rng).unwrap()),
        };
        (caller, request)
    }
}

/// Types the step that was just played, which a twist may forbid. Chance alone seldom does.
fn repeat_last_step(game: &Game) -> Option<Turn> {
    game.rules()?.twist()?;
    let request = Request::Move(format!("+{}", game.tail.last()?.step));
    Some(Turn::Request(caller(game.mover()?.member()?, game.place), request))
}

fn anyone(rng: &mut StdRng) -> MemberId {
    member(rng.random_range(1..=MEMBERS))
}

fn caller(member: MemberId, place: Place) -> Caller {
    Caller {
        member,
        place,
        venue: Venue::Shared,
        moderator: true,
        manager: true,
        can_post: true,
        languages: Languages::default(),
    }
}
