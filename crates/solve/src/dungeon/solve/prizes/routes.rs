//! With too many prizes to list their sets, runs branch and cut on a graph of the prizes alone.
//!
//! Two prizes are joined by their cheapest leg, whose damage is the edge's weight. Every real path
//! gives a route of this graph with the same gold and no more damage, so a bound on routes is a
//! bound on paths. A route counts only once `untangle` has made a path of it. Otherwise it is
//! banned, and if it was given up rather than refuted, its gold stays in the bound.

use std::task::Poll;

use super::distances::{Distances, FATAL, damage_of};
use super::share_by_size;
use super::untangle::{MEMORY_CAP, Outcome, Untangle};
use crate::dungeon::solve::best::Best;
use crate::dungeon::solve::rooms::Rooms;
use crate::dungeon::solve::shared::Shared;
use crate::search::Engine;
use crate::search::route::{BranchAndCut, END, Edge, Node, Problem, START};
use crate::tuning::dungeon::PRIZES;
use crate::work::{Meter, Work};

/// Damage is counted in units so large that the capacity is at most this. Rounding each weight down
/// keeps the bound true.
const LARGEST_CAPACITY: i64 = 1 << 24;

pub(in super::super) struct PrizeRoutes {
    distances: Distances,
    untangle: Untangle,
    search: Option<BranchAndCut>,
    /// The route being untangled, and the work spent on it.
    attempt: Option<(Vec<u32>, Work)>,
    allowance: Work,
    /// The most gold on a route that this search gave up.
    given_up: i64,
    /// No path has more gold than this or the best path, whichever is more.
    bound: i64,
}

impl Engine<Shared> for PrizeRoutes {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        let leads = self.given_up <= shared.best.gold && self.bound <= shared.bound;
        let leads = leads || self.bound == i64::MAX;
        share_by_size(shared).min(if leads { PRIZES.leading_share } else { PRIZES.trailing_share })
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        self.search(&shared.rooms, &mut shared.best, meter);
        shared.tighten(self.bound);
    }
}

impl PrizeRoutes {
    /// There is no search if there are too many prizes.
    pub fn new(rooms: &Rooms) -> Option<Self> {
        let prizes: Vec<u32> = rooms.prizes().collect();
        (prizes.len() <= PRIZES.most_in_routes).then(|| Self {
            distances: Distances::new(prizes),
            untangle: Untangle::new(rooms),
            search: None,
            attempt: None,
            allowance: PRIZES.route_allowance,
            given_up: 0,
            bound: i64::MAX,
        })
    }

    fn search(&mut self, rooms: &Rooms, best: &mut Best, meter: &mut Meter) {
        let floor = best.gold.max(0);
        if !self.distances.is_complete() {
            return self.distances.step(rooms, meter);
        }
        let Some(search) = &mut self.search else {
            meter.add(20 * self.distances.origins.len().pow(2));
            self.search = Some(BranchAndCut::new(self.problem(rooms), floor).tentative());
            return;
        };
        if let Some((route, spent)) = &mut self.attempt {
            let before = meter.spent();
            let outcome = self.untangle.step((rooms, &self.distances), meter);
            *spent += meter.spent() - before;
            match outcome {
                Poll::Pending if *spent < self.allowance && self.untangle.bytes() < MEMORY_CAP => {
                    return;
                }
                Poll::Ready(Outcome::Path(ref path)) => best.offer(rooms, path),
                _ => {}
            }
            if !matches!(outcome, Poll::Ready(Outcome::Impossible)) {
                let rooms_of = prizes(route).map(|prize| self.distances.origins[prize]);
                self.given_up = self.given_up.max(rooms.totals(&rooms_of.collect::<Vec<_>>()).0);
            }
            search.ban(route, meter);
            self.attempt = None;
            return;
        }
        self.bound = self.bound.min(search.bound().max(self.given_up));
        if search.is_done() {
            self.allowance = self.allowance.saturating_mul(PRIZES.allowance_growth);
            (self.search, self.given_up) = (None, 0);
        } else {
            search.step(floor, meter);
            if let Some(route) = search.take_route() {
                self.untangle.begin(&prizes(&route).rev().collect::<Vec<_>>(), rooms);
                self.attempt = Some((route, 0));
            }
        }
    }

    fn problem(&self, rooms: &Rooms) -> Problem {
        let distances = &self.distances;
        let unit = rooms.budget / LARGEST_CAPACITY + 1;
        let (nodes, capacity) = (vec![Node::default(); 2], Some(rooms.budget / unit));
        let mut problem = Problem { nodes, capacity, ..Problem::default() };
        for (prize, &room) in distances.origins[..distances.outside()].iter().enumerate() {
            let (info, cell, node) = (rooms.info(room), rooms.cell_of(room), node_of(prize));
            let damage = i64::from(info.damage);
            let (profit, weight) = (info.gold.into(), (damage / unit) as i32);
            let place = [cell.row as u16, cell.col as u16, 0];
            problem.nodes.push(Node { profit, weight, place, ..Node::default() });
            let earlier = (0..prize).map(|other| (node_of(other), other));
            let legs = earlier.chain([(START, distances.outside())]);
            let legs = legs.map(|(other, origin)| (other, distances.between(origin, prize)));
            let legs = legs
                .filter(|leg| leg.1 != FATAL)
                .map(|(other, cost)| (other, damage_of(cost) - damage));
            for (other, damage) in legs.chain([(END, 0)]) {
                problem.edges.push(Edge { ends: [node, other], profit: 0 });
                problem.edge_weights.push((damage / unit) as i32);
            }
        }
        problem.with_tallies()
    }
}

fn node_of(prize: usize) -> u32 {
    END + 1 + prize as u32
}

fn prizes(route: &[u32]) -> impl DoubleEndedIterator<Item = usize> {
    route[1..route.len() - 1].iter().map(|&node| (node - END - 1) as usize)
}
