//! Finds the monsters that change nothing, by solving the puzzle without each in turn.
//!
//! Taking a monster away leaves every path legal, so the answer can only get better. One better path
//! shows that the monster matters, and a proof with none shows that it is idle.

use goldtrail_core::grid::Cell;
use goldtrail_core::{Puzzle, with_model};

use crate::contract::reviewing::Reviewed;
use crate::contract::search;
use crate::search::{Conditions, Progress, Search};
use crate::work::Meter;

pub(super) struct Monsters {
    pub idle: Vec<Cell>,
    all: Vec<Cell>,
    judged: usize,
    trial: Option<Box<dyn Search>>,
}

impl Monsters {
    pub fn new(puzzle: &Puzzle) -> Self {
        let all = with_model!(puzzle, model => model.monsters());
        Self { idle: Vec::new(), all, judged: 0, trial: None }
    }

    pub fn unjudged(&self) -> usize {
        self.all.len() - self.judged
    }

    /// Works on the next unjudged monster. `best` and `path` are the puzzle's proven answer.
    pub fn step(
        &mut self,
        puzzle: &Puzzle,
        best: Progress,
        path: &[Cell],
        seed: u64,
        meter: &mut Meter,
    ) {
        let monster = self.all[self.judged];
        let Some(trial) = &mut self.trial else {
            let mut eased = puzzle.clone();
            with_model!(&mut eased, model => model.remove_monster(monster));
            self.trial = search(&eased, Conditions::default(), seed).ok();
            self.trial.iter_mut().for_each(|trial| trial.adopt(path));
            return meter.add(100 * path.len());
        };
        let Progress { gold, value, optimal, ready, .. } = trial.progress();
        let is_better = gold > best.gold || (ready && gold == best.gold && value < best.value);
        if is_better || optimal {
            self.idle.extend((!is_better).then_some(monster));
            (self.judged, self.trial) = (self.judged + 1, None);
        } else {
            meter.add(trial.step() as usize);
        }
    }
}
