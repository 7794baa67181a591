//! Reads a rogue map from the JavaScript API's puzzle.

use js_sys::JsString;
use wasm_bindgen::{JsCast, JsValue};

use super::model::Map;
use crate::diagnostics::Expected;
use crate::grid::Cell;
use crate::js::{Outcome, array, field};

pub(super) fn read_map(puzzle: &JsValue) -> Outcome<Map> {
    let map = array(field(puzzle, "map"), Expected::Map)?;
    let mut rows = Vec::new();
    for row in 0..map.length() {
        let mismatch = |value| Expected::MapRow.found(value).at(Cell::new(row, 0));
        let line: JsString = map.get(row).dyn_into().map_err(mismatch)?;
        // An empty row is left for `from_rows`, which can tell a ragged map from an empty one.
        Map::check_size(map.length() as usize, line.length().max(1) as usize)?;
        rows.push(String::from(line));
    }
    Ok(Map::from_rows(&rows)?)
}
