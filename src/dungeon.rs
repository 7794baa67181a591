//! Building and reading a dungeon.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::dungeon::{self, Room, Stop};
use goldtrail_core::grid::Cell;

use crate::puzzle::Dungeon;

/// A rectangle of rooms, the hero's health and a stopping rule.
impl Dungeon {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u32 = dungeon::Dungeon::MAX_SIDE;
    /// The largest health, either side of zero: JavaScript's largest safe integer.
    pub const MAX_HP: i64 = dungeon::Dungeon::MAX_HP;

    /// Builds a dungeon from its rows, in which `None` is a place with no room.
    pub fn from_rows(rows: &[impl AsRef<[Option<Room>]>], hp: i64, stop: Stop) -> Result<Self> {
        dungeon::Dungeon::from_rows(rows, hp, stop).map(Self)
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.0.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.0.cols()
    }

    /// The room at `cell`, if there is one.
    pub fn room(&self, cell: Cell) -> Option<Room> {
        self.0.room(cell)
    }

    /// The starting health. A path counts while its total damage is below it.
    pub fn hp(&self) -> i64 {
        self.0.hp
    }

    /// The stopping rule.
    pub fn stop(&self) -> Stop {
        self.0.stop
    }
}
