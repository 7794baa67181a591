//! Paints layers as SVG. It uses attributes alone, with no style, script or outside file.

use std::fmt::{self, Display, Write};

use goldtrail_board::scene::palette::{Colour, Palette};
use goldtrail_board::scene::shape::{Extent, Layer, Point, Rect, Shape};
use goldtrail_board::scene::sprites::Sprite;
use goldtrail_core::share::CRC_32;

/// To two decimal places. Formatting a float would add 7 kB to the download.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0.abs() * 100.0 + 0.5) as u32;
        let (sign, whole) = (if self.0 < 0.0 { "-" } else { "" }, hundredths / 100);
        match hundredths % 100 {
            0 => write!(f, "{sign}{whole}"),
            part => write!(f, "{sign}{whole}.{part:02}"),
        }
    }
}

/// A user's words as character data. XML has no way at all to write some characters.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for glyph in text.chars() {
        match glyph {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            ..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(glyph),
        }
    }
    escaped
}

/// `role` is "fill" or "stroke". Editors do not all read a colour with eight digits.
fn paint(role: &str, colour: Colour) -> String {
    let (rgb, alpha) = (colour.0.swap_bytes() >> 8, (colour.0 >> 24) as f32 / 255.0);
    let opacity = format!(r#" {role}-opacity="{}""#, Number(alpha));
    format!(r##"{role}="#{rgb:06x}"{}"##, if alpha < 1.0 { &opacity } else { "" })
}

fn stroke(width: f32, colour: Colour) -> String {
    format!(r#"fill="none" {} stroke-width="{}""#, paint("stroke", colour), Number(width))
}

fn place((x, y): Point) -> String {
    format!(r#"x="{}" y="{}""#, Number(x), Number(y))
}

fn rectangle(Rect { x, y, w, h }: Rect, radius: f32) -> String {
    let [w, h, radius] = [w, h, radius.min(w.min(h) / 2.0)].map(Number);
    format!(r#"rect {} width="{w}" height="{h}" rx="{radius}""#, place((x, y)))
}

struct Painter {
    palette: Palette,
    definitions: String,
    body: String,
    /// Each sprite that is defined, its side and its id.
    sprites: Vec<(Sprite, f32, u32)>,
}

/// A whole document. `title` and `summary` are for screen readers.
pub(super) fn write(
    layers: &[Layer],
    extent: Extent,
    palette: Palette,
    title: &str,
    summary: &str,
) -> String {
    let mut painter =
        Painter { palette, definitions: String::new(), body: String::new(), sprites: Vec::new() };
    for layer in layers {
        painter.body.push_str("<g>\n");
        // Writing to a string cannot fail.
        _ = layer.0.iter().try_for_each(|shape| painter.draw(shape));
        painter.body.push_str("</g>\n");
    }
    let Painter { definitions, body, .. } = painter;
    let (width, height) = (Number(extent.width), Number(extent.height));
    let [title, summary] =
        [if title.is_empty() { "Goldtrail" } else { title }, summary].map(escape);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
         direction=\"ltr\" font-family=\"system-ui,sans-serif\" font-weight=\"600\" \
         text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{title}</title>\n<desc>{summary}</desc>\n<defs>\n{definitions}</defs>\n{body}</svg>\n"
    )
}

impl Painter {
    /// The id is a hash of the content, so that figures in one page cannot take each other's.
    fn define(&mut self, tag: &str, content: &str) -> u32 {
        let id = CRC_32.checksum(content.as_bytes());
        let definition = format!("<{tag} id=\"g{id:x}\">{content}</{tag}>\n");
        if !self.definitions.contains(&definition) {
            self.definitions.push_str(&definition);
        }
        id
    }

    fn sprite_id(&mut self, sprite: Sprite, side: f32) -> u32 {
        if let Some(known) = self.sprites.iter().find(|it| (it.0, it.1) == (sprite, side)) {
            return known.2;
        }
        // Two places are too few for the scale itself.
        let mut content =
            format!(r#"<g transform="scale({}) scale(.01)">"#, Number(100.0 * side / Sprite::SIDE));
        for &(ink, shade, path) in sprite.strokes() {
            let fill = paint("fill", self.palette.get(ink).shade(shade));
            content.push_str(&format!(r#"<path {fill} d="{path}"/>"#));
        }
        let id = self.define("g", &(content + "</g>"));
        self.sprites.push((sprite, side, id));
        id
    }

    fn draw(&mut self, shape: &Shape) -> fmt::Result {
        match *shape {
            Shape::Clip { rect, radius } => {
                let id = self.define("clipPath", &format!("<{}/>", rectangle(rect, radius)));
                writeln!(self.body, r#"</g><g clip-path="url(#g{id:x})">"#)
            }
            Shape::Box { rect, radius, stroke: width, colour } => {
                let look = if width > 0.0 { stroke(width, colour) } else { paint("fill", colour) };
                writeln!(self.body, "<{} {look}/>", rectangle(rect, radius))
            }
            Shape::Lines { ref runs, .. } if runs.is_empty() => Ok(()),
            Shape::Lines { ref runs, width, dotted, colour } => {
                write!(self.body, "<path {} ", stroke(width, colour))?;
                if dotted {
                    // Some viewers skip a dash of no length.
                    write!(self.body, r#"stroke-dasharray=".01 {}" "#, Number(width * 2.4))?;
                }
                self.body.push_str("d=\"");
                for (index, &(x, y)) in runs.iter().flat_map(|run| run.iter().enumerate()) {
                    let command = if index == 0 { "M" } else { "L" };
                    write!(self.body, "{command}{} {}", Number(x), Number(y))?;
                }
                writeln!(self.body, "\"/>")
            }
            Shape::Text { ref text, at: (x, y), size, colour } => {
                let size = (size + 0.5).floor();
                self.text(text, (x, y + size * 0.36), size, colour, "")
            }
            Shape::Prose { ref text, at, is_rtl, size, weight, colour } => {
                // Viewers disagree on what `direction` does to an anchor, but not on these marks.
                let (text, anchor) = match is_rtl {
                    true => (&format!("\u{202b}{text}\u{202c}"), "end"),
                    false => (text, "start"),
                };
                let more = format!(r#" text-anchor="{anchor}" font-weight="{weight}""#);
                self.text(text, at, size, colour, &more)
            }
            Shape::Sprite { sprite, rect, alpha } => {
                let id = self.sprite_id(sprite, rect.w);
                write!(self.body, r##"<use xlink:href="#g{id:x}" {}"##, place((rect.x, rect.y)))?;
                if alpha < 1.0 {
                    write!(self.body, r#" opacity="{}""#, Number(alpha))?;
                }
                writeln!(self.body, "/>")
            }
            Shape::Bitmap { ref pixels, cols, rect } => self.bitmap(pixels, cols as usize, rect),
        }
    }

    fn text(
        &mut self,
        text: &str,
        at: Point,
        size: f32,
        colour: Colour,
        more: &str,
    ) -> fmt::Result {
        let (at, size, fill, text) = (place(at), Number(size), paint("fill", colour), escape(text));
        writeln!(self.body, r#"<text {at} font-size="{size}" {fill}{more}>{text}</text>"#)
    }

    /// A path for each colour, with a dash for each run of it in a row.
    fn bitmap(&mut self, pixels: &[[u8; 4]], cols: usize, rect: Rect) -> fmt::Result {
        // Each colour's path, and the row and column at which its pen stands.
        let mut paths: Vec<([u8; 4], String, (usize, usize))> = Vec::new();
        for (row, line) in pixels.chunks(cols).enumerate() {
            let mut col = 0;
            for run in line.chunk_by(|one, next| one == next) {
                let known = paths.iter().position(|path| path.0 == run[0]).unwrap_or_else(|| {
                    paths.push((run[0], String::new(), (usize::MAX, 0)));
                    paths.len() - 1
                });
                let (_, path, pen) = &mut paths[known];
                match pen.0 == row {
                    true => write!(path, "m{} 0h{}", col - pen.1, run.len())?,
                    false => write!(path, "\nM{col} {row}.5h{}", run.len())?,
                }
                col += run.len();
                *pen = (row, col);
            }
        }
        let [x, y, scale] = [rect.x, rect.y, rect.w / cols as f32].map(Number);
        let frame = r#"stroke-linecap="butt" shape-rendering="crispEdges""#;
        writeln!(self.body, r#"<g transform="translate({x} {y}) scale({scale})" {frame}>"#)?;
        for (pixel, path, _) in paths.into_iter().filter(|path| path.0[3] > 0) {
            let look = stroke(1.0, Colour(u32::from_le_bytes(pixel)));
            writeln!(self.body, r#"<path {look} d="{path}"/>"#)?;
        }
        writeln!(self.body, "</g>")
    }
}
