//! Every refusal and fault, worded: the cause first, then what to do instead.

use super::markup::quote;
use super::notes::way_out;
use super::{Button, Screen, Tone, View, words};
use crate::engine::{Position, Rules, RulesError, Steps, StepsError};
use crate::flow::{
    Action, ClockError, Fault, GAMES_A_MEMBER, Game, Misread, Mistake, Notation, PARTY_SEATS, Phase, Refusal,
    SetupError, Venue,
};

const START: &str = "Start one with `/ngame start`.";

impl View {
    pub(super) fn refusal(&self, refusal: &Refusal) -> Screen {
        let text = match refusal {
            Refusal::NoGame(latest) => return self.no_game(latest.as_deref()),
            Refusal::TooManyGames(games) => return self.too_many(games),
            Refusal::AlreadyPlaying(game) => {
                let title = self.title(game);
                let text = match game.phase {
                    Phase::Waiting => format!("You are already waiting for a game here: {title}. Leave that first."),
                    _ => format!("You are already playing here: {title}. Finish it, or resign."),
                };
                return Screen::private([text]).with_row(ways_out(game, ""));
            }
            Refusal::Setup(error) => setup_error(error),
            Refusal::Clock { typed, error } => clock_error(typed, *error),
            Refusal::Move { mistake, position, notation } => move_error(*mistake, position, *notation),
            Refusal::DamagedButton => "That button is damaged. `/ngame board` posts your game with new ones.".into(),
            Refusal::UnknownCommand => "I don't know that command or option. `/ngame help` lists them.".into(),
            Refusal::BadOption(name) => format!("`{name}` is missing, or can't take that value. See `/ngame help`."),
            Refusal::NoAudience(_) if self.in_terminal() => "To share this keyboard, run `ngame play --players 2`.".into(),
            Refusal::UnknownGame => format!("I have no record of that game here. {START}"),
            Refusal::PlayerBusy(member) => {
                format!("{} has another game to finish first. Press Rematch again then.", self.member(*member))
            }
            Refusal::NotYourGame => "This isn't your game. Start your own with `/ngame start`.".into(),
            Refusal::Invited(host) => format!("You have no game here yet. Accept the challenge from {} first.", self.name(*host)),
            Refusal::NotJoined => "You haven't joined this party. Press Join for a seat.".into(),
            Refusal::NotYoursToCancel => "Only the challenger can cancel. Press Decline to say no.".into(),
            Refusal::NotYourTurn(mover) => format!("It isn't your turn. Wait for {} to move.", self.name(*mover)),
            Refusal::Thinking => "The computer is still thinking. Try again in a moment.".into(),
            Refusal::YouAreOut => "You are out of this party, and free to play with `/ngame start`.".into(),
            Refusal::NotBegun => "Your game hasn't begun. Wait for players, or leave with `/ngame resign`.".into(),
            Refusal::Over => format!("That game is over. {START}"),
            Refusal::NotOver => "That game isn't over. Try again when it is.".into(),
            Refusal::NoAudience(Venue::Hidden) => "This server keeps my replies private, so nobody could join. Ask an admin to add ngame, or play the computer with `/ngame start`.".into(),
            Refusal::NoAudience(_) => "Nobody else can see this chat. Try a server or a group, or play the computer with `/ngame start`.".into(),
            Refusal::ChallengedSelf => "You can't challenge yourself. Pick someone else, or play the computer with `/ngame start`.".into(),
            Refusal::ChallengedBot => "Other bots can't play. Pick a person, or play me with `/ngame start`.".into(),
            Refusal::RecentlyDeclined { until } => {
                let when = self.moment(*until).unwrap_or_else(|| "in a minute".into());
                format!("A challenge between you two was just declined. Try again {when}.")
            }
            Refusal::OwnInvitation => "This is your own challenge. Wait for an answer, or press Cancel.".into(),
            Refusal::NotInvited(invitee) => {
                format!("This challenge is for {}. Make your own with `/ngame challenge`.", self.name(*invitee))
            }
            Refusal::NotHost(host) => format!("Only {} can do that. Ask them to.", self.name(*host)),
            Refusal::AlreadyBegun => "Too late: that game has already begun. Make your own with `/ngame challenge` or `/ngame party`.".into(),
            Refusal::AlreadyJoined => "You already have a seat. Wait for the host to press Begin.".into(),
            Refusal::LobbyFull => format!("All {PARTY_SEATS} seats are taken. Host another with `/ngame party`."),
            Refusal::NobodyJoined => "A party needs at least 2 players. Wait for someone to press Join.".into(),
            Refusal::AlreadyRematched => "That rematch has already begun. Use the newer board.".into(),
            Refusal::PlayerGone => "One of the players is gone. Find another with `/ngame challenge`.".into(),
            Refusal::NotModerator => "Stopping a game needs Manage Messages. Leave your own with `/ngame resign`.".into(),
            Refusal::NothingToStop(member) => {
                format!("{} has no game or invitation here. Use this in the channel where they play.", self.member(*member))
            }
            Refusal::NoHelpHere => "Hints and undo are only for games against the computer. Practise with `/ngame start`.".into(),
            Refusal::HelpWithheld(game) => {
                let what = if game.is_daily() { "daily puzzle" } else { "duel" };
                format!("No help while you have a live {what}. Finish the one in {} first.", self.channel(game.place.channel))
            }
            Refusal::NothingToUndo => "There is nothing to undo. Make a move first.".into(),
            Refusal::NothingToRetry => "No mistake of yours decided that game. Press Rematch to play again.".into(),
            Refusal::NothingToReview => "Only two-player games have a review. `/ngame history` lists the moves.".into(),
            Refusal::OneAttempt => "The daily puzzle has one attempt. A new one comes at midnight UTC.".into(),
            Refusal::NeedsServer => "Leaderboards belong to a server. Ask in one, or see `/ngame stats`.".into(),
            Refusal::Flooding => "I'm still busy with your earlier requests. Slow down, then try again.".into(),
        };
        Screen::private([text])
    }

    /// Says how the last game ended, in case its board could not.
    fn no_game(&self, latest: Option<&Game>) -> Screen {
        let text = format!("You have no game here. {START}");
        let Some((game, Phase::Ended { ending, .. })) = latest.map(|game| (game, game.phase)) else {
            return Screen::private([text]);
        };
        let why = match game.winner() {
            Some(winner) => {
                format!("{} won. {}", self.name(game.player(winner)), self.exit(game).unwrap_or_default())
            }
            None => self.verdict(game, ending),
        };
        Screen::private([text, self.aside(format_args!("Your last game: {}", why.trim_end()))])
            .with_row([Button::new("Show board", game.id, Action::Show, Tone::Plain)])
    }

    fn too_many(&self, games: &[Game]) -> Screen {
        let games = games.iter().take(GAMES_A_MEMBER).zip(1..);
        let listed = games.clone().map(|(game, number)| {
            format!("{number}. {} in {}", self.title(game), self.channel(game.place.channel))
        });
        let heading =
            format!("You have {GAMES_A_MEMBER} live games, which is the limit. Finish or leave one first.");
        let buttons: Vec<_> =
            games.flat_map(|(game, number)| ways_out(game, &format!(" {number}"))).collect();
        let rows = buttons.chunks(4).map(<[Button]>::to_vec).collect();
        Screen { rows, ..Screen::private([heading].into_iter().chain(listed)) }
    }
}

pub(super) fn fault(fault: Fault) -> Screen {
    Screen::private([match fault {
        Fault::Storage => "I couldn't save that, so nothing has changed. Try again in a moment.",
        Fault::Busy => "I'm too busy right now, so nothing has changed. Try again in a moment.",
        Fault::ShuttingDown => "I'm restarting, and your game is safe. Try again in a moment.",
        Fault::Unreadable => {
            "Discord sent that in a form I couldn't read, so nothing has changed. If it keeps happening, tell whoever runs this bot."
        }
        Fault::Unfinished => {
            "I couldn't finish erasing your data, though some of your games may have ended. Press the button again in a moment."
        }
        Fault::Unshown => {
            "That went through, but Discord wouldn't show my reply, perhaps because of AutoMod. Try `/ngame board`, or `/ngame history` for the moves."
        }
        Fault::Bug => "Something went wrong on my side. `/ngame board` shows where your game stands.",
    }])
}

fn ways_out(game: &Game, suffix: &str) -> [Button; 2] {
    let show = if suffix.is_empty() { "Show board".into() } else { format!("Board{suffix}") };
    [Button::new(show, game.id, Action::Show, Tone::Main), way_out(game, suffix)]
}

pub fn setup_error(error: &SetupError) -> String {
    match error {
        SetupError::RandomWithOptions => {
            "`random` draws all of its own rules. Leave out the other rule options.".into()
        }
        SetupError::StepsWithRange => {
            "`steps` takes the place of `min` and `max`. Give one or the other.".into()
        }
        SetupError::Steps(StepsError::OutOfRange(size)) => {
            format!("A step can't be {}. Give `min` and `max` from 1 to 10^15.", words::number(*size))
        }
        SetupError::Steps(StepsError::Reversed { min, max }) => {
            let (min, max) = (words::number(min.get()), words::number(max.get()));
            format!("`min` is {min}, which is above `max` ({max}). Give a `max` of {min} or more.")
        }
        SetupError::Steps(StepsError::Empty) => "`steps` is empty. List them like `1,3,4`.".into(),
        SetupError::Steps(StepsError::TooMany(count)) => {
            format!(
                "`steps` has {count} steps. List at most {}, or use `min` and `max`.",
                Steps::LONGEST_LIST
            )
        }
        SetupError::Steps(StepsError::BadItem(item)) => {
            format!(
                "{} isn't a whole number from 1 to {}. List `steps` like `1,3,4`.",
                quote(item),
                Steps::LARGEST_LISTED
            )
        }
        SetupError::Rules(RulesError::OutOfRange(total)) => {
            format!("{} is too far out. Keep `base` and `final` within ±10^15.", words::total(*total))
        }
        SetupError::Rules(RulesError::Backwards { base, final_number }) => {
            let (base, end) = (words::total(*base), words::total(*final_number));
            format!("The count only goes up, so `final` ({end}) must be above `base` ({base}).")
        }
        SetupError::Rules(RulesError::NoSafeMove { nearest, last_safe }) => {
            let (nearest, last_safe) = (words::total(*nearest), words::total(*last_safe));
            format!(
                "The first player would have no safe move: the smallest step makes {nearest}, and the last safe number is {last_safe}. Give a higher `final`."
            )
        }
        SetupError::Rules(RulesError::TooLong(span)) => {
            let (most, span) = (words::number(Rules::LONGEST_LISTED_SPAN), words::number(*span));
            format!(
                "With `steps`, `final` can be at most {most} above `base`, not {span}. Shorten it, or use `min` and `max`."
            )
        }
    }
}

fn clock_error(typed: &str, error: ClockError) -> String {
    let cause = match error {
        ClockError::Unreadable => "isn't a length of time",
        ClockError::TooShort => "is too short",
        ClockError::TooLong => "is too long",
    };
    format!("{} {cause}. Give a `clock` from 10 seconds to 7 days, like `30s`, `5m` or `1d`.", quote(typed))
}

fn move_error(mistake: Mistake, position: &Position, notation: Notation) -> String {
    let total = words::total(position.total());
    let cause = match mistake {
        Mistake::Misread(Misread::Empty) => "That move is empty.".into(),
        Mistake::Misread(Misread::NotANumber) => "That isn't a number.".into(),
        Mistake::Misread(Misread::Fraction) => "Only whole numbers count, with no decimal point.".into(),
        Mistake::Misread(Misread::SeveralNumbers) => {
            "That is more than one number, and a move is just one.".into()
        }
        Mistake::Misread(Misread::TooManyDigits) => "That number has too many digits.".into(),
        Mistake::IllegalStep(..=0) => format!("The total is {total}, and it has to go up."),
        Mistake::IllegalStep(size) if notation == Notation::Step => {
            format!("You can't add {}.", words::number(size))
        }
        Mistake::IllegalStep(size) => {
            let steps = words::steps(position.rules().steps());
            format!("That adds {} to {total}, and a move adds {steps}.", words::number(size))
        }
        Mistake::WrongNotation(step) => {
            let new_total = position.total() + step;
            match notation {
                Notation::Total => {
                    format!("This game takes the new total. To add {step}, type `{new_total}` or `+{step}`.")
                }
                Notation::Step => format!("This game takes the step. To get to {new_total}, type `{step}`."),
            }
        }
    };
    format!("{cause} {}", words::legal_moves(position, notation))
}
