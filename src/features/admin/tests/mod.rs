mod languages;
pub mod seasons;
mod settings;
