//! Version 2's floor plans: rooms, a cave, or chambers joined by corridors. They are frozen.

use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::random::Random;
use goldtrail_core::rogue::Tile;

use crate::rogue::floor_plan;
use crate::rogue::furnishing::reachable;

/// Connected floor on 45% to 88% of the map, and a cell of it.
pub(super) fn plan(rows: u32, cols: u32, random: &mut Random) -> Option<(Grid<Tile>, Cell)> {
    let style = [floor_plan::rooms, cave, corridors][random.below(3)];
    let drawn = style(rows, cols, random);
    let start = drawn.cell_at(random.below(drawn.items().len()));
    let floor = reachable(&drawn, start);
    let mut tiles = Grid::filled(rows, cols, Tile::WALL);
    floor.iter().for_each(|&(cell, _)| tiles[cell] = Tile::FLOOR);
    let percent = floor.len() as u32 * 100 / (rows * cols);
    (drawn[start] == Tile::FLOOR && (45..=88).contains(&percent)).then_some((tiles, start))
}

/// The inside of a larger cave, so that a small map spends no cells on a rim, with some pillars.
fn cave(rows: u32, cols: u32, random: &mut Random) -> Grid<Tile> {
    let mut tiles = Grid::filled(rows, cols, Tile::FLOOR);
    if let Some(cave) = floor_plan::cave(rows + 4, cols + 4, random) {
        for cell in tiles.cells() {
            let rock = cave[Cell::new(cell.row + 2, cell.col + 2)];
            tiles[cell] = if random.chance(5) { Tile::WALL } else { rock };
        }
    }
    tiles
}

/// A chamber in each plot of a coarse grid, with corridors to most of those above and to the left.
fn corridors(rows: u32, cols: u32, random: &mut Random) -> Grid<Tile> {
    let mut tiles = Grid::filled(rows, cols, Tile::WALL);
    let mut dig = |a: Cell, b: Cell| {
        for row in a.row.min(b.row)..=a.row.max(b.row) {
            (a.col.min(b.col)..=a.col.max(b.col))
                .for_each(|col| tiles[Cell::new(row, col)] = Tile::FLOOR);
        }
    };
    let plot = 4 + rows.min(cols) / 12;
    let mut doors = Grid::filled((rows + 1) / plot, (cols + 1) / plot, Cell::new(0, 0));
    for at in doors.cells() {
        let mut span = |index: u32, count: u32, side: u32| {
            let (first, last) = (index * (side + 1) / count, (index + 1) * (side + 1) / count - 2);
            let slack = (last - first) / 3;
            let (first, last) = (first + random.between(0, slack), last - random.between(0, slack));
            [first, last, random.between(first, last)]
        };
        let (down, across) = (span(at.row, doors.rows(), rows), span(at.col, doors.cols(), cols));
        let [first, last, door] = [0, 1, 2].map(|which| Cell::new(down[which], across[which]));
        dig(first, last);
        doors[at] = door;
        for other in doors.around(at, &[(-1, 0), (0, -1)]).map(|near| doors[near]) {
            if random.chance(85) {
                let bend = Cell::new(door.row, other.col);
                dig(door, bend);
                dig(bend, other);
            }
        }
    }
    tiles
}
