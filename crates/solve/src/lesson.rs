//! The searches that a beginner would write, to watch one step at a time.
//!
//! No step is stored. A lesson keeps a few copies of its search, evenly spaced, and gets to any
//! step by running on from the copy before it. So its memory does not grow with its length.

use goldtrail_core::grid::Cell;
use goldtrail_core::{Puzzle, with_model};
use serde::Serialize;

use crate::contract::Solvable;

const MOST_COPIES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Greedy,
    Backtracking,
    Pruning,
    Flood,
    Nearest,
}

/// What a step does, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Deed {
    Enter,
    Advance,
    /// It advances, and beats every path before it.
    Improve,
    /// It takes the neighbour with the most gold for its damage.
    Grab,
    /// A greedy walk has no way on.
    Stop,
    /// The same, where the stopping rule makes it worth nothing.
    Strand,
    /// These three retreat. For the last, `amount` is the most that the path could still gain.
    NoWayOn,
    AllTried,
    CannotBeat,
    /// The flood gets to a cell, which is `amount` turns from the start.
    Reach,
    ReachCoin,
    /// A turn towards the nearest coin, which is `amount` turns further.
    Approach,
    Collect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub deed: Deed,
    pub cell: Cell,
    /// Of the path, before any retreat.
    pub gold: u64,
    pub amount: u64,
}

/// Where a search stands.
#[derive(Default)]
pub struct Standing {
    pub path: Vec<Cell>,
    pub best_path: Vec<Cell>,
    pub best_gold: u64,
    /// The cells that a flood has been to.
    pub reached: Vec<Cell>,
}

pub(crate) trait Learner {
    /// `None` is the end, from then on.
    fn step(&mut self) -> Option<Event>;

    fn standing(&self) -> Standing;

    fn copy(&self) -> Box<dyn Learner>;

    /// About how many backtracking moves one of its steps may cost.
    fn cost(&self) -> u32 {
        1
    }

    /// Where to give up on a search that might otherwise outlast its watcher.
    fn most_steps(&self) -> u32 {
        u32::MAX
    }
}

pub struct Lesson {
    pub method: Method,
    /// How many steps it has been run for, and whether that is all of them.
    pub steps: u32,
    pub is_over: bool,
    furthest: Box<dyn Learner>,
    /// After 0, `spacing`, twice `spacing`, ... steps.
    copies: Vec<Box<dyn Learner>>,
    spacing: u32,
    /// The one that was last looked at, and its steps. It makes playing forwards cheap.
    shown: (Box<dyn Learner>, u32),
}

impl Lesson {
    /// The puzzle's lesson at `index`, from 0. A draft has none.
    pub fn new(puzzle: &Puzzle, index: usize) -> Option<Self> {
        let (method, furthest) = with_model!(puzzle, model => model.learner(index))?;
        let (copies, shown) = (vec![furthest.copy()], (furthest.copy(), 0));
        Some(Self { method, steps: 0, is_over: false, furthest, copies, spacing: 16, shown })
    }

    /// Whether it is over, or has been given up.
    pub fn has_ended(&self) -> bool {
        self.is_over || self.steps == self.furthest.most_steps()
    }

    /// Runs on, for about the time of `moves` moves of backtracking.
    pub fn advance(&mut self, moves: u32) {
        let allowed = self.furthest.most_steps() - self.steps;
        for _ in 0..moves.div_ceil(self.furthest.cost()).min(allowed) {
            self.is_over = self.furthest.step().is_none();
            if self.is_over {
                return;
            }
            self.steps += 1;
            if self.steps == self.spacing * self.copies.len() as u32 {
                self.keep_copy();
            }
        }
    }

    fn keep_copy(&mut self) {
        self.copies.push(self.furthest.copy());
        if self.copies.len() > MOST_COPIES {
            self.copies = self.copies.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// The step at `index`, and where it leaves the search. Past the last that has been run, there is
    /// no event.
    pub fn at(&mut self, index: u32) -> (Option<Event>, Standing) {
        if index >= self.steps {
            return (None, self.furthest.standing());
        }
        let (learner, steps) = &mut self.shown;
        let copy = index / self.spacing;
        if !(copy * self.spacing..=index).contains(steps) {
            (*learner, *steps) = (self.copies[copy as usize].copy(), copy * self.spacing);
        }
        let event = (*steps..=index).fold(None, |_, _| learner.step());
        *steps = index + 1;
        (event, learner.standing())
    }
}

#[cfg(test)]
mod tests {
    use goldtrail_core::dungeon::{Dungeon, Room, Stop};
    use goldtrail_core::random::Random;
    use goldtrail_core::rogue::Map;
    use goldtrail_core::verdict::check;

    use super::*;
    use crate::contract::reviewing::Reviewed;

    fn finished(puzzle: &Puzzle, index: usize) -> Lesson {
        let mut lesson = Lesson::new(puzzle, index).unwrap();
        while !lesson.is_over {
            lesson.advance(1000);
        }
        lesson
    }

    fn dungeon(seed: u64) -> Dungeon {
        let random = &mut Random::new(seed);
        let mut room = |_| Some(Room::new(random.between(0, 9), random.between(0, 4)));
        let rows = [(); 4].map(|()| [(); 4].map(&mut room));
        Dungeon::from_rows(&rows, 14, [Stop::Anywhere, Stop::DeadEnd][seed as usize % 2]).unwrap()
    }

    #[test]
    fn each_method_ends_on_its_own_true_answer() {
        for dungeon in (0..20).map(dungeon) {
            let puzzle = Puzzle::Dungeon(dungeon.clone());
            let [greedy, plain, pruned] = [0, 1, 2].map(|index| {
                let mut lesson = finished(&puzzle, index);
                let Standing { best_path, best_gold, .. } = lesson.at(u32::MAX).1;
                let verdict = check(&puzzle, &best_path).unwrap();
                assert!(verdict.fault.is_none() && verdict.gold == best_gold);
                (best_gold, lesson.steps)
            });
            assert_eq!((Some(greedy.0), plain.0), (dungeon.greedy(), pruned.0));
            assert!(greedy.0 <= plain.0 && pruned.1 <= plain.1);
        }
    }

    #[test]
    fn pruning_pays_among_harmless_rooms_too() {
        let rows = [[4, 1, 5, 9], [2, 6, 5, 3], [5, 0, 9, 7]]
            .map(|row| row.map(|gold| Some(Room::new(gold, 0))));
        let mut rows = rows.to_vec();
        rows.push([Some(Room::new(3, 1)); 4]);
        let puzzle = Puzzle::Dungeon(Dungeon::from_rows(&rows, 3, Stop::Anywhere).unwrap());
        let [plain, pruned] = [1, 2].map(|index| finished(&puzzle, index).steps);
        assert!(2 * pruned < plain, "{pruned} against {plain}");
    }

    #[test]
    fn any_step_is_the_same_however_it_is_got_to() {
        let mut lesson = finished(&Puzzle::Dungeon(dungeon(0)), 1);
        assert!(lesson.spacing > 16 && lesson.copies.len() <= MOST_COPIES);
        let mut plain = dungeon(0).learner(1).unwrap().1;
        let all: Vec<_> =
            (0..lesson.steps).map(|_| (plain.step(), plain.standing().path)).collect();
        let random = &mut Random::new(1);
        for index in (0..300).map(|_| random.below(all.len())).chain([all.len() - 1, 0, 0, 1]) {
            let (event, Standing { path, .. }) = lesson.at(index as u32);
            assert_eq!((event, path), all[index]);
        }
    }

    #[test]
    fn a_map_is_flooded_and_walked_to_the_coins_within_reach() {
        let map = Map::from_rows(&["$...@.$...$#$"]).unwrap();
        let puzzle = Puzzle::Rogue(map.clone());
        let [flood, nearest] = [0, 1].map(|index| finished(&puzzle, index).at(u32::MAX).1);
        assert_eq!((flood.best_gold, flood.reached.len(), nearest.best_gold), (3, 11, 3));
        assert_eq!(check(&puzzle, &nearest.best_path).unwrap().gold, 3);
        assert_eq!(Some(nearest.best_path.len() as u64 - 1), map.greedy());
    }
}
