//! Deleting what is stored about a member or a server, and what has grown too old to keep.

pub mod erase;
pub mod purge;
