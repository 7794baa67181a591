//! Legs: cheapest ways between two rooms that pass no prize, and none of a list of banned rooms.
//!
//! Each is found by A*, back from its end, guided by the distances from the prize before it. Those
//! ignore the bans, so they never overstate. The same legs come up in many orders, so all are kept.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::task::Poll;

use super::distances::{Cost, Distances, FATAL, cost_of_entering, damage_of};
use crate::dungeon::solve::rooms::{NOWHERE, Rooms};
use crate::tuning::dungeon::PRIZES;
use crate::work::Meter;

/// About what else a leg takes, beside its rooms.
const BYTES_BESIDE_ROOMS: usize = 120;

pub(super) type LegId = u32;
/// The leg with no rooms, to which the first legs are changes.
pub(super) const NO_LEG: LegId = 0;

/// How one leg is made from another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    /// From [`NO_LEG`]: begin at this origin, and go nowhere yet.
    Begin(usize),
    EndAt(u32),
    StartAt(u32),
    Ban(u32),
}

#[derive(Default)]
pub(super) struct Leg {
    /// The last prize at or before `from`, or outside.
    pub origin: usize,
    pub from: u32,
    pub to: u32,
    banned: Vec<u32>,
    /// Backwards, with `to` and without `from`.
    pub rooms: Vec<u32>,
    /// The least that any such leg takes. It is past the budget if there is none.
    pub damage: i64,
    changes: Vec<(Change, LegId)>,
}

pub(super) struct Legs {
    pub all: Vec<Leg>,
    pub bytes: usize,
    /// For each room, the last leg whose search settled or banned it.
    closed_by: Vec<LegId>,
    /// Whether this step has searched for a leg. It may always search for one.
    pub has_searched: bool,
}

impl Legs {
    pub fn new(rooms: &Rooms) -> Self {
        let closed_by = vec![NO_LEG; rooms.all.len()];
        Self { all: vec![Leg::default()], bytes: 0, closed_by, has_searched: false }
    }

    #[inline]
    pub fn get(&self, leg: LegId) -> &Leg {
        &self.all[leg as usize]
    }

    /// The leg that `change` makes of `leg`, unless it is new and the step is long already.
    /// `is_taken` only breaks ties.
    pub fn changed(
        &mut self,
        leg: LegId,
        change: Change,
        (rooms, distances): (&Rooms, &Distances),
        is_taken: &dyn Fn(u32) -> bool,
        meter: &mut Meter,
    ) -> Poll<LegId> {
        let Leg { origin, from, to, ref banned, ref changes, .. } = self.all[leg as usize];
        meter.add(5 + changes.len() / 4);
        if let Some(&(_, known)) = changes.iter().find(|known| known.0 == change) {
            return Poll::Ready(known);
        }
        if std::mem::replace(&mut self.has_searched, true) && !meter.may_continue() {
            return Poll::Pending;
        }
        let mut new = Leg { origin, from, to, banned: banned.clone(), ..Leg::default() };
        match change {
            Change::Begin(origin) => {
                let room = distances.origins[origin];
                (new.origin, new.from, new.to) = (origin, room, room);
            }
            Change::EndAt(room) => new.to = room,
            Change::StartAt(room) => new.from = room,
            Change::Ban(room) => new.banned.push(room),
        }
        let id = self.all.len() as LegId;
        new.damage = damage_of(self.search(&mut new, id, rooms, distances, is_taken, meter));
        self.bytes += BYTES_BESIDE_ROOMS + 4 * (new.rooms.capacity() + new.banned.capacity());
        self.all.push(new);
        self.all[leg as usize].changes.push((change, id));
        Poll::Ready(id)
    }

    /// Fills in the leg's rooms, and returns their cost.
    fn search(
        &mut self,
        leg: &mut Leg,
        id: LegId,
        rooms: &Rooms,
        distances: &Distances,
        is_taken: &dyn Fn(u32) -> bool,
        meter: &mut Meter,
    ) -> Cost {
        leg.banned.iter().for_each(|&room| self.closed_by[room as usize] = id);
        meter.add(100 + leg.banned.len());
        let distance = &distances.from[leg.origin];
        // Each room found, the index of the one after it, and the cost of all that are after it.
        let mut found = vec![(leg.to, 0, 0)];
        // The latest goes first among ties, which follows one cheapest way to its end.
        let mut queue = BinaryHeap::new();
        queue.push(Reverse((0 as Cost, !0u32)));
        while let Some(Reverse((_, latest))) = queue.pop() {
            let (room, mut next, cost) = found[!latest as usize];
            if std::mem::replace(&mut self.closed_by[room as usize], id) == id {
                continue;
            }
            if room == leg.from {
                while room != leg.to && leg.rooms.last() != Some(&leg.to) {
                    leg.rooms.push(found[next as usize].0);
                    next = found[next as usize].1;
                }
                leg.rooms.reverse();
                return cost;
            }
            meter.add(35);
            let cost =
                cost + cost_of_entering(rooms, room) + PRIZES.crowding * Cost::from(is_taken(room));
            let outside = (leg.from == NOWHERE && rooms.info(room).entry).then_some(NOWHERE);
            for near in rooms.around(room).into_iter().chain(outside) {
                let so_far = distance[near as usize];
                if (near == leg.from || rooms.info(near).gold == 0)
                    && self.closed_by[near as usize] != id
                    && damage_of(so_far + cost) <= rooms.budget
                {
                    let least = cost + so_far.saturating_sub(distance[leg.from as usize]);
                    queue.push(Reverse((least, !(found.len() as u32))));
                    found.push((near, !latest, cost));
                }
            }
        }
        FATAL
    }
}
