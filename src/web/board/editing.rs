//! Changing the board's puzzle. A method that gives a `bool` says whether anything changed.

use goldtrail_board::drawing::{Brush, Frame, Paint};
use goldtrail_board::editor::{Editor, Tool};
use goldtrail_board::remark::Remark;
use goldtrail_core::Puzzle;
use goldtrail_core::grid::Cell;
use goldtrail_core::js::{Outcome, cell, named, typed};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Board;
use crate::web::path::{from_pairs, to_pairs};
use crate::web::snapshot::{pack, unpack};

/// What the controls show of the puzzle.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    rows: u32,
    cols: u32,
    /// The puzzle cut down to one cell: its kind and settings, without its bulk.
    #[tsify(type = "Caption & Puzzle")]
    rules: Puzzle,
    start: Option<Cell>,
    remark: Option<Remark>,
    is_draft: bool,
    can_undo: bool,
    can_redo: bool,
}

#[wasm_bindgen]
impl Board {
    pub fn snapshot(&self) -> Vec<u8> {
        pack(self.scene.editor().puzzle())
    }

    /// Grows whenever the puzzle may have changed, other than in its caption.
    pub fn revision(&self) -> u32 {
        self.scene.editor().revision
    }

    pub fn facts(&self) -> Outcome<Ts<Facts>> {
        let (editor, drawing) = (self.scene.editor(), self.drawing());
        let ((rows, cols), remark) = (drawing.size(), drawing.remark());
        Ok(typed(&Facts {
            rows,
            cols,
            rules: Frame { rows: 1, cols: 1, down: 0, right: 0 }.around(editor.puzzle())?,
            start: drawing.start(),
            remark,
            is_draft: remark.is_some_and(Remark::makes_draft),
            can_undo: editor.can_travel(true),
            can_redo: editor.can_travel(false),
        }))
    }

    pub fn replace(&mut self, snapshot: &[u8]) -> Outcome<bool> {
        let puzzle = unpack(snapshot)?;
        Ok(self.scene.edit(|editor| editor.replace(puzzle)))
    }

    /// Starts a stroke. `value` is an amount, or a monster's character code.
    pub fn begin(
        &mut self,
        tool: &Ts<Tool>,
        brush: &Ts<Brush>,
        value: u32,
        at: &Ts<Cell>,
    ) -> Outcome {
        let (tool, paint) = (named(tool)?, Paint { brush: named(brush)?, value });
        self.scene.edit(|editor| editor.begin(tool, paint, cell(at)));
        Ok(())
    }

    pub fn extend(&mut self, to: &Ts<Cell>) {
        self.scene.edit(|editor| editor.extend(cell(to)));
    }

    pub fn commit(&mut self) -> bool {
        self.scene.edit(Editor::commit)
    }

    pub fn abort(&mut self) {
        self.scene.edit(Editor::abort);
    }

    /// Paints one cell as part of the stroke under way, or of a new one.
    pub fn dab(&mut self, brush: &Ts<Brush>, value: u32, at: &Ts<Cell>) -> Outcome {
        let paint = Paint { brush: named(brush)?, value };
        self.scene.edit(|editor| editor.dab(cell(at), paint));
        Ok(())
    }

    /// Takes back the last step so that it cannot be redone.
    pub fn retract(&mut self) {
        self.scene.edit(Editor::retract);
    }

    /// The author's cursor, and then the far corner of any selection, as history last had them.
    pub fn place(&mut self) -> Vec<u32> {
        to_pairs(self.scene.edit(|editor| editor.place_mut().clone()))
    }

    #[wasm_bindgen(js_name = setPlace)]
    pub fn set_place(&mut self, place: &[u32]) {
        self.scene.edit(|editor| *editor.place_mut() = from_pairs(place));
    }

    /// Undoes or redoes one step.
    pub fn travel(&mut self, back: bool) -> bool {
        self.scene.edit(|editor| editor.travel(back))
    }

    pub fn clear(&mut self) -> bool {
        self.scene.edit(Editor::clear)
    }

    pub fn reframe(&mut self, rows: u32, cols: u32, down: i32, right: i32) -> Outcome<bool> {
        Ok(self.scene.edit(|editor| editor.reframe(Frame { rows, cols, down, right }))?)
    }
}
