//! How a dungeon is drawn on and shown.

use std::ops::Range;

use goldtrail_core::dungeon::{Dungeon, Room};
use goldtrail_core::grid::Cell;

use crate::drawing::{Brush, Drawing, Face, Hero, Paint, Style, tone};

impl Drawing for Dungeon {
    fn style(&self) -> Style {
        Style { has_rooms: true, revisits: false, hero: Hero::Knight }
    }

    fn size(&self) -> (u32, u32) {
        (self.rows(), self.cols())
    }

    fn bytes(&self) -> usize {
        size_of_val(self.rooms.items())
    }

    fn face(&self, cell: Cell) -> Face {
        self.rooms[cell]
            .map_or(Face::NoRoom, |Room { gold, damage, .. }| Face::Room { gold, damage })
    }

    fn shade(&self, row: u32, cols: Range<u32>, tones: &mut [u8]) {
        for (col, shade) in cols.zip(tones) {
            *shade = match self.rooms[Cell::new(row, col)] {
                None => tone::WALL,
                Some(room) if room.gold > room.damage => tone::GOLD,
                Some(room) if room.damage > 0 => tone::MONSTER,
                Some(_) => tone::FLOOR,
            };
        }
    }

    fn paint(&mut self, cell: Cell, Paint { brush, value }: Paint) {
        let amount = value.min(Room::MAX_VALUE);
        let Room { gold, damage, .. } = self.rooms[cell].unwrap_or_default();
        self.rooms[cell] = match brush {
            Brush::Wall => None,
            Brush::Gold => Some(Room::new(amount, damage)),
            Brush::Monster => Some(Room::new(gold, amount)),
            Brush::Erase => Some(Room::default()),
            Brush::Start => return,
        };
    }
}
