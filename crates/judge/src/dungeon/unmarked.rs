//! Backtracking that leaves its marks behind. Its answer depends on the order of its steps and on
//! where it makes its marks, so there is one for each way in which people write it.

use goldtrail_core::diagnostics::Refusal;
use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::dungeon::rules::Walk;
use goldtrail_core::grid::{Cell, Offset, SIDES};

/// Which marks are still there at the next entry.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Memory {
    None,
    All,
    AllButEntry,
    /// But an entry is tried even if it is marked.
    AllUnchecked,
}

/// The order of the entries.
#[derive(Clone, Copy)]
enum Entries {
    Reading,
    SidesFirst,
    EndsFirst,
}

pub(crate) struct Unmarked {
    moves: [Offset; 4],
    memory: Memory,
    entries: Entries,
    marks_lethal_rooms: bool,
    /// It lists a room's unmarked neighbours before it goes to any of them.
    lists_first: bool,
}

impl Unmarked {
    pub fn all() -> impl Iterator<Item = Self> {
        // Each takes one digit of a number in mixed bases.
        (0..24 * 4 * 3 * 2 * 2).map(|mut index: usize| {
            let mut digit = |base| (index % base, index /= base).0;
            let mut moves = SIDES;
            (1..4).for_each(|last| moves.swap(last, digit(last + 1)));
            let memories = [Memory::None, Memory::All, Memory::AllButEntry, Memory::AllUnchecked];
            Self {
                moves,
                memory: memories[digit(4)],
                entries: [Entries::Reading, Entries::SidesFirst, Entries::EndsFirst][digit(3)],
                marks_lethal_rooms: digit(2) == 1,
                lists_first: digit(2) == 1,
            }
        })
    }

    pub fn most_gold(&self, dungeon: &Dungeon) -> u64 {
        let (rows, cols) = (dungeon.rows(), dungeon.cols());
        let sides = (0..rows).flat_map(|row| [Cell::new(row, 0), Cell::new(row, cols - 1)]);
        let ends = (0..cols).flat_map(|col| [Cell::new(0, col), Cell::new(rows - 1, col)]);
        let entries: &mut dyn Iterator<Item = Cell> = match self.entries {
            Entries::Reading => &mut dungeon.rooms.cells(),
            Entries::SidesFirst => &mut sides.chain(ends),
            Entries::EndsFirst => &mut ends.chain(sides),
        };
        let (mut walk, mut best) = (dungeon.begin(), 0);
        for entry in entries.filter(|&cell| dungeon.rooms.on_border(cell)) {
            walk.visited[entry] &= matches!(self.memory, Memory::All);
            best = best.max(self.visit(dungeon, &mut walk, entry));
            match self.memory {
                Memory::None => walk = dungeon.begin(),
                Memory::AllButEntry => walk.visited[entry] = false,
                Memory::All | Memory::AllUnchecked => {}
            }
        }
        best
    }

    fn visit(&self, dungeon: &Dungeon, walk: &mut Walk, cell: Cell) -> u64 {
        let before = (walk.at, walk.gold, walk.health);
        if let Err(refusal) = dungeon.step(walk, cell) {
            let is_lethal = matches!(refusal, Refusal::Lethal { .. });
            walk.visited[cell] |= is_lethal && self.marks_lethal_rooms;
            return 0;
        }
        let mut best = if dungeon.may_stop(walk).is_ok() { walk.gold } else { 0 };
        let unmarked = |step| dungeon.rooms.shifted(cell, step).filter(|&it| !walk.visited[it]);
        for next in self.moves.map(unmarked).into_iter().flatten() {
            walk.visited[next] &= !self.lists_first;
            best = best.max(self.visit(dungeon, walk, next));
        }
        (walk.at, walk.gold, walk.health) = before;
        best
    }
}
