//! Parity cuts (blossom inequalities), found among the components of the fractional edges.
//!
//! A route crosses a set's boundary an even number of times, or an odd number if the set holds
//! exactly one end. Pick boundary edges, the teeth, whose count has the other parity. The route
//! cannot use exactly those, so it misses a tooth or uses another boundary edge:
//! `sum of (1 - tooth) + sum of others >= 1`.

use super::cuts::Cuts;
use super::problem::END;
use crate::tuning::route::CUTS;

pub(super) fn separate(cuts: &mut Cuts) {
    let count = cuts.links.len();
    let found = cuts.rows.len();
    for margin in CUTS.margins {
        let mut component = vec![u32::MAX; count];
        let mut set = Vec::new();
        for root in 0..count as u32 {
            if component[root as usize] != u32::MAX {
                continue;
            }
            set.clear();
            set.push(root);
            component[root as usize] = root;
            let mut next = 0;
            while let Some(&node) = set.get(next) {
                next += 1;
                for link in cuts.support.of(node) {
                    let fractional = (cuts.values[link.column as usize] - 0.5).abs() < 0.5 - margin;
                    if fractional && component[link.to as usize] == u32::MAX {
                        component[link.to as usize] = root;
                        set.push(link.to);
                    }
                }
            }
            if set.len() >= CUTS.smallest_handle {
                try_handle(cuts, &set, &component);
            }
        }
        cuts.meter.add(12 * count);
        if cuts.rows.len() > found {
            return;
        }
    }
}

fn try_handle(cuts: &mut Cuts, set: &[u32], component: &[u32]) {
    let (mut teeth, mut sum, mut ends) = (Vec::new(), 0.0, 0);
    for &node in set {
        ends += usize::from(node <= END);
        for link in cuts.support.of(node) {
            if component[link.to as usize] != set[0] {
                let value = cuts.values[link.column as usize];
                sum += value.min(1.0 - value);
                if value > 0.5 {
                    teeth.push((link.column, 2));
                }
            }
        }
    }
    if (teeth.len() + ends) % 2 == 1 && sum < 1.0 - 5.0 * CUTS.least_violation {
        cuts.add_boundary_row(set, 1, &teeth, teeth.len() as i64 - 1);
    }
}
