//! Puzzles from every foreign format, and back to text.

use std::mem::take;

use goldtrail_core::Kind;
use goldtrail_core::diagnostics::Error;
use goldtrail_core::dungeon::js::read_hp;
use goldtrail_core::js::{Outcome, named, typed};
use goldtrail_core::reading::{Choice, Meaning, ParseOptions};
use goldtrail_formats::text;
use goldtrail_formats::text::{MapCharacter, Note, Parsed, Places};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::web::path::{from_pairs, to_pairs};
use crate::web::snapshot::{pack, unpack};

/// What `parse` found.
#[derive(Serialize, Tsify)]
pub struct Reading {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    snapshot: js_sys::Uint8Array,
    notes: Vec<Note>,
    stated: Option<f64>,
}

impl From<Parsed> for Reading {
    fn from(Parsed { puzzle, notes, stated }: Parsed) -> Self {
        Self { snapshot: pack(&puzzle)[..].into(), notes, stated: stated.map(|gold| gold as f64) }
    }
}

/// `ParseOptions`, and the calls that take them.
#[wasm_bindgen]
pub struct Reader(ParseOptions);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(
        kind: Option<Ts<Kind>>,
        #[wasm_bindgen(unchecked_param_type = "unknown")] hp: JsValue,
        layers: Vec<String>,
        puzzle: Option<usize>,
        assume: Vec<String>,
    ) -> Outcome<Reader> {
        let kind = kind.as_ref().map(named).transpose()?;
        let hp = if hp.is_undefined() { None } else { Some(read_hp(hp)?) };
        let mut options = ParseOptions::default();
        (options.kind, options.hp) = (kind, hp);
        (options.layers, options.puzzle, options.assume) = (layers, puzzle, assume);
        Ok(Self(options))
    }

    /// Adds to the legend.
    pub fn define(&mut self, token: String, meaning: &Ts<Meaning>) -> Outcome {
        self.0.legend.push((token, named(meaning)?));
        Ok(())
    }

    pub fn parse(&self, text: &str) -> Outcome<Ts<Reading>> {
        Ok(typed(&text::parse(text, &self.0).map_err(with_choices)?.into()))
    }

    /// For each puzzle, what `parse` would throw, or else its reading and the line and column of
    /// each of its cells.
    #[wasm_bindgen(js_name = parseAll, unchecked_return_type = "([Reading, Uint32Array] | object)[]")]
    pub fn parse_all(&self, text: &str) -> Outcome<js_sys::Array> {
        let all = text::parse_all(text, &self.0).map_err(with_choices)?.into_iter();
        let entry = |(parsed, places): (Parsed, Places)| {
            let places = js_sys::Uint32Array::from(places.as_pairs());
            js_sys::Array::of2(&typed(&Reading::from(parsed)).into(), &places).into()
        };
        Ok(all.map(|outcome| outcome.map_or_else(with_choices, entry)).collect())
    }

    /// Like `parse`, but refuses a text that it would read only in part.
    #[wasm_bindgen(js_name = parseWhole)]
    pub fn parse_whole(&self, text: &str) -> Outcome<Ts<Reading>> {
        Ok(typed(&text::parse(text, &self.0)?.unless(Note::drops_text)?.into()))
    }

    pub fn characters(&self, text: &str) -> Outcome<Vec<Ts<MapCharacter>>> {
        Ok(text::map_characters(text, &self.0).map_err(with_choices)?.iter().map(typed).collect())
    }
}

#[derive(Serialize, Tsify)]
struct Offer {
    label: String,
    options: Changes,
}

/// The options that a choice may set. The caller has the others.
#[derive(Serialize, Tsify)]
struct Changes {
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    layers: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assume: Vec<String>,
}

/// Only this module's errors have choices, so only it holds the code that writes them.
fn with_choices(mut error: Error) -> JsValue {
    let offer = |Choice { label, options, .. }| {
        let ParseOptions { kind, layers, puzzle, assume, .. } = options;
        JsValue::from(typed(&Offer { label, options: Changes { kind, layers, puzzle, assume } }))
    };
    let choices: js_sys::Array = take(&mut error.choices).into_iter().map(offer).collect();
    let thrown = JsValue::from(error);
    if choices.length() > 0 {
        _ = js_sys::Reflect::set(&thrown, &"choices".into(), &choices);
    }
    thrown
}

#[wasm_bindgen]
pub fn format(snapshot: &[u8]) -> Outcome<String> {
    Ok(text::format(&unpack(snapshot)?))
}

#[wasm_bindgen(js_name = parsePath)]
pub fn parse_path(text: &str, snapshot: &[u8]) -> Outcome<Vec<u32>> {
    Ok(to_pairs(text::parse_path(text, &unpack(snapshot)?)?))
}

#[wasm_bindgen(js_name = formatPath)]
pub fn format_path(path: &[u32]) -> Outcome<String> {
    Ok(text::format_path(&from_pairs(path)))
}
