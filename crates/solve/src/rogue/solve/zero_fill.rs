//! Fills a table over several steps, since touching tens of megabytes at once would stall one.

use crate::work::Meter;

/// Entries zeroed in one call. More takes fewer steps, but longer ones.
const ENTRIES_AT_ONCE: usize = 1 << 16;

/// Grows `table` towards `len` zeros, and says whether it got there.
pub(super) fn zero_fill(table: &mut Vec<u32>, len: usize, meter: &mut Meter) -> bool {
    let more = (len - table.len()).min(ENTRIES_AT_ONCE);
    table.reserve_exact(len - table.len());
    table.resize(table.len() + more, 0);
    meter.add(more / 4);
    table.len() == len
}
