//! The cheapest way to every room, from each prize and from outside.
//!
//! No way passes through another prize, since a path is cut into legs at every prize that it takes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::dungeon::solve::rooms::{NOWHERE, Rooms};
use crate::work::Meter;

/// Damage in the high bits, and in the low ones a tie-break that favours short ways. The tie-breaks
/// of a whole path never carry, so the cheapest way also takes the least damage.
pub(super) type Cost = u64;
const TIE_BREAK_BITS: u32 = 24;
/// The cost where the hero cannot arrive alive. A few can be added without overflow.
pub(super) const FATAL: Cost = 1 << 61;

pub(super) fn damage_of(cost: Cost) -> i64 {
    (cost >> TIE_BREAK_BITS) as i64
}

pub(super) fn cost_of_entering(rooms: &Rooms, room: u32) -> Cost {
    ((rooms.info(room).damage as Cost) << TIE_BREAK_BITS) + 1
}

pub(super) struct Distances {
    /// The room of each prize, and last [`NOWHERE`], which stands for outside.
    pub origins: Vec<u32>,
    /// By origin and then by room. A cost counts the room itself, and not the origin.
    pub from: Vec<Vec<Cost>>,
    /// For each origin, the rooms in reach from the cheapest up.
    pub nearest: Vec<Vec<u32>>,
}

impl Distances {
    pub fn new(mut prizes: Vec<u32>) -> Self {
        prizes.push(NOWHERE);
        Self { origins: prizes, from: Vec::new(), nearest: Vec::new() }
    }

    /// The origin that stands for outside, which is also the number of prizes.
    pub fn outside(&self) -> usize {
        self.origins.len() - 1
    }

    pub fn between(&self, origin: usize, prize: usize) -> Cost {
        self.from[origin][self.origins[prize] as usize]
    }

    pub fn is_complete(&self) -> bool {
        self.from.len() == self.origins.len()
    }

    /// Measures from one more origin, by Dijkstra's algorithm.
    pub fn step(&mut self, rooms: &Rooms, meter: &mut Meter) {
        let origin = self.origins[self.from.len()];
        let mut costs = vec![FATAL; rooms.all.len()];
        costs[origin as usize] = 0;
        let mut nearest = Vec::new();
        let mut queue = BinaryHeap::new();
        queue.push(Reverse((0, origin)));
        while let Some(Reverse((cost, room))) = queue.pop() {
            nearest.push(room);
            let mut enter = |near: u32| {
                if costs[near as usize] == FATAL && rooms.info(near).open {
                    let cost = cost + cost_of_entering(rooms, near);
                    if damage_of(cost) <= rooms.budget {
                        costs[near as usize] = cost;
                        queue.push(Reverse((cost, near)));
                    }
                }
            };
            if room == NOWHERE {
                rooms.entries().for_each(enter);
            } else if room == origin || rooms.info(room).gold == 0 {
                rooms.around(room).into_iter().for_each(&mut enter);
            }
            meter.add(25);
        }
        meter.add(costs.len());
        self.from.push(costs);
        self.nearest.push(nearest);
    }
}
