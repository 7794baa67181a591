//! The bits of a version 1 code. Stored links depend on every detail, so none may change.
//!
//! Each function codes a value in either direction: it is given the value when writing and a
//! placeholder when reading, and returns the true value in both cases.

use super::coder::{Coder, Odds};
use crate::grid::Grid;
use crate::puzzles::rogue::Tile;
use crate::{Dungeon, Map, Puzzle, Room, Stop};

/// The bits in the largest health.
const MAX_BITS: usize = 53;

/// Learnt odds for whole numbers: their length in unary, and then their bits.
struct Numbers {
    longer: [Odds; MAX_BITS],
    /// By value so far, for numbers below 128. The bits of larger ones are not worth learning.
    small: [[Odds; 64]; 8],
}

impl Numbers {
    const NEW: Self = Self { longer: [Odds::EVEN; MAX_BITS], small: [[Odds::EVEN; 64]; 8] };

    fn code(&mut self, coder: &mut Coder, number: u64) -> u64 {
        let mut length = 0;
        while length < MAX_BITS && coder.bit(&mut self.longer[length], number >> length > 0) {
            length += 1;
        }
        let mut value = u64::from(length > 0);
        for position in (0..length.saturating_sub(1)).rev() {
            let mut even = Odds::EVEN;
            let odds = if length < 8 { &mut self.small[length][value as usize] } else { &mut even };
            value = value << 1 | u64::from(coder.bit(odds, number >> position & 1 == 1));
        }
        value
    }
}

fn flag(coder: &mut Coder, bit: bool) -> bool {
    coder.bit(&mut { Odds::EVEN }, bit)
}

/// A count of rows or columns, which is refused past `limit` before anything is allocated.
fn side(coder: &mut Coder, side: u32, limit: u32) -> Option<u32> {
    let side = { Numbers::NEW }.code(coder, side.into());
    (1..=limit.into()).contains(&side).then_some(side as u32)
}

/// Writes `puzzle`, or reads one if there is none. What is read may be no puzzle at all.
pub(super) fn code(coder: &mut Coder, puzzle: Option<&Puzzle>) -> Option<Puzzle> {
    let (dungeon, map) = match puzzle {
        Some(Puzzle::Dungeon(dungeon)) => (Some(dungeon), None),
        Some(Puzzle::Rogue(map)) => (None, Some(map)),
        None => (None, None),
    };
    if flag(coder, map.is_some()) {
        code_map(coder, map).map(Puzzle::Rogue)
    } else {
        code_dungeon(coder, dungeon).map(Puzzle::Dungeon)
    }
}

fn code_dungeon(coder: &mut Coder, given: Option<&Dungeon>) -> Option<Dungeon> {
    let rows = side(coder, given.map_or(0, Dungeon::rows), Dungeon::MAX_SIDE)?;
    let cols = side(coder, given.map_or(0, Dungeon::cols), Dungeon::MAX_SIDE)?;
    let dead_end = flag(coder, given.is_some_and(|given| given.stop == Stop::DeadEnd));
    let hp = given.map_or(0, Dungeon::hp);
    let sign = if flag(coder, hp < 0) { -1 } else { 1 };
    let hp = sign * { Numbers::NEW }.code(coder, hp.unsigned_abs()) as i64;

    let (mut present, mut golds, mut damages) = (Odds::EVEN, Numbers::NEW, Numbers::NEW);
    let mut rooms = Grid::filled(rows, cols, None);
    for cell in rooms.cells() {
        let room = given.and_then(|given| given.room(cell));
        if coder.bit(&mut present, room.is_some()) {
            let Room { gold, damage } = room.unwrap_or_default();
            let gold = golds.code(coder, gold.into()).try_into().ok()?;
            let damage = damages.code(coder, damage.into()).try_into().ok()?;
            rooms[cell] = Some(Room::new(gold, damage));
        }
    }
    Dungeon::new(rooms, hp, if dead_end { Stop::DeadEnd } else { Stop::Anywhere }).ok()
}

/// The commonest tiles, in the order that they are asked about. The rest are spelt out.
const COMMON: [u8; 4] = *b".#$ ";

fn code_map(coder: &mut Coder, given: Option<&Map>) -> Option<Map> {
    let rows = side(coder, given.map_or(0, Map::rows), Map::MAX_SIDE)?;
    let cols = side(coder, given.map_or(0, Map::cols), Map::MAX_SIDE)?;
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
    Some(Map { tiles })
}
