//! Where few rooms have gold, searches over those prizes instead of over rooms.
//!
//! Every path takes some set of prizes in some order. `tours` rules out the sets that are too far
//! apart even if legs could cross. The rest are tried from the richest down: `orders` lists a set's
//! orders, and `untangle` turns one into a path or refutes it. The bound is the gold of the richest
//! set that is not refuted. A set that takes too long is put off, and comes back with more time.
//! These searches assume that doors open both ways, and that nothing heals or takes gold away.

mod distances;
mod legs;
mod orders;
mod routes;
mod tours;
mod untangle;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::task::Poll;

use distances::Distances;
use orders::Orders;
pub(super) use routes::PrizeRoutes;
use tours::{Set, Tours, members};
use untangle::{MEMORY_CAP, Outcome, Untangle};

use super::best::Best;
use super::rooms::Rooms;
use super::shared::{Role, Shared};
use crate::search::Engine;
use crate::tuning::dungeon::PRIZES;
use crate::work::{Meter, Work};

/// A set's gold with its bits flipped, so that the richest is the least; and the set.
type Candidate = Reverse<(u64, Set)>;

fn gold_of(&Reverse((flipped, _)): &Candidate) -> i64 {
    !flipped as i64
}

/// The search of one set.
struct Attempt {
    candidate: Candidate,
    orders: Orders,
    spent: Work,
    /// What `spent` was when the order in hand began, if there is one.
    order_began: Option<Work>,
    /// An order was given up, so running out of orders proves nothing.
    has_gaps: bool,
}

pub(super) struct PrizeSearch {
    distances: Distances,
    tours: Tours,
    untangle: Untangle,
    /// Every set that is richer than the best path and not refuted is in one of these three.
    waiting: BinaryHeap<Candidate>,
    attempt: Option<Attempt>,
    put_off: Vec<Candidate>,
    allowance: Work,
}

fn share_by_size(shared: &Shared) -> f64 {
    let share = (shared.rooms.open.len() as f64 / PRIZES.rooms_per_share).max(1.0);
    if shared.role == Role::Helper { 0.0 } else { share }
}

impl Engine<Shared> for PrizeSearch {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        if self.bound() > shared.best.gold.max(0) { share_by_size(shared) } else { 0.0 }
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        self.search(&shared.rooms, &mut shared.best, meter);
        shared.tighten(self.bound());
    }
}

impl PrizeSearch {
    /// There is no search if there are too many prizes.
    pub fn new(rooms: &Rooms) -> Option<Self> {
        let prizes: Vec<u32> = rooms.prizes().collect();
        (prizes.len() <= PRIZES.most_in_sets).then(|| Self {
            distances: Distances::new(prizes),
            tours: Tours::new(),
            untangle: Untangle::new(rooms),
            waiting: BinaryHeap::new(),
            attempt: None,
            put_off: Vec::new(),
            allowance: PRIZES.set_allowance,
        })
    }

    fn has_all_tours(&self) -> bool {
        self.tours.next_set() >> self.distances.outside() != 0
    }

    /// No path has more gold than this or the best path, whichever is more.
    fn bound(&self) -> i64 {
        if !self.has_all_tours() {
            return i64::MAX;
        }
        let in_hand = self.attempt.as_ref().map(|attempt| &attempt.candidate);
        let open = self.put_off.iter().chain(in_hand).chain(self.waiting.peek());
        open.map(gold_of).max().unwrap_or(0)
    }

    fn search(&mut self, rooms: &Rooms, best: &mut Best, meter: &mut Meter) {
        meter.add(20);
        if !self.distances.is_complete() {
            self.distances.step(rooms, meter);
        } else if !self.has_all_tours() {
            self.add_tours(rooms, best.gold, meter);
        } else if let Some(attempt) = self.attempt.take() {
            if gold_of(&attempt.candidate) > best.gold {
                self.attempt = self.pursue(attempt, rooms, best, meter);
            }
        } else {
            self.begin_attempt(rooms, best.gold, meter);
        }
    }

    fn add_tours(&mut self, rooms: &Rooms, floor: i64, meter: &mut Meter) {
        while !self.has_all_tours() {
            let set = self.tours.next_set();
            if self.tours.add_set(&self.distances, rooms.budget, meter) {
                let gold = |prize: usize| i64::from(rooms.info(self.distances.origins[prize]).gold);
                let gold: i64 = members(set).map(gold).sum();
                if gold > floor {
                    self.waiting.push(Reverse((!(gold as u64), set)));
                }
                meter.add(15);
            }
            if !meter.may_continue() {
                return;
            }
        }
    }

    fn begin_attempt(&mut self, rooms: &Rooms, floor: i64, meter: &mut Meter) {
        let has_more = self.waiting.peek().is_some_and(|next| gold_of(next) > floor);
        if self.put_off.len() >= PRIZES.most_put_off || !has_more {
            self.put_off.drain(..).for_each(|candidate| self.waiting.push(candidate));
            self.allowance = self.allowance.saturating_mul(2);
        }
        self.attempt = self.waiting.pop().map(|candidate| Attempt {
            candidate,
            orders: Orders::new(candidate.0.1, &self.distances, &self.tours, rooms.budget),
            spent: 0,
            order_began: None,
            has_gaps: false,
        });
        meter.add(300);
    }

    /// Returns the attempt unless it is over.
    fn pursue(
        &mut self,
        mut attempt: Attempt,
        rooms: &Rooms,
        best: &mut Best,
        meter: &mut Meter,
    ) -> Option<Attempt> {
        let before = meter.spent();
        if let Some(began) = attempt.order_began {
            match self.untangle.step((rooms, &self.distances), meter) {
                Poll::Ready(Outcome::Path(path)) => {
                    // The attempt ends at the next step, once `best` has checked the path.
                    best.offer(rooms, &path);
                    meter.add(rooms.all.len() / 8);
                    attempt.has_gaps = true;
                    attempt.order_began = None;
                }
                Poll::Ready(Outcome::Impossible) => attempt.order_began = None,
                Poll::Pending => {
                    let is_overdue =
                        attempt.spent - began > self.allowance / PRIZES.orders_per_allowance;
                    if is_overdue || self.untangle.bytes() > MEMORY_CAP {
                        (attempt.has_gaps, attempt.order_began) = (true, None);
                    }
                }
            }
        } else {
            let order = attempt.orders.next(&self.distances, &self.tours, rooms.budget, meter);
            let Some(order) = order.filter(|_| attempt.spent <= self.allowance) else {
                if attempt.has_gaps || order.is_some() {
                    self.put_off.push(attempt.candidate);
                }
                return None;
            };
            self.untangle.begin(order, rooms);
            attempt.order_began = Some(attempt.spent);
        }
        attempt.spent += meter.spent() - before;
        Some(attempt)
    }
}
