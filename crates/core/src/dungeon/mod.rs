//! Dungeon: the most gold on a path that never repeats a room, before health runs out.

mod data;
#[cfg(target_arch = "wasm32")]
pub mod js;
mod model;
pub mod rules;
mod share;

pub use model::{Dungeon, Room, Stop};

use crate::caption::Caption;
use crate::coder::Coder;
use crate::contract::{PuzzleKind, ShareTag};
use crate::diagnostics::Result;
use crate::grid::Grid;
use crate::referee::Referee;

impl PuzzleKind for Dungeon {
    type Item = Option<Room>;

    const BLANK: Option<Room> = Some(Room::new(0, 0));
    const SIDE_LIMIT: u32 = Self::MAX_SIDE;
    const TAG: ShareTag = ShareTag { version: 1, bit: false };

    fn items(&self) -> &Grid<Option<Room>> {
        &self.rooms
    }

    fn with_items(&self, rooms: Grid<Option<Room>>) -> Self {
        Self { rooms, caption: self.caption.clone(), ..*self }
    }

    fn caption(&self) -> &Caption {
        &self.caption
    }

    fn caption_mut(&mut self) -> &mut Caption {
        &mut self.caption
    }

    fn referee(&self) -> Result<Box<dyn Referee>> {
        Ok(Box::new(rules::DungeonReferee::new(self.clone())))
    }

    fn code(coder: &mut Coder, given: Option<&Self>) -> Option<Self> {
        share::code(coder, given)
    }

    #[cfg(target_arch = "wasm32")]
    fn from_js(puzzle: &wasm_bindgen::JsValue) -> crate::js::Outcome<Self> {
        js::read_dungeon(puzzle)
    }
}
