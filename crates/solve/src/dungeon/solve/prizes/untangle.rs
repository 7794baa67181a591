//! Finds a real path that takes some prizes in a given order, or proves that there is none.
//!
//! A plan is a row of legs, each the cheapest of its kind, so no path that fits the plan takes less
//! damage. A plan with a flaw is replaced by plans that every such path fits one of:
//!
//! - Two legs share a room. One of them must do without it (conflict-based search).
//! - Under the dead-end rule, a neighbour of the last room is missed. Some leg must go through it.
//!
//! A plan that costs more than the hero has is dropped, and a plan with no flaw is a path.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::task::{Poll, ready};

use super::distances::{Distances, FATAL, damage_of};
use super::legs::{Change, LegId, Legs, NO_LEG};
use crate::dungeon::solve::rooms::Rooms;
use crate::tuning::dungeon::PRIZES;
use crate::work::Meter;

/// Bytes of legs and plans at which an order should be given up. At half, the legs are forgotten.
pub(super) const MEMORY_CAP: usize = 48 << 20;
/// Marks a room that no leg of the plan in hand takes.
const FREE: u32 = u32::MAX;

pub(super) enum Outcome {
    Path(Vec<u32>),
    Impossible,
}

/// One leg of a plan gives way to one or two others.
#[derive(Clone, Copy)]
struct Repair {
    at: usize,
    legs: [LegId; 2],
    extra_damage: i64,
}

pub(super) struct Untangle {
    legs: Legs,
    /// The prizes, the last one first.
    order: Vec<usize>,
    /// The legs to as many of them as have one yet, and the health that those leave.
    trunk: Vec<LegId>,
    slack: i64,
    /// Under the dead-end rule, the rooms still to be tried as the last, the nearest on top.
    ends: Option<Vec<u32>>,
    /// How many plans there will be when the next is tried.
    next_end_at: usize,
    plans: Vec<Vec<LegId>>,
    queue: BinaryHeap<Reverse<(u64, u32)>>,
    /// For each room, the index of the last leg of the plan in hand that takes it.
    taken_by: Vec<u32>,
    /// The rooms of the plan in hand, in order.
    marked: Vec<u32>,
}

type Map<'a> = (&'a Rooms, &'a Distances);

impl Untangle {
    pub fn new(rooms: &Rooms) -> Self {
        Self {
            legs: Legs::new(rooms),
            order: Vec::new(),
            trunk: Vec::new(),
            slack: 0,
            ends: None,
            next_end_at: 0,
            plans: Vec::new(),
            queue: BinaryHeap::new(),
            taken_by: vec![FREE; rooms.all.len()],
            marked: Vec::new(),
        }
    }

    pub fn begin(&mut self, backwards: &[usize], rooms: &Rooms) {
        if self.legs.bytes > MEMORY_CAP / 2 {
            self.legs = Legs::new(rooms);
        }
        (self.order, self.slack, self.ends) = (backwards.to_vec(), rooms.budget, None);
        self.trunk.clear();
        self.plans.clear();
        self.queue.clear();
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.legs.bytes + self.plans.len() * (80 + 4 * self.order.len())
    }

    pub fn step(&mut self, map: Map, meter: &mut Meter) -> Poll<Outcome> {
        self.legs.has_searched = false;
        ready!(self.make_trunk(map, meter));
        loop {
            ready!(self.admit_ends(map, meter));
            let Some(Reverse(entry)) = self.queue.pop() else {
                return Poll::Ready(Outcome::Impossible);
            };
            let plan = std::mem::take(&mut self.plans[!entry.1 as usize]);
            let Poll::Ready(path) = self.examine(&plan, map, meter) else {
                self.plans[!entry.1 as usize] = plan;
                self.queue.push(Reverse(entry));
                return Poll::Pending;
            };
            if let Some(path) = path {
                return Poll::Ready(Outcome::Path(path));
            }
            if !meter.may_continue() {
                return Poll::Pending;
            }
        }
    }

    fn change(&mut self, leg: LegId, change: Change, map: Map, meter: &mut Meter) -> Poll<LegId> {
        let is_taken = |room: u32| self.taken_by[room as usize] != FREE;
        self.legs.changed(leg, change, map, &is_taken, meter)
    }

    fn leg_from(&mut self, origin: usize, to: u32, map: Map, meter: &mut Meter) -> Poll<LegId> {
        let begun = ready!(self.change(NO_LEG, Change::Begin(origin), map, meter));
        self.change(begun, Change::EndAt(to), map, meter)
    }

    /// The plain legs from prize to prize, and the rooms where the path could then end.
    fn make_trunk(&mut self, map: Map, meter: &mut Meter) -> Poll<()> {
        let distances = map.1;
        while let Some(at) = self.order.len().checked_sub(self.trunk.len() + 1) {
            let origin = self.order.get(at + 1).copied().unwrap_or(distances.outside());
            let leg = ready!(self.leg_from(origin, distances.origins[self.order[at]], map, meter));
            self.trunk.push(leg);
            self.slack -= self.legs.get(leg).damage;
        }
        if self.ends.is_none() {
            self.ends = Some(self.possible_ends(map, meter));
        }
        Poll::Ready(())
    }

    /// Queues a first plan for more ends, when it is their turn or there is nothing else to do.
    fn admit_ends(&mut self, map: Map, meter: &mut Meter) -> Poll<()> {
        while (self.queue.is_empty() || self.plans.len() >= self.next_end_at)
            && let Some(&end) = self.ends.as_ref().and_then(|ends| ends.last())
        {
            let tail = ready!(self.leg_from(self.order[0], end, map, meter));
            self.ends.as_mut().and_then(Vec::pop);
            let mut plan = self.trunk.clone();
            plan.push(tail);
            self.enqueue(plan, self.slack - self.legs.get(tail).damage, 0);
            self.next_end_at = self.plans.len() + PRIZES.plans_per_end;
            meter.add(50);
        }
        Poll::Ready(())
    }

    fn possible_ends(&self, (rooms, distances): Map, meter: &mut Meter) -> Vec<u32> {
        let last = distances.origins[self.order[0]];
        if !rooms.dead_end {
            return vec![last];
        }
        let is_passable = |room: u32| {
            let is_taken = |&leg: &LegId| self.legs.get(leg).to == room;
            !rooms.info(room).open || rooms.info(room).gold == 0 || self.trunk.iter().any(is_taken)
        };
        let is_near = |room: &&u32| {
            meter.add(10);
            damage_of(distances.from[self.order[0]][**room as usize]) <= self.slack
        };
        let may_end = |&room: &u32| {
            (room == last || rooms.info(room).gold == 0)
                && rooms.may_end_in(room)
                && rooms.around(room).into_iter().all(is_passable)
        };
        let near = distances.nearest[self.order[0]].iter().take_while(is_near);
        let mut ends: Vec<u32> = near.copied().filter(may_end).collect();
        ends.reverse();
        ends
    }

    fn enqueue(&mut self, plan: Vec<LegId>, slack: i64, flaws: i64) {
        if slack >= 0 {
            let spent = PRIZES.flaws_per_slack * (self.slack - slack);
            let rank = flaws * (self.slack + 1) + spent;
            self.queue.push(Reverse((rank as u64, !(self.plans.len() as u32))));
            self.plans.push(plan);
        }
    }

    /// Returns the plan's path if it has no flaw. Otherwise queues the repairs of its worst flaw.
    fn examine(&mut self, plan: &[LegId], map: Map, meter: &mut Meter) -> Poll<Option<Vec<u32>>> {
        let rooms = map.0;
        let slack = rooms.budget - plan.iter().map(|&leg| self.legs.get(leg).damage).sum::<i64>();
        let (shared, mut flaws) = self.mark(plan, meter);
        let mut missed = Vec::new();
        if rooms.dead_end {
            let around = rooms.around(self.legs.get(plan[plan.len() - 1]).to).into_iter();
            missed.extend(
                around
                    .filter(|&near| rooms.info(near).open && self.taken_by[near as usize] == FREE),
            );
        }
        flaws += PRIZES.flaws_per_miss * missed.len() as i64;
        if flaws == 0 {
            return Poll::Ready(Some(self.marked.clone()));
        }

        // The flaw with the dearest repairs settles the most.
        let (mut worst, mut worst_rank) = (Vec::new(), (-1, 0));
        // Flaws between different legs are repaired apart, so their least costs add up.
        let (mut counted, mut owed) = (0u64, 0);
        for index in 0..shared.len() + missed.len() {
            let mut repairs = Vec::new();
            let mut involved = u64::MAX;
            if let Some(&(room, pair)) = shared.get(index) {
                // Legs that share a bit only count as one.
                involved = 1 << (pair[0] % 64) | 1 << (pair[1] % 64);
                for at in pair {
                    let other = ready!(self.change(plan[at], Change::Ban(room), map, meter));
                    repairs.push(self.repair(plan, at, [other, NO_LEG]));
                }
            } else {
                let room = missed[index - shared.len()];
                for (at, &leg) in plan.iter().enumerate() {
                    if self.least_detour(leg, room, map) <= slack {
                        let first = ready!(self.change(leg, Change::EndAt(room), map, meter));
                        let second = ready!(self.change(leg, Change::StartAt(room), map, meter));
                        repairs.push(self.repair(plan, at, [first, second]));
                    }
                }
                meter.add(10 * plan.len());
            }
            repairs.retain(|repair| repair.extra_damage <= slack);
            let costs = repairs.iter().map(|repair| repair.extra_damage);
            let Some(least) = costs.clone().min() else { return Poll::Ready(None) };
            if least > 0 && counted & involved == 0 {
                (counted, owed) = (counted | involved, owed + least);
                if owed > slack {
                    return Poll::Ready(None);
                }
            }
            let rank = if repairs.len() == 1 { (i64::MAX, least) } else { (least, costs.sum()) };
            if rank > worst_rank {
                (worst, worst_rank) = (repairs, rank);
            }
            meter.add(40);
        }
        for Repair { at, legs, extra_damage } in worst {
            let mut repaired = plan.to_vec();
            repaired[at] = legs[0];
            if legs[1] != NO_LEG {
                repaired.insert(at + 1, legs[1]);
            }
            self.enqueue(repaired, slack - extra_damage, flaws);
            meter.add(60);
        }
        Poll::Ready(None)
    }

    fn repair(&self, plan: &[LegId], at: usize, legs: [LegId; 2]) -> Repair {
        let damage = |leg| self.legs.get(leg).damage;
        Repair { at, legs, extra_damage: damage(legs[0]) + damage(legs[1]) - damage(plan[at]) }
    }

    /// No more than what going through `room` adds to `leg`. It saves most searches.
    fn least_detour(&self, leg: LegId, room: u32, (rooms, distances): Map) -> i64 {
        let leg = self.legs.get(leg);
        if leg.from == leg.to || distances.from[leg.origin][room as usize] == FATAL {
            return i64::MAX;
        }
        let gain = |origin: usize, from: u32, to: u32| {
            let distance = &distances.from[origin];
            damage_of(distance[to as usize].saturating_sub(distance[from as usize]))
        };
        let mut onward = gain(leg.origin, room, leg.to);
        if let Some(prize) = distances.origins.iter().position(|&prize| prize == leg.to) {
            // The same way backwards enters `room`, and not the prize.
            let damage = |room| i64::from(rooms.info(room).damage);
            onward = gain(prize, leg.to, room) - damage(room) + damage(leg.to);
        }
        gain(leg.origin, leg.from, room) + onward - leg.damage
    }

    /// Fills `taken_by`. Returns a shared room for each pair of legs that has one, with their places
    /// in the plan, and the number of shared rooms in all.
    fn mark(&mut self, plan: &[LegId], meter: &mut Meter) -> (Vec<(u32, [usize; 2])>, i64) {
        self.marked.drain(..).for_each(|room| self.taken_by[room as usize] = FREE);
        let (mut shared, mut count) = (Vec::<(u32, [usize; 2])>::new(), 0);
        for (at, &leg) in plan.iter().enumerate() {
            for &room in self.legs.get(leg).rooms.iter().rev() {
                let other = std::mem::replace(&mut self.taken_by[room as usize], at as u32);
                if other != FREE {
                    count += 1;
                    let pair = [other as usize, at];
                    if shared.last().is_none_or(|last| last.1 != pair) {
                        shared.push((room, pair));
                    }
                }
                self.marked.push(room);
            }
        }
        meter.add(50 + 2 * self.marked.len());
        (shared, count)
    }
}
