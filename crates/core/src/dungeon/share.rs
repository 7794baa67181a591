//! A dungeon in a share code.

use super::model::{Dungeon, Room, Stop};
use crate::coder::{Coder, Numbers, Odds};
use crate::grid::Grid;

pub(super) fn code(coder: &mut Coder, given: Option<&Dungeon>) -> Option<Dungeon> {
    let rows = coder.side(given.map_or(0, Dungeon::rows), Dungeon::MAX_SIDE)?;
    let cols = coder.side(given.map_or(0, Dungeon::cols), Dungeon::MAX_SIDE)?;
    let dead_end = coder.flag(given.is_some_and(|given| given.stop == Stop::DeadEnd));
    let hp = given.map_or(0, |given| given.hp);
    let sign = if coder.flag(hp < 0) { -1 } else { 1 };
    let hp = sign * { Numbers::NEW }.code(coder, hp.unsigned_abs()) as i64;

    let (mut present, mut golds, mut damages) = (Odds::EVEN, Numbers::NEW, Numbers::NEW);
    let mut rooms = Grid::filled(rows, cols, None);
    for cell in rooms.cells() {
        let room = given.and_then(|given| given.room(cell));
        if coder.bit(&mut present, room.is_some()) {
            let Room { gold, damage } = room.unwrap_or_default();
            let gold = golds.code(coder, gold.into()).try_into().ok()?;
            let damage = damages.code(coder, damage.into()).try_into().ok()?;
            rooms[cell] = Some(Room::new(gold, damage));
        }
    }
    Dungeon::new(rooms, hp, if dead_end { Stop::DeadEnd } else { Stop::Anywhere }).ok()
}
