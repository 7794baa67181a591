//! A bound from the map's bottlenecks. It ignores health, and settles combs and separate wings.
//!
//! Cut rooms split the map into blocks that form a tree. A path passes each cut room once, so the
//! blocks that it visits lie in a row in that tree, and the first holds an entry. Within a block it
//! alternates between the colours of a chessboard, so it must miss some rooms of the commoner one.
//! It assumes four neighbours, no revisits, and that nothing takes gold away.

use super::rooms::{NOWHERE, Rooms};

const IMPOSSIBLE: i64 = i64::MIN / 4;

/// The most gold to be had in the blocks below a room, going down a single row of them.
#[derive(Clone, Copy)]
struct Descent {
    anywhere: i64,
    to_an_entry: i64,
}

impl Descent {
    /// The best path that comes up from an entry by one descent and goes down the other.
    fn joined(self, other: Self) -> i64 {
        (self.to_an_entry + other.anywhere).max(self.anywhere + other.to_an_entry)
    }

    fn or(self, other: Self) -> Self {
        Self {
            anywhere: self.anywhere.max(other.anywhere),
            to_an_entry: self.to_an_entry.max(other.to_an_entry),
        }
    }
}

pub(super) fn bound(rooms: &Rooms) -> i64 {
    let stay = |entry| Descent { anywhere: 0, to_an_entry: if entry { 0 } else { IMPOSSIBLE } };
    let mut below: Vec<Descent> = rooms.all.iter().map(|info| stay(info.entry)).collect();
    let mut bound = rooms
        .all
        .iter()
        .filter(|info| info.entry)
        .map(|info| i64::from(info.gold))
        .max()
        .unwrap_or(0);
    for_each_block(rooms, &mut |top, members| {
        let gold = most_gold(rooms, top, members);
        let mut onward = Descent { anywhere: IMPOSSIBLE, to_an_entry: IMPOSSIBLE };
        for &member in members {
            bound = bound.max(gold + onward.joined(below[member as usize]));
            onward = onward.or(below[member as usize]);
        }
        bound = bound.max(gold + onward.joined(below[top as usize]));
        let gain = gold - i64::from(rooms.info(top).gold);
        let through =
            Descent { anywhere: onward.anywhere + gain, to_an_entry: onward.to_an_entry + gain };
        below[top as usize] = below[top as usize].or(through);
    });
    bound
}

/// The most gold on a path within one block.
fn most_gold(rooms: &Rooms, top: u32, members: &[u32]) -> i64 {
    let mut by_colour = [Vec::new(), Vec::new()];
    for &room in members.iter().chain([&top]) {
        let (cell, gold) = (rooms.cell_of(room), rooms.info(room).gold);
        by_colour[(cell.row + cell.col) as usize % 2].push(gold as u32);
    }
    by_colour.iter_mut().for_each(|golds| golds.sort_by_cached_key(|&gold| !gold));
    let most = by_colour[0].len().min(by_colour[1].len()) + 1;
    by_colour.into_iter().flat_map(|golds| golds.into_iter().take(most)).map(i64::from).sum()
}

/// Tarjan's algorithm. `visit` gets each block's top room and its other rooms, lower blocks first.
fn for_each_block(rooms: &Rooms, visit: &mut dyn FnMut(u32, &[u32])) {
    let (mut order, mut low) = (vec![0; rooms.all.len()], vec![0; rooms.all.len()]);
    let (mut pending, mut count) = (Vec::new(), 0);
    // Each room on the search path, its next side, and its place in `pending`.
    let mut stack = Vec::new();
    for &root in &rooms.open {
        let mut entering = root;
        loop {
            if rooms.info(entering).open && order[entering as usize] == 0 {
                count += 1;
                (order[entering as usize], low[entering as usize]) = (count, count);
                stack.push((entering, 0, pending.len()));
                pending.push(entering);
            }
            let Some((room, side, first)) = stack.pop() else { break };
            entering = rooms.around(room).get(side).copied().unwrap_or(NOWHERE);
            if side < 4 {
                stack.push((room, side + 1, first));
                if order[entering as usize] != 0 {
                    low[room as usize] = low[room as usize].min(order[entering as usize]);
                }
            } else if let Some(&(top, ..)) = stack.last() {
                low[top as usize] = low[top as usize].min(low[room as usize]);
                if low[room as usize] >= order[top as usize] {
                    visit(top, &pending[first..]);
                    pending.truncate(first);
                }
            }
        }
    }
}
