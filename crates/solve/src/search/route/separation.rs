//! One round of looking for cuts, of every family.

use super::cuts::Cuts;
use super::problem::{END, Link, Problem};
use super::subtours::Tolerance;
use super::{blossoms, subtours};
use crate::lp::Row;
use crate::work::Meter;

pub(super) fn separate(
    problem: &Problem,
    links: &[Vec<Link>],
    values: &[f64],
    tolerance: Tolerance,
    meter: &mut Meter,
) -> Vec<Row> {
    let mut cuts = Cuts::new(links, values, meter);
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
    subtours::separate(&mut cuts, &problem.nodes, tolerance);
    blossoms::separate(&mut cuts, problem.has_revisits);
    cuts.rows
}
