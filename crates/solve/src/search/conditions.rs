//! What a path must do besides obeying the rules.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::{Cell, Grid};

use crate::unanswered::Unanswered;

/// The path begins with `prefix`, visits every cell of `through`, and visits none of `avoid`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Conditions<'a> {
    pub prefix: &'a [Cell],
    pub through: &'a [Cell],
    pub avoid: &'a [Cell],
}

impl Conditions<'_> {
    /// The cells of `through` that a path has yet to visit after `begun`, once each. Fails on a
    /// cell that is off `grid`, or that is both wanted and avoided.
    pub fn pins<T>(&self, grid: &Grid<T>, begun: &[Cell]) -> Result<Vec<Cell>> {
        for (list, cells) in [("through", self.through), ("avoid", self.avoid)] {
            if let Some(&cell) = cells.iter().find(|&&cell| !grid.contains(cell)) {
                return Err(Unanswered::OffTheGrid { list, cell }.into());
            }
        }
        let mut wanted = Grid::filled(grid.rows(), grid.cols(), false);
        begun.iter().for_each(|&cell| wanted[cell] = true);
        let mut pins = self.through.to_vec();
        pins.retain(|&cell| !std::mem::replace(&mut wanted[cell], true));
        match self.avoid.iter().find(|&&cell| wanted[cell]) {
            Some(&cell) => Err(Unanswered::VisitedAndAvoided { cell }.into()),
            None => Ok(pins),
        }
    }
}
