//! Ranking by a score. Every caller shares this one sort, which keeps the wasm small.

use std::collections::BinaryHeap;

/// The items from the highest score down, and in ascending order among near ties.
/// Scores must not be negative.
pub(crate) fn descending(scored: Vec<(f64, u32)>) -> impl Iterator<Item = u32> {
    let key =
        |(score, item): (f64, u32)| u64::from((score as f32).to_bits()) << 32 | u64::from(!item);
    let mut heap: BinaryHeap<u64> = scored.into_iter().map(key).collect();
    std::iter::from_fn(move || heap.pop().map(|key| !(key as u32)))
}
