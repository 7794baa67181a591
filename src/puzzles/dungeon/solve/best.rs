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
    /// Keeps as much of `path` as survives and stops legally, if that is richer.
    /// `path` must be a simple path from an entry.
    pub fn offer(&mut self, rooms: &Rooms, path: &[u32]) {
        let mut visited = vec![false; if rooms.dead_end { rooms.spots.len() } else { 0 }];
        let (mut gold, mut damage, mut kept) = (0, 0, 0);
        for (index, &room) in path.iter().enumerate() {
            gold += i64::from(rooms.spot(room).gold);
            damage += i64::from(rooms.spot(room).damage);
            let may_stop = !rooms.dead_end || {
                visited[room as usize] = true;
                rooms
                    .around(room)
                    .iter()
                    .all(|&near| visited[near as usize] || !rooms.spot(near).unvisited)
            };
            if may_stop && damage <= rooms.budget && gold > self.gold {
                (self.gold, kept) = (gold, index + 1);
            }
        }
        if kept > 0 {
            self.path = path[..kept].to_vec();
            self.revision += 1;
        }
    }
}
