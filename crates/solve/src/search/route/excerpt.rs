//! A small problem cut out of a large one: re-plan a route among some nodes, and keep the rest.
//!
//! Each stretch of the route outside those nodes shrinks to one node. The stretches may be joined
//! up in any order and direction, so any route of the excerpt expands to one of the whole. They are
//! required, since the excerpt could not use what dropping one would save.

use super::problem::{END, Edge, Node, Problem, START};

const ABSENT: u32 = u32::MAX;

pub(crate) struct Excerpt {
    /// For each node of the excerpt, the nodes of the whole that it stands for.
    members: Vec<Vec<u32>>,
    /// For a stretch, the node of the excerpt that came just before it.
    entered_from: Vec<u32>,
}

impl Excerpt {
    /// Returns the excerpt and its problem. Edges must have no profit or weight.
    pub fn new(whole: &Problem, route: &[u32], free: &[bool]) -> (Self, Problem) {
        let mut kept = free.to_vec();
        // Only an edge into the end can have needs, so its room must stay a node of its own.
        kept[route[route.len() - 2] as usize] = true;
        kept[START as usize] = true;
        kept[END as usize] = true;
        let mut problem = Problem { capacity: whole.capacity, ..Problem::default() };
        let mut excerpt = Self { members: Vec::new(), entered_from: Vec::new() };
        let mut place = vec![ABSENT; kept.len()];
        for node in (0..kept.len()).filter(|&node| kept[node]) {
            place[node] = problem.nodes.len() as u32;
            problem.nodes.push(Node { is_image: false, ..whole.nodes[node] });
            excerpt.members.push(vec![node as u32]);
            excerpt.entered_from.push(ABSENT);
        }

        for pair in route.windows(2) {
            let (from, to) = (pair[0] as usize, pair[1] as usize);
            if !kept[to] {
                if kept[from] {
                    problem.nodes.push(Node {
                        required: true,
                        place: whole.nodes[to].place,
                        ..Node::default()
                    });
                    excerpt.members.push(Vec::new());
                    excerpt.entered_from.push(place[from]);
                }
                let stretch = problem.nodes.len() - 1;
                place[to] = stretch as u32;
                problem.nodes[stretch].profit += whole.nodes[to].profit;
                // A stretch's weight comes off the capacity.
                problem.capacity =
                    problem.capacity.map(|left| left - i64::from(whole.nodes[to].weight));
                excerpt.members[stretch].push(to as u32);
            }
            if kept[from] != kept[to] {
                problem.edges.push(Edge { ends: [place[from], place[to]], profit: 0 });
            }
        }

        let mut needs = whole.needs.iter().peekable();
        for (&Edge { ends, profit }, edge) in whole.edges.iter().zip(0..) {
            let mut usable = kept[ends[0] as usize] && kept[ends[1] as usize];
            let needs_before = problem.needs.len();
            while let Some(&(_, node)) = needs.next_if(|need| need.0 == edge) {
                let need = (problem.edges.len() as u32, place[node as usize]);
                usable &= need.1 != ABSENT;
                if !problem.needs[needs_before..].contains(&need) {
                    problem.needs.push(need);
                }
            }
            if usable {
                problem.edges.push(Edge { ends: ends.map(|end| place[end as usize]), profit });
            } else {
                problem.needs.truncate(needs_before);
            }
        }
        (excerpt, problem.with_tallies())
    }

    /// The route of the whole that a route of the excerpt stands for.
    pub fn expand(&self, route: &[u32]) -> Vec<u32> {
        let mut whole = vec![START];
        for pair in route.windows(2) {
            let from = whole.len();
            whole.extend_from_slice(&self.members[pair[1] as usize]);
            if self.entered_from[pair[1] as usize] != pair[0] {
                whole[from..].reverse();
            }
        }
        whole
    }
}
