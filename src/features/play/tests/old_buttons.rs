//! The buttons that the release of format 1 posted, pressed on its sample database.

use crate::testing::prelude::*;

pub const FIRST_FORMAT: &[u8] = include_bytes!("../../../../tests/fixtures/v1.db");

/// The ids of the buttons on a game's board and on private replies about it, as the first release spelled
/// them. Each id comes with a member who may press it.
fn buttons(game: &Game) -> Vec<(MemberId, String)> {
    let (id, revision) = (game.id, game.revision);
    let mut seated = game.seats.iter().filter_map(|seat| seat.player.member());
    let (first, last) = (seated.clone().next().unwrap(), seated.next_back().unwrap());
    let by = |member, words: &str| words.split(' ').map(|word| (member, format!("{word}:{id}"))).collect();
    let mut buttons: Vec<Vec<_>> = vec![by(first, "show")];
    match (game.phase, &game.mode) {
        (Phase::Waiting, Mode::Party { .. }) => {
            buttons.extend([by(member(9), "join"), by(last, "leave"), by(first, "begin withdraw")]);
        }
        (Phase::Waiting, _) => buttons.extend([by(last, "accept decline"), by(first, "cancel withdraw")]),
        (Phase::Closed(_), _) => buttons.extend([by(last, "accept decline"), by(first, "cancel")]),
        (Phase::Playing { .. }, mode) => {
            let (mover, steps) =
                (game.mover().and_then(Player::member).unwrap(), *game.rules().unwrap().steps());
            let mut ids =
                [steps.min(), steps.max()].map(|step| format!("move:{id}:{revision}:{step}")).to_vec();
            ids.push(format!("other:{id}:{revision}"));
            if matches!(mode, Mode::Solo { .. }) {
                ids.extend([format!("hint:{id}"), format!("refresh:{id}")]);
                ids.extend((game.moves_made() >= 2).then(|| format!("undo:{id}:{revision}")));
            }
            buttons.extend([ids.into_iter().map(|id| (mover, id)).collect(), by(mover, "resign abandon")]);
        }
        (Phase::Ended { .. }, _) => {
            let mut unasked = game.seats.iter().filter(|seat| seat.ready.is_none());
            let willing = unasked.find_map(|seat| seat.player.member()).unwrap();
            buttons.push(by(first, if game.is_daily() { "review share" } else { "review" }));
            buttons.extend(game.offers_rematch().then(|| by(willing, "rematch")));
            let stale = format!("move:{id}:0:1");
            buttons.extend([vec![(first, stale)], by(first, "resign hint")]);
        }
    }
    buttons.concat()
}

/// Whether the reply is what a button with this word promises.
fn has_worked(word: &str, member: MemberId, before: &Game, reply: &Reply) -> bool {
    let (Reply::Board { board: Board { game: after, .. }, .. } | Reply::Left(after)) = reply else {
        return matches!(
            (word, reply),
            ("hint", Reply::Hint(_))
                | ("other", Reply::Form(_))
                | ("review", Reply::Review(_))
                | ("share", Reply::Share(_))
        );
    };
    match word {
        "rematch" => {
            after.id > before.id || after.seat_of(member).is_some_and(|(_, seat)| seat.ready.is_some())
        }
        _ if !before.is_live() => after == before,
        "show" | "refresh" => after == before,
        "move" => after.moves_made() > before.moves_made(),
        "undo" => after.moves_made() < before.moves_made(),
        "accept" | "begin" => after.mover().is_some(),
        "join" => after.occupies(member),
        "decline" | "cancel" | "withdraw" => !after.is_live(),
        "leave" | "resign" | "abandon" => !after.occupies(member),
        _ => false,
    }
}

async fn stored_games(world: &World) -> Vec<Game> {
    world.registry.store.read(|reader| reader.games("SELECT id FROM games ORDER BY id", [])).await.unwrap()
}

#[tokio::test]
async fn every_button_of_the_first_format_does_what_it_did() {
    let games = stored_games(&World::from_file(FIRST_FORMAT).await).await;
    assert_eq!(games.len(), 15);
    for before in &games {
        for (member, id) in buttons(before) {
            let world = World::from_file(FIRST_FORMAT).await;
            let verb = id.split(':').next().unwrap();
            let person = |place| world.as_caller(Caller { place, ..world.by(member).caller });
            // Another game could rightly stand in the way of help, or of a new game here.
            if matches!(verb, "hint" | "review" | "rematch" | "accept") {
                for other in games.iter().filter(|other| other.id != before.id) {
                    if let Some(occupant) = other.occupants().next() {
                        let moderator = Caller {
                            member: crate::testing::member(99),
                            moderator: true,
                            ..person(other.place).caller
                        };
                        world.as_caller(moderator).send(Request::Stop(occupant)).await.unwrap();
                    }
                }
            }
            let outcome = person(before.place).send(Request::Press(id.parse().unwrap())).await;
            let worked = outcome.as_ref().is_ok_and(|reply| has_worked(verb, member, before, reply));
            assert!(worked, "{id} on {before:?} gave {outcome:?}");
        }
    }
}
