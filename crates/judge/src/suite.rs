//! The puzzles that a right solution is given, in order. They are made as they are needed.

use goldtrail_core::dungeon::Stop;
use goldtrail_core::random::Random;

use crate::challenge::{Challenge, LADDER};
use crate::trial::Stage;

pub(crate) struct Suite {
    stop: Stop,
    random: Random,
    done: usize,
    total: usize,
}

impl Suite {
    pub fn new<Model: Challenge>(stop: Stop, seed: u64) -> Self {
        let seeded: usize = Model::SIZES.iter().map(|size| size.2).sum();
        let written = Model::EXAMPLES.len() + Model::TRAPS.len();
        let total = written + seeded + LADDER.len() * Model::LARGE_FORMS;
        Self { stop, random: Random::new(seed), done: 0, total }
    }

    pub fn fraction(&self) -> f64 {
        self.done as f64 / self.total as f64
    }

    pub fn end(&mut self) {
        self.done = self.total;
    }

    pub fn next<Model: Challenge>(&mut self) -> Option<(Stage, Model)> {
        let (mut index, stop, random) = (self.done, self.stop, &mut self.random);
        self.done = (index + 1).min(self.total);
        for (stage, texts) in [(Stage::Examples, Model::EXAMPLES), (Stage::Traps, Model::TRAPS)] {
            match texts.get(index) {
                Some(text) => return Some((stage, Model::written(text, stop))),
                None => index -= texts.len(),
            }
        }
        for &(rows, cols, count) in Model::SIZES {
            if index < count {
                let (rows, cols) = if index % 2 == 0 { (rows, cols) } else { (cols, rows) };
                return Some((Stage::Seeded, Model::seeded(rows, cols, stop, random)));
            }
            index -= count;
        }
        let &(rows, cols) = LADDER.get(index / Model::LARGE_FORMS)?;
        Some((Stage::Large, Model::large(index % Model::LARGE_FORMS, rows, cols, stop, random)))
    }
}
