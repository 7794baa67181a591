//! A map's lessons: the referee's flood fill and the greedy player, a step at a time.

use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::rogue::rules::flood;
use goldtrail_core::rogue::{Level, Tile};

use super::furnishing::nearest_coin;
use crate::lesson::{Deed, Event, Learner, Method, Standing};

pub(super) fn learner(level: Level, index: usize) -> Option<(Method, Box<dyn Learner>)> {
    let Level { tiles, start } = level;
    match index {
        0 => {
            let order = flood_order(&tiles, start);
            Some((Method::Flood, Box::new(Fill { tiles, order, done: 0, gold: 0 })))
        }
        1 => {
            let (path, ahead) = (vec![start], Vec::new());
            Some((Method::Nearest, Box::new(Nearest { tiles, path, ahead, gold: 0 })))
        }
        _ => None,
    }
}

fn flood_order(tiles: &Grid<Tile>, source: Cell) -> Vec<(Cell, Cell)> {
    flood(tiles, source, &mut Grid::filled(tiles.rows(), tiles.cols(), false)).collect()
}

/// The shortest way from a flood's source to `end`, both included.
fn way_to(end: Cell, order: &[(Cell, Cell)]) -> Vec<Cell> {
    let mut way = vec![end];
    for &(from, cell) in order[1..].iter().rev() {
        way.extend((way.last() == Some(&cell)).then_some(from));
    }
    way.reverse();
    way
}

#[derive(Clone)]
struct Fill {
    tiles: Grid<Tile>,
    order: Vec<(Cell, Cell)>,
    /// The steps so far. The start needs none.
    done: usize,
    gold: u64,
}

impl Fill {
    fn way(&self) -> Vec<Cell> {
        way_to(self.order[self.done].1, &self.order[..=self.done])
    }
}

impl Learner for Fill {
    fn step(&mut self) -> Option<Event> {
        let (_, cell) = *self.order.get(self.done + 1)?;
        let is_coin = self.tiles[cell] == Tile::COIN;
        (self.done, self.gold) = (self.done + 1, self.gold + u64::from(is_coin));
        let deed = if is_coin { Deed::ReachCoin } else { Deed::Reach };
        Some(Event { deed, cell, gold: self.gold, amount: self.way().len() as u64 - 1 })
    }

    fn standing(&self) -> Standing {
        let reached = self.order[..=self.done].iter().map(|it| it.1).collect();
        Standing { path: self.way(), best_path: Vec::new(), best_gold: self.gold, reached }
    }

    fn copy(&self) -> Box<dyn Learner> {
        Box::new(self.clone())
    }

    fn cost(&self) -> u32 {
        self.order.len() as u32
    }
}

#[derive(Clone)]
struct Nearest {
    /// Less the coins that it has.
    tiles: Grid<Tile>,
    path: Vec<Cell>,
    /// The rest of the way to a coin, the next cell last.
    ahead: Vec<Cell>,
    gold: u64,
}

impl Learner for Nearest {
    fn step(&mut self) -> Option<Event> {
        if self.ahead.is_empty() {
            let at = *self.path.last()?;
            let (coin, _) = nearest_coin(&self.tiles, at)?;
            // Steps are reversible.
            self.ahead = way_to(at, &flood_order(&self.tiles, coin));
            self.ahead.pop();
        }
        let cell = *self.ahead.first()?;
        self.path.extend(self.ahead.pop());
        let amount = self.ahead.len() as u64;
        if amount == 0 {
            (self.tiles[cell], self.gold) = (Tile::FLOOR, self.gold + 1);
        }
        let deed = if amount == 0 { Deed::Collect } else { Deed::Approach };
        Some(Event { deed, cell, gold: self.gold, amount })
    }

    fn standing(&self) -> Standing {
        let (path, best_path) = (self.path.clone(), self.path.clone());
        Standing { path, best_path, best_gold: self.gold, reached: Vec::new() }
    }

    fn copy(&self) -> Box<dyn Learner> {
        Box::new(self.clone())
    }

    fn cost(&self) -> u32 {
        10 * self.tiles.items().len() as u32
    }
}
