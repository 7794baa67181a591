//! A bound in linear time that knows about dead ends, from the layers of cells at equal distance
//! from the start.
//!
//! A step changes layer by one at most. So the cells beyond a layer fall into regions, and a region
//! that holds a coin is entered from one of its doors in that layer, and left through one unless
//! the walk ends inside. Regions that share a door form a group. A group's doors are stood on once
//! before its first region is entered and once after each is left, and at least once for each coin
//! on them. Any other coin in the layer takes a turn of its own. No turn is counted twice, so the
//! sum is a bound once the most that any ending could save is taken off. It is exact on a tree.
//!
//! Assumes that steps are reversible, and that each takes one turn.

use std::task::Poll;

use super::bitmap::{Bitmap, CellId, Directions};
use super::disjoint_sets::DisjointSets;
use super::stages::Shared;
use super::terrain::Terrain;
use super::wave::Wave;
use super::zero_fill::zero_fill;
use crate::search::Engine;
use crate::work::Meter;

/// What is known of a region, or of a group with its doors.
#[derive(Clone, Copy, Default)]
struct Part {
    coins: u32,
    regions: u32,
    /// The most turns saved by ending inside.
    saving: u32,
}

pub(super) struct Layers {
    wave: Wave,
    coins: Bitmap,
    /// How many layers, from the start outwards, are yet to be counted. `None` while spreading.
    left: Option<u32>,
    /// Each counted cell's index in its layer, times 4, plus that layer's [`tag`].
    labels: Vec<u32>,
    /// For each cell of the layer last counted, the index of the first cell in its region.
    region_of: Vec<u32>,
    /// By that index, what ending in the region can save. `None` where it has no coin.
    savings: Vec<Option<u32>>,
    sets: DisjointSets,
    turns: u64,
}

/// Tells a layer from its two neighbours, and from cells with no label yet.
fn tag(layer: u32) -> u32 {
    layer % 3 + 1
}

/// It runs once, to its end, and is then dropped.
impl Engine<Shared> for Option<Layers> {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        if self.is_some() && shared.has_whole_walk() { f64::INFINITY } else { 0.0 }
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        if let Some(bound) = self.as_mut().and_then(|layers| layers.step(&shared.terrain, meter)) {
            (shared.bound, *self) = (shared.bound.max(bound), None);
        }
    }
}

impl Layers {
    pub fn new(terrain: &Terrain, coins: Bitmap, start: CellId) -> Self {
        let mut wave = Wave::new(terrain);
        wave.restart(start);
        let (labels, region_of, savings, sets) = Default::default();
        Self { wave, coins, left: None, labels, region_of, savings, sets, turns: 0 }
    }

    /// Returns the bound once it is known. There must be a coin to reach.
    pub fn step(&mut self, terrain: &Terrain, meter: &mut Meter) -> Option<u64> {
        while meter.may_continue() {
            match self.left {
                None if !zero_fill(&mut self.labels, terrain.id_count, meter) => {}
                None => {
                    if self.wave.seek(terrain, &self.coins, meter) == Poll::Ready(None) {
                        self.left = Some(self.wave.turns() + 1);
                    }
                }
                // Standing on the start at first takes no turn.
                Some(0) => return Some(self.turns - 1 - u64::from(self.savings[0].unwrap_or(0))),
                Some(left) => {
                    self.count(terrain, left - 1);
                    self.left = Some(left - 1);
                    meter.add(30 + 25 * self.region_of.len());
                }
            }
        }
        None
    }

    /// The sets hold this layer's cells, then the regions beyond it.
    fn count(&mut self, terrain: &Terrain, layer: u32) {
        let width = self.wave.level(layer).len();
        for (cell, index) in self.wave.level(layer).zip(0..) {
            self.labels[cell as usize] = index * 4 + tag(layer);
        }
        self.sets.reset(width + self.savings.len());
        self.join(terrain, layer, true);
        let mut groups = vec![Part::default(); width];
        for (index, cell) in self.wave.level(layer).enumerate() {
            groups[self.sets.find(index)].coins += u32::from(self.coins.contains(cell));
        }
        for (region, &saving) in self.savings.iter().enumerate() {
            if let Some(saving) = saving {
                let group = &mut groups[self.sets.find(width + region)];
                group.regions += 1;
                group.saving = group.saving.max(saving);
            }
        }
        self.join(terrain, layer, false);
        self.savings.clear();
        self.savings.resize(width, None);
        self.region_of.clear();
        for (index, &Part { coins, regions, saving }) in groups.iter().enumerate() {
            let region = self.sets.find(index);
            self.region_of.push(region as u32);
            let passes = regions + u32::from(regions > 0);
            self.turns += u64::from(passes.max(coins));
            if passes + coins > 0 {
                let saving = Some(saving + u32::from(passes > coins));
                self.savings[region] = self.savings[region].max(saving);
            }
        }
    }

    /// Joins the layer's cells to the regions with coins beyond, or else to all that they touch.
    fn join(&mut self, terrain: &Terrain, layer: u32, doors_only: bool) {
        let cells = self.wave.level(layer);
        let width = cells.len();
        for (index, cell) in cells.enumerate() {
            let mut last = index;
            for direction in Directions(terrain.steps(cell)) {
                let label = self.labels[terrain.ahead(cell, direction) as usize];
                let mut other = label as usize / 4;
                if label % 4 == tag(layer + 1) {
                    let region = self.region_of[other] as usize;
                    if self.savings[region].is_some() != doors_only {
                        continue;
                    }
                    other = width + region;
                } else if doors_only || label == 0 || other > index {
                    continue;
                }
                if other != std::mem::replace(&mut last, other) {
                    self.sets.join(index, other);
                }
            }
        }
    }
}
