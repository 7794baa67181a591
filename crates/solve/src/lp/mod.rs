//! Linear programs over variables between 0 and 1, with whole-number data. It knows no puzzle.
//!
//! The simplex method and the sweeps work in floating point and are only ever guides. Whatever is
//! claimed about a program comes from a [`Certificate`], which is checked in exact integer arithmetic.

mod basis;
mod certificate;
mod factor;
mod markowitz;
mod program;
mod ratio_test;
mod refresh;
mod scratch;
mod simplex;
mod sparse;
mod sweeps;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use certificate::Certificate;
pub(crate) use program::{Domain, Lp, Row};
pub(crate) use simplex::Status;
pub(crate) use sweeps::Sweeps;
