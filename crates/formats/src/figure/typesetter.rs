//! Sets words in a column, from the top down.
//!
//! The font is whichever the reader's system has, so widths are estimated, and on the wide side.

use goldtrail_board::scene::palette::Colour;
use goldtrail_board::scene::shape::{Layer, Rect, Shape};

use super::clusters::clusters;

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
    fn width(self, clusters: &[&str]) -> f32 {
        let bases = clusters.iter().filter_map(|cluster| cluster.chars().next());
        let ems = bases.map(|glyph| match glyph {
            ' ' | '\u{a0}' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' | '.' | ',' | ':' | '\'' => {
                0.36
            }
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' | '—' => 1.0,
            _ if glyph.is_ascii_lowercase() => 0.61,
            // In the scripts of India and South-East Asia, a cluster holds a whole syllable.
            '\u{900}'..'\u{1100}' | '\u{1780}'..'\u{1800}' => 1.1,
            ..'\u{2100}' => 0.72,
            '\u{2e80}'..'\u{1f000}' => 1.0,
            _ => 1.25,
        });
        ems.sum::<f32>() * self.size * if self.weight == BOLD { 1.14 } else { 1.0 }
    }

    /// How many of `clusters` fit in `room`, ending between words if it can.
    fn first_line(self, clusters: &[&str], room: f32) -> usize {
        let (mut used, mut space) = (0.0, None);
        for (at, &cluster) in clusters.iter().enumerate() {
            space = if cluster == " " { Some(at) } else { space };
            used += self.width(&[cluster]);
            if used > room && at > 0 {
                return space.unwrap_or(at);
            }
        }
        clusters.len()
    }
}

/// Whether the first letter of `text` is of a script that runs from right to left.
fn is_rtl(text: &str) -> bool {
    text.chars().find(|glyph| glyph.is_alphabetic()).is_some_and(|letter| {
        matches!(
            letter as u32,
            0x590..0x900 | 0xfb1d..0xfe00 | 0xfe70..0xff00 | 0x10800..0x11000 | 0x1e800..0x1f000
        )
    })
}

/// `text`, such that it keeps its own order within a line that runs the other way.
pub(super) fn isolated(text: &str) -> String {
    if is_rtl(text) { format!("\u{2067}{text}\u{2069}") } else { text.into() }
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
            let (clusters, is_rtl) = (clusters(line.trim()), is_rtl(&line));
            let (mut rest, indent) = (&clusters[..], if is_rtl { self.column.w } else { 0.0 });
            while let Some(start) = rest.iter().position(|cluster| !cluster.trim().is_empty()) {
                let end = start + style.first_line(&rest[start..], self.column.w);
                self.column.h += style.size * LINE_HEIGHT;
                self.write(&rest[start..end].concat(), indent, is_rtl, style);
                rest = &rest[end..];
            }
            self.column.h += style.size * 0.25;
        }
    }

    /// Adds `label` beside the last one, or on a new line, and gives the square for its sample.
    pub fn entry(&mut self, label: &str, style: Type) -> Rect {
        let side = style.size * 1.8;
        let width = side * 1.25 + style.width(&clusters(label));
        let left = self.taken.filter(|taken| taken + width <= self.column.w).unwrap_or_else(|| {
            self.column.h += side * 1.2;
            0.0
        });
        self.taken = Some(left + width + style.size);
        self.write(&isolated(label), left + side * 1.25, false, style);
        Rect::square((self.column.x + left + side / 2.0, self.bottom() - style.size * 0.7), side)
    }

    fn write(&mut self, text: &str, indent: f32, is_rtl: bool, style: Type) {
        let Type { size, weight, colour } = style;
        let at = (self.column.x + indent, self.bottom() - size * 0.35);
        self.layer.push(Shape::Prose {
            text: text.replace("\u{a0}", " "),
            at,
            is_rtl,
            size,
            weight,
            colour,
        });
    }
}
