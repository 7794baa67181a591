//! Refusals of input that is too large or the wrong shape, made before anything is allocated for it.

use crate::diagnostics::{Problem, Result};
use crate::grid::Cell;

/// The most bytes of input: 16 MiB.
pub const MAX_BYTES: usize = 16 << 20;

pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Problem::TooLong.into());
    }
    Ok(())
}

/// Refuses an empty or oversized grid. Call it before allocating one.
pub fn check_size(rows: usize, cols: usize, limit: u32) -> Result<()> {
    if rows == 0 || cols == 0 {
        return Err(Problem::Empty.into());
    }
    if rows.max(cols) > limit as usize {
        return Err(Problem::TooLarge { rows, cols, limit }.into());
    }
    Ok(())
}

/// Refuses a row whose length differs from the first row's.
pub fn check_row_length(row: usize, length: usize, cols: usize) -> Result<()> {
    if length != cols {
        let cell = Cell::from((row, length.min(cols)));
        return Err(Problem::Ragged { cell, length, cols }.into());
    }
    Ok(())
}
