//! Refusals of input that is too large or the wrong shape, made before anything is allocated for it.

use crate::error::{Error, ErrorCode, Result};
use crate::grid::Cell;

/// The most bytes of input: 16 MiB.
const MAX_BYTES: usize = 16 << 20;

pub(crate) fn check_length(bytes: usize) -> Result<()> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(Error::new(ErrorCode::Limit, "The text is longer than the limit of 16 MiB."))
}

/// Refuses an empty or oversized grid. Call it before allocating one.
pub(crate) fn check_size(noun: &str, rows: usize, cols: usize, max_side: u32) -> Result<()> {
    if rows == 0 || cols == 0 {
        let message = format!("The {noun} is empty: it needs at least one row and one column.");
        return Err(Error::new(ErrorCode::InvalidPuzzle, message));
    }
    if rows.max(cols) > max_side as usize {
        let message =
            format!("The {noun} is {rows} x {cols}, past the limit of {max_side} x {max_side}.");
        return Err(Error::new(ErrorCode::Limit, message));
    }
    Ok(())
}

/// Refuses a row whose length differs from the first row's.
pub(crate) fn check_row_length(row: usize, length: usize, cols: usize) -> Result<()> {
    if length == cols {
        return Ok(());
    }
    let cell = Cell::new(row as u32, length.min(cols) as u32);
    let message = format!(
        "Every row must be as long as the first, which has {cols}, but the row at {cell} has {length}."
    );
    Err(Error::new(ErrorCode::InvalidPuzzle, message).at_cell(cell))
}
