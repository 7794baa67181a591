//! The rules, compiled: each cell's legal steps as one byte.
//!
//! A step is legal when it lands on an open cell and no monster neighbours both ends. Both
//! depend on the 3 x 3 window round its start alone. Steps are symmetric and never leave the map,
//! so the searches that use them know nothing of walls, monsters or edges.

use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::rogue::Tile;

use super::bitmap::{Bitmap, CellId, DIRECTIONS};
use crate::work::Meter;

/// The steps that wake a monster, for each neighbour byte of monsters.
static WAKING: [u8; 256] = {
    let mut table = [0; 256];
    let mut entry = 0;
    while entry < 256 * 64 {
        let (monsters, monster, step) = (entry / 64, entry / 8 % 8, entry % 8);
        let (at, to) = (DIRECTIONS[monster], DIRECTIONS[step]);
        if monsters >> monster & 1 != 0 && (at.0 - to.0).abs() < 2 && (at.1 - to.1).abs() < 2 {
            table[monsters] |= 1 << step;
        }
        entry += 1;
    }
    table
};

/// Ids before the margin row, so that the first cell has a north-west neighbour.
const LEAD: usize = 8;

pub(super) struct Terrain {
    steps: Vec<u8>,
    offsets: [i32; 8],
    stride: usize,
    /// One more than the highest id.
    pub id_count: usize,
}

impl Terrain {
    pub fn id_of(&self, cell: Cell) -> CellId {
        (cell.row + 1) * self.stride as u32 + cell.col + LEAD as u32
    }

    #[inline]
    pub fn cell_of(&self, id: CellId) -> Cell {
        let (index, stride) = (id - LEAD as u32, self.stride as u32);
        Cell::new(index / stride - 1, index % stride)
    }

    pub fn empty_set(&self) -> Bitmap {
        Bitmap::new(self.id_count, self.stride)
    }

    #[inline]
    pub fn steps(&self, cell: CellId) -> u8 {
        self.steps[cell as usize]
    }

    #[inline]
    pub fn ahead(&self, cell: CellId, direction: usize) -> CellId {
        cell.wrapping_add_signed(self.offsets[direction & 7])
    }

    #[inline]
    pub fn behind(&self, cell: CellId, direction: usize) -> CellId {
        cell.wrapping_add_signed(-self.offsets[direction & 7])
    }
}

/// Fills in a [`Terrain`] row by row, and finds the coins.
pub(super) struct TerrainBuilder {
    open: Bitmap,
    monsters: Bitmap,
    pub coins: Bitmap,
    /// Reachable or not.
    pub coin_count: usize,
    row: usize,
}

impl TerrainBuilder {
    pub fn begin(tiles: &Grid<Tile>) -> (Self, Terrain) {
        let stride = (tiles.cols() as usize + 1).next_multiple_of(8);
        let id_count = (tiles.rows() as usize + 2) * stride + LEAD;
        let offsets = DIRECTIONS.map(|(down, right)| down * stride as i32 + right);
        let terrain = Terrain { steps: Vec::with_capacity(id_count), offsets, stride, id_count };
        let [open, monsters, coins] = [(); 3].map(|()| terrain.empty_set());
        (Self { open, monsters, coins, coin_count: 0, row: 0 }, terrain)
    }

    /// Returns whether the terrain is complete.
    pub fn step(&mut self, tiles: &Grid<Tile>, terrain: &mut Terrain, meter: &mut Meter) -> bool {
        let (rows, cols) = (tiles.rows() as usize, tiles.cols() as usize);
        while self.row <= rows && meter.may_continue() {
            let first = terrain.id_of(Cell::new(self.row as u32, 0)) as usize;
            if self.row < rows {
                self.read_row(&tiles.items()[self.row * cols..][..cols], first);
            }
            // The row above now has all its neighbours.
            if self.row > 0 {
                let above = first - terrain.stride;
                terrain.steps.resize(above + cols, 0);
                self.write_steps(&mut terrain.steps[above..], above);
            }
            self.row += 1;
            meter.add(3 * cols);
        }
        self.row > rows
    }

    fn write_steps(&self, row: &mut [u8], first: usize) {
        for (eight, byte) in row.chunks_mut(8).zip(first / 8..) {
            let (open, monsters) = (self.open.around_byte(byte), self.monsters.around_byte(byte));
            for (bit, steps) in eight.iter_mut().enumerate() {
                *steps = open(bit) & !WAKING[usize::from(monsters(bit))];
            }
        }
    }

    fn read_row(&mut self, row: &[Tile], first: usize) {
        for (eight, byte) in row.chunks(8).zip(first / 8..) {
            let (mut open, mut monsters, mut coins) = (0, 0, 0);
            for &tile in eight.iter().rev() {
                open = open << 1 | u8::from(tile.is_open());
                monsters = monsters << 1 | u8::from(tile.is_monster());
                coins = coins << 1 | u8::from(tile == Tile::COIN);
            }
            self.open.bytes[byte] = open;
            self.monsters.bytes[byte] = monsters;
            self.coins.bytes[byte] = coins;
            self.coin_count += coins.count_ones() as usize;
        }
    }
}
