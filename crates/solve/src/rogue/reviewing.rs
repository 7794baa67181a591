//! A rogue map under review. Its haul is an order of the coins.

use goldtrail_core::grid::Cell;
use goldtrail_core::rogue::{Level, Map, Tile};

use super::furnishing::greedy_turns;
use super::rivals::{RogueRivals, collect};
use super::solve;
use crate::contract::reviewing::{Reviewed, Rivals};

/// Greedy play floods the map for each coin and cannot pause, so past this many cells times coins a
/// map goes without.
const MOST_GREEDY_WORK: u64 = 1_000_000;

impl Reviewed for Map {
    fn rivals(&self, best: &[Cell], seed: u64) -> Option<Box<dyn Rivals>> {
        Some(Box::new(RogueRivals::new(Level::new(self.clone()).ok()?, best, seed)))
    }

    /// The coins that have the same place in every order.
    fn shared(&self, paths: &[Vec<Cell>]) -> Vec<Cell> {
        let order = |path: &[Cell]| -> Vec<_> {
            collect(&mut self.tiles.clone(), path).iter().map(|&turn| Some(path[turn])).collect()
        };
        let mut shared = order(&paths[0]);
        for path in paths {
            for (coin, other) in shared.iter_mut().zip(order(path)) {
                coin.take_if(|coin| Some(*coin) != other);
            }
        }
        shared.into_iter().flatten().collect()
    }

    fn greedy(&self) -> Option<u64> {
        let level = Level::new(self.clone()).ok()?;
        let coins = solve::gold(&level);
        (coins * self.tiles.items().len() as u64 <= MOST_GREEDY_WORK)
            .then(|| greedy_turns(level.tiles, level.start, coins as usize))
    }

    fn monsters(&self) -> Vec<Cell> {
        self.tiles.cells().filter(|&cell| self.tiles[cell].is_monster()).collect()
    }

    fn remove_monster(&mut self, cell: Cell) {
        self.tiles[cell] = Tile::FLOOR;
    }
}
