//! The path: a line with arrows behind the hero, and dots ahead.

use std::ops::Range;

use goldtrail_core::grid::Cell;

use super::Scene;
use super::camera::{between, middle};
use super::ground::LEGIBLE;
use super::palette::Ink;
use super::shape::{Layer, Point, Rect, Shape};
use crate::editor::Route;

/// With more steps than this in view, the path is drawn as pixels rather than as lines.
const MAX_LINE_STEPS: usize = 6_000;
/// Dots and arrows are costly, and a crowded view is clearer without them.
const MAX_ADORNED_STEPS: usize = 2_000;
/// A path that may cross itself is drawn in about this many pieces at most, each over the last.
const MAX_PIECES: usize = 100;
/// Such a path fades by a percent a step, between these ages.
const FADING: Range<usize> = 6..36;
/// The least distance between arrows, in pixels.
const ARROW_GAP: f32 = 56.0;

/// Where the line passes a step. A cell entered before is passed on the right, so that a path
/// which doubles back shows as two lanes.
pub(super) fn waypoint(route: &Route, step: usize) -> Point {
    let cells = route.cells();
    let here = middle(cells[step]);
    let shift = [0.0, 0.24, 0.24, 0.4][usize::from(route.lap(step).min(3))];
    if shift == 0.0 {
        return here;
    }
    let before = middle(cells[step - 1]);
    let mut after = cells.get(step + 1).map_or(here, |&cell| middle(cell));
    if after == before {
        after = here;
    }
    let (across, down) = (after.0 - before.0, after.1 - before.1);
    let scale = shift / (across * across + down * down).sqrt();
    (here.0 - down * scale, here.1 + across * scale)
}

/// The point at a position between two steps.
pub(super) fn glide(route: &Route, position: f64) -> Point {
    let (step, part) = (position as usize, position.fract() as f32);
    let from = waypoint(route, step);
    let to = waypoint(route, (step + 1).min(route.cells().len() - 1));
    (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)
}

impl Scene {
    /// The stretches of the path that may be in view.
    fn visible_steps(&self, route: &Route) -> Vec<Range<usize>> {
        let (rows, cols) = self.camera.visible(1);
        let mut stretches: Vec<Range<usize>> = Vec::new();
        for (index, leg) in route.legs().iter().enumerate() {
            let (min, max) = (leg.min, leg.max);
            if max.row < rows.start
                || min.row >= rows.end
                || max.col < cols.start
                || min.col >= cols.end
            {
                continue;
            }
            let start = index * Route::LEG;
            let end = (start + Route::LEG).min(route.cells().len());
            match stretches.last_mut() {
                Some(last) if last.end == start => last.end = end,
                _ => stretches.push(start.saturating_sub(1)..end),
            }
        }
        stretches
    }

    pub(super) fn trail(&self, layer: &mut Layer, route: &Route) {
        let stretches = self.visible_steps(route);
        let in_view: usize = stretches.iter().map(ExactSizeIterator::len).sum();
        let last = route.cells().len() - 1;
        let step = self.step().unwrap_or(last);
        if in_view > MAX_LINE_STEPS && !self.camera.is_detailed() {
            return layer.push(self.dots(route, &stretches, step));
        }
        let is_adorned = in_view <= MAX_ADORNED_STEPS;
        let (colour, floor) = (self.ink(Ink::Path), self.ink(Ink::Floor));
        let width = between(self.camera.cell * 0.1, if is_adorned { 2.4 } else { 1.5 }, 7.0);
        let mut draw = |run: Vec<Point>, width, dotted, colour| {
            if run.len() > 1 {
                layer.push(Shape::Lines { runs: vec![run], width, dotted, colour });
            }
        };
        for stretch in &stretches {
            // From the far end, so that the dots stand still as the hero advances.
            let mut ahead = self.run(route, stretch.start.max(step)..stretch.end, false);
            ahead.reverse();
            if self.camera.cell < LEGIBLE {
                draw(ahead.clone(), width * 1.5, false, floor.alpha(70));
            }
            let strength = if is_adorned { 100 } else { 55 };
            draw(ahead, (width * 0.8).max(width.min(2.4)), is_adorned, colour.alpha(strength));
        }
        let revisits = self.style().revisits;
        let piece = if revisits { 2 + in_view / MAX_PIECES } else { in_view.max(1) };
        let mut arrows = Vec::new();
        for stretch in &stretches {
            let end = stretch.end.min(step + 1);
            for from in (stretch.start..end).step_by(piece) {
                let to = end.min(from + piece + 1);
                let age = if revisits && self.position.is_some() { step + 1 - to } else { 0 };
                let fade = age.clamp(FADING.start, FADING.end) - FADING.start;
                // A rim of floor makes a bridge of each crossing. The line starts a step earlier,
                // to mend the gap that the rim's end has left in the piece before.
                draw(self.run(route, from..to, to > step), width * 1.8, false, floor);
                let line = self.run(route, from.saturating_sub(1)..to, to > step);
                draw(line, width, false, colour.mix(floor, fade as u32));
            }
            let every = (ARROW_GAP / self.camera.cell) as usize + 1;
            for to in (stretch.start + 1..end).filter(|to| is_adorned && to % every == 0) {
                let ends = [to - 1, to].map(|step| self.camera.to_view(waypoint(route, step)));
                arrows.push(arrow(ends, width));
            }
        }
        layer.push(Shape::Lines { runs: arrows, width: width * 0.7, dotted: false, colour });
    }

    /// A thinner line, so that both show where the paths take the same step.
    pub(super) fn rival_trail(&self, layer: &mut Layer) {
        let mut run = Vec::new();
        for &cell in self.rival.iter().take(MAX_LINE_STEPS) {
            extend(&mut run, self.camera.rect(cell).middle());
        }
        if run.len() > 1 {
            let (width, colour) = (between(self.camera.cell * 0.05, 2.0, 4.0), self.ink(Ink::Gold));
            layer.push(Shape::Lines { runs: vec![run], width, dotted: false, colour });
        }
    }

    /// The line through `steps`, and on to the hero if that is wanted.
    fn run(&self, route: &Route, steps: Range<usize>, to_hero: bool) -> Vec<Point> {
        let mut run = Vec::new();
        for step in steps {
            extend(&mut run, self.camera.to_view(waypoint(route, step)));
        }
        if let Some(position) = self.position.filter(|_| to_hero) {
            run.push(self.camera.to_view(glide(route, position)));
        }
        run
    }

    /// A pixel for each cell of the path, or for each block where cells are smaller than pixels.
    fn dots(&self, route: &Route, stretches: &[Range<usize>], step: usize) -> Shape {
        let camera = &self.camera;
        let (rows, cols) = camera.visible(0);
        let shift = (0..4).find(|shift| camera.cell * (1 << shift) as f32 >= 1.0).unwrap_or(4);
        let (top, left) = (rows.start >> shift, cols.start >> shift);
        let (width, height) =
            (((cols.end - 1) >> shift) - left + 1, ((rows.end - 1) >> shift) - top + 1);
        let mut pixels = vec![[0; 4]; (width * height) as usize];
        for (steps, opacity) in [(step + 1..usize::MAX, 40), (0..step + 1, 85)] {
            let colour = self.ink(Ink::Path).alpha(opacity).0.to_le_bytes();
            for stretch in stretches {
                let steps = stretch.start.max(steps.start)..stretch.end.min(steps.end);
                for cell in route.cells().get(steps).unwrap_or_default() {
                    let y = (cell.row >> shift).wrapping_sub(top);
                    let x = (cell.col >> shift).wrapping_sub(left);
                    if x < width && y < height {
                        pixels[(y * width + x) as usize] = colour;
                    }
                }
            }
        }
        let corner = camera.rect(Cell::new(top << shift, left << shift));
        let (w, h) =
            ((width << shift) as f32 * camera.cell, (height << shift) as f32 * camera.cell);
        Shape::Bitmap { pixels, cols: width, rect: Rect { w, h, ..corner } }
    }
}

/// An arrowhead for a line of this `width`, half way along one step.
pub fn arrow([from, to]: [Point; 2], width: f32) -> Vec<Point> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let scale = (width + 1.2) / (across * across + down * down).sqrt();
    let at = |ahead: f32, aside: f32| {
        let along = 0.5 + ahead * scale;
        (
            from.0 + across * along - down * aside * scale,
            from.1 + down * along + across * aside * scale,
        )
    };
    vec![at(-0.6, -1.1), at(0.7, 0.0), at(-0.6, 1.1)]
}

/// Adds a point, dropping the one before if it lay on the way.
fn extend(run: &mut Vec<Point>, to: Point) {
    if let [.., a, b] = run[..] {
        let (first, second) = ((b.0 - a.0, b.1 - a.1), (to.0 - b.0, to.1 - b.1));
        let cross = first.0 * second.1 - first.1 * second.0;
        let dot = first.0 * second.0 + first.1 * second.1;
        if cross.abs() < dot * 0.001 {
            run.pop();
        }
    }
    run.push(to);
}
