//! Large-neighbourhood search: solve a patch of the dungeon exactly, and keep the rest of the path.
//!
//! A patch lies around a room of the path. Most patches free only the rooms that the path or the
//! relaxation visits, and so reach much further for their size. Patches grow while they are solved
//! within their allowance, and shrink when they are not.

use goldtrail_core::random::Random;

use super::best::Best;
use super::graph::Graph;
use super::guidance::Guidance;
use super::rooms::Rooms;
use crate::search::route::{BranchAndCut, Excerpt, Problem};
use crate::work::{Meter, Work};

/// The percentage of patches that centre on the path's end. Only they can move it far, but they go
/// over the same ground.
const AT_END_PERCENT: usize = 15;
/// Rooms freed at first. Larger patches find more, but their cost grows much faster than their
/// size.
const FIRST_SIZE: f64 = 120.0;
/// A smaller patch would find nothing that annealing does not.
const SMALLEST_SIZE: f64 = 16.0;
/// The most of the dungeon that a patch frees. More would repeat the prover's work.
const LARGEST_SHARE: f64 = 0.6;
/// What a solved patch and an abandoned one multiply the size by. They balance when about two in
/// three are solved; faster growth tries larger patches, and abandons more.
const GROWTH: f64 = 1.05;
const SHRINKAGE: f64 = 0.9;
/// A patch grows by any of this many next rooms. More varies its shape, but makes it less compact.
const RAGGEDNESS: usize = 16;
/// A room is likely if the relaxation visits it this much. More reaches further, but misses rooms.
const LEAST_VISITS: f64 = 0.01;

struct Patch {
    excerpt: Excerpt,
    search: BranchAndCut,
    /// The profit of the path that it sets out to beat.
    floor: i64,
    spent: Work,
}

pub(super) struct Effort {
    /// The work that one patch may take.
    pub allowance: Work,
    /// The percentage of patches that free every room in their area.
    pub full_percent: usize,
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
        Self { random, effort, size: FIRST_SIZE, patch: None }
    }

    pub fn is_open(&self) -> bool {
        self.patch.is_some()
    }

    /// Begins to look for a path with more profit than `path`. `whole` is the graph's problem, with
    /// any profits. With no path yet, which only the dead-end rule allows, it looks around an
    /// entry.
    pub fn open(
        &mut self,
        rooms: &Rooms,
        graph: &Graph,
        guidance: &Guidance,
        whole: &Problem,
        path: &[u32],
        meter: &mut Meter,
    ) {
        let floor = path
            .iter()
            .map(|&room| whole.nodes[graph.node_of[room as usize] as usize].profit)
            .sum();
        let is_full = path.is_empty()
            || !guidance.informed
            || self.random.below(100) < self.effort.full_percent;
        let path = if path.is_empty() { &[self.any_entry(rooms)] } else { path };
        let free = self.choose_free(rooms, graph, (!is_full).then_some(guidance), path);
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
    pub fn step(
        &mut self,
        rooms: &Rooms,
        graph: &Graph,
        best: &mut Best,
        meter: &mut Meter,
    ) -> Option<Vec<u32>> {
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
        if solved || patch.spent > self.effort.allowance {
            let size = self.size * if solved { GROWTH } else { SHRINKAGE };
            self.size = size.min(LARGEST_SHARE * rooms.open.len() as f64).max(SMALLEST_SIZE);
            self.patch = None;
        }
        found
    }

    /// Which nodes to free: a ragged ball, grown breadth first. With `guidance`, only its likely
    /// rooms.
    fn choose_free(
        &mut self,
        rooms: &Rooms,
        graph: &Graph,
        guidance: Option<&Guidance>,
        path: &[u32],
    ) -> Vec<bool> {
        let mut on_path = vec![false; rooms.all.len()];
        path.iter().for_each(|&room| on_path[room as usize] = true);
        let at_end = self.random.below(100) < AT_END_PERCENT;
        let centre = path[if at_end { path.len() - 1 } else { self.random.below(path.len()) }];
        let (mut free, mut seen) = (vec![false; graph.room_of.len()], vec![false; rooms.all.len()]);
        seen[centre as usize] = true;
        let (mut ball, mut next, mut freed) = (vec![centre], 0, 0.0);
        while next < ball.len() && freed < self.size {
            let pick = next + self.random.below((ball.len() - next).min(RAGGEDNESS));
            ball.swap(next, pick);
            let room = ball[next] as usize;
            next += 1;
            if on_path[room] || guidance.is_none_or(|guidance| guidance.visits[room] > LEAST_VISITS)
            {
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
