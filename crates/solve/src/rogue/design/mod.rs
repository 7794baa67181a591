//! Version 2's rogue maps, in which every monster matters. Every choice here is frozen.
//!
//! A guard seals off a vault, which walls alone would leave open. Coins go in it and over the rest of
//! the map, and then each further monster stays only where it lengthens the best walk.

mod plans;
mod players;

use goldtrail_core::grid::{Cell, Grid, RING};
use goldtrail_core::random::Random;
use goldtrail_core::rogue::rules::monsters_beside;
use goldtrail_core::rogue::{Level, Map, Tile};

use super::furnishing::{MONSTERS, fewest_turns, place_coins, reachable};
use super::solve;
use crate::contract::generating::{Difficulty, Players};

/// The places tried for a guard, and for each other monster.
const GUARD_TRIES: u32 = 30;
const MONSTER_TRIES: u32 = 4;

pub(super) fn design(
    (rows, cols): (u32, u32),
    difficulty: Difficulty,
    random: &mut Random,
) -> Option<(Map, Players)> {
    let (mut tiles, start) = plans::plan(rows, cols, random)?;
    tiles[start] = Tile::START;
    let mut level = Level { tiles, start };
    if random.chance(difficulty.pick([50, 100, 100])) {
        (0..GUARD_TRIES).find_map(|_| guard_a_vault(&mut level, random))?;
    }
    let extra = (rows * cols).isqrt() / 12;
    let coins = difficulty.pick([4, 6, 8]) + extra.min(3);
    place_coins(&mut level.tiles, start, coins, random);
    add_monsters(&mut level, difficulty.pick([2, 3, 4]) * (1 + extra), random);
    drop_idle_monsters(&mut level);
    let monsters = level.tiles.items().iter().filter(|tile| tile.is_monster()).count() as u32;
    let is_sound = monsters >= difficulty.pick([1, 2, 3]).min(rows * cols / 24)
        && is_hindered(&level, difficulty);
    is_sound.then(|| (Map::new(level.tiles.clone()), players::measure(&level)))
}

/// The level with a monster at some place where it has room to be seen, and stands apart.
fn with_monster(level: &Level, random: &mut Random) -> Option<Level> {
    let Level { tiles, start } = level;
    let has_room = |&cell: &Cell| {
        tiles[cell] == Tile::FLOOR
            && cell.king_distance(*start) > 1
            && monsters_beside(tiles, cell).next().is_none()
            && tiles.around(cell, &RING).filter(|&near| tiles[near].is_open()).count() > 3
    };
    let places: Vec<_> = tiles.cells().filter(has_room).collect();
    let mut level = level.clone();
    let place = *places.get(random.below(places.len()))?;
    level.tiles[place] = Tile::from_char(MONSTERS[random.below(MONSTERS.len())].into())?;
    Some(level)
}

/// The turns to each cell, with the monsters as they are or as harmless statues.
fn distances(Level { tiles, start }: &Level, are_statues: bool) -> Grid<Option<u32>> {
    let harmless = |&tile: &Tile| if are_statues && tile.is_monster() { Tile::WALL } else { tile };
    let tiles =
        Grid::from_items(tiles.rows(), tiles.cols(), tiles.items().iter().map(harmless).collect());
    let mut turns = Grid::filled(tiles.rows(), tiles.cols(), None);
    reachable(&tiles, *start).into_iter().for_each(|(cell, distance)| turns[cell] = Some(distance));
    turns
}

/// Adds a monster that bars the way to a small part of the map, and one or two coins there.
fn guard_a_vault(level: &mut Level, random: &mut Random) -> Option<()> {
    let guarded = with_monster(level, random)?;
    let (real, seeming) = (distances(&guarded, false), distances(&guarded, true));
    let vault: Vec<_> =
        real.cells().filter(|&cell| real[cell].is_none() && seeming[cell].is_some()).collect();
    if vault.len() < 2 || vault.len() * 4 > real.items().iter().flatten().count() {
        return None;
    }
    *level = guarded;
    for _ in 0..random.between(1, 2) {
        level.tiles[vault[random.below(vault.len())]] = Tile::COIN;
    }
    Some(())
}

fn answer(level: &Level) -> (u64, u64) {
    (solve::gold(level), fewest_turns(level.clone()))
}

fn add_monsters(level: &mut Level, count: u32, random: &mut Random) {
    let (gold, mut turns) = answer(level);
    let mut added = 0;
    for _ in 0..count * MONSTER_TRIES {
        let Some(trial) = with_monster(level, random).filter(|it| solve::gold(it) == gold) else {
            continue;
        };
        let longer = fewest_turns(trial.clone());
        if longer > turns {
            (*level, turns, added) = (trial, longer, added + 1);
        }
        if added == count {
            return;
        }
    }
}

/// A monster that matters still does when an idle one has gone, so one pass is enough.
fn drop_idle_monsters(level: &mut Level) {
    let best = answer(level);
    for cell in level.tiles.cells() {
        if level.tiles[cell].is_monster() {
            let monster = std::mem::replace(&mut level.tiles[cell], Tile::FLOOR);
            if answer(level) != best {
                level.tiles[cell] = monster;
            }
        }
    }
}

/// Whether the waking rule makes some coin further away and, above easy, puts another out of reach.
fn is_hindered(level: &Level, difficulty: Difficulty) -> bool {
    let (real, seeming) = (distances(level, false), distances(level, true));
    let coins = || real.cells().filter(|&cell| level.tiles[cell] == Tile::COIN);
    let is_barred = |cell| real[cell].is_none() && seeming[cell].is_some();
    coins().any(|cell| real[cell] > seeming[cell])
        && (difficulty == Difficulty::Easy || coins().any(is_barred))
}
