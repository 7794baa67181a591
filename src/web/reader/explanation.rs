//! `explain`. It is in this module, whose figures need its flood, to keep the first download small.

use goldtrail_board::explanation::{self, Explanation};
use goldtrail_core::js::{Outcome, typed};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::web::snapshot::unpack;

#[wasm_bindgen]
pub fn explain(snapshot: &[u8]) -> Outcome<Ts<Explanation>> {
    Ok(typed(&explanation::explain(&unpack(snapshot)?)?))
}
