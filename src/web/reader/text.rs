//! Puzzles from every foreign format, and back to text.

use goldtrail_core::Kind;
use goldtrail_core::dungeon::js::read_hp;
use goldtrail_core::js::{Outcome, named, typed};
use goldtrail_core::reading::{Meaning, ParseOptions};
use goldtrail_formats::text;
use goldtrail_formats::text::{MapToken, Parsed};
use goldtrail_formats::warning::Note;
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

/// `ParseOptions`, filled in a call at a time.
#[wasm_bindgen]
pub struct Reader(ParseOptions);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(
        kind: Option<Ts<Kind>>,
        #[wasm_bindgen(unchecked_param_type = "unknown")] hp: JsValue,
    ) -> Outcome<Reader> {
        let kind = kind.as_ref().map(named).transpose()?;
        let hp = if hp.is_undefined() { None } else { Some(read_hp(hp)?) };
        let mut options = ParseOptions::default();
        (options.kind, options.hp) = (kind, hp);
        Ok(Self(options))
    }

    /// Adds to the legend.
    pub fn define(&mut self, token: String, meaning: &Ts<Meaning>) -> Outcome {
        match token.parse() {
            Ok(character) => self.0.legend.push((character, named(meaning)?)),
            Err(_) => self.0.tokens.push((token, named(meaning)?)),
        }
        Ok(())
    }

    /// Adds to the layers to read.
    pub fn choose(&mut self, layer: String) -> Outcome {
        self.0.layers.push(layer);
        Ok(())
    }

    pub fn parse(&self, input: &[u8]) -> Outcome<Ts<Reading>> {
        Ok(typed(&text::parse(input, &self.0)?.into()))
    }

    /// Like `parse`, but refuses a text that it would read only in part.
    #[wasm_bindgen(js_name = parseWhole)]
    pub fn parse_whole(&self, input: &[u8]) -> Outcome<Ts<Reading>> {
        Ok(typed(&text::parse(input, &self.0)?.unless(Note::drops_text)?.into()))
    }

    pub fn tokens(&self, input: &[u8]) -> Outcome<Vec<Ts<MapToken>>> {
        Ok(text::map_tokens(input, &self.0)?.iter().map(typed).collect())
    }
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
