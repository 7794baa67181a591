//! Rules out the nodes that the remaining edges no longer join to both ends.
//!
//! Cuts would do the same, but only a node or two each round.

use super::problem::{END, Link, START};
use crate::lp::{Domain, Lp};

pub(super) fn drop_unreachable(links: &[Vec<Link>], lp: &mut Lp) {
    for source in [START, END] {
        let mut seen = vec![false; links.len()];
        // A route never passes through an end.
        (seen[START as usize], seen[END as usize]) = (true, true);
        let mut stack = vec![source];
        while let Some(node) = stack.pop() {
            for &Link { to, column } in &links[node as usize] {
                let usable = [to, column].iter().all(|&at| lp.domains()[at as usize].most > 0);
                if usable && !std::mem::replace(&mut seen[to as usize], true) {
                    stack.push(to);
                }
            }
        }
        for node in (0..links.len()).filter(|&node| !seen[node]) {
            if lp.domains()[node] == Domain::EITHER {
                lp.restrict(node, Domain::ZERO);
            }
        }
    }
}
