//! Walks to the nearest coin until none is left. The bound is one turn a coin.

use super::rules::may_step;
use super::{Level, Tile};
use crate::grid::{Cell, Grid, RING};
use crate::search::{Progress, Search, Work};

/// Cells in order of distance from `from`, and the cell that each is reached from.
fn spread(tiles: &Grid<Tile>, from: Cell) -> (Vec<Cell>, Grid<Option<Cell>>) {
    let mut parent = Grid::filled(tiles.rows(), tiles.cols(), None);
    parent[from] = Some(from);
    let mut order = vec![from];
    let mut next = 0;
    while let Some(&at) = order.get(next) {
        next += 1;
        for to in tiles.around(at, &RING) {
            if parent[to].is_none() && may_step(tiles, at, to).is_ok() {
                parent[to] = Some(at);
                order.push(to);
            }
        }
    }
    (order, parent)
}

pub(crate) fn gold(level: &Level) -> u64 {
    let (order, _) = spread(&level.tiles, level.start);
    order.iter().filter(|&&cell| level.tiles[cell] == Tile::COIN).count() as u64
}

struct Nearest {
    tiles: Grid<Tile>,
    path: Vec<Cell>,
    gold: u64,
    total: u64,
    bound: u64,
}

pub(crate) fn search(level: Level, prefix: &[Cell], _seed: u64) -> Box<dyn Search> {
    let total = gold(&level);
    let path = if prefix.is_empty() { vec![level.start] } else { prefix.to_vec() };
    let (mut tiles, mut gold) = (level.tiles, 0);
    for &cell in &path {
        gold += u64::from(std::mem::replace(&mut tiles[cell], Tile::FLOOR) == Tile::COIN);
    }
    let bound = path.len() as u64 - 1 + total - gold;
    Box::new(Nearest { tiles, path, gold, total, bound })
}

impl Search for Nearest {
    fn step(&mut self) -> Work {
        let from = self.path[self.path.len() - 1];
        let (order, parent) = spread(&self.tiles, from);
        if let Some(&coin) = order.iter().find(|&&cell| self.tiles[cell] == Tile::COIN) {
            let back = std::iter::successors(Some(coin), |&cell| parent[cell]);
            let leg: Vec<Cell> = back.take_while(|&cell| cell != from).collect();
            self.path.extend(leg.iter().rev());
            self.tiles[coin] = Tile::FLOOR;
            self.gold += 1;
        }
        order.len() as Work * 50
    }

    fn progress(&self) -> Progress {
        let Self { gold, bound, .. } = *self;
        let (value, ready) = (self.path.len() as u64 - 1, gold == self.total);
        Progress {
            gold,
            value,
            bound,
            optimal: ready && value == bound,
            ready,
            revision: gold as u32,
        }
    }

    fn path(&self) -> Vec<Cell> {
        self.path.clone()
    }
}
