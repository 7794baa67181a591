//! Rectangles of cells, and which cells neighbour which.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place on a grid, counted from 0 at the top left. It serialises as `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = "[row: number, col: number]")
)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Cell {
    /// Rows above this one.
    pub row: u32,
    /// Columns left of this one.
    pub col: u32,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Steps to `other` when moving north, east, south or west.
    #[doc(hidden)]
    #[inline]
    pub fn rook_distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// Steps to `other` when diagonals are allowed too.
    #[doc(hidden)]
    #[inline]
    pub fn king_distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

/// From a row and a column. One too large for `u32` gives a cell that is off every grid.
impl From<(usize, usize)> for Cell {
    fn from((row, col): (usize, usize)) -> Self {
        let narrow = |index| u32::try_from(index).unwrap_or(u32::MAX);
        Self::new(narrow(row), narrow(col))
    }
}

impl From<Cell> for (usize, usize) {
    fn from(cell: Cell) -> Self {
        (cell.row as usize, cell.col as usize)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

/// `a` to `z`, then `aa` and on.
pub fn row_name(row: u32) -> String {
    let mut name = if row < 26 { String::new() } else { row_name(row / 26 - 1) };
    name.push(char::from(b'a' + (row % 26) as u8));
    name
}

/// A step as (rows down, columns right).
pub type Offset = (i32, i32);

/// North, east, south, west.
pub const SIDES: [Offset; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// All eight neighbours, clockwise from north.
pub const RING: [Offset; 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// A rectangle of at least one cell, stored row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: u32,
    cols: u32,
    items: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(rows: u32, cols: u32, item: T) -> Self
    where
        T: Clone,
    {
        Self::from_items(rows, cols, vec![item; rows as usize * cols as usize])
    }

    pub fn from_items(rows: u32, cols: u32, items: Vec<T>) -> Self {
        debug_assert!(!items.is_empty() && items.len() == rows as usize * cols as usize);
        Self { rows, cols, items }
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn cols(&self) -> u32 {
        self.cols
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The `length` items of a row from `first` on.
    pub fn stretch_mut(&mut self, first: Cell, length: u32) -> &mut [T] {
        let index = self.index_of(first);
        &mut self.items[index..][..length as usize]
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    pub fn index_of(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    pub fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index as u32 / self.cols, index as u32 % self.cols)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub fn on_border(&self, cell: Cell) -> bool {
        cell.row == 0 || cell.col == 0 || cell.row + 1 == self.rows || cell.col + 1 == self.cols
    }

    /// The cell one `offset` from `cell`, unless that is off the grid.
    pub fn shifted(&self, cell: Cell, (down, right): Offset) -> Option<Cell> {
        let to = Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        self.contains(to).then_some(to)
    }

    /// The neighbours of `cell` among [`SIDES`] or [`RING`].
    pub fn around(&self, cell: Cell, offsets: &'static [Offset]) -> impl Iterator<Item = Cell> {
        offsets.iter().filter_map(move |&offset| self.shifted(cell, offset))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.items[self.index_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let index = self.index_of(cell);
        &mut self.items[index]
    }
}
