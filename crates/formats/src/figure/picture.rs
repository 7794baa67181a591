//! Lays a figure out, as layers of the shapes that every painter draws.

use goldtrail_board::drawing::{Drawing, Drawn, Face};
use goldtrail_board::scene::palette::{Ink, Palette};
use goldtrail_board::scene::shape::{Extent, Layer, Rect, Shape};
use goldtrail_board::scene::{Camera, Scene};
use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::{Fault, Result};
use goldtrail_core::grid::{Cell, row_name};
use goldtrail_core::verdict;

use super::heading::Heading;
use super::typesetter::{REGULAR, Type, Typesetter};
use super::{key, svg};
use crate::label::{Label, Words, say};

/// A board is about this long, unless its cells would then be too large, or too small to read.
const BOARD_SIDE: u32 = 720;
const MAX_CELL: u32 = 80;
/// By how many digits the longest number has.
const MIN_ROOM: [u32; 7] = [30, 32, 44, 64, 80, 96, 112];
const MIN_TILE: u32 = 18;
/// Words need this much room, and grow with a figure that is wider than a page.
const MIN_WIDTH: f32 = 400.0;
const PAGE_WIDTH: f32 = 800.0;
/// The coordinates grow with a board that is wider than a page on its side, up to twice their size.
const TURNED_PAGE_WIDTH: f32 = 1050.0;
const TYPE_SIZE: f32 = 14.0;
/// Every browser allows a canvas with sides of this many pixels.
const MAX_PIXELS: f32 = 4096.0;

/// What a figure is painted on, which limits its size.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Medium {
    Vector,
    Still,
    Film,
}

impl Medium {
    fn camera(self, (rows, cols): (u32, u32), min_room: Option<u32>) -> Camera {
        let side = rows.max(cols);
        let wanted = (BOARD_SIDE / side).min(MAX_CELL).max(min_room.unwrap_or(MIN_TILE));
        let longest = match self {
            // A room without its numbers says nothing.
            Self::Vector if min_room.is_some() => u32::MAX,
            Self::Vector | Self::Still => 3400,
            Self::Film => 900,
        };
        let cell = if side > longest { 0.5 } else { wanted.min(longest / side) as f32 };
        let is_sharp = self == Self::Still && cell * side as f32 <= 1500.0;
        let lettering = (cell * cols as f32 / TURNED_PAGE_WIDTH).clamp(1.0, 2.0);
        Camera::holding((rows, cols), cell, if is_sharp { 2.0 } else { 1.0 }, lettering)
    }
}

/// The least side at which every room's numbers can be read, in a puzzle that has rooms.
fn min_room(drawing: &dyn Drawing) -> Option<u32> {
    let (rows, cols) = drawing.size();
    let amount = |index| match drawing.face(Cell::new(index / cols, index % cols)) {
        Face::Room { gold, damage } => gold.max(damage),
        _ => 0,
    };
    let largest = || (0..rows * cols).map(amount).fold(1, u32::max);
    drawing.style().has_rooms.then(|| MIN_ROOM[largest().ilog10() as usize])
}

pub struct Figure {
    scene: Scene,
    words: Words,
    health: Option<i64>,
    min_room: Option<u32>,
    key: Vec<Label>,
    /// The coins to ring, and the sentence that counts them.
    lost: Vec<Cell>,
    count: Option<String>,
    /// The path's first bad step.
    pub fault: Option<Fault>,
    /// What is said of the path. It starts as the English for `fault`.
    pub remark: String,
    /// The step that was asked for, and the path's last.
    step: usize,
    last: usize,
}

impl Figure {
    /// Fails on a draft with a path.
    pub fn new(
        puzzle: Puzzle,
        path: Vec<Cell>,
        step: Option<usize>,
        palette: Palette,
        words: Words,
    ) -> Result<Self> {
        let health = puzzle.referee().ok().and_then(|referee| referee.health());
        let min_room = min_room(puzzle.drawing());
        let fault = match path.is_empty() {
            true => None,
            false => verdict::follow(&mut *puzzle.referee()?, &path).err(),
        };
        let remark = fault.as_ref().map_or_else(String::new, in_words);
        let mut scene = Scene::new(puzzle);
        scene.palette = palette;
        let last = if path.is_empty() { 0 } else { follow(&mut scene, path)? };
        let step = step.unwrap_or(last).min(last);
        let key = key::entries(&scene, step < last);
        let (lost, count) = (Vec::new(), None);
        Ok(Self { scene, words, health, min_room, key, lost, count, fault, remark, step, last })
    }

    /// Rings the coins that cannot be had, and counts the rest. The widget never asks for this, so
    /// it is only in English. Fails on a draft.
    pub fn show_lost(&mut self) -> Result<()> {
        let Some(missed) = self.scene.find_missed(u32::MAX)? else { return Ok(()) };
        (_, self.lost) = missed.list(usize::MAX);
        let drawing = self.scene.editor().puzzle().drawing();
        let (rows, cols) = drawing.size();
        let faces =
            (0..rows * cols).map(|index| drawing.face(Cell::new(index / cols, index % cols)));
        let coins = faces.filter(|&face| face == Face::Coin).count();
        let noun = if coins == 1 { "coin" } else { "coins" };
        self.count = Some(format!("{} of {coins} {noun} can be had", coins - self.lost.len()));
        self.key = key::entries(&self.scene, self.step < self.last);
        Ok(())
    }

    /// Adds a better path, a ring where that parts from this one, and one on a cell that is at fault.
    pub fn mark(&mut self, rival: Vec<Cell>, parting: Option<Cell>, fault: Option<Cell>) {
        let scene = &mut self.scene;
        let fault = fault.filter(|&cell| scene.editor().puzzle().drawing().contains(cell));
        (scene.rival, scene.marks.hint, scene.marks.fault) = (rival, parting, fault);
        self.key = key::entries(scene, self.step < self.last);
    }

    pub fn palette(&self) -> Palette {
        self.scene.palette
    }

    pub fn svg(&mut self) -> String {
        let (extent, layers) = self.picture(Medium::Vector, self.step as f64);
        let heading = self.heading();
        let (title, status) = (heading.puzzle.caption().title(), heading.status(Some(self.step)));
        let summary = format!("{status}\n{}", self.remark);
        svg::write(&layers, extent, self.palette(), title, summary.trim_end())
    }

    /// With the hero at `position`, which may lie between steps. Nothing else moves with it.
    pub fn picture(&mut self, medium: Medium, position: f64) -> (Extent, [Layer; 5]) {
        let drawing = self.scene.editor().puzzle().drawing();
        let camera = medium.camera(drawing.size(), self.min_room);
        self.scene.camera = camera;
        // A film's cells cannot grow to hold long numbers.
        self.scene.is_exact = medium != Medium::Film || Some(camera.cell as u32) >= self.min_room;
        self.scene.seek(position, false);

        let palette = self.palette();
        let unit = (TYPE_SIZE * (camera.width / PAGE_WIDTH).max(1.0)).floor();
        let width = (camera.width + 2.0 * unit).max(MIN_WIDTH).ceil();
        let margin = unit * 1.4;
        let column = Rect { x: margin, y: unit, w: width - 2.0 * margin, h: 0.0 };
        let [tallest, heading] = [None, Some((position as usize).min(self.last))].map(|step| {
            let mut page = Typesetter::new(column);
            self.heading().set(&mut page, step, palette, unit);
            page
        });

        let corner = (((width - camera.width) / 2.0).floor(), tallest.bottom().ceil());
        let [mut ground, mut overlay] = self.scene.layers();
        if !self.lost.is_empty() {
            overlay.push(Shape::Clip { rect: camera.board().grown(unit), radius: 0.0 });
        }
        for &coin in &self.lost {
            let side = (camera.cell * 1.15).max(8.0);
            let ring = Rect::square(camera.rect(coin).middle(), side);
            overlay.outline(ring, side / 2.0, (side / 16.0).max(2.0), palette.get(Ink::Danger));
        }
        ground.shift(corner);
        overlay.shift(corner);

        let mut key = Typesetter::new(Rect { y: corner.1 + camera.height, ..column });
        let style = Type { size: unit - 1.0, weight: REGULAR, colour: palette.get(Ink::Muted) };
        for &label in &self.key {
            let rect = key.entry(&say(&self.words, label), style);
            key::sample(&mut key.layer, label, rect, &self.scene);
        }

        let height = (key.bottom() + unit * 1.2).ceil();
        let mut paper = Layer::default();
        paper.fill(Rect { x: 0.0, y: 0.0, w: width, h: height }, 0.0, palette.get(Ink::Board));
        let ratio = camera.ratio.min(MAX_PIXELS / width.max(height));
        let extent = Extent { width, height, ratio, cell: camera.cell };
        (extent, [paper, heading.layer, ground, overlay, key.layer])
    }

    fn heading(&self) -> Heading<'_> {
        let Self { scene, health, words, remark, .. } = self;
        Heading {
            puzzle: scene.editor().puzzle(),
            health: *health,
            route: scene.route.as_ref(),
            count: self.count.as_deref(),
            words,
            remark,
        }
    }
}

/// With its cell named as the figure's coordinates name it.
fn in_words(fault: &Fault) -> String {
    let cell = fault.cell();
    let name = format!("{}{}", row_name(cell.row), u64::from(cell.col) + 1);
    fault.message.replace(&cell.to_string(), &name)
}

/// Puts the legal part of `path` on the scene, and gives its last step.
fn follow(scene: &mut Scene, path: Vec<Cell>) -> Result<usize> {
    scene.show_route(path.clone())?;
    let Some(route) = &mut scene.route else { return Ok(0) };
    let (is_over, length) = (route.at_end().is_over(), route.cells().len());
    let drawing = scene.editor().puzzle().drawing();
    scene.marks.fault = path.get(length).copied().filter(|&cell| drawing.contains(cell));
    if length == 0 {
        scene.hide_route();
    } else if is_over {
        // Sooner, it would tell a player which coins not to try for.
        while scene.find_missed(u32::MAX)?.is_some_and(|missed| !missed.is_done()) {}
    }
    Ok(length.saturating_sub(1))
}
