//! A bound for dungeons too large for the prover, by Lagrangian relaxation.
//!
//! Put a price on damage, and on each door a toll that the room on one side pays and the room on the
//! other receives. Along a path the tolls cancel, and its two ends each pay a fixed fee. Now let
//! every room choose alone: stay out, or take its two best doors. It does at least as well as in any
//! path, so the sum, with the price of the budget and the two fees given back, is a bound. That
//! holds for any tolls and price. They are moved against the rooms' disagreements, by less each
//! sweep (the subgradient method), and each sum is exact.

use super::rooms::Rooms;
use super::shared::{Role, Shared};
use crate::search::Engine;
use crate::tuning::dungeon::TOLLS;
use crate::work::Meter;

/// Amounts count this many parts of a unit of gold: enough to price the largest damage at the least
/// gold, and few enough that a room's worth fits in 64 bits.
const PARTS: i64 = 1 << 24;
const HIGHEST_PRICE: f64 = (1 << 18) as f64;

pub(super) struct Tolls {
    /// What a room receives for its east and its south door.
    tolls: Vec<[i64; 2]>,
    /// The doors that each room took in this sweep, as a bit for each side.
    doors: Vec<u8>,
    price: f64,
    /// Any fee gives a true bound.
    pub end_fee: i64,
    average_gold: f64,
    /// The share of the first steps that this sweep takes.
    pace: f64,
    sweeps: usize,
    /// The next room, and the worth and damage of those before it.
    next: usize,
    worth: i128,
    damage: i64,
    pub bound: i64,
}

impl Engine<Shared> for Tolls {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        f64::from(shared.role != Role::Helper && !self.is_done())
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        self.sweep(&shared.rooms, meter);
        shared.tighten(self.bound);
    }
}

impl Tolls {
    pub fn new(rooms: &Rooms, price: f64) -> Self {
        let richest = rooms.open.iter().map(|&room| rooms.info(room).gold).max().unwrap_or(0);
        Self {
            tolls: vec![[0; 2]; rooms.all.len()],
            doors: vec![0; rooms.all.len()],
            price: price.min(HIGHEST_PRICE),
            end_fee: TOLLS.end_fee * PARTS * i64::from(richest),
            average_gold: rooms.totals(&rooms.open).0 as f64 / rooms.open.len() as f64,
            pace: 1.0,
            sweeps: 0,
            next: 0,
            worth: 0,
            damage: 0,
            bound: i64::MAX,
        }
    }

    pub fn is_done(&self) -> bool {
        self.sweeps >= TOLLS.sweeps
    }

    pub fn sweep(&mut self, rooms: &Rooms, meter: &mut Meter) {
        let price = (self.price * PARTS as f64) as i64;
        let step = (TOLLS.first_toll_step * self.pace * self.average_gold * PARTS as f64) as i64;
        while self.next < rooms.all.len() && meter.may_continue() {
            if rooms.all[self.next].open {
                self.choose(rooms, self.next as u32, price, step);
            }
            self.next += 1;
            meter.add(8);
        }
        if self.next < rooms.all.len() {
            return;
        }
        let returned = i128::from(price) * i128::from(rooms.budget) + i128::from(2 * self.end_fee);
        self.bound = self.bound.min(((self.worth + returned) >> PARTS.ilog2()) as i64);
        let excess = (self.damage - rooms.budget) as f64 / self.damage.max(rooms.budget + 1) as f64;
        self.price =
            (self.price * (1.0 + TOLLS.first_price_step * self.pace * excess)).min(HIGHEST_PRICE);
        self.pace *= TOLLS.decay;
        self.sweeps += 1;
        (self.next, self.worth, self.damage) = (0, 0, 0);
    }

    #[inline]
    fn choose(&mut self, rooms: &Rooms, room: u32, price: i64, step: i64) {
        let (around, at, info) = (rooms.around(room), room as usize, rooms.info(room));
        let (north, west) = (around[0] as usize, around[3] as usize);
        let offers =
            [-self.tolls[north][1], self.tolls[at][0], self.tolls[at][1], -self.tolls[west][0]];
        let (mut first, mut second) = ((-self.end_fee, 0), (-self.end_fee, 0));
        for (side, offer) in offers.into_iter().enumerate() {
            if offer > second.0 && rooms.info(around[side]).open {
                second = (offer, 1 << side);
                if offer > first.0 {
                    std::mem::swap(&mut first, &mut second);
                }
            }
        }
        let own = PARTS * i64::from(info.gold) - price * i64::from(info.damage);
        let worth = own + first.0 + second.0;
        let doors = if worth > 0 { first.1 | second.1 } else { 0 };
        if worth > 0 {
            self.worth += i128::from(worth);
            self.damage += i64::from(info.damage);
        }
        self.doors[at] = doors;
        // Both sides of these two doors have now chosen, so their tolls may change.
        let took = |doors: u8, side: u32| i64::from(doors >> side & 1);
        self.tolls[north][1] += step * (took(doors, 0) - took(self.doors[north], 2));
        self.tolls[west][0] += step * (took(doors, 3) - took(self.doors[west], 1));
    }
}
