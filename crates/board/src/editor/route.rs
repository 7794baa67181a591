//! A path being played or replayed, and what the referee made of each step.
//!
//! Steps are refereed only as far as anyone has looked, so a path of millions of cells costs
//! little until it is watched.

use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::{Result, Ruling};
use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::referee::Referee;

use crate::drawing::Drawn;

/// A stretch of the path, and the rectangle that holds it and the step leading into it.
pub struct Leg {
    pub min: Cell,
    pub max: Cell,
}

pub struct Route {
    cells: Vec<Cell>,
    legs: Vec<Leg>,
    /// Stands on the last refereed step.
    referee: Box<dyn Referee>,
    /// For each refereed step, the totals after it, and how often its cell was entered before.
    gold: Vec<u64>,
    health: Vec<i64>,
    laps: Vec<u8>,
    /// For each cell, 1 + the step that first entered it, and how often it has been entered.
    first_entry: Grid<u32>,
    entries: Grid<u8>,
}

impl Route {
    /// The steps in a [`Leg`].
    pub const LEG: usize = 64;

    /// Fails on a draft. An illegal step and all after it are dropped when the referee gets there.
    pub fn new(puzzle: &Puzzle, cells: Vec<Cell>) -> Result<Self> {
        let (rows, cols) = puzzle.drawing().size();
        let mut route = Self {
            referee: puzzle.referee()?,
            gold: Vec::with_capacity(cells.len()),
            health: Vec::new(),
            laps: Vec::with_capacity(cells.len()),
            first_entry: Grid::filled(rows, cols, 0),
            entries: Grid::filled(rows, cols, 0),
            legs: Vec::new(),
            cells,
        };
        route.measure_legs(0);
        Ok(route)
    }

    fn measure_legs(&mut self, from_step: usize) {
        self.legs.truncate(from_step / Self::LEG);
        for first in (self.legs.len() * Self::LEG..self.cells.len()).step_by(Self::LEG) {
            let (mut min, mut max) = (self.cells[first], self.cells[first]);
            for cell in
                &self.cells[first.saturating_sub(1)..self.cells.len().min(first + Self::LEG)]
            {
                min = Cell::new(min.row.min(cell.row), min.col.min(cell.col));
                max = Cell::new(max.row.max(cell.row), max.col.max(cell.col));
            }
            self.legs.push(Leg { min, max });
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// Referees the path up to and including `step`.
    pub fn referee_to(&mut self, step: usize) {
        while self.gold.len() <= step && self.gold.len() < self.cells.len() {
            let next = self.gold.len();
            if self.enter(self.cells[next]).is_err() {
                self.cells.truncate(next);
                self.measure_legs(next);
            }
        }
    }

    fn enter(&mut self, cell: Cell) -> Ruling {
        self.referee.step(cell)?;
        self.gold.push(self.referee.gold());
        if let Some(health) = self.referee.health() {
            self.health.push(health);
        }
        let entries = self.entries[cell];
        self.laps.push(entries);
        self.entries[cell] = entries.saturating_add(1);
        if entries == 0 {
            self.first_entry[cell] = self.gold.len() as u32;
        }
        Ok(())
    }

    /// The referee, standing at the end of the path.
    pub fn at_end(&mut self) -> &dyn Referee {
        self.referee_to(usize::MAX);
        &*self.referee
    }

    /// Adds a player's step, or says why not.
    pub fn push(&mut self, cell: Cell) -> Ruling {
        self.referee_to(usize::MAX);
        self.enter(cell)?;
        self.cells.push(cell);
        self.measure_legs(self.cells.len() - 1);
        Ok(())
    }

    /// Whether a player could go on to `cell`. Only true once the whole path is refereed.
    pub fn may_push(&self, cell: Cell) -> bool {
        self.gold.len() == self.cells.len() && self.referee.may_step(cell).is_ok()
    }

    /// The gold after a refereed step.
    pub fn gold(&self, step: usize) -> u64 {
        self.gold.get(step).copied().unwrap_or(0)
    }

    /// The gold that a refereed step picked up.
    pub fn gain(&self, step: usize) -> u64 {
        self.gold(step).saturating_sub(self.gold(step.wrapping_sub(1)))
    }

    pub fn health(&self, step: usize) -> Option<i64> {
        self.health.get(step).copied()
    }

    /// How often the path had entered this step's cell before.
    pub fn lap(&self, step: usize) -> u8 {
        self.laps.get(step).copied().unwrap_or(0)
    }

    /// Whether the path has entered `cell` by a refereed `step`.
    pub fn has_entered(&self, cell: Cell, step: usize) -> bool {
        (1..=step + 1).contains(&(self.first_entry[cell] as usize))
    }
}
