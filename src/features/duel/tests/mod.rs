mod pings;
mod undrawn_rules;
