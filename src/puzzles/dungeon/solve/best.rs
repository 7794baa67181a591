//! The best path so far, which every engine reports to.

use super::rooms::Rooms;

pub(super) struct Best {
    /// The rooms after the prefix.
    pub path: Vec<u32>,
    /// Its gold, or -1 while no way to finish the prefix is known.
    pub gold: i64,
    pub revision: u32,
}

impl Best {
    /// Keeps `path` if it is richer, survives and stops legally. It must be a path from an entry.
    pub fn offer(&mut self, rooms: &Rooms, path: &[u32]) {
        let (gold, damage) = rooms.totals(path);
        let Some(&last) = path.last() else { return };
        let done_with = |near: &u32| !rooms.spot(*near).unvisited || path.contains(near);
        if gold > self.gold
            && damage <= rooms.budget
            && (!rooms.dead_end || rooms.around(last).iter().all(done_with))
        {
            *self = Self { path: path.to_vec(), gold, revision: self.revision + 1 };
        }
    }
}
