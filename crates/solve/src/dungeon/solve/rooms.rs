//! What is left to search once the prefix is walked and the hopeless rooms are dropped.
//!
//! Rooms are numbered as the nodes of a route problem: a grid with a closed margin, so that a
//! neighbour is a fixed offset away. A room is open only if some legal path reaches it, found by
//! Dijkstra's algorithm on damage. Gold and damage are divided by their common factors, which
//! rounds every bound down to a total that rooms can really add up to.
//! Dropping rooms assumes that nothing heals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use goldtrail_core::dungeon::rules::Walk;
use goldtrail_core::dungeon::{Dungeon, Stop};
use goldtrail_core::grid::{Cell, SIDES};

use crate::lp::gcd;

/// No room: a corner of the margin.
pub(super) const NOWHERE: u32 = 0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct RoomInfo {
    pub gold: i32,
    pub damage: i32,
    /// Some path reaches it.
    pub open: bool,
    /// A path may begin here.
    pub entry: bool,
    /// An unvisited room, open or not. Under the dead-end rule, no path ends beside one.
    pub unvisited: bool,
}

#[derive(Clone)]
pub(super) struct Rooms {
    /// By number, the margin included.
    pub all: Vec<RoomInfo>,
    pub width: u32,
    /// The open rooms, from the cheapest to reach to the dearest. The first is an entry.
    pub open: Vec<u32>,
    /// The room before each on its cheapest approach, or [`NOWHERE`] at an entry.
    pub approach: Vec<u32>,
    /// The most damage that a path may take. It is at most the total.
    pub budget: i64,
    pub dead_end: bool,
    /// What one unit of `RoomInfo::gold` is worth.
    pub gold_unit: u64,
}

impl Rooms {
    pub fn new(dungeon: &Dungeon, walked: &Walk) -> Self {
        let width = dungeon.cols() + 2;
        let size = (width * (dungeon.rows() + 2)) as usize;
        let mut rooms = Self {
            all: vec![RoomInfo::default(); size],
            width,
            open: Vec::new(),
            approach: vec![NOWHERE; size],
            budget: walked.health - 1,
            dead_end: dungeon.stop == Stop::DeadEnd,
            gold_unit: 1,
        };
        for cell in dungeon.rooms.cells().filter(|&cell| !walked.visited[cell]) {
            if let Some(room) = dungeon.rooms[cell] {
                let (gold, damage) = (room.gold as i32, room.damage as i32);
                let entry = dungeon.may_step(walked, cell).is_ok();
                let index = rooms.room_at(cell) as usize;
                rooms.all[index] = RoomInfo { gold, damage, open: false, entry, unvisited: true };
            }
        }
        rooms.open_reachable();
        rooms.divide_by_common_factors();
        rooms
    }

    /// An avoided room is as closed as a visited one, but still counts as unvisited.
    pub fn avoiding(dungeon: &Dungeon, mut walked: Walk, avoid: &[Cell]) -> Self {
        avoid.iter().for_each(|&cell| walked.visited[cell] = true);
        let mut rooms = Self::new(dungeon, &walked);
        for &cell in avoid {
            let index = rooms.room_at(cell) as usize;
            rooms.all[index].unvisited = dungeon.rooms[cell].is_some();
        }
        rooms
    }

    #[inline]
    pub fn info(&self, room: u32) -> RoomInfo {
        self.all[room as usize]
    }

    /// The four neighbours, in the order of [`SIDES`].
    #[inline]
    pub fn around(&self, room: u32) -> [u32; SIDES.len()] {
        [room - self.width, room + 1, room + self.width, room - 1]
    }

    pub fn room_at(&self, cell: Cell) -> u32 {
        (cell.row + 1) * self.width + cell.col + 1
    }

    pub fn cell_of(&self, room: u32) -> Cell {
        Cell::new(room / self.width - 1, room % self.width - 1)
    }

    pub fn cells_of(&self, path: &[u32]) -> Vec<Cell> {
        path.iter().map(|&room| self.cell_of(room)).collect()
    }

    /// The open rooms where a path may begin.
    pub fn entries(&self) -> impl Iterator<Item = u32> {
        self.open.iter().copied().filter(|&room| self.info(room).entry)
    }

    /// The open rooms with gold.
    pub fn prizes(&self) -> impl Iterator<Item = u32> {
        self.open.iter().copied().filter(|&room| self.info(room).gold > 0)
    }

    /// The total gold and damage of some rooms.
    pub fn totals(&self, rooms: &[u32]) -> (i64, i64) {
        rooms.iter().map(|&room| self.info(room)).fold((0, 0), |(gold, damage), info| {
            (gold + i64::from(info.gold), damage + i64::from(info.damage))
        })
    }

    /// Whether the stopping rule lets a path that has `visited` these rooms end in `room`.
    #[inline]
    pub fn may_stop(&self, room: u32, visited: &[bool]) -> bool {
        let is_done_with = |&near: &u32| visited[near as usize] || !self.info(near).unvisited;
        !self.dead_end || self.around(room).iter().all(is_done_with)
    }

    /// Whether the stopping rule lets some path end in `room`.
    pub fn may_end_in(&self, room: u32) -> bool {
        !self.dead_end
            || self
                .around(room)
                .iter()
                .all(|&near| self.info(near).open || !self.info(near).unvisited)
    }

    /// Where each room goes, if the dungeon looks the same once it is flipped as the bits of `turn` say:
    /// top to bottom, left to right, and in the diagonal. A prefix, or a room to visit or avoid,
    /// changes some room's info, and so counts.
    pub fn mirrored(&self, turn: u32) -> Option<Vec<u32>> {
        let (width, height) = (self.width, self.all.len() as u32 / self.width);
        let image = |room: u32| {
            let (row, col) = (room / width, room % width);
            let row = if turn & 1 == 0 { row } else { height - 1 - row };
            let col = if turn & 2 == 0 { col } else { width - 1 - col };
            let image = if turn & 4 == 0 { row * width + col } else { col * width + row };
            ((turn & 4 == 0 || width == height) && self.info(image) == self.info(room))
                .then_some(image)
        };
        (0..self.all.len() as u32).map(image).collect()
    }

    fn open_reachable(&mut self) {
        // Damage is paid on entering, so the first approach to a room is its cheapest. A key holds
        // the damage so far, then the order of discovery, which keeps approaches short among ties.
        const ORDER_BITS: u32 = 20;
        let mut queue = BinaryHeap::new();
        let mut found = 0;
        let mut discover =
            |rooms: &mut Self, queue: &mut BinaryHeap<_>, room: u32, from: u32, before: u64| {
                let info = &mut rooms.all[room as usize];
                let damage = before + info.damage as u64;
                if info.unvisited && !info.open && damage as i64 <= rooms.budget {
                    info.open = true;
                    rooms.approach[room as usize] = from;
                    queue.push(Reverse((damage << ORDER_BITS | found, room)));
                    found += 1;
                }
            };
        for room in 0..self.all.len() as u32 {
            if self.info(room).entry {
                discover(self, &mut queue, room, NOWHERE, 0);
            }
        }
        while let Some(Reverse((key, room))) = queue.pop() {
            self.open.push(room);
            for near in self.around(room) {
                discover(self, &mut queue, near, room, key >> ORDER_BITS);
            }
        }
    }

    fn divide_by_common_factors(&mut self) {
        let (mut gold_unit, mut damage_unit) = (0, 0);
        for &room in &self.open {
            gold_unit = gcd(self.info(room).gold.into(), gold_unit);
            damage_unit = gcd(self.info(room).damage.into(), damage_unit);
        }
        let (gold_unit, damage_unit) = (gold_unit.max(1) as i32, damage_unit.max(1) as i32);
        for &room in &self.open {
            self.all[room as usize].gold /= gold_unit;
            self.all[room as usize].damage /= damage_unit;
        }
        self.gold_unit = gold_unit as u64;
        self.budget = (self.budget / i64::from(damage_unit)).min(self.totals(&self.open).1);
    }
}
