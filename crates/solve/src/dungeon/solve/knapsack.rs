//! A bound that ignores the map: the most gold in any set of rooms that the hero could survive.
//!
//! At any price on damage, a path's gold is at most the price of the whole budget plus each room's
//! gold beyond the price of its own damage. The best price is the gold-to-damage ratio of the first
//! room that does not fit. Floating point only picks that room; the sum is exact.
//! It assumes only that a room pays once, and that nothing heals or takes gold away.

use super::rooms::{RoomInfo, Rooms};

pub(super) struct Knapsack {
    pub bound: i64,
    /// Gold for each point of damage. It is 0 if the hero could survive every room.
    pub price: f64,
}

pub(super) fn knapsack(rooms: &Rooms) -> Knapsack {
    let ratio = |info: RoomInfo| f64::from(info.gold) / f64::from(info.damage);
    let harmful = rooms.open.iter().filter(|&&room| rooms.info(room).damage > 0);
    let mut ranked: Vec<_> = harmful.copied().collect();
    ranked.sort_by_cached_key(|&room| !(ratio(rooms.info(room)) as f32).to_bits());
    let mut left = rooms.budget;
    let critical = ranked
        .into_iter()
        .map(|room| rooms.info(room))
        .find(|info| {
            left -= i64::from(info.damage);
            left < 0
        })
        .unwrap_or(RoomInfo { damage: 1, ..RoomInfo::default() });
    let (gold, per_damage) = (i64::from(critical.gold), i64::from(critical.damage));
    let surplus = |&room: &u32| {
        let info = rooms.info(room);
        (i64::from(info.gold) * per_damage - i64::from(info.damage) * gold).max(0)
    };
    let scaled = rooms.budget.max(0) * gold + rooms.open.iter().map(surplus).sum::<i64>();
    Knapsack { bound: scaled / per_damage, price: ratio(critical) }
}
