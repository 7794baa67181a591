//! The best walk through some cells and past others, as the best walk of another map.
//!
//! An avoided cell becomes a wall, which bars no step but those onto it. A pin gets a coin. Steps
//! are reversible, so one walk can visit all the pins exactly when each is within reach.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Grid;
use goldtrail_core::rogue::rules::flood;
use goldtrail_core::rogue::{Level, Tile};

use super::solve;
use crate::search::baited::{Bait, Baited};
use crate::search::{Conditions, Search};
use crate::unanswered::Unanswered;

pub(super) fn search(
    mut level: Level,
    conditions: Conditions,
    seed: u64,
) -> Result<Box<dyn Search>> {
    let Conditions { prefix, avoid, .. } = conditions;
    let start = [level.start];
    let pins = conditions.pins(&level.tiles, if prefix.is_empty() { &start } else { prefix })?;
    for &cell in avoid {
        if level.tiles[cell].is_open() {
            level.tiles[cell] = Tile::WALL;
        }
    }
    if pins.is_empty() {
        return Ok(solve::search(level, prefix, seed));
    }
    let mut seen = Grid::filled(level.tiles.rows(), level.tiles.cols(), false);
    let mut is_pin = seen.clone();
    pins.iter().for_each(|&cell| is_pin[cell] = true);
    let reach = flood(&level.tiles, level.start, &mut seen);
    reach.filter(|&(_, cell)| is_pin[cell]).take(pins.len()).for_each(drop);
    let mut bait = Bait { gold: 0, is_in_bound: false, is_decisive: true };
    for &cell in &pins {
        if !seen[cell] {
            return Err(Unanswered::OutOfReach { cell }.into());
        }
        bait.gold += u64::from(std::mem::replace(&mut level.tiles[cell], Tile::COIN) != Tile::COIN);
    }
    Ok(Box::new(Baited::new(solve::search(level, prefix, seed), &seen, &pins, bait)))
}
