//! Turns the relaxation's solution into a path that resembles it.
//!
//! The solution is mostly whole: a path and some cycles, blurred in a few places. A depth-first
//! search along its heaviest edges gives a backbone. What that missed is then taken in as ears:
//! detours that leave the path and rejoin it nearby. The result may be a little over budget.

use goldtrail_core::random::Random;

use super::anneal::Anneal;
use super::graph::Graph;
use super::linked_path::{BACK, LinkedPath, ONWARD};
use super::rooms::{NOWHERE, Rooms};
use super::shared::Shared;
use crate::search::Engine;
use crate::search::route::{END, START};
use crate::tuning::dungeon::{ROUNDING, Schedule};
use crate::work::{Meter, Work};

/// Rounds the relaxation's latest solution, and polishes the result if it comes near the best.
pub(super) struct Rounder {
    random: Random,
    polish: Option<Anneal>,
    /// The number of the solution that was last rounded.
    rounded: u64,
}

impl Rounder {
    pub fn new(random: Random) -> Self {
        Self { random, polish: None, rounded: 0 }
    }

    /// The relaxation's values, its price of health and their number, unless they are not new.
    fn news<'a>(&self, shared: &'a Shared) -> Option<((&'a [f64], f64), u64)> {
        let news = match (&shared.warm_up, &shared.prover) {
            (Some(warm_up), _) => (warm_up.relaxed()?, warm_up.rounds()),
            (_, prover) => (prover.as_ref()?.relaxed()?, prover.as_ref()?.solves()),
        };
        (news.1 != self.rounded).then_some(news)
    }
}

impl Engine<Shared> for Rounder {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        if self.polish.is_some() || self.news(shared).is_some() { ROUNDING.share } else { 0.0 }
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        if let Some(polish) = &mut self.polish {
            polish.step(&shared.rooms, &mut shared.best, meter);
            self.polish.take_if(|polish| polish.is_done());
            return;
        }
        let mut visits = shared.visits.clone();
        let Some(((values, price), number)) = self.news(shared) else { return };
        let Shared { rooms, graph, best, .. } = &*shared;
        visits.resize(rooms.all.len(), 0.0);
        for (&room, value) in graph.room_of.iter().zip(values).skip(2) {
            visits[room as usize] += ROUNDING.fading * (value - visits[room as usize]);
        }
        let path = round(rooms, graph, values, &mut self.random, meter);
        let (gold, damage) = rooms.totals(&path);
        let worth = gold as f64 - price * (damage - rooms.budget) as f64;
        if worth >= best.gold as f64 * ROUNDING.worth_polishing {
            let Schedule(heat, cooling, moves) = ROUNDING.polish;
            let moves = moves + rooms.open.len() / ROUNDING.rooms_per_polish_move;
            let schedule = Schedule(heat, cooling, moves.min(ROUNDING.most_polish_moves));
            self.polish =
                Some(Anneal::new(rooms, &path, price, schedule, self.random.bits().into()));
        }
        meter.add(10 * rooms.all.len());
        (self.rounded, shared.price, shared.visits) = (number, price, visits);
    }
}

struct Rounding<'a> {
    rooms: &'a Rooms,
    /// How much of each room the relaxation visits, and of its edge to each side.
    share: Vec<f32>,
    flow: Vec<[f32; 4]>,
    path: LinkedPath,
    /// The last search to reach each room, and the room that it came from.
    seen_by: Vec<u32>,
    parent: Vec<u32>,
    searches: u32,
}

fn round(
    rooms: &Rooms,
    graph: &Graph,
    values: &[f64],
    random: &mut Random,
    meter: &mut Meter,
) -> Vec<u32> {
    let size = rooms.all.len();
    let (mut share, mut flow) = (vec![0.0; size], vec![[0.0; 4]; size]);
    let (mut entry, mut heaviest) = (rooms.open[0], 0.0);
    for (edge, &value) in graph.problem.edges.iter().zip(&values[graph.room_of.len()..]) {
        if value < f64::from(ROUNDING.trace) {
            continue;
        }
        // Noise makes each rounding of one solution different.
        let weight = value as f32
            * (1.0 + random.below(ROUNDING.noise_levels) as f32 / ROUNDING.noise_levels as f32);
        let [room, other] = edge.ends.map(|node| graph.room_of[node as usize]);
        match edge.ends[1] {
            START if weight > heaviest => (entry, heaviest) = (room, weight),
            START | END => {}
            _ => {
                let side = if other == room + 1 { 1 } else { 2 };
                flow[room as usize][side] = weight;
                flow[other as usize][side ^ 2] = weight;
            }
        }
    }
    for (&room, &value) in graph.room_of.iter().zip(values).skip(2) {
        share[room as usize] = value as f32;
    }
    let (seen_by, parent) = (vec![0; size], vec![NOWHERE; size]);
    let path = LinkedPath::new(rooms, &[entry]);
    let mut rounding = Rounding { rooms, share, flow, path, seen_by, parent, searches: 0 };
    rounding.take_ears(meter);
    let mut path = Vec::new();
    rounding.path.between(NOWHERE, NOWHERE, ONWARD, &mut path);
    meter.add(4 * values.len());
    path
}

impl Rounding<'_> {
    /// The backbone is the first ear: one that never rejoins.
    fn take_ears(&mut self, meter: &mut Meter) {
        let work_limit = meter.spent() + ROUNDING.work_per_room * self.rooms.open.len() as Work;
        loop {
            let mut grew = false;
            let mut room = self.path.next(NOWHERE, ONWARD);
            while room != NOWHERE && meter.spent() < work_limit {
                for first in self.rooms.around(room) {
                    grew |= self.is_wanted(first) && self.take_best_ear(room, first, meter);
                }
                room = self.path.next(room, ONWARD);
                meter.add(8);
            }
            if !grew {
                return;
            }
        }
    }

    fn is_wanted(&self, room: u32) -> bool {
        self.share[room as usize] > ROUNDING.trace && !self.path.holds(room)
    }

    fn worth(&self, room: u32) -> f32 {
        self.share[room as usize] - ROUNDING.least_share
    }

    /// Searches from `first`, a neighbour of `from`, and takes the best ear if it gains anything.
    fn take_best_ear(&mut self, from: u32, first: u32, meter: &mut Meter) -> bool {
        // Where an ear may rejoin, which way that lies, and what it would cut out.
        let mut landings = Vec::with_capacity(2 * ROUNDING.ear_span);
        for way in [ONWARD, BACK] {
            let (mut room, mut lost) = (from, 0.0);
            for _ in 0..ROUNDING.ear_span {
                room = self.path.next(room, way);
                landings.push((room, way, lost));
                if room == NOWHERE {
                    break;
                }
                lost += self.worth(room);
            }
        }
        self.searches += 1;
        let (mut best, mut best_gain) = (None, ROUNDING.trace);
        let mut stack = vec![(first, from, 0.0)];
        while let Some((room, parent, before)) = stack.pop() {
            if std::mem::replace(&mut self.seen_by[room as usize], self.searches) == self.searches {
                continue;
            }
            self.parent[room as usize] = parent;
            meter.add(30);
            let (gained, around) = (before + self.worth(room), self.rooms.around(room));
            for &(to, way, lost) in &landings {
                let lands = if to == NOWHERE {
                    way == ONWARD || self.rooms.info(room).entry
                } else {
                    around.contains(&to)
                };
                if lands && gained - lost > best_gain {
                    (best, best_gain) = (Some((room, to, way)), gained - lost);
                }
            }
            // The lightest edge goes on the stack first, so that the heaviest is followed first.
            let mut flow = self.flow[room as usize];
            while let Some(side) =
                (0..4).filter(|&side| flow[side] > 0.0).min_by_key(|&side| flow[side].to_bits())
            {
                flow[side] = 0.0;
                if self.is_wanted(around[side]) {
                    stack.push((around[side], room, gained));
                }
            }
        }
        let Some((last, to, way)) = best else { return false };
        let back = std::iter::successors(Some(last), |&room| Some(self.parent[room as usize]));
        let mut ear: Vec<u32> = back.take_while(|&room| room != from).collect();
        ear.reverse();
        self.path.replace(self.rooms, from, to, way, &ear);
        true
    }
}
