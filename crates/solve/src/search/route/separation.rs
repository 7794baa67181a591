//! One round of looking for cuts, of every family. On a large graph it takes several steps.

use super::cuts::Cuts;
use super::problem::{END, Link, Problem};
use super::subtours::Tolerance;
use super::{blossoms, subtours};
use crate::lp::Row;
use crate::tuning::route::CUTS;
use crate::work::Meter;

#[derive(Default)]
pub(super) struct Round {
    pub steps: usize,
    /// How many nodes have been tried for subtours.
    tried: usize,
    rows: Vec<Row>,
}

impl Round {
    /// Ends with the cuts, and is then ready for another round. Until then, `values` must not change.
    pub fn step(
        &mut self,
        problem: &Problem,
        links: &[Vec<Link>],
        values: &[f64],
        tolerance: Tolerance,
        meter: &mut Meter,
    ) -> Option<Vec<Row>> {
        let mut cuts = Cuts::new(links, values, meter);
        if self.steps == 0 {
            for node in (END + 1..links.len() as u32).filter(|_| !problem.has_revisits) {
                for at in 0..cuts.support.of(node).len() {
                    cuts.edge_needs_node(cuts.support.of(node)[at].column, node);
                }
            }
            cuts.last_edge_needs_node(&problem.needs);
            for needs in problem.needs.chunk_by(|a, b| a.0 == b.0) {
                let [a, b] = problem.edges[needs[0].0 as usize].ends;
                cuts.last_node_is_passed_by(a + b - END, needs);
            }
            blossoms::separate(&mut cuts, problem.has_revisits);
        }
        let is_complete = subtours::separate(&mut cuts, &problem.nodes, tolerance, &mut self.tried);
        self.rows.append(&mut cuts.rows);
        self.steps += 1;
        (is_complete || (self.steps + 1) * links.len() > CUTS.most_node_steps)
            .then(|| std::mem::take(self).rows)
    }
}
