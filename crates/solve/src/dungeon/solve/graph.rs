//! The dungeon as a route problem.
//!
//! Each open room is a node, with gold for profit and damage for weight. The start is joined to
//! every entry, and the end to every room where a path may stop. Under the dead-end rule, that last
//! edge needs each neighbouring room to be visited.
//! It assumes that doors open both ways, no revisits, and no healing: only total damage counts.

use goldtrail_core::grid::Cell;

use super::rooms::Rooms;
use crate::search::route::{END, Edge, Node, Problem, START};

#[derive(Default)]
pub(super) struct Graph {
    pub problem: Problem,
    /// Each room's node, and each node's room.
    pub node_of: Vec<u32>,
    pub room_of: Vec<u32>,
}

impl Graph {
    pub fn new(rooms: &Rooms) -> Self {
        let nodes = vec![Node::default(); 2];
        let mut problem = Problem { nodes, capacity: Some(rooms.budget), ..Problem::default() };
        let (mut node_of, mut room_of) = (vec![0; rooms.all.len()], vec![0; 2]);
        let mirrors: Vec<_> = (1..8).filter_map(|turn| rooms.mirrored(turn)).collect();
        for (info, room) in rooms.all.iter().zip(0..).filter(|(info, _)| info.open) {
            node_of[room as usize] = room_of.len() as u32;
            room_of.push(room);
            let Cell { row, col } = rooms.cell_of(room);
            problem.nodes.push(Node {
                place: [row as u16, col as u16, (row + col) as u16 % 2],
                profit: info.gold.into(),
                weight: info.damage,
                required: false,
                is_image: mirrors.iter().any(|images| images[room as usize] < room),
            });
        }
        for (&room, node) in room_of.iter().zip(0..).skip(2) {
            let open = rooms.around(room).into_iter().filter(|&near| rooms.info(near).open);
            let neighbours = open.map(|near| node_of[near as usize]);
            let mut join = |other| problem.edges.push(Edge { ends: [node, other], profit: 0 });
            neighbours.clone().filter(|&other| other > node).for_each(&mut join);
            if rooms.info(room).entry {
                join(START);
            }
            if rooms.may_end_in(room) {
                join(END);
                let exit = problem.edges.len() as u32 - 1;
                problem
                    .needs
                    .extend(neighbours.filter(|_| rooms.dead_end).map(|other| (exit, other)));
            }
        }
        Self { problem: problem.with_tallies(), node_of, room_of }
    }

    pub fn route(&self, path: &[u32]) -> Vec<u32> {
        let nodes = path.iter().map(|&room| self.node_of[room as usize]);
        [START].into_iter().chain(nodes).chain([END]).collect()
    }

    pub fn path(&self, route: &[u32]) -> Vec<u32> {
        route[1..route.len() - 1].iter().map(|&node| self.room_of[node as usize]).collect()
    }
}
