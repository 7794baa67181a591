//! The solver module's lessons. JavaScript keeps the clock.

use goldtrail_core::grid::Cell;
use goldtrail_core::js::{Outcome, typed};
use goldtrail_solve::lesson::{self, Deed, Event, Method, Standing};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arrays::{Numbers, pairs};
use crate::web::snapshot::unpack;

/// One step of a lesson, or with no `deed` its end. See `lesson::Event` and `lesson::Standing`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    method: Method,
    steps: u32,
    is_over: bool,
    has_ended: bool,
    deed: Option<Deed>,
    cell: Cell,
    gold: u64,
    amount: u64,
    best: u64,
    path: Numbers,
    best_path: Numbers,
    reached: Numbers,
}

#[wasm_bindgen]
pub struct Lesson(lesson::Lesson);

#[wasm_bindgen]
impl Lesson {
    /// The puzzle's lesson at `index`, if it has so many.
    pub fn of(snapshot: &[u8], index: usize) -> Outcome<Option<Lesson>> {
        Ok(lesson::Lesson::new(&unpack(snapshot)?, index).map(Self))
    }

    pub fn advance(&mut self, moves: u32) {
        self.0.advance(moves);
    }

    pub fn at(&mut self, index: u32) -> Outcome<Ts<Frame>> {
        let (event, Standing { path, best_path, best_gold: best, reached }) = self.0.at(index);
        let lesson::Lesson { method, steps, is_over, .. } = self.0;
        let (cell, gold, amount) = event.map_or((Cell::new(0, 0), best, 0), |event| {
            let Event { cell, gold, amount, .. } = event;
            (cell, gold, amount)
        });
        let [path, best_path, reached] = [path, best_path, reached].map(|cells| pairs(&cells));
        let deed = event.map(|event| event.deed);
        Ok(typed(&Frame {
            method,
            steps,
            is_over,
            has_ended: self.0.has_ended(),
            deed,
            cell,
            gold,
            amount,
            best,
            path,
            best_path,
            reached,
        }))
    }
}
