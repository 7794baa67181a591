//! Finds penalties that raise the Held-Karp bound, by the volume algorithm of Barahona and Anbil.
//!
//! A stop with more than two edges in the tree should cost more, and a leaf less. Each trial moves
//! from the best penalties along a running average of those wishes, and is judged by a quick tree
//! over partners. After each round a sweep of the map prices every pair: that alone sets the bound,
//! and any edge that the quick trees lacked joins the partners. Floats only choose what to try.

use super::distances::Distances;
use super::meter::Meter;
use super::penalties::{MAX_PENALTY, SCALE, cheapest_end, scaled_bound, whole_turns};
use super::prim::Prim;
use super::terrain::Terrain;
use super::voronoi::Voronoi;
use super::walk::Stops;

/// The fewest trials in a round.
const ROUND: usize = 30;
/// The weight of the newest tree in the running average.
const BLEND: f32 = 0.3;
/// The stride shrinks after this many trials in a row have failed.
const PATIENCE: u32 = 4;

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
    /// How many rounds in a row have found no new edge and closed under half of the gap.
    /// It changes only as a sweep ends, and `step` returns at that point.
    pub slow_rounds: u32,
}

impl Ascent {
    pub fn new(terrain: &Terrain, stops: usize) -> Self {
        let mut prim = Prim::default();
        prim.restart(stops);
        // A sweep should not cost more than the trials that lead up to it.
        let round = (terrain.spots / stops / 2).clamp(ROUND, 50 * ROUND);
        Self {
            penalties: vec![0; stops],
            value: 0,
            trial: vec![0; stops],
            direction: vec![0.0; stops],
            stride: 0.16,
            failures: 0,
            round,
            trials_left: round,
            prim,
            sweep: None,
            proven: 0,
            slow_rounds: 0,
        }
    }

    pub fn bound(&self) -> u64 {
        whole_turns(self.proven)
    }

    /// `turns` is the length of the best walk known.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        stops: &Stops,
        distances: &mut Distances,
        turns: u64,
        meter: &mut Meter,
    ) {
        let target = turns as i64 * SCALE;
        while meter.has_time() {
            if let Some(sweep) = &mut self.sweep {
                if sweep.step(terrain, stops, &self.penalties, distances, meter) {
                    self.value = scaled_bound(sweep.cost, &self.penalties);
                    let is_slow = sweep.new_partners == 0
                        && 2 * (self.value - self.proven) <= target - self.proven;
                    self.slow_rounds = if is_slow { self.slow_rounds + 1 } else { 0 };
                    self.proven = self.proven.max(self.value);
                    self.sweep = None;
                    self.trials_left = self.round;
                    self.begin_trial(target, meter);
                    return;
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
    }

    fn begin_trial(&mut self, target: i64, meter: &mut Meter) {
        let norm: f32 = self.direction.iter().map(|wish| wish * wish).sum();
        let length = self.stride * (target - self.value).max(SCALE) as f32 / norm.max(0.01);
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
        let blend = if self.direction.iter().all(|&wish| wish == 0.0) { 1.0 } else { BLEND };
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
                self.stride = (self.stride * 1.3).min(2.0);
            }
        } else {
            self.failures += 1;
            if self.failures.is_multiple_of(PATIENCE) {
                self.stride = (self.stride * 0.6).max(1e-4);
            }
        }
    }
}
