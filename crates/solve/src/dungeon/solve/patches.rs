//! Large-neighbourhood search: solve a patch of the dungeon exactly, and keep the rest of the path.
//!
//! A patch lies around a room of the path. Most patches free only the rooms that the path or the
//! relaxation visits, and so reach much further for their size. Patches grow while they are solved
//! within their allowance, and shrink when they are not.

use goldtrail_core::random::Random;

use super::rooms::Rooms;
use super::shared::Shared;
use crate::search::Engine;
use crate::search::route::{BranchAndCut, Excerpt, Problem};
use crate::tuning::dungeon::{Effort, PATCHES};
use crate::work::{Meter, Work};

struct Patch {
    excerpt: Excerpt,
    search: BranchAndCut,
    /// The profit of the path that it sets out to beat.
    floor: i64,
    spent: Work,
}

impl Engine<Shared> for PatchSearch {
    fn share(&self, shared: &Shared, is_leader: bool) -> f64 {
        if shared.best.path.is_empty() {
            return PATCHES.first_path_share;
        }
        // Patches do less for a huge map than restarts.
        f64::from(shared.may_pivot())
            * (PATCHES.share * shared.scale(is_leader)).max(PATCHES.least_share)
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        if self.is_open() {
            self.search(shared, meter);
        } else {
            self.open(shared, &shared.graph.problem, &shared.best.path, meter);
        }
    }
}

pub(super) struct PatchSearch {
    pub random: Random,
    effort: Effort,
    /// How many rooms the next patch frees.
    pub size: f64,
    patch: Option<Patch>,
}

impl PatchSearch {
    pub fn new(random: Random, effort: Effort) -> Self {
        Self { random, effort, size: PATCHES.first_size, patch: None }
    }

    pub fn is_open(&self) -> bool {
        self.patch.is_some()
    }

    /// Begins to look for a path with more profit than `path`. `whole` is the graph's problem, with
    /// any profits. With no path yet, which only the dead-end rule allows, it looks around an
    /// entry.
    pub fn open(&mut self, shared: &Shared, whole: &Problem, path: &[u32], meter: &mut Meter) {
        let Shared { rooms, graph, visits, .. } = shared;
        let floor = path
            .iter()
            .map(|&room| whole.nodes[graph.node_of[room as usize] as usize].profit)
            .sum();
        let is_full =
            path.is_empty() || visits.is_empty() || self.random.below(100) < self.effort.1;
        let path = if path.is_empty() { &[self.any_entry(rooms)] } else { path };
        let free = self.choose_free(shared, is_full, path);
        let (excerpt, problem) = Excerpt::new(whole, &graph.route(path), &free);
        self.patch =
            Some(Patch { excerpt, search: BranchAndCut::new(problem, floor), floor, spent: 0 });
        meter.add(2 * whole.edges.len());
    }

    fn any_entry(&mut self, rooms: &Rooms) -> u32 {
        let entries: Vec<u32> = rooms.entries().collect();
        entries[self.random.below(entries.len())]
    }

    /// Works on the open patch. A path that it finds is offered to `best`, and returned too.
    pub fn search(&mut self, shared: &mut Shared, meter: &mut Meter) -> Option<Vec<u32>> {
        let Shared { rooms, graph, best, .. } = shared;
        let patch = self.patch.as_mut()?;
        let before = meter.spent();
        patch.search.step(patch.floor, meter);
        patch.spent += meter.spent() - before;
        let found =
            patch.search.take_route().map(|route| graph.path(&patch.excerpt.expand(&route)));
        if let Some(path) = &found {
            best.offer(rooms, path);
            meter.add(4 * path.len());
        }
        let solved = patch.search.is_done();
        if solved || patch.spent > self.effort.0 {
            let size = self.size * if solved { PATCHES.growth } else { PATCHES.shrinkage };
            self.size = size
                .min(PATCHES.largest_share * rooms.open.len() as f64)
                .max(PATCHES.smallest_size);
            self.patch = None;
        }
        found
    }

    /// Which nodes to free: a ragged ball, grown breadth first. Unless it is full, only likely rooms.
    fn choose_free(&mut self, shared: &Shared, is_full: bool, path: &[u32]) -> Vec<bool> {
        let Shared { rooms, graph, visits, .. } = shared;
        let mut on_path = vec![false; rooms.all.len()];
        path.iter().for_each(|&room| on_path[room as usize] = true);
        let at_end = self.random.below(100) < PATCHES.at_end_percent;
        let centre = path[if at_end { path.len() - 1 } else { self.random.below(path.len()) }];
        let (mut free, mut seen) = (vec![false; graph.room_of.len()], vec![false; rooms.all.len()]);
        seen[centre as usize] = true;
        let (mut ball, mut next, mut freed) = (vec![centre], 0, 0.0);
        while next < ball.len() && freed < self.size {
            let pick = next + self.random.below((ball.len() - next).min(PATCHES.raggedness));
            ball.swap(next, pick);
            let room = ball[next] as usize;
            next += 1;
            if on_path[room] || is_full || visits[room] > PATCHES.least_visits {
                free[graph.node_of[room] as usize] = true;
                freed += 1.0;
            }
            for near in rooms.around(room as u32) {
                if rooms.info(near).open && !std::mem::replace(&mut seen[near as usize], true) {
                    ball.push(near);
                }
            }
        }
        free
    }
}
