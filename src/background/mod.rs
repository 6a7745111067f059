//! Work that no request waits for: the supervisor that keeps workers running, and the queue that feeds them.

mod queue;
mod supervisor;

pub use queue::{Completion, FairQueue};
pub use supervisor::Supervisor;
