//! Sets words in a column, from the top down.
//!
//! The font is whichever the reader's system has, so widths are estimated, and on the wide side.

use goldtrail_board::scene::palette::Colour;
use goldtrail_board::scene::shape::{Layer, Rect, Shape};

pub(super) const REGULAR: u16 = 400;
pub(super) const BOLD: u16 = 600;

/// In units of the type's size.
const LINE_HEIGHT: f32 = 1.4;

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub size: f32,
    pub weight: u16,
    pub colour: Colour,
}

impl Type {
    fn width(self, text: &str) -> f32 {
        let ems = text.chars().map(|glyph| match glyph {
            ' ' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' | '.' | ',' | ':' | '\'' => 0.36,
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' | '—' => 1.0,
            _ if glyph.is_ascii_lowercase() => 0.61,
            ..'\u{2100}' => 0.72,
            '\u{2100}'..'\u{1f000}' => 1.0,
            _ => 1.25,
        });
        ems.sum::<f32>() * self.size * if self.weight == BOLD { 1.14 } else { 1.0 }
    }

    /// The longest start of `text` that fits in `room`, ending between words if it can.
    fn first_line(self, text: &str, room: f32) -> &str {
        let (mut used, mut space) = (0.0, None);
        for (at, glyph) in text.char_indices() {
            space = if glyph == ' ' { Some(at) } else { space };
            used += self.width(glyph.encode_utf8(&mut [0; 4]));
            if used > room && at > 0 {
                return &text[..space.unwrap_or(at)];
            }
        }
        text
    }
}

pub(super) struct Typesetter {
    pub layer: Layer,
    /// Its height is what has been filled.
    pub column: Rect,
    /// How much of the last line the entries of a key have taken.
    taken: Option<f32>,
}

impl Typesetter {
    pub fn new(column: Rect) -> Self {
        Self { layer: Layer::default(), column, taken: None }
    }

    pub fn bottom(&self) -> f32 {
        self.column.y + self.column.h
    }

    /// Wraps `text`, and leaves a little room below it if there is any.
    pub fn paragraph(&mut self, text: &str, style: Type) {
        for line in text.lines() {
            let line = line.replace(char::is_control, " ");
            let mut rest = line.trim();
            while !rest.is_empty() {
                let fitting = style.first_line(rest, self.column.w);
                self.column.h += style.size * LINE_HEIGHT;
                self.write(fitting, 0.0, style);
                rest = rest[fitting.len()..].trim_start();
            }
            self.column.h += style.size * 0.25;
        }
    }

    /// Adds `label` beside the last one, or on a new line, and gives the square for its sample.
    pub fn entry(&mut self, label: &str, style: Type) -> Rect {
        let side = style.size * 1.8;
        let width = side * 1.25 + style.width(label);
        let left = self.taken.filter(|taken| taken + width <= self.column.w).unwrap_or_else(|| {
            self.column.h += side * 1.2;
            0.0
        });
        self.taken = Some(left + width + style.size);
        self.write(label, left + side * 1.25, style);
        Rect::square((self.column.x + left + side / 2.0, self.bottom() - style.size * 0.7), side)
    }

    fn write(&mut self, text: &str, indent: f32, Type { size, weight, colour }: Type) {
        let at = (self.column.x + indent, self.bottom() - size * 0.35);
        self.layer.push(Shape::Prose { text: text.into(), at, size, weight, colour });
    }
}
