//! Linear programs over variables with small ranges, with whole-number data. It knows no puzzle.
//!
//! The simplex method and the sweeps work in floating point and are only ever guides. Whatever is
//! claimed about a program comes from a [`Certificate`], which is checked in exact integer arithmetic.

mod basis;
mod certificate;
mod domain;
mod factor;
mod gomory;
mod markowitz;
mod pool;
mod program;
mod ratio_test;
mod refresh;
mod row;
mod scratch;
mod simplex;
mod sparse;
mod sweeps;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use certificate::Certificate;
pub(crate) use domain::Domain;
pub(crate) use gomory::gcd;
pub(crate) use program::{Bookmark, Lp};
pub(crate) use row::Row;
pub(crate) use simplex::Status;
pub(crate) use sweeps::Sweeps;
