//! The best path so far, which every engine reports to.

use super::rooms::Rooms;

#[derive(Clone, Default)]
pub(super) struct Best {
    /// The rooms after the prefix.
    pub path: Vec<u32>,
    /// Its gold, or -1 while no way to finish the prefix is known.
    pub gold: i64,
    pub revision: u32,
}

impl Best {
    /// Keeps as much of `path` as is legal, if that is richer. It trusts no engine.
    pub fn offer(&mut self, rooms: &Rooms, path: &[u32]) {
        let mut visited = vec![false; rooms.all.len()];
        let (mut gold, mut damage, mut kept) = (0, 0, 0);
        for (index, &room) in path.iter().enumerate() {
            let info = rooms.info(room);
            let adjoins =
                if index == 0 { info.entry } else { rooms.around(path[index - 1]).contains(&room) };
            let legal =
                adjoins && info.open && !std::mem::replace(&mut visited[room as usize], true);
            debug_assert!(legal, "an engine offered a broken path");
            if !legal {
                break;
            }
            gold += i64::from(info.gold);
            damage += i64::from(info.damage);
            if gold > self.gold && damage <= rooms.budget && rooms.may_stop(room, &visited) {
                (self.gold, kept) = (gold, index + 1);
            }
        }
        if kept > 0 {
            self.path = path[..kept].to_vec();
            self.revision += 1;
        }
    }
}
