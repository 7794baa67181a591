//! A path as a doubly linked list over the rooms, so that a local change costs only its own size.
//!
//! [`NOWHERE`] closes the list into a ring: it comes before the first room and after the last.

use super::rooms::{NOWHERE, Rooms};

/// Towards the last room, or towards the first. `way ^ 1` is the other.
pub(super) type Way = usize;
pub(super) const ONWARD: Way = 0;
pub(super) const BACK: Way = 1;

const OFF: u32 = u32::MAX;

pub(super) struct LinkedPath {
    links: Vec<[u32; 2]>,
    /// The rooms on the path in no order, for picking one at random, and each one's index there.
    pub members: Vec<u32>,
    place: Vec<u32>,
    pub gold: i64,
    pub damage: i64,
}

impl LinkedPath {
    pub fn new(rooms: &Rooms, path: &[u32]) -> Self {
        let (links, place) = (vec![[NOWHERE; 2]; rooms.all.len()], vec![OFF; rooms.all.len()]);
        let mut linked = Self { links, members: Vec::new(), place, gold: 0, damage: 0 };
        linked.replace(rooms, NOWHERE, NOWHERE, ONWARD, path);
        linked
    }

    #[inline]
    pub fn holds(&self, room: u32) -> bool {
        self.place[room as usize] != OFF
    }

    #[inline]
    pub fn next(&self, room: u32, way: Way) -> u32 {
        self.links[room as usize][way & 1]
    }

    #[inline]
    pub fn link(&mut self, from: u32, to: u32, way: Way) {
        self.links[from as usize][way & 1] = to;
        self.links[to as usize][!way & 1] = from;
    }

    /// Links `rooms` in a row between `from` and `to`.
    pub fn thread(&mut self, mut from: u32, rooms: &[u32], to: u32, way: Way) {
        for &room in rooms {
            self.link(from, room, way);
            from = room;
        }
        self.link(from, to, way);
    }

    /// Puts `detour` in place of the rooms strictly between `from` and `to`.
    pub fn replace(&mut self, rooms: &Rooms, from: u32, to: u32, way: Way, detour: &[u32]) {
        let mut room = self.next(from, way);
        while room != to {
            let place = std::mem::replace(&mut self.place[room as usize], OFF);
            self.members.swap_remove(place as usize);
            if let Some(&moved) = self.members.get(place as usize) {
                self.place[moved as usize] = place;
            }
            self.gold -= i64::from(rooms.info(room).gold);
            self.damage -= i64::from(rooms.info(room).damage);
            room = self.next(room, way);
        }
        for &room in detour {
            self.place[room as usize] = self.members.len() as u32;
            self.members.push(room);
            self.gold += i64::from(rooms.info(room).gold);
            self.damage += i64::from(rooms.info(room).damage);
        }
        self.thread(from, detour, to, way);
    }

    /// Lists the rooms strictly between `from` and `to`.
    pub fn between(&self, from: u32, to: u32, way: Way, list: &mut Vec<u32>) {
        list.clear();
        let mut room = self.next(from, way);
        while room != to {
            list.push(room);
            room = self.next(room, way);
        }
    }
}
