//! A dungeon under review. Its haul is a set of rooms, and a monster is a room's damage.

use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::grid::Cell;

use super::greedy::greedy_gold;
use super::rivals::{DungeonRivals, haul};
use super::what_if::marks;
use crate::contract::reviewing::{Reviewed, Rivals};

/// Greedy play walks from every entry and cannot pause, so a larger dungeon goes without.
const MOST_GREEDY_ROOMS: usize = 64 * 64;

impl Reviewed for Dungeon {
    fn rivals(&self, best: &[Cell], seed: u64) -> Option<Box<dyn Rivals>> {
        Some(Box::new(DungeonRivals::new(self, best, seed)))
    }

    fn shared(&self, paths: &[Vec<Cell>]) -> Vec<Cell> {
        let mut shared = haul(self, &paths[0]);
        for visited in paths.iter().map(|path| marks(self, path)) {
            shared.retain(|&cell| visited[cell]);
        }
        shared
    }

    fn greedy(&self) -> Option<u64> {
        (self.rooms.items().len() <= MOST_GREEDY_ROOMS).then(|| greedy_gold(self))
    }

    fn monsters(&self) -> Vec<Cell> {
        let has_monster = |&cell: &Cell| self.rooms[cell].is_some_and(|room| room.damage > 0);
        self.rooms.cells().filter(has_monster).collect()
    }

    fn remove_monster(&mut self, cell: Cell) {
        if let Some(room) = &mut self.rooms[cell] {
            room.damage = 0;
        }
    }
}
