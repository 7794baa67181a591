//! A first walk for very many scattered coins: take them in the order of a Hilbert curve.
//!
//! Going to the nearest coin each time strands some, and the waves that fetch them cover the map
//! many times over. The curve's walk is longer, by an eighth in the open, but its legs are all
//! short, and stops that are close on the map are mostly close in its order, which makes every
//! later stage quicker.
//!
//! The curve ignores walls, so it gives up where they force long detours, as in a maze. Each leg is
//! a shortest route, and a coin is struck off only when it is taken or is proven out of reach. So
//! `nearest` can finish the walk from any point.

use std::collections::BinaryHeap;
use std::task::Poll;

use goldtrail_core::grid::Cell;

use super::beeline::Beeline;
use super::bitmap::{Bitmap, CellId};
use super::penalties::{Ranked, rank, unrank};
use super::terrain::Terrain;
use super::walk::Walk;
use crate::tuning::rogue::{CURVE, SHORTEN};
use crate::work::Meter;

/// The curve fills a square of this side, which holds the largest map.
const SIDE: u32 = 2048;

pub(super) struct Curve {
    /// The coins to come, by how far they lie along the curve from the start.
    waiting: BinaryHeap<Ranked>,
    /// The cells before this have had their coins added to them.
    listed: CellId,
    beeline: Beeline,
    seeking: bool,
    /// What the squares of detours may still add up to, and what each coin adds to that.
    pub allowance: usize,
    pub allowance_per_coin: usize,
}

/// How far along the curve `cell` lies.
fn place(Cell { mut row, mut col }: Cell) -> u32 {
    let mut place = 0;
    for bit in (0..SIDE.ilog2()).rev() {
        let (lower, right) = (row >> bit & 1, col >> bit & 1);
        place = (4 * place) | ((3 * right) ^ lower);
        // The upper quarters are mirrored in a diagonal, so that the four curves join up.
        if lower == 0 {
            (row, col) = if right == 0 { (col, row) } else { (!col, !row) };
        }
    }
    place
}

impl Curve {
    pub fn suits(coins: &Bitmap, count: usize) -> bool {
        let pairs = coins.bytes.iter().map(|byte| (byte & byte >> 1).count_ones() as usize);
        // The walk must be one that local search will shorten.
        (CURVE.fewest_coins..SHORTEN.most_stops).contains(&count)
            && CURVE.coins_per_pair * pairs.sum::<usize>() <= count
    }

    pub fn new(terrain: &Terrain, count: usize) -> Self {
        Self {
            waiting: BinaryHeap::new(),
            listed: 0,
            beeline: Beeline::default(),
            seeking: false,
            allowance: CURVE.first_detour,
            allowance_per_coin: CURVE.detour_per_cell * terrain.id_count / count,
        }
    }

    /// Extends `walk`, and strikes off `coins`. Ends with false if it gives up.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        coins: &mut Bitmap,
        walk: &mut Walk,
        meter: &mut Meter,
    ) -> Poll<bool> {
        self.list(terrain, coins, walk.end(), meter);
        while meter.may_continue() {
            if !self.seeking {
                let Some((_, coin)) = self.waiting.pop().map(unrank) else {
                    return Poll::Ready(true);
                };
                meter.add(40);
                // From the coin, so that the search soon dies out if the coin is walled in.
                self.beeline.restart(terrain, coin as CellId, walk.end());
                self.seeking = coins.contains(coin as CellId);
                continue;
            }
            let found = self.beeline.seek(terrain, meter);
            let cost = self.beeline.detour.saturating_pow(2);
            match found {
                Poll::Ready(false) => self.beeline.reached.iter().for_each(|&at| coins.remove(at)),
                _ if cost > self.allowance => return Poll::Ready(false),
                Poll::Pending => break,
                Poll::Ready(true) => {
                    self.beeline.append_way_back(terrain, &mut walk.cells);
                    walk.arrive();
                    coins.remove(walk.end());
                    self.allowance = self.allowance - cost + self.allowance_per_coin;
                }
            }
            self.seeking = false;
        }
        Poll::Pending
    }

    /// Lists coins until the step is spent or all are listed.
    fn list(&mut self, terrain: &Terrain, coins: &Bitmap, start: CellId, meter: &mut Meter) {
        let first = place(terrain.cell_of(start));
        while (self.listed as usize) < terrain.id_count && meter.may_continue() {
            if coins.contains(self.listed) {
                let ahead = place(terrain.cell_of(self.listed)).wrapping_sub(first) % SIDE.pow(2);
                self.waiting.push(rank(ahead.into(), self.listed));
                meter.add(20);
            }
            self.listed += 1;
        }
    }
}
