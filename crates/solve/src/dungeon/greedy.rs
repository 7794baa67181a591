//! Greedy play: the baseline that a good dungeon beats. The generator's choices rest on it, so it
//! may never change.

use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::dungeon::rules::Walk;
use goldtrail_core::grid::{Cell, SIDES};

/// The most gold, over all entries, from always stepping to the neighbour with the most gold for
/// its damage. A walk that ends where it may not stop is worth nothing.
pub fn greedy_gold(dungeon: &Dungeon) -> u64 {
    let entries = dungeon.rooms.cells().filter(|&cell| dungeon.rooms.on_border(cell));
    entries.map(|entry| gold_from(dungeon, entry)).max().unwrap_or(0)
}

/// A room's appeal is (gold + 1) / (damage + 1). Of equals, the last of north, east, south and
/// west is taken.
pub(super) fn next_room(dungeon: &Dungeon, walk: &Walk, at: Cell) -> Option<Cell> {
    let room = |cell| dungeon.room(cell).unwrap_or_default();
    let cross = |a: Cell, b: Cell| u64::from(room(a).gold + 1) * u64::from(room(b).damage + 1);
    let legal = dungeon.rooms.around(at, &SIDES).filter(|&to| dungeon.may_step(walk, to).is_ok());
    legal.max_by(|&a, &b| cross(a, b).cmp(&cross(b, a)))
}

fn gold_from(dungeon: &Dungeon, entry: Cell) -> u64 {
    let mut walk = dungeon.begin();
    let mut next = Some(entry);
    while let Some(at) = next.filter(|&to| dungeon.step(&mut walk, to).is_ok()) {
        next = next_room(dungeon, &walk, at);
    }
    if dungeon.may_stop(&walk).is_ok() { walk.gold } else { 0 }
}

#[cfg(test)]
mod tests {
    use goldtrail_core::dungeon::{Room, Stop};

    use super::*;

    #[test]
    fn greedy_play_takes_the_cheap_room_and_obeys_the_stopping_rule() {
        let row = [(0, 9), (3, 0), (4, 1), (8, 4), (0, 9)].map(|(g, m)| Some(Room::new(g, m)));
        let gold = |hp, stop| greedy_gold(&Dungeon::from_rows(&[row], hp, stop).unwrap());
        assert_eq!(gold(6, Stop::Anywhere), 15);
        assert_eq!(gold(5, Stop::Anywhere), 8);
        assert_eq!(gold(6, Stop::DeadEnd), 0);
    }
}
