//! Simulated annealing on gold less a price on damage.
//!
//! The price rises while the path is over budget and falls while it is under, so the path hovers
//! around the hero's health and is often legal. A hot run forgets the path that it starts from; a
//! cool one repairs and polishes it.

use goldtrail_core::random::Random;

use super::best::Best;
use super::linked_path::ONWARD;
use super::moves::{Mover, Prices};
use super::rooms::{NOWHERE, Rooms};
use crate::tuning::dungeon::{ANNEAL, Schedule};
use crate::work::Meter;

/// Far above any room's gold. It keeps a price finite while a path cannot be made legal.
const HIGHEST_PRICE: f64 = 1e12;

pub(super) struct Anneal {
    mover: Mover,
    /// A typical room's worth, which sets the scale of temperatures.
    scale: f64,
    pub price: f64,
    temperature: f64,
    /// What each batch divides the temperature by.
    cooling: f64,
    batches_left: usize,
    /// Quantiles of the exponential distribution, for the Metropolis rule.
    exponential_quantiles: Vec<f64>,
    /// Moves to wait before copying the path out again, which keeps that cost in proportion.
    copy_delay: usize,
}

impl Anneal {
    /// `path` need not be legal, but must not be empty.
    pub fn new(rooms: &Rooms, path: &[u32], price: f64, schedule: Schedule, seed: u64) -> Self {
        let Schedule(heat, cooling, moves_per_room) = schedule;
        let scale = typical_worth(rooms, price);
        let batches = 1 + rooms.open.len() * moves_per_room / ANNEAL.moves_per_batch;
        // Harmonic sums stand in for logarithms, whose last bit varies by platform.
        let quantiles = (1..=ANNEAL.quantiles as u32).rev().scan(0.0, |sum, rank| {
            *sum += 1.0 / f64::from(rank);
            Some(*sum)
        });
        Self {
            mover: Mover::new(rooms, path, Random::new(seed)),
            scale,
            price,
            temperature: scale * heat,
            cooling: 1.0 + cooling / batches as f64,
            batches_left: batches,
            exponential_quantiles: quantiles.collect(),
            copy_delay: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.batches_left == 0
    }

    pub fn step(&mut self, rooms: &Rooms, best: &mut Best, meter: &mut Meter) {
        for _ in 0..ANNEAL.batches_per_step.min(self.batches_left) {
            self.batches_left -= 1;
            self.temperature /= self.cooling;
            self.adjust_prices(rooms);
            for _ in 0..ANNEAL.moves_per_batch {
                self.report(rooms, best, meter);
                let allowance = self.temperature
                    * self.exponential_quantiles
                        [self.mover.random.bits() as usize % ANNEAL.quantiles];
                self.mover.attempt(rooms, allowance, meter);
            }
        }
    }

    #[inline]
    fn report(&mut self, rooms: &Rooms, best: &mut Best, meter: &mut Meter) {
        self.copy_delay = self.copy_delay.saturating_sub(1);
        let path = &self.mover.path;
        if path.gold > best.gold
            && path.damage <= rooms.budget
            && self.copy_delay == 0
            && self.mover.loose_ends(rooms) == 0.0
        {
            path.between(NOWHERE, NOWHERE, ONWARD, &mut self.mover.list);
            best.offer(rooms, &self.mover.list);
            self.copy_delay = path.members.len() / ANNEAL.rooms_per_delayed_move;
            meter.add(2 * path.members.len());
        }
    }

    fn adjust_prices(&mut self, rooms: &Rooms) {
        let rate =
            1.0 + ANNEAL.price_pace / (rooms.open.len() as f64).max(ANNEAL.fewest_paced_rooms);
        if self.mover.path.damage > rooms.budget {
            self.price = (self.price * rate)
                .min(HIGHEST_PRICE)
                .max(ANNEAL.restart_price * self.scale / (rooms.budget + 1) as f64);
        } else {
            self.price /= rate;
        }

        let (damage, overdraft) =
            (self.price * (1.0 - ANNEAL.hinge), self.price * 2.0 * ANNEAL.hinge);
        // Likewise, a loose end costs more the longer it stays loose.
        let urge = if self.mover.loose_ends(rooms) > 0.0 { rate * rate } else { 1.0 / rate };
        let loose_end = (self.mover.prices.loose_end * urge).min(HIGHEST_PRICE).max(self.scale);
        self.mover.prices = Prices { damage, overdraft, loose_end };
    }
}

/// How much a room typically gains or loses at `price`. Rooms too dear to be tried count for less.
fn typical_worth(rooms: &Rooms, price: f64) -> f64 {
    let infos = || rooms.open.iter().map(|&room| rooms.info(room));
    let richest = f64::from(infos().map(|info| info.gold).max().unwrap_or(0));
    let worth = infos()
        .map(|info| (f64::from(info.gold) - price * f64::from(info.damage)).abs().min(richest));
    (worth.sum::<f64>() / rooms.open.len() as f64).max(ANNEAL.least_typical_worth)
}
