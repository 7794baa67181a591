//! Why a coin cannot be had.

use goldtrail_core::grid::{Cell, Grid, RING};
use goldtrail_core::rogue::rules::{may_step, monsters_beside};
use goldtrail_core::rogue::{Level, Tile};

use crate::drawing::MissedCoins;

const UNSEEN: u32 = 0;
/// Reached by legal steps alone.
const FREE: u32 = 1;
/// Any other mark is the last forbidden step on the way: this, plus 8 times the index of the cell
/// that it enters, plus its direction in `RING`. So naming the monsters never walks the way back.
const FORCED: u32 = 2;
/// The most monsters named for one coin.
const MAX_BLOCKERS: usize = 32;

/// Finds, for every cell, a way there with the fewest forbidden steps.
///
/// It floods by legal steps, then allows one more forbidden step and floods again. Walls are never
/// crossed, so a cell left unseen is walled off.
pub(super) struct ForcingFlood {
    level: Level,
    marks: Grid<u32>,
    /// Cells to spread from in this round.
    open: Vec<Cell>,
    /// Cells of this round with a forbidden step, which the next round begins by taking.
    border: Vec<Cell>,
    /// The last round's border, still to be crossed.
    crossing: Vec<Cell>,
}

impl ForcingFlood {
    pub fn new(level: Level) -> Self {
        let mut marks = Grid::filled(level.tiles.rows(), level.tiles.cols(), UNSEEN);
        marks[level.start] = FREE;
        let open = vec![level.start];
        Self { level, marks, open, border: Vec::new(), crossing: Vec::new() }
    }

    fn spread(&mut self, from: Cell, forcing: bool) {
        let tiles = &self.level.tiles;
        let mut held_back = false;
        for (direction, &offset) in (0..).zip(&RING) {
            let Some(to) = tiles.shifted(from, offset) else { continue };
            if self.marks[to] != UNSEEN || tiles[to] == Tile::WALL {
                continue;
            }
            if forcing || may_step(tiles, from, to).is_ok() {
                let gate = FORCED + 8 * tiles.index_of(to) as u32 + direction;
                self.marks[to] = if forcing { gate } else { self.marks[from] };
                self.open.push(to);
            } else {
                held_back = true;
            }
        }
        if held_back {
            self.border.push(from);
        }
    }
}

impl MissedCoins for ForcingFlood {
    fn is_done(&self) -> bool {
        self.open.is_empty() && self.border.is_empty() && self.crossing.is_empty()
    }

    fn advance(&mut self, cells: u32) {
        for _ in 0..cells {
            if let Some(from) = self.crossing.pop() {
                self.spread(from, true);
            } else if let Some(from) = self.open.pop() {
                self.spread(from, false);
            } else if self.border.is_empty() {
                return;
            } else {
                self.crossing = std::mem::take(&mut self.border);
            }
        }
    }

    fn is_missed(&self, cell: Cell) -> bool {
        self.level.tiles[cell] == Tile::COIN && self.marks[cell] != FREE && self.is_done()
    }

    fn list(&self, limit: usize) -> (usize, Vec<Cell>) {
        let (mut count, mut first) = (0, Vec::new());
        for (index, (&tile, &mark)) in
            self.level.tiles.items().iter().zip(self.marks.items()).enumerate()
        {
            if tile == Tile::COIN && mark != FREE {
                count += 1;
                if count <= limit {
                    first.push(self.marks.cell_at(index));
                }
            }
        }
        (count, first)
    }

    fn blockers(&self, coin: Cell) -> Vec<Cell> {
        let tiles = &self.level.tiles;
        let mut blockers = Vec::new();
        let mut mark = self.marks[coin];
        while let Some(gate) = mark.checked_sub(FORCED).filter(|_| blockers.len() < MAX_BLOCKERS) {
            let (to, (down, right)) = (tiles.cell_at(gate as usize / 8), RING[gate as usize % 8]);
            let Some(from) = tiles.shifted(to, (-down, -right)) else { break };
            for monster in monsters_beside(tiles, from) {
                if monster.king_distance(to) <= 1 && !blockers.contains(&monster) {
                    blockers.push(monster);
                }
            }
            mark = self.marks[from];
        }
        blockers
    }
}

#[cfg(test)]
mod tests {
    use goldtrail_core::random::Random;
    use goldtrail_core::rogue::{Map, rules};

    use super::*;

    fn flood(level: &Level) -> ForcingFlood {
        let mut flood = ForcingFlood::new(level.clone());
        while !flood.is_done() {
            flood.advance(3);
        }
        flood
    }

    #[test]
    fn tells_walls_from_monsters() {
        let map = Map::from_rows(&["@....#.#", "...g$#$#", ".....###"]).unwrap();
        let flood = flood(&Level::new(map).unwrap());
        assert_eq!(flood.list(1), (2, vec![Cell::new(1, 4)]));
        assert_eq!(flood.blockers(Cell::new(1, 4)), [Cell::new(1, 3)]);
        assert_eq!(flood.blockers(Cell::new(1, 6)), []);
    }

    #[test]
    fn removing_the_named_monsters_frees_the_coin() {
        let mut random = Random::new(7);
        let mut blocked = 0;
        for _ in 0..300 {
            let glyphs = (0..63).map(|_| b"......###$$g"[random.below(12)] as char);
            let mut tiles = Grid::from_items(7, 9, glyphs.filter_map(Tile::from_char).collect());
            tiles[Cell::new(0, 0)] = Tile::START;
            let level = Level::new(Map::new(tiles)).unwrap();
            let before = flood(&level);
            let (count, missed) = before.list(usize::MAX);
            let coins = level.tiles.items().iter().filter(|&&tile| tile == Tile::COIN).count();
            let mut seen = Grid::filled(7, 9, false);
            let reach = rules::flood(&level.tiles, level.start, &mut seen);
            let found = reach.filter(|&(_, cell)| level.tiles[cell] == Tile::COIN).count();
            assert_eq!(coins - count, found);
            for coin in missed {
                let blockers = before.blockers(coin);
                let mut cleared = level.clone();
                for cell in level.tiles.cells().filter(|&cell| level.tiles[cell].is_monster()) {
                    if blockers.is_empty() || blockers.contains(&cell) {
                        cleared.tiles[cell] = Tile::FLOOR;
                    }
                }
                assert_eq!(flood(&cleared).is_missed(coin), blockers.is_empty());
                blocked += usize::from(!blockers.is_empty());
            }
        }
        assert!(blocked > 100);
    }
}
