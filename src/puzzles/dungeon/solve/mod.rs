//! Depth-first search over every path, bounded by the total gold.

use super::Dungeon;
use super::rules::Walk;
use crate::grid::{Cell, SIDES};
use crate::puzzles::Referee;
use crate::search::{Progress, Search, Work};

struct DepthFirst {
    dungeon: Dungeon,
    pending: Vec<(Walk, Vec<Cell>)>,
    best: Vec<Cell>,
    gold: u64,
    total: u64,
    revision: u32,
}

pub(crate) fn search(dungeon: &Dungeon, prefix: &[Cell], _seed: u64) -> Box<dyn Search> {
    let mut walk = dungeon.begin();
    for &cell in prefix {
        let _ = dungeon.step(&mut walk, cell);
    }
    let total = dungeon.rooms.items().iter().flatten().map(|room| u64::from(room.gold)).sum();
    let pending = vec![(walk, prefix.to_vec())];
    let dungeon = dungeon.clone();
    Box::new(DepthFirst { dungeon, pending, best: Vec::new(), gold: 0, total, revision: 0 })
}

impl Search for DepthFirst {
    fn step(&mut self) -> Work {
        let Some((walk, path)) = self.pending.pop() else { return 1 };
        if self.dungeon.may_stop(&walk).is_ok() && (walk.gold > self.gold || self.best.is_empty()) {
            (self.gold, self.best) = (walk.gold, path.clone());
            self.revision += 1;
        }
        let rooms = &self.dungeon.rooms;
        let steps: Vec<Cell> = match walk.at {
            Some(at) => rooms.around(at, &SIDES).collect(),
            None => rooms.cells().filter(|&cell| rooms.on_border(cell)).collect(),
        };
        for to in steps {
            let mut next = walk.clone();
            if self.dungeon.step(&mut next, to).is_ok() {
                self.pending.push((next, [&path[..], &[to]].concat()));
            }
        }
        100 + rooms.items().len() as Work / 4
    }

    fn progress(&self) -> Progress {
        let Self { gold, revision, .. } = *self;
        let optimal = self.pending.is_empty();
        let bound = if optimal { gold } else { self.total };
        Progress { gold, value: gold, bound, optimal, ready: true, revision }
    }

    fn path(&self) -> Vec<Cell> {
        self.best.clone()
    }
}
