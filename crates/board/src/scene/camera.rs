//! Which part of the grid is in view, and where. Lengths are CSS pixels.

use std::ops::Range;

use goldtrail_core::grid::{Cell, row_name};

use super::shape::{Extent, Point, Rect};

/// The largest cell that fitting makes, and the largest that zooming does.
const MAX_FITTED: f32 = 112.0;
const MAX_ZOOMED: f32 = 160.0;
const MAX_SMALL_DRAWINGS: f32 = 2400.0;
const MARGIN: f32 = 8.0;
const TOP_GUTTER: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    rows: u32,
    cols: u32,
    /// Device pixels in a CSS pixel.
    pub ratio: f32,
    pub width: f32,
    pub height: f32,
    /// How many times their usual size the coordinates are written.
    pub lettering: f32,
    /// The wanted side of a cell, or `None` to keep the whole grid in view.
    zoom: Option<f32>,
    /// The place in the middle of the view, in cells.
    centre: Point,
    /// The side of a cell, and the grid's top left corner. Both follow from the above.
    pub cell: f32,
    origin: Point,
}

/// `f32::clamp` without its panic on bounds that rounding has crossed.
pub(super) fn between(value: f32, low: f32, high: f32) -> f32 {
    value.min(high).max(low)
}

impl Camera {
    pub fn new((rows, cols): (u32, u32)) -> Self {
        let (centre, origin) = ((0.0, 0.0), (0.0, 0.0));
        let (width, height, [ratio, lettering, cell]) = (300.0, 150.0, [1.0; 3]);
        let mut camera =
            Self { rows, cols, ratio, width, height, lettering, zoom: None, centre, cell, origin };
        camera.settle();
        camera
    }

    /// Just holds the grid, in a picture under the 4096 pixels a side that every browser allows.
    pub fn for_portrait((rows, cols): (u32, u32)) -> Self {
        let cell = (4000 / rows.max(cols)).min(128) as f32;
        let ratio = if cell >= 44.0 { 2.0 } else { 1.0 };
        Self::holding((rows, cols), cell / ratio, ratio, 1.0)
    }

    /// Just holds the grid, with cells of this side.
    pub fn holding((rows, cols): (u32, u32), cell: f32, ratio: f32, lettering: f32) -> Self {
        let mut camera = Self { lettering, ..Self::new((rows, cols)) };
        let Rect { x, y, .. } = camera.area();
        let (width, height) = (x + cols as f32 * cell, y + rows as f32 * cell);
        camera.set_viewport(width + MARGIN, height + MARGIN, ratio);
        camera
    }

    pub fn extent(&self) -> Extent {
        Extent { width: self.width, height: self.height, ratio: self.ratio, cell: self.cell }
    }

    pub fn set_viewport(&mut self, width: f32, height: f32, ratio: f32) {
        (self.width, self.height, self.ratio) = (width, height, ratio);
        self.settle();
    }

    /// A grid of another size is fitted afresh.
    pub fn set_grid(&mut self, size: (u32, u32)) {
        if size != (self.rows, self.cols) {
            (self.rows, self.cols) = size;
            self.fit();
        }
    }

    pub fn fit(&mut self) {
        self.zoom = None;
        self.settle();
    }

    pub fn is_fitted(&self) -> bool {
        self.zoom.is_none()
    }

    /// Whether cells are large enough, or few enough, to be drawings rather than single colours.
    pub fn is_detailed(&self) -> bool {
        let board = self.board();
        let in_view = board.w * board.h / (self.cell * self.cell);
        self.cell >= 18.0 || (self.cell >= 7.0 && in_view <= MAX_SMALL_DRAWINGS)
    }

    /// The view less the gutters that hold the coordinates.
    pub fn area(&self) -> Rect {
        let left = 13.0 + 7.0 * row_name(self.rows - 1).len() as f32;
        let [x, y] = [left, TOP_GUTTER].map(|gutter| (gutter * self.lettering).floor());
        let (w, h) = (self.width - x - MARGIN, self.height - y - MARGIN);
        Rect { x, y, w: w.max(1.0), h: h.max(1.0) }
    }

    fn fitted(&self) -> f32 {
        let area = self.area();
        (area.w / self.cols as f32).min(area.h / self.rows as f32).min(MAX_FITTED)
    }

    /// Keeps the grid in view, and puts cells on whole device pixels so that their edges are sharp.
    fn settle(&mut self) {
        let area = self.area();
        let (rows, cols) = (self.rows as f32, self.cols as f32);
        let fitted = self.fitted();
        self.zoom =
            self.zoom.filter(|&zoom| zoom > fitted * 1.001).map(|zoom| zoom.min(MAX_ZOOMED));
        let pixels = self.zoom.unwrap_or(fitted) * self.ratio;
        self.cell = if pixels >= 8.0 { pixels.floor() } else { pixels } / self.ratio;
        let place = |centre: f32, cells: f32, start: f32, length: f32| {
            let half = (length / self.cell).min(cells) / 2.0;
            let centre = between(centre, half, cells - half);
            (centre, ((start + length / 2.0 - centre * self.cell) * self.ratio + 0.5).floor())
        };
        let (col, x) = place(self.centre.0, cols, area.x, area.w);
        let (row, y) = place(self.centre.1, rows, area.y, area.h);
        (self.centre, self.origin) = ((col, row), (x / self.ratio, y / self.ratio));
    }

    /// Drags the grid by this many pixels.
    pub fn pan(&mut self, right: f32, down: f32) {
        self.centre = (self.centre.0 - right / self.cell, self.centre.1 - down / self.cell);
        self.settle();
    }

    /// Zooms, keeping what is at `pivot` where it is.
    pub fn zoom_by(&mut self, factor: f32, pivot: Point) {
        let place = self.to_grid(pivot);
        self.zoom = Some(self.zoom.unwrap_or(self.fitted()) * factor);
        self.settle();
        let moved = self.to_view(place);
        self.pan(pivot.0 - moved.0, pivot.1 - moved.1);
    }

    /// Pans as little as it takes to bring `place`, in cells, well inside the view.
    pub fn reveal(&mut self, place: Point) {
        let area = self.area();
        let (across, down) = (area.w / self.cell * 0.25, area.h / self.cell * 0.25);
        self.centre.0 = between(self.centre.0, place.0 - across, place.0 + across);
        self.centre.1 = between(self.centre.1, place.1 - down, place.1 + down);
        self.settle();
    }

    pub fn to_view(self, (col, row): Point) -> Point {
        (self.origin.0 + col * self.cell, self.origin.1 + row * self.cell)
    }

    pub fn to_grid(self, (x, y): Point) -> Point {
        ((x - self.origin.0) / self.cell, (y - self.origin.1) / self.cell)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let (x, y) = self.to_view((cell.col as f32, cell.row as f32));
        Rect { x, y, w: self.cell, h: self.cell }
    }

    /// The part of the view that the grid covers.
    pub fn board(&self) -> Rect {
        let (w, h) = (self.cols as f32 * self.cell, self.rows as f32 * self.cell);
        Rect { x: self.origin.0, y: self.origin.1, w, h }.within(self.area())
    }

    /// The rows and columns in view, with `extra` more on every side.
    pub fn visible(&self, extra: u32) -> (Range<u32>, Range<u32>) {
        let area = self.area();
        let (left, top) = self.to_grid((area.x, area.y));
        let (right, bottom) = self.to_grid((area.x + area.w, area.y + area.h));
        let span = |from: f32, to: f32, cells: u32| {
            (from as u32).saturating_sub(extra).min(cells - 1)..(to as u32 + 1 + extra).min(cells)
        };
        (span(top, bottom, self.rows), span(left, right, self.cols))
    }
}

/// The middle of `cell`, in cells.
pub(super) fn middle(cell: Cell) -> Point {
    (cell.col as f32 + 0.5, cell.row as f32 + 0.5)
}
