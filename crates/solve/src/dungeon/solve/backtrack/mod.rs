//! Backtracking: try every path, a room at a time, and step back when there is nothing more to try.
//!
//! With pruning, it also steps back from a path that cannot beat the best so far. The solver runs
//! this same search wherever paths are few, and learners can watch it move by move.

mod ceiling;
mod engine;
mod lesson;

use ceiling::Ceiling;
pub(super) use engine::Backtracker;
pub use lesson::{Backtracking, Move, Reason};

use super::best::Best;
use super::rooms::Rooms;

/// One move, in the units of [`Rooms`].
enum Step {
    Advance,
    /// Every way on has been tried, if there was any.
    Retreat,
    /// No way on can add more gold than this, which is too little.
    Prune(i64),
    /// Every path has been tried or pruned, so the best is proven.
    Done,
}

/// The path in hand, and what has been tried along it.
#[derive(Clone)]
struct Backtrack {
    path: Vec<u32>,
    /// For each room of the path, how many of its four sides have been tried.
    sides_tried: Vec<u8>,
    /// The entries that have not been tried, the next last.
    entries: Vec<u32>,
    visited: Vec<bool>,
    gold: i64,
    /// The damage that the hero can still survive.
    health: i64,
    /// The gold in the rooms off the path.
    gold_left: i64,
}

impl Backtrack {
    fn new(rooms: &Rooms) -> Self {
        let numbers = (0..rooms.all.len() as u32).rev();
        Self {
            path: Vec::new(),
            sides_tried: Vec::new(),
            entries: numbers.filter(|&room| rooms.info(room).entry).collect(),
            visited: vec![false; rooms.all.len()],
            gold: 0,
            health: rooms.budget,
            gold_left: rooms.totals(&rooms.open).0,
        }
    }

    /// Makes one move. It prunes if it has a `ceiling`.
    #[inline]
    fn step(&mut self, rooms: &Rooms, ceiling: Option<&Ceiling>, best: &mut Best) -> Step {
        if let Some(at_most) = ceiling.and_then(|ceiling| self.too_little(rooms, ceiling, best)) {
            self.retreat(rooms);
            Step::Prune(at_most)
        } else if let Some(room) = self.next_untried(rooms) {
            self.advance(rooms, room);
            if self.gold > best.gold && rooms.may_stop(room, &self.visited) {
                best.offer(rooms, &self.path);
            }
            Step::Advance
        } else if self.path.is_empty() {
            Step::Done
        } else {
            self.retreat(rooms);
            Step::Retreat
        }
    }

    /// The most that the path could still gain, if it has just arrived and that cannot beat `best`.
    #[inline]
    fn too_little(&self, rooms: &Rooms, ceiling: &Ceiling, best: &Best) -> Option<i64> {
        if self.sides_tried.last() != Some(&0) {
            return None;
        }
        let at_most = ceiling.at_most(rooms, &self.path, self.health).min(self.gold_left);
        (self.gold + at_most <= best.gold).then_some(at_most)
    }

    /// The next entry, or the next of north, east, south and west that the hero can step to.
    #[inline]
    fn next_untried(&mut self, rooms: &Rooms) -> Option<u32> {
        let Some(&here) = self.path.last() else { return self.entries.pop() };
        let last = self.path.len() - 1;
        while let Some(&room) = rooms.around(here).get(usize::from(self.sides_tried[last])) {
            self.sides_tried[last] += 1;
            if self.may_enter(rooms, room) {
                return Some(room);
            }
        }
        None
    }

    #[inline]
    fn may_enter(&self, rooms: &Rooms, room: u32) -> bool {
        let info = rooms.info(room);
        info.open && !self.visited[room as usize] && i64::from(info.damage) <= self.health
    }

    #[inline]
    fn advance(&mut self, rooms: &Rooms, room: u32) {
        let info = rooms.info(room);
        self.path.push(room);
        self.sides_tried.push(0);
        self.visited[room as usize] = true;
        self.gold += i64::from(info.gold);
        self.gold_left -= i64::from(info.gold);
        self.health -= i64::from(info.damage);
    }

    /// Undoes the last advance.
    #[inline]
    fn retreat(&mut self, rooms: &Rooms) {
        let Some(room) = self.path.pop() else { return };
        let info = rooms.info(room);
        self.sides_tried.pop();
        self.visited[room as usize] = false;
        self.gold -= i64::from(info.gold);
        self.gold_left += i64::from(info.gold);
        self.health += i64::from(info.damage);
    }
}
