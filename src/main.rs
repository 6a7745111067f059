//! ngame
fn main() {}
