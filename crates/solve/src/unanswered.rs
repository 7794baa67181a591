//! Why a question about a sound puzzle has no answer.

use goldtrail_core::diagnostics::{Cause, ErrorCode, Fault};
use goldtrail_core::grid::Cell;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Unanswered {
    #[error("The prefix is not a legal path. {}", fault.message)]
    IllegalPrefix { cell: Cell, fault: Fault },
    #[error(
        "The answer is unproven at the time limit: it lies between {gold} and {bound}. \
         Allow more time, or call solve for the best path so far."
    )]
    Unproven { gold: u64, bound: u64 },
    #[error("The cell {cell} in {list} is off the grid.")]
    OffTheGrid { list: &'static str, cell: Cell },
    #[error("No path can both visit and avoid {cell}.")]
    VisitedAndAvoided { cell: Cell },
    #[error("No path can reach {cell}.")]
    OutOfReach { cell: Cell },
    #[error("No path meets all of prefix, through and avoid.")]
    NoSuchPath,
    #[error("No dead end can be reached from the prefix, so no path begins with it.")]
    NoDeadEnd,
    #[error(
        "No path that meets all of prefix, through and avoid was found in time. There may be one."
    )]
    NoPathYet,
    #[error("The best path is unproven at the time limit. Allow more time.")]
    OptimumUnproven,
    #[error("This kind of puzzle takes no through or avoid.")]
    Unsupported,
    #[error("limit must be 1 or more, not 0.")]
    NoPathsWanted,
    #[error(
        "The best path has {cells} cells, past the limit of {limit} that a review lists. \
         Call solve for it."
    )]
    TooLongToList { cells: usize, limit: usize },
    #[error(
        "A generated puzzle of this kind is from {least} x {least} to the limit of \
         {limit} x {limit}, not {rows} x {cols}."
    )]
    CannotGenerate { rows: u32, cols: u32, least: u32, limit: u32 },
}

impl Cause for Unanswered {
    fn code(&self) -> ErrorCode {
        match *self {
            Self::IllegalPrefix { .. } => ErrorCode::InvalidPrefix,
            Self::TooLongToList { .. } => ErrorCode::Limit,
            Self::CannotGenerate { rows, cols, limit, .. } if rows.max(cols) > limit => {
                ErrorCode::Limit
            }
            Self::OffTheGrid { .. }
            | Self::CannotGenerate { .. }
            | Self::Unsupported
            | Self::NoPathsWanted => ErrorCode::InvalidArgument,
            Self::VisitedAndAvoided { .. }
            | Self::OutOfReach { .. }
            | Self::NoSuchPath
            | Self::NoDeadEnd => ErrorCode::Impossible,
            Self::Unproven { .. } | Self::NoPathYet | Self::OptimumUnproven => ErrorCode::Unproven,
        }
    }

    fn cell(&self) -> Option<Cell> {
        match *self {
            Self::IllegalPrefix { cell, .. }
            | Self::OffTheGrid { cell, .. }
            | Self::VisitedAndAvoided { cell }
            | Self::OutOfReach { cell } => Some(cell),
            _ => None,
        }
    }
}
