//! Figures, as SVG or on a canvas. They are in the reader module, which loads on first need.

use goldtrail_board::canvas::{Painter, palette_of};
use goldtrail_core::diagnostics::Fault;
use goldtrail_core::js::{Outcome, choice, field, named, typed};
use goldtrail_formats::figure;
use goldtrail_formats::figure::{Medium, Theme};
use goldtrail_formats::label::Label;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::web::path::from_pairs;
use crate::web::snapshot::unpack;

#[wasm_bindgen]
pub struct Figure {
    figure: figure::Figure,
    painter: Option<Painter>,
}

#[wasm_bindgen]
impl Figure {
    /// A `step` past the path's end means its last.
    #[wasm_bindgen(constructor)]
    pub fn new(
        snapshot: &[u8],
        path: &[u32],
        step: f64,
        #[wasm_bindgen(unchecked_param_type = "Theme | Record<Ink, number>")] colours: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Partial<Record<Label, string>>")] words: JsValue,
    ) -> Outcome<Figure> {
        let palette = choice(colours).map_or_else(|| palette_of(colours), Theme::palette);
        let words = Box::new(move |label: Label| field(&words, label.into()).as_string());
        let (puzzle, path) = (unpack(snapshot)?, from_pairs(path));
        let figure = figure::Figure::new(puzzle, path, Some(step as usize), palette, words)?;
        Ok(Self { figure, painter: None })
    }

    #[wasm_bindgen(js_name = showLost)]
    pub fn show_lost(&mut self) -> Outcome {
        Ok(self.figure.show_lost()?)
    }

    /// The path's first bad step.
    pub fn fault(&self) -> Option<Ts<Fault>> {
        self.figure.fault.as_ref().map(typed)
    }

    /// Says this of the path, in place of the English for its fault.
    pub fn remark(&mut self, text: String) {
        self.figure.remark = text;
    }

    /// `parting` and `fault` are each one cell, or none.
    pub fn mark(&mut self, rival: &[u32], parting: &[u32], fault: &[u32]) {
        let [parting, fault] = [parting, fault].map(|pair| from_pairs(pair).pop());
        self.figure.mark(from_pairs(rival), parting, fault);
    }

    pub fn svg(&mut self) -> Outcome<String> {
        Ok(self.figure.svg())
    }

    /// Sizes `canvas` and paints on it, with the hero at `position`.
    pub fn draw(
        &mut self,
        canvas: HtmlCanvasElement,
        medium: &Ts<Medium>,
        position: f64,
    ) -> Outcome {
        let (extent, layers) = self.figure.picture(named(medium)?, position);
        let painter = match &mut self.painter {
            Some(painter) => painter,
            none => none.insert(Painter::new()?),
        };
        painter.paint(canvas, &layers, extent, self.figure.palette())
    }
}
