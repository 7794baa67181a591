//! The edits that make a dungeon simpler. Each takes away cells, or lowers numbers.

use goldtrail_core::contract::PuzzleKind;
use goldtrail_core::dungeon::{Dungeon, Room};
use goldtrail_core::grid::Cell;

use crate::challenge::{cut_out, cuts};

/// What to take from `amount`: all of it, all but 1, and then a half, a quarter, and so on to 1.
fn reductions(amount: u32) -> impl Iterator<Item = u32> {
    let halves = (1..u32::BITS).map(move |shift| amount >> shift);
    [amount, amount.saturating_sub(1)].into_iter().chain(halves).take_while(|&less| less > 0)
}

pub(super) fn simpler(dungeon: &Dungeon) -> Vec<Dungeon> {
    let rooms = &dungeon.rooms;
    let mut all: Vec<_> =
        cuts(rooms).iter().map(|cut| dungeon.with_items(cut_out(rooms, cut))).collect();
    let hp = dungeon.hp as u32;
    let mut edit = |hp: u32, change: &dyn Fn(Cell, u32, u32) -> (u32, u32)| {
        let mut edited = dungeon.clone();
        edited.hp = hp.into();
        for cell in rooms.cells() {
            let room = rooms[cell].unwrap_or_default();
            let (gold, damage) = change(cell, room.gold, room.damage);
            edited.rooms[cell] = Some(Room::new(gold, damage));
        }
        if hp > 0 && edited != *dungeon {
            all.push(edited);
        }
    };

    // Damage counts only against health, so the two must often fall together.
    edit(1, &|_, gold, damage| (gold.min(1), u32::from(damage >= hp)));
    edit(1, &|_, gold, damage| (gold, damage.min(1)));
    edit(hp, &|_, gold, damage| (gold.min(1), damage));
    edit(hp, &|_, gold, damage| (gold.div_ceil(2), damage));
    edit(hp.div_ceil(2), &|_, gold, damage| (gold, damage.div_ceil(2)));
    edit(hp / 2, &|_, gold, damage| (gold, damage / 2));
    for less in reductions(hp - 1) {
        edit(hp - less, &|_, gold, damage| (gold, damage));
        edit(hp - less, &|_, gold, damage| (gold, damage.saturating_sub(less)));
        edit(hp - less, &|_, gold, damage| (gold, damage.min(hp - less)));
    }
    for at in rooms.cells() {
        let room = rooms[at].unwrap_or_default();
        let mut lower = |hp, less_gold: u32, less_damage: u32| {
            edit(hp, &|cell, gold, damage| match cell == at {
                true => (gold - less_gold, damage - less_damage),
                false => (gold, damage),
            });
        };
        if room.gold > 0 && room.damage > 0 {
            lower(hp, room.gold, room.damage);
        }
        reductions(room.gold).for_each(|less| lower(hp, less, 0));
        for less in reductions(room.damage) {
            lower(hp, 0, less);
            lower(hp.saturating_sub(less), 0, less);
        }
    }
    all
}
