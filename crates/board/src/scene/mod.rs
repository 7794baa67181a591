//! What to draw, as plain data: a puzzle, a path through it and a camera become two layers of shapes.

mod camera;
mod ground;
mod overlay;
pub mod palette;
mod rulers;
pub mod shape;
pub mod sprites;
#[cfg(test)]
mod tests;
mod trail;

pub use camera::Camera;
use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
pub use overlay::Marks;
use overlay::Pop;
use palette::{Colour, Ink, Palette};
use shape::{Extent, Layer};
pub use trail::arrow;

use crate::drawing::{Drawn, Face, MissedCoins, Style};
use crate::editor::{Editor, Route};

const POP_MS: f32 = 650.0;

/// Everything that the ground layer depends on, but for the puzzle and its missed coins.
#[derive(PartialEq)]
struct GroundKey {
    camera: Camera,
    palette: Palette,
    /// Changes when a cell that the hero has entered must look different.
    progress: Option<u64>,
}

pub struct Scene {
    editor: Editor,
    pub camera: Camera,
    pub palette: Palette,
    pub marks: Marks,
    /// Rooms show every digit, for a reader who cannot point at one to ask.
    pub is_exact: bool,
    pub route: Option<Route>,
    /// Another path, drawn beside the route from where the two part.
    pub rival: Vec<Cell>,
    /// The hero's place along the route, in steps. `None` shows the whole route, unwalked.
    position: Option<f64>,
    start: Option<Cell>,
    missed: Option<Box<dyn MissedCoins>>,
    pops: Vec<Pop>,
    drawn: Option<GroundKey>,
}

impl Scene {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            camera: Camera::new(puzzle.drawing().size()),
            start: puzzle.drawing().start(),
            editor: Editor::new(puzzle),
            palette: Palette::default(),
            marks: Marks::default(),
            is_exact: false,
            route: None,
            rival: Vec::new(),
            position: None,
            missed: None,
            pops: Vec::new(),
            drawn: None,
        }
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Every change to the puzzle goes through here, so that nothing about the old one outlives it.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let revision = self.editor.revision;
        let outcome = change(&mut self.editor);
        if revision != self.editor.revision {
            self.catch_up();
        }
        outcome
    }

    fn catch_up(&mut self) {
        self.hide_route();
        let drawing = self.editor.puzzle().drawing();
        self.camera.set_grid(drawing.size());
        self.marks = Marks {
            cursor: self.marks.cursor.filter(|&cell| drawing.contains(cell)),
            ..Marks::default()
        };
        if self
            .start
            .is_none_or(|cell| !drawing.contains(cell) || drawing.face(cell) != Face::Start)
        {
            self.start = drawing.start();
        }
    }

    /// Makes the next frame paint the ground too.
    pub fn forget_ground(&mut self) {
        self.drawn = None;
    }

    pub fn hide_route(&mut self) {
        (self.route, self.position, self.missed, self.drawn) = (None, None, None, None);
        self.rival.clear();
        self.pops.clear();
    }

    /// Shows a path whole, until [`Self::seek`] puts the hero on it.
    pub fn show_route(&mut self, cells: Vec<Cell>) -> Result<()> {
        let drawn = self.drawn.take().filter(|_| self.position.is_none() && self.missed.is_none());
        self.hide_route();
        self.drawn = drawn;
        self.route = Some(Route::new(self.editor.puzzle(), cells)?);
        Ok(())
    }

    /// Moves the hero, with the view following. With `lively`, gold picked up on the way pops.
    pub fn seek(&mut self, position: f64, lively: bool) {
        let before = self.step();
        let Some(route) = &mut self.route else { return };
        // The next step too: the hero is already gliding towards it.
        route.referee_to((position as usize).saturating_add(2));
        let Some(last) = route.cells().len().checked_sub(1) else { return };
        let position = position.max(0.0).min(last as f64);
        let step = position as usize;
        let gold = route.gain(step) as u32;
        if lively && gold > 0 && before.map_or(0, |before| before + 1) == step {
            self.pops.push(Pop { cell: route.cells()[step], gold, age: 0.0 });
        }
        self.position = Some(position);
        self.camera.reveal(trail::glide(route, position));
    }

    pub fn reveal(&mut self, cell: Cell) {
        self.camera.reveal(camera::middle(cell));
    }

    fn step(&self) -> Option<usize> {
        self.position.map(|position| position as usize)
    }

    fn has_entered(&self, cell: Cell) -> bool {
        self.route
            .as_ref()
            .zip(self.step())
            .is_some_and(|(route, step)| route.has_entered(cell, step))
    }

    /// Works out a little more of why coins are missed, if the puzzle can say.
    pub fn find_missed(&mut self, cells: u32) -> Result<Option<&dyn MissedCoins>> {
        if self.missed.is_none() {
            self.missed = self.editor.puzzle().drawing().missed_coins()?;
        }
        let Some(missed) = &mut self.missed else { return Ok(None) };
        missed.advance(cells);
        if missed.is_done() {
            self.drawn = None;
        }
        Ok(Some(&**missed))
    }

    pub fn is_missed(&self, cell: Cell) -> bool {
        self.missed.as_ref().is_some_and(|missed| missed.is_missed(cell))
    }

    /// If `cell` holds a missed coin, the monsters in its way.
    pub fn blockers(&self, cell: Cell) -> Option<Vec<Cell>> {
        let missed = self.missed.as_ref()?;
        missed.is_missed(cell).then(|| missed.blockers(cell))
    }

    /// Lets time pass, and says whether anything is still moving.
    pub fn tick(&mut self, elapsed_ms: f32) -> bool {
        self.pops.retain_mut(|pop| {
            pop.age += elapsed_ms / POP_MS;
            pop.age < 1.0
        });
        !self.pops.is_empty()
    }

    /// The ground, unless it is as it was last time, and the overlay.
    pub fn frame(&mut self) -> (Option<Layer>, Layer) {
        let walked = self.route.as_ref().zip(self.step()).filter(|_| self.camera.is_detailed());
        let progress = walked
            .map(|(route, step)| if self.start.is_some() { route.gold(step) } else { step as u64 });
        let key = Some(GroundKey { camera: self.camera, palette: self.palette, progress });
        let ground = (key != self.drawn).then(|| self.ground());
        self.drawn = key;
        (ground, self.overlay())
    }

    /// The ground and the overlay, whatever was drawn before.
    pub fn layers(&self) -> [Layer; 2] {
        [self.ground(), self.overlay()]
    }

    /// The whole board with the whole path and nothing pointed out, for a page that is printed.
    pub fn portrait(&mut self) -> (Extent, [Layer; 2]) {
        let camera = Camera::for_portrait(self.editor.puzzle().drawing().size());
        let kept = (self.camera, self.position, std::mem::take(&mut self.marks));
        self.camera = camera;
        self.pops.clear();
        self.seek(f64::MAX, false);
        let mut layers = self.layers();
        let rect = shape::Rect { x: 0.0, y: 0.0, w: camera.width, h: camera.height };
        let paper =
            shape::Shape::Box { rect, radius: 0.0, stroke: 0.0, colour: self.ink(Ink::Board) };
        layers[0].0.insert(0, paper);
        (self.camera, self.position, self.marks) = kept;
        (camera.extent(), layers)
    }

    fn style(&self) -> Style {
        self.editor.puzzle().drawing().style()
    }

    fn ink(&self, ink: Ink) -> Colour {
        self.palette.get(ink)
    }
}
