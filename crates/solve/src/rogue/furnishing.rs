//! What both generators furnish and measure a map with. Every choice here is frozen.

use goldtrail_core::grid::{Cell, Grid, RING};
use goldtrail_core::random::Random;
use goldtrail_core::rogue::rules::may_step;
use goldtrail_core::rogue::{Level, Tile};

use super::solve;

pub(super) const MONSTERS: &[u8] = b"bghkorszDT";

/// The proven optimum. There is no budget to run out.
pub(super) fn fewest_turns(level: Level) -> u64 {
    let mut search = solve::search(level, &[], 0);
    while !search.progress().optimal {
        search.step();
    }
    search.progress().value
}

/// The cells that can be walked to, nearest first, each with its distance.
pub(super) fn reachable(tiles: &Grid<Tile>, from: Cell) -> Vec<(Cell, u32)> {
    let mut seen = Grid::filled(tiles.rows(), tiles.cols(), false);
    seen[from] = true;
    let (mut found, mut next) = (vec![(from, 0)], 0);
    while let Some(&(at, distance)) = found.get(next) {
        next += 1;
        for to in tiles.around(at, &RING) {
            if !seen[to] && may_step(tiles, at, to).is_ok() {
                seen[to] = true;
                found.push((to, distance + 1));
            }
        }
    }
    found
}

/// Spreads up to `count` coins over the reachable floor, and says how many there are.
pub(super) fn place_coins(
    tiles: &mut Grid<Tile>,
    start: Cell,
    count: u32,
    random: &mut Random,
) -> usize {
    let mut open = reachable(tiles, start);
    open.swap_remove(0);
    let mut taken = vec![start];
    for _ in 0..open.len().min(count as usize) {
        // The loneliest of three cells, so that coins seldom bunch.
        let loneliness =
            |&index: &usize| taken.iter().map(|cell| cell.king_distance(open[index].0)).min();
        let index = (0..3).map(|_| random.below(open.len())).max_by_key(loneliness).unwrap_or(0);
        let (cell, _) = open.swap_remove(index);
        tiles[cell] = Tile::COIN;
        taken.push(cell);
    }
    taken.len() - 1
}

/// The turns that always walking to the nearest coin takes.
pub(super) fn greedy_turns(mut tiles: Grid<Tile>, mut at: Cell, coins: usize) -> u64 {
    let mut turns = 0;
    for _ in 0..coins {
        let Some((coin, distance)) = nearest_coin(&tiles, at) else { break };
        tiles[coin] = Tile::FLOOR;
        (at, turns) = (coin, turns + u64::from(distance));
    }
    turns
}

/// Greedy play's next coin, and the turns to it.
pub(super) fn nearest_coin(tiles: &Grid<Tile>, at: Cell) -> Option<(Cell, u32)> {
    reachable(tiles, at).into_iter().find(|&(cell, _)| tiles[cell] == Tile::COIN)
}
