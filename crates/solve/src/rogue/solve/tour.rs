//! A cycle through the stops and the depot, as an array, with changes that can be taken back.
//!
//! Every change reverses a stretch, or the rest of the cycle where that is shorter. A reversal is
//! its own inverse, so the journal undoes changes by making them again, last first.

use super::walk::StopId;
use crate::work::Meter;

pub(super) struct Tour {
    nodes: Vec<StopId>,
    places: Vec<u32>,
    /// The first place and the length of each stretch reversed.
    journal: Vec<(u32, u32)>,
}

impl Tour {
    /// The cycle through the stops in `order`, then the depot.
    pub fn new(mut order: Vec<StopId>) -> Self {
        order.push(order.len() as StopId);
        let mut places = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&node, place)| places[node as usize] = place);
        Self { nodes: order, places, journal: Vec::new() }
    }

    #[inline]
    fn len(&self) -> u32 {
        self.nodes.len() as u32
    }

    /// The stops from the start onwards, away from the depot.
    pub fn order(&self) -> Vec<StopId> {
        let depot = self.len() - 1;
        let forwards = self.next(0, true) != depot;
        let onwards = std::iter::successors(Some(0), |&stop| Some(self.next(stop, forwards)));
        onwards.take(depot as usize).collect()
    }

    #[inline]
    pub fn place(&self, node: StopId) -> u32 {
        self.places[node as usize]
    }

    #[inline]
    pub fn next(&self, node: StopId, forwards: bool) -> StopId {
        let place = self.place(node) + if forwards { 1 } else { self.len() - 1 };
        self.nodes[self.wrap(place) as usize]
    }

    #[inline]
    fn wrap(&self, place: u32) -> u32 {
        if place >= self.len() { place - self.len() } else { place }
    }

    /// How many places lie from `a` to `b` in the given direction.
    #[inline]
    pub fn span(&self, a: StopId, b: StopId, forwards: bool) -> u32 {
        let (from, to) = if forwards { (a, b) } else { (b, a) };
        self.wrap(self.place(to) + self.len() - self.place(from))
    }

    /// Reverses the stretch from `first` to `last`, where `before` is the node just outside
    /// `first`.
    pub fn reverse(&mut self, before: StopId, first: StopId, last: StopId, meter: &mut Meter) {
        let (first, last) =
            if self.next(before, true) == first { (first, last) } else { (last, first) };
        let mut stretch = (self.place(first), self.span(first, last, true) + 1);
        if 2 * stretch.1 > self.len() {
            stretch = (self.wrap(self.place(last) + 1), self.len() - stretch.1);
        }
        self.journal.push(stretch);
        self.flip(stretch, meter);
    }

    fn flip(&mut self, (start, length): (u32, u32), meter: &mut Meter) {
        for offset in 0..length / 2 {
            let (left, right) = (self.wrap(start + offset), self.wrap(start + length - 1 - offset));
            let (a, b) = (self.nodes[left as usize], self.nodes[right as usize]);
            (self.nodes[left as usize], self.nodes[right as usize]) = (b, a);
            (self.places[a as usize], self.places[b as usize]) = (right, left);
        }
        meter.add(6 + length as usize / 2);
    }

    /// How many changes could be undone.
    pub fn changes(&self) -> usize {
        self.journal.len()
    }

    /// Takes back the last change.
    pub fn undo(&mut self, meter: &mut Meter) {
        if let Some(stretch) = self.journal.pop() {
            self.flip(stretch, meter);
        }
    }

    /// Makes every change final.
    pub fn commit(&mut self) {
        self.journal.clear();
    }
}
