//! The main line: a first walk, and then the search that shortens it and raises the bound.

use std::task::Poll;

use super::far_end::FarEnd;
use super::shared::{Shared, Stage};
use super::shorten::Shorten;
use super::walk::Stops;
use crate::ledger;
use crate::search::Engine;
use crate::tuning::rogue::SHORTEN;
use crate::work::Meter;

pub(super) struct Stages;

impl Engine<Shared> for Stages {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        f64::from(!matches!(shared.stage, Stage::Exhausted))
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        if let Some(next) = run(shared, meter) {
            shared.stage = next;
        }
    }
}

/// Works on the current stage, and returns the next one if it is over.
fn run(shared: &mut Shared, meter: &mut Meter) -> Option<Stage> {
    let Shared { terrain, walk, bound, revision, stage, is_open, seed, .. } = shared;
    match stage {
        Stage::FirstWalk(nearest) => {
            let before = walk.turns();
            let is_done = nearest.step(terrain, walk, meter);
            *revision += u32::from(walk.turns() > before);
            // The nearest coin is this far, and each other takes a turn.
            if let [_, first, others @ ..] = &walk.arrivals[..] {
                *bound = u64::from(*first) + others.len() as u64;
            }
            *is_open = nearest.is_open;
            if walk.arrivals.len() > SHORTEN.most_stops {
                return is_done.then_some(Stage::Exhausted);
            }
            is_done.then(|| Stage::NumberStops(Stops::new(terrain), *is_open))
        }
        Stage::NumberStops(stops, is_reordered) => stops.step(terrain, walk, meter).then(|| {
            let stops = std::mem::replace(stops, Stops::new(terrain));
            if *is_reordered || stops.cells.len() < FarEnd::FEWEST_STOPS || !ledger::uses("far end")
            {
                return Stage::Shorten(Box::new(Shorten::new(terrain, stops, walk, *seed)));
            }
            Stage::FarEnd(Box::new(FarEnd::new(terrain, &stops)), stops)
        }),
        Stage::FarEnd(far_end, stops) => {
            let Poll::Ready(shorter) = far_end.step(terrain, stops, walk, meter) else {
                return None;
            };
            let mut stops = std::mem::replace(stops, Stops::new(terrain));
            if let Some(shorter) = shorter {
                (*walk, stops) = (shorter, Stops::new(terrain));
                *revision += 1;
            }
            Some(Stage::NumberStops(stops, true))
        }
        Stage::Shorten(shorten) => {
            shorten.bound = shorten.bound.max(*bound);
            if let Some(shorter) = shorten.step(terrain, walk, meter) {
                *walk = shorter;
                *revision += 1;
            }
            *bound = shorten.bound;
            None
        }
        Stage::Exhausted => None,
    }
}
