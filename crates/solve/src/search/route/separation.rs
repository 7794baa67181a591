//! One round of looking for cuts, of every family.

use super::cuts::Cuts;
use super::problem::{END, Link, Problem};
use super::subtours::Tolerance;
use super::{blossoms, subtours};
use crate::lp::Row;
use crate::work::{Meter, Work};

/// A round stops looking for subtours after this much for each node, within these limits. More
/// finds more cuts on a huge graph, but makes the step longer.
const WORK_PER_NODE: Work = 500;
const LEAST_WORK: Work = 600_000;
const MOST_WORK: Work = 2_000_000;

pub(super) fn separate(
    problem: &Problem,
    links: &[Vec<Link>],
    values: &[f64],
    tolerance: Tolerance,
    meter: &mut Meter,
) -> Vec<Row> {
    let work_limit =
        meter.spent() + (WORK_PER_NODE * links.len() as Work).clamp(LEAST_WORK, MOST_WORK);
    let mut cuts = Cuts::new(links, values, meter);
    for node in END + 1..links.len() as u32 {
        for at in 0..cuts.support.of(node).len() {
            cuts.edge_needs_node(cuts.support.of(node)[at].column, node);
        }
    }
    cuts.last_edge_needs_node(&problem.needs);
    subtours::separate(&mut cuts, tolerance, work_limit);
    blossoms::separate(&mut cuts);
    cuts.rows
}
