//! The solver module's review of a puzzle. JavaScript keeps the clock.

use goldtrail_core::js::{Outcome, typed};
use goldtrail_solve::review;
use goldtrail_solve::review::{Alternatives, Review, ReviewOptions};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::web::snapshot::unpack;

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

    pub fn alternatives(&self) -> Outcome<Ts<Alternatives>> {
        Ok(typed(self.0.alternatives()?))
    }

    pub fn review(&self) -> Outcome<Ts<Review>> {
        Ok(typed(&self.0.review()?))
    }
}
