//! What can be wrong with a puzzle or a share code.

use serde::Serialize;

use super::{Cause, ErrorCode};
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    #[error("The text is longer than the limit of 16 MiB.")]
    TooLong,
    #[error("The puzzle is empty: it needs at least one row and one column.")]
    Empty,
    #[error("The puzzle is {rows} x {cols}, past the limit of {limit} x {limit}.")]
    TooLarge { rows: usize, cols: usize, limit: u32 },
    #[error(
        "Every row must be as long as the first, which has {cols}, but the row at {cell} has {length}."
    )]
    Ragged { cell: Cell, length: usize, cols: usize },
    #[error("This is another kind of puzzle.")]
    OtherKind,

    #[error("The {field} is longer than the limit of {limit} characters.")]
    CaptionTooLong { field: &'static str, limit: usize },

    #[error("hp is past the limit of {limit}.")]
    TooMuchHealth { limit: i64 },
    #[error("The room at {cell} has gold {gold}, past the limit of 1,000,000.")]
    TooMuchGold { cell: Cell, gold: u32 },
    #[error("The room at {cell} has damage {damage}, past the limit of 1,000,000.")]
    TooMuchDamage { cell: Cell, damage: u32 },

    #[error(
        "The character \"{glyph}\" at {cell} is not part of a map. \
         Use . or space, #, $, @, or a letter, * or & for a monster."
    )]
    NotATile { cell: Cell, glyph: char },
    #[error("The map has no @: mark where the rogue starts.")]
    NoStart,
    #[error("A map has exactly one @, but there is one at {first} and at {cell}.")]
    ExtraStart { first: Cell, cell: Cell },

    #[error("This link is damaged: its code was cut short or altered. Ask for it again.")]
    DamagedCode,
    #[error("This link was made by a newer version of Goldtrail. Update to open it.")]
    NewerVersion,
}

impl Cause for Problem {
    fn code(&self) -> ErrorCode {
        match *self {
            Self::TooLong
            | Self::TooLarge { .. }
            | Self::CaptionTooLong { .. }
            | Self::TooMuchHealth { .. }
            | Self::TooMuchGold { .. }
            | Self::TooMuchDamage { .. } => ErrorCode::Limit,
            Self::Empty | Self::OtherKind | Self::Ragged { .. } | Self::NotATile { .. } => {
                ErrorCode::InvalidPuzzle
            }
            Self::NoStart | Self::ExtraStart { .. } => ErrorCode::Draft,
            Self::DamagedCode => ErrorCode::DamagedCode,
            Self::NewerVersion => ErrorCode::NewerVersion,
        }
    }

    fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Ragged { cell, .. }
            | Self::TooMuchGold { cell, .. }
            | Self::TooMuchDamage { cell, .. }
            | Self::NotATile { cell, .. }
            | Self::ExtraStart { cell, .. } => Some(cell),
            _ => None,
        }
    }
}
