//! Breadth-first search that can pause, and that restarts at a cost in proportion to its last use.
//!
//! The queue keeps every cell seen, in order of distance from the source, each with the step that
//! reached it. So a cell's level is its distance, and a shortest route can be read backwards.

use std::task::Poll;

use super::bitmap::{Bitmap, CellId};
use super::terrain::Terrain;
use crate::tuning::rogue::WAVE;
use crate::work::Meter;

pub(super) struct Wave {
    pub seen: Bitmap,
    /// Each entry is a cell's id times 8, plus the direction that reached it.
    queue: Vec<u32>,
    head: usize,
    /// Entries from here on are scratch.
    tail: usize,
    /// Where in the queue each level starts, up to the one after the current.
    levels: Vec<u32>,
}

impl Wave {
    pub fn new(terrain: &Terrain) -> Self {
        let mut queue = Vec::with_capacity(terrain.id_count + 8 * WAVE.batch);
        queue.push(0);
        Self { seen: terrain.empty_set(), queue, head: 0, tail: 0, levels: Vec::new() }
    }

    pub fn restart(&mut self, source: CellId) {
        if self.tail > self.seen.bytes.len() / WAVE.bytes_cleared_per_cell {
            self.seen.bytes.fill(0);
        } else {
            self.queue[..self.tail].iter().for_each(|&entry| self.seen.remove(entry / 8));
        }
        self.seen.insert(source);
        (self.queue[0], self.head, self.tail) = (source * 8, 0, 1);
        self.levels.clear();
        self.levels.push(0);
        self.levels.push(1);
    }

    /// Spreads to the next nearest of `targets`. There is none once the wave has been everywhere.
    pub fn seek(
        &mut self,
        terrain: &Terrain,
        targets: &Bitmap,
        meter: &mut Meter,
    ) -> Poll<Option<CellId>> {
        while meter.may_continue() {
            if self.head == self.tail {
                return Poll::Ready(None);
            }
            if self.head as u32 == self.levels[self.levels.len() - 1] {
                self.levels.push(self.tail as u32);
            }
            if self.queue.len() < self.tail + 8 * WAVE.batch {
                self.queue.resize(self.tail + 8 * WAVE.batch, 0);
            }
            let start = self.head;
            let end = (self.levels[self.levels.len() - 1] as usize).min(start + WAVE.batch);
            let found = self.spread(end, terrain, targets);
            meter.add(3 + 3 * (self.head - start));
            if found.is_some() {
                return Poll::Ready(found);
            }
        }
        Poll::Pending
    }

    #[inline]
    fn spread(&mut self, end: usize, terrain: &Terrain, targets: &Bitmap) -> Option<CellId> {
        let (queue, mut head, mut tail) = (&mut self.queue[..], self.head, self.tail);
        let mut found = None;
        while head < end && found.is_none() {
            let cell = queue[head] / 8;
            head += 1;
            let mut new = u32::from(self.seen.insert_around(cell, terrain.steps(cell)));
            // A branch on how many are new would be mispredicted, so they are written in twos,
            // needed or not, and only counted if they are.
            loop {
                for _ in 0..2 {
                    let direction = new.trailing_zeros() % 8;
                    queue[tail] = terrain.ahead(cell, direction as usize) * 8 + direction;
                    tail += usize::from(new != 0);
                    new &= new.wrapping_sub(1);
                }
                if new == 0 {
                    break;
                }
            }
            found = if targets.contains(cell) { Some(cell) } else { None };
        }
        (self.head, self.tail) = (head, tail);
        found
    }

    /// The distance of the cell last reached.
    pub fn turns(&self) -> u32 {
        self.levels.len() as u32 - 2
    }

    /// The cells at a distance that the wave has reached.
    pub fn level(&self, turns: u32) -> impl ExactSizeIterator<Item = CellId> + Clone {
        let (start, end) = (self.levels[turns as usize], self.levels[turns as usize + 1]);
        self.queue[start as usize..end as usize].iter().map(|entry| entry / 8)
    }

    /// Appends a shortest route to the cell last reached, without the source.
    pub fn append_route(&self, terrain: &Terrain, route: &mut Vec<CellId>, meter: &mut Meter) {
        let (start, mut index) = (route.len(), self.head - 1);
        while index > 0 {
            let entry = self.queue[index];
            route.push(entry / 8);
            let parent = terrain.behind(entry / 8, entry as usize % 8);
            while self.queue[index] / 8 != parent {
                index -= 1;
            }
        }
        route[start..].reverse();
        meter.add(self.head / 4);
    }
}
