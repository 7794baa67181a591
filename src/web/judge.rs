//! The judge module. JavaScript runs the solution, and keeps the clock.

use goldtrail_core::Kind;
use goldtrail_core::dungeon::Stop;
use goldtrail_core::js::{Outcome, named, typed};
use goldtrail_judge::{Answer, Mistake, Stage};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::snapshot::pack;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    snapshot: Uint8Array,
    stage: Stage,
    fraction: f64,
    is_hurried: bool,
    wants_restart: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    snapshot: Uint8Array,
    expected: f64,
    /// Which call of `answer` it was, from 0.
    turn: u32,
    mistake: Option<NamedMistake>,
    also: Option<NamedMistake>,
    is_unsteady: bool,
}

#[derive(Serialize, Tsify)]
pub struct NamedMistake {
    code: &'static str,
    message: String,
}

#[derive(Serialize, Tsify)]
pub struct Findings {
    cases: u32,
    largest: (u32, u32),
    failure: Option<Failure>,
}

/// How a call of the solution ended.
#[derive(Clone, Copy, strum::EnumString, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Number,
    NotANumber,
    Threw,
    TimedOut,
}

#[wasm_bindgen]
pub struct Judge(Box<dyn goldtrail_judge::Judge>);

#[wasm_bindgen]
impl Judge {
    /// `seed` is a safe integer.
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &Ts<Kind>, stop: &Ts<Stop>, seed: f64) -> Outcome<Judge> {
        Ok(Self(goldtrail_judge::begin(named(kind)?, named(stop)?, seed as i64 as u64)?))
    }

    pub fn trial(&self) -> Outcome<Option<Ts<Trial>>> {
        Ok(self.0.trial().map(|it| {
            let goldtrail_judge::Trial { stage, fraction, is_hurried, wants_restart, .. } = it;
            let snapshot = pack(&it.puzzle)[..].into();
            typed(&Trial { snapshot, stage, fraction, is_hurried, wants_restart })
        }))
    }

    pub fn answer(&mut self, ending: &Ts<Ending>, number: f64, elapsed_ms: f64) -> Outcome {
        let answer = match named(ending)? {
            Ending::Number => Answer::Number(number),
            Ending::NotANumber => Answer::NotANumber,
            Ending::Threw => Answer::Failed,
            Ending::TimedOut => Answer::TimedOut,
        };
        self.0.answer(answer, elapsed_ms as u32);
        Ok(())
    }

    pub fn findings(&self) -> Outcome<Ts<Findings>> {
        let goldtrail_judge::Findings { cases, largest, failure } = self.0.findings();
        let name = |it: Mistake| NamedMistake { code: it.code(), message: it.to_string() };
        let failure = failure.map(|it| Failure {
            snapshot: pack(&it.puzzle)[..].into(),
            expected: it.expected as f64,
            turn: it.turn as u32,
            mistake: it.mistake.map(name),
            also: it.also.map(name),
            is_unsteady: it.is_unsteady,
        });
        Ok(typed(&Findings { cases: cases as u32, largest, failure }))
    }
}

/// Gives a snapshot, or nothing past the last step.
#[wasm_bindgen]
pub fn rising(kind: &Ts<Kind>, stop: &Ts<Stop>, seed: f64, step: u32) -> Outcome<Option<Vec<u8>>> {
    let puzzle = goldtrail_judge::rising(named(kind)?, named(stop)?, seed as i64 as u64, step)?;
    Ok(puzzle.as_ref().map(pack))
}
