//! What a puzzle supplies so that it can be drawn on and shown.

use std::ops::Range;

use goldtrail_core::contract::PuzzleKind;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::limits::check_size;
use goldtrail_core::{Puzzle, with_model};
use serde::Serialize;

use crate::remark::Remark;

/// What a cell looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Face {
    Floor,
    Wall,
    Coin,
    Start,
    Monster { glyph: char },
    Room { gold: u32, damage: u32 },
    NoRoom,
}

/// The single colour of a cell seen from afar, as an index.
pub mod tone {
    pub const FLOOR: u8 = 0;
    pub const WALL: u8 = 1;
    pub const GOLD: u8 = 2;
    pub const MONSTER: u8 = 3;
}

/// How a whole puzzle is shown.
#[derive(Clone, Copy)]
pub struct Style {
    /// Cells are rooms that stand apart and hold amounts, rather than one floor with things on it.
    pub has_rooms: bool,
    /// A path may cross itself, so it needs to fade with age to be read.
    pub revisits: bool,
    pub hero: Hero,
}

#[derive(Clone, Copy)]
pub enum Hero {
    Knight,
    Rogue,
}

/// Each puzzle reads a brush in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Brush {
    Wall,
    Gold,
    Monster,
    Start,
    Erase,
}

/// What a stroke puts down.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub brush: Brush,
    /// An amount of gold or damage, or a monster's character code.
    pub value: u32,
}

impl From<Brush> for Paint {
    fn from(brush: Brush) -> Self {
        Self { brush, value: 0 }
    }
}

/// A new outline for a grid: its size, and where the old top left corner lands in it.
#[derive(Clone, Copy)]
pub struct Frame {
    pub rows: u32,
    pub cols: u32,
    pub down: i32,
    pub right: i32,
}

impl Frame {
    /// A copy of `puzzle` with this outline, which keeps what falls inside it.
    pub fn around(self, puzzle: &Puzzle) -> Result<Puzzle> {
        with_model!(puzzle, model => self.around_model(model).map(Puzzle::from))
    }

    fn around_model<Model: PuzzleKind>(self, model: &Model) -> Result<Model> {
        check_size(self.rows as usize, self.cols as usize, Model::SIDE_LIMIT)?;
        let (old, mut grid) = (model.items(), Grid::filled(self.rows, self.cols, Model::BLANK));
        for cell in grid.cells() {
            if let Some(from) = old.shifted(cell, (-self.down, -self.right)) {
                grid[cell] = old[from];
            }
        }
        Ok(model.with_items(grid))
    }
}

/// Gives any puzzle its [`Drawing`].
pub trait Drawn {
    fn drawing(&self) -> &dyn Drawing;

    fn drawing_mut(&mut self) -> &mut dyn Drawing;
}

impl Drawn for Puzzle {
    fn drawing(&self) -> &dyn Drawing {
        with_model!(self, model => model)
    }

    fn drawing_mut(&mut self) -> &mut dyn Drawing {
        with_model!(self, model => model)
    }
}

/// A puzzle, or a draft of one, as the editor and the scene see it. Cells must be on the grid.
pub trait Drawing {
    fn style(&self) -> Style;

    /// Rows, then columns.
    fn size(&self) -> (u32, u32);

    /// The memory that a copy takes, which limits the undo history.
    fn bytes(&self) -> usize;

    fn face(&self, cell: Cell) -> Face;

    /// Fills `tones` for one stretch of a row. This is the hot loop of a far view.
    fn shade(&self, row: u32, cols: Range<u32>, tones: &mut [u8]);

    fn paint(&mut self, cell: Cell, paint: Paint);

    /// Where every path begins, if the puzzle fixes that.
    fn start(&self) -> Option<Cell> {
        None
    }

    /// What a draft lacks, or what its author should know.
    fn remark(&self) -> Option<Remark> {
        None
    }

    /// The monsters that stir while the hero stands on `cell`.
    fn stirring(&self, _cell: Cell) -> Vec<Cell> {
        Vec::new()
    }

    /// The open neighbours of `cell` and whether a step there is legal, if no history is needed.
    fn exits(&self, _cell: Cell) -> Vec<(Cell, bool)> {
        Vec::new()
    }

    /// Begins to work out which coins cannot be had, if the puzzle can say. Fails on a draft.
    fn missed_coins(&self) -> Result<Option<Box<dyn MissedCoins>>> {
        Ok(None)
    }

    fn contains(&self, cell: Cell) -> bool {
        let (rows, cols) = self.size();
        cell.row < rows && cell.col < cols
    }
}

/// Works out which coins no legal path reaches, and why. It is resumable, to keep a page responsive.
pub trait MissedCoins {
    /// Looks at no more than `cells` cells.
    fn advance(&mut self, cells: u32);

    fn is_done(&self) -> bool;

    /// False until it is done.
    fn is_missed(&self, cell: Cell) -> bool;

    /// How many coins are missed, and the first `limit` of them.
    fn list(&self, limit: usize) -> (usize, Vec<Cell>);

    /// The monsters in the way of a missed coin, nearest to it first. None means walled off.
    fn blockers(&self, coin: Cell) -> Vec<Cell>;
}
