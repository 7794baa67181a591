//! Simulated annealing on gold less a price on damage.
//!
//! The price rises while the path is over budget and falls while it is under, so the path hovers
//! around the hero's health and is often legal. Each run cools from hot to cold, and the next is
//! longer, so a good path comes soon and better ones follow.

use super::best::Best;
use super::chain::ONWARD;
use super::moves::{Mover, Prices};
use super::rooms::{NOWHERE, Rooms};
use crate::random::Random;
use crate::work::Work;

const BATCHES_PER_STEP: usize = 16;
const MOVES_PER_BATCH: usize = 64;

pub(super) struct Anneal {
    mover: Mover,
    /// The gold of a typical room, which sets the scale of temperatures.
    scale: f64,
    pub price: f64,
    temperature: f64,
    /// Steps in this run, and steps left of it.
    length: u64,
    left: u64,
    /// Samples of an exponential distribution, for the Metropolis rule.
    luck: Vec<f64>,
    /// Moves to wait before copying the path out again, which keeps that cost in proportion.
    rest: usize,
    pub runs: u32,
}

impl Anneal {
    /// `path` need not be legal, but must not be empty.
    pub fn new(rooms: &Rooms, path: &[u32], price: f64, random: Random) -> Self {
        let scale = (rooms.totals(&rooms.open).0 as f64 / rooms.open.len() as f64).max(0.2);
        let length = 1 + (rooms.open.len() * 100 / (BATCHES_PER_STEP * MOVES_PER_BATCH)) as u64;
        // The harmonic numbers give the quantiles without a logarithm, whose last bit varies by platform.
        let quantiles = (1..=256).rev().scan(0.0, |sum, rank| {
            *sum += 1.0 / f64::from(rank);
            Some(*sum)
        });
        let mover = Mover::new(rooms, path, random);
        Self {
            mover,
            scale,
            price,
            temperature: scale * 1.0,
            length,
            left: length,
            luck: quantiles.collect(),
            rest: 0,
            runs: 0,
        }
    }

    pub fn step(&mut self, rooms: &Rooms, best: &mut Best) -> Work {
        if self.left == 0 {
            self.runs += 1;
            self.length *= 3;
            (self.left, self.temperature) = (self.length, self.scale * 1.0);
        }
        self.left -= 1;
        self.temperature /= 1.0 + 2.0 / self.length as f64;
        for _ in 0..BATCHES_PER_STEP {
            self.adjust_prices(rooms);
            for _ in 0..MOVES_PER_BATCH {
                let allowance =
                    self.temperature * self.luck[self.mover.random.bits() as usize % 256];
                self.mover.attempt(rooms, allowance);
                self.rest = self.rest.saturating_sub(1);
                let chain = &self.mover.chain;
                if chain.gold > best.gold
                    && chain.damage <= rooms.budget
                    && self.rest == 0
                    && self.mover.loose_ends(rooms) == 0.0
                {
                    chain.between(NOWHERE, NOWHERE, ONWARD, &mut self.mover.list);
                    best.offer(rooms, &self.mover.list);
                    self.rest = chain.members.len() / 4;
                    self.mover.work += 2 * chain.members.len() as Work;
                }
            }
        }
        std::mem::take(&mut self.mover.work)
    }

    fn adjust_prices(&mut self, rooms: &Rooms) {
        let rate = 1.0 + 0.5 / (rooms.open.len() as f64).max(50.0);
        if self.mover.chain.damage > rooms.budget {
            self.price =
                (self.price * rate).clamp(0.01 * self.scale / (rooms.budget + 1) as f64, 1e12);
        } else {
            self.price /= rate;
        }
        let hinge = 0.2;
        let (damage, overdraft) = (self.price * (1.0 - hinge), self.price * 2.0 * hinge);
        self.mover.prices = Prices { damage, overdraft, loose_end: 2.0 * self.scale };
    }
}
