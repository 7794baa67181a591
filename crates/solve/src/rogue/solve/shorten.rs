//! Shortens the first walk and raises the bound, by turns, until the two meet.
//!
//! Near distances are measured first. Then local search shares the work with the bound, which
//! passes through ascent, elimination and branch and cut, as far as the number of stops allows.
//! The first sweep has no penalties and comes before all else. But with too many stops for a proof
//! it waits for the guess at the penalties, since there may be no time for a second.
//! A shorter order counts only once it has been traced on the map.

use super::ascent::{Ascent, Pace};
use super::distances::Distances;
use super::elimination::Elimination;
use super::guess::Guess;
use super::kicks::Kicks;
use super::near_distances::NearDistances;
use super::penalties::{scaled_bound, whole_turns};
use super::proof::Proof;
use super::terrain::Terrain;
use super::voronoi::Voronoi;
use super::walk::{Stops, Tracer, Walk};
use crate::ledger;
use crate::search::route::BranchAndCut;
use crate::tuning::rogue::SHORTEN;
use crate::work::{Meter, Work};

enum Bounding {
    /// One spanning tree: a fair bound soon, and the edges that join clusters.
    Sweep(Box<Voronoi>, Vec<i64>),
    NearDistances(NearDistances),
    Guess(Guess),
    Ascent(Box<Ascent>),
    /// Elimination, and then branch and cut on what it kept.
    Proof(Box<Elimination>, Option<Box<Proof>>),
    Exhausted,
}

pub(super) struct Shorten {
    stops: Stops,
    distances: Distances,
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
    pub fn new(terrain: &Terrain, stops: Stops, first: &Walk, seed: u64) -> Self {
        let count = stops.cells.len();
        let (bounding, head_start) = if count > SHORTEN.most_to_prove {
            let near_distances = NearDistances::new(terrain, &stops);
            (Bounding::NearDistances(near_distances), SHORTEN.long_head_start)
        } else {
            (Bounding::Sweep(Box::default(), vec![0; count]), SHORTEN.head_start)
        };
        Self {
            distances: Distances::new(count),
            kicks: Kicks::new(count, first.turns().into(), seed),
            bounding,
            tracer: Tracer::new(terrain, &stops),
            kicks_lead: -head_start * count as i64,
            trace_delay: 0,
            stops,
            bound: 0,
        }
    }

    pub fn prover(&mut self) -> Option<&mut BranchAndCut> {
        let Bounding::Proof(_, Some(proof)) = &mut self.bounding else { return None };
        Some(&mut proof.0)
    }

    pub fn has_branched(&self) -> bool {
        matches!(&self.bounding, Bounding::Proof(_, Some(proof)) if proof.0.branches() > 0)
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
            self.trace_delay += SHORTEN.search_per_trace * meter.spent();
            if let Some(walk) = walk.as_ref().filter(|it| self.kicks.turns > it.turns().into()) {
                self.adopt(walk);
            }
            return walk;
        }
        let is_measured = !matches!(
            self.bounding,
            Bounding::Sweep(..) | Bounding::NearDistances(_) | Bounding::Guess(_)
        );
        let is_exhausted = matches!(self.bounding, Bounding::Exhausted);
        if is_measured && (self.kicks_lead < 0 || is_solved || is_exhausted) {
            let goal = if may_trace { best.turns().into() } else { self.bound + 1 };
            self.kicks.step(&self.distances, goal, meter);
            self.kicks_lead += (meter.spent() * self.bound_share()) as i64;
        } else {
            self.raise_bound(terrain, best, meter);
            self.kicks_lead -= i64::from(is_measured) * meter.spent() as i64;
        }
        self.trace_delay = self.trace_delay.saturating_sub(meter.spent());
        None
    }

    /// Hands the proof's walk to local search, which may not know how long its legs are.
    fn adopt(&mut self, walk: &Walk) {
        let stop = |&turn: &u32| self.stops.at[walk.cells[turn as usize] as usize];
        let order: Vec<_> = walk.arrivals.iter().map(stop).collect();
        for (leg, turns) in order.windows(2).zip(walk.arrivals.windows(2)) {
            self.distances.record(leg[0], leg[1], turns[1] - turns[0]);
        }
        self.kicks.adopt(order, walk.turns().into());
    }

    /// How much work the bound gets for each unit of local search. Where a proof is in reach it
    /// gets most, and more the longer that kicks have failed.
    fn bound_share(&self) -> Work {
        let count = Work::from(self.distances.depot());
        if count > SHORTEN.likely_proven && !matches!(self.bounding, Bounding::Proof(..)) {
            return 1;
        }
        SHORTEN.least_bound_share
            + (SHORTEN.share_per_failed_pass * self.kicks.failures / count)
                .min(SHORTEN.most_extra_share)
    }

    fn raise_bound(&mut self, terrain: &Terrain, best: &Walk, meter: &mut Meter) {
        let Self { stops, distances, kicks, .. } = self;
        let count = stops.cells.len();
        self.bounding = match &mut self.bounding {
            Bounding::Sweep(sweep, penalties) => {
                if !sweep.step(terrain, stops, penalties, distances, meter) {
                    return;
                }
                self.bound = self.bound.max(whole_turns(scaled_bound(sweep.cost, penalties)));
                if count > SHORTEN.most_to_prove {
                    Bounding::Ascent(Box::new(Ascent::new(terrain, std::mem::take(penalties))))
                } else {
                    Bounding::NearDistances(NearDistances::new(terrain, stops))
                }
            }
            Bounding::NearDistances(near_distances) => {
                if !near_distances.step(terrain, stops, best, distances, meter) {
                    return;
                }
                Bounding::Guess(Guess::new(count))
            }
            Bounding::Guess(guess) => {
                if ledger::uses("guess") && !guess.step(distances, meter) {
                    return;
                }
                let penalties = std::mem::take(&mut guess.penalties);
                if count > SHORTEN.most_to_prove {
                    Bounding::Sweep(Box::default(), penalties)
                } else {
                    Bounding::Ascent(Box::new(Ascent::new(terrain, penalties)))
                }
            }
            Bounding::Ascent(ascent) => {
                let Some(pace) = ascent.step(terrain, stops, distances, kicks.turns, meter) else {
                    return;
                };
                self.bound = self.bound.max(ascent.bound());
                // Branch and cut is the stronger, but it crawls when left with many edges.
                let is_close =
                    kicks.turns - self.bound <= SHORTEN.close_gap && count <= SHORTEN.most_to_prove;
                let is_small = count as u64 <= SHORTEN.likely_proven;
                if pace < if is_small || is_close { Pace::Slowing } else { Pace::Stalled } {
                    return;
                }
                let (penalties, limit) = (std::mem::take(&mut ascent.penalties), kicks.turns - 1);
                if count <= SHORTEN.most_to_prove {
                    let elimination = Elimination::new(terrain, stops, penalties, limit);
                    Bounding::Proof(Box::new(elimination), None)
                } else {
                    Bounding::Exhausted
                }
            }
            Bounding::Proof(elimination, proof) => {
                let Some(search) = proof else {
                    elimination.limit = elimination.limit.min(kicks.turns - 1);
                    if elimination.step(terrain, stops, distances, meter) {
                        *proof = Some(Box::new(Proof::new(elimination, distances)));
                    }
                    return;
                };
                if let Some(order) = search.step(kicks.turns, meter) {
                    self.tracer.begin(order, stops);
                }
                self.bound = self.bound.max(search.bound());
                if !search.is_done() {
                    return;
                }
                Bounding::Exhausted
            }
            Bounding::Exhausted => return,
        };
    }
}
