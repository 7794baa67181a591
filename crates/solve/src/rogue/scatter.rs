//! Puts coins and monsters on a bare map, such as one from another game, so that every new coin
//! can be had.
//!
//! A flood from the start gives each cell within reach a way there. Coins go on such cells, and
//! monsters go where they bar no step on the way to a new coin, as long as there is such a place.

use goldtrail_core::contract::PuzzleKind;
use goldtrail_core::grid::{Cell, Grid, RING};
use goldtrail_core::random::Random;
use goldtrail_core::rogue::rules::flood;
use goldtrail_core::rogue::{Map, Tile};

const MONSTERS: &[u8] = b"bdgkorsz";

/// Adds a start if there is none. It places fewer than it is asked for only where no more fit.
pub fn scatter(map: &Map, coins: usize, monsters: usize, seed: u64) -> Map {
    let mut random = Random::new(seed);
    let mut tiles = map.tiles.clone();
    let Some(start) = map.starts().next().or_else(|| roomiest_start(&tiles, &mut random)) else {
        return map.clone();
    };
    tiles[start] = Tile::START;
    let mut ways = Grid::filled(tiles.rows(), tiles.cols(), None);
    let mut reach = Vec::new();
    for (from, cell) in flood(&tiles, start, &mut Grid::filled(tiles.rows(), tiles.cols(), false)) {
        ways[cell] = Some(from);
        reach.push(cell);
    }

    let mut is_needed = Grid::filled(tiles.rows(), tiles.cols(), false);
    for coin in pick_floor(&tiles, reach.iter().copied(), coins, &mut random) {
        tiles[coin] = Tile::COIN;
        let mut at = coin;
        while !std::mem::replace(&mut is_needed[at], true) {
            at = ways[at].unwrap_or(start);
        }
    }

    let bars_a_way = |cell: Cell| {
        let mut beside = tiles.around(cell, &RING).filter(|&to| is_needed[to] && to != start);
        is_needed[cell]
            || beside.any(|to| ways[to].is_some_and(|from| from.king_distance(cell) == 1))
    };
    let (barring, harmless): (Vec<_>, Vec<_>) = tiles.cells().partition(|&cell| bars_a_way(cell));
    let (within, beyond) = harmless.into_iter().partition(|&cell| ways[cell].is_some());
    let mut lairs = Vec::new();
    for cells in [within, beyond, barring] {
        lairs.extend(pick_floor(&tiles, cells, monsters - lairs.len(), &mut random));
    }
    for lair in lairs {
        let glyph = MONSTERS[random.below(MONSTERS.len())];
        tiles[lair] = Tile::from_char(glyph.into()).unwrap_or(Tile::FLOOR);
    }
    map.with_items(tiles)
}

/// A floor cell of the largest area that can be walked.
fn roomiest_start(tiles: &Grid<Tile>, random: &mut Random) -> Option<Cell> {
    let mut seen = Grid::filled(tiles.rows(), tiles.cols(), false);
    let mut largest = Vec::new();
    for cell in tiles.cells().filter(|&cell| is_floor(tiles[cell])) {
        if !seen[cell] {
            let area = flood(tiles, cell, &mut seen).map(|(_, cell)| cell).collect();
            largest = std::cmp::max_by_key(largest, area, Vec::len);
        }
    }
    pick_floor(tiles, largest, 1, random).pop()
}

fn is_floor(tile: Tile) -> bool {
    tile.is_open() && tile != Tile::COIN && tile != Tile::START
}

/// Up to `count` of the floor cells among `cells`, at random.
fn pick_floor(
    tiles: &Grid<Tile>,
    cells: impl IntoIterator<Item = Cell>,
    count: usize,
    random: &mut Random,
) -> Vec<Cell> {
    let mut left: Vec<Cell> = cells.into_iter().filter(|&cell| is_floor(tiles[cell])).collect();
    (0..count.min(left.len())).map(|_| left.swap_remove(random.below(left.len()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rogue::rogue_gold;

    fn count(map: &Map, test: fn(Tile) -> bool) -> usize {
        map.tiles.items().iter().filter(|&&tile| test(tile)).count()
    }

    #[test]
    fn every_new_coin_can_be_had() {
        let mut random = Random::new(3);
        let mut monsters = 0;
        for seed in 0..500 {
            let glyphs = (0..99).map(|_| b"..... ######"[random.below(12)] as char);
            let tiles = Grid::from_items(9, 11, glyphs.filter_map(Tile::from_char).collect());
            let map = scatter(&Map::new(tiles), 4, 6, seed);
            assert_eq!(count(&map, |tile| tile == Tile::COIN), 4, "{map:?}");
            assert_eq!(rogue_gold(&map), Ok(4), "{map:?}");
            monsters += count(&map, Tile::is_monster);
        }
        assert_eq!(monsters, 500 * 6);
    }

    #[test]
    fn it_fills_what_the_start_can_reach_and_no_more() {
        let map = Map::from_rows(&["@...#.."]).unwrap();
        assert_eq!(scatter(&map, 3, 0, 0).to_rows(), ["@$$$#.."]);
        assert_eq!(scatter(&map, 5, 0, 0).to_rows(), ["@$$$#.."]);
    }
}
