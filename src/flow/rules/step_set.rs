//! Steps as a set, whichever way they were typed.

use std::fmt;

use super::random::has_gaps;
use crate::engine::Steps;

/// Steps in a canonical form, so that the list `1,2,3` equals the range from 1 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepSet(Steps);

impl StepSet {
    pub fn of(steps: &Steps) -> Self {
        let range = Steps::range(steps.min().get(), steps.max().get()).ok().filter(|_| !has_gaps(steps));
        Self(range.unwrap_or(*steps))
    }
}

/// `1-3` or `1,3,4`, which is how it is stored.
impl fmt::Display for StepSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.is_list() {
            return write!(f, "{}-{}", self.0.min(), self.0.max());
        }
        f.write_str(&self.0.iter().map(|step| step.to_string()).collect::<Vec<_>>().join(","))
    }
}
