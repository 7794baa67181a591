//! The most gold that a path could still gain from where it stands, with the health that it has.
//!
//! Let the hero forget every room but the one that it just left, and so take a room's gold again on
//! coming back round to it. That can only add gold. And what such a walk can gain depends on its
//! last step and its health alone, so it fits in a table, filled from no health upwards.
//!
//! Assumes four neighbours, and that nothing heals or takes gold away. It ignores the stopping rule.

use crate::dungeon::solve::rooms::Rooms;
use crate::tuning::dungeon::BACKTRACK;
use crate::work::Meter;

/// Stands for what is not yet known, or has no limit: a harmless loop pays for ever.
const UNLIMITED: i32 = i32::MAX;

#[derive(Clone)]
pub(super) struct Ceiling {
    /// One level is 2 to this power of damage. A room's damage is rounded down, which adds walks.
    shift: u32,
    /// By level, then by room, and then by the side that the hero came in from.
    most: Vec<[i32; 4]>,
}

impl Ceiling {
    pub fn new(rooms: &Rooms) -> Self {
        let levels = (BACKTRACK.most_entries / rooms.all.len() as i64).max(1);
        let shift = (0..).find(|shift| rooms.budget >> shift < levels).unwrap_or(0);
        Self { shift, most: Vec::new() }
    }

    /// Fills the next level. Returns false if there is none.
    pub fn grow(&mut self, rooms: &Rooms, meter: &mut Meter) -> bool {
        let (size, first) = (rooms.all.len(), self.most.len());
        if (first / size) as i64 > rooms.budget >> self.shift {
            return false;
        }
        self.most.resize(first + size, [UNLIMITED; 4]);
        for &room in rooms.open.iter().cycle().take(BACKTRACK.passes * rooms.open.len()) {
            let mut gains = [0; 4];
            for (side, near) in rooms.around(room).into_iter().enumerate() {
                let info = rooms.info(near);
                let levels = (i64::from(info.damage) >> self.shift) as usize;
                if info.open && levels <= first / size {
                    let onward = self.most[first - levels * size + near as usize][side ^ 2];
                    gains[side] = onward.saturating_add(info.gold);
                }
            }
            let [north, east, south, west] = gains;
            let (upright, across) = (north.max(south), east.max(west));
            self.most[first + room as usize] =
                [south.max(across), west.max(upright), north.max(across), east.max(upright)];
        }
        meter.add(6 * BACKTRACK.passes * rooms.open.len());
        true
    }

    /// What a `path` that is not empty could still gain. It has no limit while the table is short.
    #[inline]
    pub fn at_most(&self, rooms: &Rooms, path: &[u32], health: i64) -> i64 {
        let here = path[path.len() - 1];
        let place = (health >> self.shift) as usize * rooms.all.len() + here as usize;
        let most = self.most.get(place).map_or(UNLIMITED, |most| match *path {
            [.., before, _] if before + 1 < here => most[0],
            [.., before, _] if before == here + 1 => most[1],
            [.., before, _] if before > here => most[2],
            [_, _, ..] => most[3],
            _ => most[0].max(most[1]),
        });
        if most == UNLIMITED { i64::MAX } else { most.into() }
    }
}
