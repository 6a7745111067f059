mod cards;
mod downloads;
mod help;
