//! The board of a game in play or finished.
//!
//! It reads from the rules down to the present, so that the total and the turn sit next to the buttons.

use super::{Screen, View, controls, history, words};
use crate::engine::{Computer, Goal};
use crate::flow::{
    Board, Ending, Exit, Game, Mode, Phase, Player, RATED_GAMES_A_DAY, SeatNo, Stakes, Standing, Unrated,
};

const BAR_CELLS: i64 = 10;

impl View {
    pub fn board(&self, board: &Board) -> Screen {
        let game = &board.game;
        let status = match game.phase {
            Phase::Waiting => return self.offer(board),
            Phase::Closed(closure) => return self.closed(game, closure),
            Phase::Playing { turn, .. } => vec![self.restart(game), self.turn(board, turn)],
            Phase::Ended { ending, .. } => self.result(game, ending),
        };
        let shown = game.tail.len().saturating_sub(Game::SHOWN);
        let table = if game.tail.is_empty() {
            String::new()
        } else {
            self.block(&history::table(&game.tail[shown..]))
        };
        let lines =
            [self.title(game), words::rules(game.rules()), table, self.legend(game), self.progress(game)];
        Screen {
            rows: controls::rows(board),
            private: game.is_private(),
            ..Screen::public(lines.into_iter().chain(status))
        }
    }

    pub(super) fn title(&self, game: &Game) -> String {
        let kind = match game.mode {
            Mode::Solo { computer, assisted, .. } => {
                let level = words::difficulty(computer.difficulty());
                if assisted { format!("{level}, assisted") } else { level.into() }
            }
            Mode::Daily { day, .. } => return format!("{} · {day}", self.strong("Daily puzzle")),
            Mode::Duel { .. } if self.in_terminal() => "Duel".into(),
            Mode::Duel { stakes: Stakes::Rated, .. } => "Rated duel".into(),
            Mode::Duel { .. } => "Unrated duel".into(),
            Mode::Party { .. } => "Party".into(),
        };
        format!("{} · {kind}", self.strong(words::title(&game.setup)))
    }

    /// Says who has each letter, since mentions do not render inside the table.
    pub(super) fn legend(&self, game: &Game) -> String {
        let entries = |out: bool| {
            let is_out = |standing| game.seats.len() > 2 && matches!(standing, Standing::Out { .. });
            let seats = game.numbered_seats().filter(|(_, seat)| is_out(seat.standing) == out);
            let entries = seats.map(|(number, seat)| {
                format!("{} {}", self.strong(words::letter(number)), self.name(seat.player))
            });
            entries.collect::<Vec<_>>().join(" · ")
        };
        match entries(true) {
            out if out.is_empty() => entries(false),
            out => format!("In: {}\nOut: {out}", entries(false)),
        }
    }

    fn progress(&self, game: &Game) -> String {
        let rules = game.rules();
        let filled = rules.base().distance_to(game.total()) * BAR_CELLS / rules.way();
        let bar: String = (0..BAR_CELLS).map(|cell| if cell < filled { '▰' } else { '▱' }).collect();
        self.heading(format_args!("{bar}  Total {}", words::total(game.total())))
    }

    /// Explains why the count has gone back, in a party or a retry, until the next move is made.
    fn restart(&self, game: &Game) -> String {
        match self.exit(game) {
            Some(exit) if game.total() == game.rules().base() => {
                format!("{exit} Round {} begins.", game.round())
            }
            None if game.moves_made() == 0 && game.total() != game.rules().base() => {
                "🔁 Try again from here.".into()
            }
            _ => String::new(),
        }
    }

    fn turn(&self, board: &Board, turn: SeatNo) -> String {
        let game = &board.game;
        let name = self.name(game.player(turn));
        if board.thinking {
            return format!("💭 {name} is thinking…");
        }
        let limit = match (game.mode, board.deadline.and_then(|deadline| self.moment(deadline))) {
            (Mode::Duel { .. } | Mode::Party { .. }, Some(moment)) => format!(" · time runs out {moment}"),
            (Mode::Daily { .. }, Some(moment)) => format!(" · closes {moment}"),
            _ => String::new(),
        };
        let note = match game.mode {
            _ if game.moves_made() > 1 => String::new(),
            Mode::Daily { .. } => {
                format!("\n{}", self.aside("One attempt against Hard. There is a way to win."))
            }
            _ => self.unrated(game).map(|why| format!("\n{why}")).unwrap_or_default(),
        };
        format!("👉 {name} to move{limit}{note}")
    }

    fn result(&self, game: &Game, ending: Ending) -> Vec<String> {
        let mut lines = vec![self.verdict(game, ending)];
        match game.mode {
            Mode::Solo { computer: Computer::Medium(personality), .. } => {
                let (name, habit) = words::personality(personality);
                lines.push(self.aside(format_args!("Medium played as {name}: it {habit}.")));
            }
            Mode::Daily { streak: 0, .. } => lines.push(self.aside("A new puzzle comes at midnight UTC.")),
            Mode::Daily { streak, .. } => lines.push(format!("🔥 Streak: {}", words::count(streak, "day"))),
            Mode::Duel { stakes: Stakes::Rated, .. } => lines.extend(self.rating_changes(game)),
            Mode::Duel { .. } => lines.extend(self.unrated(game)),
            Mode::Solo { .. } | Mode::Party { .. } => {}
        }
        let waiting =
            game.seats.iter().filter(|seat| seat.rematch.is_none()).map(|seat| self.name(seat.player));
        if let Some(lapse) = game.rematch_lapses() {
            let lapse =
                self.moment(lapse).map(|moment| format!(" The offer lapses {moment}.")).unwrap_or_default();
            lines.push(format!("🔁 Rematch? Waiting for {}.{lapse}", words::list(waiting, "and")));
        }
        lines
    }

    /// Who won and why, or why nobody did.
    pub(super) fn verdict(&self, game: &Game, ending: Ending) -> String {
        let won = |seat| format!("🏆 {} won", self.name(game.player(seat)));
        match ending {
            Ending::Landed(seat) => format!("{} by landing on {}!", won(seat), words::total(game.total())),
            Ending::Outlasted(seat) => format!("{}!\n{}", won(seat), self.exit(game).unwrap_or_default()),
            Ending::Lapsed if game.is_daily() => "⌛ No result: this puzzle's day is over.".into(),
            Ending::Lapsed => "⌛ No result: nobody moved for 7 days.".into(),
            Ending::Stopped => "🛑 No result: a moderator stopped this game.".into(),
        }
    }

    /// How the latest player to go out did so.
    pub(super) fn exit(&self, game: &Game) -> Option<String> {
        let (seat, exit, _) = game.last_out()?;
        let (name, rules) = (self.name(game.player(seat)), game.rules());
        let (said, end) =
            (game.tail.last().map_or(rules.base(), |last| last.total), words::total(rules.final_number()));
        Some(match (exit, rules.goal()) {
            (Exit::Resigned, _) => format!("{name} resigned."),
            (Exit::TimedOut, _) => format!("{name} ran out of time."),
            (Exit::Overshot, _) if said == rules.final_number() => format!("{name} said {end}."),
            (Exit::Overshot, _) => format!("{name} went past {end}, to {}.", words::total(said)),
            (Exit::Cornered, goal) => {
                let verb = if goal == Goal::Avoid { "reaches" } else { "passes" };
                format!("{name} had no safe move: any step from {} {verb} {end}.", words::total(said))
            }
        })
    }

    fn rating_changes(&self, game: &Game) -> Vec<String> {
        let changes = game.seats.iter().filter(|seat| seat.player != Player::Forgotten).filter_map(|seat| {
            let change = seat.rating?;
            let (mark, points) =
                (if change.provisional { ", provisional" } else { "" }, change.after - change.before);
            let name = self.name(seat.player);
            Some(self.aside(format_args!("{name} {} → {} ({points:+}{mark})", change.before, change.after)))
        });
        if game.winner().is_some() { changes.collect() } else { vec![self.aside("No rating changed.")] }
    }

    pub(super) fn unrated(&self, game: &Game) -> Option<String> {
        let Mode::Duel { stakes: Stakes::Unrated(why), .. } = game.mode else { return None };
        let why = match why {
            _ if self.in_terminal() => return None,
            Unrated::NoServer => "ratings belong to a server".into(),
            Unrated::ChosenStart => "the start was chosen, not tossed for".into(),
            Unrated::Forced => "with one step size, every move is forced".into(),
            Unrated::TooShort => "the game is shorter than three of its largest steps".into(),
            Unrated::PlayedEnough => format!("this pair has had {RATED_GAMES_A_DAY} rated games today"),
        };
        Some(self.aside(format_args!("Unrated: {why}.")))
    }
}
