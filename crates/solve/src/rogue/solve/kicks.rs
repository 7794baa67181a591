//! Iterated local search: kick the tour, repair it, and keep the result unless it is longer.
//!
//! The kick is a double bridge between four stops that lie close together, which no chain of
//! exchanges can undo at once. The repair tries Lin-Kernighan moves only from stops whose edges
//! changed. Once kicks stop paying, there are spells in which slightly longer tours are kept too,
//! while the best is set aside. Outside a kick, all of the tour's distances are known.

use std::collections::VecDeque;

use goldtrail_core::random::Random;

use super::distances::Distances;
use super::lin_kernighan::LinKernighan;
use super::tour::Tour;
use super::walk::StopId;
use crate::tuning::rogue::KICKS;
use crate::work::Meter;

pub(super) struct Kicks {
    tour: Tour,
    /// The length of the best tour.
    pub turns: u64,
    /// The best order, while the tour is a longer one, and by how much.
    set_aside: Option<Vec<StopId>>,
    drift: i64,
    /// How much the kick under way has lengthened the tour.
    excess: Option<i64>,
    /// The stops to look for a move from.
    queue: VecDeque<StopId>,
    queued: Vec<bool>,
    made: Vec<[StopId; 6]>,
    random: Random,
    /// Kicks since the tour was last shortened.
    pub failures: u64,
}

impl Kicks {
    /// Starts from the stops in their own order, which takes `turns`.
    pub fn new(stops: usize, turns: u64, seed: u64) -> Self {
        let order: Vec<StopId> = (0..stops as StopId).collect();
        Self {
            queue: order.clone().into(),
            // The depot counts as queued, so that it never is.
            queued: vec![true; stops + 1],
            tour: Tour::new(order),
            turns,
            set_aside: None,
            drift: 0,
            excess: None,
            made: Vec::new(),
            random: Random::new(seed),
            failures: 0,
        }
    }

    /// The best order, unless a kick is under way.
    pub fn order(&self) -> Option<Vec<StopId>> {
        self.set_aside.clone().or_else(|| self.excess.is_none().then(|| self.tour.order()))
    }

    /// Goes on from a better order that was found elsewhere.
    pub fn adopt(&mut self, order: Vec<StopId>, turns: u64) {
        (self.tour, self.turns, self.excess) = (Tour::new(order), turns, None);
        (self.set_aside, self.drift) = (None, 0);
    }

    /// Returns early once the tour is shorter than `goal`.
    pub fn step(&mut self, distances: &Distances, goal: u64, meter: &mut Meter) {
        while meter.may_continue() {
            if let Some(stop) = self.queue.pop_front() {
                self.queued[stop as usize] = false;
                self.improve(stop, distances, meter);
                continue;
            }
            match self.excess {
                None => self.kick(distances, meter),
                Some(excess) if excess > self.tolerance() && self.tour.changes() > 0 => {
                    self.tour.undo(meter);
                    if self.tour.changes() == 0 {
                        self.excess = Some(0);
                    }
                }
                Some(excess) => {
                    self.failures += 1;
                    self.excess = None;
                    self.keep(excess);
                    if self.turns < goal {
                        return;
                    }
                }
            }
        }
    }

    /// The most that a kick may lengthen the tour and be kept.
    fn tolerance(&self) -> i64 {
        if self.set_aside.is_none() || !self.is_drifting() {
            return 0;
        }
        let part_of_leg = self.turns / (KICKS.tolerances_per_leg * self.queued.len() as u64);
        let drift_left = (self.turns / KICKS.turns_per_drift) as i64 - self.drift;
        1 + (part_of_leg as i64).min(drift_left)
    }

    /// One spell in each cycle: the second, counting from the last success.
    fn is_drifting(&self) -> bool {
        let spell = KICKS.spells_per_pass * self.failures / self.queued.len() as u64;
        spell % KICKS.spells_per_cycle == 1
    }

    /// Makes the changes to the tour final.
    fn keep(&mut self, excess: i64) {
        self.tour.commit();
        self.drift += excess;
        if self.drift < 0 {
            self.turns -= self.drift.unsigned_abs();
            (self.set_aside, self.drift, self.failures) = (None, 0, 0);
        }
        if self.set_aside.is_none() && self.is_drifting() {
            self.set_aside = Some(self.tour.order());
        }
    }

    fn improve(&mut self, stop: StopId, distances: &Distances, meter: &mut Meter) {
        let mut search =
            LinKernighan { tour: &mut self.tour, distances, made: &mut self.made, meter };
        let Some(saved) = search.improve(stop, true).or_else(|| search.improve(stop, false)) else {
            return;
        };
        match &mut self.excess {
            Some(excess) => *excess -= saved,
            None => self.keep(-saved),
        }
        while let Some(exchange) = self.made.pop() {
            self.enqueue(&exchange);
        }
    }

    fn enqueue(&mut self, nodes: &[StopId]) {
        for &node in nodes {
            if !std::mem::replace(&mut self.queued[node as usize], true) {
                self.queue.push_back(node);
            }
        }
    }

    /// Cuts the tour after four nodes, and swaps the first stretch between them with the third.
    fn kick(&mut self, distances: &Distances, meter: &mut Meter) {
        meter.add(200);
        self.excess = Some(0);
        let Some([a, b, c, d]) = self.choose_cuts(distances, meter) else { return };
        let [after_a, after_b, after_c, after_d] = [a, b, c, d].map(|n| self.tour.next(n, true));
        let mut excess = 0;
        for (node, old, new) in [
            (a, after_a, after_c),
            (b, after_b, after_d),
            (c, after_c, after_a),
            (d, after_d, after_b),
        ] {
            if node.min(old) == 0 && node.max(old) == distances.depot() {
                return;
            }
            excess += i64::from(distances.between(node, new));
            excess -= i64::from(distances.between(node, old));
        }
        self.tour.reverse(a, after_a, d, meter);
        self.tour.reverse(a, d, after_c, meter);
        self.tour.reverse(d, c, after_b, meter);
        self.tour.reverse(c, b, after_a, meter);
        self.excess = Some(excess);
        self.enqueue(&[a, after_a, b, after_b, c, after_c, d, after_d]);
    }

    /// Four different nodes in tour order, found by wandering from partner to partner.
    fn choose_cuts(&mut self, distances: &Distances, meter: &mut Meter) -> Option<[StopId; 4]> {
        let depot = distances.depot();
        let mut stop = self.random.below(depot as usize) as StopId;
        // Where most legs are as short as any, only a kick at one of the others can gain.
        if self.random.below(100) < KICKS.aimed_percent {
            for _ in 0..KICKS.longest_aim {
                let next = self.tour.next(stop, true);
                let shortest = |stop| distances.partners(stop).get(2).map_or(0, |leg| leg.turns);
                if next == depot
                    || distances.between(stop, next) > shortest(stop).min(shortest(next))
                {
                    break;
                }
                stop = next;
                meter.add(4);
            }
        }
        let mut cuts = [stop; 4];
        for cut in &mut cuts[1..] {
            for _ in 0..=self.random.below(KICKS.reach) {
                let partners = &distances.partners(stop)[1..];
                stop = partners[self.random.below(partners.len())].to;
            }
            *cut = stop;
        }
        // Now and then one cut is the edge to the depot, which moves the end of the walk.
        if self.random.below(KICKS.kicks_per_end_kick) == 0 {
            cuts[0] =
                if self.tour.next(0, true) == depot { depot } else { self.tour.next(depot, false) };
        }
        cuts.sort_by_cached_key(|&node| self.tour.place(node));
        cuts.windows(2).all(|pair| pair[0] != pair[1]).then_some(cuts)
    }
}
