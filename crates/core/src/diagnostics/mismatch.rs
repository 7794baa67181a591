//! A JavaScript value that is not what the API asks for.
//!
//! Only JavaScript can describe its own values, so the value goes back as it came, and is worded
//! along with the API's other refusals of arguments.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::ErrorCode;
use crate::grid::Cell;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Expected {
    Kind,
    Caption,
    Grid,
    RowOfRooms,
    Room,
    AmountName,
    Gold,
    Damage,
    Health,
    SafeHealth,
    KeyName,
    Stop,
    Map,
    MapRow,
}

#[derive(Serialize, Tsify)]
pub struct Mismatch {
    code: ErrorCode,
    expected: Expected,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "unknown")]
    found: JsValue,
    cell: Option<Cell>,
}

impl Expected {
    pub fn found(self, found: JsValue) -> Mismatch {
        Mismatch { code: ErrorCode::InvalidPuzzle, expected: self, found, cell: None }
    }
}

impl Mismatch {
    pub fn at(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub fn past_limit(self) -> Self {
        Self { code: ErrorCode::Limit, ..self }
    }
}
