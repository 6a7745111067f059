//! The board of a table: how the last game and round ended, the house rules, the count and the circle.

use std::cmp::Reverse;

use crate::commands::{Action, Answer, Press};
use crate::engine::{Goal, Position, Rules};
use crate::game::{
    Board, ChosenRule, Closure, Ending, Game, HouseRule, LastGame, Move, Phase, Player, RoundEnd,
    RoundResult, Seat, SeatNo, Table,
};
use crate::language::say;
use crate::view::board::move_list;
use crate::view::{Block, Button, Screen, Tone, View, words};

/// How many moves the board of a table shows.
const MOVES_SHOWN: usize = 3;
const MOVES_SHOWN_AT_END: usize = 2;
/// People count aloud only while the steps are this small.
const LARGEST_SPOKEN_STEP: i64 = 5;
const TALLIES_SHOWN: usize = 6;
const STANDINGS_SHOWN: usize = 16;
const CIRCLE_SHOWN: usize = 8;

impl View {
    pub fn table_board(&self, board: &Board, table: Table) -> Screen {
        let game = &board.game;
        let screen = match (table.last_game, game.rules()) {
            (Some(last), _) => self.standings(say!(self, table_final_standings), game, last),
            (None, Some(rules)) if game.seated_members().next().is_none() => self.standings(
                say!(self, table_standings),
                game,
                LastGame { goal: rules.goal(), finishers: 0 },
            ),
            (None, _) => Screen::default(),
        };
        let screen = match (game.phase, table.last_round) {
            (Phase::Playing { .. }, Some(result)) if table.is_at_first_turn() => {
                let missed = result.mine.filter(|_| result.end != RoundEnd::Mined);
                let mine = missed.map(|mine| say!(self, table_mine_missed, mine));
                screen.heading(self.round_result(game, result)).text(mine.or(self.remark_on(
                    game,
                    table.round,
                    result,
                )))
            }
            (_, Some(result)) if table.round > 1 && !(game.is_live() && is_crowded(game)) => {
                let result = self.round_result(game, result);
                screen.small(say!(self, table_earlier_round, round = table.round - 1, result))
            }
            _ => screen,
        };
        match game.phase {
            Phase::Playing { position, turn } => self.round_in_play(screen, board, &position, turn),
            Phase::Waiting => self.empty_table(screen, game),
            Phase::Ended { ending: Ending::Lost(_) | Ending::Landed(_), .. } => screen
                .small(say!(self, table_round_over, round = table.round))
                .with(self.spoken_moves(game, MOVES_SHOWN_AT_END)),
            Phase::Closed(Closure::Lapsed) => {
                screen.text(say!(self, table_lapsed)).row([self.table_button()])
            }
            Phase::Closed(_) | Phase::Ended { .. } => screen.small(say!(self, table_closed)),
        }
    }

    /// Opens the channel's table, or posts it again.
    pub fn table_button(&self) -> Button {
        Button::new(say!(self, button_table), Press::Table)
    }

    /// The names of those who are in, in the order of play from `first`.
    pub fn circle(&self, game: &Game, first: SeatNo) -> String {
        let (mut circle, mut shown) = (game.circle_from(first), CIRCLE_SHOWN);
        if game.hides_turn() {
            // The order gives nothing away, and it is whole because everyone has to know whom they follow.
            circle.sort_unstable();
            shown = circle.len();
        }
        at_most(shown, circle.into_iter().map(|seat| self.seated(game, seat)), " → ")
    }

    pub fn house_rule_name(&self, rule: HouseRule) -> String {
        match rule {
            HouseRule::Reverse => say!(self, button_reverse),
            HouseRule::Skip => say!(self, button_skip),
            HouseRule::NoPrompts => say!(self, button_no_prompts),
            HouseRule::Mine => say!(self, button_mine),
            HouseRule::NoRepeats => say!(self, button_no_repeats),
            HouseRule::NewTarget => say!(self, button_new_target),
            HouseRule::BiggerSteps => say!(self, button_bigger_steps),
        }
    }

    fn round_in_play(&self, screen: Screen, board: &Board, position: &Position, turn: SeatNo) -> Screen {
        let (game, offered) = (&board.game, board.game.offered_rules());
        let circle = if game.has_computer() {
            say!(self, table_alone)
        } else {
            say!(self, table_circle, circle = self.circle(game, turn), seated = game.occupants().count())
        };
        // On a phone, offers and timeouts take the room of these lines.
        let lines_of_race = match (offered.is_empty(), self.timeouts(game)) {
            (true, None) => usize::MAX,
            (false, None) if !is_crowded(game) => 1,
            _ => 0,
        };
        let offer = |&rule| {
            let effect = self.effect_of(rule, position.rules())?;
            Some(Block::Small(say!(self, house_offered, rule = self.house_rule_name(rule), effect)))
        };
        let mut screen = screen
            .with(self.rules_in_force(game).blocks)
            .with(self.spoken_moves(game, MOVES_SHOWN - usize::from(is_crowded(game))))
            .text(self.timeouts(game))
            .heading(self.count(position))
            .text(self.cards_left(position))
            .text(if game.hides_turn() { say!(self, table_whose_turn) } else { self.turn(board, turn) })
            .small(self.time_limit(board))
            .small(circle)
            .with(self.race(game, position.rules().goal()).take(lines_of_race).map(Block::Small))
            .small((!offered.is_empty()).then(|| say!(self, house_offer, name = self.seated(game, turn))))
            .with(offered.iter().filter_map(offer));
        screen.rows = self.move_rows(game, position, !board.thinking);
        let screen = screen.row(offered.iter().map(|&rule| self.button(game, Action::Choose(rule))));
        // Refresh lets the player continue if the edit that ends the computer's pause never arrives.
        let refresh = board.thinking.then_some(Action::Refresh);
        let actions = [Answer::Join, Answer::Leave].map(Action::Answer).into_iter().chain(refresh);
        screen.row(actions.map(|action| self.button(game, action)))
    }

    fn empty_table(&self, screen: Screen, game: &Game) -> Screen {
        let Some(position) = game.rules().map(Position::start) else { return screen };
        let mut screen = screen
            .with(self.rules_in_force(game).blocks)
            .text(self.timeouts(game))
            .heading(self.count(&position))
            .text(say!(self, table_empty));
        screen.rows = self.move_rows(game, &position, true);
        screen.row([self.button(game, Action::Answer(Answer::Join)).tone(Tone::Good)])
    }

    /// The title and the rules, with a line for each house rule.
    fn rules_in_force(&self, game: &Game) -> Screen {
        let line = |ChosenRule { rule, by }| {
            let effect =
                game.rules().filter(|_| game.plays_by(rule)).and_then(|rules| self.effect_of(rule, &rules));
            let effect = effect.unwrap_or_else(|| say!(self, house_resting));
            let name = self.name(by.map_or(Player::Forgotten, |seat| game.player(seat)));
            Block::Small(say!(self, house_chosen, rule = self.house_rule_name(rule), name, effect))
        };
        // Under `avoid`, the line of No repeats says all that the rules would say of its twist.
        let shortened =
            game.rules().filter(|rules| game.plays_by(HouseRule::NoRepeats) && rules.goal() == Goal::Avoid);
        let top = match shortened.and_then(|rules| rules.with_twist(None).ok()) {
            Some(rules) => Screen::from(self.title(game)).text(words::rules(self.language, &rules)),
            None => self.title_and_rules(game),
        };
        top.with(game.table().into_iter().flat_map(|table| table.house.in_force()).map(line))
    }

    fn effect_of(&self, rule: HouseRule, rules: &Rules) -> Option<String> {
        Some(match rule {
            HouseRule::Reverse => say!(self, house_reverse, step = rule.trigger(rules.steps())?),
            HouseRule::Skip => say!(self, house_skip, step = rule.trigger(rules.steps())?),
            HouseRule::NoPrompts => say!(self, house_no_prompts),
            HouseRule::Mine => say!(self, house_mine),
            HouseRule::NoRepeats => say!(self, house_no_repeats),
            HouseRule::NewTarget => say!(self, house_new_target),
            HouseRule::BiggerSteps => say!(self, house_bigger_steps),
        })
    }

    fn round_result(&self, game: &Game, RoundResult { seat, end, said, .. }: RoundResult) -> String {
        let name = self.seated(game, seat);
        match end {
            RoundEnd::Cornered => say!(self, table_round_lost, name, said),
            RoundEnd::Blundered => say!(self, table_round_blundered, name, said),
            RoundEnd::Mined => say!(self, table_round_mined, name, said),
            RoundEnd::Slipped => say!(self, table_round_slipped, name),
            RoundEnd::Won => say!(self, table_round_won, name, said),
        }
    }

    /// The remarks take turns by the `round`, so that a game seldom has the same one twice.
    fn remark_on(&self, game: &Game, round: u32, result: RoundResult) -> Option<String> {
        let name = result.cornered_by.map(|seat| self.seated(game, seat));
        Some(match (result.end, result.in_a_row, round % 5) {
            (RoundEnd::Won, rounds @ 2.., _) => say!(self, table_won_again, rounds),
            (_, rounds @ 2.., _) => say!(self, table_lost_again, rounds),
            (RoundEnd::Blundered, ..) => say!(self, table_unforced),
            (RoundEnd::Cornered, _, 0) => say!(self, table_not_sorry, name = name?),
            (RoundEnd::Cornered, _, 1) => say!(self, table_takes_a_bow, name = name?),
            (RoundEnd::Cornered, _, 2) => say!(self, table_thanks_to, name = name?),
            (RoundEnd::Cornered, _, 3) => say!(self, table_looks_innocent, name = name?),
            (RoundEnd::Cornered, ..) => say!(self, table_planned_it, name = name?),
            (RoundEnd::Won | RoundEnd::Mined | RoundEnd::Slipped, ..) => return None,
        })
    }

    /// Everyone who has a tally, even if they have left, and those who finished the game without one.
    fn standings(&self, heading: String, game: &Game, LastGame { goal, finishers }: LastGame) -> Screen {
        let seats =
            game.seats.iter().enumerate().filter(|&(index, seat)| seat.tally > 0 || index < finishers);
        let members = seats.map(|(_, seat)| seat).filter(|seat| seat.player.member().is_some());
        let tally = self.tally(goal, members.collect(), STANDINGS_SHOWN);
        tally.map(|tally| Screen::default().subheading(heading).text(tally)).unwrap_or_default()
    }

    /// The tallies of the game in play, and what will end it.
    fn race(&self, game: &Game, goal: Goal) -> impl Iterator<Item = String> {
        let is_this_games = game.table().is_some_and(|table| table.last_game.is_none());
        let scorers = game.seats.iter().filter(|seat| is_this_games && seat.is_in() && seat.tally > 0);
        let end = (!game.has_computer()).then(|| match goal {
            Goal::Avoid => say!(self, table_ends_lost),
            Goal::Reach => say!(self, table_ends_won),
        });
        self.tally(goal, scorers.collect(), TALLIES_SHOWN).into_iter().chain(end)
    }

    /// The rounds that these players have lost or won, the most first.
    fn tally(&self, goal: Goal, mut seats: Vec<&Seat>, shown: usize) -> Option<String> {
        seats.sort_by_key(|seat| Reverse(seat.tally));
        let entry =
            |seat: &&Seat| say!(self, table_tally_entry, name = self.name(seat.player), rounds = seat.tally);
        let tally = at_most(shown, seats.iter().map(entry), " · ");
        (!seats.is_empty()).then(|| match goal {
            Goal::Avoid => say!(self, table_tally_lost, tally),
            Goal::Reach => say!(self, table_tally_won, tally),
        })
    }

    fn timeouts(&self, game: &Game) -> Option<String> {
        let names: Vec<_> = game.timed_out_seats().map(|seat| self.name(seat.player)).collect();
        (!names.is_empty()).then(|| say!(self, table_asleep, players = self.language.all_of(names)))
    }

    /// The latest moves. Where the steps are small, each is the numbers that its player would say aloud.
    fn spoken_moves(&self, game: &Game, shown: usize) -> Vec<Block> {
        let latest = &game.tail[game.tail.len().saturating_sub(shown)..];
        if !game.rules().is_some_and(|rules| is_counted_aloud(&rules)) {
            let line = |played: &Move| format!("+{} {}", played.step, self.seated(game, played.seat));
            return move_list(game, latest, latest.iter().map(line));
        }
        let entry = |played: &Move| Block::Entry {
            figure: words::run(played.hop()),
            text: self.seated(game, played.seat),
        };
        latest.iter().map(entry).collect()
    }
}

/// Joins the first few items, with an ellipsis for the rest.
fn at_most(shown: usize, items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let more = (items.len() > shown).then(|| "…".to_owned());
    items.take(shown).chain(more).collect::<Vec<_>>().join(separator)
}

/// Whether so many house rules are in force that the board leaves out other lines to fit a phone.
fn is_crowded(game: &Game) -> bool {
    game.table().is_some_and(|table| table.house.in_force().count() >= 2)
}

fn is_counted_aloud(rules: &Rules) -> bool {
    let steps = rules.steps();
    steps.min().get() == 1 && steps.max().get() == steps.count() && steps.count() <= LARGEST_SPOKEN_STEP
}
