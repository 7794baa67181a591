//! Linear programs over variables between 0 and 1, with whole-number data. It knows no puzzle.
//!
//! The simplex method works in floating point and is only ever a guide. Whatever is claimed about
//! a program comes from a [`Certificate`], which is checked in exact integer arithmetic.

mod basis;
mod certificate;
mod factor;
mod markowitz;
mod program;
mod ratio_test;
mod simplex;
mod sparse;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use certificate::Certificate;
pub(crate) use program::{Domain, Lp, Row};
pub(crate) use simplex::Status;
