//! The solver module's record of a search. JavaScript keeps the clock.

use goldtrail_core::js::{Outcome, typed};
use goldtrail_solve::search;
use goldtrail_solve::search::{Insight, Progress};
use goldtrail_solve::solver::recorder;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arrays::{Layer, Numbers, layer, numbers, pairs};
use crate::web::snapshot::unpack;

/// See `search::Insight` for the layers.
#[derive(Serialize, Tsify)]
pub struct Milestone {
    progress: Progress,
    path: Numbers,
    wanted: Layer,
    useless: Layer,
    needed: Layer,
    steps: u64,
}

/// See `search::Flood`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Flood {
    turns: Numbers,
    coins: Numbers,
    cut_off: Layer,
    /// Four for each step: the row and column of each end.
    barred: Numbers,
}

#[derive(Serialize, Tsify)]
pub struct News {
    flood: Option<Flood>,
    stages: Vec<Milestone>,
}

#[wasm_bindgen]
pub struct Recorder(recorder::Recorder);

#[wasm_bindgen]
impl Recorder {
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &[u8]) -> Outcome<Recorder> {
        Ok(Self(recorder::Recorder::new(&unpack(snapshot)?)?))
    }

    pub fn advance(&mut self, work: u32) -> Outcome<Ts<Progress>> {
        Ok(typed(&self.0.advance(work.into())))
    }

    /// What has been recorded since the last call.
    pub fn news(&mut self, is_last: bool) -> Outcome<Ts<News>> {
        if is_last {
            self.0.record();
        }
        let flood = self.0.flood.take().map(|flood| {
            let search::Flood { turns, coins, cut_off, barred } = flood;
            let barred = pairs(barred.as_flattened());
            Flood { turns: numbers(turns), coins: numbers(coins), cut_off: layer(cut_off), barred }
        });
        let stages =
            self.0.stages.drain(..).map(|recorder::Stage { progress, path, insight, steps }| {
                let Insight { wanted, useless, needed } = insight;
                let [wanted, useless, needed] = [wanted, useless, needed].map(layer);
                Milestone { progress, path: pairs(&path), wanted, useless, needed, steps }
            });
        Ok(typed(&News { flood, stages: stages.collect() }))
    }
}
