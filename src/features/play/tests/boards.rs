//! What players see, as snapshots.

use crate::engine::LIMIT;
use crate::testing::prelude::*;
use crate::view::tests::{DISCORD, assert_within_discords_limits, transcript};
use crate::view::{Attachment, View};

pub fn render(outcome: &Outcome) -> String {
    let privacy = if Audience::of(outcome) == Audience::Caller { "(private)\n" } else { "" };
    format!("{privacy}{}", transcript(&DISCORD.outcome(outcome)))
}

#[derive(Default)]
struct Album(Vec<String>);

impl Album {
    fn add(&mut self, caption: &str, outcome: Outcome) -> Option<Game> {
        self.0.push(format!("=== {caption}\n{}", render(&outcome)));
        if let Ok(Reply::Board { board, .. }) = outcome { Some(board.game) } else { None }
    }

    fn add_game(&mut self, caption: &str, game: Game) {
        self.add(caption, Ok(Reply::in_place(Board::at_rest(game))));
    }

    fn text(self) -> String {
        self.0.join("\n\n")
    }
}

#[tokio::test]
async fn against_the_computer() {
    let (mut world, mut album) = (World::with_pause(SECOND).await, Album::default());
    album.add("new", world.by(ANN).ask(&format!("start {EXAMPLE} difficulty:hard")).await);
    album.add("thinking", world.by(ANN).says("14").await);
    album.add("answered", Ok(Reply::in_place(world.wait(SECOND).await.remove(0))));
    game(world.by(ANN).says("22").await);
    album.add("lost", Ok(Reply::in_place(world.wait(SECOND).await.remove(0))));

    let ann = world.by(ANN);
    album.add("hundred", ann.at(2).ask("start game:hundred first:me").await);
    album.add("resigned to Medium", ann.at(2).says("q").await);
    album.add("losing moves", ann.at(3).ask("start steps:2,5,7 base:-3 final:3 goal:reach").await);
    album.add("passed the final number", ann.at(3).says("4").await);
    album.add("fifteen steps", ann.at(4).ask("start max:15 final:200").await);
    album.add("sixteen steps", ann.at(5).ask("start max:16 final:200").await);
    ann.at(5).ask("hint").await.unwrap();
    album.add("assisted and stopped", world.by(BOB).at(5).moderating().send(Request::Stop(ANN)).await);
    album.add("lapsed", Ok(Reply::in_place(world.wait(7 * DAY).await.remove(0))));
    insta::assert_snapshot!(album.text());
}

#[tokio::test]
async fn between_people() {
    let (mut world, mut album) = (World::new().await, Album::default());
    let (ann, bob, cat) = (world.by(ANN), world.by(BOB), world.by(CAT));
    let open = album.add("open challenge", cat.ask("challenge first:opponent clock:1d").await).unwrap();
    album.add("cancelled", cat.press(&open, Action::Answer(Answer::Cancel)).await);
    album.add(
        "declined",
        bob.press(&game(cat.challenge(BOB, "").await), Action::Answer(Answer::Decline)).await,
    );
    let named = album.add("named challenge", ann.challenge(BOB, EXAMPLE).await).unwrap();
    let duel = album.add("accepted", bob.press(&named, Action::Answer(Answer::Accept)).await).unwrap();
    album.add_game("rated result", world.count(duel, &[14, 19, 22, 26, 29]).await);
    album.add("rematch asked for", ann.press(&named, Action::Rematch).await);
    album.add_game("unrated landing", world.play_out(world.duel(2, "game:race-to-20 first:me").await).await);
    album.add("stats", ann.ask("stats").await);
    album.add("leaderboard", cat.ask("leaderboard").await);

    let lobby = game(ann.at(3).ask("party").await);
    album.add("lobby", bob.at(3).press(&lobby, Action::Answer(Answer::Join)).await);
    let party = world.party(4, &format!("{EXAMPLE} clock:1d")).await;
    album.add_game("party, one out", world.count(party, &[15, 20, 25, 30]).await);
    album.add("lobby lapsed", Ok(Reply::in_place(world.wait(10 * MINUTE).await.remove(0))));
    album.add("party, two out", Ok(Reply::in_place(world.wait(DAY).await.remove(0))));
    album.add("party won on time", Ok(Reply::in_place(world.wait(DAY).await.remove(0))));
    insta::assert_snapshot!(album.text());
}

#[tokio::test]
async fn the_daily_puzzle() {
    let (world, mut album) = (World::new().await, Album::default());
    let puzzle = album.add("new", world.by(ANN).ask("daily difficulty:hard").await).unwrap();
    album.add_game("solved", world.play_out(puzzle.clone()).await);
    album.add("shared", world.by(ANN).press(&puzzle, Action::Share).await);
    album.add("leaderboard", world.by(ANN).ask("leaderboard board:daily").await);
    insta::assert_snapshot!(album.text());
}

#[tokio::test]
async fn refusals() {
    let (world, mut album) = (World::new().await, Album::default());
    let ann = world.by(ANN);
    let starts = [
        "min:5",
        "min:0",
        "base:30",
        "final:1",
        "final:1000000000000001",
        "steps:1 min:1",
        "steps:1,`@everyone",
        "steps:1 final:10001",
    ];
    for options in starts {
        album.add(options, ann.ask(&format!("start {options}")).await);
    }
    album.add("clock:soon", ann.ask("challenge clock:soon").await);
    game(ann.ask(&format!("start {EXAMPLE}")).await);
    game(ann.at(2).ask("start game:hundred base:50 first:me").await);
    for (channel, text) in [
        (1, "12"),
        (1, "9"),
        (1, "4"),
        (1, "abc"),
        (1, "1.5"),
        (1, "11 13"),
        (1, &"9".repeat(40)),
        (2, "54"),
        (2, "11"),
    ] {
        album.add(text, ann.at(channel).says(text).await);
    }
    game(ann.says("13").await);
    album.add("already playing", ann.ask("start").await);
    game(ann.says("q").await);
    album.add("no game", ann.says("14").await);
    for channel in 3..=11 {
        game(ann.at(channel).ask(if channel == 3 { "challenge" } else { "start" }).await);
    }
    album.add("ten games", ann.ask("start").await);
    insta::assert_snapshot!(album.text());
}

#[test]
fn the_largest_boards_stay_inside_discords_limits() {
    let mut rng = crate::testing::dice();
    let step = 100_000_000_000;
    let longest_id = |number| MemberId(std::num::NonZeroU64::new(u64::MAX - number).unwrap());
    for more in [14, 15, LIMIT - step] {
        let draft = Draft { id: GameId(i64::MAX), ..crate::testing::draft(longest_id(0)) };
        let mut game =
            Game::lobby(draft, Some(crate::testing::setup(step, step + more, -LIMIT, LIMIT)), Clock::DEFAULT);
        (1..10).for_each(|guest| game.join(longest_id(guest)).unwrap());
        game.begin_party(draft.host, &mut rng).unwrap();
        game.leave(draft.host).unwrap();

        let mut moves = Vec::new();
        for _ in 0..5_000 {
            game.play(
                game.mover().and_then(Player::member).unwrap(),
                game.rules().unwrap().steps().min(),
                &mut rng,
            )
            .unwrap();
            moves.extend(game.tail.last());
        }
        assert_eq!(game.total().unwrap().to_string().len(), "-".len() + 15);
        let board = Board { deadline: Some(Timestamp(i64::MAX)), ..Board::at_rest(game.clone()) };
        assert_within_discords_limits(&DISCORD.board(&board));
        let form = crate::view::form(DISCORD.language, &game);
        assert!(form.title.len() <= 45 && form.placeholder.len() <= 100 || more < 15, "{form:?}");

        for (count, files) in [(40, true), (40, false), (5_000, true), (5_000, false)] {
            let history = History { game: game.clone(), moves: moves[..count].to_vec() };
            let screen = View { files, ..DISCORD }.outcome(&Ok(Reply::History(history)));
            assert_within_discords_limits(&screen);
            match &screen.attachment {
                Some(Attachment::Text { contents, .. }) => {
                    assert!(files && contents.lines().count() == count + 3);
                }
                _ => assert!(screen.to_markdown().contains(&moves[count - 1].total.to_string())),
            }
        }
    }
}
