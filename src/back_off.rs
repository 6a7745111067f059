//! How long to wait before trying again.

use std::time::Duration;

/// Waits that begin at `first`, and double with each failure until they reach `longest`.
#[derive(Clone, Copy, Debug)]
pub struct BackOff {
    pub first: Duration,
    pub longest: Duration,
}

impl BackOff {
    /// The wait after a failure, when `earlier_failures` came before it in a row.
    pub fn wait(self, earlier_failures: u32) -> Duration {
        self.first.saturating_mul(2_u32.saturating_pow(earlier_failures)).min(self.longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_up_to_the_longest_and_stays_there() {
        let back_off = BackOff { first: Duration::from_secs(1), longest: Duration::from_secs(5) };
        let waits = [0, 1, 2, 3, 32, u32::MAX].map(|failures| back_off.wait(failures).as_secs());
        assert_eq!(waits, [1, 2, 4, 5, 5, 5]);
    }
}
