//! The flood from the start. Steps are reversible, so the coins that it reaches are the answer.

use goldtrail_core::grid::Grid;
use goldtrail_core::rogue::{Level, Tile};

use super::bitmap::{Bitmap, DIRECTIONS};
use super::terrain::{Terrain, TerrainBuilder};
use super::wave::Wave;
use crate::search::Flood;
use crate::work::Meter;

/// The terrain, its coins, and a wave that has been everywhere.
fn spread(level: &Level) -> (Terrain, Bitmap, Wave) {
    let (mut builder, mut terrain) = TerrainBuilder::begin(&level.tiles);
    while !builder.step(&level.tiles, &mut terrain, &mut Meter::default()) {}
    let mut wave = Wave::new(&terrain);
    wave.restart(terrain.id_of(level.start));
    let nowhere = terrain.empty_set();
    while wave.seek(&terrain, &nowhere, &mut Meter::default()).is_pending() {}
    (terrain, builder.coins, wave)
}

/// Counts the coins that it reaches.
pub(crate) fn gold(level: &Level) -> u64 {
    let (_, coins, wave) = spread(level);
    let bytes = wave.seen.bytes.iter().zip(&coins.bytes);
    bytes.map(|(seen, coins)| u64::from((seen & coins).count_ones())).sum()
}

/// The same flood, turn by turn.
pub(crate) fn flood(level: &Level) -> Flood {
    let (tiles, (terrain, _, wave)) = (&level.tiles, spread(level));
    let mut turns = Grid::filled(tiles.rows(), tiles.cols(), u32::MAX);
    for turn in 0..=wave.turns() {
        wave.level(turn).for_each(|id| turns[terrain.cell_of(id)] = turn);
    }
    let (mut coins, mut cut_off, mut barred) = (Vec::new(), Vec::new(), Vec::new());
    for (from, tile) in tiles.cells().zip(tiles.items()) {
        cut_off.push(u8::from(tile.is_open() && turns[from] == u32::MAX));
        coins.extend((*tile == Tile::COIN).then_some(turns[from]));
        let legal = if tile.is_open() { terrain.steps(terrain.id_of(from)) } else { continue };
        for (bit, offset) in DIRECTIONS.into_iter().enumerate() {
            if legal >> bit & 1 == 0
                && offset > (0, 0)
                && let Some(to) = tiles.shifted(from, offset).filter(|&to| tiles[to].is_open())
            {
                barred.push([from, to]);
            }
        }
    }
    Flood { turns: turns.items().to_vec(), coins, cut_off, barred }
}
