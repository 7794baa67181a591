//! The path on the board, and what there is to say of its steps and cells.

use goldtrail_board::drawing::Face;
use goldtrail_core::diagnostics::Refusal;
use goldtrail_core::grid::Cell;
use goldtrail_core::js::{Outcome, cell, typed};
use goldtrail_core::referee::Neighbour;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Board;
use crate::web::path::{from_pairs, to_pairs};

/// A cell, and what is on it.
#[derive(Serialize, Tsify)]
pub struct Sighting {
    cell: Cell,
    face: Face,
}

#[derive(Serialize, Tsify)]
pub struct CellReport {
    face: Face,
    /// Where a legal step leads, in a puzzle where that does not depend on the path so far.
    exits: Vec<Cell>,
    /// Only for a missed coin: the monsters in its way, or none if it is walled off.
    blockers: Option<Vec<Sighting>>,
}

/// The hero's state after a step.
#[derive(Serialize, Tsify)]
pub struct Tally {
    step: usize,
    cell: Cell,
    gold: u64,
    /// The gold picked up on this step.
    gain: u64,
    health: Option<i64>,
    stirring: Vec<Sighting>,
    /// Where a step from here would wake a monster.
    barred: Vec<Cell>,
}

/// The coins that no path reaches.
#[derive(Serialize, Tsify)]
pub struct Missed {
    /// Until then, there are none.
    done: bool,
    count: usize,
    first: Vec<Cell>,
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(js_name = showRoute)]
    pub fn show_route(&mut self, path: &[u32]) -> Outcome {
        Ok(self.scene.show_route(from_pairs(path))?)
    }

    /// Draws a second path, until the route is replaced.
    #[wasm_bindgen(js_name = showRival)]
    pub fn show_rival(&mut self, path: &[u32]) {
        self.scene.rival = from_pairs(path);
    }

    /// The legal part of the path on show, which is empty if there is none.
    pub fn route(&mut self) -> Vec<u32> {
        let Some(route) = &mut self.scene.route else { return Vec::new() };
        route.referee_to(usize::MAX);
        to_pairs(route.cells().to_vec())
    }

    #[wasm_bindgen(js_name = hideRoute)]
    pub fn hide_route(&mut self) {
        self.scene.hide_route();
    }

    pub fn seek(&mut self, position: f64, lively: bool) {
        self.scene.seek(position, lively);
    }

    pub fn tally(&mut self, step: usize) -> Outcome<Ts<Tally>> {
        let route = self.scene.route.as_mut().ok_or("there is no route")?;
        route.referee_to(step);
        let &cell = route.cells().get(step).ok_or("the route is shorter")?;
        let (gold, gain, health) = (route.gold(step), route.gain(step), route.health(step));
        let stirring = self.sightings(self.drawing().stirring(cell));
        let exits = self.drawing().exits(cell).into_iter();
        let barred = exits.filter_map(|(to, legal)| (!legal).then_some(to)).collect();
        Ok(typed(&Tally { step, cell, gold, gain, health, stirring, barred }))
    }

    /// Adds a player's step, or says why not.
    pub fn push(&mut self, to: &Ts<Cell>) -> Option<Ts<Refusal>> {
        self.scene.route.as_mut()?.push(cell(to)).err().as_ref().map(typed)
    }

    /// Why the route may not go on to a cell.
    #[wasm_bindgen(js_name = whyNotStep)]
    pub fn why_not_step(&mut self, to: &Ts<Cell>) -> Option<Ts<Refusal>> {
        self.scene.route.as_mut()?.at_end().may_step(cell(to)).err().as_ref().map(typed)
    }

    /// The fewest legal steps from the route's end to a cell. There are none if there is no way.
    #[wasm_bindgen(js_name = routeTo)]
    pub fn route_to(&mut self, to: &Ts<Cell>) -> Vec<Ts<Cell>> {
        let steps = self.scene.route.as_mut().and_then(|route| route.at_end().route_to(cell(to)));
        steps.iter().flatten().map(typed).collect()
    }

    /// Why the route may not end where it does.
    #[wasm_bindgen(js_name = whyNotStop)]
    pub fn why_not_stop(&mut self) -> Option<Ts<Refusal>> {
        self.scene.route.as_mut()?.at_end().may_stop().err().as_ref().map(typed)
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&mut self) -> bool {
        self.scene.route.as_mut().is_some_and(|route| route.at_end().is_over())
    }

    /// What lies around the route's last cell.
    pub fn neighbours(&mut self) -> Vec<Ts<Neighbour>> {
        let sides = self.scene.route.as_mut().map(|route| route.at_end().neighbours());
        sides.iter().flatten().map(typed).collect()
    }

    /// Undefined off the grid.
    pub fn report(&self, at: &Ts<Cell>) -> Option<Ts<CellReport>> {
        let (at, drawing) = (self.on_grid(at)?, self.drawing());
        let exits = drawing.exits(at).into_iter().filter_map(|(to, legal)| legal.then_some(to));
        let blockers = self.scene.blockers(at).map(|cells| self.sightings(cells));
        Some(typed(&CellReport { face: drawing.face(at), exits: exits.collect(), blockers }))
    }

    /// Looks at some more `cells`, and lists up to `limit` coins. Undefined if the puzzle cannot say.
    #[wasm_bindgen(js_name = findMissed)]
    pub fn find_missed(&mut self, cells: u32, limit: usize) -> Outcome<Option<Ts<Missed>>> {
        Ok(self.scene.find_missed(cells)?.map(|missed| {
            let done = missed.is_done();
            let (count, first) = if done { missed.list(limit) } else { (0, Vec::new()) };
            typed(&Missed { done, count, first })
        }))
    }
}

impl Board {
    fn sightings(&self, cells: Vec<Cell>) -> Vec<Sighting> {
        cells.into_iter().map(|cell| Sighting { cell, face: self.drawing().face(cell) }).collect()
    }
}
