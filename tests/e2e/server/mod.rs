//! Tests of the test server, since every other test trusts its verdicts.

mod limits;
mod protocol;
