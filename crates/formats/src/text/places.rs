//! Where in its text each cell of a puzzle is written.

use std::collections::BinaryHeap;

use goldtrail_board::drawing::Drawn;
use goldtrail_core::Puzzle;
use goldtrail_core::grid::Cell;

use super::source::Source;

/// Where in its text each cell of a puzzle is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places {
    /// Row by row.
    places: Vec<[u32; 2]>,
    cols: usize,
}

impl Places {
    pub(super) fn new(source: &Source, puzzle: &Puzzle, addresses: Vec<usize>) -> Self {
        let mut places = vec![[0; 2]; addresses.len()];
        let mut order: Vec<(usize, usize)> = addresses.into_iter().zip(0..).collect();
        // Only in the order of the text is this linear. A heap is less code than a sort.
        if !order.is_sorted() {
            order = BinaryHeap::from(order).into_sorted_vec();
        }
        for (address, index) in order {
            places[index] = source.place(address).into();
        }
        Self { places, cols: puzzle.drawing().size().1 as usize }
    }

    /// The line and the character within it, from 1. A cell that fills a short row has the row's,
    /// and one of a packed layer has the layer's. `None` is off the grid.
    pub fn of(&self, cell: Cell) -> Option<(u32, u32)> {
        let row = self.places.chunks(self.cols).nth(cell.row as usize)?;
        row.get(cell.col as usize).map(|&place| place.into())
    }

    #[doc(hidden)]
    pub fn as_pairs(&self) -> &[u32] {
        self.places.as_flattened()
    }
}
