//! Snapshots from and to the API's puzzles, share codes and plain maps.

use goldtrail_core::caption::Caption;
use goldtrail_core::contract::PuzzleKind;
use goldtrail_core::diagnostics::Expected;
use goldtrail_core::js::{Outcome, choice, field, typed};
use goldtrail_core::{Kind, Puzzle, share, with_kind};
use goldtrail_formats::text;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::web::snapshot;

/// Validates the API's puzzle, which may be a draft, and gives its snapshot.
#[wasm_bindgen]
pub fn pack(#[wasm_bindgen(unchecked_param_type = "object")] puzzle: &JsValue) -> Outcome<Vec<u8>> {
    let name = field(puzzle, "kind");
    let kind: Kind = choice(&name).ok_or_else(|| Expected::Kind.found(name))?;
    let bare: Puzzle = with_kind!(kind, Model => Model::from_js(puzzle)?.into());
    Ok(snapshot::pack(&bare.with_caption(Caption::from_js(puzzle)?)))
}

#[wasm_bindgen]
pub fn unpack(snapshot: &[u8]) -> Outcome<Ts<Puzzle>> {
    Ok(typed(&snapshot::unpack(snapshot)?))
}

#[wasm_bindgen]
pub fn encode(snapshot: &[u8]) -> Outcome<String> {
    Ok(share::encode(&snapshot::unpack(snapshot)?))
}

/// Gives a snapshot.
#[wasm_bindgen]
pub fn decode(code: &str) -> Outcome<Vec<u8>> {
    Ok(snapshot::pack(&share::decode(code)?))
}

/// Gives a snapshot, if the text is so plain a map that it needs no reader.
#[wasm_bindgen(js_name = readPlainMap)]
pub fn read_plain_map(text: &str) -> Option<Vec<u8>> {
    text::plain::read(text).map(|map| snapshot::pack(&map.into()))
}
