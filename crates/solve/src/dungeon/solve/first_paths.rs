//! Paths that take no search: rich branches of simple trees, and snakes that hug the walls.
//!
//! They give a first answer at once, and they are often the optimum of a regular, drawn dungeon.

use super::rooms::{NOWHERE, Rooms};

/// The richest of the cheapest approaches, which is how a deep prize is reached.
pub(super) fn richest_approach(rooms: &Rooms) -> Vec<u32> {
    richest_branch(rooms, &rooms.open, &rooms.approach, false)
}

/// From an entry to the richest far end, back to the richest entry, and out again. On a map with no
/// loops, such as a comb, this is the best path unless health runs out.
pub(super) fn crossing(rooms: &Rooms) -> Vec<u32> {
    let mut path = vec![rooms.open[0]];
    for to_entry in [false, true, false] {
        let root = path[path.len() - 1];
        let (mut order, mut parent) = (vec![root], vec![NOWHERE; rooms.all.len()]);
        let mut next = 0;
        while let Some(&room) = order.get(next) {
            next += 1;
            for near in rooms.around(room) {
                if rooms.info(near).open && near != root && parent[near as usize] == NOWHERE {
                    parent[near as usize] = room;
                    order.push(near);
                }
            }
        }
        path = richest_branch(rooms, &order, &parent, to_entry);
    }
    path
}

/// The richest path down from a root of a forest, in whose `order` parents come first.
fn richest_branch(rooms: &Rooms, order: &[u32], parent: &[u32], to_entry: bool) -> Vec<u32> {
    let mut gold = vec![0; rooms.all.len()];
    let mut richest = NOWHERE;
    for &room in order {
        let info = rooms.info(room);
        gold[room as usize] = gold[parent[room as usize] as usize] + i64::from(info.gold);
        let richer = richest == NOWHERE || gold[room as usize] > gold[richest as usize];
        if richer && (info.entry || !to_entry) {
            richest = room;
        }
    }
    let back = std::iter::successors(Some(richest), |&room| Some(parent[room as usize]));
    let mut path: Vec<u32> = back.take_while(|&room| room != NOWHERE).collect();
    path.reverse();
    path
}

/// How many different snakes there are.
pub(super) const SNAKES: usize = 8;

/// From the first or last entry, always takes the first survivable side in a fixed order, and the
/// next side when that one is a blind alley. On an open floor it winds through every room.
pub(super) fn snake(rooms: &Rooms, which: usize) -> Vec<u32> {
    let order = [[0, 2, 1, 3], [1, 3, 2, 0], [2, 0, 3, 1], [3, 1, 0, 2]][which / 2];
    let mut entries = (0..rooms.all.len() as u32).filter(|&room| rooms.info(room).entry);
    let mut next = if which.is_multiple_of(2) { entries.next() } else { entries.next_back() };
    let mut free: Vec<bool> = rooms.all.iter().map(|info| info.open).collect();
    let (mut path, mut left) = (Vec::new(), rooms.budget);
    while let Some(room) = next {
        path.push(room);
        free[room as usize] = false;
        left -= i64::from(rooms.info(room).damage);
        let mut steps = order
            .iter()
            .map(|&side| rooms.around(room)[side])
            .filter(|&near| free[near as usize] && i64::from(rooms.info(near).damage) <= left);
        let leads_on = |&near: &u32| rooms.around(near).iter().any(|&on| free[on as usize]);
        next = steps.clone().find(leads_on).or_else(|| steps.next());
    }
    path
}
