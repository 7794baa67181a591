//! An order in which to take the cells off the map, so that few are ever on the boundary.
//!
//! Taking a cell off joins its neighbours to each other, since what was decided about it now binds
//! them together. The cell that adds the fewest such joins goes next (the minimum-fill rule), and
//! the start stays. Any order is valid: a poor one only makes the tables larger.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::task::Poll;

use super::table::SLOTS;
use crate::rogue::solve::bitmap::{CellId, Directions};
use crate::rogue::solve::terrain::Terrain;
use crate::work::Meter;

/// The rank of a cell with too many neighbours to take off.
const CROWDED: u64 = u64::MAX;

pub(super) struct Peeling {
    /// The start, and then the cells that it reaches.
    reached: Vec<CellId>,
    /// How many of those have their neighbours listed, and how many are in the queue.
    listed: usize,
    queued: usize,
    /// For a cell that is off, the neighbours that it had then.
    neighbours: Vec<Vec<CellId>>,
    /// The rank under which each cell was last queued, until it is off.
    ranks: Vec<Option<u64>>,
    queue: BinaryHeap<Reverse<(u64, CellId)>>,
    pub order: Vec<CellId>,
}

impl Peeling {
    pub fn new(terrain: &Terrain, start: CellId) -> Self {
        Self {
            reached: vec![start],
            listed: 0,
            queued: 1,
            neighbours: vec![Vec::new(); terrain.id_count],
            ranks: vec![None; terrain.id_count],
            queue: BinaryHeap::new(),
            order: Vec::new(),
        }
    }

    /// Ends with whether every cell but the start could be taken off.
    pub fn step(&mut self, terrain: &Terrain, meter: &mut Meter) -> Poll<bool> {
        while meter.may_continue() {
            if let Some(&cell) = self.reached.get(self.listed) {
                for near in Directions(terrain.steps(cell)).map(|way| terrain.ahead(cell, way)) {
                    if self.neighbours[near as usize].is_empty() && near != self.reached[0] {
                        self.reached.push(near);
                    }
                    self.neighbours[near as usize].push(cell);
                }
                self.listed += 1;
                meter.add(50);
            } else if let Some(&cell) = self.reached.get(self.queued) {
                self.enqueue(cell, meter);
                self.queued += 1;
            } else {
                let Some(Reverse((rank, cell))) = self.queue.pop() else {
                    return Poll::Ready(true);
                };
                if self.ranks[cell as usize] == Some(rank) {
                    if rank == CROWDED {
                        return Poll::Ready(false);
                    }
                    self.take_off(cell, meter);
                }
                meter.add(20);
            }
        }
        Poll::Pending
    }

    fn enqueue(&mut self, cell: CellId, meter: &mut Meter) {
        let around = &self.neighbours[cell as usize];
        let mut rank = CROWDED;
        if around.len() < SLOTS {
            let joined = |&near: &CellId| {
                self.neighbours[near as usize].iter().filter(|far| around.contains(far)).count()
            };
            let missing =
                around.len().pow(2) - around.len() - around.iter().map(joined).sum::<usize>();
            rank = (missing * SLOTS + around.len()) as u64;
            meter.add(around.len().pow(3));
        }
        self.ranks[cell as usize] = Some(rank);
        self.queue.push(Reverse((rank, cell)));
        meter.add(20);
    }

    fn take_off(&mut self, cell: CellId, meter: &mut Meter) {
        let around = self.neighbours[cell as usize].clone();
        for &near in &around {
            let list = &mut self.neighbours[near as usize];
            list.retain(|&far| far != cell && !around.contains(&far));
            list.extend(around.iter().filter(|&&far| far != near));
        }
        for &near in &around {
            if near != self.reached[0] {
                self.enqueue(near, meter);
            }
        }
        self.ranks[cell as usize] = None;
        self.order.push(cell);
    }

    /// The neighbours that `cell` had when it was taken off. They all go later, or are the start.
    pub fn boundary(&self, cell: CellId) -> &[CellId] {
        &self.neighbours[cell as usize]
    }

    /// A slot for each cell, such that a cell and its boundary all have different ones.
    pub fn slots(&self) -> Vec<u8> {
        let mut slots = vec![0; self.neighbours.len()];
        for &cell in self.order.iter().rev() {
            let boundary = self.boundary(cell).iter();
            let taken = boundary.fold(0u32, |taken, &near| taken | 1 << slots[near as usize]);
            slots[cell as usize] = taken.trailing_ones() as u8;
        }
        slots
    }
}
