//! The random changes that annealing makes to a path.
//!
//! Each keeps the path simple, connected and starting at an entry. Health and the stopping rule are
//! not enforced here: they are priced, and a change is made only if it loses less than is allowed.

use goldtrail_core::random::Random;

use super::linked_path::{BACK, LinkedPath, ONWARD, Way};
use super::rooms::{NOWHERE, Rooms};
use crate::tuning::dungeon::MOVES;
use crate::work::Meter;

/// Tries at a step in one random walk: as many as one random number can pay for.
const WANDER_TRIES: u32 = u32::BITS / 2;

/// A roll below this picks the kind of move: changes of an end come first, and each other kind
/// begins at its own number. Reroutes find the gold; the rarer kinds keep them from getting stuck.
const MOVE_ODDS: u32 = 64;
const PIVOTS_FROM: u32 = 3;
const LOOPS_FROM: u32 = 4;
const REROUTES_FROM: u32 = 10;

/// What a path is worth to the annealer: its gold, less these.
#[derive(Clone, Copy, Default)]
pub(super) struct Prices {
    /// For each point of damage, and again for each point past the budget.
    pub damage: f64,
    pub overdraft: f64,
    /// For each unvisited neighbour of the last room, under the dead-end rule.
    pub loose_end: f64,
}

pub(super) struct Mover {
    pub path: LinkedPath,
    pub prices: Prices,
    pub random: Random,
    pub list: Vec<u32>,

    /// The rooms of the current detour hold `stamp`.
    stamps: Vec<u32>,
    stamp: u32,
}

impl Mover {
    pub fn new(rooms: &Rooms, path: &[u32], random: Random) -> Self {
        let (path, stamps) = (LinkedPath::new(rooms, path), vec![0; rooms.all.len()]);
        Self { path, prices: Prices::default(), random, list: Vec::new(), stamps, stamp: 0 }
    }

    /// Tries one change, and makes it if it loses less than `allowance`.
    #[inline]
    pub fn attempt(&mut self, rooms: &Rooms, allowance: f64, meter: &mut Meter) {
        let bits = self.random.bits();
        let way = (bits & 1) as Way;
        meter.add(16);
        match (bits >> 1) % MOVE_ODDS {
            0..PIVOTS_FROM => self.move_end(rooms, way, allowance, meter),
            PIVOTS_FROM..LOOPS_FROM => self.pivot_end(rooms, way, allowance, meter),
            LOOPS_FROM..REROUTES_FROM => self.move_loop(rooms, meter),
            _ => self.reroute(rooms, allowance, meter),
        }
    }

    #[inline]
    fn any_member(&mut self) -> u32 {
        self.path.members[self.random.below(self.path.members.len())]
    }

    /// Walks at random from `from` through at most `length` rooms off the path, into `list`.
    /// Returns the room of the path that it runs into, if it does.
    #[inline]
    fn wander(
        &mut self,
        rooms: &Rooms,
        from: u32,
        length: usize,
        stop_at_path: bool,
        meter: &mut Meter,
    ) -> Option<u32> {
        self.list.clear();
        self.stamp = self.stamp.wrapping_add(1);
        if self.stamp == 0 {
            self.stamps.fill(0);
            self.stamp = 1;
        }
        self.stamps[from as usize] = self.stamp;
        let [mut ahead, mut behind] = [self.path.next(from, ONWARD), self.path.next(from, BACK)];
        let (mut at, mut bits) = (from, self.random.bits());
        for _ in 0..WANDER_TRIES {
            let to = rooms.around(at)[(bits & 3) as usize];
            bits >>= 2;
            meter.add(2);
            if !rooms.info(to).open
                || self.stamps[to as usize] == self.stamp
                || to == ahead
                || to == behind
            {
                continue;
            }
            if self.path.holds(to) {
                if stop_at_path {
                    return Some(to);
                }
            } else if self.list.len() == length {
                break;
            } else {
                self.stamps[to as usize] = self.stamp;
                self.list.push(to);
                (at, ahead, behind) = (to, NOWHERE, NOWHERE);
            }
        }
        None
    }

    /// Leaves the path, and rejoins it a little further on.
    #[inline]
    fn reroute(&mut self, rooms: &Rooms, allowance: f64, meter: &mut Meter) {
        let from = self.any_member();
        let Some(to) = self.wander(rooms, from, MOVES.longest_detour, true, meter) else {
            return;
        };
        if let Some(way) = self.way_to(from, to, MOVES.reach + 2 * self.list.len(), meter) {
            self.consider(rooms, from, to, way, allowance, meter);
        }
    }

    /// Which way along the path `to` lies from `from`, if within `reach` steps.
    #[inline]
    fn way_to(&mut self, from: u32, to: u32, reach: usize, meter: &mut Meter) -> Option<Way> {
        let (mut ahead, mut behind) = (from, from);
        for _ in 0..reach {
            meter.add(1);
            if ahead != NOWHERE {
                ahead = self.path.next(ahead, ONWARD);
            }
            if behind != NOWHERE {
                behind = self.path.next(behind, BACK);
            }
            if ahead == to || behind == to {
                return Some(if ahead == to { ONWARD } else { BACK });
            }
        }
        None
    }

    /// Drops a few rooms from one end, and grows a new end.
    fn move_end(&mut self, rooms: &Rooms, way: Way, allowance: f64, meter: &mut Meter) {
        let mut from = NOWHERE;
        let span = 2 << self.random.below(MOVES.end_spans);
        for _ in 0..=self.random.below(span.min(self.path.members.len())) {
            from = self.path.next(from, way ^ 1);
        }
        let length = self.random.below(span);
        self.wander(rooms, from, length, false, meter);
        if way == ONWARD || rooms.info(*self.list.last().unwrap_or(&from)).entry {
            self.consider(rooms, from, NOWHERE, way, allowance, meter);
        }
    }

    /// Puts `list` in place of the rooms between `from` and `to`, unless that loses too much.
    #[inline]
    fn consider(
        &mut self,
        rooms: &Rooms,
        from: u32,
        to: u32,
        way: Way,
        allowance: f64,
        meter: &mut Meter,
    ) {
        let (mut gold, mut damage) = (0, 0);
        for &room in &self.list {
            gold += i64::from(rooms.info(room).gold);
            damage += i64::from(rooms.info(room).damage);
        }
        let mut room = self.path.next(from, way);
        while room != to {
            gold -= i64::from(rooms.info(room).gold);
            damage -= i64::from(rooms.info(room).damage);
            room = self.path.next(room, way);
            meter.add(1);
        }
        let over = self.path.damage - rooms.budget;
        let overdraft = (over + damage).max(0) - over.max(0);
        let gain = gold as f64
            - self.prices.damage * damage as f64
            - self.prices.overdraft * overdraft as f64;
        if !rooms.dead_end {
            if gain > -allowance {
                meter.add(16);
                self.path.replace(rooms, from, to, way, &self.list);
            }
            return;
        }
        let before = self.loose_ends(rooms);
        if gain + self.prices.loose_end * before > -allowance {
            let mut old = Vec::new();
            meter.add(50);
            self.path.between(from, to, way, &mut old);
            self.path.replace(rooms, from, to, way, &self.list);
            if gain + self.prices.loose_end * (before - self.loose_ends(rooms)) <= -allowance {
                self.path.replace(rooms, from, to, way, &old);
            }
        }
    }

    /// How many rooms keep the path from stopping where it ends.
    pub fn loose_ends(&self, rooms: &Rooms) -> f64 {
        self.loose_ends_at(rooms, self.path.next(NOWHERE, BACK))
    }

    fn loose_ends_at(&self, rooms: &Rooms, last: u32) -> f64 {
        let loose =
            |&&near: &&u32| rooms.dead_end && rooms.info(near).unvisited && !self.path.holds(near);
        rooms.around(last).iter().filter(loose).count() as f64
    }

    /// Joins an end to a neighbour on the path, and reverses the rooms beyond that neighbour.
    /// The same rooms are visited, but the end is somewhere new.
    fn pivot_end(&mut self, rooms: &Rooms, way: Way, allowance: f64, meter: &mut Meter) {
        if self.random.below(self.path.members.len()) > MOVES.freely_reversed {
            return;
        }
        let end = self.path.next(NOWHERE, way ^ 1);
        let pivot = rooms.around(end)[self.random.below(4)];
        let pivot = if self.path.holds(pivot) { pivot } else { NOWHERE };
        let new_end = self.path.next(pivot, way);
        let (first, last) = match (way, pivot) {
            (_, NOWHERE) => (self.path.next(NOWHERE, BACK), self.path.next(NOWHERE, ONWARD)),
            (ONWARD, _) => (self.path.next(NOWHERE, ONWARD), new_end),
            _ => (new_end, self.path.next(NOWHERE, BACK)),
        };
        let loss =
            self.prices.loose_end * (self.loose_ends_at(rooms, last) - self.loose_ends(rooms));
        if rooms.info(first).entry && loss < allowance {
            self.path.between(pivot, NOWHERE, way, &mut self.list);
            self.list.reverse();
            self.path.thread(pivot, &self.list, NOWHERE, way);
            meter.add(2 * self.list.len());
        }
    }

    /// Where the path runs beside itself, pinches off the loop and splices it in somewhere else.
    /// The same rooms are visited, but different shortcuts and detours become possible.
    fn move_loop(&mut self, rooms: &Rooms, meter: &mut Meter) {
        let from = self.any_member();
        let side = self.random.below(4);
        let (first, to) = (self.path.next(from, ONWARD), rooms.around(from)[side]);
        if first == NOWHERE || to == first || !self.path.holds(to) {
            return;
        }
        let last = self.path.next(to, BACK);
        if last != rooms.around(first)[side]
            || self.way_to(from, to, MOVES.longest_loop, meter) != Some(ONWARD)
        {
            return;
        }
        self.path.between(from, to, ONWARD, &mut self.list);
        meter.add(3 * self.list.len());
        let offset = self.random.below(self.list.len());
        self.list.rotate_left(offset);
        let (a, b) = (self.list[0], self.list[self.list.len() - 1]);
        for (beside_a, beside_b) in rooms.around(a).into_iter().zip(rooms.around(b)) {
            if !self.path.holds(beside_a)
                || !self.path.holds(beside_b)
                || self.list.contains(&beside_a)
                || self.list.contains(&beside_b)
            {
                continue;
            }
            if let Some(way) =
                [ONWARD, BACK].into_iter().find(|&way| self.path.next(beside_a, way) == beside_b)
            {
                self.path.link(from, to, ONWARD);
                return self.path.thread(beside_a, &self.list, beside_b, way);
            }
        }
    }
}
