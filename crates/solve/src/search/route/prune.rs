//! Decides that a subproblem cannot reach a target profit.
//!
//! The simplex method's status only says when to ask. The answer comes from an exact certificate.

use crate::lp::{Lp, Status};
use crate::work::Meter;

/// How far below the target a solve goes on. With less it stops sooner, but the simplex's nudged
/// profits then leave more certificates short.
const CUTOFF_MARGIN: f64 = 0.05;

/// The objective below which a certificate is likely to rule out `target`.
pub(super) fn cutoff(target: i64) -> f64 {
    target as f64 - CUTOFF_MARGIN
}

/// Whether it is proven that no solution reaches `target`, after a solve that ended in `status`.
pub(super) fn is_hopeless(lp: &mut Lp, status: Status, target: i64, meter: &mut Meter) -> bool {
    match status {
        Status::Infeasible => lp.certify_infeasible(meter),
        Status::CutOff => lp.certify(meter).bound() < target,
        Status::Optimal | Status::Unfinished => false,
    }
}
