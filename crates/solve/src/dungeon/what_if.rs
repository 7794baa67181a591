//! The best path through some rooms and past others, as the best path of another dungeon.
//!
//! An avoided room is closed, like a lethal one, so it still keeps its neighbours from being dead
//! ends. A pinned room is baited with more gold than the dungeon holds, so that every path through
//! all the pins beats every other path.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::dungeon::rules::Walk;
use goldtrail_core::grid::{Cell, Grid, RING, SIDES};

use super::solve;
use crate::search::baited::{Bait, Baited};
use crate::search::{Conditions, Search};
use crate::unanswered::Unanswered;

/// The most gold that the solver's sums have room for: in one room, and in all the bait.
pub(super) const RICHEST_ROOM: u64 = 1 << 30;
const MOST_BAIT: u64 = 1 << 40;

pub(super) fn search(
    dungeon: &Dungeon,
    conditions: Conditions,
    seed: u64,
) -> Result<Box<dyn Search>> {
    let Conditions { prefix, avoid, .. } = conditions;
    let pins = conditions.pins(&dungeon.rooms, prefix)?;
    if pins.is_empty() {
        return Ok(solve::search_avoiding(dungeon, prefix, avoid, seed));
    }
    // A sum of rooms' gold keeps their common factor, by which the solver rounds its bounds.
    let golds = dungeon.rooms.items().iter().flatten().map(|room| u64::from(room.gold));
    let decisive = (golds.clone().sum::<u64>() + golds.max().unwrap_or(0)).max(1);
    let each = decisive.min(RICHEST_ROOM).min(MOST_BAIT / pins.len() as u64);
    let mut baited = dungeon.clone();
    for &cell in &pins {
        baited.rooms[cell].as_mut().ok_or(Unanswered::OutOfReach { cell })?.gold += each as u32;
    }
    let mut search = solve::search_avoiding(&baited, prefix, avoid, seed);
    search.adopt(&first_path(dungeon, conditions, &pins, false)?);
    search.adopt(&first_path(dungeon, conditions, &pins, true).unwrap_or_default());
    let gold = each * pins.len() as u64;
    let bait = Bait { gold, is_in_bound: true, is_decisive: each == decisive };
    Ok(Box::new(Baited::new(search, &dungeon.rooms, &pins, bait)))
}

/// Goes to the nearest pin each time, for as long as it can, and then on to a dead end. On a large
/// map the engines are slow to find far pins by themselves. Fails if no pin can be reached at all.
///
/// A path that touches itself or the border walls rooms off. If it is `wary`, it avoids that at
/// any cost in health.
fn first_path(
    dungeon: &Dungeon,
    conditions: Conditions,
    pins: &[Cell],
    wary: bool,
) -> Result<Vec<Cell>> {
    let (mut path, mut walk) = (conditions.prefix.to_vec(), dungeon.begin());
    for &cell in &path {
        dungeon.step(&mut walk, cell).ok();
    }
    conditions.avoid.iter().for_each(|&cell| walk.visited[cell] = true);
    let mut before = Grid::filled(dungeon.rows(), dungeon.cols(), None);
    let is_pin = marks(dungeon, pins);
    while let Some(leg) = cheapest_leg(dungeon, &walk, &is_pin, wary, &mut before) {
        for cell in leg {
            dungeon.step(&mut walk, cell).ok();
            path.push(cell);
        }
    }
    if path.len() == conditions.prefix.len() {
        return Err(Unanswered::OutOfReach { cell: pins[0] }.into());
    }
    while let (Some(at), Err(_)) = (walk.at, dungeon.may_stop(&walk)) {
        let mut sides = dungeon.rooms.around(at, &SIDES);
        let Some(next) = sides.find(|&cell| dungeon.step(&mut walk, cell).is_ok()) else { break };
        path.push(next);
    }
    Ok(path)
}

/// The survivable way on from `walk` to a pin, with the least damage before it, by Dijkstra's
/// algorithm. `before` is empty between calls, so that a leg costs only the rooms that it looks at.
fn cheapest_leg(
    dungeon: &Dungeon,
    walk: &Walk,
    is_pin: &Grid<bool>,
    wary: bool,
    before: &mut Grid<Option<Cell>>,
) -> Option<Vec<Cell>> {
    // A key holds the touches, the damage and the steps, so that a harmless leg is also short.
    const STEP_BITS: u32 = 17;
    const TOUCH: u64 = 1 << 54;
    let rooms = &dungeon.rooms;
    let (mut queue, mut seen, mut key, mut from) = (BinaryHeap::new(), Vec::new(), 0, None);
    let mut doors: Vec<_> = match walk.at {
        Some(at) => rooms.around(at, &SIDES).collect(),
        None => rooms.cells().filter(|&cell| rooms.on_border(cell)).collect(),
    };
    let pin = 'search: loop {
        for to in doors.drain(..).filter(|&to| !walk.visited[to]) {
            let Some(room) = rooms[to] else { continue };
            let touches = wary
                && (rooms.on_border(to) || rooms.around(to, &RING).any(|near| walk.visited[near]));
            let key = key + (u64::from(room.damage) << STEP_BITS) + 1;
            let key = if touches { key.checked_add(TOUCH).unwrap_or(key) } else { key };
            if before[to].is_none() && (((key % TOUCH) >> STEP_BITS) as i64) < walk.health {
                before[to] = Some(from.unwrap_or(to));
                seen.push(to);
                if is_pin[to] {
                    break 'search to;
                }
                queue.push(Reverse((key, rooms.index_of(to) as u32)));
            }
        }
        let Reverse((cheapest, index)) = queue.pop()?;
        let at = rooms.cell_at(index as usize);
        (key, from) = (cheapest, Some(at));
        doors.extend(rooms.around(at, &SIDES));
    };
    let back = std::iter::successors(Some(pin), |&at| before[at].filter(|&it| it != at));
    let mut leg: Vec<_> = back.collect();
    leg.reverse();
    seen.into_iter().for_each(|cell| before[cell] = None);
    Some(leg)
}

/// Which cells are among `cells`.
pub(super) fn marks(dungeon: &Dungeon, cells: &[Cell]) -> Grid<bool> {
    let mut marks = Grid::filled(dungeon.rows(), dungeon.cols(), false);
    cells.iter().for_each(|&cell| marks[cell] = true);
    marks
}
