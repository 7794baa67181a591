//! Typed arrays as fields. Millions of values cross in one copy, where serde would make an object of each.

use goldtrail_core::grid::Cell;
use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;

use crate::web::path::to_pairs;

/// One value for each cell, row by row, or none at all.
#[derive(Serialize, Tsify)]
#[tsify(type = "Uint8Array")]
pub struct Layer(#[serde(with = "preserve")] Uint8Array);

#[derive(Serialize, Tsify)]
#[tsify(type = "Uint32Array")]
pub struct Numbers(#[serde(with = "preserve")] Uint32Array);

pub fn numbers(values: Vec<u32>) -> Numbers {
    Numbers(values[..].into())
}

pub fn layer(values: Vec<u8>) -> Layer {
    Layer(values[..].into())
}

pub fn pairs(cells: &[Cell]) -> Numbers {
    numbers(to_pairs(cells.to_vec()))
}
