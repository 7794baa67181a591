//! Reorders the first walk to end at the farthest coin, which is what matters most in a maze.
//!
//! In a tree every passage is walked twice, but for the main line from the start to the walk's end.
//! Local search can seldom move the end far, since the whole order changes with it. A stop's
//! distance from the start, less that from the far end, says where its branch leaves that line.
//! So the stops are sorted by that, and keep their order within a branch. The new walk is traced
//! on the map, and given up as soon as it is no shorter.

use std::collections::BinaryHeap;
use std::task::Poll;

use super::penalties::{Ranked, rank, unrank};
use super::terrain::Terrain;
use super::walk::{StopId, Stops, Tracer, Walk};
use super::wave::Wave;
use crate::tuning::rogue::ENGINES;
use crate::work::Meter;

pub(super) struct FarEnd {
    wave: Wave,
    /// Each stop's distance from the start.
    depths: Vec<u32>,
    /// The waves from the start and from the far end each find every stop.
    found: usize,
    /// Counted from the last stop, so that earlier stops win ties.
    unsorted: BinaryHeap<Ranked>,
    order: Vec<StopId>,
    tracer: Option<Tracer>,
}

impl FarEnd {
    /// With fewer stops, the proof finds the right end soon enough.
    pub const FEWEST_STOPS: usize = 150;

    pub fn new(terrain: &Terrain, stops: &Stops) -> Self {
        let mut wave = Wave::new(terrain);
        wave.restart(stops.cells[0]);
        let (unsorted, order, tracer) = Default::default();
        Self { wave, depths: vec![0; stops.cells.len()], found: 0, unsorted, order, tracer }
    }

    /// Ends with a walk that is shorter than `first`, or with none.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        stops: &Stops,
        first: &Walk,
        meter: &mut Meter,
    ) -> Poll<Option<Walk>> {
        if let Some(tracer) = &mut self.tracer {
            return match tracer.step(terrain, stops, first, meter) {
                None if tracer.turns_so_far() < first.turns() => Poll::Pending,
                walk => Poll::Ready(walk.filter(|walk| walk.turns() < first.turns())),
            };
        }
        let (count, last) = (self.depths.len(), self.depths.len() as StopId - 1);
        while self.found < 2 * count {
            let Poll::Ready(Some(cell)) = self.wave.seek(terrain, &stops.set, meter) else {
                return Poll::Pending;
            };
            let (stop, turns) = (stops.at[cell as usize], self.wave.turns());
            let depth = &mut self.depths[stop as usize];
            if self.found < count {
                *depth = turns;
            } else {
                self.unsorted.push(rank(i64::from(*depth) - i64::from(turns), last - stop));
            }
            self.found += 1;
            if self.found == count {
                if turns < first.turns() / ENGINES.most_walk_per_depth {
                    return Poll::Ready(None);
                }
                self.wave.restart(cell);
            }
        }
        while meter.may_continue() {
            let Some((_, from_last)) = self.unsorted.pop().map(unrank) else {
                let order = std::mem::take(&mut self.order);
                self.tracer.insert(Tracer::new(stops)).begin(order, stops);
                break;
            };
            self.order.push(last - from_last as StopId);
            meter.add(40);
        }
        Poll::Pending
    }
}
