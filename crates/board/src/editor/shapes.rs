//! Which cells a tool covers.

use goldtrail_core::grid::{Cell, Grid, SIDES};

use crate::drawing::Drawing;

/// Visits the cells from `from` to `to`, each touching the last by a side or a corner.
pub fn line(from: Cell, to: Cell, visit: &mut dyn FnMut(Cell)) {
    let steps = from.king_distance(to).max(1);
    let blend = |a: u32, b: u32, step: u32| (a * (steps - step) + b * step + steps / 2) / steps;
    for step in 0..=steps {
        visit(Cell::new(blend(from.row, to.row, step), blend(from.col, to.col, step)));
    }
}

/// Visits the rectangle with these opposite corners, or only its outline.
pub fn rectangle(a: Cell, b: Cell, hollow: bool, visit: &mut dyn FnMut(Cell)) {
    for row in a.row.min(b.row)..=a.row.max(b.row) {
        if hollow && row != a.row && row != b.row {
            visit(Cell::new(row, a.col));
            visit(Cell::new(row, b.col));
        } else {
            (a.col.min(b.col)..=a.col.max(b.col)).for_each(|col| visit(Cell::new(row, col)));
        }
    }
}

/// Visits the cells that look like `seed` and join it by their sides.
pub fn region(drawing: &dyn Drawing, seed: Cell, visit: &mut dyn FnMut(Cell)) {
    let (rows, cols) = drawing.size();
    let face = drawing.face(seed);
    let mut seen = Grid::filled(rows, cols, false);
    let mut open = vec![seed];
    seen[seed] = true;
    while let Some(cell) = open.pop() {
        visit(cell);
        for offset in SIDES {
            let Some(next) = seen.shifted(cell, offset) else { continue };
            if !std::mem::replace(&mut seen[next], true) && drawing.face(next) == face {
                open.push(next);
            }
        }
    }
}
