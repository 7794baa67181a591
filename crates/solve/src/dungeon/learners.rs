//! A dungeon's lessons: the greedy player and the solver's backtracking, a step at a time.

use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::dungeon::rules::Walk;
use goldtrail_core::grid::Cell;

use super::greedy::next_room;
use super::{Backtracking, Move, Reason};
use crate::lesson::{Deed, Event, Learner, Method, Standing};

/// Going back to a step runs the search again for up to an eighth of these.
const MOST_MOVES: u32 = 10_000_000;

pub(super) fn learner(dungeon: &Dungeon, index: usize) -> Option<(Method, Box<dyn Learner>)> {
    let backtracking = |prunes| Box::new(Backtracking::new(dungeon, prunes));
    match index {
        0 => Some((Method::Greedy, Box::new(Greedy::new(dungeon)))),
        1 => Some((Method::Backtracking, backtracking(false))),
        2 => Some((Method::Pruning, backtracking(true))),
        _ => None,
    }
}

#[derive(Clone)]
struct Greedy {
    dungeon: Dungeon,
    /// The rooms before this one, in reading order, have been tried as entries.
    next_entry: usize,
    walk: Walk,
    path: Vec<Cell>,
    best: (u64, Vec<Cell>),
}

impl Greedy {
    fn new(dungeon: &Dungeon) -> Self {
        let (walk, best) = (dungeon.begin(), Default::default());
        Self { dungeon: dungeon.clone(), next_entry: 0, walk, path: Vec::new(), best }
    }

    fn stop(&mut self, cell: Cell) -> Event {
        let walk = std::mem::replace(&mut self.walk, self.dungeon.begin());
        let may_stop = self.dungeon.may_stop(&walk).is_ok();
        if may_stop && walk.gold > self.best.0 {
            self.best = (walk.gold, self.path.clone());
        }
        let deed = if may_stop { Deed::Stop } else { Deed::Strand };
        Event { deed, cell, gold: walk.gold, amount: 0 }
    }
}

impl Learner for Greedy {
    fn step(&mut self) -> Option<Event> {
        let Self { dungeon, walk, .. } = self;
        let (deed, cell) = if let Some(at) = walk.at {
            let Some(cell) = next_room(dungeon, walk, at) else { return Some(self.stop(at)) };
            (Deed::Grab, cell)
        } else {
            let mut untried = dungeon.rooms.cells().skip(self.next_entry);
            let cell = untried.find(|&cell| dungeon.may_step(walk, cell).is_ok())?;
            self.next_entry = dungeon.rooms.index_of(cell) + 1;
            self.path.clear();
            (Deed::Enter, cell)
        };
        dungeon.step(walk, cell).ok()?;
        self.path.push(cell);
        Some(Event { deed, cell, gold: walk.gold, amount: 0 })
    }

    fn standing(&self) -> Standing {
        let (best_gold, best_path) = self.best.clone();
        Standing { path: self.path.clone(), best_path, best_gold, ..Standing::default() }
    }

    fn copy(&self) -> Box<dyn Learner> {
        Box::new(self.clone())
    }

    fn cost(&self) -> u32 {
        10
    }
}

impl Learner for Backtracking {
    fn step(&mut self) -> Option<Event> {
        let before = self.gold();
        let (deed, cell, amount) = match self.next()? {
            Move::Advance { cell, is_best: true } => (Deed::Improve, cell, 0),
            Move::Advance { cell, .. } => (Deed::Advance, cell, 0),
            Move::Retreat { cell, reason: Reason::NoWayOn } => (Deed::NoWayOn, cell, 0),
            Move::Retreat { cell, reason: Reason::AllTried } => (Deed::AllTried, cell, 0),
            Move::Retreat { cell, reason: Reason::CannotBeat { at_most, .. } } => {
                (Deed::CannotBeat, cell, at_most)
            }
        };
        Some(Event { deed, cell, gold: before.max(self.gold()), amount })
    }

    fn standing(&self) -> Standing {
        let (best_path, best_gold) = (self.best_path(), self.best_gold());
        Standing { path: self.path(), best_path, best_gold, ..Standing::default() }
    }

    fn copy(&self) -> Box<dyn Learner> {
        Box::new(self.clone())
    }

    fn cost(&self) -> u32 {
        if self.prunes() { self.room_count().div_ceil(10).max(1) } else { 1 }
    }

    fn most_steps(&self) -> u32 {
        MOST_MOVES / self.cost()
    }
}
