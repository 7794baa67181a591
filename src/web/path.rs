//! Paths cross as one `Uint32Array` of row, col pairs, since they may have millions of cells.

use goldtrail_core::grid::Cell;

pub(super) fn from_pairs(pairs: &[u32]) -> Vec<Cell> {
    pairs.chunks_exact(2).map(|pair| Cell::new(pair[0], pair[1])).collect()
}

pub(super) fn to_pairs(path: Vec<Cell>) -> Vec<u32> {
    path.into_iter().map(|cell| [cell.row, cell.col]).collect::<Vec<_>>().into_flattened()
}
