//! Changing a puzzle by strokes that can be undone, and walking a path through it.

mod history;
pub mod region;
mod route;
mod shapes;
#[cfg(test)]
mod tests;

use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use history::{History, Moment};
pub use route::Route;

use crate::drawing::{Brush, Drawn, Face, Frame, Paint};

/// How a drag turns into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    Freehand,
    Line,
    Rectangle,
    Outline,
    Fill,
}

/// A drag under way. The puzzle already shows it, and the history does not yet.
struct Stroke {
    before: Moment,
    tool: Tool,
    paint: Paint,
    anchor: Cell,
    last: Cell,
}

/// A puzzle or draft, and its history.
pub struct Editor {
    now: Moment,
    stroke: Option<Stroke>,
    history: History,
    /// Grows whenever a cell, the size or a setting may have changed. A caption is none of those.
    pub revision: u32,
}

impl Editor {
    pub fn new(puzzle: Puzzle) -> Self {
        let now = Moment { puzzle, place: Vec::new() };
        Self { now, stroke: None, history: History::default(), revision: 0 }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.now.puzzle
    }

    /// The author's cursor, and then the far corner of any selection. Undo and Redo restore them.
    pub fn place_mut(&mut self) -> &mut Vec<Cell> {
        &mut self.now.place
    }

    /// Undo first ends a stroke, so that counts as a step.
    pub fn can_travel(&self, back: bool) -> bool {
        let is_drawn = self.stroke.as_ref().is_some_and(|it| it.before.puzzle != self.now.puzzle);
        if back {
            is_drawn || self.history.can_undo()
        } else {
            !is_drawn && self.history.can_redo()
        }
    }

    /// Starts a stroke. Dragging the start freehand moves it, whatever the brush but the eraser.
    pub fn begin(&mut self, tool: Tool, paint: Paint, cell: Cell) {
        self.commit();
        let drawing = self.now.puzzle.drawing();
        if !drawing.contains(cell) {
            return;
        }
        let grabs = tool == Tool::Freehand
            && paint.brush != Brush::Erase
            && drawing.face(cell) == Face::Start;
        let paint = if grabs { Brush::Start.into() } else { paint };
        let before = self.now.clone();
        self.stroke = Some(Stroke { before, tool, paint, anchor: cell, last: cell });
        self.draw_to(cell);
    }

    /// Carries the stroke on to `cell`, or as near as the grid allows.
    pub fn extend(&mut self, cell: Cell) {
        let (rows, cols) = self.now.puzzle.drawing().size();
        let cell = Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1));
        if self
            .stroke
            .as_ref()
            .is_some_and(|stroke| stroke.last != cell && stroke.tool != Tool::Fill)
        {
            self.draw_to(cell);
        }
    }

    fn draw_to(&mut self, cell: Cell) {
        let Some(stroke) = &mut self.stroke else { return };
        let Stroke { tool, paint, anchor, last, .. } = *stroke;
        stroke.last = cell;
        // Only a freehand stroke accumulates. Anything else is a preview, drawn afresh.
        let previews = tool != Tool::Freehand || paint.brush == Brush::Start;
        let mut changed = previews && last != cell && self.now.puzzle != stroke.before.puzzle;
        if changed {
            self.now.puzzle = stroke.before.puzzle.clone();
        }
        let drawing = self.now.puzzle.drawing_mut();
        let visit = &mut |cell| {
            let face = drawing.face(cell);
            drawing.paint(cell, paint);
            changed |= face != drawing.face(cell);
        };
        match tool {
            _ if paint.brush == Brush::Start => visit(cell),
            Tool::Freehand => shapes::line(last, cell, visit),
            Tool::Line => shapes::line(anchor, cell, visit),
            Tool::Fill => shapes::region(stroke.before.puzzle.drawing(), cell, visit),
            _ => shapes::rectangle(anchor, cell, tool == Tool::Outline, visit),
        }
        self.revision += u32::from(changed);
    }

    /// Ends the stroke as one step of history, and says whether it changed anything.
    pub fn commit(&mut self) -> bool {
        let changed = self.stroke.take().filter(|stroke| stroke.before.puzzle != self.now.puzzle);
        let Some(Stroke { before, paint, .. }) = changed else { return false };
        // Placing the start also removes any others, which no painted cell shows.
        self.revision += u32::from(paint.brush == Brush::Start);
        self.history.record(before);
        true
    }

    /// Takes back the stroke under way.
    pub fn abort(&mut self) {
        if let Some(stroke) =
            self.stroke.take().filter(|stroke| stroke.before.puzzle != self.now.puzzle)
        {
            self.now.puzzle = stroke.before.puzzle;
            self.revision += 1;
        }
    }

    /// Takes back the last step so that it cannot be redone.
    pub fn retract(&mut self) {
        self.commit();
        if let Some(before) = self.history.retract() {
            self.now = before;
            self.revision += 1;
        }
    }

    /// Undoes or redoes one step, and says whether there was one.
    pub fn travel(&mut self, back: bool) -> bool {
        self.commit();
        let before = self.now.puzzle.clone();
        let moved = self.history.travel(&mut self.now, back);
        self.revise(before);
        moved
    }

    /// Swaps in another puzzle, of either kind, as one step. Says whether it differs.
    pub fn replace(&mut self, puzzle: Puzzle) -> bool {
        self.commit();
        let differs = puzzle != self.now.puzzle;
        if differs {
            self.history.record(self.now.clone());
            let before = std::mem::replace(&mut self.now.puzzle, puzzle);
            self.revise(before);
        }
        differs
    }

    fn revise(&mut self, before: Puzzle) {
        let now = &self.now.puzzle;
        self.revision += u32::from(before.with_caption(now.caption().clone()) != *now);
    }

    pub fn reframe(&mut self, frame: Frame) -> Result<bool> {
        Ok(self.replace(frame.around(&self.now.puzzle)?))
    }

    /// Erases everything but the start.
    pub fn clear(&mut self) -> bool {
        let mut puzzle = self.now.puzzle.clone();
        let drawing = puzzle.drawing_mut();
        let ((rows, cols), start) = (drawing.size(), drawing.start());
        shapes::rectangle(Cell::new(0, 0), Cell::new(rows - 1, cols - 1), false, &mut |cell| {
            if Some(cell) != start {
                drawing.paint(cell, Brush::Erase.into());
            }
        });
        self.replace(puzzle)
    }

    /// Paints one cell as part of the stroke under way, or of a new one.
    pub fn dab(&mut self, cell: Cell, paint: Paint) {
        match &mut self.stroke {
            Some(stroke) => {
                (stroke.tool, stroke.paint, stroke.last) = (Tool::Freehand, paint, cell);
                self.draw_to(cell);
            }
            None => self.begin(Tool::Line, paint, cell),
        }
    }
}
