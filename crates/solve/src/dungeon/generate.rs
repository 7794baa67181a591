//! Draws a dungeon, and measures how much gold greedy play misses in it.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::dungeon::{Dungeon, Room, Stop};
use goldtrail_core::grid::Grid;
use goldtrail_core::random::Random;

use super::greedy::greedy_gold;
use crate::contract::generating::{Brief, Difficulty, Generated, Hardness, Players, Recipe};

impl Generated for Dungeon {
    const RECIPE: Recipe = Recipe {
        default_size: (6, 6),
        max_side: 12,
        daily_sides: [5, 6, 7],
        aims: [30, 120, 260],
        cells_to_try: 300,
    };
    const BRIEF: Option<Brief> =
        Some(Brief { least_side: 4, daily_sizes: [(5, 5), (6, 6), (7, 7)], patience: 2500 });

    fn design(size: (u32, u32), level: Difficulty, random: &mut Random) -> Option<(Self, Players)> {
        super::design::design(size, level, random)
    }

    fn draw(
        (rows, cols): (u32, u32),
        difficulty: Difficulty,
        random: &mut Random,
    ) -> Result<(Self, Hardness)> {
        let rooms: Vec<_> = (0..rows * cols).map(|_| Some(room(difficulty, random))).collect();
        // Enough to survive any one room. Little health keeps an easy puzzle's paths short.
        let hp = 7 + rows * cols * difficulty.pick([3, 20, 30]) / 100;
        let dungeon = Self::new(Grid::from_items(rows, cols, rooms), hp.into(), Stop::Anywhere)?;
        let greedy = greedy_gold(&dungeon);
        Ok((dungeon, Box::new(move |best| best.saturating_sub(greedy) * 1000 / best.max(1))))
    }
}

fn room(difficulty: Difficulty, random: &mut Random) -> Room {
    // The ranges of gold and of damage in a quiet room, a lure and a guarded prize.
    let (gold, damage) = if random.chance(difficulty.pick([20, 35, 45])) {
        ([0, difficulty.pick([6, 4, 2])], [0, 0])
    } else if random.chance(difficulty.pick([35, 45, 55])) {
        // A lure looks better than an empty room, and wastes the health that a prize needs.
        ([difficulty.pick([1, 3, 5]), difficulty.pick([5, 7, 8])], [3, 5])
    } else {
        ([difficulty.pick([2, 4, 6]), 9], [1, 2])
    };
    Room::new(random.between(gold[0], gold[1]), random.between(damage[0], damage[1]))
}
