//! Rogue: every coin that can be had without waking a monster, in the fewest turns.

mod data;
#[cfg(target_arch = "wasm32")]
mod js;
mod model;
pub mod rules;
mod share;

pub use model::{Level, Map, Tile};

use crate::caption::Caption;
use crate::coder::Coder;
use crate::contract::{PuzzleKind, ShareTag};
use crate::diagnostics::Result;
use crate::grid::Grid;
use crate::referee::Referee;

impl PuzzleKind for Map {
    type Item = Tile;

    const BLANK: Tile = Tile::FLOOR;
    const START: Option<Tile> = Some(Tile::START);
    const SIDE_LIMIT: u32 = Self::MAX_SIDE;
    const TAG: ShareTag = ShareTag { version: 1, bit: true };

    fn items(&self) -> &Grid<Tile> {
        &self.tiles
    }

    fn with_items(&self, tiles: Grid<Tile>) -> Self {
        Self { tiles, caption: self.caption.clone() }
    }

    fn caption(&self) -> &Caption {
        &self.caption
    }

    fn caption_mut(&mut self) -> &mut Caption {
        &mut self.caption
    }

    fn referee(&self) -> Result<Box<dyn Referee>> {
        Ok(Box::new(rules::RogueReferee::new(Level::new(self.clone())?)))
    }

    fn code(coder: &mut Coder, given: Option<&Self>) -> Option<Self> {
        share::code(coder, given)
    }

    #[cfg(target_arch = "wasm32")]
    fn from_js(puzzle: &wasm_bindgen::JsValue) -> crate::js::Outcome<Self> {
        js::read_map(puzzle)
    }
}
