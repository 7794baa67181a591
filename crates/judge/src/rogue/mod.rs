//! The rogue challenge. Its maps have `.` for floor, and one `@` with no monster beside it.

mod maps;
mod simpler;
mod slips;

use goldtrail_core::dungeon::Stop;
use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::random::Random;
use goldtrail_core::rogue::rules::flood;
use goldtrail_core::rogue::{Map, Tile};

use crate::challenge::Challenge;
use crate::mistake::Suspect;

/// The cells that can be reached from `start`, nearest first.
fn reach(tiles: &Grid<Tile>, start: Cell) -> Vec<Cell> {
    let seen = &mut Grid::filled(tiles.rows(), tiles.cols(), false);
    flood(tiles, start, seen).map(|(_, cell)| cell).collect()
}

fn coins_among(tiles: &Grid<Tile>, cells: &[Cell]) -> u64 {
    cells.iter().filter(|&&cell| tiles[cell] == Tile::COIN).count() as u64
}

fn tile(glyph: u8) -> Tile {
    Tile::from_char(glyph.into()).unwrap_or(Tile::FLOOR)
}

impl Challenge for Map {
    type Rule = slips::MayStep;

    const EXAMPLES: &[&str] = maps::EXAMPLES;
    const TRAPS: &[&str] = maps::TRAPS;
    const SIZES: &[(u32, u32, usize)] = &[
        (1, 3, 20),
        (2, 2, 20),
        (1, 6, 30),
        (2, 3, 80),
        (2, 4, 100),
        (3, 3, 200),
        (2, 6, 60),
        (3, 4, 350),
        (3, 5, 150),
        (4, 4, 300),
        (4, 6, 120),
        (5, 5, 100),
        (5, 8, 60),
    ];
    const LARGE_FORMS: usize = 7;

    fn written(text: &str, _: Stop) -> Self {
        let rows = text.split(' ').count() as u32;
        let tiles: Vec<Tile> = text.bytes().filter(|&byte| byte != b' ').map(tile).collect();
        Self::new(Grid::from_items(rows, tiles.len() as u32 / rows, tiles))
    }

    fn seeded(rows: u32, cols: u32, _: Stop, random: &mut Random) -> Self {
        maps::seeded(rows, cols, random)
    }

    fn large(form: usize, rows: u32, cols: u32, _: Stop, random: &mut Random) -> Self {
        maps::large(form, rows, cols, random)
    }

    fn rising(step: u32, _: Stop, random: &mut Random) -> Option<Self> {
        maps::rising(step, random)
    }

    fn answer(&self, _: u32) -> Option<u64> {
        Some(coins_among(&self.tiles, &reach(&self.tiles, self.starts().next()?)))
    }

    fn simpler(&self) -> Vec<Self> {
        simpler::simpler(self)
    }

    fn wrong_rules(_: Stop) -> Vec<Suspect<Self::Rule>> {
        slips::ALL.map(|(mistake, rule)| Suspect { rule, mistake, also: None }).into()
    }

    fn can_give(&self, rule: &Self::Rule, answer: u64, _: u32) -> Option<bool> {
        let reached = slips::reach(&self.tiles, self.starts().next()?, *rule);
        Some(coins_among(&self.tiles, &reached) == answer)
    }
}
