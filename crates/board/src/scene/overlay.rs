//! The layer that moves: the path, the hero, and whatever is being pointed out.

use goldtrail_core::grid::Cell;

use super::camera::middle;
use super::ground::abbreviate;
use super::palette::Ink;
use super::shape::{Layer, Point, Rect, Shape};
use super::sprites::Sprite;
use super::{Scene, trail};
use crate::drawing::{Drawn, Face, Hero};
use crate::editor::Route;

/// Cells to point out.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// Under the pointer or the keyboard's cursor.
    pub cursor: Option<Cell>,
    pub hint: Option<Cell>,
    /// The cause of a refusal or a warning.
    pub fault: Option<Cell>,
    /// Show where a player may go next.
    pub moves: bool,
}

/// Gold just picked up, rising from its cell.
pub(super) struct Pop {
    pub cell: Cell,
    pub gold: u32,
    /// From 0 to 1, when it is gone.
    pub age: f32,
}

impl Scene {
    pub(super) fn overlay(&self) -> Layer {
        let mut layer = Layer::default();
        let camera = &self.camera;
        let spill = if camera.is_fitted() { camera.width } else { 0.0 };
        layer.push(Shape::Clip { rect: camera.board(), radius: 0.0 });
        let route = self.route.as_ref().filter(|route| !route.cells().is_empty());
        let walking = route.zip(self.position);
        let standing =
            walking.map(|(route, position)| route.cells()[position as usize]).or(self.start);
        if let Some(cell) = standing.filter(|_| camera.is_detailed()) {
            self.stirring(&mut layer, cell);
        }
        layer.push(Shape::Clip { rect: camera.board().grown(spill), radius: 0.0 });
        if let Some(route) = route {
            self.trail(&mut layer, route);
            self.entrance(&mut layer, route.cells()[0]);
        }
        self.rival_trail(&mut layer);
        if let Some(route) = self.route.as_ref().filter(|_| self.marks.moves) {
            self.moves(&mut layer, route);
        }
        if let Some(cell) = self.marks.cursor {
            self.point_at(&mut layer, cell);
        }
        self.ring(&mut layer, self.marks.hint, Ink::Gold);
        self.ring(&mut layer, self.marks.fault, Ink::Danger);
        let gliding = walking.map(|(route, position)| trail::glide(route, position));
        if let Some(place) = gliding.or(self.start.map(middle)) {
            self.hero(&mut layer, place);
        }
        self.pops.iter().for_each(|pop| self.pop(&mut layer, pop));
        layer
    }

    fn stirring(&self, layer: &mut Layer, hero: Cell) {
        let drawing = self.editor.puzzle().drawing();
        for monster in drawing.stirring(hero) {
            self.zone(layer, monster, Ink::Danger, 14);
            if let Face::Monster { glyph } = drawing.face(monster) {
                self.monster(layer, Sprite::Stirring, glyph, self.camera.rect(monster));
            }
        }
    }

    /// A dot where the path begins, and arrows from the outer wall if it comes in through one.
    fn entrance(&self, layer: &mut Layer, cell: Cell) {
        let rect = self.camera.rect(cell);
        let dot = Rect::square(rect.middle(), (rect.w * 0.22).max(6.0));
        layer.fill(dot, dot.w, self.ink(Ink::Path));
        if self.start.is_some() {
            return;
        }
        let (rows, _) = self.editor.puzzle().drawing().size();
        let (across, down) = match cell {
            Cell { row: 0, .. } => (0.0, 1.0),
            Cell { col: 0, .. } => (1.0, 0.0),
            Cell { row, .. } if row + 1 == rows => (0.0, -1.0),
            _ => (-1.0, 0.0),
        };
        let at = |along: f32, aside: f32| {
            rect.at(0.5 + across * along + down * aside, 0.5 + down * along + across * aside)
        };
        let chevron =
            |along: f32| vec![at(along - 0.07, -0.07), at(along, 0.0), at(along - 0.07, 0.07)];
        let (runs, width) = (vec![chevron(-0.4), chevron(-0.26)], (rect.w * 0.04).max(1.5));
        layer.push(Shape::Lines { runs, width, dotted: false, colour: self.ink(Ink::Path) });
    }

    fn moves(&self, layer: &mut Layer, route: &Route) {
        if !self.camera.is_detailed() {
            return;
        }
        let (mut rows, mut cols) = self.camera.visible(0);
        if let Some(at) = route.cells().last() {
            (rows, cols) =
                (at.row.saturating_sub(1)..at.row + 2, at.col.saturating_sub(1)..at.col + 2);
            let exits = self.editor.puzzle().drawing().exits(*at).into_iter();
            exits
                .filter(|exit| !exit.1)
                .for_each(|(to, _)| self.step_mark(layer, to, false, Ink::Path));
        }
        for row in rows {
            for cell in
                cols.clone().map(|col| Cell::new(row, col)).filter(|&cell| route.may_push(cell))
            {
                if self.start.is_some() {
                    self.step_mark(layer, cell, true, Ink::Path);
                } else {
                    // A dot would cover a room's numbers.
                    let rect = self.camera.rect(cell);
                    layer.outline(
                        rect.grown(-rect.w * 0.04),
                        rect.w * 0.12,
                        1.5,
                        self.ink(Ink::Path).alpha(80),
                    );
                }
            }
        }
    }

    /// A dot where a step is legal, and a cross where it would wake a monster.
    fn step_mark(&self, layer: &mut Layer, cell: Cell, legal: bool, ink: Ink) {
        let rect = self.camera.rect(cell);
        if legal {
            let dot = Rect::square(rect.middle(), (rect.w * 0.16).max(4.0));
            layer.fill(dot.grown(1.5), rect.w, self.ink(Ink::Floor));
            layer.fill(dot, rect.w, self.ink(ink));
        } else {
            let runs = vec![
                vec![rect.at(0.4, 0.4), rect.at(0.6, 0.6)],
                vec![rect.at(0.6, 0.4), rect.at(0.4, 0.6)],
            ];
            let width = (rect.w * 0.055).max(1.5);
            layer.push(Shape::Lines { runs, width, dotted: false, colour: self.ink(Ink::Danger) });
        }
    }

    fn point_at(&self, layer: &mut Layer, cell: Cell) {
        if self.camera.is_detailed() && !self.marks.moves {
            for (to, legal) in self.editor.puzzle().drawing().exits(cell) {
                self.step_mark(layer, to, legal, Ink::Muted);
            }
        }
        for monster in self.blockers(cell).unwrap_or_default() {
            self.ring(layer, Some(monster), Ink::Danger);
        }
        self.ring(layer, Some(cell), Ink::Text);
    }

    fn ring(&self, layer: &mut Layer, cell: Option<Cell>, ink: Ink) {
        let Some(cell) = cell else { return };
        let side = (self.camera.cell - 3.0).max(8.0);
        let rect = Rect::square(self.camera.rect(cell).middle(), side);
        if ink != Ink::Text {
            layer.outline(rect, side * 0.14, 8.0, self.ink(ink).alpha(25));
        }
        layer.outline(rect, side * 0.14, 2.0, self.ink(ink));
    }

    /// The hero's drawing, and its share of a cell.
    pub fn hero_look(&self) -> (Sprite, f32) {
        match self.style().hero {
            Hero::Knight => (Sprite::Knight, 0.54),
            Hero::Rogue => (Sprite::Rogue, 0.9),
        }
    }

    fn hero(&self, layer: &mut Layer, place: Point) {
        let (sprite, share) = self.hero_look();
        let side = (self.camera.cell * share).max(18.0);
        let token = Rect::square(self.camera.to_view(place), side);
        layer.fill(token.grown(side * 0.12), side, self.ink(Ink::Path).alpha(22));
        layer.fill(token, side, self.ink(Ink::Board));
        layer.outline(token, side, (side * 0.05).max(1.5), self.ink(Ink::Path));
        let part = self.position.map_or(0.0, |position| position.fract() as f32);
        let hop = part * (1.0 - part) * side * 0.3;
        layer.sprite(sprite, Rect { y: token.y - hop, ..token }.grown(-side * 0.1), 1.0);
    }

    /// It rises in its own cell's top right, where no number is.
    fn pop(&self, layer: &mut Layer, &Pop { cell, gold, age }: &Pop) {
        let rect = self.camera.rect(cell);
        let (left, size) = (1.0 - age, (rect.w * 0.26).max(10.0));
        let text = format!("+{}", abbreviate(gold));
        let (w, h) = (size * (0.4 + 0.55 * text.len() as f32), size * 1.2);
        let (right, top) = rect.at(0.98, 0.02 + 0.25 * left * left);
        let tag = Rect { x: right - w, y: top, w, h };
        let opacity = ((left * 2.5).min(1.0) * 100.0) as u32;
        layer.fill(tag, h, self.ink(Ink::Gold).alpha(opacity));
        layer.text(text, tag.middle(), size, self.ink(Ink::Gold).contrast().alpha(opacity));
    }
}
