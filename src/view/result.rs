//! The last lines of a finished board: who won, why, and what the result changed.

use crate::engine::{Computer, Personality};
use crate::game::{
    Ending, Exit, Game, Mode, OFFER_LIFE, Player, RATED_GAMES_A_DAY, RatingChange, Stakes, Tag, Unrated,
};
use crate::language::say;
use crate::view::{Block, View};

impl View {
    pub fn result(&self, game: &Game, ending: Ending) -> Vec<Block> {
        let mut why = self.why_it_ended(game, ending);
        let heading = match ending {
            Ending::Landed(seat) | Ending::Outlasted(seat) if game.player(seat) == Player::Computer => {
                let name = self.seated(game, seat.opponent());
                match (game.last_out(), game.forced_total()) {
                    (Some((_, Exit::Cornered, _)), Some(said)) => {
                        why = None;
                        say!(self, table_round_lost, name, said)
                    }
                    _ => say!(self, result_lost, loser = name),
                }
            }
            Ending::Landed(seat) | Ending::Outlasted(seat) => {
                say!(self, result_won, winner = self.seated(game, seat))
            }
            Ending::Lapsed | Ending::Lost(_) => say!(self, result_lapsed),
            Ending::Stopped => say!(self, result_stopped),
        };
        let mut blocks = vec![Block::Heading(heading)];
        blocks.extend(why.map(Block::Text));
        blocks.extend(self.consequences(game));
        blocks.extend(self.rematch_offer(game));
        blocks
    }

    /// A player's exit is given as the reason only if it left one player in. Any other exit happened in an
    /// earlier round of a party.
    pub fn why_it_ended(&self, game: &Game, ending: Ending) -> Option<String> {
        match ending {
            Ending::Landed(seat) => {
                Some(say!(self, ending_landed, name = self.seated(game, seat), end = game.total()?))
            }
            Ending::Outlasted(_) | Ending::Lost(_) => self.exit(game),
            Ending::Lapsed if game.is_daily() => Some(say!(self, ending_day_over)),
            Ending::Lapsed => Some(say!(self, ending_idle)),
            Ending::Stopped => Some(say!(self, ending_stopped)),
        }
    }

    /// Says how the latest player to go out did so. The wording is right only until another move is made.
    pub fn exit(&self, game: &Game) -> Option<String> {
        let (seat, exit, _) = game.last_out()?;
        let (name, end) = (self.seated(game, seat), game.rules()?.final_number());
        Some(match exit {
            Exit::Resigned | Exit::Left => say!(self, exit_resigned, name),
            Exit::TimedOut => say!(self, exit_timed_out, name),
            Exit::Overshot if game.tail.last().is_some_and(|last| last.total == end) => {
                say!(self, exit_said, name, end)
            }
            Exit::Overshot => say!(self, exit_passed, name, end),
            Exit::Cornered => match game.forced_total() {
                Some(said) => say!(self, exit_had_to_say, name, said),
                None => say!(self, exit_had_to_pass, name, end),
            },
        })
    }

    pub fn unrated(&self, game: &Game) -> Option<String> {
        let Some(Stakes::Unrated(why)) = game.traits().stakes else { return None };
        Some(match why {
            _ if self.in_terminal() => return None,
            Unrated::NoServer => say!(self, unrated_no_server),
            Unrated::ChosenStart => say!(self, unrated_chosen_start),
            Unrated::Forced => say!(self, unrated_forced),
            Unrated::TooShort => say!(self, unrated_too_short),
            Unrated::PlayedEnough => say!(self, unrated_played_enough, games = RATED_GAMES_A_DAY),
            Unrated::Unplayed => say!(self, unrated_unplayed),
            Unrated::Toss => say!(self, unrated_toss),
        })
    }

    pub fn consequences(&self, game: &Game) -> Vec<Block> {
        let notes = match game.mode {
            Mode::Solo { computer: Computer::Medium(personality), .. } => vec![self.personality(personality)],
            Mode::Daily { .. } => return self.daily_result(game),
            Mode::Solo { tag: Tag::Ladder(level), .. } => return self.level_result(game, level),
            Mode::Solo { tag: Tag::Puzzle { open: true, .. }, .. } if game.is_clean_win() => {
                vec![say!(self, try_counted)]
            }
            Mode::Solo { tag: Tag::Puzzle { open: true, .. }, assisted: true, .. } => {
                vec![say!(self, try_assisted)]
            }
            Mode::Duel { .. } | Mode::Match(_) if game.traits().stakes == Some(Stakes::Rated) => {
                self.rating_changes(game)
            }
            Mode::Duel { .. } | Mode::Match(_) => self.unrated(game).into_iter().collect(),
            Mode::Party { .. } => self.finishing_order(game).into_iter().collect(),
            Mode::Solo { .. } | Mode::Table(_) => Vec::new(),
        };
        notes.into_iter().map(Block::Small).collect()
    }

    fn personality(&self, personality: Personality) -> String {
        let second = match personality {
            Personality::LateRiser => say!(self, played_late_riser),
            Personality::TickTock => say!(self, played_tick_tock),
            Personality::TockTick => say!(self, played_tock_tick),
            Personality::Daydreamer { .. } => say!(self, played_daydreamer),
            Personality::Spark { .. } => say!(self, played_spark),
            Personality::Gambler => say!(self, played_gambler),
            Personality::Copycat => say!(self, played_copycat),
        };
        say!(self, sentences, first = say!(self, played_introduction), second)
    }

    fn rating_changes(&self, game: &Game) -> Vec<String> {
        if game.victor().is_none() {
            return vec![say!(self, rating_unchanged)];
        }
        let changes = game.seats.iter().filter(|seat| seat.player != Player::Forgotten).filter_map(|seat| {
            let RatingChange { before, after, provisional } = seat.rating?;
            let (name, change) = (self.name(seat.player), format!("{:+}", after - before));
            Some(say!(self, rating_change, name, rating = after, change, provisional))
        });
        changes.collect()
    }

    pub fn rematch_offer(&self, game: &Game) -> Vec<Block> {
        let Some(lapse) = game.rematch_lapses() else { return Vec::new() };
        let waiting: Vec<_> = game
            .awaited_for_rematch()
            .filter(|seat| seat.ready.is_none())
            .map(|seat| self.name(seat.player))
            .collect();
        let offer = Block::Text(if waiting.is_empty() {
            say!(self, rematch_needs_another)
        } else {
            say!(self, rematch_waiting, players = self.language.all_of(waiting))
        });
        let lapse = self.deadline(lapse, OFFER_LIFE).map(|time| Block::Small(say!(self, offer_ends, time)));
        [offer].into_iter().chain(lapse).collect()
    }
}
