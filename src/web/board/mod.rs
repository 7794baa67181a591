//! The board module: what a widget needs at once, and puzzles to and from JavaScript values.

mod editing;
mod puzzle;
mod viewing;
mod walking;

use goldtrail_board::canvas::Painter;
use goldtrail_board::drawing::{Drawing, Drawn};
use goldtrail_board::scene::Scene;
use goldtrail_core::grid::Cell;
use goldtrail_core::js::{Outcome, cell};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::snapshot::unpack;

/// A puzzle being drawn, played or watched.
#[wasm_bindgen]
pub struct Board {
    scene: Scene,
    painter: Option<Painter>,
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &[u8]) -> Outcome<Board> {
        Ok(Self { scene: Scene::new(unpack(snapshot)?), painter: None })
    }
}

impl Board {
    fn drawing(&self) -> &dyn Drawing {
        self.scene.editor().puzzle().drawing()
    }

    fn on_grid(&self, at: &Ts<Cell>) -> Option<Cell> {
        Some(cell(at)).filter(|&at| self.drawing().contains(at))
    }
}
