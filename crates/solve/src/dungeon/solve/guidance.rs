//! What the relaxation has taught so far, for the heuristics to lean on.

use super::graph::Graph;

/// The weight of the latest solution. More follows the prover closely; less remembers more rooms.
const FADING: f64 = 0.1;

pub(super) struct Guidance {
    /// The gold that one more point of health is worth.
    pub price: f64,
    /// How much each room has been visited by the latest solutions, from 0 to 1.
    pub visits: Vec<f64>,
    /// Whether any solution has been seen.
    pub informed: bool,
}

impl Guidance {
    pub fn learn(&mut self, graph: &Graph, values: &[f64], price: f64) {
        (self.price, self.informed) = (price, true);
        for (&room, value) in graph.room_of.iter().zip(values).skip(2) {
            self.visits[room as usize] += FADING * (value - self.visits[room as usize]);
        }
    }
}
