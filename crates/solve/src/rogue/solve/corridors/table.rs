//! The fewest steps within a part of the map, for each way that they can meet its boundary.
//!
//! All that the rest of the map needs to know is which boundary cells the steps touch, which of
//! those they connect, and which have an odd number of steps. That is a [`Pattern`]. Of two choices
//! of steps with one pattern, the shorter can always stand in for the longer.

use crate::work::Meter;

/// The most cells on a boundary, with the one being taken off. Each more lets wider corridors
/// through, and makes the tables about six times larger.
pub(super) const SLOTS: usize = 10;
/// A 1 in each slot's four bits.
const EACH_SLOT: u64 = (1 << (4 * SLOTS)) / 15;
const ODD_SHIFT: usize = 4 * SLOTS;

/// Four bits a slot: 0 if untouched, or else one more than the lowest slot connected to it. Above
/// those, a bit a slot for an odd number of steps.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Pattern(u64);

impl Pattern {
    /// One step between two slots, taken once or twice.
    pub fn of_step(a: usize, b: usize, is_once: bool) -> Self {
        let groups = (a.min(b) as u64 + 1) * (1 << (4 * a) | 1 << (4 * b));
        Self(groups | (u64::from(is_once) * (1 << a | 1 << b)) << ODD_SHIFT)
    }

    #[inline]
    fn group(self, slot: usize) -> u64 {
        self.0 >> (4 * slot) & 15
    }

    /// A 1 in the four bits of each slot that holds `group`.
    #[inline]
    fn members(self, group: u64) -> u64 {
        let differs = self.0 ^ (group * EACH_SLOT);
        !(differs | differs >> 1 | differs >> 2 | differs >> 3) & EACH_SLOT
    }

    /// Makes these slots one group.
    #[inline]
    fn grouped(self, members: u64) -> Self {
        let group = u64::from(members.trailing_zeros() / 4 + 1);
        Self(self.0 & !(15 * members) | (group * members))
    }

    /// Odd cells come in pairs, so an odd number on the boundary means that the end is within.
    #[inline]
    fn holds_end(self) -> bool {
        (self.0 >> ODD_SHIFT).count_ones() % 2 == 1
    }

    /// The members of each group, and how many groups there are.
    fn groups(self) -> ([u64; SLOTS], usize) {
        let (mut groups, mut count) = ([0; SLOTS], 0);
        for slot in 0..SLOTS {
            groups[count] = self.members(slot as u64 + 1);
            count += usize::from(groups[count] != 0);
        }
        (groups, count)
    }

    /// Connects `members`, and all that they are connected to already.
    #[inline]
    fn connected(self, members: u64) -> Self {
        let (mut all, mut touched) = (members, members & !self.members(0));
        while touched != 0 {
            let group = self.members(self.group(touched.trailing_zeros() as usize / 4));
            (all, touched) = (all | group, touched & !group);
        }
        self.grouped(all)
    }

    /// Takes a cell off the boundary, unless that misses a coin, strands some steps away from the
    /// start, or gives the walk a second end.
    #[inline]
    fn without(self, Leaving { slot, is_coin }: Leaving, holds_end: bool) -> Option<Self> {
        if self.group(slot) == 0 {
            return (!is_coin).then_some(self);
        }
        let others = self.members(self.group(slot)) & !(1 << (4 * slot));
        let odd = 1 << (ODD_SHIFT + slot);
        let may_end = is_coin && !holds_end;
        (others != 0 && (self.0 & odd == 0 || may_end))
            .then(|| Self(self.0 & !odd & !(15 << (4 * slot))).grouped(others))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Leaving {
    pub slot: usize,
    pub is_coin: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    pub pattern: Pattern,
    pub turns: u32,
    /// The two sets of steps that it is made of. A finished table has them all in the first.
    pub parts: [u32; 2],
}

pub(super) type Table = Vec<Choice>;

/// Combines every choice of one table with every choice of another, which shares no step with it.
pub(super) struct Join {
    outer: Table,
    inner: Table,
    leaving: Option<Leaving>,
    pub joined: Table,
    /// A hash table of places in `joined`, each plus one.
    places: Vec<u32>,
}

impl Join {
    pub fn new(a: Table, b: Table, leaving: Option<Leaving>) -> Self {
        let (outer, inner) = if a.len() < b.len() { (a, b) } else { (b, a) };
        Self { outer, inner, leaving, joined: Vec::new(), places: Vec::new() }
    }

    /// Returns whether `joined` is complete.
    pub fn step(&mut self, meter: &mut Meter) -> bool {
        while meter.may_continue() {
            let Some(outer) = self.outer.pop() else { return true };
            self.make_room(meter);
            let (groups, count) = outer.pattern.groups();
            let groups = &groups[..count];
            let odd = outer.pattern.0 >> ODD_SHIFT << ODD_SHIFT;
            for at in 0..self.inner.len() {
                let inner = self.inner[at];
                let ends =
                    u8::from(outer.pattern.holds_end()) + u8::from(inner.pattern.holds_end());
                if ends > 1 {
                    continue;
                }
                let begun = Pattern(inner.pattern.0 ^ odd);
                let both = groups.iter().fold(begun, |both, &members| both.connected(members));
                let pattern = self.leaving.map_or(Some(both), |cell| both.without(cell, ends > 0));
                if let Some(pattern) = pattern {
                    let parts = [outer.parts[0], inner.parts[0]];
                    self.keep(Choice { pattern, turns: outer.turns + inner.turns, parts });
                }
            }
            meter.add(30 + self.inner.len() * (4 + 2 * groups.len()));
        }
        false
    }

    /// Keeps the hash table at most half full through one more pass of `inner`.
    fn make_room(&mut self, meter: &mut Meter) {
        let needed = 2 * (self.joined.len() + self.inner.len()) + 2;
        if self.places.len() < needed {
            self.places = vec![0; (2 * needed).next_power_of_two()];
            meter.add(needed);
            for &choice in &std::mem::take(&mut self.joined) {
                self.keep(choice);
            }
        }
    }

    #[inline]
    fn keep(&mut self, choice: Choice) {
        let mut hash = (choice.pattern.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        loop {
            hash &= self.places.len() - 1;
            let Some(place) = self.places[hash].checked_sub(1) else {
                self.joined.push(choice);
                self.places[hash] = self.joined.len() as u32;
                return;
            };
            let rival = &mut self.joined[place as usize];
            if rival.pattern == choice.pattern {
                if choice.turns < rival.turns {
                    *rival = choice;
                }
                return;
            }
            hash += 1;
        }
    }
}
