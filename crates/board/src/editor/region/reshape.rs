//! Grids made from grids: cropped, flipped, turned, shifted, or with lines added or removed.

use goldtrail_core::grid::{Cell, Grid, Offset};

use super::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
#[strum(serialize_all = "camelCase")]
pub enum Turn {
    /// Left and right change places.
    FlipAcross,
    /// Top and bottom change places.
    FlipDown,
    RotateRight,
    RotateLeft,
}

/// Adds as many rows or columns as a selection spans, or removes those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
#[strum(serialize_all = "camelCase")]
pub enum Splice {
    InsertAbove,
    InsertBelow,
    InsertLeft,
    InsertRight,
    DeleteRows,
    DeleteColumns,
}

impl Splice {
    /// The change to the board, and what is selected after it: whatever is new, if anything is.
    pub(super) fn plan(self, area: Area) -> (Reshape, Area) {
        let none = Lines::default();
        let add = |at, added| Lines { at, added, removed: 0 };
        let remove = |at, removed| Lines { at, removed, added: 0 };
        let (rows, cols) = match self {
            Self::InsertAbove => (add(area.top, area.rows), none),
            Self::InsertBelow => (add(area.bottom(), area.rows), none),
            Self::InsertLeft => (none, add(area.left, area.cols)),
            Self::InsertRight => (none, add(area.right(), area.cols)),
            Self::DeleteRows => (remove(area.top, area.rows), none),
            Self::DeleteColumns => (none, remove(area.left, area.cols)),
        };
        let area = Area { top: area.top.max(rows.at), left: area.left.max(cols.at), ..area };
        (Reshape::Splice { rows, cols }, area)
    }
}

/// A change to the rows, or to the columns: some go from `at` on, and blank ones come there.
#[derive(Clone, Copy, Default)]
pub(super) struct Lines {
    at: u32,
    removed: u32,
    added: u32,
}

impl Lines {
    fn count(self, before: u32) -> u32 {
        before + self.added - self.removed
    }

    fn origin(self, line: u32) -> u32 {
        match line.checked_sub(self.at) {
            None => line,
            Some(past) if past < self.added => NOWHERE,
            Some(_) => line - self.added + self.removed,
        }
    }
}

/// Off every grid.
const NOWHERE: u32 = u32::MAX;

/// It knows nothing of what cells hold, so all kinds of puzzle share one copy of its code.
#[derive(Clone, Copy)]
pub(super) enum Reshape {
    /// Whatever of the area is off the grid comes out blank.
    Crop(Area),
    Turn(Turn),
    /// What leaves by one side comes back by the other, so nothing is lost.
    Shift(Offset),
    Splice {
        rows: Lines,
        cols: Lines,
    },
}

impl Reshape {
    /// The size that it makes of a grid.
    #[inline(never)]
    pub fn size(&self, (height, width): (u32, u32)) -> (u32, u32) {
        match *self {
            Self::Crop(area) => (area.rows, area.cols),
            Self::Turn(Turn::RotateRight | Turn::RotateLeft) => (width, height),
            Self::Turn(_) | Self::Shift(_) => (height, width),
            Self::Splice { rows, cols } => (rows.count(height), cols.count(width)),
        }
    }

    /// Where a cell of the new grid was in the old one.
    #[inline(never)]
    fn origin(&self, Cell { row, col }: Cell, (height, width): (u32, u32)) -> Cell {
        let back = |line: u32, by: i32, length: u32| {
            (i64::from(line) - i64::from(by)).rem_euclid(length.into()) as u32
        };
        let (row, col) = match *self {
            Self::Crop(area) => (area.top + row, area.left + col),
            Self::Turn(Turn::FlipAcross) => (row, width - 1 - col),
            Self::Turn(Turn::FlipDown) => (height - 1 - row, col),
            Self::Turn(Turn::RotateRight) => (height - 1 - col, row),
            Self::Turn(Turn::RotateLeft) => (col, width - 1 - row),
            Self::Shift((down, right)) => (back(row, down, height), back(col, right, width)),
            Self::Splice { rows, cols } => (rows.origin(row), cols.origin(col)),
        };
        Cell::new(row, col)
    }

    #[inline(never)]
    pub fn apply<T: Copy>(&self, old: &Grid<T>, blank: T) -> Grid<T> {
        let before = (old.rows(), old.cols());
        let (rows, cols) = self.size(before);
        let mut grid = Grid::filled(rows, cols, blank);
        for row in 0..rows {
            for (col, item) in (0..).zip(grid.stretch_mut(Cell::new(row, 0), cols)) {
                *item = old.get(self.origin(Cell::new(row, col), before)).copied().unwrap_or(blank);
            }
        }
        grid
    }
}
