//! The unit of effort.

/// Effort, counted rather than timed so that equal work gives equal paths.
/// One unit is about one pass of a tight inner loop, or a few nanoseconds.
pub(crate) type Work = u64;
