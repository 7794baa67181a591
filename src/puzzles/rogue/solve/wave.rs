//! Breadth-first search that can pause, and that restarts at a cost in proportion to its last use.
//!
//! The queue keeps every cell seen, in order of distance from the source, each with the step that
//! reached it. So a cell's level is its distance, and a shortest route can be read backwards.

use std::task::Poll;

use super::bitmap::{Bitmap, Directions, Spot};
use super::meter::Meter;
use super::terrain::Terrain;

pub(super) struct Wave {
    seen: Bitmap,
    /// Each entry is a spot times 8, plus the direction that reached it.
    queue: Vec<u32>,
    head: usize,
    /// Where in the queue each level starts, up to the one after the current.
    levels: Vec<u32>,
}

impl Wave {
    pub fn new(terrain: &Terrain) -> Self {
        let queue = Vec::with_capacity(terrain.spots);
        Self { seen: terrain.empty_set(), queue, head: 0, levels: Vec::new() }
    }

    pub fn restart(&mut self, source: Spot) {
        if self.queue.len() > self.seen.bytes.len() / 16 {
            self.seen.bytes.fill(0);
        } else {
            self.queue.iter().for_each(|&entry| self.seen.remove(entry / 8));
        }
        self.seen.insert(source);
        self.queue.clear();
        self.queue.push(source * 8);
        self.levels.clear();
        self.levels.extend([0, 1]);
        self.head = 0;
    }

    /// Spreads to the next nearest of `targets`. There is none once the wave has been everywhere.
    pub fn seek(
        &mut self,
        terrain: &Terrain,
        targets: &Bitmap,
        meter: &mut Meter,
    ) -> Poll<Option<Spot>> {
        while meter.has_time() {
            let Some(&entry) = self.queue.get(self.head) else { return Poll::Ready(None) };
            if self.head as u32 == self.levels[self.levels.len() - 1] {
                self.levels.push(self.queue.len() as u32);
            }
            self.head += 1;
            meter.add(4);
            let spot = entry / 8;
            for direction in Directions(terrain.steps(spot) & !self.seen.around(spot)) {
                let next = terrain.ahead(spot, direction);
                self.seen.insert(next);
                self.queue.push(next * 8 + direction as u32);
            }
            if targets.contains(spot) {
                return Poll::Ready(Some(spot));
            }
        }
        Poll::Pending
    }

    /// The distance of the cell last reached.
    pub fn turns(&self) -> u32 {
        self.levels.len() as u32 - 2
    }

    /// The cells at a distance that the wave has reached.
    pub fn level(&self, turns: u32) -> impl ExactSizeIterator<Item = Spot> + Clone {
        let (start, end) = (self.levels[turns as usize], self.levels[turns as usize + 1]);
        self.queue[start as usize..end as usize].iter().map(|entry| entry / 8)
    }

    /// Appends a shortest route to the cell last reached, without the source.
    pub fn append_route(&self, terrain: &Terrain, route: &mut Vec<Spot>, meter: &mut Meter) {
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
