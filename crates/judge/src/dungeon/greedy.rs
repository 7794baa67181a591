//! Greedy play as people write it. Each breaks ties in their own way, so every way is followed.

use goldtrail_core::dungeon::rules::Walk;
use goldtrail_core::dungeon::{Dungeon, Room};
use goldtrail_core::grid::{Cell, SIDES};

/// How much a room draws the player.
type Appeal = fn(gold: f64, damage: f64) -> f64;

const APPEALS: [Appeal; 6] = [
    |gold, _| gold,
    |gold, damage| gold - damage,
    |gold, damage| gold / (damage + 1.0),
    |gold, damage| gold / damage.max(1.0),
    |gold, damage| (gold + 1.0) / (damage + 1.0),
    |_, damage| -damage,
];

pub(crate) struct Greedy {
    appeal: Appeal,
    /// Otherwise it enters by the most appealing room alone.
    tries_every_entry: bool,
    /// Otherwise it stops when the most appealing room would kill it.
    avoids_lethal_rooms: bool,
}

impl Greedy {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..4 * APPEALS.len()).map(|index| Self {
            appeal: APPEALS[index / 4],
            tries_every_entry: index & 1 == 0,
            avoids_lethal_rooms: index & 2 == 0,
        })
    }

    /// Whether some way to break the ties brings out `gold`. `None` if that takes more than `work`.
    pub fn can_bring(&self, dungeon: &Dungeon, gold: u64, mut work: u32) -> Option<bool> {
        let mut entries: Vec<Cell> =
            dungeon.rooms.cells().filter(|&cell| dungeon.rooms.on_border(cell)).collect();
        let outside = dungeon.begin();
        if !self.tries_every_entry {
            self.keep_favourites(dungeon, &outside, &mut entries);
        }
        let (mut can_match, mut must_exceed) = (entries.is_empty() && gold == 0, false);
        for entry in entries {
            let mut hauls = Vec::new();
            self.play(dungeon, outside.clone(), entry, &mut hauls, &mut work)?;
            can_match |= hauls.contains(&gold);
            must_exceed |= self.tries_every_entry && hauls.iter().all(|&haul| haul > gold);
        }
        Some(can_match && !must_exceed)
    }

    fn keep_favourites(&self, dungeon: &Dungeon, walk: &Walk, cells: &mut Vec<Cell>) {
        let appeal = |&cell: &Cell| {
            let Room { gold, damage, .. } = dungeon.room(cell).unwrap_or_default();
            (self.appeal)(gold.into(), damage.into())
        };
        cells.retain(|&cell| !self.avoids_lethal_rooms || dungeon.may_step(walk, cell).is_ok());
        let most = cells.iter().map(appeal).fold(f64::MIN, f64::max);
        cells.retain(|cell| appeal(cell) == most);
    }

    /// Adds the gold of every walk that steps to `cell` next.
    fn play(
        &self,
        dungeon: &Dungeon,
        mut walk: Walk,
        cell: Cell,
        hauls: &mut Vec<u64>,
        work: &mut u32,
    ) -> Option<()> {
        *work = work.checked_sub(1)?;
        let mut next = Vec::new();
        if dungeon.step(&mut walk, cell).is_ok() {
            next.extend(dungeon.rooms.around(cell, &SIDES).filter(|&it| !walk.visited[it]));
            self.keep_favourites(dungeon, &walk, &mut next);
        }
        if next.is_empty() {
            // A greedy player may or may not have heard of the stopping rule.
            hauls.extend([walk.gold, if dungeon.may_stop(&walk).is_ok() { walk.gold } else { 0 }]);
        }
        next.into_iter().try_for_each(|to| self.play(dungeon, walk.clone(), to, hauls, work))
    }
}
