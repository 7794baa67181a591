//! What a search knows of the cells, for showing. No search depends on it.

use goldtrail_core::grid::Cell;

/// What a search knows at one moment. Each layer has a byte a cell, row by row, or is empty.
#[derive(Default)]
pub struct Insight {
    /// How much of the cell the relaxation visits, from 0 to 255.
    pub wanted: Vec<u8>,
    /// Proven, where it is not 0: no path that beats the best so far visits the cell.
    pub useless: Vec<u8>,
    /// Proven, where it is not 0: every path that beats the best so far visits the cell.
    pub needed: Vec<u8>,
}

/// Where the hero can get to, in a puzzle whose steps do not depend on the path so far.
pub struct Flood {
    /// For each cell, row by row: the turns that it takes to get there, or `u32::MAX`.
    pub turns: Vec<u32>,
    /// The same for each coin.
    pub coins: Vec<u32>,
    /// A byte a cell, which is not 0 where the hero could stand but cannot get to.
    pub cut_off: Vec<u8>,
    /// The steps between open cells that a monster bars, each once.
    pub barred: Vec<[Cell; 2]>,
}
