//! A server's daily card across midnights, kills and outages.

use crate::ladder::win;
use crate::stories::side_by_side;
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Id, Place, Role};
use crate::support::until;
use crate::support::world::World;

/// The start of 2027-01-01, in seconds since 1970.
const NEW_YEAR: i64 = 1_798_761_600;
const HOUR: i64 = 3_600;
const DAY: i64 = 24 * HOUR;

#[test]
fn each_days_card_is_posted_once_through_kills_and_outages() {
    let mut world = World::unstarted(1);
    world.bot.set_date(NEW_YEAR + 12 * HOUR);
    world.bot.start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let first = world.add("admin", Role::Moderator).slash("/ngame-admin daily post:true").public();
    win(&ann, ann.press(&first, "Play").private());
    win(&bob, bob.slash("/ngame daily difficulty:hard").private());
    world.settle();

    // The card is posted at midnight, but the bot is killed before it hears of that.
    restart_at(&mut world, NEW_YEAR + DAY - 2, Some(Fault::ResponseLost));
    until("the second card", || cards(&world).len() == 2);
    restart_at(&mut world, NEW_YEAR + DAY + 60, None);
    world.settle();
    let [first, second] = cards(&world).try_into().unwrap();
    assert!(second.says("1 day").mentions(ann.user) && !second.mentions(bob.user), "{second}");
    assert!(first.offers("Explain") && !first.offers("Play"), "{first}");
    assert!(bob.press(&first, "Explain").private().offers("Hard"));

    // Discord takes no post for the whole of the third day, whose card is then left out.
    let posts = world.discord.state().faults.requests(Route::ChannelPost);
    restart_at(&mut world, NEW_YEAR + 2 * DAY, Some(Fault::ServerError(500)));
    until("a try at the third card", || world.discord.state().faults.requests(Route::ChannelPost) > posts);
    restart_at(&mut world, NEW_YEAR + 3 * DAY + HOUR, None);
    until("the fourth card", || cards(&world).iter().any(|card| card.has("2027-01-04")));
    world.settle();

    let [first, _, fourth] = cards(&world).try_into().unwrap();
    assert!(fourth.says("2027-01-04").offers("Play"), "{fourth}");
    bob.press(&bob.press(&first, "Explain").private(), "Hard").private().says("179");
    assert_eq!(world.discord.state().pings(), []);
}

#[test]
fn a_card_that_discord_refuses_at_midnight_is_tried_again() {
    side_by_side([Fault::AutoMod, Fault::InvalidForm], |fault| {
        let mut world = World::unstarted(1);
        world.bot.set_date(NEW_YEAR + 12 * HOUR);
        world.bot.start();
        world.add("admin", Role::Moderator).slash("/ngame-admin daily post:true").public();
        world.settle();

        world.inject(fault.on(Route::ChannelPost));
        world.bot.kill();
        world.bot.set_date(NEW_YEAR + DAY);
        world.bot.start();
        until("the second card", || cards(&world).len() == 2);
        assert!(cards(&world)[1].says("2027-01-02").offers("Play") && world.discord.state().faults.spent());
    });
}

#[test]
fn a_card_that_closes_in_an_archived_thread_is_edited_after_the_next_post_there() {
    let mut world = World::start();
    world.channel = Channel::new(Place::Thread(Id::server(0)));
    let [ann] = world.members(["ann"]);
    let card = ann.slash("/ngame tournament").public();
    world.settle();

    world.discord.state().archive_thread(world.channel);
    ann.press(&card, "Cancel").private();
    world.settle();
    assert!(world.current(&card).offers("Join"));

    ann.slash("/ngame start").public();
    world.watch(&card, |card| !card.offers("Join"));
}

fn cards(world: &World) -> Vec<Message> {
    world.discord.state().public_messages(world.channel)
}

/// Kills the bot, and starts it on another date with this fault on every post.
fn restart_at(world: &mut World, date: i64, fault: Option<Fault>) {
    world.bot.kill();
    world.discord.state().faults.clear();
    if let Some(fault) = fault {
        world.inject(fault.on(Route::ChannelPost).always());
    }
    world.bot.set_date(date);
    world.bot.start();
}
