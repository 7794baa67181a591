//! A selection floats above the rest of the board, so what it passes over comes back.

use goldtrail_core::contract::PuzzleKind;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::{Cell, Grid, Offset};
use goldtrail_core::limits::check_size;

use super::reshape::{Reshape, Splice, Turn};
use super::{Area, StartNote};

pub(super) struct Layers<Model: PuzzleKind> {
    below: Grid<Model::Item>,
    piece: Grid<Model::Item>,
    /// Where the piece lies. The board grows by as much as it overhangs.
    pub area: Area,
    /// The starts that are not in the piece. It never covers them, just as a stroke does not.
    starts: Vec<Cell>,
    /// Where it lay, and the board's size, before it began to turn. So turning back undoes a slide.
    unturned: Option<(Area, (u32, u32))>,
}

impl<Model: PuzzleKind> Layers<Model> {
    pub fn lift(mut below: Grid<Model::Item>, area: Area) -> Self {
        let area = area.within(&below);
        let piece = Reshape::Crop(area).apply(&below, Model::BLANK);
        area.write(&mut below, &Grid::filled(area.rows, area.cols, Model::BLANK));
        Self { starts: Self::starts_in(&below), below, piece, area, unturned: None }
    }

    fn starts_in(grid: &Grid<Model::Item>) -> Vec<Cell> {
        let Some(start) = Model::START else { return Vec::new() };
        let items = grid.items().iter().enumerate();
        items.filter(|(_, item)| **item == start).map(|(index, _)| grid.cell_at(index)).collect()
    }

    fn check_size(rows: u32, cols: u32) -> Result<()> {
        check_size(rows as usize, cols as usize, Model::SIDE_LIMIT)
    }

    fn size(&self) -> (u32, u32) {
        (self.below.rows().max(self.area.bottom()), self.below.cols().max(self.area.right()))
    }

    fn is_whole(&self) -> bool {
        (self.area.rows, self.area.cols) == self.size()
    }

    fn covered_starts(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().copied().filter(|&cell| self.area.contains(cell))
    }

    /// The board as it is seen.
    pub fn flatten(&self) -> Grid<Model::Item> {
        let (rows, cols) = self.size();
        let mut grid = if (rows, cols) == (self.below.rows(), self.below.cols()) {
            self.below.clone()
        } else {
            Reshape::Crop(Area { top: 0, left: 0, rows, cols }).apply(&self.below, Model::BLANK)
        };
        self.area.write(&mut grid, &self.piece);
        for cell in self.covered_starts() {
            grid[cell] = self.below[cell];
        }
        grid
    }

    pub fn start_note(&self) -> Option<StartNote> {
        self.covered_starts().next().map(|cell| StartNote::StartKept { cell })
    }

    /// The piece as it is seen.
    pub fn selected(&self) -> Grid<Model::Item> {
        Reshape::Crop(self.area).apply(&self.flatten(), Model::BLANK)
    }

    /// Changes the whole board, and then selects `area` on it.
    #[inline(never)]
    fn reshape(&mut self, reshape: Reshape, area: Area) {
        *self = Self::lift(reshape.apply(&self.flatten(), Model::BLANK), area);
    }

    /// Where a move ends: at the board's edge at the furthest.
    fn landing(&self, (down, right): Offset) -> Area {
        let ((rows, cols), area) = (self.size(), self.area);
        let top = area.top.saturating_add_signed(down).min(rows - area.rows);
        Area { top, left: area.left.saturating_add_signed(right).min(cols - area.cols), ..area }
    }

    pub fn move_by(&mut self, offset: Offset) {
        if self.is_whole() {
            self.reshape(Reshape::Shift(offset), Area::EVERYTHING);
        } else {
            (self.area, self.unturned) = (self.landing(offset), None);
        }
    }

    /// A piece keeps its top left corner, unless it must slide to stay on the board.
    pub fn turn(&mut self, turn: Turn) {
        if self.is_whole() {
            return self.reshape(Reshape::Turn(turn), Area::EVERYTHING);
        }
        let now = (self.area, self.size());
        let (home, (height, width)) = *self.unturned.get_or_insert(now);
        self.piece = Reshape::Turn(turn).apply(&self.piece, Model::BLANK);
        let (rows, cols) = (self.piece.rows(), self.piece.cols());
        let top = home.top.min(height.saturating_sub(rows));
        self.area = Area { top, left: home.left.min(width.saturating_sub(cols)), rows, cols };
    }

    pub fn splice(&mut self, splice: Splice) -> Result<()> {
        let (reshape, area) = splice.plan(self.area);
        let (rows, cols) = reshape.size(self.size());
        Self::check_size(rows, cols)?;
        self.reshape(reshape, area);
        Ok(())
    }

    /// Lays a new piece at this one's top left corner. Its start is left out if it would be a second.
    pub fn paste(&mut self, mut piece: Grid<Model::Item>) -> Result<Option<StartNote>> {
        let area = Area { rows: piece.rows(), cols: piece.cols(), ..self.area };
        let (height, width) = self.size();
        Self::check_size(height.max(area.bottom()), width.max(area.right()))?;
        let mut below = self.flatten();
        let (mut starts, brought) = (Self::starts_in(&below), Self::starts_in(&piece));
        let has_room = starts.iter().all(|&cell| area.contains(cell));
        if has_room && !brought.is_empty() {
            starts.drain(..).for_each(|cell| below[cell] = Model::BLANK);
        }
        let extras = brought.get(usize::from(has_room)..).unwrap_or_default();
        extras.iter().for_each(|&cell| piece[cell] = Model::BLANK);
        *self = Self { below, piece, area, starts, unturned: None };
        let on_board = |cell: &Cell| Cell::new(area.top + cell.row, area.left + cell.col);
        Ok(extras.first().map(|cell| StartNote::StartLeftOut { cell: on_board(cell) }))
    }
}
