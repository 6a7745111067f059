//! A screen's blocks as the text of each medium.

mod ansi;
mod markdown;
