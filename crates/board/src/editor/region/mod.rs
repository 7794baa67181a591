//! Editing a rectangle of cells, or the whole board, in any kind of puzzle.
//!
//! A [`Selection`] works on a copy, and gives a whole new puzzle as its outcome. The editor takes
//! that as one step of history. Deleting and filling need nothing here: they are rectangle strokes.

mod area;
mod layers;
mod reshape;
#[cfg(test)]
mod tests;

use std::any::Any;

pub use area::Area;
use goldtrail_core::contract::PuzzleKind;
use goldtrail_core::diagnostics::{Problem, Result};
use goldtrail_core::grid::{Cell, Offset};
use goldtrail_core::{Puzzle, with_model};
use layers::Layers;
pub use reshape::{Splice, Turn};
use serde::Serialize;

#[derive(Clone, Copy, Debug)]
pub enum Change<'a> {
    Move(Offset),
    Turn(Turn),
    Splice(Splice),
    /// The cells of a puzzle of the same kind.
    Paste(&'a Puzzle),
}

/// What was done so that the puzzle keeps exactly one start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum StartNote {
    /// The selection lies on the start, which shows through it.
    StartKept { cell: Cell },
    /// A pasted start would have been a second one.
    StartLeftOut { cell: Cell },
}

#[derive(Debug)]
pub struct Changed {
    pub puzzle: Puzzle,
    /// What is selected now.
    pub area: Area,
    pub starts: Vec<StartNote>,
}

pub trait Selection {
    /// A refusal leaves the selection as it was.
    fn change(&mut self, change: Change) -> Result<()>;

    fn outcome(&self) -> Changed;

    /// Its cells, as a puzzle of their own.
    fn copy(&self) -> Puzzle;
}

/// Selects as much of `area` as is on the board.
pub fn select(puzzle: Puzzle, area: Area) -> Box<dyn Selection> {
    with_model!(puzzle, model => {
        let layers = Layers::lift(model.items().clone(), area);
        Box::new(Selected { layers, model, left_out: None })
    })
}

struct Selected<Model: PuzzleKind> {
    /// Holds all that is not a cell.
    model: Model,
    layers: Layers<Model>,
    /// Of the last change, if that was a paste.
    left_out: Option<StartNote>,
}

impl<Model: PuzzleKind + Into<Puzzle>> Selection for Selected<Model> {
    fn change(&mut self, change: Change) -> Result<()> {
        self.left_out = None;
        match change {
            Change::Move(offset) => self.layers.move_by(offset),
            Change::Turn(turn) => self.layers.turn(turn),
            Change::Splice(splice) => self.layers.splice(splice)?,
            Change::Paste(puzzle) => {
                let pasted: &dyn Any = with_model!(puzzle, model => model);
                let pasted: &Model = pasted.downcast_ref().ok_or(Problem::OtherKind)?;
                self.left_out = self.layers.paste(pasted.items().clone())?;
            }
        }
        Ok(())
    }

    fn outcome(&self) -> Changed {
        let starts = self.left_out.into_iter().chain(self.layers.start_note()).collect();
        let puzzle = self.model.with_items(self.layers.flatten()).into();
        Changed { puzzle, area: self.layers.area, starts }
    }

    fn copy(&self) -> Puzzle {
        self.model.with_items(self.layers.selected()).into()
    }
}
