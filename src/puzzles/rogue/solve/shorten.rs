//! Shortens the first walk and raises the bound, by turns, until the two meet.
//!
//! Near distances are measured first. Then local search shares the work with the bound, which
//! passes through ascent, measuring the remaining distances, elimination and branch and cut, as far
//! as the number of stops allows. A shorter order counts only once it has been traced on the map.

use super::ascent::Ascent;
use super::distances::Distances;
use super::elimination::Elimination;
use super::kicks::Kicks;
use super::measure::Measure;
use super::meter::Meter;
use super::proof::Proof;
use super::terrain::Terrain;
use super::walk::{Stops, Tracer, Walk};
use crate::search::Work;

/// With more stops, a matrix of distances would be too large, and no proof from it likely.
const MOST_STOPS_TO_PROVE: usize = 2048;
/// Up to this many cells swept, it is quickest to measure every pair straight away.
const SMALL_MATRIX: u64 = 2_000_000;

enum Bounding {
    /// The penalties for elimination, if this is the second pass.
    Measure(Measure, Option<Vec<i64>>),
    Ascent(Box<Ascent>),
    Elimination(Elimination),
    Proof(Box<Proof>),
    Spent,
}

pub(super) struct Shorten {
    stops: Stops,
    distances: Distances,
    knows_all_distances: bool,
    kicks: Kicks,
    bounding: Bounding,
    tracer: Tracer,
    /// How much more of its share the local search has had than the bound.
    kicks_lead: i64,
    /// Work to do before the next trace, so that tracing takes only a part of the time.
    trace_delay: Work,
    pub bound: u64,
}

impl Shorten {
    pub fn new(terrain: &Terrain, stops: Stops, first: &Walk, bound: u64, seed: u64) -> Self {
        let count = stops.spots.len();
        let complete = count as u64 * terrain.spots as u64 <= SMALL_MATRIX;
        Self {
            distances: Distances::new(count),
            knows_all_distances: false,
            kicks: Kicks::new(count, first.turns().into(), seed),
            bounding: Bounding::Measure(Measure::new(terrain, &stops, complete), None),
            tracer: Tracer::new(terrain, &stops),
            kicks_lead: -1500 * count as i64,
            trace_delay: 0,
            stops,
            bound,
        }
    }

    /// Returns a walk that is shorter than `best`, when it has one. It must then replace `best`.
    pub fn step(&mut self, terrain: &Terrain, best: &Walk, meter: &mut Meter) -> Option<Walk> {
        let is_solved = self.kicks.turns == self.bound;
        let may_trace = !self.tracer.is_busy() && (self.trace_delay == 0 || is_solved);
        if may_trace
            && self.kicks.turns < best.turns().into()
            && let Some(order) = self.kicks.order()
        {
            meter.add(4 * order.len());
            self.tracer.begin(order, &self.stops);
        }
        if self.tracer.is_busy() {
            let walk = self.tracer.step(terrain, &self.stops, best, meter);
            self.trace_delay += 4 * meter.spent;
            return walk;
        }
        let kicks_turn = match self.bounding {
            Bounding::Measure(_, None) => false,
            Bounding::Spent => true,
            _ => self.kicks_lead < 0 || is_solved,
        };
        if kicks_turn {
            let goal = if may_trace { best.turns().into() } else { self.bound + 1 };
            self.kicks.step(&self.distances, goal, meter);
            // The longer it goes without success, the likelier it is that only the proof is missing.
            let staleness = self.kicks.failures / (2 * u64::from(self.distances.depot()));
            self.kicks_lead += (meter.spent * (1 + staleness.min(10))) as i64;
        } else {
            let is_shared = !matches!(self.bounding, Bounding::Measure(_, None));
            self.raise_bound(terrain, meter);
            self.kicks_lead -= i64::from(is_shared) * meter.spent as i64;
        }
        self.trace_delay = self.trace_delay.saturating_sub(meter.spent);
        None
    }

    fn raise_bound(&mut self, terrain: &Terrain, meter: &mut Meter) {
        let Self { stops, distances, kicks, .. } = self;
        let count = stops.spots.len();
        let eliminate = |penalties| Elimination::new(penalties, kicks.turns - 1);
        self.bounding = match &mut self.bounding {
            Bounding::Measure(measure, penalties) => {
                if !measure.step(terrain, stops, distances, meter) {
                    return;
                }
                self.knows_all_distances = measure.complete;
                match penalties.take() {
                    None => Bounding::Ascent(Box::new(Ascent::new(count))),
                    Some(penalties) => Bounding::Elimination(eliminate(penalties)),
                }
            }
            Bounding::Ascent(ascent) => {
                ascent.step(terrain, stops, distances, kicks.turns, meter);
                self.bound = self.bound.max(ascent.bound());
                let is_provable = count <= MOST_STOPS_TO_PROVE;
                if ascent.slow_rounds < if is_provable { 1 } else { 30 } {
                    return;
                }
                let penalties = std::mem::take(&mut ascent.penalties);
                match (is_provable, self.knows_all_distances) {
                    (false, _) => Bounding::Spent,
                    (_, true) => Bounding::Elimination(eliminate(penalties)),
                    _ => Bounding::Measure(Measure::new(terrain, stops, true), Some(penalties)),
                }
            }
            Bounding::Elimination(elimination) => {
                elimination.limit = elimination.limit.min(kicks.turns - 1);
                if !elimination.step(distances, meter) {
                    return;
                }
                Bounding::Proof(Box::new(Proof::new(elimination, distances)))
            }
            Bounding::Proof(proof) => {
                if let Some(order) = proof.step(kicks.turns, meter) {
                    kicks.adopt(order, distances);
                }
                self.bound = self.bound.max(proof.bound());
                if !proof.is_done() {
                    return;
                }
                Bounding::Spent
            }
            Bounding::Spent => return,
        };
    }
}
