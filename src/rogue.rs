//! Building and reading a rogue map.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use goldtrail_core::rogue;

use crate::puzzle::Map;

/// A rectangle of `.` or space (floor), `#` (wall), `$` (coin), `@` (start) and sleeping
/// monsters (`a-z`, `A-Z`, `*`, `&`). It is a draft unless it has exactly one `@`.
impl Map {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u32 = rogue::Map::MAX_SIDE;

    /// Builds a map from rows of equal length.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        rogue::Map::from_rows(rows).map(Self)
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.0.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.0.cols()
    }

    /// The map as text, one string a row.
    pub fn to_rows(&self) -> Vec<String> {
        self.0.to_rows()
    }

    /// The character at `cell`, unless that is off the map.
    ///
    /// ```
    /// let map = goldtrail::Map::from_rows(&["@.", "g$"])?;
    /// assert_eq!(map.glyph((1, 0).into()), Some('g'));
    /// assert_eq!(map.cells().filter(|&(_, glyph)| glyph == '$').count(), 1);
    /// # Ok::<(), goldtrail::Error>(())
    /// ```
    pub fn glyph(&self, cell: Cell) -> Option<char> {
        self.0.tiles.get(cell).map(|tile| tile.glyph())
    }

    /// Every cell and its character, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        self.0.tiles.cells().map(|cell| (cell, self.0.tiles[cell].glyph()))
    }
}

/// How many coins can be collected without waking a monster. Exact, and linear in the cells.
///
/// ```
/// let map = goldtrail::Map::from_rows(&["@..#..", "$.$g.$", "...#.."])?;
/// assert_eq!(goldtrail::rogue_gold(&map)?, 2);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn rogue_gold(map: &Map) -> Result<u64> {
    goldtrail_solve::rogue::rogue_gold(&map.0)
}
