//! What is kept about members and servers, apart from their games and cards.

mod agenda;
mod daily;
mod ladder;
mod leaderboards;
pub mod pairs;
mod servers;
pub mod standings;
