//! A walk through the stops, and how a new order of the stops becomes a new walk.
//!
//! The stops are the start and the reachable coins. Each leg between two is a shortest route.
//! A better order shares most legs with the last one, so only the new legs are searched for.

use std::task::Poll;

use super::bitmap::{Bitmap, CellId};
use super::terrain::Terrain;
use super::wave::Wave;
use super::zero_fill::zero_fill;
use crate::work::Meter;

/// A stop's number: its place on the first walk. The start is 0.
pub(super) type StopId = u32;

pub(super) struct Walk {
    pub cells: Vec<CellId>,
    /// The turn on which each stop is reached, in walking order.
    pub arrivals: Vec<u32>,
}

impl Walk {
    pub fn new(start: CellId, stops: usize) -> Self {
        let mut walk =
            Self { cells: Vec::with_capacity(stops), arrivals: Vec::with_capacity(stops) };
        walk.cells.push(start);
        walk.arrive();
        walk
    }

    #[inline]
    pub fn turns(&self) -> u32 {
        self.cells.len() as u32 - 1
    }

    #[inline]
    pub fn end(&self) -> CellId {
        self.cells[self.cells.len() - 1]
    }

    /// Ends a leg where the walk now stands.
    #[inline]
    pub fn arrive(&mut self) {
        self.arrivals.push(self.turns());
    }
}

/// Where the stops are.
pub(super) struct Stops {
    pub cells: Vec<CellId>,
    pub set: Bitmap,
    /// The stop on each cell of `set`.
    pub at: Vec<StopId>,
}

impl Stops {
    pub fn new(terrain: &Terrain) -> Self {
        Self { cells: Vec::new(), set: terrain.empty_set(), at: Vec::new() }
    }

    /// Numbers some more stops of the first walk, and returns whether all are done.
    pub fn step(&mut self, terrain: &Terrain, first: &Walk, meter: &mut Meter) -> bool {
        if !zero_fill(&mut self.at, terrain.id_count, meter) {
            return false;
        }
        while meter.may_continue() {
            let Some(&turn) = first.arrivals.get(self.cells.len()) else { return true };
            let cell = first.cells[turn as usize];
            self.at[cell as usize] = self.cells.len() as StopId;
            self.set.insert(cell);
            self.cells.push(cell);
            meter.add(8);
        }
        false
    }
}

/// Builds the walk for one order after another.
pub(super) struct Tracer {
    /// Each stop's place on the last finished walk.
    places: Vec<u32>,
    wave: Wave,
    seeking: bool,
    job: Option<(Vec<StopId>, Walk)>,
}

impl Tracer {
    pub fn new(terrain: &Terrain, stops: &Stops) -> Self {
        let places = (0..stops.cells.len() as u32).collect();
        Self { places, wave: Wave::new(terrain), seeking: false, job: None }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn begin(&mut self, order: Vec<StopId>, stops: &Stops) {
        debug_assert!(order[0] == 0 && order.len() == stops.cells.len());
        let walk = Walk::new(stops.cells[0], order.len());
        self.job = Some((order, walk));
    }

    /// Traces some more legs, and returns the walk once it is whole. It must then replace `last`.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        stops: &Stops,
        last: &Walk,
        meter: &mut Meter,
    ) -> Option<Walk> {
        let (order, walk) = self.job.as_mut()?;
        while let Some(&[from, to]) = order.get(walk.arrivals.len() - 1..=walk.arrivals.len()) {
            if !meter.may_continue() {
                return None;
            }
            let (from_place, to_place) =
                (self.places[from as usize] as usize, self.places[to as usize] as usize);
            if from_place.abs_diff(to_place) == 1 {
                let (left, reached) =
                    (last.arrivals[from_place] as usize, last.arrivals[to_place] as usize);
                if left < reached {
                    walk.cells.extend_from_slice(&last.cells[left + 1..=reached]);
                } else {
                    walk.cells.extend(last.cells[reached..left].iter().rev());
                }
                meter.add(8 + left.abs_diff(reached) / 2);
            } else {
                if !std::mem::replace(&mut self.seeking, true) {
                    self.wave.restart(walk.end());
                }
                let Poll::Ready(found) = self.wave.seek(terrain, &stops.set, meter) else {
                    return None;
                };
                if found != Some(stops.cells[to as usize]) {
                    continue;
                }
                self.wave.append_route(terrain, &mut walk.cells, meter);
                self.seeking = false;
            }
            walk.arrive();
        }
        for (&stop, place) in order.iter().zip(0..) {
            self.places[stop as usize] = place;
        }
        self.job.take().map(|(_, walk)| walk)
    }
}
