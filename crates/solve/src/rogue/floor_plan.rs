//! Walls and floor for a rogue map: rooms with doors, or a cave.

use goldtrail_core::grid::{Cell, Grid, RING};
use goldtrail_core::random::Random;
use goldtrail_core::rogue::Tile;

/// A smaller map has no space for an outer wall, or for a cave.
const ROOMY: u32 = 10;

/// Rooms made by dividing the floor again and again with walls that have doors.
pub(super) fn rooms(rows: u32, cols: u32, random: &mut Random) -> Grid<Tile> {
    let rim = u32::from(rows.min(cols) >= ROOMY);
    let mut tiles = drawn(rows, cols, rim, &mut |_| false);
    // The first and last row, and the first and last column, of each space still to divide.
    let mut spaces = vec![[[rim, rows - 1 - rim], [rim, cols - 1 - rim]]];
    while let Some(space) = spaces.pop() {
        let extent = space.map(|[first, last]| last - first + 1);
        let axis = usize::from(extent[1] > extent[0]);
        if extent[axis] < random.between(7, 7 + rows.min(cols) / 6) {
            continue;
        }
        let ([first, last], [from, to]) = (space[axis], space[1 - axis]);
        let wall = random.between(first + 3, last - 3);
        // A door in each half makes loops, and so a choice of routes. A later wall that ends at
        // a door does not shut it, since the rogue cuts corners.
        let middle = (from + to) / 2;
        let doors = [random.between(from, middle), random.between(middle, to)];
        for along in from..=to {
            if along != doors[0] && (along != doors[1] || to - from < 4) {
                tiles[if axis == 0 { Cell::new(wall, along) } else { Cell::new(along, wall) }] =
                    Tile::WALL;
            }
        }
        for part in [[first, wall - 1], [wall + 1, last]] {
            let mut half = space;
            half[axis] = part;
            spaces.push(half);
        }
    }
    tiles
}

/// Noise, smoothed until the rock gathers into banks and pillars. It may have sealed pockets.
pub(super) fn cave(rows: u32, cols: u32, random: &mut Random) -> Option<Grid<Tile>> {
    if rows.min(cols) < ROOMY {
        return None;
    }
    let mut tiles = drawn(rows, cols, 1, &mut |_| random.chance(38));
    for pass in 0..3 {
        tiles = drawn(rows, cols, 1, &mut |cell| {
            let walls = tiles.around(cell, &RING).filter(|&near| tiles[near] == Tile::WALL).count();
            let is_pillar = walls == 0 && pass == 2 && random.chance(8);
            is_pillar || walls + usize::from(tiles[cell] == Tile::WALL) >= 5
        });
    }
    Some(tiles)
}

/// A wall that is `rim` thick, around whatever `is_wall` says of each cell in reading order.
fn drawn(rows: u32, cols: u32, rim: u32, is_wall: &mut dyn FnMut(Cell) -> bool) -> Grid<Tile> {
    let mut tiles = Grid::filled(rows, cols, Tile::WALL);
    for row in rim..rows - rim {
        for cell in (rim..cols - rim).map(|col| Cell::new(row, col)) {
            if !is_wall(cell) {
                tiles[cell] = Tile::FLOOR;
            }
        }
    }
    tiles
}
