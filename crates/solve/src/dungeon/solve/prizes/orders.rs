//! Lists every order of a set of prizes that the hero would survive if legs could cross.
//!
//! Orders grow from the last prize back. The table of tours knows the cheapest way to take the
//! rest, so every order that is begun can be finished, and the cheapest of all comes first.

use super::distances::{Cost, Distances, damage_of};
use super::tours::{Set, Tours, members};
use crate::work::Meter;

/// The end of an order, from `prize` on.
struct Ending {
    prize: usize,
    before: Set,
    /// Of the legs after `prize`.
    cost: Cost,
    /// The least cost of a whole order that ends this way.
    least: Cost,
}

pub(super) struct Orders {
    set: Set,
    waiting: Vec<Ending>,
    /// The prizes of the ending in hand, the last one first.
    backwards: Vec<usize>,
}

impl Orders {
    pub fn new(set: Set, distances: &Distances, tours: &Tours, budget: i64) -> Self {
        let mut orders = Self { set, waiting: Vec::new(), backwards: Vec::new() };
        orders.extend(set, 0, distances, tours, budget);
        orders
    }

    /// The next order, with its last prize first.
    pub fn next(
        &mut self,
        distances: &Distances,
        tours: &Tours,
        budget: i64,
        meter: &mut Meter,
    ) -> Option<&[usize]> {
        loop {
            let Ending { prize, before, cost, .. } = self.waiting.pop()?;
            self.backwards.truncate((self.set ^ before).count_ones() as usize - 1);
            self.backwards.push(prize);
            if before == 0 {
                return Some(&self.backwards);
            }
            self.extend(before, cost, distances, tours, budget);
            meter.add(10 + before.count_ones().pow(2) as usize);
        }
    }

    /// Queues each way to put one of `left` before the ending in hand, which costs `after`.
    fn extend(
        &mut self,
        left: Set,
        after: Cost,
        distances: &Distances,
        tours: &Tours,
        budget: i64,
    ) {
        let first = self.waiting.len();
        for prize in members(left) {
            let before = left ^ 1 << prize;
            let leg = self.backwards.last().map_or(0, |&next| distances.between(prize, next));
            let least = tours.cheapest(distances, before, prize) + leg + after;
            if damage_of(least) <= budget {
                let at = first + self.waiting[first..].partition_point(|it| it.least > least);
                self.waiting.insert(at, Ending { prize, before, cost: leg + after, least });
            }
        }
    }
}
