//! Shares one tree among several searches: its owner lends subproblems, and others work on them.
//!
//! A borrower searches for a short while, and hands back whatever it has not closed. Until then the
//! owner keeps its own copy of the loan, and counts it in the bound. So a borrower that is slow or
//! gone can delay a proof, but no route is ever lost with it.
//!
//! The owner's cuts and global domains hold for routes that beat the owner's best. A borrower may use
//! them because its floor is never lower.

use serde::{Deserialize, Serialize};

use super::BranchAndCut;
use crate::lp::{Domain, Row};
use crate::search::route::branching::Record;
use crate::search::route::problem::Problem;
use crate::search::route::tree::{Borrower, BorrowerId, Subproblem};
use crate::tuning::route::TREE;
use crate::work::Meter;

/// What a borrower needs once: the problem, and what the owner has learnt about it.
#[derive(Serialize, Deserialize)]
struct Brief {
    problem: Problem,
    cuts: Vec<Row>,
    records: Vec<[Record; 2]>,
}

/// Subproblems in transit. Only routes with more profit than `floor` are sure to be in them.
#[derive(Serialize, Deserialize)]
struct Parcel {
    subproblems: Vec<Subproblem>,
    floor: i64,
    needs_tally: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Loan {
    brief: Option<Brief>,
    global_domains: Vec<Domain>,
    branches: u64,
    parcel: Parcel,
}

/// What is left of a loan.
#[derive(Serialize, Deserialize)]
pub(crate) struct Outcome {
    parcel: Parcel,
    found: Option<(Vec<u32>, i64)>,
    branches: u64,
}

/// The owner's side.
impl BranchAndCut {
    pub fn can_lend(&self) -> bool {
        self.may_enter_next()
    }

    /// Takes out the best waiting subproblems, if there are any. `id` must have no loan.
    pub fn lend(&mut self, id: BorrowerId) -> Option<Loan> {
        if !self.can_lend() {
            return None;
        }
        let is_new = self.borrowers.iter().all(|borrower| borrower.id != id);
        self.borrowers.retain(|borrower| borrower.id != id);
        let fair_share = self.tree.len() / (2 * (self.borrowers.len() + 2));
        let parcel = self.parcel(fair_share.clamp(1, TREE.largest_loan));
        self.borrowers.push(Borrower { id, lent: parcel.subproblems.clone() });
        let brief = is_new.then(|| Brief {
            problem: self.problem.clone(),
            cuts: self.lp.cuts(),
            records: self.branching.records.clone(),
        });
        let global_domains = self.global_domains.clone();
        Some(Loan { brief, global_domains, branches: self.branches, parcel })
    }

    /// Replaces a loan with its outcome. That of a loan from an earlier search is ignored.
    pub fn settle(&mut self, id: BorrowerId, outcome: Outcome) {
        let Some(borrower) = self.borrowers.iter_mut().find(|it| it.id == id) else { return };
        let Outcome { parcel, found, branches } = outcome;
        // The borrower has not looked at routes up to its floor. These copies stand for them, and
        // are closed unsearched once a route that good is known here.
        for mut subproblem in std::mem::take(&mut borrower.lent) {
            subproblem.bound = subproblem.bound.min(parcel.floor);
            self.keep(subproblem);
        }
        self.branches = self.branches.max(branches);
        self.unpack(parcel);
        if let Some((route, profit)) = found.filter(|&(_, profit)| profit > self.best) {
            self.found = Some((route, profit));
            self.raise_floor(profit, &mut Meter::default());
        }
    }

    /// Takes back the loan of a borrower that is gone.
    pub fn recall(&mut self, id: BorrowerId) {
        if let Some(at) = self.borrowers.iter().position(|borrower| borrower.id == id) {
            self.borrowers.swap_remove(at).lent.into_iter().for_each(|it| self.keep(it));
        }
    }
}

/// The borrower's side.
impl BranchAndCut {
    /// Gives `loan` to `guest`, which begins anew if the loan is from another search than the last.
    pub fn borrow(guest: &mut Option<Self>, loan: Loan) {
        let Loan { brief, global_domains, branches, parcel } = loan;
        if let Some(Brief { problem, cuts, records }) = brief {
            let search = guest.insert(Self::new(problem, parcel.floor));
            (search.pending, search.branching.records) = (cuts, records);
            // The root is the owner's.
            search.current.bound = i64::MIN;
        }
        let Some(search) = guest else { return };
        if search.global_domains != global_domains {
            search.global_domains = global_domains;
            search.link(&mut Meter::default());
        }
        search.branches = search.branches.max(branches);
        (search.best, search.is_winding_down) = (search.best.max(parcel.floor), false);
        search.unpack(parcel);
    }

    /// Ends the search of a loan with the subproblem in hand.
    pub fn wind_down(&mut self) {
        self.is_winding_down = true;
    }

    /// Gives up all that is left of a loan, unless the search is busy with it.
    pub fn hand_back(&mut self) -> Option<Outcome> {
        (!self.is_busy()).then(|| Outcome {
            parcel: self.parcel(usize::MAX),
            found: self.found.take(),
            branches: self.branches,
        })
    }
}

impl BranchAndCut {
    fn parcel(&mut self, most: usize) -> Parcel {
        let waiting = std::iter::from_fn(|| self.tree.pop(f64::MAX));
        let subproblems = waiting.filter(|it| it.bound > self.best).take(most).collect();
        Parcel { subproblems, floor: self.best, needs_tally: self.needs_tally }
    }

    fn unpack(&mut self, parcel: Parcel) {
        self.needs_tally |= parcel.needs_tally;
        parcel.subproblems.into_iter().for_each(|subproblem| self.keep(subproblem));
    }

    fn keep(&mut self, subproblem: Subproblem) {
        if subproblem.bound > self.best {
            self.tree.push(subproblem);
        }
    }
}
