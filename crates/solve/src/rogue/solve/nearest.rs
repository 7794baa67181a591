//! The first walk: go to the nearest coin until none can be reached.
//!
//! Among adjacent coins it takes the one with the fewest coins beside it (Warnsdorff's rule), which
//! peels a solid block from the outside in and rarely strands a coin. The walk is legal at every
//! moment, and once it ends it has met every reachable coin, so it doubles as the flood fill.

use std::task::Poll;

use super::bitmap::{Bitmap, CellId, Directions};
use super::terrain::Terrain;
use super::walk::Walk;
use super::wave::Wave;
use crate::work::Meter;

pub(super) struct Nearest {
    /// The coins not yet taken, reachable or not, and how many they are.
    coins: Bitmap,
    left: usize,
    wave: Wave,
    seeking: bool,
}

impl Nearest {
    pub fn new(terrain: &Terrain, coins: Bitmap, count: usize) -> Self {
        Self { coins, left: count, wave: Wave::new(terrain), seeking: false }
    }

    /// Extends `walk`, and returns whether it is complete.
    pub fn step(&mut self, terrain: &Terrain, walk: &mut Walk, meter: &mut Meter) -> bool {
        while self.left > 0 && meter.may_continue() {
            if self.seeking {
                match self.wave.seek(terrain, &self.coins, meter) {
                    Poll::Pending => return false,
                    Poll::Ready(None) => return true,
                    Poll::Ready(Some(_)) => self.wave.append_route(terrain, &mut walk.cells, meter),
                }
                self.seeking = false;
            } else if let Some(coin) = self.loneliest_beside(terrain, walk.end()) {
                walk.cells.push(coin);
            } else {
                self.wave.restart(walk.end());
                self.seeking = true;
                continue;
            }
            self.coins.remove(walk.end());
            self.left -= 1;
            walk.arrive();
            meter.add(12);
        }
        self.left == 0
    }

    #[inline]
    fn loneliest_beside(&self, terrain: &Terrain, cell: CellId) -> Option<CellId> {
        let (mut loneliest, mut fewest) = (None, u32::MAX);
        for direction in Directions(terrain.steps(cell) & self.coins.around(cell)) {
            let coin = terrain.ahead(cell, direction);
            let company = (terrain.steps(coin) & self.coins.around(coin)).count_ones();
            if company < fewest {
                (loneliest, fewest) = (Some(coin), company);
            }
        }
        loneliest
    }
}
