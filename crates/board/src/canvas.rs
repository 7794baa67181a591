//! Draws a scene's layers on canvases.

use goldtrail_core::js::{Outcome, field};
use strum::VariantArray;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageBitmap, ImageData,
    OffscreenCanvas, Path2d,
};

use crate::scene::palette::{Colour, Palette};
use crate::scene::shape::{Extent, Layer, Rect, Shape};
use crate::scene::sprites::Sprite;

/// Up to this side in device pixels, cell-sized sprites are many, so they are copied from an atlas.
const MAX_ATLAS_SIDE: u32 = 160;

struct Surface {
    canvas: HtmlCanvasElement,
    context: Context,
}

impl Surface {
    fn new(canvas: HtmlCanvasElement) -> Outcome<Self> {
        let context = canvas.get_context("2d")?.ok_or("The canvas has no 2D context")?;
        Ok(Self { canvas, context: context.unchecked_into() })
    }

    /// A canvas that is not in the document. It has every method of the element that we call.
    fn offscreen(width: u32, height: u32) -> Outcome<Self> {
        Self::new(OffscreenCanvas::new(width, height)?.unchecked_into())
    }

    fn resize(&self, width: u32, height: u32) {
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
    }

    fn wipe(&self, width: u32, height: u32) {
        self.resize(width, height);
        self.context.clear_rect(0.0, 0.0, width.into(), height.into());
    }
}

/// From a record of each ink's colour, with red in its low byte and alpha in its high one.
pub fn palette_of(colours: &JsValue) -> Palette {
    Palette::new(|ink| Colour(field(colours, ink).as_f64().unwrap_or(0.0) as u32))
}

fn css(colour: Colour) -> String {
    format!("#{:08x}", colour.0.swap_bytes())
}

fn sides(Rect { x, y, w, h }: Rect) -> [f64; 4] {
    [x.into(), y.into(), w.into(), h.into()]
}

fn trace_box(context: &Context, rect: Rect, radius: f32) -> Outcome {
    let [x, y, w, h] = sides(rect);
    context.begin_path();
    context.round_rect_with_f64(x, y, w, h, radius.into())
}

fn stroke(context: &Context, width: f32, colour: Colour) {
    context.set_line_width(width.into());
    context.set_stroke_style_str(&css(colour));
    context.stroke();
}

/// What painting keeps between frames.
pub struct Painter {
    /// For each sprite, the outline of each of its strokes.
    outlines: Vec<Vec<Path2d>>,
    /// Every sprite at the size of a cell, in a row with a pixel between them. A bitmap is
    /// quicker to copy from than a canvas.
    atlas: Option<ImageBitmap>,
    atlas_key: (u32, Palette),
    scratch: Surface,
}

impl Painter {
    pub fn new() -> Outcome<Self> {
        let mut outlines = Vec::new();
        for &sprite in Sprite::VARIANTS {
            let mut paths = Vec::new();
            for (_, _, path) in sprite.strokes() {
                paths.push(Path2d::new_with_path_string(path)?);
            }
            outlines.push(paths);
        }
        let scratch = Surface::offscreen(1, 1)?;
        Ok(Self { outlines, atlas: None, atlas_key: Default::default(), scratch })
    }

    /// Sizes `canvas` to `extent`, and replaces its picture with `layers`.
    pub fn paint(
        &mut self,
        canvas: HtmlCanvasElement,
        layers: &[Layer],
        extent: Extent,
        palette: Palette,
    ) -> Outcome {
        let pixels = |length: f32| (length * extent.ratio + 0.5) as u32;
        self.prepare_atlas(pixels(extent.cell).min(MAX_ATLAS_SIDE), palette)?;
        let surface = Surface::new(canvas)?;
        surface.wipe(pixels(extent.width), pixels(extent.height));
        let context = &surface.context;
        let begin = || {
            context.save();
            context.set_line_cap("round");
            context.set_line_join("round");
            context.set_text_align("center");
            context.scale(extent.ratio.into(), extent.ratio.into())
        };
        for layer in layers {
            begin()?;
            // Setting a font is slow, so it is done only when the size changes.
            let mut font_size = 0;
            for shape in &layer.0 {
                if let Shape::Clip { .. } = shape {
                    context.restore();
                    begin()?;
                    font_size = 0;
                }
                self.draw(context, shape, extent.ratio, &mut font_size)?;
            }
            context.restore();
        }
        Ok(())
    }

    fn prepare_atlas(&mut self, side: u32, palette: Palette) -> Outcome {
        if self.atlas_key == (side, palette) {
            return Ok(());
        }
        self.atlas_key = (side, palette);
        let atlas = Surface::offscreen((side + 1) * Sprite::VARIANTS.len() as u32, side + 1)?;
        for &sprite in Sprite::VARIANTS {
            let (x, side) = ((sprite as u32 * (side + 1)) as f32, side as f32);
            self.trace_sprite(&atlas.context, sprite, Rect { x, y: 0.0, w: side, h: side })?;
        }
        self.atlas =
            Some(atlas.canvas.unchecked_ref::<OffscreenCanvas>().transfer_to_image_bitmap()?);
        Ok(())
    }

    fn trace_sprite(&self, context: &Context, sprite: Sprite, rect: Rect) -> Outcome {
        let scale = f64::from(rect.w / Sprite::SIDE);
        context.save();
        context.transform(scale, 0.0, 0.0, scale, rect.x.into(), rect.y.into())?;
        for (&(ink, shade, _), outline) in
            sprite.strokes().iter().zip(&self.outlines[sprite as usize])
        {
            context.set_fill_style_str(&css(self.atlas_key.1.get(ink).shade(shade)));
            context.fill_with_path_2d(outline);
        }
        context.restore();
        Ok(())
    }

    fn draw(&self, context: &Context, shape: &Shape, ratio: f32, font_size: &mut u32) -> Outcome {
        match *shape {
            Shape::Clip { rect, radius } => {
                trace_box(context, rect, radius)?;
                context.clip();
            }
            Shape::Box { rect, radius, stroke: width, colour } => {
                trace_box(context, rect, radius)?;
                if width > 0.0 {
                    stroke(context, width, colour);
                } else {
                    context.set_fill_style_str(&css(colour));
                    context.fill();
                }
            }
            Shape::Lines { ref runs, width, dotted, colour } => {
                context.save();
                if dotted {
                    context.set_line_dash(&js_sys::Array::of2(&0.into(), &(width * 2.4).into()))?;
                }
                context.begin_path();
                for run in runs {
                    context.move_to(run[0].0.into(), run[0].1.into());
                    run[1..].iter().for_each(|&(x, y)| context.line_to(x.into(), y.into()));
                }
                stroke(context, width, colour);
                context.restore();
            }
            Shape::Text { ref text, at: (x, y), size, colour } => {
                let size = (size + 0.5) as u32;
                if std::mem::replace(font_size, size) != size {
                    context.set_font(&format!("600 {size}px system-ui,sans-serif"));
                }
                context.set_fill_style_str(&css(colour));
                // Digits are about 0.72 em tall in any font, and the "middle" baseline is not.
                context.fill_text(text, x.into(), (y + size as f32 * 0.36).into())?;
            }
            Shape::Prose { ref text, at: (x, y), is_rtl, size, weight, colour } => {
                context.save();
                context.set_text_align(if is_rtl { "right" } else { "left" });
                // A canvas would take the direction of the page around it.
                let text = &format!("{}{text}", if is_rtl { '\u{202b}' } else { '\u{202a}' });
                context.set_font(&format!(
                    "{} {}px system-ui,sans-serif",
                    u32::from(weight),
                    size as u32
                ));
                context.set_fill_style_str(&css(colour));
                context.fill_text(text, x.into(), y.into())?;
                context.restore();
            }
            Shape::Sprite { sprite, rect, alpha } => {
                if alpha < 1.0 {
                    context.set_global_alpha(alpha.into());
                }
                let side = self.atlas_key.0;
                if let Some(atlas) = &self.atlas
                    && (rect.w * ratio - side as f32).abs() < 0.1
                {
                    copy_square(context, atlas, sprite as u32 * (side + 1), side, rect)?;
                } else {
                    self.trace_sprite(context, sprite, rect)?;
                }
                if alpha < 1.0 {
                    context.set_global_alpha(1.0);
                }
            }
            Shape::Bitmap { ref pixels, cols, rect } => {
                let rows = pixels.len() as u32 / cols;
                let image =
                    ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), cols)?;
                // Writing to a canvas that has been drawn from copies all of it, so it stays small.
                self.scratch.resize(cols, rows);
                self.scratch.context.put_image_data(&image, 0.0, 0.0)?;
                context.set_image_smoothing_enabled(rect.w * ratio < cols as f32);
                let ([x, y, w, h], source) = (sides(rect), &self.scratch.canvas);
                context.draw_image_with_html_canvas_element_and_dw_and_dh(source, x, y, w, h)?;
            }
        }
        Ok(())
    }
}

fn copy_square(context: &Context, atlas: &ImageBitmap, left: u32, side: u32, to: Rect) -> Outcome {
    let ([x, y, w, h], left, side) = (sides(to), left.into(), side.into());
    context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        atlas, left, 0.0, side, side, x, y, w, h,
    )
}
