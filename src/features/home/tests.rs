//! The home screen, the list of games, and the next step after a game, as their member reads them.

use crate::engine::Difficulty;
use crate::testing::prelude::*;
use crate::view::tests::{DISCORD, transcript};

fn read(outcome: &Outcome) -> String {
    transcript(&DISCORD.outcome(outcome))
}

fn last_row(outcome: &Outcome) -> String {
    read(outcome).lines().last().unwrap().to_owned()
}

async fn resign_a_game(person: Person<'_>) -> Outcome {
    game(person.ask("start").await);
    person.ask("resign").await
}

#[tokio::test]
async fn each_button_of_the_home_screen_starts_its_game_in_one_press() {
    let world = World::new().await;
    let home = DISCORD.outcome(&world.by(ANN).ask("play").await);
    let mut slots = Vec::new();
    for button in home.rows.concat() {
        slots.push(game(world.by(ANN).send(Request::Press(button.press)).await).traits().slot);
    }
    assert_eq!(slots, [Slot::Start, Slot::Ladder, Slot::Daily, Slot::People, Slot::Table]);

    let alone = world.as_caller(Caller { venue: Venue::Alone, ..world.by(BOB).caller });
    assert_eq!(last_row(&alone.ask("play").await), "[Ladder] [Daily]");
}

#[tokio::test]
async fn the_games_that_await_a_member_are_listed_first_from_each_seat() {
    let world = World::new().await;
    let duel = world.duel(2, "first:opponent").await;
    let attempt = game(world.by(ANN).at(3).ask("ladder").await);
    let invitation = game(world.by(ANN).at(4).challenge(BOB, "").await);

    let ids = |games: &[Game]| games.iter().map(|game| game.id).collect::<Vec<_>>();
    for (member, due, others) in
        [(ANN, vec![attempt.id], vec![duel.id, invitation.id]), (BOB, vec![duel.id, invitation.id], vec![])]
    {
        let Ok(Reply::Home(home)) = world.by(member).ask("play").await else { panic!("no home screen") };
        assert_eq!((ids(&home.games.due), ids(&home.games.others)), (due, others));
        let listed = world.by(member).ask("board").await;
        assert_eq!(listed, Ok(Reply::GamesElsewhere { games: home.games, latest: None }));
    }

    let screen = DISCORD.outcome(&world.by(ANN).ask("play").await);
    assert!(["<#2>", "<#3>", "<#4>"].iter().all(|channel| screen.to_markdown().contains(channel)));
    assert_eq!(
        screen.rows[3].iter().map(|show| show.press).collect::<Vec<_>>(),
        [Press::Game(attempt.id, Action::Show)]
    );
}

#[tokio::test]
async fn harder_follows_a_win_below_hard_and_starts_a_game_for_whoever_presses_it() {
    let world = World::new().await;
    let mut won = game(world.by(ANN).ask("start game:31 difficulty:easy").await);
    for (member, strength) in [(BOB, Difficulty::Medium), (ANN, Difficulty::Hard)] {
        won = world.play_out(won).await;
        assert_eq!(
            last_row(&world.by(CAT).press(&won, Action::Refresh).await),
            "[Harder] [Rematch] [Review]"
        );
        let next = game(world.by(member).press(&won, Action::Harder).await);
        assert!(matches!(next.mode, Mode::Solo { computer, .. } if computer.difficulty() == strength));
        assert_eq!((next.setup, next.mover()), (won.setup, Some(Player::Member(member))));
        won = next;
    }
    let won = world.play_out(won).await;
    assert_eq!(last_row(&world.by(ANN).ask("board").await), "[Ladder] [Daily]");
    assert_eq!(refusal(world.by(ANN).press(&won, Action::Harder).await), refusal!(refused_damaged_button));
}

#[tokio::test]
async fn a_finished_game_offers_only_what_its_player_has_left() {
    let mut world = World::new().await;
    assert_eq!(last_row(&resign_a_game(world.by(ANN)).await), "[Ladder] [Daily]");
    world.play_out(game(world.by(ANN).ask("daily difficulty:hard").await)).await;
    world.wait(24 * HOUR).await;
    assert_eq!(last_row(&resign_a_game(world.by(ANN)).await), "[Daily] [Ladder]");

    world.registry.write(|transaction| transaction.pass_level(BOB, Level::LAST)).await.unwrap();
    assert_eq!(last_row(&resign_a_game(world.by(BOB)).await), "[Daily] [Challenge]");
    assert_eq!(last_row(&resign_a_game(world.by(BOB).at(2).in_server(0)).await), "[Daily]");
}

#[tokio::test]
async fn a_game_that_the_computer_ends_after_its_pause_has_a_next_step_too() {
    let mut world = World::with_pause(SECOND).await;
    game(world.by(ANN).ask("start final:5 difficulty:hard").await);
    assert!(board(world.by(ANN).says("1").await).thinking);
    let text = transcript(&DISCORD.board(&world.wait(SECOND).await[0]));
    assert!(
        text.contains("## 💥 @ann had to say 5!")
            && !text.contains('🏆')
            && text.ends_with("[Ladder] [Daily]"),
        "{text}"
    );
}
