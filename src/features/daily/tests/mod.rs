mod attempts;
pub mod card;
pub mod tries;
mod zones;
