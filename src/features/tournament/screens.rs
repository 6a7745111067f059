//! A tournament's card and its bracket.

use crate::commands::CardAction;
use crate::game::{
    Bout, BoutNo, Bracket, Card, ClockError, ENTRANTS, Event, Place, Progress, Schedule, Side, Tournament,
    Weekly,
};
use crate::language::say;
use crate::view::{Block, Button, Screen, Tone, View, quote};

/// How many lines of the bracket a card has. The card then fits a phone even if every line wraps, and the links
/// fit in one message.
const LINES_ON_CARD: usize = 8;
/// With more entrants than this, the whole bracket has room only for the links that the card lacks.
const MOST_WITH_EVERY_LINK: usize = 16;

/// One bout, or all the byes of a round.
struct BracketLine {
    /// How many players the line's round has room for.
    round_size: u32,
    text: String,
    /// The line's bout, if it has been paired and has no result.
    in_play: Option<BoutNo>,
}

impl View {
    pub fn announcement(&self, card: &Card) -> Screen {
        let entrants = card.tournament().map_or(&[][..], |tournament| &tournament.entrants);
        let Some(champion) = card.champion() else {
            let players = self.language.all_of(entrants.iter().map(|&entrant| self.name(entrant)));
            let reminder = self.moment(card.closes()).map(|moment| say!(self, tournament_reminder, moment));
            return Screen::default().text(reminder).text(players);
        };
        Screen::default().heading(say!(self, tournament_won, winner = self.member(champion))).small(say!(
            self,
            tournament_hosted,
            players = entrants.len(),
            host = self.name(card.host)
        ))
    }

    pub fn begins_error(&self, typed: &str, error: ClockError) -> String {
        let typed = quote(typed);
        let first = match error {
            ClockError::Unreadable => say!(self, begins_unreadable, typed),
            ClockError::TooShort => say!(self, begins_too_soon, typed),
            ClockError::TooLong => say!(self, begins_too_late, typed),
        };
        say!(self, sentences, first, second = say!(self, begins_advice))
    }

    pub fn tournament(&self, card: &Card, tournament: &Tournament) -> Screen {
        let name = match tournament.weekly() {
            Some(_) => say!(self, game_weekly_tournament),
            None => say!(self, game_tournament),
        };
        let screen = Screen::from(say!(self, title, name, kind = self.name(card.host)))
            .small(self.match_terms(tournament.length, tournament.clock));
        let button = |action| self.card_button(card.id, action);
        let cancel = Button { label: say!(self, button_cancel), ..button(CardAction::Close) };
        let begin_tone = if tournament.schedule.is_some() { Tone::Plain } else { Tone::Main };
        match &tournament.progress {
            Progress::Joining => screen
                .with(self.entry_list(card, tournament).blocks)
                .row([CardAction::Join, CardAction::Leave].map(button))
                .row([button(CardAction::Begin).tone(begin_tone), cancel]),
            // Cancel has a row of its own, so that a host who wants the bracket does not press it by mistake.
            Progress::Running(_) => screen
                .with(self.bracket_on_card(card, tournament))
                .row([button(CardAction::Bracket)])
                .row([cancel]),
            Progress::Finished(_) | Progress::Cancelled(_) => screen
                .with(self.ending(tournament).blocks)
                .with(self.bracket_on_card(card, tournament))
                .row(tournament.bracket().map(|_| button(CardAction::Bracket))),
            Progress::Lapsed if tournament.schedule.is_none() => screen.text(say!(self, tournament_lapsed)),
            Progress::Lapsed => {
                let ends_series = tournament.weekly().is_some_and(|weekly| weekly.after_miss().is_none());
                screen
                    .text(say!(self, tournament_too_few, least = *ENTRANTS.start()))
                    .small(ends_series.then(|| say!(self, weekly_lapsed, weeks = Weekly::MOST_MISSED)))
            }
        }
    }

    /// The matches in play, and then as many whole rounds as fit, counted back from the final.
    pub fn bracket_on_card(&self, card: &Card, tournament: &Tournament) -> Vec<Block> {
        let mut lines = self.lines(tournament);
        let (in_play, featured) = (lines.iter().filter_map(|line| line.in_play).count(), featured(&lines));
        let is_shown = |line: &BracketLine, largest_round| match line.in_play {
            Some(bout) => featured.contains(&bout),
            None => line.round_size <= largest_round,
        };
        let fits = |&round: &u32| lines.iter().filter(|line| is_shown(line, round)).count() <= LINES_ON_CARD;
        let largest_round = lines.iter().map(|line| line.round_size).find(fits).unwrap_or(0);
        lines.retain(|line| is_shown(line, largest_round));

        let mut blocks = self.rounds(&lines, card.place, tournament, |_| true);
        let more = in_play - featured.len();
        blocks.extend((more > 0).then(|| Block::Small(say!(self, bracket_more, more))));
        blocks
    }

    pub fn whole_bracket(&self, card: &Card) -> Screen {
        let Event::Tournament(tournament) = &card.event else { return Screen::default() };
        let lines = self.lines(tournament);
        let unlinked =
            if tournament.entrants.len() > MOST_WITH_EVERY_LINK { featured(&lines) } else { Vec::new() };
        Screen::from(say!(
            self,
            title,
            name = say!(self, button_bracket),
            kind = self.match_length(tournament.length)
        ))
        .with(self.rounds(&lines, card.place, tournament, |bout| !unlinked.contains(&bout)))
    }

    pub fn round_name(&self, places: u32) -> String {
        say!(self, round_name, places)
    }

    fn ending(&self, tournament: &Tournament) -> Screen {
        let is_cancelled = matches!(tournament.progress, Progress::Cancelled(_));
        let screen = Screen::default();
        match tournament.champion() {
            Some(champion) => screen.heading(say!(self, tournament_won, winner = self.name(champion))),
            None if is_cancelled => screen.text(say!(self, tournament_cancelled)),
            None => screen.heading(say!(self, tournament_no_champion)).small(say!(self, champion_terms)),
        }
        .small((is_cancelled && tournament.weekly().is_some()).then(|| say!(self, weekly_cancelled)))
    }

    fn entry_list(&self, card: &Card, tournament: &Tournament) -> Screen {
        let (entrants, least, places) = (&tournament.entrants, *ENTRANTS.start(), *ENTRANTS.end());
        let players = self.language.all_of(entrants.iter().map(|&entrant| self.name(entrant)));
        let lapses = self.moment(card.closes()).filter(|_| tournament.schedule.is_none());
        Screen::default()
            .text((entrants.len() < places).then(|| say!(self, tournament_call, least, places)))
            .with(tournament.schedule.into_iter().flat_map(|schedule| self.schedule(schedule).blocks))
            .small(
                (!entrants.is_empty())
                    .then(|| say!(self, tournament_entrants, joined = entrants.len(), players)),
            )
            .small(lapses.map(|moment| say!(self, offer_lapses, moment)))
    }

    /// Gives the date as well as the time that is left, because a relative timestamp does not tick on a phone.
    fn schedule(&self, Schedule { begins, weekly, is_delayed, .. }: Schedule) -> Screen {
        if is_delayed {
            return Screen::from(say!(self, tournament_delayed));
        }
        Screen::default().text(self.date_and_time(begins).map(|date| format!("🗓️ {date}"))).small(
            self.moment(begins).map(|moment| match weekly {
                Some(_) => say!(self, weekly_begins, moment),
                None => say!(self, tournament_begins, moment),
            }),
        )
    }

    /// Puts the lines under the names of their rounds. They are in small print, so that two names fit on one line
    /// of a phone.
    fn rounds(
        &self,
        lines: &[BracketLine],
        place: Place,
        tournament: &Tournament,
        has_link: impl Fn(BoutNo) -> bool,
    ) -> Vec<Block> {
        let written = |line: &BracketLine| {
            let board =
                line.in_play.filter(|&bout| has_link(bout)).and_then(|bout| tournament.boards.get(&bout));
            let link = board
                .filter(|_| self.has_links())
                .map(|&board| self.linked(say!(self, bout_watch), place, Some(board)));
            Block::Small(link.map_or_else(|| line.text.clone(), |link| format!("{} · {link}", line.text)))
        };
        let mut blocks = Vec::new();
        for round in lines.chunk_by(|one, other| one.round_size == other.round_size) {
            blocks.extend(
                round.first().map(|line| Block::Text(format!("**{}**", self.round_name(line.round_size)))),
            );
            blocks.extend(round.iter().map(written));
        }
        blocks
    }

    /// Every bout that has a known player, from the first round to the final.
    fn lines(&self, tournament: &Tournament) -> Vec<BracketLine> {
        let Some(bracket) = tournament.bracket() else { return Vec::new() };
        bracket.rounds().flat_map(|round| self.round(tournament, bracket, &round)).collect()
    }

    fn round(
        &self,
        tournament: &Tournament,
        bracket: &Bracket,
        bouts: &[(BoutNo, Bout)],
    ) -> Vec<BracketLine> {
        let name = |seed| self.name(tournament.entrant(seed));
        let round_size = bouts.first().map_or(0, |(number, _)| number.round_size());
        let (mut lines, mut byes) = (Vec::new(), Vec::new());
        for &(number, bout) in bouts {
            let text = match (bout, bracket.sides(number).map(Side::seed)) {
                (Bout::Decided { winner: Some(winner), .. }, [Some(one), Some(other)]) => {
                    let loser = if winner == one { other } else { one };
                    Some(say!(self, bout_won, winner = name(winner), loser = name(loser)))
                }
                (Bout::Decided { .. }, [Some(one), Some(other)]) => {
                    Some(say!(self, bout_void, one = name(one), other = name(other)))
                }
                (Bout::Decided { winner, .. }, _) => {
                    byes.extend(winner.map(name));
                    None
                }
                (_, [Some(one), Some(other)]) => {
                    Some(say!(self, bout_paired, one = name(one), other = name(other)))
                }
                (_, [one, other]) => {
                    let waiting = one.or(other).filter(|seed| !tournament.withdrawn.contains(seed));
                    waiting.map(|seed| say!(self, bout_waiting, name = name(seed)))
                }
            };
            lines.extend(text.map(|text| BracketLine {
                round_size,
                text,
                in_play: (bout == Bout::Paired).then_some(number),
            }));
        }
        let byes = (!byes.is_empty()).then(|| say!(self, bout_byes, players = self.language.all_of(byes)));
        lines.extend(byes.map(|text| BracketLine { round_size, text, in_play: None }));
        lines
    }
}

/// The matches in play that the card lists. Those nearest to the final come first.
fn featured(lines: &[BracketLine]) -> Vec<BoutNo> {
    let mut in_play: Vec<_> = lines.iter().filter_map(|line| line.in_play).collect();
    in_play.sort_unstable();
    in_play.truncate(LINES_ON_CARD);
    in_play
}
