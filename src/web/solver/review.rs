//! The solver module's review of a puzzle. JavaScript keeps the clock.

use goldtrail_core::js::{Outcome, typed};
use goldtrail_solve::review;
use goldtrail_solve::review::{Alternatives, Review, ReviewOptions};
use serde::Serialize;
use std::mem::take;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arrays::{Numbers, pairs};
use crate::web::snapshot::unpack;

#[derive(Serialize, Tsify)]
pub struct PackedAlternatives {
    paths: Vec<Numbers>,
    complete: bool,
}

fn pack(Alternatives { paths, complete, .. }: &Alternatives) -> PackedAlternatives {
    PackedAlternatives {
        paths: paths.iter().map(|path| pairs(path)).collect(),
        complete: *complete,
    }
}

/// A review whose long lists of cells stand apart from the rest, in which they are empty.
#[derive(Serialize, Tsify)]
pub struct PackedReview {
    alternatives: PackedAlternatives,
    shared: Numbers,
    rest: Review,
}

#[wasm_bindgen]
pub struct Reviewer(review::Reviewer);

#[wasm_bindgen]
impl Reviewer {
    /// `seed` is a safe integer.
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &[u8], seed: f64, limit: usize) -> Outcome<Reviewer> {
        let mut options = ReviewOptions::default();
        (options.seed, options.limit) = (seed as i64 as u64, limit);
        Ok(Self(review::Reviewer::new(&unpack(snapshot)?, &options)?))
    }

    /// Returns how many of the three stages are over: the optimum, the hauls and the monsters.
    pub fn advance(&mut self, work: u32) -> u8 {
        self.0.advance(work.into()) as u8
    }

    pub fn alternatives(&self) -> Outcome<Ts<PackedAlternatives>> {
        Ok(typed(&pack(self.0.alternatives()?)))
    }

    pub fn review(&self) -> Outcome<Ts<PackedReview>> {
        let mut rest = self.0.review()?;
        let (alternatives, shared) =
            (pack(&take(&mut rest.alternatives)), pairs(&take(&mut rest.shared)));
        Ok(typed(&PackedReview { alternatives, shared, rest }))
    }
}
