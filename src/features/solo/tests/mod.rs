pub mod choosing;
mod games;
