//! How a rogue map is drawn on and shown.

mod missed;

use std::ops::Range;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::{Cell, RING};
use goldtrail_core::rogue::rules::{may_step, monsters_beside};
use goldtrail_core::rogue::{Level, Map, Tile};
use missed::ForcingFlood;

use crate::drawing::{Brush, Drawing, Face, Hero, MissedCoins, Paint, Style, tone};
use crate::remark::Remark;

/// By a tile's byte: a table rather than branches, which a speckled map would mispredict.
static TONES: [u8; 256] = {
    let mut tones = [tone::MONSTER; 256];
    tones[Tile::WALL.byte() as usize] = tone::WALL;
    tones[Tile::COIN.byte() as usize] = tone::GOLD;
    tones[Tile::FLOOR.byte() as usize] = tone::FLOOR;
    tones[Tile::START.byte() as usize] = tone::FLOOR;
    tones[b' ' as usize] = tone::FLOOR;
    tones
};

impl Drawing for Map {
    fn style(&self) -> Style {
        Style { has_rooms: false, revisits: true, hero: Hero::Rogue }
    }

    fn size(&self) -> (u32, u32) {
        (self.rows(), self.cols())
    }

    fn bytes(&self) -> usize {
        size_of_val(self.tiles.items())
    }

    fn face(&self, cell: Cell) -> Face {
        match self.tiles[cell] {
            Tile::WALL => Face::Wall,
            Tile::COIN => Face::Coin,
            Tile::START => Face::Start,
            tile if tile.is_monster() => Face::Monster { glyph: tile.glyph() },
            _ => Face::Floor,
        }
    }

    fn shade(&self, row: u32, cols: Range<u32>, tones: &mut [u8]) {
        let first = self.tiles.index_of(Cell::new(row, cols.start));
        for (&tile, shade) in self.tiles.items()[first..][..cols.len()].iter().zip(tones) {
            *shade = TONES[usize::from(tile.byte())];
        }
    }

    fn paint(&mut self, cell: Cell, Paint { brush, value }: Paint) {
        let tile = match brush {
            Brush::Erase => Tile::FLOOR,
            Brush::Start => {
                for start in self.starts().collect::<Vec<_>>() {
                    self.tiles[start] = Tile::FLOOR;
                }
                Tile::START
            }
            // Only the eraser removes the start, so a sweeping stroke cannot lose it.
            _ if self.tiles[cell] == Tile::START => return,
            Brush::Wall => Tile::WALL,
            Brush::Gold => Tile::COIN,
            Brush::Monster => match char::from_u32(value).and_then(Tile::from_char) {
                Some(tile) if tile.is_monster() => tile,
                _ => return,
            },
        };
        self.tiles[cell] = tile;
    }

    fn start(&self) -> Option<Cell> {
        self.starts().next()
    }

    fn remark(&self) -> Option<Remark> {
        let mut starts = self.starts();
        let Some(start) = starts.next() else { return Some(Remark::NoStart) };
        if let Some(cell) = starts.next() {
            return Some(Remark::ExtraStart { cell });
        }
        let cell = monsters_beside(&self.tiles, start).next()?;
        Some(Remark::StartBesideMonster { cell, glyph: self.tiles[cell].glyph() })
    }

    fn stirring(&self, cell: Cell) -> Vec<Cell> {
        monsters_beside(&self.tiles, cell).collect()
    }

    fn exits(&self, cell: Cell) -> Vec<(Cell, bool)> {
        let tiles = &self.tiles;
        let open =
            tiles.around(cell, &RING).filter(|&to| tiles[cell].is_open() && tiles[to].is_open());
        open.map(|to| (to, may_step(tiles, cell, to).is_ok())).collect()
    }

    fn missed_coins(&self) -> Result<Option<Box<dyn MissedCoins>>> {
        Ok(Some(Box::new(ForcingFlood::new(Level::new(self.clone())?))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_has_the_tone_of_its_face() {
        let glyphs: String =
            ('\0'..='\u{ff}').filter(|&it| Tile::from_char(it).is_some()).collect();
        assert_eq!(glyphs.len(), 5 + 52 + 2);
        let map = Map::from_rows(&[&glyphs]).unwrap();
        let mut tones = vec![0; glyphs.len()];
        map.shade(0, 0..map.cols(), &mut tones);
        for (col, found) in (0..).zip(tones) {
            let wanted = match map.face(Cell::new(0, col)) {
                Face::Wall => tone::WALL,
                Face::Coin => tone::GOLD,
                Face::Monster { .. } => tone::MONSTER,
                _ => tone::FLOOR,
            };
            assert_eq!(found, wanted, "column {col} of {glyphs}");
        }
    }
}
