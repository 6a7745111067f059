//! Random play, in which the registry must keep its promises after every single step.

mod checks;
mod crowd;

use std::collections::HashSet;

use self::checks::{check_games, check_tables, count};
use self::crowd::Crowd;
use crate::delivery::Notice;
use crate::features::privacy::tests::forget::tables_naming;
use crate::testing::prelude::*;
use crate::view::tests::{DISCORD, assert_within_discords_limits};

const STEPS: u32 = 2_200;
const LEAST_RUNS: u64 = 2;
/// Runs beyond `LEAST_RUNS` are made only while a word of `WANTED` has not been seen.
const MOST_RUNS: u64 = 8;
/// Names of variants that must appear in some reply, to show that the runs reached the rare cases.
const WANTED: &str = "Overshot Cornered Resigned TimedOut Landed Lapsed Stopped Declined Cancelled Forgotten Rated \
    Share Review Hint Glimpse Left thinking TooManyGames AlreadyPlaying HelpWithheld NotYourTurn out \
    Toss Unplayed ConfirmResignation Continued Score Resignation Absence Lead Abandoned Pairing Finished \
    WentSecond LevelPassed PuzzleWon Champion RoundResult NoRepeat Double Cards Forbidden";

struct Run {
    crowd: Crowd,
    reached: HashSet<String>,
}

/// What happens next.
enum Turn {
    Restart(Duration),
    Wait(Duration),
    Request(Caller, Request),
}

#[tokio::test]
async fn random_play_keeps_every_promise() {
    let mut reached = HashSet::new();
    for (seed, pause) in (1..=MOST_RUNS).zip([Duration::ZERO, SECOND].into_iter().cycle()) {
        if seed > LEAST_RUNS && missed(&reached).is_empty() {
            break;
        }
        let mut run = Run { crowd: Crowd::new(seed), reached };
        let mut world = World::with_pause(pause).await;
        let mut live = Vec::new();
        for step in 1..=STEPS {
            let (refused, before);
            (world, refused) = run.step(world, &live).await;
            (before, live) = (live, check_games(&world).await);
            assert!(!refused || before == live, "seed {seed}, step {step}: a refusal changed something");
            if step.is_multiple_of(100) {
                check_tables(&world);
            }
        }

        // Left alone, every game and card ends, and all is shown.
        for _ in 0..PARTY_SEATS {
            run.wait(&mut world, 8 * DAY).await;
        }
        check_tables(&world);
        let registry = &world.registry;
        assert_eq!(
            (
                check_games(&world).await,
                registry.channels.keys(),
                registry.members.keys(),
                world.owed().await
            ),
            (vec![], vec![], vec![], vec![])
        );
        for rows in
            ["outbox", "cards WHERE open OR shown IS NOT revision", "pair_counts", "pair_keys", "help"]
        {
            assert_eq!(count(&world.sql(), rows), 0, "{rows}");
        }
        reached = run.reached;
    }
    assert_eq!(missed(&reached), [""; 0]);
}

fn missed(reached: &HashSet<String>) -> Vec<&'static str> {
    WANTED.split(' ').filter(|&word| !reached.contains(word)).collect()
}

impl Run {
    /// Does one random thing, and says whether it was refused.
    async fn step(&mut self, mut world: World, live: &[Game]) -> (World, bool) {
        match self.crowd.next_turn(live) {
            Turn::Restart(downtime) => {
                world = world.restart(downtime).await;
                self.wait(&mut world, Duration::ZERO).await;
            }
            Turn::Wait(span) => self.wait(&mut world, span).await,
            Turn::Request(caller, request) => {
                let request = if request == Request::Forget { world.forgetting() } else { request };
                world.take_notices();
                let outcome = world.as_caller(caller).send(request.clone()).await;
                for (notice, members) in world.take_notices() {
                    let people = if let Ok(Reply::Board { board, .. }) = &outcome {
                        board.game.people()
                    } else {
                        vec![]
                    };
                    let lost_round = matches!(&outcome, Ok(Reply::Board { board, .. }) if board.game.mover_lost_last_round());
                    assert!(members.iter().all(|member| people.contains(member)));
                    assert!(
                        lost_round
                            || matches!(notice, Notice::Game(Ping::KnockedOut(_)))
                            || !members.contains(&caller.member)
                    );
                }
                assert!(!matches!(outcome, Err(Failure::Fault(_))), "{request:?} gave {outcome:?}");
                self.look_at(&outcome, caller.place, Some(caller.member));
                self.tend_cards(&world).await;
                if outcome == Ok(Reply::Forgotten) {
                    assert_eq!(tables_naming(&world, caller.member), [""; 0]);
                }
                return (world, outcome.is_err());
            }
        }
        (world, false)
    }

    /// Lets time pass, and does what the registry's upkeep and the adapter would.
    async fn wait(&mut self, world: &mut World, span: Duration) {
        for board in world.wait(span).await {
            let place = board.game.place;
            self.look_at(&Ok(Reply::in_place(board)), place, None);
        }
        self.tend_cards(world).await;
    }

    async fn tend_cards(&mut self, world: &World) {
        world.settle_cards().await;
        for board in world.deliver().await {
            let place = board.game.place;
            self.look_at(&Ok(Reply::in_place(board)), place, None);
        }
        for card in world.changed_cards().await {
            let is_won = matches!(&card.event, Event::Puzzle(puzzle) if puzzle.won > 0);
            self.note([("Champion", !world.take_champions().is_empty()), ("PuzzleWon", is_won)]);
            let place = card.place;
            self.look_at(&Ok(Reply::Card(card)), place, None);
        }
    }

    fn look_at(&mut self, outcome: &Outcome, place: Place, caller: Option<MemberId>) {
        let screen = DISCORD.outcome(outcome);
        assert_within_discords_limits(&screen);
        let private = Audience::of(outcome) == Audience::Caller;
        assert!(outcome.is_ok() || private);
        let mut owner = caller;
        if let Ok(Reply::Board { board: Board { game, .. }, .. }) = outcome {
            assert_eq!(private, game.is_private());
            assert!(!game.is_private() || caller.is_none_or(|caller| game.seat_of(caller).is_some()));
            assert!(!game.is_live() || screen.rows.iter().flatten().any(|button| button.enabled));
            owner = game.mover().and_then(Player::member).or(caller);
            self.note([
                ("WentSecond", game.went_second()),
                ("LevelPassed", game.level().is_some() && game.is_clean_win()),
            ]);
        }
        if let Ok(Reply::Card(card)) = outcome {
            self.crowd.see_card(card);
        }
        self.crowd.see_buttons(screen.rows.iter().flatten().map(|button| button.press), place, owner);
        self.reached.extend(format!("{outcome:?}").split(|c: char| !c.is_alphabetic()).map(String::from));
    }

    fn note(&mut self, events: [(&str, bool); 2]) {
        self.reached
            .extend(events.into_iter().filter(|&(_, happened)| happened).map(|(word, _)| word.to_owned()));
    }
}
