//! Editing regions. It is in the reader module, which pasting needs anyway, to keep the board small.

use goldtrail_board::editor::region;
use goldtrail_board::editor::region::{Area, Change, Changed, Selection, Splice, StartNote, Turn};
use goldtrail_core::js::{Outcome, named, typed};
use goldtrail_formats::sheet;
use goldtrail_formats::text::Note;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::web::snapshot::{pack, unpack};

/// The whole puzzle after a change, and what its author should be told.
#[derive(Serialize, Tsify)]
pub struct RegionEdit {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    snapshot: js_sys::Uint8Array,
    area: Area,
    starts: Vec<StartNote>,
}

/// A selection in a copy of a puzzle.
#[wasm_bindgen]
pub struct Region(Box<dyn Selection>);

#[wasm_bindgen]
impl Region {
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &[u8], top: u32, left: u32, rows: u32, cols: u32) -> Outcome<Region> {
        Ok(Self(region::select(unpack(snapshot)?, Area { top, left, rows, cols })))
    }

    pub fn shift(&mut self, down: i32, right: i32) -> Outcome {
        Ok(self.0.change(Change::Move((down, right)))?)
    }

    pub fn turn(&mut self, turn: &Ts<Turn>) -> Outcome {
        Ok(self.0.change(Change::Turn(named(turn)?))?)
    }

    pub fn splice(&mut self, splice: &Ts<Splice>) -> Outcome {
        Ok(self.0.change(Change::Splice(named(splice)?))?)
    }

    /// Gives what was guessed in reading the text.
    pub fn paste(&mut self, text: &str) -> Outcome<Vec<Ts<Note>>> {
        let (cells, guesses) = sheet::read(text, self.0.copy().kind())?;
        self.0.change(Change::Paste(&cells))?;
        Ok(guesses.iter().map(typed).collect())
    }

    pub fn outcome(&self) -> Ts<RegionEdit> {
        let Changed { puzzle, area, starts } = self.0.outcome();
        typed(&RegionEdit { snapshot: pack(&puzzle)[..].into(), area, starts })
    }

    pub fn text(&self) -> Outcome<String> {
        Ok(sheet::write(&self.0.copy()))
    }
}
