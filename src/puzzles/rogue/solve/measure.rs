//! Measures distances by a wave from each stop in turn, cut short once it has found enough.
//!
//! A local pass finds each stop's nearest few, and everything nearer than its neighbours on the
//! first walk, which is what it takes to shorten that walk's long legs. Its cost is a small multiple
//! of the map's area however many stops there are. A complete pass finds every pair.

use std::task::Poll;

use super::distances::Distances;
use super::meter::Meter;
use super::terrain::Terrain;
use super::walk::{Stop, Stops};
use super::wave::Wave;

/// Each stop is paired with this many of the nearest.
const PARTNERS: u32 = 6;
/// Past this many distances a local pass keeps only those between partners, to cap its memory.
const MOST_RECORDS: usize = 3_000_000;

pub(super) struct Measure {
    pub complete: bool,
    wave: Wave,
    source: Stop,
    /// How many other stops this wave has found, and how many that it must find are missing.
    found: u32,
    missing: u32,
    records: usize,
}

impl Measure {
    pub fn new(terrain: &Terrain, stops: &Stops, complete: bool) -> Self {
        let wave = Wave::new(terrain);
        let mut measure = Self { complete, wave, source: 0, found: 0, missing: 0, records: 0 };
        measure.begin(stops);
        measure
    }

    fn begin(&mut self, stops: &Stops) {
        let later = stops.spots.len() as u32 - 1 - self.source;
        self.found = 0;
        self.missing =
            u32::from(self.source > 0) + if self.complete { later } else { later.min(1) };
        self.wave.restart(stops.spots[self.source as usize]);
    }

    /// Returns whether the pass is over.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        stops: &Stops,
        distances: &mut Distances,
        meter: &mut Meter,
    ) -> bool {
        let count = distances.depot();
        let enough = (1_000_000 / count).clamp(PARTNERS, 16).min(count - 1);
        while let Poll::Ready(Some(spot)) = self.wave.seek(terrain, &stops.set, meter) {
            let (source, stop, turns) = (self.source, stops.at[spot as usize], self.wave.turns());
            if stop == source {
                continue;
            }
            // The first walk's legs keep the graph of partners in one piece.
            let is_leg = source.abs_diff(stop) == 1;
            if is_leg || self.found < PARTNERS {
                distances.pair(source, stop, turns);
                meter.add(60);
            } else if self.complete || self.records < MOST_RECORDS {
                distances.record(source, stop, turns);
                self.records += 1;
                meter.add(15);
            }
            self.found += 1;
            self.missing -= u32::from(is_leg || (self.complete && stop > source));
            if self.missing == 0 && self.found >= enough {
                self.source += 1;
                if self.source == count {
                    return true;
                }
                self.begin(stops);
            }
        }
        false
    }
}
