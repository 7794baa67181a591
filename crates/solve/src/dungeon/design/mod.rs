//! Version 2's dungeons: a symmetric floor plan, whose rooms are halls, lures, hoards and traps.
//! Every choice here is frozen.

mod players;

use goldtrail_core::dungeon::{Dungeon, Room, Stop};
use goldtrail_core::grid::{Cell, Grid, SIDES};
use goldtrail_core::random::Random;

use crate::contract::generating::{Difficulty, Players};

pub(super) fn design(
    (rows, cols): (u32, u32),
    level: Difficulty,
    random: &mut Random,
) -> Option<(Dungeon, Players)> {
    let plan = floor_plan(rows, cols, random)?;
    let rooms = plan.items().iter().map(|&is_room| is_room.then(|| room(level, random)));
    let rooms = Grid::from_items(rows, cols, rooms.collect());
    // Health grows with the side and not the area, so that a path can be held in the head.
    let hp = (rows * cols).isqrt() * level.pick([18, 24, 28]) / 10 + random.between(0, 2);
    let dungeon = Dungeon::new(rooms, hp.into(), Stop::Anywhere).ok()?;
    let players = players::measure(&dungeon);
    Some((dungeon, players))
}

/// Which places are rooms. The gaps are mirrored or turned about the middle, and cut no room off.
fn floor_plan(rows: u32, cols: u32, random: &mut Random) -> Option<Grid<bool>> {
    let mut plan = Grid::filled(rows, cols, true);
    let (flips_rows, flips_cols) = [(true, true), (false, true), (true, false)][random.below(3)];
    for _ in 0..random.between(rows * cols / 25, rows * cols / 14) {
        let Cell { row, col } = plan.cell_at(random.below(plan.items().len()));
        let twin_row = if flips_rows { rows - 1 - row } else { row };
        let twin_col = if flips_cols { cols - 1 - col } else { col };
        (plan[Cell::new(row, col)], plan[Cell::new(twin_row, twin_col)]) = (false, false);
    }
    let mut unreached = plan.clone();
    let mut front = vec![plan.cells().find(|&cell| plan[cell])?];
    while let Some(cell) = front.pop() {
        if std::mem::take(&mut unreached[cell]) {
            front.extend(plan.around(cell, &SIDES));
        }
    }
    (!unreached.items().contains(&true)).then_some(plan)
}

fn room(level: Difficulty, random: &mut Random) -> Room {
    let (gold, damage) = match random.below(100) {
        // A hall.
        0..20 => ([0, level.pick([3, 2, 1])], [0, 0]),
        // A fair trade.
        20..45 => ([1, 4], [1, 2]),
        // A lure looks rich, and wastes the health that a hoard needs.
        45..70 => ([level.pick([2, 4, 5]), 8], [3, 5]),
        // A trap, which may be the way to something.
        70..84 => ([0, 1], [1, 4]),
        // A hoard.
        _ => ([7, 9], [1, 3]),
    };
    Room::new(random.between(gold[0], gold[1]), random.between(damage[0], damage[1]))
}
