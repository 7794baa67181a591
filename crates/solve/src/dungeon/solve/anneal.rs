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
use crate::work::Meter;

/// Moves between changes of temperature and price. Fewer steer more closely, at more overhead.
const MOVES_PER_BATCH: usize = 32;
/// Fewer let other engines in sooner, but pause more often.
const BATCHES_PER_STEP: usize = 32;
/// Damage costs this share less than the price within the budget, and this share more past it. More
/// holds the path nearer the budget, but lets it explore less.
const HINGE: f64 = 0.1;
/// A batch changes the price by this share, over the number of rooms. More finds the right price
/// sooner, but overshoots it.
const PRICE_PACE: f64 = 0.5;
/// A smaller dungeon is paced as if it had this many rooms, or its price would swing wildly.
const FEWEST_PACED_ROOMS: f64 = 50.0;
/// Far above any room's gold. It keeps a price finite while a path cannot be made legal.
const HIGHEST_PRICE: f64 = 1e12;
/// Over budget, all the health costs at least this share of a typical room. With less, a price that
/// fell to nothing would take longer to matter again.
const RESTART_PRICE: f64 = 0.01;
/// Where rooms are worth just their price, this keeps enough heat to move at all.
const LEAST_TYPICAL_WORTH: f64 = 0.2;
/// The size of the table of allowances. More make the rare large losses truer, at more set-up.
const QUANTILES: usize = 256;
/// After a path is copied out, the next copy waits a move for this many of its rooms. More misses
/// fewer brief records, but spends more on copies.
const ROOMS_PER_DELAYED_MOVE: usize = 4;

/// How a run cools.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// The first temperature, as a share of a typical room's worth.
    pub heat: f64,
    /// The natural logarithm of the first temperature over the last.
    pub cooling: f64,
    pub moves_per_room: usize,
}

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
        let scale = typical_worth(rooms, price);
        let batches = 1 + rooms.open.len() * schedule.moves_per_room / MOVES_PER_BATCH;
        // Harmonic sums stand in for logarithms, whose last bit varies by platform.
        let quantiles = (1..=QUANTILES as u32).rev().scan(0.0, |sum, rank| {
            *sum += 1.0 / f64::from(rank);
            Some(*sum)
        });
        Self {
            mover: Mover::new(rooms, path, Random::new(seed)),
            scale,
            price,
            temperature: scale * schedule.heat,
            cooling: 1.0 + schedule.cooling / batches as f64,
            batches_left: batches,
            exponential_quantiles: quantiles.collect(),
            copy_delay: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.batches_left == 0
    }

    pub fn step(&mut self, rooms: &Rooms, best: &mut Best, meter: &mut Meter) {
        for _ in 0..BATCHES_PER_STEP.min(self.batches_left) {
            self.batches_left -= 1;
            self.temperature /= self.cooling;
            self.adjust_prices(rooms);
            for _ in 0..MOVES_PER_BATCH {
                self.report(rooms, best, meter);
                let allowance = self.temperature
                    * self.exponential_quantiles[self.mover.random.bits() as usize % QUANTILES];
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
            self.copy_delay = path.members.len() / ROOMS_PER_DELAYED_MOVE;
            meter.add(2 * path.members.len());
        }
    }

    fn adjust_prices(&mut self, rooms: &Rooms) {
        let rate = 1.0 + PRICE_PACE / (rooms.open.len() as f64).max(FEWEST_PACED_ROOMS);
        if self.mover.path.damage > rooms.budget {
            self.price = (self.price * rate)
                .min(HIGHEST_PRICE)
                .max(RESTART_PRICE * self.scale / (rooms.budget + 1) as f64);
        } else {
            self.price /= rate;
        }

        let (damage, overdraft) = (self.price * (1.0 - HINGE), self.price * 2.0 * HINGE);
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
    (worth.sum::<f64>() / rooms.open.len() as f64).max(LEAST_TYPICAL_WORTH)
}
