//! Decides that a subproblem cannot reach a target profit.
//!
//! The simplex method's status only says when to ask. The answer comes from an exact certificate.

use crate::lp::{Lp, Status};
use crate::tuning::route::TREE;
use crate::work::Meter;

/// The objective below which a certificate is likely to rule out `target`.
pub(super) fn cutoff(target: i64) -> f64 {
    target as f64 - TREE.cutoff_margin
}

/// Whether it is proven that no solution reaches `target`, after a solve that ended in `status`.
pub(super) fn is_hopeless(lp: &mut Lp, status: Status, target: i64, meter: &mut Meter) -> bool {
    match status {
        Status::Infeasible => lp.certify_infeasible(meter),
        Status::CutOff => lp.certify(meter).bound() < target,
        Status::Optimal | Status::Unfinished => false,
    }
}
