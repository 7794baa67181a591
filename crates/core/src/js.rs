//! Reading and writing JavaScript values, on wasm32 only.
//!
//! Values are written by serde, with types from tsify. They are read by hand: serde's refusals
//! name no cell, and its deserialiser would be a large share of the first download.

use std::str::FromStr;

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::diagnostics::{Error, Expected, Mismatch};
use crate::grid::Cell;
use crate::keys::Key;

/// What is thrown is an [`Error`] or a [`Mismatch`], as a plain object.
pub type Outcome<T = ()> = Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn type_tag(value: &JsValue) -> String;

    #[wasm_bindgen(js_namespace = Number, js_name = isInteger)]
    fn is_integer(value: &JsValue) -> bool;
}

/// `value` as plain objects and arrays, under its generated TypeScript type.
pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    // Only an integer past 2^53 can fail, and the limits keep every one of ours below that.
    Ts::new_unchecked(value.into_js().map_or(JsValue::UNDEFINED, JsCast::unchecked_into))
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        typed(&error).into()
    }
}

impl From<Mismatch> for JsValue {
    fn from(mismatch: Mismatch) -> Self {
        typed(&mismatch).into()
    }
}

/// The variant that a string names.
pub fn choice<T: FromStr>(name: &JsValue) -> Option<T> {
    name.as_string()?.parse().ok()
}

/// The variant that our own TypeScript names, so it can only fail by a fault of ours.
pub fn named<T: Tsify<JsType: Clone> + FromStr>(name: &Ts<T>) -> Outcome<T> {
    choice(&name.js_value()).ok_or_else(|| name.js_value())
}

/// A cell from our own TypeScript. A negative row or column wraps, to lie off every grid.
pub fn cell(cell: &Ts<Cell>) -> Cell {
    let pair: Array = cell.js_value().unchecked_into();
    let index = |place| pair.get(place).as_f64().map_or(-1, |index| index as i32) as u32;
    Cell::new(index(0), index(1))
}

/// Whether `value` is an ordinary object, rather than an array, a Map or a Promise, say.
pub fn is_record(value: &JsValue) -> bool {
    type_tag(value) == "[object Object]"
}

/// Null if a getter throws, which every reader then refuses.
pub fn field(record: &JsValue, name: &str) -> JsValue {
    Reflect::get(record, &name.into()).unwrap_or(JsValue::NULL)
}

/// A key of `record` that a text would read as one of `known`. Ignoring it would give a wrong answer.
pub fn misnamed_key(record: &JsValue, known: &[Key]) -> Option<JsValue> {
    let keys = Object::keys(record.unchecked_ref::<Object>());
    keys.iter().find(|key| key.as_string().is_some_and(|key| Key::is_misnamed(&key, known)))
}

pub fn array(value: JsValue, expected: Expected) -> Result<Array, Mismatch> {
    value.dyn_into().map_err(|value| expected.found(value))
}

/// Whole numbers past the range of `i64` saturate, which is still past every limit.
pub fn whole_number(value: &JsValue) -> Option<i64> {
    value.as_f64().filter(|_| is_integer(value)).map(|number| number as i64)
}
