//! What a puzzle supplies so that solutions to it can be judged.

use goldtrail_core::Puzzle;
use goldtrail_core::contract::PuzzleKind;
use goldtrail_core::dungeon::Stop;
use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::random::Random;

use crate::mistake::Suspect;

/// The most steps that plain backtracking takes on a puzzle of the suite.
pub(crate) const SUITE_WORK: u32 = 10_000;

/// Rows and columns. The first rungs are close, so that a solution whose time doubles with each
/// cell is seen to labour before it meets one that it cannot finish.
pub(crate) const LADDER: [(u32, u32); 17] = [
    (3, 6),
    (5, 4),
    (7, 3),
    (2, 11),
    (4, 6),
    (5, 5),
    (9, 3),
    (7, 4),
    (5, 6),
    (3, 11),
    (7, 5),
    (6, 6),
    (5, 8),
    (7, 7),
    (9, 8),
    (10, 10),
    (12, 12),
];

/// Every puzzle that it makes keeps the challenge's guarantees.
pub(crate) trait Challenge: PuzzleKind + PartialEq + Into<Puzzle> {
    /// One way to make a mistake.
    type Rule;

    const EXAMPLES: &[&str];
    const TRAPS: &[&str];
    /// The sizes of the seeded puzzles, smallest first, and how many there are of each.
    const SIZES: &[(u32, u32, usize)];
    /// How many puzzles [`Self::large`] has for one size.
    const LARGE_FORMS: usize;

    /// One of the examples or traps.
    fn written(text: &str, stop: Stop) -> Self;

    fn seeded(rows: u32, cols: u32, stop: Stop, random: &mut Random) -> Self;

    /// It has this many cells, but may have another shape.
    fn large(form: usize, rows: u32, cols: u32, stop: Stop, random: &mut Random) -> Self;

    fn rising(step: u32, stop: Stop, random: &mut Random) -> Option<Self>;

    /// The right answer, unless plain backtracking needs more than `work` steps for it.
    fn answer(&self, work: u32) -> Option<u64>;

    /// Every puzzle that is one edit simpler, boldest edits first. No chain of them is endless.
    fn simpler(&self) -> Vec<Self>;

    /// Of two that fit every answer, the earlier is named.
    fn wrong_rules(stop: Stop) -> Vec<Suspect<Self::Rule>>;

    /// Whether `rule` can give `answer`, unless it needs more than `work` steps to tell.
    fn can_give(&self, rule: &Self::Rule, answer: u64, work: u32) -> Option<bool>;
}

pub(crate) fn pick<T: Copy>(random: &mut Random, options: &[T]) -> T {
    options[random.below(options.len())]
}

/// The rows and the columns that stay when some are cut out.
pub(crate) type Cut = (Vec<u32>, Vec<u32>);

/// Every way to cut half of a grid, a row, a column, or one of each.
pub(crate) fn cuts<T>(grid: &Grid<T>) -> Vec<Cut> {
    let less = |side: u32, first: u32, count: u32| -> Vec<u32> {
        (0..side).filter(|at| !(first..first + count).contains(at)).collect()
    };
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut spans = Vec::new();
    spans.extend([rows.div_ceil(2), 0].map(|first| (first, rows / 2, 0, 0)));
    spans.extend([cols.div_ceil(2), 0].map(|first| (0, 0, first, cols / 2)));
    spans.extend((0..rows).map(|row| (row, 1, 0, 0)));
    spans.extend((0..cols).map(|col| (0, 0, col, 1)));
    // Some mistakes show only on a square.
    spans.extend((0..rows.min(cols)).map(|line| (line, 1, line, 1)));
    spans.retain(|&(_, down, _, across)| down + across > 0 && down < rows && across < cols);
    let cut = |(row, down, col, across)| (less(rows, row, down), less(cols, col, across));
    spans.into_iter().map(cut).collect()
}

pub(crate) fn cut_out<T: Copy>(grid: &Grid<T>, (rows, cols): &Cut) -> Grid<T> {
    let items = rows.iter().flat_map(|&row| cols.iter().map(move |&col| grid[Cell::new(row, col)]));
    Grid::from_items(rows.len() as u32, cols.len() as u32, items.collect())
}

/// Whether a cell is on a path that winds through the whole grid and never touches itself.
pub(crate) fn winds_through(cell: Cell, rows: u32, cols: u32, is_upright: bool) -> bool {
    let (line, along, length) =
        if is_upright { (cell.col, cell.row, rows) } else { (cell.row, cell.col, cols) };
    line % 2 == 0 || along == if line % 4 == 1 { length - 1 } else { 0 }
}
