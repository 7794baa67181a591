//! Large-neighbourhood search: solve a window of the dungeon exactly, and keep the rest of the path.
//!
//! A window is a patch of the map, or the places where the path and the relaxation disagree.
//! Windows grow while they are solved within their allowance, and shrink when they are not.
//!
//! A window that had to keep its own damage could never pass health to a richer part of the map.
//! So most windows maximise gold less a price on damage, and the price follows the unspent health.
//! The working path may then be poorer than the best one, but it is always legal.

use super::best::Best;
use super::graph::Graph;
use super::rooms::Rooms;
use crate::random::Random;
use crate::search::route::{BranchAndCut, Excerpt};
use crate::work::Work;

/// Priced profits are in this many parts of a gold piece.
const PARTS: f64 = 4.0;

struct Window {
    excerpt: Excerpt,
    search: BranchAndCut,
    spent: Work,
    guided: bool,
}

pub(super) struct Windows {
    random: Random,
    route: Vec<u32>,
    /// The revision of the best path that `route` descends from.
    revision: u32,
    price: f64,
    /// How many rooms the next patch should have.
    size: f64,
    window: Option<Window>,
    /// How much of each node the relaxation last visited, if that is still to be used.
    pub guide: Option<Vec<f64>>,
    pub count: [u32; 3],
}

impl Windows {
    pub fn new(random: Random, price: f64) -> Self {
        Self {
            random,
            route: Vec::new(),
            revision: 0,
            price,
            size: 60.0,
            window: None,
            guide: None,
            count: [0; 3],
        }
    }

    /// `best` must not be empty.
    pub fn step(&mut self, rooms: &Rooms, graph: &Graph, best: &mut Best) -> Work {
        let Some(window) = &mut self.window else {
            if self.revision != best.revision || self.guide.is_some() {
                (self.route, self.revision) = (graph.route(&best.path), best.revision);
            }
            self.open_window(rooms, graph);
            return 2 * graph.problem.edges.len() as Work;
        };
        let mut work = window.search.step();
        window.spent += work;
        if let Some(route) = window.search.take_route() {
            self.route = window.excerpt.expand(&route);
            let seen = self.revision == best.revision;
            best.offer(rooms, &graph.path(&self.route));
            self.revision = if seen { best.revision } else { self.revision };
            work += 4 * self.route.len() as Work;
            self.count[2] += 1;
        }
        let solved = window.search.is_done();
        let allowance = if window.guided { 20000.0 * rooms.open.len() as f64 } else { 4e6 };
        if solved || window.spent as f64 > allowance {
            if !window.guided {
                self.size = (self.size * if solved { 1.02 } else { 0.9 })
                    .clamp(16.0, 0.6 * rooms.open.len() as f64 + 16.0);
            }
            self.count[usize::from(solved)] += 1;
            self.window = None;
            if 0.0 > 1.0 && (self.count[0] + self.count[1]) % 50 == 0 {
                eprintln!(
                    "   win {:?} size {:.0} price {:.2} cur {:?} best {}",
                    self.count,
                    self.size,
                    self.price,
                    rooms.totals(&graph.path(&self.route)),
                    best.gold
                );
            }
        }
        work
    }

    fn open_window(&mut self, rooms: &Rooms, graph: &Graph) {
        let guide = self.guide.take();
        let free = match &guide {
            Some(values) => self.disagreement(graph, values),
            None => self.patch(rooms, graph),
        };
        let (excerpt, mut problem, route) = Excerpt::new(&graph.problem, &self.route, &free);
        let unspent = rooms.budget - rooms.totals(&graph.path(&self.route)).1;
        if guide.is_none() && self.price > 0.0 && self.random.below(100) < 75 {
            self.price *= if (unspent as f64) < 0.002 * rooms.budget as f64 + 1.0 {
                1.03
            } else {
                1.0 / 1.03
            };
            self.price = self.price.min(1e6);
            for node in &mut problem.nodes {
                node.profit =
                    (PARTS * (node.profit as f64 - self.price * f64::from(node.weight))) as i64;
            }
        }
        let floor = route.iter().map(|&node| problem.nodes[node as usize].profit).sum();
        let search = BranchAndCut::new(problem, floor);
        self.window = Some(Window { excerpt, search, spent: 0, guided: guide.is_some() });
    }

    /// The open rooms in a rectangle around a random room of the path.
    fn patch(&mut self, rooms: &Rooms, graph: &Graph) -> Vec<bool> {
        let mut free = vec![false; graph.room_of.len()];
        let centre =
            graph.room_of[self.route[1 + self.random.below(self.route.len() - 2)] as usize];
        let mut patch = vec![centre];
        free[graph.node_of[centre as usize] as usize] = true;
        let mut next = 0;
        while next < patch.len() && patch.len() < self.size as usize {
            let pick = next + self.random.below((patch.len() - next).min(8));
            patch.swap(next, pick);
            for near in rooms.around(patch[next]) {
                if rooms.spot(near).open
                    && !std::mem::replace(&mut free[graph.node_of[near as usize] as usize], true)
                {
                    patch.push(near);
                }
            }
            next += 1;
        }
        free
    }

    /// The nodes at each edge that the route and the relaxation use differently.
    fn disagreement(&self, graph: &Graph, values: &[f64]) -> Vec<bool> {
        let count = graph.room_of.len();
        let mut after = vec![u32::MAX; count];
        self.route.windows(2).for_each(|pair| after[pair[0] as usize] = pair[1]);
        let mut free = vec![false; count];
        for (edge, value) in graph.problem.edges.iter().zip(&values[count..]) {
            let [a, b] = edge.ends;
            let used = after[a as usize] == b || after[b as usize] == a;
            if (value - f64::from(used)).abs() > 0.1 {
                (free[a as usize], free[b as usize]) = (true, true);
            }
        }
        free
    }
}
