//! Measures the distances that local search needs, by a short wave from each stop in turn.
//!
//! A wave finds the stop's nearest few, and everything nearer than its neighbours on the first
//! walk, which is what it takes to shorten that walk's long legs. In all that costs a small
//! multiple of the map's area, however many stops there are.

use std::task::Poll;

use super::distances::Distances;
use super::terrain::Terrain;
use super::walk::{StopId, Stops, Walk};
use super::wave::Wave;
use crate::tuning::rogue::NEAR;
use crate::work::Meter;

pub(super) struct NearDistances {
    wave: Wave,
    source: StopId,
    /// How many other stops this wave has found, and how many of them are neighbours on the walk.
    found: u32,
    neighbours: u32,
    records: usize,
}

impl NearDistances {
    pub fn new(terrain: &Terrain, stops: &Stops) -> Self {
        let mut wave = Wave::new(terrain);
        wave.restart(stops.cells[0]);
        Self { wave, source: 0, found: 0, neighbours: 0, records: 0 }
    }

    /// `first` is the walk that numbered the stops. Returns whether every stop has had its wave.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        stops: &Stops,
        first: &Walk,
        distances: &mut Distances,
        meter: &mut Meter,
    ) -> bool {
        let count = distances.depot();
        let enough = (NEAR.known_in_all / count).clamp(NEAR.partners, NEAR.known).min(count - 1);
        while let Poll::Ready(Some(cell)) = self.wave.seek(terrain, &stops.set, meter) {
            let (source, stop, turns) = (self.source, stops.at[cell as usize], self.wave.turns());
            if stop == source {
                continue;
            }
            // The first walk's legs keep the graph of partners in one piece.
            let is_leg = source.abs_diff(stop) == 1;
            if is_leg || self.found < NEAR.partners {
                distances.pair(source, stop, turns);
                meter.add(80);
            } else if self.records < NEAR.most_records {
                distances.record(source, stop, turns);
                distances.widen_horizon(source, turns);
                self.records += 1;
                meter.add(25);
            }
            self.found += 1;
            self.neighbours += u32::from(is_leg);
            let neighbours = u32::from(source > 0) + u32::from(source + 1 < count);
            if (self.neighbours == neighbours && self.found >= enough)
                || self.found == NEAR.most_found
            {
                // The wave may have given up short of the next stop.
                if let Some(&[left, reached]) = first.arrivals[source as usize..].first_chunk() {
                    distances.pair(source, source + 1, reached - left);
                }
                (self.source, self.found, self.neighbours) = (source + 1, 0, 0);
                let Some(&next) = stops.cells.get(self.source as usize) else { return true };
                self.wave.restart(next);
            }
        }
        false
    }
}
