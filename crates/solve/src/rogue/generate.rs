//! Draws a rogue map whose coins can all be had, and measures how many turns separate the best
//! walk from simple ones: the detours that monsters force, and what greedy play wastes.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::random::Random;
use goldtrail_core::rogue::rules::monsters_beside;
use goldtrail_core::rogue::{Level, Map, Tile};

use super::floor_plan;
use super::furnishing::{MONSTERS, fewest_turns, greedy_turns, place_coins, reachable};
use crate::contract::generating::{Brief, Difficulty, Generated, Hardness, Players, Recipe};

impl Generated for Map {
    const RECIPE: Recipe = Recipe {
        default_size: (14, 18),
        max_side: 48,
        daily_sides: [10, 12, 14],
        aims: [80, 240, 450],
        cells_to_try: 4000,
    };
    const BRIEF: Option<Brief> =
        Some(Brief { least_side: 7, daily_sizes: [(7, 8), (8, 9), (9, 10)], patience: 5000 });

    fn design(size: (u32, u32), level: Difficulty, random: &mut Random) -> Option<(Self, Players)> {
        super::design::design(size, level, random)
    }

    fn draw(
        (rows, cols): (u32, u32),
        difficulty: Difficulty,
        random: &mut Random,
    ) -> Result<(Self, Hardness)> {
        let (mut tiles, start) = connected_floor(rows, cols, random);
        tiles[start] = Tile::START;
        let floor = reachable(&tiles, start).len() as u32;
        let monsters = (floor / difficulty.pick([34, 20, 13])).clamp(1, 80);
        let coins = (floor.isqrt() * difficulty.pick([4, 6, 9]) / 10)
            .clamp(2, difficulty.pick([6, 12, 24]));
        place_monsters(&mut tiles, start, monsters, random);
        let coins = place_coins(&mut tiles, start, coins, random);

        let greedy = greedy_turns(tiles.clone(), start, coins);
        let statues =
            tiles.items().iter().map(|&tile| if tile.is_monster() { Tile::WALL } else { tile });
        let harmless = Grid::from_items(tiles.rows(), tiles.cols(), statues.collect());
        let unhindered = fewest_turns(Level { tiles: harmless, start });
        Ok((Self::new(tiles), Box::new(move |best| (greedy - unhindered) * 1000 / best.max(1))))
    }
}

/// Connected terrain that is at least two fifths floor, and a cell of it. Rooms replace a poor cave.
fn connected_floor(rows: u32, cols: u32, random: &mut Random) -> (Grid<Tile>, Cell) {
    let mut cave = if random.chance(50) { floor_plan::cave(rows, cols, random) } else { None };
    loop {
        let plan = cave.take().unwrap_or_else(|| floor_plan::rooms(rows, cols, random));
        let mut pick = || plan.cell_at(random.below(plan.items().len()));
        let Some(start) = (0..20).map(|_| pick()).find(|&cell| plan[cell] == Tile::FLOOR) else {
            continue;
        };
        let connected = reachable(&plan, start);
        if connected.len() as u32 * 5 >= rows * cols * 2 {
            let mut tiles = Grid::filled(rows, cols, Tile::WALL);
            connected.iter().for_each(|&(cell, _)| tiles[cell] = Tile::FLOOR);
            return (tiles, start);
        }
    }
}

/// Adds monsters that stand apart, leave the start alone, and seal off no more than a nook.
/// Each takes the one of a few places where it lengthens walks from the start the most.
fn place_monsters(tiles: &mut Grid<Tile>, start: Cell, count: u32, random: &mut Random) {
    let mut open = reachable(tiles, start);
    for _ in 0..count {
        let monster = Tile::from_char(MONSTERS[random.below(MONSTERS.len())].into());
        let monster = monster.unwrap_or(Tile::WALL);
        let (mut best, mut longest) = (None, 0);
        for _ in 0..4 {
            let (cell, distance) = open[random.below(open.len())];
            if distance < 2 || monsters_beside(tiles, cell).next().is_some() {
                continue;
            }
            tiles[cell] = monster;
            let still_open = reachable(tiles, start);
            tiles[cell] = Tile::FLOOR;
            let length = still_open.iter().map(|&(_, distance)| distance).sum();
            if still_open.len() + 4 >= open.len() && still_open.len() > 3 && length > longest {
                (best, longest) = (Some((cell, still_open)), length);
            }
        }
        if let Some((cell, still_open)) = best {
            (tiles[cell], open) = (monster, still_open);
        }
    }
}
