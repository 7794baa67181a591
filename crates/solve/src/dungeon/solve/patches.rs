//! Large-neighbourhood search: solve a patch of the dungeon exactly, and keep the rest of the path.
//!
//! A patch lies around a room of the path. Most patches free only the rooms that the path or the
//! relaxation visits, and so reach much further for their size. Patches grow while they are solved
//! within their allowance, and shrink when they are not.

use goldtrail_core::random::Random;

use super::shared::Shared;
use crate::search::Engine;
use crate::search::route::{BranchAndCut, Excerpt};
use crate::tuning::dungeon::PATCHES;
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
        let Some(patch) = &mut self.patch else { return self.open(shared, meter) };
        patch.search.step(patch.floor, meter);
        patch.spent += meter.spent();
        if let Some(route) = patch.search.take_route() {
            let path = shared.graph.path(&patch.excerpt.expand(&route));
            shared.offer(&path);
            meter.add(4 * path.len());
        }
        let solved = patch.search.is_done();
        if solved || patch.spent > PATCHES.allowance {
            let size = self.size * if solved { PATCHES.growth } else { PATCHES.shrinkage };
            let largest = PATCHES.largest_share * shared.rooms.open.len() as f64;
            (self.size, self.patch) = (size.min(largest).max(PATCHES.smallest_size), None);
        }
    }
}

pub(super) struct PatchSearch {
    random: Random,
    /// How many rooms the next patch frees.
    size: f64,
    patch: Option<Patch>,
}

impl PatchSearch {
    pub fn new(random: Random) -> Self {
        Self { random, size: PATCHES.first_size, patch: None }
    }

    /// With no path yet, which only the dead-end rule allows, it looks around an entry.
    fn open(&mut self, shared: &Shared, meter: &mut Meter) {
        let Shared { rooms, graph, visits, best, .. } = shared;
        let (floor, entries) = (best.gold.max(0), Vec::from_iter(rooms.entries()));
        let is_full = best.path.is_empty()
            || visits.is_empty()
            || self.random.below(100) < PATCHES.full_percent;
        let entry = [entries[self.random.below(entries.len())]];
        let path = if best.path.is_empty() { &entry[..] } else { &best.path };
        let free = self.choose_free(shared, is_full, path);
        let (excerpt, problem) = Excerpt::new(&graph.problem, &graph.route(path), &free);
        self.patch =
            Some(Patch { excerpt, search: BranchAndCut::new(problem, floor), floor, spent: 0 });
        meter.add(2 * graph.problem.edges.len());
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
