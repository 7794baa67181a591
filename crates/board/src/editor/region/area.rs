//! A rectangle of a grid's cells.

use goldtrail_core::grid::{Cell, Grid};
use serde::Serialize;

/// At least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Area {
    pub top: u32,
    pub left: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Area {
    pub const EVERYTHING: Self = Self { top: 0, left: 0, rows: u32::MAX, cols: u32::MAX };

    /// The nearest area that lies on `grid`.
    pub fn within<T>(self, grid: &Grid<T>) -> Self {
        let (top, left) = (self.top.min(grid.rows() - 1), self.left.min(grid.cols() - 1));
        let rows = self.rows.min(grid.rows() - top).max(1);
        Self { top, left, rows, cols: self.cols.min(grid.cols() - left).max(1) }
    }

    /// The first row below it.
    pub fn bottom(self) -> u32 {
        self.top + self.rows
    }

    /// The first column to its right.
    pub fn right(self) -> u32 {
        self.left + self.cols
    }

    pub fn contains(self, Cell { row, col }: Cell) -> bool {
        (self.top..self.bottom()).contains(&row) && (self.left..self.right()).contains(&col)
    }

    /// Copies `items`, which must be of this size, to this place on `grid`.
    pub fn write<T: Copy>(self, grid: &mut Grid<T>, items: &Grid<T>) {
        for (row, items) in (self.top..).zip(items.items().chunks(self.cols as usize)) {
            grid.stretch_mut(Cell::new(row, self.left), self.cols).copy_from_slice(items);
        }
    }
}
