//! A puzzle's card, with a class and with a crowd.

use std::time::{Duration, Instant};

use crate::expert::GO_SECOND;
use crate::ladder::win;
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Place, Role};
use crate::support::member::Member;
use crate::support::world::World;

const CROWD: usize = 500;

/// Each player presses on their message, `burst` of them at once. A late answer fails the test.
fn press_all(players: &[Member], messages: &[Message], label: &str, burst: usize) -> Vec<Message> {
    let presses: Vec<_> = players.iter().zip(messages).collect();
    let begin = |&(player, message): &(&Member, &Message)| player.begin(player.pressing(message, label));
    let bursts = presses.chunks(burst).flat_map(|burst| burst.iter().map(begin).collect::<Vec<_>>());
    bursts.map(|press| press.wait().private()).collect()
}

#[test]
fn a_class_of_28_leaves_one_public_message() {
    let world = World::start();
    let [teacher] = world.members(["teacher"]);
    let class = world.members(["pupil"; 28]);
    let card = teacher.slash("/ngame puzzle game:got-it").public();

    for pupil in &class {
        let board = pupil.press(&card, "Play").private();
        assert!(board.offers(GO_SECOND) && !board.offers("Hint"), "{board}");
        let lost = pupil.press(&pupil.press(&board, GO_SECOND).updated(), "Resign").updated();
        assert!(!lost.offers("Review"), "{lost}");
        win(pupil, pupil.press(&lost, "Try again").private());
    }
    assert!(!class[0].press(&card, "Results").private().mentions(class[1].user));
    let results = teacher.press(&card, "Results").private();
    assert!(class.iter().all(|pupil| results.mentions(pupil.user)) && !results.offers("Next"), "{results}");

    teacher.press(&card, "Close").private();
    let closed = world.watch(&card, |card| card.offers("Explain"));
    let named: Vec<_> = class.iter().map(|pupil| closed.mentions(pupil.user)).collect();
    assert_eq!(named, [[true; 10].as_slice(), &[false; 18]].concat());
    class[0].press(&closed, "Explain").private().says("23");
    assert_eq!(world.discord.state().public_messages(world.channel), [closed]);
    assert_eq!(world.discord.state().pings(), []);
}

#[test]
fn results_download_as_a_file_in_which_every_name_and_id_stays_text() {
    let world = World::start();
    let [teacher] = world.members(["teacher"]);
    let class = world.members(["李华", "=1+1", "gone", "Zoë, \"Z\""]);
    let card = teacher.slash("/ngame puzzle min:1 max:4 final:4 goal:reach").public();
    for (pupil, said) in class.iter().zip(["4", "4", "4", "1"]) {
        pupil.press(&pupil.press(&card, "Play").private(), said).updated();
    }
    world.discord.state().users.remove("gone");
    let results = teacher.press(&card, "Results").private();
    // The wait is longer than an answer may take, so the file follows a deferral.
    world.inject(Fault::RateLimit(Duration::from_secs(2)).on(Route::Lookup));

    let reply = teacher.press(&results, "Download").private();
    let file = str::from_utf8(&reply.says("Some names are blank").files[0].data).unwrap();
    let [li, formula, gone, zoe] = class.each_ref().map(Member::id);
    let (headings, rows) = file.split_once("\r\n").unwrap();
    assert!(
        headings.starts_with("\u{feff}\"Name\",\"Discord ID\",\"Ladder level\",\"1. Race to 4 ("),
        "{headings}"
    );
    let expected = [
        format!(r#""'=1+1","'{formula}",0,1,"won""#),
        format!(r#""Zoë, ""Z""","'{zoe}",0,1,"not won""#),
        format!(r#""李华","'{li}",0,1,"won""#),
        format!(r#""","'{gone}",0,1,"won""#),
    ];
    assert_eq!(rows.lines().collect::<Vec<_>>(), expected);
    assert_eq!(world.current(&results), results);
    teacher.press(&results, "Download").private().says("once a minute");
}

#[test]
fn five_hundred_play_one_card_and_it_shows_the_last_of_them_after_a_kill() {
    crowd_plays_in_bursts_of(50);
}

#[test]
#[ignore = "a debug build needs both cores to itself to meet Discord's deadline"]
fn five_hundred_who_all_press_at_once_are_each_answered_in_time() {
    crowd_plays_in_bursts_of(CROWD);
}

fn crowd_plays_in_bursts_of(burst: usize) {
    let mut world = World::start();
    let host = world.add("host", Role::Member);
    let crowd = world.members(["player"; CROWD]);
    let posted = Instant::now();
    let card = host.slash("/ngame puzzle min:1 max:4 final:4 goal:reach").public();

    let boards = press_all(&crowd, &vec![card.clone(); CROWD], "Play", burst);
    let wins = press_all(&crowd, &boards, "4", burst);
    assert!(wins.iter().map(Message::winner).eq(crowd.iter().map(|player| Some(player.id()))));
    world.bot.crash_and_restart();

    world.watch(&card, |card| card.prose().matches("500").count() == 2);
    // The first edit only checks that the channel's route works.
    let edits = world.discord.state().faults.requests(Route::ChannelMessage) - 1;
    assert!(5 * edits as u64 <= posted.elapsed().as_secs(), "{edits} edits in {:?}", posted.elapsed());
    assert_eq!(world.discord.state().public_messages(world.channel).len(), 1);

    let first = host.press(&card, "Results").private();
    let second = host.press(&first, "Next").updated();
    assert!(second.id == first.id && second.offers("Previous"), "{second}");
}

#[test]
fn a_card_whose_response_was_lost_is_kept_up_to_date_and_not_posted_again() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    world.inject(Fault::ResponseLost.on(Route::Callback));
    let card = ann.slash("/ngame puzzle").public();
    ann.press(&card, "Close").private();
    let closed = world.watch(&card, |card| card.offers("Explain"));
    assert_eq!(world.discord.state().public_messages(world.channel), [closed]);
}

#[test]
fn no_card_is_posted_where_it_could_not_be_kept_up_to_date() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let mute = Channel { send_messages: false, ..Channel::new(Place::HOME) };
    for channel in [mute, Channel::new(Place::GroupDm), Channel::new(Place::BotDm)] {
        let refusal = ann.at(channel).slash("/ngame puzzle").private();
        assert!(!refusal.offers("Results"), "{refusal}");
    }
}
