use crate::engine::{Computer, Personality, Step};
use crate::features::play::tests::boards::render;
use crate::testing::prelude::*;

#[tokio::test]
async fn the_computers_move_is_stored_at_once_and_shown_after_the_pause() {
    let mut world = World::with_pause(SECOND).await;
    game(world.by(ANN).ask(&format!("start {EXAMPLE} difficulty:hard")).await);

    let paused = board(world.by(ANN).says("14").await);
    assert_eq!((paused.thinking, paused.game.total().unwrap().get()), (true, 14));
    assert_eq!(world.stored(&paused.game).await.unwrap().total().unwrap().get(), 19);
    assert_eq!(refusal(world.by(ANN).says("22").await), refusal!(refused_thinking));
    assert_eq!(refusal(world.by(ANN).ask("hint").await), refusal!(refused_thinking));
    assert_eq!(world.registry.suggest(world.by(ANN).caller, "").await, []);
    assert!(
        matches!(world.by(ANN).ask("history").await, Ok(Reply::History(history)) if history.moves.len() == 1)
    );

    assert_eq!(world.wait(SECOND / 2).await, []);
    let [shown] = world.wait(SECOND / 2).await.try_into().unwrap();
    assert_eq!((shown.thinking, shown.game.total().unwrap().get()), (false, 19));
}

#[tokio::test]
async fn a_hint_does_not_hide_the_computers_answer_again() {
    let mut world = World::with_pause(SECOND).await;
    game(world.by(ANN).ask(&format!("start {EXAMPLE} difficulty:hard")).await);
    game(world.by(ANN).says("14").await);
    world.wait(SECOND).await;

    world.by(ANN).ask("hint").await.unwrap();
    let shown = board(world.by(ANN).ask("board").await);
    assert_eq!((shown.thinking, shown.game.total().unwrap().get()), (false, 19));
}

#[tokio::test]
async fn a_restart_ends_the_pause_and_puts_no_button_out_of_date() {
    let world = World::with_pause(SECOND).await;
    game(world.by(ANN).ask(&format!("start {EXAMPLE} difficulty:hard")).await);
    let paused = game(world.by(ANN).says("14").await);

    let world = world.restart(Duration::ZERO).await;
    let next = game(world.by(ANN).press(&paused, Action::Move(paused.revision, Step::new(3).unwrap())).await);
    assert_eq!(next.total().unwrap().get(), 22);
}

#[tokio::test]
async fn a_game_that_the_hidden_move_has_ended_cannot_be_resigned_or_stay_in_memory() {
    let mut world = World::with_pause(SECOND).await;
    game(world.by(ANN).ask("start min:3 max:5 base:19 final:30 difficulty:hard").await);
    assert!(board(world.by(ANN).says("22").await).thinking);

    let ended = game(world.by(ANN).ask("resign").await);
    assert_eq!(ended.last_out(), Some((SeatNo::FIRST, Exit::Cornered, 1)));
    assert_eq!((world.wait(SECOND).await, world.owed().await), (vec![], vec![]));
    assert_eq!((world.registry.live_games(), world.registry.channels.keys()), (0, vec![]));
}

#[tokio::test]
async fn a_rematch_keeps_the_rules_and_swaps_who_starts() {
    let world = World::new().await;
    let first = game(world.by(ANN).ask(&format!("start {EXAMPLE} difficulty:easy")).await);
    game(world.by(ANN).says("q").await);

    let second = game(world.by(ANN).press(&first, Action::Rematch).await);
    assert_eq!((second.setup, &second.mode), (first.setup, &first.mode));
    assert_eq!((second.player(SeatNo::FIRST), second.moves_made()), (Player::Computer, 1));
    assert!(matches!(
        refusal(world.by(ANN).press(&first, Action::Rematch).await),
        Refusal::AlreadyPlaying(_)
    ));
}

#[tokio::test]
async fn a_random_rematch_draws_anew() {
    let world = World::new().await;
    let first = game(world.by(ANN).ask("start game:random").await);
    game(world.by(ANN).says("q").await);
    assert_ne!(
        game(world.by(ANN).press(&first, Action::Rematch).await).rules().unwrap(),
        first.rules().unwrap()
    );
    assert_eq!(
        refusal(world.by(BOB).ask("start game:random min:1").await),
        Refusal::Setup(SetupError::RandomWithOptions)
    );
}

#[tokio::test]
async fn every_personality_comes_back_with_what_it_has_left() {
    let world = World::new().await;
    let mut games = Vec::new();
    for number in 1..=60 {
        game(world.by(member(number)).ask("start game:hundred first:me").await);
        games.push(game(world.by(member(number)).says("5").await));
    }
    let personality = |game: &Game| match &game.mode {
        &Mode::Solo { computer: Computer::Medium(personality), .. } => {
            std::mem::discriminant::<Personality>(&personality)
        }
        mode => panic!("{mode:?}"),
    };
    assert_eq!(games.iter().map(personality).collect::<std::collections::HashSet<_>>().len(), 7);

    let world = world.restart(HOUR).await;
    for (number, before) in (1..).zip(games) {
        assert_eq!(game(world.by(member(number)).ask("board").await), before);
    }
}

#[tokio::test]
async fn the_latest_game_is_the_last_one_played_not_the_last_one_made() {
    let world = World::new().await;
    let invitation = game(world.by(ANN).challenge(BOB, "").await);
    game(world.by(BOB).ask("start").await);
    game(world.by(BOB).says("q").await);
    world.jump(MINUTE);
    game(world.by(BOB).press(&invitation, Action::Answer(Answer::Accept)).await);
    game(world.by(BOB).says("q").await);

    assert_eq!(game(world.by(BOB).ask("board").await).id, invitation.id);
}

#[tokio::test]
async fn a_new_game_replaces_one_in_which_the_member_has_not_moved() {
    let mut world = World::new().await;
    let untouched = game(world.by(ANN).ask("start first:opponent").await);
    let hard = game(world.by(ANN).ask("start difficulty:hard").await);
    assert!(render(&world.by(ANN).ask("board").await).contains("Hard"));
    let old = render(&world.by(ANN).press(&untouched, Action::Refresh).await);
    assert!(old.ends_with("see the newer board"), "{old}");

    world = world.restart(SECOND).await;
    let played = game(world.by(ANN).send(Request::Press(Press::Play)).await);
    assert_ne!(played.id, hard.id);
    assert!(render(&world.by(ANN).ask("stats").await).contains("no results yet"));
    game(world.by(ANN).says("1").await);
    assert!(matches!(refusal(world.by(ANN).ask("start").await), Refusal::AlreadyPlaying(_)));
}

#[tokio::test]
async fn the_loser_of_21_has_to_say_it() {
    let world = World::new().await;
    let start = game(world.by(ANN).ask("start difficulty:hard").await);
    let lost = render(&Ok(Reply::posted(Board::at_rest(world.count(start, &[1, 5, 9, 13, 17]).await))));
    assert!(lost.contains("## 💥 @ann had to say 21!"), "{lost}");

    let start = game(world.by(ANN).ask("start difficulty:hard first:opponent").await);
    let won = render(&Ok(Reply::posted(Board::at_rest(world.count(start, &[4, 8, 12, 16, 20]).await))));
    assert!(won.contains("## 🏆 @ann won\n@app had to say 21."), "{won}");
}
