//! Large-neighbourhood search: solve a window of the dungeon exactly, and keep the rest of the path.
//!
//! A window is a patch of the map around a room of the best path. Most windows free only the rooms
//! that the path or the relaxation visits, and so reach much further for their size. Windows grow
//! while they are solved within their allowance, and shrink when they are not.

use super::best::Best;
use super::graph::Graph;
use super::hints::Hints;
use super::rooms::Rooms;
use crate::random::Random;
use crate::search::route::{BranchAndCut, Excerpt};
use crate::work::Work;

/// The work that one window may take.
const ALLOWANCE: Work = 15_000_000;
/// Percentages of windows that free every room in their patch, and that centre on the path's end.
const FULL_PERCENT: usize = 20;
const AT_END_PERCENT: usize = 15;

struct Window {
    excerpt: Excerpt,
    search: BranchAndCut,
    spent: Work,
}

pub(super) struct Windows {
    random: Random,
    /// How many rooms the next window frees.
    size: f64,
    window: Option<Window>,
}

impl Windows {
    pub fn new(random: Random) -> Self {
        Self { random, size: 120.0, window: None }
    }

    /// `best` must not be empty.
    pub fn step(&mut self, rooms: &Rooms, graph: &Graph, hints: &Hints, best: &mut Best) -> Work {
        let Some(window) = &mut self.window else {
            let free = self.patch(rooms, graph, hints, &best.path);
            let (excerpt, problem) = Excerpt::new(&graph.problem, &graph.route(&best.path), &free);
            self.window =
                Some(Window { excerpt, search: BranchAndCut::new(problem, best.gold), spent: 0 });
            return 2 * graph.problem.edges.len() as Work;
        };
        let mut work = window.search.step();
        window.spent += work;
        if let Some(route) = window.search.take_route() {
            best.offer(rooms, &graph.path(&window.excerpt.expand(&route)));
            work += 4 * best.path.len() as Work;
        }
        let solved = window.search.is_done();
        if solved || window.spent > ALLOWANCE {
            let size = self.size * if solved { 1.05 } else { 0.9 };
            self.size = size.min(0.6 * rooms.open.len() as f64).max(16.0);
            self.window = None;
        }
        work
    }

    /// Which nodes to free: a ragged ball, grown breadth first.
    fn patch(&mut self, rooms: &Rooms, graph: &Graph, hints: &Hints, path: &[u32]) -> Vec<bool> {
        let least_favour =
            if !hints.informed || self.random.below(100) < FULL_PERCENT { -1.0 } else { 0.01 };
        let mut on_path = vec![false; rooms.spots.len()];
        path.iter().for_each(|&room| on_path[room as usize] = true);
        let at_end = self.random.below(100) < AT_END_PERCENT;
        let centre = path[if at_end { path.len() - 1 } else { self.random.below(path.len()) }];
        let (mut free, mut seen) =
            (vec![false; graph.room_of.len()], vec![false; rooms.spots.len()]);
        seen[centre as usize] = true;
        let (mut patch, mut next, mut freed) = (vec![centre], 0, 0.0);
        while next < patch.len() && freed < self.size {
            let pick = next + self.random.below((patch.len() - next).min(16));
            patch.swap(next, pick);
            let room = patch[next] as usize;
            next += 1;
            if on_path[room] || hints.favour[room] > least_favour {
                free[graph.node_of[room] as usize] = true;
                freed += 1.0;
            }
            for near in rooms.around(room as u32) {
                if rooms.spot(near).open && !std::mem::replace(&mut seen[near as usize], true) {
                    patch.push(near);
                }
            }
        }
        free
    }
}
