//! The board's camera, colours and pictures.

use goldtrail_board::canvas::{Painter, palette_of};
use goldtrail_board::scene::Marks;
use goldtrail_board::scene::palette::Ink;
use goldtrail_board::scene::shape::Rect;
use goldtrail_board::scene::sprites::Sprite;
use goldtrail_core::grid;
use goldtrail_core::grid::Cell;
use goldtrail_core::js::{Outcome, cell, named, typed};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::Board;

/// The name of a row, as the rulers write it.
#[wasm_bindgen(js_name = rowName)]
pub fn row_name(row: u32) -> String {
    grid::row_name(row)
}

/// One filled outline of a sprite.
#[derive(Serialize, Tsify)]
pub struct SpriteStroke {
    ink: Ink,
    /// Lighter by a positive percentage, darker by a negative one.
    shade: i8,
    /// An SVG path, in a square of side 32.
    path: &'static str,
}

/// A sprite from back to front, for use as an icon.
#[wasm_bindgen]
pub fn artwork(sprite: &Ts<Sprite>) -> Outcome<Vec<Ts<SpriteStroke>>> {
    let strokes = named(sprite)?.strokes().iter();
    Ok(strokes.map(|&(ink, shade, path)| typed(&SpriteStroke { ink, shade, path })).collect())
}

/// Where the grid is on the canvas, in CSS pixels.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The top left cell, which may be out of sight.
    first_cell: Rect,
    /// The part of the grid that is in sight.
    shown: Rect,
    is_fitted: bool,
}

#[wasm_bindgen]
impl Board {
    pub fn resize(&mut self, width: f32, height: f32, ratio: f32) {
        self.scene.camera.set_viewport(width, height, ratio);
    }

    /// Each colour has red in its low byte and alpha in its high one.
    pub fn colour(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Record<Ink, number>")] colours: &JsValue,
    ) {
        self.scene.palette = palette_of(colours);
    }

    pub fn view(&self) -> Ts<View> {
        let camera = &self.scene.camera;
        let first_cell = camera.rect(Cell::new(0, 0));
        typed(&View { first_cell, shown: camera.board(), is_fitted: camera.is_fitted() })
    }

    pub fn pan(&mut self, right: f32, down: f32) {
        self.scene.camera.pan(right, down);
    }

    /// A factor of 0 fits the whole grid.
    pub fn zoom(&mut self, factor: f32, x: f32, y: f32) {
        self.scene.camera.zoom_by(factor, (x, y));
    }

    pub fn reveal(&mut self, at: &Ts<Cell>) {
        self.scene.reveal(cell(at));
    }

    /// With `moves`, it shows where a player may go next.
    pub fn mark(
        &mut self,
        cursor: Option<Ts<Cell>>,
        hint: Option<Ts<Cell>>,
        fault: Option<Ts<Cell>>,
        moves: bool,
    ) {
        let [cursor, hint, fault] = [cursor, hint, fault].map(|at| self.on_grid(&at?));
        self.scene.marks = Marks { cursor, hint, fault, moves };
    }

    /// Paints a frame, and says whether another is needed.
    pub fn paint(
        &mut self,
        ground: HtmlCanvasElement,
        overlay: HtmlCanvasElement,
        elapsed_ms: f32,
    ) -> Outcome<bool> {
        let moving = self.scene.tick(elapsed_ms);
        let (still, top) = self.scene.frame();
        let Self { scene, painter } = self;
        let painter = match painter {
            Some(painter) => painter,
            none => none.insert(Painter::new()?),
        };
        if let Some(still) = still {
            painter.paint(ground, &[still], scene.camera.extent(), scene.palette)?;
        }
        painter.paint(overlay, &[top], scene.camera.extent(), scene.palette)?;
        Ok(moving)
    }

    /// Drops all that it has painted, for canvases that have lost their pixels.
    #[wasm_bindgen(js_name = forgetPaint)]
    pub fn forget_paint(&mut self) {
        self.painter = None;
        self.scene.forget_ground();
    }

    /// Paints the whole board and path on a canvas of its own.
    pub fn portrait(&mut self, canvas: HtmlCanvasElement) -> Outcome {
        let (extent, layers) = self.scene.portrait();
        Painter::new()?.paint(canvas, &layers, extent, self.scene.palette)
    }
}
