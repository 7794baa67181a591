//! The few things that a painter must be able to draw. Lengths are CSS pixels.

use super::palette::Colour;
use super::sprites::Sprite;

/// Across, then down.
pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub fn square((x, y): Point, side: f32) -> Self {
        Self { x: x - side / 2.0, y: y - side / 2.0, w: side, h: side }
    }

    /// The point this fraction of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Point {
        (self.x + self.w * across, self.y + self.h * down)
    }

    pub fn middle(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn grown(self, by: f32) -> Self {
        Self { x: self.x - by, y: self.y - by, w: self.w + 2.0 * by, h: self.h + 2.0 * by }
    }

    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = (self.x + self.w).min(other.x + other.w);
        let bottom = (self.y + self.h).min(other.y + other.h);
        Self { x, y, w: (right - x).max(0.0), h: (bottom - y).max(0.0) }
    }
}

/// The size of a picture.
#[derive(Clone, Copy)]
pub struct Extent {
    pub width: f32,
    pub height: f32,
    /// Device pixels in a CSS pixel.
    pub ratio: f32,
    /// The side of a cell, and so of most sprites.
    pub cell: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Confines what follows, until the next clip, to a rounded rectangle.
    Clip {
        rect: Rect,
        radius: f32,
    },
    /// Filled, or outlined when `stroke` is above zero.
    Box {
        rect: Rect,
        radius: f32,
        stroke: f32,
        colour: Colour,
    },
    /// Separate runs of joined points.
    Lines {
        runs: Vec<Vec<Point>>,
        width: f32,
        dotted: bool,
        colour: Colour,
    },
    /// Centred on `at`.
    Text {
        text: String,
        at: Point,
        size: f32,
        colour: Colour,
    },
    /// A line of words, whose baseline starts at `at`. From there it runs left if `is_rtl`.
    Prose {
        text: String,
        at: Point,
        is_rtl: bool,
        size: f32,
        weight: u16,
        colour: Colour,
    },
    Sprite {
        sprite: Sprite,
        rect: Rect,
        alpha: f32,
    },
    /// Rows of `cols` pixels, stretched over `rect`.
    Bitmap {
        pixels: Vec<[u8; 4]>,
        cols: u32,
        rect: Rect,
    },
}

/// Shapes from back to front.
#[derive(Default)]
pub struct Layer(pub Vec<Shape>);

impl Layer {
    pub fn push(&mut self, shape: Shape) {
        self.0.push(shape);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.outline(rect, radius, 0.0, colour);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, stroke: f32, colour: Colour) {
        self.push(Shape::Box { rect, radius, stroke, colour });
    }

    pub fn text(&mut self, text: String, at: Point, size: f32, colour: Colour) {
        self.push(Shape::Text { text, at, size, colour });
    }

    pub fn sprite(&mut self, sprite: Sprite, rect: Rect, alpha: f32) {
        self.push(Shape::Sprite { sprite, rect, alpha });
    }

    /// Moves every shape right and down.
    pub fn shift(&mut self, (right, down): Point) {
        let shift = |(x, y): &mut Point| (*x, *y) = (*x + right, *y + down);
        for shape in &mut self.0 {
            match shape {
                Shape::Clip { rect, .. }
                | Shape::Box { rect, .. }
                | Shape::Sprite { rect, .. }
                | Shape::Bitmap { rect, .. } => (rect.x, rect.y) = (rect.x + right, rect.y + down),
                Shape::Lines { runs, .. } => runs.iter_mut().flatten().for_each(shift),
                Shape::Text { at, .. } | Shape::Prose { at, .. } => shift(at),
            }
        }
    }
}
