//! How a stroll is drawn on and shown.

use std::ops::Range;

use goldtrail_core::grid::Cell;
use goldtrail_core::stroll::{SIDE, Stroll};

use crate::drawing::{Brush, Drawing, Face, Hero, Paint, Style, tone};

impl Drawing for Stroll {
    fn style(&self) -> Style {
        Style { has_rooms: false, revisits: false, hero: Hero::Knight }
    }

    fn size(&self) -> (u32, u32) {
        (SIDE, SIDE)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn face(&self, cell: Cell) -> Face {
        if self.coins[cell] { Face::Coin } else { Face::Floor }
    }

    fn shade(&self, row: u32, cols: Range<u32>, tones: &mut [u8]) {
        for (col, shade) in cols.zip(tones) {
            *shade = if self.coins[Cell::new(row, col)] { tone::GOLD } else { tone::FLOOR };
        }
    }

    fn paint(&mut self, cell: Cell, paint: Paint) {
        self.coins[cell] = paint.brush == Brush::Gold;
    }
}
