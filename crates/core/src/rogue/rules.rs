//! The rogue's rules, and its referee.

use std::collections::VecDeque;

use super::model::{Level, Tile};
use crate::diagnostics::{Refusal, Ruling};
use crate::grid::{Cell, Grid, RING};
use crate::referee::Referee;

/// The monsters next to `cell`, which stir while the rogue stands there.
#[inline]
pub fn monsters_beside(tiles: &Grid<Tile>, cell: Cell) -> impl Iterator<Item = Cell> {
    tiles.around(cell, &RING).filter(|&near| tiles[near].is_monster())
}

/// Whether a rogue standing on `from` may step to `cell`. It holds for drafts too.
#[inline]
pub fn may_step(tiles: &Grid<Tile>, from: Cell, cell: Cell) -> Ruling {
    let tile = *tiles.get(cell).ok_or(Refusal::OffTheBoard { cell })?;
    match from.king_distance(cell) {
        0 => return Err(Refusal::StandsStill { cell }),
        1 => {}
        _ => return Err(Refusal::NotNear { cell }),
    }
    if tile == Tile::WALL {
        return Err(Refusal::WallInTheWay { cell });
    }
    if tile.is_monster() {
        return Err(Refusal::MonsterInTheWay { cell, glyph: tile.glyph() });
    }
    match monsters_beside(tiles, from).find(|monster| monster.king_distance(cell) == 1) {
        Some(monster) => Err(Refusal::Wakes { cell: monster, glyph: tiles[monster].glyph() }),
        None => Ok(()),
    }
}

/// The cells within reach of `source`, nearest first, each after the cell that it is reached from.
/// The source comes from itself. Cells that are `seen` are passed over, and the rest are marked.
#[inline]
pub fn flood(
    tiles: &Grid<Tile>,
    source: Cell,
    seen: &mut Grid<bool>,
) -> impl Iterator<Item = (Cell, Cell)> {
    seen[source] = true;
    let mut queue = VecDeque::from([(source, source)]);
    std::iter::from_fn(move || {
        let (from, cell) = queue.pop_front()?;
        for to in tiles.around(cell, &RING) {
            if !seen[to] && may_step(tiles, cell, to).is_ok() {
                seen[to] = true;
                queue.push_back((cell, to));
            }
        }
        Some((from, cell))
    })
}

pub(super) struct RogueReferee {
    level: Level,
    /// `None` until the path has named the start.
    at: Option<Cell>,
    gold: u64,
    visited: Grid<bool>,
    /// A coin within reach. Until it is collected, the walk is not over.
    next_coin: std::cell::Cell<Option<Cell>>,
}

impl RogueReferee {
    pub fn new(level: Level) -> Self {
        let visited = Grid::filled(level.tiles.rows(), level.tiles.cols(), false);
        Self { level, at: None, gold: 0, visited, next_coin: None.into() }
    }

    /// Steps are reversible, so what can be reached from the walk's end is all that ever could be.
    fn nearest_uncollected(&self) -> Option<Cell> {
        let tiles = &self.level.tiles;
        let mut seen = Grid::filled(tiles.rows(), tiles.cols(), false);
        let mut reach = flood(tiles, self.at?, &mut seen).map(|(_, cell)| cell);
        reach.find(|&cell| tiles[cell] == Tile::COIN && !self.visited[cell])
    }
}

impl Referee for RogueReferee {
    fn may_step(&self, to: Cell) -> Ruling {
        match self.at {
            Some(from) => may_step(&self.level.tiles, from, to),
            None if to == self.level.start => Ok(()),
            None => Err(Refusal::NotTheStart { cell: self.level.start }),
        }
    }

    fn step(&mut self, to: Cell) -> Ruling {
        self.may_step(to)?;
        self.gold += u64::from(self.level.tiles[to] == Tile::COIN && !self.visited[to]);
        self.visited[to] = true;
        self.at = Some(to);
        Ok(())
    }

    fn may_stop(&self) -> Ruling {
        self.at.map(drop).ok_or(Refusal::NotTheStart { cell: self.level.start })
    }

    fn is_over(&self) -> bool {
        if self.gold > 0 && self.next_coin.get().is_none_or(|coin| self.visited[coin]) {
            self.next_coin.set(self.nearest_uncollected());
        }
        self.gold > 0 && self.next_coin.get().is_none()
    }

    fn gold(&self) -> u64 {
        self.gold
    }

    fn route_to(&self, to: Cell) -> Option<Vec<Cell>> {
        let (tiles, at) = (&self.level.tiles, self.at?);
        tiles.get(to).filter(|tile| tile.is_open())?;
        // Steps are reversible, so a flood from the far end gives each cell its next step.
        let mut seen = Grid::filled(tiles.rows(), tiles.cols(), false);
        let mut onward = Grid::filled(tiles.rows(), tiles.cols(), to);
        flood(tiles, to, &mut seen).find(|&(from, cell)| {
            onward[cell] = from;
            cell == at
        })?;
        let next = |&cell: &Cell| (cell != to).then_some(onward[cell]);
        Some(std::iter::successors(next(&at), next).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rogue::Map;

    #[test]
    fn a_walk_is_over_once_it_has_every_coin_within_reach() {
        let level = Level::new(Map::from_rows(&["$.@$.$#$"]).unwrap()).unwrap();
        let mut referee = RogueReferee::new(level);
        let over = [2, 3, 4, 5, 4, 3, 2, 1, 0].map(|col| {
            referee.step(Cell::new(0, col)).unwrap();
            referee.is_over()
        });
        assert_eq!(over.iter().position(|&is_over| is_over), Some(8));
    }
}
