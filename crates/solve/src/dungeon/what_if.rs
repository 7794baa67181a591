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
use goldtrail_core::grid::{Cell, Grid, SIDES};

use super::solve;
use crate::search::baited::{Bait, Baited};
use crate::search::{Conditions, Search};
use crate::unanswered::Unanswered;

/// The most gold that the solver's sums have room for: in one room, and in all the bait.
pub(super) const RICHEST_ROOM: u64 = 1 << 30;
const MOST_BAIT: u64 = 1 << 40;
/// A first path is laid through up to this many pins. Each costs a pass over the dungeon.
const MOST_PINS_TO_JOIN: usize = 32;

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
    if pins.len() <= MOST_PINS_TO_JOIN {
        search.adopt(&first_path(dungeon, conditions, pins.clone())?);
    }
    let gold = each * pins.len() as u64;
    let bait = Bait { gold, is_in_bound: true, is_decisive: each == decisive };
    Ok(Box::new(Baited::new(search, &dungeon.rooms, &pins, bait)))
}

/// Goes to the nearest pin each time, for as long as it can, and then on to a dead end. On a large
/// map the engines are slow to find far pins by themselves. Fails if no pin can be reached at all.
fn first_path(dungeon: &Dungeon, conditions: Conditions, mut pins: Vec<Cell>) -> Result<Vec<Cell>> {
    let (mut path, mut walk) = (conditions.prefix.to_vec(), dungeon.begin());
    for &cell in &path {
        dungeon.step(&mut walk, cell).ok();
    }
    conditions.avoid.iter().for_each(|&cell| walk.visited[cell] = true);
    while let Some(leg) = cheapest_leg(dungeon, &walk, &pins) {
        for cell in leg {
            dungeon.step(&mut walk, cell).ok();
            path.push(cell);
        }
        pins.retain(|&pin| !walk.visited[pin]);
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

/// The survivable way on from `walk` to any of `pins` with the least damage, by Dijkstra's algorithm.
fn cheapest_leg(dungeon: &Dungeon, walk: &Walk, pins: &[Cell]) -> Option<Vec<Cell>> {
    // A key holds the damage and then the steps, so that a harmless leg is also short.
    const STEP_BITS: u32 = 20;
    let rooms = &dungeon.rooms;
    let mut before = Grid::filled(rooms.rows(), rooms.cols(), None);
    let mut queue = BinaryHeap::new();
    let mut from = None;
    let mut key = 0;
    let mut doors: Vec<_> =
        rooms.cells().filter(|&to| dungeon.may_step(walk, to).is_ok()).collect();
    loop {
        for to in doors.drain(..).filter(|&to| !walk.visited[to]) {
            let Some(room) = rooms[to] else { continue };
            let key = key + (u64::from(room.damage) << STEP_BITS) + 1;
            if before[to].is_none() && ((key >> STEP_BITS) as i64) < walk.health {
                before[to] = Some(from.unwrap_or(to));
                queue.push(Reverse((key, rooms.index_of(to) as u32)));
            }
        }
        let Reverse((cheapest, index)) = queue.pop()?;
        let at = rooms.cell_at(index as usize);
        if pins.contains(&at) {
            let back = std::iter::successors(Some(at), |&at| before[at].filter(|&it| it != at));
            let mut leg: Vec<_> = back.collect();
            leg.reverse();
            return Some(leg);
        }
        (key, from) = (cheapest, Some(at));
        doors.extend(rooms.around(at, &SIDES));
    }
}
