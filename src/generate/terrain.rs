//! Walls and floor for a rogue map: rooms with doors, or a cave.

use super::{between, chance};
use crate::grid::{Cell, Grid, RING};
use crate::puzzles::rogue::Tile;
use crate::random::Random;

/// A smaller map has no space for an outer wall, or for a cave.
const ROOMY: u32 = 10;

/// Rooms made by dividing the floor again and again with walls that have doors.
pub(super) fn rooms(rows: u32, cols: u32, random: &mut Random) -> Grid<Tile> {
    let mut tiles = Grid::filled(rows, cols, Tile::FLOOR);
    let rim = u32::from(rows.min(cols) >= ROOMY);
    for cell in tiles.cells() {
        if rim == 1 && tiles.on_border(cell) {
            tiles[cell] = Tile::WALL;
        }
    }
    // The first and last row, and the first and last column, of each space still to divide.
    let mut spaces = vec![[[rim, rows - 1 - rim], [rim, cols - 1 - rim]]];
    while let Some(space) = spaces.pop() {
        let extent = space.map(|[first, last]| last - first + 1);
        let axis = usize::from(extent[1] > extent[0]);
        if extent[axis] < between(random, 7, 7 + rows.min(cols) / 6) {
            continue;
        }
        let ([first, last], [from, to]) = (space[axis], space[1 - axis]);
        let wall = between(random, first + 3, last - 3);
        // A door in each half makes loops, and so a choice of routes. A later wall that ends at
        // a door does not shut it, since the rogue cuts corners.
        let middle = (from + to) / 2;
        let doors = [between(random, from, middle), between(random, middle, to)];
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
    let mut tiles = Grid::filled(rows, cols, Tile::WALL);
    for cell in tiles.cells() {
        if !tiles.on_border(cell) && chance(random, 62) {
            tiles[cell] = Tile::FLOOR;
        }
    }
    for pass in 0..3 {
        let before = tiles.clone();
        for cell in before.cells().filter(|&cell| !before.on_border(cell)) {
            let walls =
                before.around(cell, &RING).filter(|&near| before[near] == Tile::WALL).count();
            let is_rock = walls + usize::from(before[cell] == Tile::WALL) >= 5
                || (walls == 0 && pass == 2 && chance(random, 8));
            tiles[cell] = if is_rock { Tile::WALL } else { Tile::FLOOR };
        }
    }
    Some(tiles)
}
