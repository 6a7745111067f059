//! Buttons, and the ids that carry their meaning.

use std::fmt;
use std::str::FromStr;

use strum::{EnumString, IntoStaticStr};

use crate::engine::{Difficulty, Step};
use crate::game::{
    CardId, GameId, HouseRule, Keyword, Level, MemberId, Page, Ranking, Refusal, Revision, Timestamp, refusal,
};

/// A button. Its id holds its whole meaning, so it works for as long as its message exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Game(GameId, Action),
    /// Asks whether to erase the member's data.
    Forget,
    /// Confirms that. Like every confirmation, it carries the time at which it was asked for.
    DeleteMyData(Timestamp),
    /// Starts the default game against the computer.
    Play,
    /// Invites anyone in the channel to the default duel.
    Challenge,
    /// Opens this one of today's puzzles, or the easiest that the member can still play.
    Daily(Option<Difficulty>),
    /// Plays this level, or the first that has not been passed.
    Ladder(Option<Level>),
    /// Opens the channel's table, or posts its board again.
    Table,
    Leaderboard(Ranking, Page),
    Card(CardId, CardAction),

    NewSeason(Timestamp),
    EraseServer(Timestamp),
    /// Confirms that this member is to be taken off the server's leaderboards.
    RemovePlayer(MemberId, Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CardAction {
    Play,
    /// Shows a page of results, counted from zero.
    Results(u32),
    /// Sends the results of the channel's puzzles as a file.
    Download,
    Explain,
    /// Explains one of the puzzles of a daily card.
    #[strum(disabled)]
    ExplainDaily(Difficulty),
    /// Closes a puzzle, or cancels a tournament.
    Close,
    Join,
    Leave,
    Begin,
    /// Posts the card again.
    Show,
    /// Shows a tournament's whole bracket.
    Bracket,
}

/// Actions that depend on the position carry the revision that they were offered in.
///
/// The other actions are spelled in an id as they are named here. Old messages keep those ids, so renaming a
/// variant would break their buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    #[strum(disabled)]
    Move(Revision, Step),
    /// Plays a move from a message that is not the game's board.
    #[strum(disabled)]
    PlayThere(Revision, Step),
    #[strum(disabled)]
    Other(Revision),
    #[strum(disabled)]
    Undo(Revision),
    Hint,
    /// Changes a hint so that it gives the move.
    More,
    Resign,
    /// Asks for confirmation, where resigning would cost a rating, a match or a streak.
    AskResign,
    /// Resigns the game in play, but never the match that goes on after it.
    ConfirmResign,
    /// Gives up a match between its games.
    ConfirmForfeit,
    #[strum(disabled)]
    GoSecond(Revision),
    /// Exchanges a daily puzzle that has had no move for another of the day's puzzles.
    #[strum(disabled)]
    Switch(Revision, Difficulty),
    /// Adds a house rule at a table.
    #[strum(disabled)]
    Choose(HouseRule),
    Ready,
    Refresh,
    #[strum(disabled)]
    Answer(Answer),
    Rematch,
    /// Starts the same game against the next strength of the computer, for whoever presses it.
    Harder,
    /// Takes back a wish for a rematch.
    Unwish,
    Review,
    Explain,
    Retry,
    Share,
    /// Shows the game, from a message that is not its board.
    Show,
    /// Resigns, from a message that is not the game's board.
    Abandon,
    /// Leaves an invitation or a lobby, from a message that is not its board. Refused once play has begun.
    Withdraw,
}

/// What can be done to an invitation or a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Answer {
    Accept,
    Decline,
    /// Declines, and refuses all later challenges.
    Refuse,
    Cancel,
    Join,
    Leave,
    Begin,
}

/// The button's id, such as `move:1798:4:3`: the action, the game, and what the action carries.
impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Forget => f.write_str("forget"),
            Self::DeleteMyData(asked) => write!(f, "forget:{}", asked.0),
            Self::Play => f.write_str("play"),
            Self::Challenge => f.write_str("challenge"),
            Self::Daily(None) => f.write_str("daily:easiest"),
            Self::Daily(Some(difficulty)) => write!(f, "daily:{}", difficulty.keyword()),
            Self::Game(game, Action::Switch(revision, difficulty)) => {
                write!(f, "switch:{game}:{revision}:{}", difficulty.keyword())
            }
            Self::Table => f.write_str("table"),
            Self::Ladder(None) => f.write_str("ladder"),
            Self::Ladder(Some(level)) => write!(f, "ladder:{}", level.get()),
            Self::Leaderboard(ranking, Page::FIRST) => write!(f, "leaderboard:{}", ranking.keyword()),
            Self::Leaderboard(ranking, page) => {
                write!(f, "leaderboard:{}:{}", ranking.keyword(), page.first_place())
            }
            Self::NewSeason(asked) => write!(f, "new-season:{}", asked.0),
            Self::EraseServer(asked) => write!(f, "erase-server:{}", asked.0),
            Self::RemovePlayer(member, asked) => write!(f, "remove:{member}:{}", asked.0),
            Self::Card(card, CardAction::Results(page)) => write!(f, "card:{card}:results:{page}"),
            Self::Card(card, CardAction::ExplainDaily(difficulty)) => {
                write!(f, "card:{card}:explain:{}", difficulty.keyword())
            }
            Self::Card(card, action) => write!(f, "card:{card}:{}", <&str>::from(action)),
            Self::Game(game, Action::Move(revision, step)) => write!(f, "move:{game}:{revision}:{step}"),
            Self::Game(game, Action::PlayThere(revision, step)) => {
                write!(f, "there:{game}:{revision}:{step}")
            }
            Self::Game(game, Action::Choose(rule)) => write!(f, "house:{game}:{}", rule.keyword()),
            Self::Game(game, Action::Other(revision)) => write!(f, "other:{game}:{revision}"),
            Self::Game(game, Action::Undo(revision)) => write!(f, "undo:{game}:{revision}"),
            Self::Game(game, Action::GoSecond(revision)) => write!(f, "second:{game}:{revision}"),
            Self::Game(game, Action::Answer(answer)) => write!(f, "{}:{game}", <&str>::from(answer)),
            Self::Game(game, action) => write!(f, "{}:{game}", <&str>::from(action)),
        }
    }
}

impl FromStr for Press {
    type Err = Refusal;

    fn from_str(id: &str) -> Result<Self, Refusal> {
        parse(&id.split(':').collect::<Vec<_>>()).ok_or(refusal!(refused_damaged_button))
    }
}

fn parse(parts: &[&str]) -> Option<Press> {
    let (word, game, rest) = match parts {
        ["forget"] => return Some(Press::Forget),
        ["forget", asked] => return Some(Press::DeleteMyData(Timestamp(asked.parse().ok()?))),
        ["play"] => return Some(Press::Play),
        ["challenge"] => return Some(Press::Challenge),
        ["daily"] | ["daily", "easiest"] => return Some(Press::Daily(None)),
        ["daily", difficulty] => {
            return Some(Press::Daily(Some(Difficulty::from_keyword(difficulty)?)));
        }
        ["table"] => return Some(Press::Table),
        ["ladder"] => return Some(Press::Ladder(None)),
        ["ladder", level] => return Some(Press::Ladder(Some(Level::new(level.parse().ok()?)?))),
        ["leaderboard", ranking] => {
            return Some(Press::Leaderboard(Ranking::from_keyword(ranking)?, Page::FIRST));
        }
        ["leaderboard", ranking, place] => {
            return Some(Press::Leaderboard(Ranking::from_keyword(ranking)?, Page::at(place.parse().ok()?)?));
        }
        ["new-season", asked] => return Some(Press::NewSeason(Timestamp(asked.parse().ok()?))),
        ["erase-server", asked] => return Some(Press::EraseServer(Timestamp(asked.parse().ok()?))),
        ["remove", member, asked] => {
            return Some(Press::RemovePlayer(member.parse().ok()?, Timestamp(asked.parse().ok()?)));
        }
        ["card", card, "results", page] => {
            return Some(Press::Card(card.parse().ok()?, CardAction::Results(page.parse().ok()?)));
        }
        ["card", card, "explain", difficulty] => {
            let action = CardAction::ExplainDaily(Difficulty::from_keyword(difficulty)?);
            return Some(Press::Card(card.parse().ok()?, action));
        }
        ["card", card, action] => return Some(Press::Card(card.parse().ok()?, action.parse().ok()?)),
        [word, game, rest @ ..] => (word, game, rest),
        _ => return None,
    };
    let action = match (*word, rest) {
        ("move", [revision, step]) => Action::Move(revision.parse().ok()?, Step::new(step.parse().ok()?)?),
        ("there", [revision, step]) => {
            Action::PlayThere(revision.parse().ok()?, Step::new(step.parse().ok()?)?)
        }
        ("house", [rule]) => Action::Choose(HouseRule::from_keyword(rule)?),
        ("other", [revision]) => Action::Other(revision.parse().ok()?),
        ("undo", [revision]) => Action::Undo(revision.parse().ok()?),
        ("second", [revision]) => Action::GoSecond(revision.parse().ok()?),
        ("switch", [revision, difficulty]) => {
            Action::Switch(revision.parse().ok()?, Difficulty::from_keyword(difficulty)?)
        }
        (_, []) => word.parse().or_else(|_| word.parse().map(Action::Answer)).ok()?,
        _ => return None,
    };
    Some(Press::Game(game.parse().ok()?, action))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    /// Old messages keep their buttons, so an id may be added here but never changed.
    #[test]
    fn every_button_id_keeps_its_meaning() {
        let ids = "move:7:2:4 other:7:2 undo:7:2 hint:7 resign:7 refresh:7 accept:7 decline:7 cancel:7 join:7 \
                   leave:7 begin:7 rematch:7 review:7 retry:7 share:7 show:7 abandon:7 withdraw:7 forget \
                   play daily";
        let read = ids.split(' ').map(|id| {
            let press: Press = id.parse().unwrap();
            assert_eq!(press.to_string().parse(), Ok(press));
            match press {
                Press::Game(game, action) => format!("{action:?}@{game}"),
                bare => format!("{bare:?}"),
            }
        });
        assert_eq!(
            read.collect::<Vec<_>>().join(" "),
            "Move(Revision(2), Step(4))@7 Other(Revision(2))@7 Undo(Revision(2))@7 Hint@7 Resign@7 Refresh@7 \
             Answer(Accept)@7 Answer(Decline)@7 Answer(Cancel)@7 Answer(Join)@7 Answer(Leave)@7 \
             Answer(Begin)@7 Rematch@7 Review@7 Retry@7 Share@7 Show@7 Abandon@7 Withdraw@7 Forget \
             Play Daily(None)"
        );
    }

    #[test]
    fn so_does_every_id_of_matches_cards_the_ladder_and_admins() {
        let on_game = |action| Press::Game(GameId(7), action);
        let on_card = |action| Press::Card(CardId(7), action);
        for (id, press) in [
            ("second:7:2", on_game(Action::GoSecond(Revision(2)))),
            ("ask-resign:7", on_game(Action::AskResign)),
            ("confirm-resign:7", on_game(Action::ConfirmResign)),
            ("confirm-forfeit:7", on_game(Action::ConfirmForfeit)),
            ("forget:5", Press::DeleteMyData(Timestamp(5))),
            ("daily:easiest", Press::Daily(None)),
            ("daily:medium", Press::Daily(Some(Difficulty::Medium))),
            ("switch:7:2:easy", on_game(Action::Switch(Revision(2), Difficulty::Easy))),
            ("ready:7", on_game(Action::Ready)),
            ("unwish:7", on_game(Action::Unwish)),
            ("refuse:7", on_game(Action::Answer(Answer::Refuse))),
            ("card:7:play", on_card(CardAction::Play)),
            ("card:7:results:3", on_card(CardAction::Results(3))),
            ("card:7:download", on_card(CardAction::Download)),
            ("card:7:explain", on_card(CardAction::Explain)),
            ("card:7:explain:hard", on_card(CardAction::ExplainDaily(Difficulty::Hard))),
            ("card:7:close", on_card(CardAction::Close)),
            ("card:7:join", on_card(CardAction::Join)),
            ("card:7:leave", on_card(CardAction::Leave)),
            ("card:7:begin", on_card(CardAction::Begin)),
            ("card:7:show", on_card(CardAction::Show)),
            ("challenge", Press::Challenge),
            ("harder:7", on_game(Action::Harder)),
            ("card:7:bracket", on_card(CardAction::Bracket)),
            ("table", Press::Table),
            ("house:7:no-prompts", on_game(Action::Choose(HouseRule::NoPrompts))),
            ("there:7:2:4", on_game(Action::PlayThere(Revision(2), Step::new(4).unwrap()))),
            ("ladder", Press::Ladder(None)),
            ("ladder:20", Press::Ladder(Level::new(20))),
            ("leaderboard:daily", Press::Leaderboard(Ranking::Daily, Page::FIRST)),
            ("leaderboard:daily:91", Press::Leaderboard(Ranking::Daily, Page::at(91).unwrap())),
            ("new-season:9", Press::NewSeason(Timestamp(9))),
            ("remove:5:9", Press::RemovePlayer("5".parse().unwrap(), Timestamp(9))),
            ("erase-server:9", Press::EraseServer(Timestamp(9))),
        ] {
            assert_eq!((id.parse(), press.to_string().as_str()), (Ok(press), id));
        }
    }

    #[test]
    fn a_damaged_id_is_refused() {
        let ids = " move move:7:2 move:7:2:0 move:x:2:4 hint:7:1 forget:x undo:7:-1 second:7 ready:7:1 ladder:0 \
                   ladder:27 card:7 card:7:results:-1 card:7:play:1 card:x:play new-season erase-server:x";
        for id in ids.split(' ') {
            assert_eq!(id.parse::<Press>(), Err(refusal!(refused_damaged_button)), "{id}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_id_is_refused_or_survives_a_round_trip(
            id in r"\PC{0,100}|(move|undo|other|hint|forget|second|ladder|card)(:(-?[0-9]{0,21}|results)){0,4}",
        ) {
            if let Ok(press) = id.parse::<Press>() {
                prop_assert_eq!(press.to_string().parse(), Ok(press));
            }
        }
    }
}
