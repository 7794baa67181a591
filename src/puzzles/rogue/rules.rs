//! The rogue's referee.

use std::fmt;

use super::{Level, Tile};
use crate::grid::{Cell, Grid, RING};
use crate::puzzles::Referee;

/// The rogue part-way along a path.
#[derive(Clone)]
pub(crate) struct Walk {
    /// `None` until the path has named the start.
    pub at: Option<Cell>,
    pub gold: u64,
    pub visited: Grid<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NotTheStart { start: Cell },
    OffTheMap(Cell),
    NotAdjacent(Cell),
    Wall(Cell),
    Monster { glyph: char, at: Cell },
    Wakes { glyph: char, at: Cell },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotTheStart { start } => write!(f, "the path must begin on the @ at {start}"),
            Self::OffTheMap(cell) => write!(f, "{cell} is off the map"),
            Self::NotAdjacent(cell) => write!(f, "{cell} is not one of the 8 neighbouring cells"),
            Self::Wall(cell) => write!(f, "there is a wall at {cell}"),
            Self::Monster { glyph, at } => write!(f, "the monster {glyph} is in the way at {at}"),
            Self::Wakes { glyph, at } => write!(f, "it wakes the monster {glyph} at {at}"),
        }
    }
}

/// The monsters next to `cell`, which stir while the rogue stands there.
pub(crate) fn monsters_beside(tiles: &Grid<Tile>, cell: Cell) -> impl Iterator<Item = Cell> {
    tiles.around(cell, &RING).filter(|&near| tiles[near].is_monster())
}

/// Whether a rogue standing on `from` may step to `to`. It holds for drafts too.
pub(crate) fn may_step(tiles: &Grid<Tile>, from: Cell, to: Cell) -> Result<(), Refusal> {
    let tile = *tiles.get(to).ok_or(Refusal::OffTheMap(to))?;
    if from.king_distance(to) != 1 {
        return Err(Refusal::NotAdjacent(to));
    }
    if tile == Tile::WALL {
        return Err(Refusal::Wall(to));
    }
    if tile.is_monster() {
        return Err(Refusal::Monster { glyph: tile.glyph(), at: to });
    }
    match monsters_beside(tiles, from).find(|monster| monster.king_distance(to) == 1) {
        Some(at) => Err(Refusal::Wakes { glyph: tiles[at].glyph(), at }),
        None => Ok(()),
    }
}

impl Referee for Level {
    type Walk = Walk;
    type Refusal = Refusal;

    fn begin(&self) -> Walk {
        let visited = Grid::filled(self.tiles.rows(), self.tiles.cols(), false);
        Walk { at: None, gold: 0, visited }
    }

    fn step(&self, walk: &mut Walk, to: Cell) -> Result<(), Refusal> {
        match walk.at {
            Some(from) => may_step(&self.tiles, from, to)?,
            None if to != self.start => return Err(Refusal::NotTheStart { start: self.start }),
            None => {}
        }
        walk.gold += u64::from(self.tiles[to] == Tile::COIN && !walk.visited[to]);
        walk.visited[to] = true;
        walk.at = Some(to);
        Ok(())
    }

    fn may_stop(&self, walk: &Walk) -> Result<(), Refusal> {
        walk.at.map(drop).ok_or(Refusal::NotTheStart { start: self.start })
    }

    fn gold(walk: &Walk) -> u64 {
        walk.gold
    }
}
