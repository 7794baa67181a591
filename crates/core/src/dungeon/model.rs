//! What a dungeon is. Every value of these types is within the limits and can be solved.

use serde::{Deserialize, Serialize};

use crate::caption::Caption;
use crate::diagnostics::{Problem, Result};
use crate::grid::{Cell, Grid};
use crate::limits::{check_row_length, check_size};

/// What a room holds. It serialises as `{ "g": 3, "m": 1 }`, where a 0 may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Room {
    /// Gold gained on entering.
    #[serde(rename = "g", default)]
    pub gold: u32,
    /// Health lost on entering.
    #[serde(rename = "m", default)]
    pub damage: u32,
}

impl Room {
    /// The most gold or damage in one room.
    pub const MAX_VALUE: u32 = 1_000_000;

    /// A room with this gold and damage.
    pub const fn new(gold: u32, damage: u32) -> Self {
        Self { gold, damage }
    }
}

/// Where a path may end.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::EnumString,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    /// In any room.
    #[default]
    Anywhere,
    /// Only where every neighbouring room, lethal or not, has been visited.
    DeadEnd,
}

/// A rectangle of rooms, the hero's health and a stopping rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    pub rooms: Grid<Option<Room>>,
    pub hp: i64,
    pub stop: Stop,
    pub(super) caption: Caption,
}

impl Dungeon {
    pub const MAX_SIDE: u32 = 256;
    /// The largest health, either side of zero: JavaScript's largest safe integer.
    pub const MAX_HP: i64 = (1 << 53) - 1;

    pub fn from_rows(rows: &[impl AsRef<[Option<Room>]>], hp: i64, stop: Stop) -> Result<Self> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        Self::check_size(rows.len(), cols)?;
        let mut rooms = Vec::with_capacity(rows.len() * cols);
        for (index, row) in rows.iter().enumerate() {
            check_row_length(index, row.as_ref().len(), cols)?;
            rooms.extend_from_slice(row.as_ref());
        }
        Self::new(Grid::from_items(rows.len() as u32, cols as u32, rooms), hp, stop)
    }

    pub fn check_size(rows: usize, cols: usize) -> Result<()> {
        check_size(rows, cols, Self::MAX_SIDE)
    }

    /// `rooms` must already have passed [`Self::check_size`].
    pub fn new(rooms: Grid<Option<Room>>, hp: i64, stop: Stop) -> Result<Self> {
        if !(-Self::MAX_HP..=Self::MAX_HP).contains(&hp) {
            return Err(Problem::TooMuchHealth { limit: Self::MAX_HP }.into());
        }
        for cell in rooms.cells() {
            let Room { gold, damage } = rooms[cell].unwrap_or_default();
            if gold > Room::MAX_VALUE {
                return Err(Problem::TooMuchGold { cell, gold }.into());
            }
            if damage > Room::MAX_VALUE {
                return Err(Problem::TooMuchDamage { cell, damage }.into());
            }
        }
        Ok(Self { rooms, hp, stop, caption: Caption::default() })
    }

    pub fn rows(&self) -> u32 {
        self.rooms.rows()
    }

    pub fn cols(&self) -> u32 {
        self.rooms.cols()
    }

    #[inline]
    pub fn room(&self, cell: Cell) -> Option<Room> {
        self.rooms.get(cell).copied().flatten()
    }
}
