//! Draws a dungeon, and measures how much gold greedy play misses in it.

use super::{Candidate, GenerateOptions, between, chance, optimum};
use crate::error::Result;
use crate::grid::{Cell, Grid, SIDES};
use crate::puzzles::Referee;
use crate::random::Random;
use crate::{Dungeon, Puzzle, Room, Stop};

/// The hardness that easy, medium and hard aim for.
pub(super) const AIMS: [u32; 3] = [60, 190, 340];

pub(super) fn draw(options: &GenerateOptions, random: &mut Random) -> Result<Candidate> {
    let GenerateOptions { rows, cols, difficulty, .. } = *options;
    let mut rooms = Grid::filled(rows, cols, None);
    let mut all_damage = 0;
    for cell in rooms.cells() {
        let room = if chance(random, difficulty.pick([45, 50, 55])) {
            // Stronger monsters guard more gold, so none is plainly to be avoided.
            let damage = between(random, 1, difficulty.pick([4, 5, 6]));
            Room::new(between(random, damage, 9), damage)
        } else {
            Room::new(between(random, 0, difficulty.pick([6, 5, 4])), 0)
        };
        all_damage += room.damage;
        rooms[cell] = Some(room);
    }
    // Health to survive any one room, and a share of them all.
    let hp = 7 + all_damage * difficulty.pick([10, 20, 30]) / 100;
    let dungeon = Dungeon::new(rooms, hp.into(), Stop::Anywhere)?;
    let greedy = dungeon.rooms.cells().map(|entry| greedy_gold(&dungeon, entry)).max().unwrap_or(0);
    let puzzle = Puzzle::Dungeon(dungeon);
    let best = optimum(&puzzle)?;
    Ok(Candidate { puzzle, hardness: (best - greedy) * 1000 / best.max(1) })
}

/// The gold from entering at `entry`, and always taking the neighbour with the most gold for its
/// damage. Of equals, the last of north, east, south and west is taken.
fn greedy_gold(dungeon: &Dungeon, entry: Cell) -> u64 {
    let appeal =
        |&cell: &Cell| dungeon.room(cell).map(|room| (room.gold + 1) * 840 / (room.damage + 1));
    let mut walk = dungeon.begin();
    let mut next = Some(entry);
    while let Some(at) = next.filter(|&to| dungeon.step(&mut walk, to).is_ok()) {
        let legal =
            dungeon.rooms.around(at, &SIDES).filter(|&to| dungeon.may_step(&walk, to).is_ok());
        next = legal.max_by_key(appeal);
    }
    walk.gold
}
