//! A shortest route between two given cells, by A*. In the open it sees little but the route itself,
//! where a wave would see the whole square round it.
//!
//! A route's detour is its length so far, plus the straight distance that is left, less the straight
//! distance at the outset. A step adds 0, 1 or 2 to it and never lowers it. So when cells are taken
//! in order of detour, each is first reached by a shortest route. Three stacks keep that order.

use std::task::Poll;

use super::bitmap::{CellId, DIRECTIONS, Directions};
use super::terrain::Terrain;
use crate::work::Meter;

#[derive(Default)]
pub(super) struct Beeline {
    /// For each cell that has been reached, the direction that reached it, plus one.
    came: Vec<u8>,
    pub reached: Vec<CellId>,
    /// The steps that add 0, 1 and 2 to `detour`, each as its cell's id times 8, plus its direction.
    stacks: [Vec<u32>; 3],
    /// No route has a smaller one.
    pub detour: usize,
    goal: CellId,
}

impl Beeline {
    pub fn restart(&mut self, terrain: &Terrain, source: CellId, goal: CellId) {
        if self.came.is_empty() {
            self.came = vec![0; terrain.id_count];
        }
        while let Some(cell) = self.reached.pop() {
            self.came[cell as usize] = 0;
        }
        self.stacks.iter_mut().for_each(Vec::clear);
        self.stacks[0].push(source * 8);
        (self.detour, self.goal) = (0, goal);
    }

    /// Ends with whether there is a route. If not, it has reached all that the source can.
    pub fn seek(&mut self, terrain: &Terrain, meter: &mut Meter) -> Poll<bool> {
        let goal = terrain.cell_of(self.goal);
        while meter.may_continue() {
            meter.add(1);
            let Some(entry) = self.stacks[0].pop() else {
                if self.stacks.iter().all(Vec::is_empty) {
                    return Poll::Ready(false);
                }
                self.stacks.swap(0, 1);
                self.stacks.swap(1, 2);
                self.detour += 1;
                continue;
            };
            let cell = entry / 8;
            if self.came[cell as usize] != 0 {
                continue;
            }
            self.came[cell as usize] = entry as u8 % 8 + 1;
            self.reached.push(cell);
            if cell == self.goal {
                return Poll::Ready(true);
            }
            let at = terrain.cell_of(cell);
            let (down, right) = (goal.row as i32 - at.row as i32, goal.col as i32 - at.col as i32);
            let left = down.abs().max(right.abs());
            // The step straight at the goal goes on last, and so is tried first.
            let aim = (down.signum(), right.signum());
            let mut aimed = None;
            for direction in Directions(terrain.steps(cell)) {
                let (next, step) = (terrain.ahead(cell, direction), DIRECTIONS[direction]);
                let entry = next * 8 + direction as u32;
                if step == aim {
                    aimed = Some(entry);
                } else if self.came[next as usize] == 0 {
                    let added = 1 + (down - step.0).abs().max((right - step.1).abs()) - left;
                    self.stacks[added as usize].push(entry);
                }
            }
            if let Some(entry) = aimed {
                self.stacks[0].push(entry);
            }
            meter.add(10);
        }
        Poll::Pending
    }

    /// Appends the route that was found, backwards: from beside the goal to the source.
    pub fn append_way_back(&self, terrain: &Terrain, route: &mut Vec<CellId>) {
        let mut cell = self.goal;
        while cell != self.reached[0] {
            cell = terrain.behind(cell, usize::from(self.came[cell as usize] - 1));
            route.push(cell);
        }
    }
}
