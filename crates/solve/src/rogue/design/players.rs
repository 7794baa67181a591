//! The simple players that version 2 measures a rogue map with. They are frozen.
//!
//! Each keeps its best result over every way of breaking its ties.

use goldtrail_core::rogue::{Level, Tile};

use crate::contract::generating::{Hardness, Players};
use crate::rogue::furnishing::reachable;

const COINS_PLANNED: u32 = 2;

/// The turns between stops. Stop 0 is the start, and the others are the coins within reach.
struct Legs(Vec<Vec<u32>>);

impl Legs {
    fn new(Level { tiles, start }: &Level) -> Self {
        let mut stops = reachable(tiles, *start);
        stops.retain(|&(cell, _)| cell == *start || tiles[cell] == Tile::COIN);
        let legs = stops.iter().map(|&(from, _)| {
            let reach = reachable(tiles, from);
            stops.iter().filter_map(|to| Some(reach.iter().find(|it| it.0 == to.0)?.1)).collect()
        });
        Self(legs.collect())
    }

    /// Each stop in the set `left`, with the turns that it and the best `sight - 1` after it take.
    fn outlooks(&self, at: usize, left: u32, sight: u32) -> Vec<(usize, u32)> {
        let stops = (0..self.0.len()).filter(|stop| sight > 0 && left >> stop & 1 == 1);
        let onward =
            |to: usize| self.outlooks(to, left ^ 1 << to, sight - 1).iter().map(|it| it.1).min();
        stops.map(|to| (to, self.0[at][to] + onward(to).unwrap_or(0))).collect()
    }

    fn turns_from(&self, at: usize, left: u32, sight: u32) -> u32 {
        let outlooks = self.outlooks(at, left, sight);
        let least = outlooks.iter().map(|it| it.1).min();
        let liked = outlooks.iter().filter(|it| Some(it.1) == least);
        let turns =
            liked.map(|&(to, _)| self.0[at][to] + self.turns_from(to, left ^ 1 << to, sight));
        turns.min().unwrap_or(0)
    }
}

pub(super) fn measure(level: &Level) -> Players {
    let legs = Legs::new(level);
    let play = |sight| u64::from(legs.turns_from(0, (1 << legs.0.len()) - 2, sight));
    let excess = |turns: u64| -> Hardness {
        Box::new(move |best| (turns.saturating_sub(best) * 1000).div_ceil(best.max(1)))
    };
    let greedy = play(1);
    Players { greedy: excess(greedy), planner: excess(play(COINS_PLANNED).min(greedy)) }
}
