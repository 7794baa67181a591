//! Backtracking to watch: each move as a cell, with its reason, in the dungeon's own gold.
//!
//! The ceiling prunes nothing near a harmless loop, where the solver turns to other engines. A lesson
//! has no other, so it also prunes by the gold within reach, which a learner can count on the board.

use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::grid::Cell;

use super::{Backtrack, Ceiling, Step};
use crate::dungeon::solve::best::Best;
use crate::dungeon::solve::rooms::Rooms;
use crate::work::Meter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Into a room. `is_best` says that the path may stop there, and beats all before it.
    Advance { cell: Cell, is_best: bool },
    /// Out of a room.
    Retreat { cell: Cell, reason: Reason },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Every neighbour is visited, lethal or missing.
    NoWayOn,
    /// Every way on has been tried.
    AllTried,
    /// The path's `gold`, and `at_most` more, cannot beat `best`.
    CannotBeat { gold: u64, at_most: u64, best: u64 },
}

/// The solver's own backtracking, as an iterator over its moves. It tries the entries in reading
/// order, and each room's sides from the north, clockwise. Once it ends, the best path is proven.
///
/// Its memory goes by the dungeon's size alone, and a clone goes on from the same move.
#[derive(Clone)]
pub struct Backtracking {
    rooms: Rooms,
    search: Backtrack,
    ceiling: Option<Ceiling>,
    best: Best,
    has_just_advanced: bool,
}

impl Backtracking {
    pub fn new(dungeon: &Dungeon, prunes: bool) -> Self {
        let rooms = Rooms::new(dungeon, &dungeon.begin());
        let mut ceiling = prunes.then(|| Ceiling::new(&rooms));
        while ceiling.as_mut().is_some_and(|it| it.grow(&rooms, &mut Meter::default())) {}
        let (search, best) = (Backtrack::new(&rooms), Best::default());
        Self { rooms, search, ceiling, best, has_just_advanced: false }
    }

    /// The path in hand.
    pub fn path(&self) -> Vec<Cell> {
        self.rooms.cells_of(&self.search.path)
    }

    pub fn gold(&self) -> u64 {
        self.real(self.search.gold)
    }

    pub fn best_path(&self) -> Vec<Cell> {
        self.rooms.cells_of(&self.best.path)
    }

    pub fn best_gold(&self) -> u64 {
        self.real(self.best.gold)
    }

    pub fn prunes(&self) -> bool {
        self.ceiling.is_some()
    }

    /// The rooms that some path reaches.
    pub fn room_count(&self) -> u32 {
        self.rooms.open.len() as u32
    }

    /// The gold that the path has not cut off, if that is too little to beat the best.
    fn too_little_within_reach(&self, here: u32) -> Option<i64> {
        let Self { rooms, search, best, .. } = self;
        let (mut seen, mut front, mut gold) = (vec![false; rooms.all.len()], vec![here], 0);
        while search.gold + gold <= best.gold {
            let Some(from) = front.pop() else { return Some(gold) };
            for room in rooms.around(from).into_iter().filter(|&it| search.may_enter(rooms, it)) {
                if !std::mem::replace(&mut seen[room as usize], true) {
                    gold += i64::from(rooms.info(room).gold);
                    front.push(room);
                }
            }
        }
        None
    }

    fn step(&mut self) -> Step {
        let Self { rooms, search, .. } = &*self;
        let arrival = search.path.last().filter(|_| self.prunes() && self.has_just_advanced);
        if let Some(&here) = arrival {
            // Having no way on is the plainer reason.
            let is_stuck = !rooms.around(here).iter().any(|&room| search.may_enter(rooms, room));
            let pruned = || self.too_little_within_reach(here).map(Step::Prune);
            if let Some(step) = is_stuck.then_some(Step::Retreat).or_else(pruned) {
                self.search.retreat(&self.rooms);
                return step;
            }
        }
        self.search.step(&self.rooms, self.ceiling.as_ref(), &mut self.best)
    }

    fn real(&self, gold: i64) -> u64 {
        gold as u64 * self.rooms.gold_unit
    }
}

impl Iterator for Backtracking {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let (left, gold, best) = (self.search.path.last().copied(), self.gold(), self.best_gold());
        let step = self.step();
        let had_just_advanced =
            std::mem::replace(&mut self.has_just_advanced, matches!(step, Step::Advance));
        let reason = match step {
            Step::Done => return None,
            Step::Advance => {
                let cell = self.rooms.cell_of(*self.search.path.last()?);
                return Some(Move::Advance { cell, is_best: self.best_gold() > best });
            }
            Step::Retreat if had_just_advanced => Reason::NoWayOn,
            Step::Retreat => Reason::AllTried,
            Step::Prune(at_most) => Reason::CannotBeat { gold, at_most: self.real(at_most), best },
        };
        Some(Move::Retreat { cell: self.rooms.cell_of(left?), reason })
    }
}
