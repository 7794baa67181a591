//! The Lin-Kernighan move, built from exchanges of three edges.
//!
//! Drop the edge t1-t2. Join t2 to a partner t3 and drop one of its edges, t3-t4; do the same from
//! t4 to reach t6; close the cycle with t6-t1. If no such exchange shortens the tour, make the one
//! that leaves the most in hand before closing, and go on from t6. What was dropped must outweigh
//! what was added at every point, which ends most chains at once. The edge from the depot to the
//! start is never dropped, and a chain that fails leaves the tour as it was.

use super::distances::{Distances, Leg};
use super::tour::Tour;
use super::walk::StopId;
use crate::tuning::rogue::KICKS;
use crate::work::Meter;

/// t1 to t6. An exchange of two edges has t5 = t1 and t6 = t4.
type Exchange = [StopId; 6];

/// A search for one chain of exchanges.
pub(super) struct LinKernighan<'a> {
    pub tour: &'a mut Tour,
    pub distances: &'a Distances,
    /// The exchanges made.
    pub made: &'a mut Vec<Exchange>,
    pub meter: &'a mut Meter,
}

impl<'a> LinKernighan<'a> {
    /// Looks for a move that drops the edge from `t1` in the given direction. Returns the turns
    /// saved.
    pub fn improve(&mut self, t1: StopId, forwards: bool) -> Option<i64> {
        self.made.clear();
        let changes = self.tour.changes();
        let mut t2 = self.tour.next(t1, forwards);
        let mut gain = self.turns(t1, t2);
        while let Some((exchange, in_hand)) = self.best_exchange(t1, t2, gain) {
            (t2, gain) = (exchange[5], in_hand);
            let saved = gain - self.turns(t1, t2);
            if saved <= 0 && self.made.len() + 1 == KICKS.depth {
                break;
            }
            self.make(exchange);
            if saved > 0 {
                return Some(saved);
            }
        }
        while self.tour.changes() > changes {
            self.tour.undo(self.meter);
        }
        None
    }

    #[inline]
    fn turns(&self, a: StopId, b: StopId) -> i64 {
        i64::from(self.distances.between(a, b))
    }

    #[inline]
    fn partners(&self, node: StopId) -> &'a [Leg] {
        let partners = self.distances.partners(node);
        &partners[..partners.len().min(KICKS.breadth)]
    }

    /// The first exchange that shortens the tour, or else the most promising, with its gain
    /// before closing.
    fn best_exchange(&mut self, t1: StopId, t2: StopId, gain: i64) -> Option<(Exchange, i64)> {
        let (tour, depot) = (&*self.tour, self.distances.depot());
        let is_fixed = |a: StopId, b: StopId| (a == 0 && b == depot) || (a == depot && b == 0);
        let forwards = tour.next(t1, true) == t2;
        let (mut best, mut most) = (None, 0);
        self.meter.add(10);
        for leg in self.partners(t2) {
            let (t3, gain) = (leg.to, gain - i64::from(leg.turns));
            if gain <= 0 {
                break;
            }
            if t3 == t1 || t3 == tour.next(t2, forwards) {
                continue;
            }
            let loop_length = tour.span(t2, t3, forwards);
            // Dropping the edge behind t3 leaves a path. Dropping the one ahead cuts off the loop
            // from t2 to t3, which the next edge must open.
            for cuts_loop in [false, true] {
                let t4 = tour.next(t3, forwards == cuts_loop);
                if is_fixed(t3, t4) {
                    continue;
                }
                let gain = gain + self.turns(t3, t4);
                self.meter.add(10);
                if !cuts_loop && gain > self.turns(t1, t4) {
                    return Some(([t1, t2, t3, t4, t1, t4], gain));
                }
                let beyond = tour.next(t4, forwards == cuts_loop);
                for leg in self.partners(t4) {
                    let (t5, gain) = (leg.to, gain - i64::from(leg.turns));
                    if gain <= 0 {
                        break;
                    }
                    self.meter.add(8);
                    let inside = tour.span(t2, t5, forwards) <= loop_length;
                    if t5 == t1 || t5 == t3 || t5 == beyond || (cuts_loop && !inside) {
                        continue;
                    }
                    for side in 0..1 + usize::from(cuts_loop && t5 != t2) {
                        let t6 = tour.next(t5, forwards == (inside && side == 0));
                        if is_fixed(t5, t6) {
                            continue;
                        }
                        let exchange = [t1, t2, t3, t4, t5, t6];
                        let gain = gain + self.turns(t5, t6);
                        if gain > self.turns(t1, t6) {
                            return Some((exchange, gain));
                        }
                        if gain > most && self.is_worth_a_trial(exchange) {
                            (best, most) = (Some((exchange, gain)), gain);
                        }
                    }
                }
            }
        }
        best
    }

    /// An edge to the depot is free and so always looks promising, but it leads far from t1.
    /// Dropping an edge that this chain added would go round in circles.
    fn is_worth_a_trial(&self, [_, t2, t3, t4, t5, t6]: Exchange) -> bool {
        let depot = self.distances.depot();
        let is_near = |a, b| {
            let span = self.tour.span(a, b, true);
            b != depot && span.min(depot - span) <= KICKS.longest_trial
        };
        let is_new = |a, b| {
            let is = |c, d| (a == c && b == d) || (a == d && b == c);
            self.made.iter().any(|made| is(made[1], made[2]) || is(made[3], made[4]))
        };
        t6 != depot && is_near(t2, t3) && is_near(t4, t5) && !is_new(t3, t4) && !is_new(t5, t6)
    }

    fn make(&mut self, exchange: Exchange) {
        let [t1, t2, t3, t4, t5, t6] = exchange;
        let (tour, meter) = (&mut *self.tour, &mut *self.meter);
        let forwards = tour.next(t1, true) == t2;
        if tour.next(t3, forwards) != t4 {
            tour.reverse(t1, t2, t4, meter);
            tour.reverse(t1, t4, t6, meter);
        } else if tour.next(t5, forwards) != t6 {
            tour.reverse(t1, t2, t6, meter);
            tour.reverse(t2, t5, t3, meter);
        } else {
            tour.reverse(t1, t2, t3, meter);
            tour.reverse(t1, t3, t6, meter);
            tour.reverse(t3, t5, t2, meter);
        }
        self.made.push(exchange);
    }
}
