//! Small conversions of steps and rules, which every source of rules shares.

use crate::engine::{Goal, Rules, Steps, Total};

/// The rules that count from `base`, and whose last safe number is `way` above it.
pub fn rules_with_way(steps: Steps, base: Total, way: i64, goal: Goal) -> Option<Rules> {
    Rules::new(steps, base, base.offset(way + i64::from(goal == Goal::Avoid)), goal).ok()
}

/// Whether some number between the smallest step and the largest is not a step.
pub fn has_gaps(steps: &Steps) -> bool {
    steps.max().get() - steps.min().get() >= steps.count()
}

/// The same steps, as a range if they have no gaps.
pub fn range_if_gapless(steps: Steps) -> Steps {
    Steps::range(steps.min().get(), steps.max().get()).ok().filter(|_| !has_gaps(&steps)).unwrap_or(steps)
}

/// A step list as it is typed and stored: `1,3,4`. `None` for a range.
pub fn written_list(steps: &Steps) -> Option<String> {
    steps.is_list().then(|| steps.iter().map(|step| step.to_string()).collect::<Vec<_>>().join(","))
}
