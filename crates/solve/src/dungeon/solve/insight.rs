//! What the search knows of each room, for showing.

use super::shared::Shared;
use crate::lp::Domain;
use crate::search::Insight;
use crate::search::route::{BranchAndCut, Outlook, WarmUp};

/// Rooms that no path reaches are useless before the prover has an outlook.
pub(super) fn insight(Shared { rooms, graph, prover, warm_up, .. }: &Shared) -> Insight {
    let outlook =
        prover.as_ref().map(BranchAndCut::outlook).or(warm_up.as_ref().map(WarmUp::outlook));
    let Outlook { values, domains } = outlook.unwrap_or(Outlook { values: vec![], domains: &[] });
    let width = rooms.width as usize;
    let mut insight = Insight::default();
    for row in 1..rooms.all.len() / width - 1 {
        for room in row * width + 1..(row + 1) * width - 1 {
            let info = rooms.all[room];
            let node = if info.open { graph.node_of[room] as usize } else { usize::MAX };
            let domain = domains.get(node).copied();
            insight
                .useless
                .push(u8::from(domain == Some(Domain::ZERO) || info.unvisited && !info.open));
            insight.needed.push(u8::from(domain == Some(Domain::ONE)));
            if !values.is_empty() {
                insight
                    .wanted
                    .push(values.get(node).map_or(0, |value| (255.0 * value + 0.5) as u8));
            }
        }
    }
    insight
}
