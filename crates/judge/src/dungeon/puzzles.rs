//! The dungeons that a solution is tried on.

use goldtrail_core::dungeon::{Dungeon, Room, Stop};
use goldtrail_core::grid::{Cell, Grid, SIDES};
use goldtrail_core::random::Random;

use super::backtrack::most_gold;
use crate::challenge::{SUITE_WORK, pick, winds_through};

/// From Edabit's "Dungeon Gold Farming". Each is its health and then its rows, in which a room is
/// `gold` or `gold/damage`.
pub(super) const EXAMPLES: &[&str] = &[
    "6: 0/3",
    "5: 6/2",
    "10: 5 0 8, 4/5 7 7/4, 1 5/4 0, 1/4 0 0",
    "1: 5/6 2/1, 4/10 1/1",
    "5: 2 4/3 7/3, 2 1/1 1/4, 8 9/4 5, 1 3/1 1",
];

pub(super) const TRAPS: &[&str] = &[
    // Damage equal to health, at once and in all.
    "3: 5/3",
    "3: 1/1 1/2",
    // Gold that can only be died for.
    "2: 1 7/5",
    // A border that lets no one in, and one with a single door.
    "1: 0/1 0/1 0/1, 0/1 5 0/1, 0/1 0/1 0/1",
    "2: 0/2 0/2 0/2, 0/2 5 0/1, 0/2 0/2 0/2",
    // Rooms that meet at a corner, or across the edge.
    "1: 1 0/1, 0/1 2",
    "1: 1 0/1 2",
    "1: 1, 0/1, 2",
    "1: 0/1 0/1 1, 2 0/1 0/1",
    // Three arms, of which a path has two.
    "1: 1 2 4, 0/1 8 0/1",
    // A prize behind empty rooms, and one that costs all the health.
    "9: 1 0 0 0 9",
    "4: 3/3 1 2/1 0 9/2",
    // Amounts that sort wrongly as text, or pass 16 bits.
    "1: 9 0/1 10",
    "1: 1000000 70000",
];

fn dungeon(rooms: Grid<Option<Room>>, hp: u32, stop: Stop) -> Dungeon {
    Dungeon::new(rooms, hp.into(), stop).expect("the amounts are within the limits")
}

fn filled(rows: u32, cols: u32, room: &mut dyn FnMut(Cell) -> Room) -> Grid<Option<Room>> {
    let mut rooms = Grid::filled(rows, cols, None);
    rooms.cells().for_each(|cell| rooms[cell] = Some(room(cell)));
    rooms
}

pub(super) fn written(text: &str, stop: Stop) -> Dungeon {
    let (mut amounts, mut rooms, mut rows) = (vec![0], Vec::new(), 1);
    for byte in text.bytes().chain([b' ']) {
        match (byte, amounts.last_mut()) {
            (b'0'..=b'9', Some(amount)) => *amount = *amount * 10 + u32::from(byte - b'0'),
            (b'/', _) => amounts.push(0),
            (b' ', _) => {
                rooms.push(Room::new(amounts[0], amounts.get(1).copied().unwrap_or(0)));
                amounts = vec![0];
            }
            _ => rows += u32::from(byte == b','),
        }
    }
    let cols = (rooms.len() as u32 - 1) / rows;
    let room = &mut |cell: Cell| rooms[(1 + cell.row * cols + cell.col) as usize];
    dungeon(filled(rows, cols, room), rooms[0].gold, stop)
}

/// Each dungeon draws its own mix, since a mistake often shows only where something is rare or rife.
pub(super) fn seeded(rows: u32, cols: u32, stop: Stop, random: &mut Random) -> Dungeon {
    let richest = pick(random, &[1, 3, 9, 9, 9, 9, 30, 99, 999, Room::MAX_VALUE]);
    let strongest = pick(random, &[1, 2, 3, 5, 5, 9, 9, 20, 300]);
    let empty = pick(random, &[0, 0, 20, 50]);
    let monsters = pick(random, &[0, 30, 50, 50, 70, 100, 100]);
    let lethal = pick(random, &[0, 0, 0, 10, 25, 40]);
    let is_fortress = rows.min(cols) > 2 && random.chance(20);
    let is_guarded = random.chance(25);

    let mut rooms = filled(rows, cols, &mut |_| {
        let damage = if random.chance(monsters) { random.between(1, strongest) } else { 0 };
        let least = if is_guarded { (richest * damage / strongest).max(1) } else { 1 };
        let most = if is_guarded { (least + richest / 4 + 1).min(richest) } else { richest };
        Room::new(if random.chance(empty) { 0 } else { random.between(least, most) }, damage)
    });
    // Health that some path spends exactly, or all but one point of.
    let mut hp = (damage_of_stroll(&rooms, random) + pick(random, &[0, 1, 1, 2])).clamp(1, 900);
    for cell in rooms.cells() {
        let odds = if is_fortress { 70 * u32::from(rooms.on_border(cell)) } else { lethal };
        if let Some(room) = rooms[cell].as_mut().filter(|_| random.chance(odds)) {
            room.damage = hp + pick(random, &[0, 0, 1, 7]);
        }
    }
    loop {
        let dungeon = dungeon(rooms.clone(), hp, stop);
        if most_gold(&dungeon, None, SUITE_WORK).is_some() {
            return dungeon;
        }
        hp = hp * 3 / 4 + 1;
        for _ in 0..rows.max(cols) / 2 {
            let cell = rooms.cell_at(random.below((rows * cols) as usize));
            rooms[cell].get_or_insert_default().damage = hp;
        }
    }
}

fn damage_of_stroll(rooms: &Grid<Option<Room>>, random: &mut Random) -> u32 {
    let mut path = vec![Cell::new(0, random.between(0, rooms.cols() - 1))];
    for _ in 0..random.below(rooms.items().len()) {
        let onward = rooms.around(path[path.len() - 1], &SIDES).filter(|it| !path.contains(it));
        let onward: Vec<Cell> = onward.collect();
        path.extend(onward.get(random.below(onward.len())));
    }
    path.iter().map(|&cell| rooms[cell].unwrap_or_default().damage).sum()
}

/// A long forced path between lethal rooms, or else a seeded dungeon.
pub(super) fn large(form: usize, rows: u32, cols: u32, stop: Stop, random: &mut Random) -> Dungeon {
    const HEALTH: u32 = 400;
    let (rows, cols) = match form {
        0 | 1 => return seeded(rows, cols, stop, random),
        // Plain backtracking takes the square of a corridor's length.
        2 if rows.is_multiple_of(2) => (1, (rows * cols).min(80)),
        2 => ((rows * cols).min(80), 1),
        _ => (rows, cols),
    };
    let rooms = filled(rows, cols, &mut |cell| {
        let is_open = match form {
            2 => true,
            3 => cell.row % (rows - 1) == 0 || cell.col % (cols - 1) == 0,
            _ => winds_through(cell, rows, cols, form == 4),
        };
        Room::new(random.between(1, 9), if is_open { random.between(0, 2) } else { HEALTH })
    });
    dungeon(rooms, HEALTH, stop)
}

/// Dungeons like the examples, from 2 x 2, with health for a path through about half of the rooms.
pub(super) fn rising(step: u32, stop: Stop, random: &mut Random) -> Option<Dungeon> {
    let side = |step: u32| (0..step / 2).fold(2_u32, |side, _| side.saturating_add(1 + side / 8));
    let (rows, cols) = (side(step), side(step.saturating_add(1)));
    (cols <= 64).then(|| {
        let room = &mut |_| {
            let damage = if random.chance(50) { random.between(1, 5) } else { 0 };
            Room::new(random.between(0, 9), damage)
        };
        dungeon(filled(rows, cols, room), 2 + rows * cols / 2, stop)
    })
}
