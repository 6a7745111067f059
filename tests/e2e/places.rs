//! Servers, threads, DMs and user installs, and where the commands are registered.

use serde_json::{Value, json};

use crate::stories::{against_hard, duel, history, lose_to_hard};
use crate::support::discord::model::{APP, Channel, Id, Place};
use crate::support::discord::referee::{list, text};
use crate::support::until;
use crate::support::world::World;

const HOME: Id = Id::server(0);
const ABROAD: Id = Id::server(77);

fn named<'a>(commands: &'a [Value], name: &str) -> &'a Value {
    commands.iter().find(|command| command["name"] == name).unwrap()
}

fn names(items: &[Value]) -> String {
    let mut names: Vec<_> = items.iter().map(|item| text(&item["name"])).collect();
    names.sort_unstable();
    names.join(" ")
}

/// Each subcommand, with its options.
fn usage(command: &Value) -> Vec<String> {
    let line = |sub: &Value| format!("{}: {}", text(&sub["name"]), names(list(&sub["options"])));
    let mut lines: Vec<_> = list(&command["options"]).iter().map(line).collect();
    lines.sort();
    lines
}

#[test]
fn the_commands_and_their_options_are_spelled_as_documented() {
    let world = World::start();
    let state = world.discord.state();
    let commands = state.commands.registered(None);
    assert_eq!(names(commands), "Challenge move ngame ngame-admin play");
    let expected = [
        "board: ",
        "challenge: base clock final first game goal max min opponent steps twist",
        "challenges: allow",
        "daily: difficulty",
        "explain: base final game goal max min steps twist",
        "forget: ",
        "help: ",
        "hint: ",
        "history: ",
        "ladder: level",
        "leaderboard: board",
        "match: clock games opponent",
        "party: base clock final game goal max min steps twist",
        "puzzle: base final game goal max min steps twist",
        "resign: ",
        "start: base difficulty final first game goal max min private steps twist",
        "stats: player",
        "stop: player",
        "table: base clock final game goal max min steps twist",
        "tournament: begins clock games weekly",
    ];
    assert_eq!(usage(named(commands, "ngame")), expected);
    let expected = [
        "daily: post",
        "erase: ",
        "new-season: ",
        "remove: player",
        "settings: coach language solo timezone",
    ];
    assert_eq!(usage(named(commands, "ngame-admin")), expected);
}

#[test]
fn only_the_admin_command_is_kept_to_server_installs_and_manage_server() {
    let world = World::start();
    let state = world.discord.state();
    let reach = |name| {
        let command = named(state.commands.registered(None), name);
        json!([command["integration_types"], command["contexts"], command["default_member_permissions"]])
    };
    assert_eq!(reach("ngame-admin"), json!([[0], [0], "32"]));
    assert_eq!(reach("ngame"), json!([[0, 1], [0, 1, 2], null]));
}

#[test]
fn the_computer_plays_everywhere() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    for place in
        [Place::Thread(HOME), Place::BotDm, Place::GroupDm, Place::Foreign(ABROAD), Place::Restricted(ABROAD)]
    {
        let ann = ann.at(Channel::new(place));
        ann.slash("/ngame start min:3 max:5 base:10 final:30 difficulty:hard");
        let board = ann.slash("/move 14").shown();
        assert_eq!(ann.press(&board, "22").updated().winner(), Some(APP.id), "{place:?}");
    }
}

#[test]
fn people_duel_in_threads_group_dms_and_servers_without_the_app() {
    let world = World::start();
    for place in [Place::Thread(HOME), Place::GroupDm, Place::Foreign(ABROAD)] {
        let channel = Channel::new(place);
        let [ann, bob] = world.members(["ann", "bob"]).map(|member| member.at(channel));
        ann.press(&duel(&ann, &bob), "14").updated();
        assert_eq!(bob.slash("/move 19").public().totals(), [14, 19], "{place:?}");
    }
}

#[test]
fn challenges_and_parties_are_refused_where_nobody_could_see_them() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    for place in [Place::BotDm, Place::Restricted(ABROAD)] {
        let ann = ann.at(Channel::new(place));
        for reply in
            [ann.slash("/ngame challenge"), ann.slash("/ngame party"), ann.apps("Challenge", bob.user)]
        {
            let refusal = reply.private();
            assert!(refusal.says("/ngame start").buttons().map(|button| &button.label).eq(["Play"]));
        }
    }
}

#[test]
fn a_reply_that_is_forced_private_does_not_take_a_duels_board_away() {
    let world = World::start();
    let channel = Channel::new(Place::Foreign(ABROAD));
    let [ann, bob] = world.members(["ann", "bob"]).map(|member| member.at(channel));
    let board = ann.press(&duel(&ann, &bob), "14").updated();

    bob.at(Channel { place: Place::Restricted(ABROAD), ..channel }).slash("/move 19").shown();
    let board = world.watch(&board, |board| board.totals() == [14, 19]);
    assert_eq!(board.move_labels(), ["22", "23", "24"]);
}

#[test]
fn a_member_has_a_separate_game_in_each_channel() {
    let world = World::start();
    let [here] = world.members(["ann"]);
    let there = here.elsewhere();
    against_hard(&here);
    against_hard(&there);
    here.slash("/move 14").public();
    assert_eq!(there.suggestions(""), ["13", "14", "15"]);
    assert_eq!(history(&here), [14, 19]);
}

#[test]
fn without_embed_links_or_attach_files_everything_still_reads() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let ann = ann.at(Channel { embed_links: false, attach_files: false, ..world.channel });
    ann.press(&lose_to_hard(&ann), "Review").private().says("13");
    ann.slash("/ngame explain").private().says("20");

    let mut board = ann.slash("/ngame start min:1 max:1 final:1000").public();
    for _ in 0..100 {
        board = ann.press(&board, board.move_labels()[0]).updated();
    }
    assert_eq!(history(&ann).last(), Some(&200));
}

#[test]
fn switching_between_one_server_and_all_leaves_one_copy_of_each_command() {
    let mut world = World::start();
    let other = Id::server(1);
    for server in [Some(HOME), None, Some(other), Some(HOME)] {
        world.bot.stop();
        match server {
            Some(id) => world.bot.set("DISCORD_GUILD_ID", &id.to_string()),
            None => world.bot.unset("DISCORD_GUILD_ID"),
        }
        world.bot.spawn();
        until(&format!("commands under {server:?} alone"), || {
            let state = world.discord.state();
            let expected = |scope| if scope == server { 5 } else { 0 };
            let settled = |scope| state.commands.registered(scope).len() == expected(scope);
            state.gateway.fully_connected() && [None, Some(HOME), Some(other)].into_iter().all(settled)
        });
    }
    let [ann] = world.members(["ann"]);
    assert_eq!(against_hard(&ann).move_labels(), ["13", "14", "15"]);
}

#[test]
fn a_server_that_has_not_added_the_app_is_named_as_the_wrong_setting() {
    let mut world = World::unstarted(1);
    world.bot.set("DISCORD_GUILD_ID", &ABROAD.to_string());
    world.bot.spawn();
    assert!(matches!(world.bot.wait().code(), Some(1 | 2)));
    assert!(world.bot.log().contains("DISCORD_GUILD_ID"), "{}", world.bot.log());
}
