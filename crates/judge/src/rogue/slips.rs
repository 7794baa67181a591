//! Wrong ideas of which steps are legal.

use goldtrail_core::grid::{Cell, Grid, RING};
use goldtrail_core::rogue::Tile;
use goldtrail_core::rogue::rules::{may_step, monsters_beside};

use crate::mistake::Mistake;

/// A step to a neighbouring cell that is no wall.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    tiles: &'a Grid<Tile>,
    from: Cell,
    to: Cell,
}

pub(crate) type MayStep = fn(Step) -> bool;

pub(super) const ALL: [(Mistake, MayStep); 13] = [
    (Mistake::MonstersByLetter, |it| it.is_open() && !it.wakes_by_glyph(u8::eq)),
    (Mistake::MonstersByLetter, |it| it.is_open() && !it.wakes_by_glyph(u8::eq_ignore_ascii_case)),
    (Mistake::AnyMonsterTwice, |it| it.is_open() && !it.wakes(&|_, _| true)),
    (Mistake::ZonesAsWalls, |it| it.is_open() && monsters_beside(it.tiles, it.to).count() == 0),
    (Mistake::FourDirections, |it| it.is_legal() && it.is_straight()),
    (Mistake::FourDirections, |it| it.is_open() && it.is_straight() && !it.wakes_by_side()),
    (Mistake::NoSqueezing, |it| it.is_legal() && it.walls_passed() < 2),
    (Mistake::NoCuttingCorners, |it| it.is_legal() && it.walls_passed() == 0),
    (Mistake::NeverWakes, |it| it.is_open()),
    (Mistake::NeverWakes, |_| true),
    (Mistake::SensesFourCells, |it| it.is_open() && !it.wakes_by_side()),
    (Mistake::MissesSymbols, |it| !it.is_letter(it.to) && !it.wakes_a_letter()),
    (Mistake::MissesSymbols, |it| it.is_open() && !it.wakes_a_letter()),
];

impl Step<'_> {
    fn is_legal(self) -> bool {
        may_step(self.tiles, self.from, self.to).is_ok()
    }

    fn is_open(self) -> bool {
        self.tiles[self.to].is_open()
    }

    fn is_straight(self) -> bool {
        self.from.rook_distance(self.to) == 1
    }

    /// Of the two cells that a diagonal step passes between.
    fn walls_passed(self) -> usize {
        let Self { tiles, from, to } = self;
        let passed = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
        passed.into_iter().filter(|&cell| tiles[cell] == Tile::WALL).count()
    }

    /// Whether a monster beside its start and one beside its end are taken for one that wakes.
    fn wakes(self, is_one: &dyn Fn(Cell, Cell) -> bool) -> bool {
        let Self { tiles, from, to } = self;
        monsters_beside(tiles, from).any(|a| monsters_beside(tiles, to).any(|b| is_one(a, b)))
    }

    fn wakes_by_side(self) -> bool {
        self.wakes(&|a, b| a == b && a.rook_distance(self.from) + a.rook_distance(self.to) == 2)
    }

    fn wakes_a_letter(self) -> bool {
        self.wakes(&|a, b| a == b && self.is_letter(a))
    }

    fn is_letter(self, cell: Cell) -> bool {
        self.tiles[cell].byte().is_ascii_alphabetic()
    }

    fn wakes_by_glyph(self, is_same: fn(&u8, &u8) -> bool) -> bool {
        self.wakes(&|a, b| is_same(&self.tiles[a].byte(), &self.tiles[b].byte()))
    }
}

/// The cells that can be reached from `start` by the steps that `may_step` allows.
pub(super) fn reach(tiles: &Grid<Tile>, start: Cell, may_step: MayStep) -> Vec<Cell> {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&from) = reached.get(next) {
        for to in tiles.around(from, &RING) {
            if tiles[to] != Tile::WALL
                && !reached.contains(&to)
                && may_step(Step { tiles, from, to })
            {
                reached.push(to);
            }
        }
        next += 1;
    }
    reached
}
