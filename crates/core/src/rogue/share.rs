//! A rogue map in a share code.

use super::model::{Map, Tile};
use crate::coder::{Coder, Numbers, Odds};
use crate::grid::Grid;

/// The commonest tiles, in the order that they are asked about. The rest are spelt out.
const COMMON: [u8; 4] = *b".#$ ";

pub(super) fn code(coder: &mut Coder, given: Option<&Map>) -> Option<Map> {
    let rows = coder.side(given.map_or(0, Map::rows), Map::MAX_SIDE)?;
    let cols = coder.side(given.map_or(0, Map::cols), Map::MAX_SIDE)?;
    // Walls come in runs and blocks, so a tile is predicted by the walls at its left and above.
    let mut is_common = [[Odds::EVEN; COMMON.len()]; 16];
    let mut spelling = Numbers::NEW;
    let mut tiles = Grid::filled(rows, cols, Tile::FLOOR);
    for cell in tiles.cells() {
        let context = [(0, -1), (-1, -1), (-1, 0), (-1, 1)].iter().fold(0, |context, &offset| {
            let is_wall = tiles.shifted(cell, offset).is_none_or(|near| tiles[near] == Tile::WALL);
            context << 1 | usize::from(is_wall)
        });
        let glyph = given.map_or(0, |given| given.tiles[cell].glyph() as u8);
        let mut questions = COMMON.iter().zip(&mut is_common[context]);
        let glyph = match questions.position(|(&common, odds)| coder.bit(odds, glyph == common)) {
            Some(index) => COMMON[index],
            None => spelling.code(coder, glyph.into()).try_into().ok()?,
        };
        tiles[cell] = Tile::from_char(glyph.into())?;
    }
    Some(Map::new(tiles))
}
