//! Branch and cut on the dungeon's graph, after a warm-up. Its share is the unit of all shares.

use super::shared::{Role, Shared};
use crate::ledger;
use crate::search::Engine;
use crate::search::route::{BranchAndCut, WarmUp};
use crate::work::Meter;

pub(super) struct Prover;

impl Engine<Shared> for Prover {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        f64::from(shared.prover.as_ref().map_or(shared.role != Role::Helper, BranchAndCut::is_busy))
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        let Some(prover) = &mut shared.prover else {
            let may_pivot = shared.may_pivot();
            let begin = || WarmUp::new(shared.graph.problem.clone(), shared.best.gold, meter);
            let warm_up = shared.warm_up.get_or_insert_with(begin);
            if may_pivot && (warm_up.has_tailed_off() || !ledger::uses("warm-up")) {
                shared.prover = shared.warm_up.take().map(WarmUp::into_search);
            } else {
                warm_up.step(shared.best.gold, meter);
                shared.bound = shared.bound.min(warm_up.bound());
            }
            return;
        };
        prover.step(shared.best.gold, meter);
        if let Some(route) = prover.take_route() {
            shared.offer(&shared.graph.path(&route));
        }
    }
}
