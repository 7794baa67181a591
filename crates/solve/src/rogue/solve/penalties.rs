//! Held and Karp's bound, in whole numbers.
//!
//! Give each stop a penalty, and add those of both ends to every edge. A walk is a spanning tree of
//! the stops, and with the two edges to the depot it pays each penalty twice. So the cheapest
//! spanning tree, plus the start's penalty and the least of a coin, less twice all the penalties,
//! is no longer than any walk. That holds for any penalties, however they were found.
//! It assumes that steps are reversible, and do not depend on the walk so far.

use super::walk::StopId;

/// Costs and penalties count in this many parts of a turn. More allow finer penalties, but leave
/// less room in a [`Ranked`].
pub(super) const SCALE: i64 = 1 << 10;
/// No penalty is larger either way, so that a cost fits a [`Ranked`].
pub(super) const MAX_PENALTY: i64 = 1 << 34;

/// The coin at which it is cheapest to end.
pub(super) fn cheapest_end(penalties: &[i64]) -> usize {
    (1..penalties.len())
        .fold(1, |best, stop| if penalties[stop] < penalties[best] { stop } else { best })
}

/// The bound, in parts of a turn, given the cost of the cheapest spanning tree.
pub(super) fn scaled_bound(tree: i64, penalties: &[i64]) -> i64 {
    tree + penalties[0] + penalties[cheapest_end(penalties)] - 2 * penalties.iter().sum::<i64>()
}

/// A walk takes a whole number of turns, so a bound rounds up.
pub(super) fn whole_turns(scaled: i64) -> u64 {
    (scaled.max(0) as u64).div_ceil(SCALE as u64)
}

/// A cost and an index in one word, ordered so that a `BinaryHeap` yields the cheapest first.
pub(super) type Ranked = u64;

const INDEX_BITS: u32 = 25;
const COST_LIMIT: i64 = 1 << 38;

#[inline]
pub(super) fn rank(cost: i64, index: StopId) -> Ranked {
    ((COST_LIMIT - cost) as u64) << INDEX_BITS | u64::from(index)
}

#[inline]
pub(super) fn unrank(ranked: Ranked) -> (i64, usize) {
    (COST_LIMIT - (ranked >> INDEX_BITS) as i64, (ranked % (1 << INDEX_BITS)) as usize)
}
