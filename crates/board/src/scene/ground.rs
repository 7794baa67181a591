//! The layer that rarely changes: terrain, gold and sleeping monsters.

use goldtrail_core::grid::Cell;

use super::palette::{BLACK, Ink};
use super::shape::{Layer, Rect, Shape};
use super::sprites::Sprite;
use super::{Scene, rulers};
use crate::drawing::{Drawn, Face, tone};

/// Below this cell size nothing is written.
pub(super) const LEGIBLE: f32 = 22.0;
/// While they are few, coins and monsters are never drawn smaller than this.
const SPECK: f32 = 4.0;
const MAX_SPECKS: usize = 1_000;

/// At most four characters, rounded down: 999, 1.2k, 34k, 1M.
pub(super) fn abbreviate(value: u32) -> String {
    match value {
        0..1_000 => value.to_string(),
        1_000..10_000 => format!("{}.{}k", value / 1_000, value / 100 % 10),
        10_000..1_000_000 => format!("{}k", value / 1_000),
        _ => format!("{}M", value / 1_000_000),
    }
}

impl Scene {
    pub(super) fn ground(&self) -> Layer {
        let mut layer = Layer::default();
        let (camera, board) = (&self.camera, self.camera.board());
        rulers::draw(&mut layer, camera, self.ink(Ink::Muted));
        let tiled = self.style().has_rooms && camera.is_detailed();
        let radius = (camera.cell / 4.0).min(8.0);
        if !tiled {
            layer.fill(board.grown(1.0), radius + 1.0, self.ink(Ink::Grid));
        }
        layer.push(Shape::Clip { rect: board, radius: if tiled { 0.0 } else { radius } });
        if !camera.is_detailed() {
            self.far_view(&mut layer);
            return layer;
        }
        if !tiled {
            self.floor(&mut layer);
        }
        // One cell more, for the zones of monsters just out of view.
        let (rows, cols) = camera.visible(1);
        let mut pieces = Layer::default();
        for row in rows {
            for col in cols.clone() {
                self.cell(&mut layer, &mut pieces, Cell::new(row, col));
            }
        }
        layer.0.append(&mut pieces.0);
        layer
    }

    /// One pixel a cell, or the mean of four where cells are smaller than pixels.
    fn far_view(&self, layer: &mut Layer) {
        let (camera, drawing) = (&self.camera, self.editor.puzzle().drawing());
        let shift = u32::from(camera.cell < 1.0);
        let (mut rows, mut cols) = camera.visible(0);
        // Blocks keep their place on the grid, so that panning does not shimmer.
        (rows.start, cols.start) = (rows.start >> shift << shift, cols.start >> shift << shift);
        let mut colours = [Ink::Floor, Ink::Wall, Ink::Gold, Ink::Monster].map(|ink| self.ink(ink));
        if self.style().has_rooms {
            colours[2] = colours[0].mix(colours[2], 45);
            colours[3] = colours[0].mix(self.ink(Ink::Danger), 45);
        }
        // Quarters of four colours add up without carrying from one channel into the next.
        let colours =
            colours.map(|colour| if shift == 0 { colour.0 } else { colour.0 >> 2 & 0x003f_3f3f });
        let (width, height) = (cols.len().div_ceil(1 << shift), rows.len().div_ceil(1 << shift));
        let mut pixels = vec![[0; 4]; width * height];
        let mut tones = vec![0; width << shift];
        let mut specks = [Vec::new(), Vec::new()];
        let mut specks_left =
            if camera.cell < SPECK && !self.style().has_rooms { MAX_SPECKS } else { 0 };
        for line in 0..height << shift {
            drawing.shade((rows.start + line as u32).min(rows.end - 1), cols.clone(), &mut tones);
            if specks_left > 0 && tones.iter().fold(0, |all, tone| all | tone) >= tone::GOLD {
                for (col, &tone) in cols.clone().zip(&tones).filter(|each| *each.1 >= tone::GOLD) {
                    let (x, y) = camera.rect(Cell::new(rows.start + line as u32, col)).middle();
                    specks[usize::from(tone == tone::GOLD)].push(vec![(x, y), (x + 0.1, y)]);
                    specks_left = specks_left.saturating_sub(1);
                }
            }
            let out = &mut pixels[(line >> shift) * width..][..width];
            let colour = |tone: u8| colours[usize::from(tone & 3)];
            if shift == 0 {
                out.iter_mut()
                    .zip(&tones)
                    .for_each(|(pixel, &tone)| *pixel = colour(tone).to_le_bytes());
            } else {
                for (pixel, &[left, right]) in out.iter_mut().zip(tones.as_chunks().0) {
                    let sum = u32::from_le_bytes(*pixel) + colour(left) + colour(right);
                    *pixel = (sum | 0xff00_0000).to_le_bytes();
                }
            }
        }
        let corner = camera.rect(Cell::new(rows.start, cols.start));
        let (w, h) =
            ((width << shift) as f32 * camera.cell, (height << shift) as f32 * camera.cell);
        layer.push(Shape::Bitmap { pixels, cols: width as u32, rect: Rect { w, h, ..corner } });
        if specks_left > 0 {
            for (runs, ink) in specks.into_iter().zip([Ink::Monster, Ink::Gold]) {
                layer.push(Shape::Lines {
                    runs,
                    width: SPECK,
                    dotted: false,
                    colour: self.ink(ink),
                });
            }
        }
    }

    fn floor(&self, layer: &mut Layer) {
        let (camera, board) = (&self.camera, self.camera.board());
        let (rows, cols) = camera.visible(0);
        let (hair, colour) =
            ((camera.ratio.floor() / camera.ratio).max(1.0 / camera.ratio), self.ink(Ink::Grid));
        layer.fill(board, 0.0, self.ink(Ink::Floor));
        for row in rows.skip(1) {
            layer.fill(Rect { y: camera.rect(Cell::new(row, 0)).y, h: hair, ..board }, 0.0, colour);
        }
        for col in cols.skip(1) {
            layer.fill(Rect { x: camera.rect(Cell::new(0, col)).x, w: hair, ..board }, 0.0, colour);
        }
    }

    /// Zones go `under` all the `pieces`.
    fn cell(&self, under: &mut Layer, pieces: &mut Layer, cell: Cell) {
        let drawing = self.editor.puzzle().drawing();
        let rect = self.camera.rect(cell);
        match drawing.face(cell) {
            Face::Floor => {}
            Face::NoRoom => pieces.sprite(Sprite::Bricks, rect.grown(-rect.w * 0.04), 1.0),
            Face::Wall => pieces.sprite(Sprite::Bricks, rect, 1.0),
            Face::Start => pieces.sprite(Sprite::Pad, rect, 0.7),
            Face::Coin if self.is_missed(cell) => {
                pieces.sprite(Sprite::Coin, rect, 0.6);
                pieces.sprite(Sprite::Barred, rect, 1.0);
            }
            Face::Coin => {
                pieces.sprite(Sprite::Coin, rect, if self.has_entered(cell) { 0.35 } else { 1.0 })
            }
            Face::Monster { glyph } => {
                self.zone(under, cell, Ink::Monster, 9);
                self.monster(pieces, Sprite::Sleeper, glyph, rect);
            }
            Face::Room { gold, damage } => self.room(pieces, cell, gold, damage),
        }
    }

    /// The eight cells in which a monster stirs.
    pub(super) fn zone(&self, layer: &mut Layer, monster: Cell, ink: Ink, strength: u32) {
        let side = self.camera.cell;
        let rect = self.camera.rect(monster).grown(side * 0.93);
        if side < LEGIBLE {
            return layer.fill(rect, 0.0, self.ink(ink).alpha(strength * 2));
        }
        layer.fill(rect, side * 0.3, self.ink(ink).alpha(strength));
        layer.outline(rect, side * 0.3, 1.25, self.ink(ink).alpha(strength * 5));
    }

    pub(super) fn monster(&self, layer: &mut Layer, sprite: Sprite, glyph: char, rect: Rect) {
        layer.sprite(sprite, rect, 1.0);
        if rect.w >= LEGIBLE {
            let (at, size) = (rect.at(0.82, 0.8), (rect.w * 0.22).max(9.0));
            layer.fill(Rect::square(at, size * 1.35), size, self.ink(Ink::Board));
            layer.text(glyph.into(), (at.0, at.1 - size * 0.08), size, self.ink(Ink::Text));
        }
    }

    /// A room's floor, which the path fills with its colour on entering.
    pub fn tile(&self, layer: &mut Layer, rect: Rect, entered: bool) {
        layer.sprite(Sprite::Room, rect, 1.0);
        if entered {
            // As much black would look like a wall.
            layer.sprite(
                Sprite::Visited,
                rect,
                if self.ink(Ink::Path) == BLACK { 0.13 } else { 0.27 },
            );
        }
    }

    /// Everything keeps to the corners, since the path runs through the middle.
    fn room(&self, layer: &mut Layer, cell: Cell, gold: u32, damage: u32) {
        let rect = self.camera.rect(cell);
        let entered = self.has_entered(cell);
        self.tile(layer, rect, entered);
        let contents = [
            (gold, Ink::Gold, Sprite::Treasure, (0.3, 0.355), -1.0),
            (damage, Ink::Danger, Sprite::Guard, (0.712, 0.79), 1.0),
        ];
        for (value, ink, sprite, (x, y), corner) in contents.into_iter().filter(|each| each.0 > 0) {
            // A crowd of small ones at full strength would drown the path.
            let strength = if rect.w < LEGIBLE { 0.55 } else { 1.0 };
            layer.sprite(sprite, rect, if entered { 0.14 } else { strength });
            if rect.w < LEGIBLE {
                continue;
            }
            let text = if self.is_exact { value.to_string() } else { abbreviate(value) };
            let squeeze = [1.0, 0.9, 0.66, 0.54, 0.44, 0.37, 0.32][text.len() - 1];
            let size = squeeze * if rect.w < 48.0 { 0.32 } else { 0.28 };
            if entered {
                // Taken or fought, it leaves its number in the corner, clear of the path and the hero.
                let aside = 0.42 - 0.27 * size * text.len() as f32;
                let at = rect.at(0.5 + corner * aside, 0.5 + corner * 0.31);
                layer.text(
                    text,
                    at,
                    rect.w * size * 0.85,
                    self.ink(ink).mix(self.ink(Ink::Text), 55),
                );
            } else {
                layer.text(text, rect.at(x, y), rect.w * size, self.ink(ink).shade(-12).contrast());
            }
        }
    }
}
