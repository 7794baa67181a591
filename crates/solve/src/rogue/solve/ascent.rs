//! Finds penalties that raise the Held-Karp bound, by the volume algorithm of Barahona and Anbil.
//!
//! A stop with more than two edges in the tree should cost more, and a leaf less. Each trial moves
//! from the best penalties along a running average of those wishes, and is judged by a quick tree
//! over partners. After each round a sweep of the map prices every pair: that alone sets the bound,
//! and any edge that the quick trees lacked joins the partners. Floats only choose what to try.

use goldtrail_core::random::Random;

use super::distances::Distances;
use super::penalties::{MAX_PENALTY, SCALE, cheapest_end, scaled_bound, whole_turns};
use super::prim::Prim;
use super::terrain::Terrain;
use super::voronoi::Voronoi;
use super::walk::Stops;
use crate::tuning::rogue::ASCENT;
use crate::work::Meter;

/// The first penalties are raised at random by up to this. Where countless trees tie, as in a room
/// full of coins, no trial gains until the ties are broken. More breaks them more widely, but starts
/// from a lower bound.
const JITTER: usize = SCALE as usize / 10;
/// A floor on the direction's squared length, so that a vanishing one cannot cause a huge step.
const LEAST_NORM: f32 = 0.01;

pub(super) struct Ascent {
    /// The best so far, and their bound in parts of a turn: an estimate, until the next sweep.
    pub penalties: Vec<i64>,
    value: i64,
    trial: Vec<i64>,
    direction: Vec<f32>,
    /// What share of the gap to the best walk a trial aims to close.
    stride: f32,
    failures: u32,
    round: usize,
    trials_left: usize,
    prim: Prim,
    sweep: Option<Voronoi>,
    /// The best that a sweep has shown, in parts of a turn.
    proven: i64,
    /// Rounds since the bound last rose by a whole turn, and in all.
    idle_rounds: u32,
    rounds: u32,
}

/// How the ascent stands as a sweep ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pace {
    Climbing,
    /// The round found no new edge, and closed under half of the gap.
    Slowing,
    /// The bound has not risen for a good share of the whole ascent.
    Stalled,
}

impl Ascent {
    /// Climbs from near `penalties`.
    pub fn new(terrain: &Terrain, mut penalties: Vec<i64>) -> Self {
        let mut random = Random::new(0);
        penalties.iter_mut().for_each(|penalty| *penalty += random.below(JITTER) as i64);
        let stops = penalties.len();
        let mut prim = Prim::default();
        prim.restart(stops);
        let round = (terrain.id_count / stops / ASCENT.cells_per_trial_stop)
            .clamp(ASCENT.fewest_trials, ASCENT.most_trials);
        Self {
            trial: penalties.clone(),
            penalties,
            value: 0,
            direction: vec![0.0; stops],
            stride: ASCENT.first_stride,
            failures: 0,
            round,
            trials_left: round,
            prim,
            sweep: None,
            proven: 0,
            idle_rounds: 0,
            rounds: 0,
        }
    }

    pub fn bound(&self) -> u64 {
        whole_turns(self.proven)
    }

    /// `turns` is the length of the best walk known. Returns the pace as a round ends, when the map
    /// has just been swept with `penalties`.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        stops: &Stops,
        distances: &mut Distances,
        turns: u64,
        meter: &mut Meter,
    ) -> Option<Pace> {
        let target = turns as i64 * SCALE;
        while meter.may_continue() {
            if let Some(sweep) = &mut self.sweep {
                if sweep.step(terrain, stops, &self.penalties, distances, meter) {
                    self.value = scaled_bound(sweep.cost, &self.penalties);
                    let is_slowing = sweep.new_partners == 0
                        && ASCENT.slow_rounds_per_gap * (self.value - self.proven)
                            <= target - self.proven;
                    self.begin_trial(target, meter);
                    return Some(self.end_round(is_slowing));
                }
            } else if self.prim.step(distances, &self.trial, meter) {
                self.judge_trial();
                self.trials_left -= 1;
                if self.trials_left == 0 || whole_turns(self.value) >= turns {
                    self.sweep = Some(Voronoi::default());
                } else {
                    self.begin_trial(target, meter);
                }
            }
        }
        None
    }

    fn end_round(&mut self, is_slowing: bool) -> Pace {
        let has_risen = whole_turns(self.value) > self.bound();
        self.idle_rounds = if has_risen { 0 } else { self.idle_rounds + 1 };
        self.rounds += 1;
        self.proven = self.proven.max(self.value);
        (self.sweep, self.trials_left) = (None, self.round);
        if self.idle_rounds > ASCENT.idle_rounds + self.rounds / ASCENT.rounds_per_idle_round {
            return Pace::Stalled;
        }
        if is_slowing { Pace::Slowing } else { Pace::Climbing }
    }

    /// How many trees the running average remembers. Clusters must shift as one, which shows only
    /// in a long average, so it grows as the ascent goes on.
    fn memory(&self) -> u32 {
        ASCENT.first_memory + self.rounds.min(ASCENT.memory_growth_rounds).pow(2) / 2
    }

    fn begin_trial(&mut self, target: i64, meter: &mut Meter) {
        let norm: f32 = self.direction.iter().map(|wish| wish * wish).sum();
        let length = self.stride * (target - self.value).max(SCALE) as f32 / norm.max(LEAST_NORM);
        for (stop, trial) in self.trial.iter_mut().enumerate() {
            let change = (length * self.direction[stop]) as i64;
            *trial = self.penalties[stop].saturating_add(change).clamp(-MAX_PENALTY, MAX_PENALTY);
        }
        self.prim.restart(self.trial.len());
        meter.add(5 * self.trial.len());
    }

    fn judge_trial(&mut self) {
        let value = scaled_bound(self.prim.cost, &self.trial);
        // Each stop has an edge to its parent, but the start's is to the depot.
        let mut degrees = vec![1; self.trial.len()];
        for branch in &self.prim.branches[1..] {
            degrees[self.prim.branches[branch.parent as usize].stop as usize] += 1;
        }
        degrees[cheapest_end(&self.trial)] += 1;
        let is_first = self.direction.iter().all(|&wish| wish == 0.0);
        let blend = if is_first { 1.0 } else { 1.0 / self.memory() as f32 };
        let mut agreement = 0.0;
        for (wish, &degree) in self.direction.iter_mut().zip(degrees.iter()) {
            let excess = (degree - 2) as f32;
            agreement += excess * *wish;
            *wish += blend * (excess - *wish);
        }
        if value > self.value {
            (self.value, self.failures) = (value, 0);
            self.penalties.copy_from_slice(&self.trial);
            if agreement >= 0.0 {
                self.stride = (self.stride * ASCENT.stride_growth).min(ASCENT.longest_stride);
            }
        } else {
            self.failures += 1;
            if self.failures.is_multiple_of(ASCENT.failures_per_memory * (self.memory() - 1)) {
                self.stride = (self.stride * ASCENT.stride_shrinkage).max(ASCENT.shortest_stride);
            }
        }
    }
}
