//! The edits that make a map simpler. Each takes away cells, or makes some plainer.

use goldtrail_core::grid::Grid;
use goldtrail_core::rogue::rules::monsters_beside;
use goldtrail_core::rogue::{Map, Tile};

use super::tile;
use crate::challenge::{cut_out, cuts};

/// Plainest first. A tile may become any that is before it, and other monsters come after these.
const PLAIN: &[u8] = b".#gh";

fn plainer(than: Tile) -> impl Iterator<Item = Tile> {
    let count = match than {
        Tile::START => 0,
        Tile::COIN => 2,
        _ => PLAIN.len(),
    };
    PLAIN[..count].iter().copied().map(tile).take_while(move |&it| it != than)
}

pub(super) fn simpler(map: &Map) -> Vec<Map> {
    let (tiles, mut all) = (&map.tiles, Vec::new());
    let mut offer = |tiles: Grid<Tile>| {
        let edited = Map::new(tiles);
        let start = edited.starts().next();
        if start.is_some_and(|start| monsters_beside(&edited.tiles, start).count() == 0) {
            all.push(edited);
        }
    };
    let smaller: Vec<_> = cuts(tiles).iter().map(|cut| cut_out(tiles, cut)).collect();
    smaller.iter().cloned().for_each(&mut offer);
    for cell in tiles.cells() {
        let glyph = tiles[cell];
        let twins = || tiles.cells().filter(|&it| tiles[it] == glyph);
        for plain in plainer(glyph) {
            let mut edited = tiles.clone();
            edited[cell] = plain;
            offer(edited.clone());
            // It may matter that some monsters are alike, but not what they are.
            if twins().next() == Some(cell) && twins().count() > 1 {
                twins().for_each(|twin| edited[twin] = plain);
                offer(edited);
            }
        }
    }
    // The start may be all that keeps a row, or stand too near a monster without it.
    for rest in &smaller {
        let mut rest = rest.clone();
        for cell in rest.cells() {
            if rest[cell] == Tile::START {
                rest[cell] = Tile::FLOOR;
            }
        }
        for cell in rest.cells().filter(|&cell| rest[cell].is_open()) {
            let mut moved = rest.clone();
            moved[cell] = Tile::START;
            offer(moved);
        }
    }
    all
}
