//! Lists the best hauls, by breaking ties against each known one.
//!
//! Best hauls have equal gold, so none contains another: a rival must miss a room of the known haul.
//! Multiply all gold by a scale, and take 1 off each of those rooms. If the scale is at least the
//! number of such rooms, no poorer path can make up for its loss, so a path beats the known one
//! exactly when it is a rival. One search therefore finds a rival or proves that there is none.
//!
//! A rival splits the hauls in two, by a room that it misses: those with that room, and those
//! without. Each family has one known haul, and is searched in the same way. A family's rooms are
//! required by a second tie-break, which outweighs the first. So n hauls take 2n - 1 searches.

use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::grid::Cell;

use super::solve;
use super::what_if::{RICHEST_ROOM, marks};
use crate::contract::reviewing::{Rival, Rivals};
use crate::search::Search;
use crate::work::Meter;

/// Scaled gold stays under this if it can, by testing only some rooms in each search. More needs
/// fewer searches, but leaves the simplex less precision to tell a difference of 1.
const COMFORTABLE_GOLD: u64 = 1 << 22;

/// The best hauls that have all of `with` and none of `without`.
struct Family {
    with: Vec<Cell>,
    without: Vec<Cell>,
    known: Vec<Cell>,
    /// The rooms of the known haul that some other in the family might miss.
    untested: Vec<Cell>,
}

/// A search for a haul that misses one of its family's last `rooms` untested rooms.
struct Trial {
    search: Box<dyn Search>,
    rooms: usize,
    /// The known path's scaled gold.
    to_beat: u64,
}

pub(super) struct DungeonRivals {
    dungeon: Dungeon,
    /// The trial is of the last.
    families: Vec<Family>,
    trial: Option<Trial>,
    seed: u64,
}

/// The rooms with gold on `path`.
pub(super) fn haul(dungeon: &Dungeon, path: &[Cell]) -> Vec<Cell> {
    path.iter().copied().filter(|&cell| gold_at(dungeon, cell) > 0).collect()
}

fn gold_at(dungeon: &Dungeon, cell: Cell) -> u64 {
    dungeon.room(cell).map_or(0, |room| room.gold.into())
}

impl DungeonRivals {
    pub fn new(dungeon: &Dungeon, best: &[Cell], seed: u64) -> Self {
        let (known, untested) = (best.to_vec(), haul(dungeon, best));
        let all = Family { with: Vec::new(), without: Vec::new(), known, untested };
        Self { dungeon: dungeon.clone(), families: vec![all], trial: None, seed }
    }
}

impl Family {
    /// `None` if the scaled gold would be too much for the solver.
    fn trial(&self, dungeon: &Dungeon, seed: u64) -> Option<Trial> {
        let richest = dungeon.rooms.cells().map(|cell| gold_at(dungeon, cell)).max()?;
        let scale_per_room = self.with.len() as u64 + 1;
        let gold_per_room = (richest + 1) * scale_per_room;
        if gold_per_room > RICHEST_ROOM {
            return None;
        }
        let rooms = self.untested.len().min((COMFORTABLE_GOLD / gold_per_room).max(1) as usize);
        let (tested, required) = (
            marks(dungeon, &self.untested[self.untested.len() - rooms..]),
            marks(dungeon, &self.with),
        );
        let mut scaled = dungeon.clone();
        for cell in dungeon.rooms.cells() {
            if let Some(room) = &mut scaled.rooms[cell] {
                let gold = room.gold * scale_per_room as u32 + u32::from(required[cell]);
                room.gold = gold * rooms as u32 - u32::from(tested[cell]);
            }
        }
        let mut search = solve::search_avoiding(&scaled, &[], &self.without, seed);
        search.adopt(&self.known);
        let to_beat = self.known.iter().map(|&cell| gold_at(&scaled, cell)).sum();
        Some(Trial { search, rooms, to_beat })
    }

    /// Leaves this family the hauls with some room that `rival` misses, and returns the others.
    fn split(&mut self, dungeon: &Dungeon, rival: &[Cell]) -> Option<Self> {
        let (visited, required) = (marks(dungeon, rival), marks(dungeon, &self.with));
        let missed = self.untested.remove(self.untested.iter().position(|&cell| !visited[cell])?);
        let mut untested = haul(dungeon, rival);
        untested.retain(|&cell| !required[cell]);
        let without = [&self.without[..], &[missed]].concat();
        let others = Self { with: self.with.clone(), without, known: rival.to_vec(), untested };
        self.with.push(missed);
        Some(others)
    }
}

impl Rivals for DungeonRivals {
    fn step(&mut self, meter: &mut Meter) -> Rival {
        let Some(family) = self.families.last_mut() else { return Rival::NoMore };
        if family.untested.is_empty() {
            self.families.pop();
            return Rival::Pending;
        }
        let Some(Trial { search, rooms, to_beat }) = &mut self.trial else {
            meter.add(100 * self.dungeon.rooms.items().len());
            self.trial = family.trial(&self.dungeon, self.seed);
            return if self.trial.is_some() { Rival::Pending } else { Rival::Undecided };
        };
        let progress = search.progress();
        if progress.gold > *to_beat {
            let rival = search.path();
            let Some(others) = family.split(&self.dungeon, &rival) else { return Rival::Undecided };
            self.families.push(others);
            self.trial = None;
            return Rival::Found(rival);
        }
        if progress.bound <= *to_beat {
            family.untested.truncate(family.untested.len() - *rooms);
            self.trial = None;
        } else {
            meter.add(search.step() as usize);
        }
        Rival::Pending
    }
}
