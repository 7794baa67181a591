//! The most profitable route through a graph, proven by branch and cut.
//!
//! Both puzzles reduce to this. In a dungeon the nodes are optional and carry gold and damage; for
//! the rogue they are all required and may be passed again, and an edge's profit is minus its length.

mod blossoms;
mod branch_and_cut;
mod branching;
mod cuts;
mod excerpt;
mod problem;
mod prune;
mod reach;
mod separation;
mod split;
mod subtours;
mod tail_off;
mod tally;
#[cfg(test)]
mod tests;
mod tree;
mod warm_up;

pub(crate) use branch_and_cut::BranchAndCut;
pub(crate) use branch_and_cut::loans::{Loan, Outcome};
pub(crate) use excerpt::Excerpt;
pub(crate) use problem::{END, Edge, Node, Outlook, Problem, START};
pub(crate) use tree::BorrowerId;
pub(crate) use warm_up::WarmUp;
