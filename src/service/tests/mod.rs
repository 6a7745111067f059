//! Stories told to the service on simulated time, over a real database.

mod against_hard;
mod boards;
mod card_help;
mod chat;
mod choosing;
mod clocks;
mod coach;
mod confirmations;
mod courier;
mod daily;
mod daily_cards;
mod daily_tries;
mod downloads;
mod erasure;
mod fair_play;
mod forget;
mod home;
mod keeping;
mod knockout;
mod ladder;
mod languages;
mod leaderboards;
mod limits;
mod marking;
mod matches;
mod model;
mod old_buttons;
mod outages;
mod outbox;
mod pairs;
mod parties;
mod pings;
mod puzzle_cards;
mod ratings;
mod ready_checks;
mod seasons;
mod settings;
mod several_games;
mod solo;
mod storage;
mod table_model;
mod table_rounds;
mod table_seats;
mod tournament_ends;
mod tournament_model;
mod tournament_schedules;
mod tournaments;
mod twists;
mod undrawn_rules;
mod workers;
mod world;

use std::time::Duration;

use self::world::{Person, World, board, game, refusal};
use super::Outcome;
use crate::engine::Total;
use crate::flow::*;
use crate::testing::{ANN, BOB, CAT, member};

/// The rules of the worked example.
const EXAMPLE: &str = "min:3 max:5 base:10 final:30";
const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);
