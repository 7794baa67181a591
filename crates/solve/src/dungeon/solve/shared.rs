//! What the engines share: the dungeon, the best path, the bound, and what the relaxation has taught.

use super::best::Best;
use super::graph::Graph;
use super::rooms::Rooms;
use crate::search::route::{BranchAndCut, WarmUp};
use crate::tuning::dungeon::SCALE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Alone,
    Lead,
    /// It works on loans and looks for paths, and leaves the other bounds to its lead.
    Helper,
}

pub(super) struct Shared {
    pub rooms: Rooms,
    pub graph: Graph,
    pub best: Best,
    /// No path has more gold than this or the best path, whichever is more.
    pub bound: i64,
    /// The gold that one more point of health is worth.
    pub price: f64,
    /// How much the relaxation's latest solutions visit each room, from 0 to 1. Empty until then.
    pub visits: Vec<f64>,
    /// Takes the prover's turns until it begins.
    pub warm_up: Option<WarmUp>,
    /// A helper's holds its loan.
    pub prover: Option<BranchAndCut>,
    pub role: Role,
}

impl Shared {
    pub fn new(rooms: Rooms, best: Best) -> Self {
        let bound = if rooms.open.is_empty() { best.gold } else { rooms.totals(&rooms.open).0 };
        let (graph, visits, warm_up, prover) = Default::default();
        Self { rooms, graph, best, bound, price: 0.0, visits, warm_up, prover, role: Role::Alone }
    }

    pub fn offer(&mut self, path: &[u32]) {
        self.best.offer(&self.rooms, path);
    }

    pub fn tighten(&mut self, bound: i64) {
        self.bound = self.bound.min(bound);
    }

    pub fn may_pivot(&self) -> bool {
        self.rooms.open.len() <= SCALE.most_rooms_to_pivot
    }

    /// What the shares of the searches for paths go by. The larger the dungeon, the less likely a
    /// proof. Which search does best differs from map to map, so the last to succeed gets more.
    pub fn scale(&self, is_leader: bool) -> f64 {
        let is_warming_up = self.warm_up.is_some() && self.may_pivot();
        let most = if is_warming_up { SCALE.most_scale_in_warm_up } else { SCALE.most_scale };
        let scale = (self.rooms.open.len() as f64 / SCALE.rooms_per_scale).min(most);
        let scale = if is_leader { scale * SCALE.leader_boost } else { scale };
        if self.role == Role::Lead { scale * SCALE.led_scale } else { scale }
    }
}
