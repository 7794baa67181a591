//! The simple players that version 2 measures a dungeon with. They are frozen.
//!
//! Each tries every entry, and keeps its best result over every way of breaking its ties.

use std::cmp::Ordering;

use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::grid::{Cell, Grid, SIDES};

use crate::contract::generating::{Hardness, Players};

/// The gold and the damage in some rooms.
type Haul = (i64, i64);
type Taste = fn(Haul, Haul) -> Ordering;

const MOST_GOLD: Taste = |a, b| a.0.cmp(&b.0);
const MOST_PROFIT: Taste = |a, b| (a.0 - a.1).cmp(&(b.0 - b.1));
const BEST_RATE: Taste = |a, b| ((a.0 + 1) * (b.1 + 1)).cmp(&((b.0 + 1) * (a.1 + 1)));
const ROOMS_PLANNED: u32 = 3;

struct Player<'a> {
    dungeon: &'a Dungeon,
    taste: Taste,
    /// How many rooms it looks at before each step.
    sight: u32,
    visited: Grid<bool>,
}

impl Player<'_> {
    /// What is in `cell`, if the hero may enter it.
    fn open(&self, cell: Cell, health: i64) -> Option<Haul> {
        let room = self.dungeon.room(cell).filter(|_| !self.visited[cell])?;
        Some((room.gold.into(), room.damage.into())).filter(|&(_, damage)| damage < health)
    }

    /// The most appealing run of `rooms` rooms from `cell`, or of fewer where it can go no further.
    fn outlook(&mut self, cell: Cell, health: i64, so_far: Haul, rooms: u32) -> Option<Haul> {
        let (gold, damage) = self.open(cell, health)?;
        let (haul, taste) = ((so_far.0 + gold, so_far.1 + damage), self.taste);
        if rooms == 1 {
            return Some(haul);
        }
        self.visited[cell] = true;
        let sides = self.dungeon.rooms.around(cell, &SIDES);
        let onward = sides.filter_map(|to| self.outlook(to, health - damage, haul, rooms - 1));
        let best = onward.max_by(|&a, &b| taste(a, b));
        self.visited[cell] = false;
        best.or(Some(haul))
    }

    fn gold_from(&mut self, cell: Cell, health: i64) -> i64 {
        let Some((gold, damage)) = self.open(cell, health) else { return 0 };
        let (health, taste) = (health - damage, self.taste);
        self.visited[cell] = true;
        let sides = self.dungeon.rooms.around(cell, &SIDES);
        let steps: Vec<_> = sides
            .filter_map(|to| Some((to, self.outlook(to, health, (0, 0), self.sight)?)))
            .collect();
        let liked =
            steps.iter().filter(|it| steps.iter().all(|other| taste(it.1, other.1).is_ge()));
        let onward = liked.map(|&(to, _)| self.gold_from(to, health)).max();
        self.visited[cell] = false;
        gold + onward.unwrap_or(0)
    }
}

pub(super) fn measure(dungeon: &Dungeon) -> Players {
    let play = |taste, sight| {
        let visited = Grid::filled(dungeon.rows(), dungeon.cols(), false);
        let mut player = Player { dungeon, taste, sight, visited };
        let entries = dungeon.rooms.cells().filter(|&cell| dungeon.rooms.on_border(cell));
        entries.map(|entry| player.gold_from(entry, dungeon.hp)).max().unwrap_or(0) as u64
    };
    let shortfall = |gold: u64| -> Hardness {
        Box::new(move |best| (best.saturating_sub(gold) * 1000).div_ceil(best.max(1)))
    };
    let greedy = play(MOST_GOLD, 1).max(play(MOST_PROFIT, 1)).max(play(BEST_RATE, 1));
    let planner = play(BEST_RATE, ROOMS_PLANNED).max(greedy);
    Players { greedy: shortfall(greedy), planner: shortfall(planner) }
}
