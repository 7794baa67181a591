//! The subproblems that wait their turn.
//!
//! The newest goes first while it looks promising, since it is near the last and so quick to solve.
//! Otherwise the one with the highest bound does, which lowers the bound. At the memory cap the newest
//! always does, so the search stops growing. Nothing is ever thrown away, so the bound stays true.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::split::Decision;
use crate::lp::{Bookmark, Domain};

/// Bytes of waiting subproblems. More puts off the slower depth-first search, but takes memory.
const MEMORY_CAP: usize = 128 << 20;
/// About what else a subproblem takes. It is fixed, so that every platform turns at the same point.
const BYTES_BESIDE_DOMAINS: usize = 160;
/// Estimates are ranked in this many parts of a unit of profit. More would rank rounding noise.
const ESTIMATE_PARTS: f64 = 1000.0;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Subproblem {
    /// Proven: none of its routes has more profit.
    pub bound: i64,
    /// A finer guess at the bound.
    pub estimate: f64,
    /// Still to be applied to the domains, which are its parent's.
    pub decision: Decision,
    /// From there it takes a few pivots, where a jump across the tree takes hundreds.
    #[serde(skip)]
    pub start: Option<Arc<Start>>,
    pub domains: Vec<Domain>,
}

/// The relaxation as it stood at a split, and the number of that split.
pub(super) struct Start {
    pub bookmark: Bookmark,
    pub has_tally: bool,
    pub split: u64,
}

pub(super) struct Tree {
    /// The bound, a finer estimate of it, and a place in `slots`.
    queue: BinaryHeap<(i64, i64, Reverse<usize>)>,
    slots: Vec<Option<Subproblem>>,
    vacant: Vec<usize>,
    /// Each with the highest bound up to it.
    stack: Vec<(i64, Subproblem)>,
    pub memory_cap: usize,
}

impl Tree {
    pub fn new() -> Self {
        let (slots, vacant, stack) = Default::default();
        Self { queue: BinaryHeap::new(), slots, vacant, stack, memory_cap: MEMORY_CAP }
    }

    pub fn push(&mut self, subproblem: Subproblem) {
        let below = self.stack.last().map_or(i64::MIN, |top| top.0);
        self.stack.push((below.max(subproblem.bound), subproblem));
    }

    /// The newest whose estimate is at least `promising`, or else the best.
    pub fn pop(&mut self, promising: f64) -> Option<Subproblem> {
        while let Some((_, newest)) = self.stack.pop() {
            let bytes = self.queue.len() * (size_of_val(&*newest.domains) + BYTES_BESIDE_DOMAINS);
            if newest.estimate >= promising || bytes >= self.memory_cap {
                return Some(newest);
            }
            self.enqueue(newest);
        }
        let (.., Reverse(slot)) = self.queue.pop()?;
        self.vacant.push(slot);
        self.slots[slot].take()
    }

    fn enqueue(&mut self, subproblem: Subproblem) {
        let slot = self.vacant.pop().unwrap_or(self.slots.len());
        if slot == self.slots.len() {
            self.slots.push(None);
        }
        let estimate = (subproblem.estimate * ESTIMATE_PARTS) as i64;
        self.queue.push((subproblem.bound, estimate, Reverse(slot)));
        self.slots[slot] = Some(subproblem);
    }

    /// The highest bound of any waiting subproblem.
    pub fn bound(&self) -> Option<i64> {
        self.queue.peek().map(|top| top.0).max(self.stack.last().map(|top| top.0))
    }

    pub fn len(&self) -> usize {
        self.queue.len() + self.stack.len()
    }
}

pub(crate) type BorrowerId = u32;

/// Another search, and the subproblems that it has on loan.
pub(super) struct Borrower {
    pub id: BorrowerId,
    pub lent: Vec<Subproblem>,
}

impl Borrower {
    pub fn bound(&self) -> Option<i64> {
        self.lent.iter().map(|subproblem| subproblem.bound).max()
    }
}
