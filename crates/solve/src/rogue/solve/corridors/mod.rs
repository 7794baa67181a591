//! The shortest walk through narrow corridors, by dynamic programming over the map itself.
//!
//! Forget the order of a walk, and keep how often it takes each step: never more than twice, in a
//! shortest one. Such steps can be walked exactly when they are connected, and every cell but the
//! start and the end has an even number of them (Euler). So the task is to choose the fewest steps
//! that do that and touch every coin. Cells are taken off the map one by one (`peeling`), and each
//! leaves a `table` of the best choices behind it. In a maze the tables stay small, however many
//! coins there are. In the open they would not, and this gives up.
//!
//! Assumes that steps are reversible, that each takes one turn, and that cells may be revisited.

mod peeling;
mod table;

use std::task::{Poll, ready};

use peeling::Peeling;
use table::{Choice, Join, Leaving, Pattern, Table};

use super::bitmap::{Bitmap, CellId, Directions};
use super::stages::{Shared, Stage};
use super::terrain::Terrain;
use super::walk::Walk;
use crate::search::Engine;
use crate::tuning::rogue::CORRIDORS;
use crate::work::Meter;

/// A set of steps. They are numbered by their place in a list, and the first is empty.
#[derive(Clone, Copy)]
enum Part {
    Empty,
    Step(CellId, u8),
    Both(u32, u32),
}

pub(super) struct Corridors {
    start: CellId,
    coins: Bitmap,
    peeling: Peeling,
    /// Each cell's slot in a pattern, and its place in the order, once the peeling is done.
    slots: Vec<u8>,
    places: Vec<u32>,
    /// The tables that wait for each place in the order, and last for the start.
    waiting: Vec<Vec<Table>>,
    place: usize,
    join: Option<Join>,
    parts: Vec<Part>,
    /// About how many all the tables will have, once the order is known.
    patterns: f64,
}

/// It is dropped when it ends or gives up.
impl Engine<Shared> for Option<Corridors> {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        let Some(it) = self.as_ref().filter(|_| shared.has_whole_walk()) else { return 0.0 };
        let is_due = shared.spent as f64 >= CORRIDORS.head_start * it.patterns;
        f64::from(is_due || matches!(shared.stage, Stage::Exhausted)) * CORRIDORS.share
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        let Shared { terrain, walk, bound, revision, .. } = shared;
        if let Some(Poll::Ready(shortest)) = self.as_mut().map(|it| it.step(terrain, meter)) {
            *self = None;
            let Some(shortest) = shortest else { return };
            (*bound, *walk, *revision) = (shortest.turns().into(), shortest, *revision + 1);
        }
    }
}

impl Corridors {
    pub fn new(terrain: &Terrain, coins: &Bitmap, start: CellId) -> Option<Self> {
        (terrain.id_count <= CORRIDORS.most_cells).then(|| Self {
            start,
            coins: coins.clone(),
            peeling: Peeling::new(terrain, start),
            slots: Vec::new(),
            places: Vec::new(),
            waiting: Vec::new(),
            place: 0,
            join: None,
            parts: vec![Part::Empty],
            patterns: 0.0,
        })
    }

    /// Ends with a shortest walk, or with none if the map is too open.
    pub fn step(&mut self, terrain: &Terrain, meter: &mut Meter) -> Poll<Option<Walk>> {
        if self.waiting.is_empty() {
            if !ready!(self.peeling.step(terrain, meter)) {
                return Poll::Ready(None);
            }
            self.set_up(terrain, meter);
        }
        while meter.may_continue() {
            let mut join = self.join.take().unwrap_or_else(|| self.next_join());
            let is_complete = join.step(meter);
            if join.joined.len() > CORRIDORS.most_choices || self.parts.len() > CORRIDORS.most_parts
            {
                return Poll::Ready(None);
            }
            if !is_complete {
                self.join = Some(join);
                break;
            }
            meter.add(100 + 2 * join.joined.len());
            if let Some(part) = self.file(join.joined, terrain) {
                return Poll::Ready(Some(self.walk(part, terrain)));
            }
        }
        Poll::Pending
    }

    fn set_up(&mut self, terrain: &Terrain, meter: &mut Meter) {
        let order = &self.peeling.order;
        self.slots = self.peeling.slots();
        let patterns =
            |&cell: &CellId| f64::from(6_u32.pow(self.peeling.boundary(cell).len() as u32));
        self.patterns = order.iter().map(patterns).sum();
        self.places = vec![order.len() as u32; terrain.id_count];
        order.iter().zip(0..).for_each(|(&cell, place)| self.places[cell as usize] = place);
        self.waiting.resize_with(order.len() + 1, Vec::new);
        meter.add(20 * order.len());
        self.add_steps(terrain);
    }

    /// Adds a table for each step from the cell in hand to one that is still on the map.
    fn add_steps(&mut self, terrain: &Terrain) {
        let Some(&cell) = self.peeling.order.get(self.place) else { return };
        for way in Directions(terrain.steps(cell)) {
            let near = terrain.ahead(cell, way);
            if self.places[near as usize] as usize > self.place {
                let [a, b] = [cell, near].map(|end| usize::from(self.slots[end as usize]));
                let once = self.parts.len() as u32;
                self.parts.push(Part::Step(cell, way as u8));
                self.parts.push(Part::Both(once, once));
                let taken = |turns| Choice {
                    pattern: Pattern::of_step(a, b, turns == 1),
                    turns,
                    parts: [once + turns - 1, 0],
                };
                self.waiting[self.place].push(vec![Choice::default(), taken(1), taken(2)]);
            }
        }
    }

    /// Joins the two smallest tables of the cell in hand. The last join takes the cell off.
    fn next_join(&mut self) -> Join {
        let tables = &mut self.waiting[self.place];
        let [a, b] = [(); 2].map(|()| {
            let smallest = (0..tables.len()).min_by_key(|&at| tables[at].len());
            smallest.map_or_else(|| vec![Choice::default()], |at| tables.swap_remove(at))
        });
        let cell = self.peeling.order.get(self.place).filter(|_| tables.is_empty());
        let leaving = cell.map(|&cell| Leaving {
            slot: self.slots[cell as usize].into(),
            is_coin: self.coins.contains(cell),
        });
        Join::new(a, b, leaving)
    }

    /// Hands a joined table on. Returns the steps of a shortest walk if it was the last of all.
    fn file(&mut self, mut table: Table, terrain: &Terrain) -> Option<u32> {
        for Choice { parts: [a, b], .. } in &mut table {
            if *a == 0 || *b == 0 {
                *a += *b;
            } else {
                self.parts.push(Part::Both(*a, *b));
                *a = self.parts.len() as u32 - 1;
            }
        }
        if !self.waiting[self.place].is_empty() {
            self.waiting[self.place].push(table);
        } else if let Some(&cell) = self.peeling.order.get(self.place) {
            let places = self.peeling.boundary(cell).iter().map(|&near| self.places[near as usize]);
            self.waiting[places.min()? as usize].push(table);
            self.place += 1;
            self.add_steps(terrain);
        } else {
            return table.iter().min_by_key(|choice| choice.turns).map(|choice| choice.parts[0]);
        }
        None
    }

    /// Puts the steps of `part` in walking order (Hierholzer's algorithm).
    fn walk(&mut self, part: u32, terrain: &Terrain) -> Walk {
        let mut exits = vec![Vec::new(); terrain.id_count];
        let mut stack = vec![part];
        while let Some(part) = stack.pop() {
            match self.parts[part as usize] {
                Part::Empty => {}
                Part::Both(a, b) => {
                    stack.push(a);
                    stack.push(b);
                }
                Part::Step(cell, way) => {
                    let near = terrain.ahead(cell, way.into());
                    exits[cell as usize].push(near);
                    exits[near as usize].push(cell);
                }
            }
        }
        let mut backwards = Vec::new();
        stack.push(self.start);
        while let Some(&cell) = stack.last() {
            if let Some(near) = exits[cell as usize].pop() {
                let mut is_first = true;
                exits[near as usize].retain(|&to| to != cell || !std::mem::take(&mut is_first));
                stack.push(near);
            } else {
                backwards.push(cell);
                stack.pop();
            }
        }
        let mut walk = Walk::new(self.start, 1);
        for &cell in backwards.iter().rev().skip(1) {
            walk.cells.push(cell);
            if self.coins.contains(cell) {
                self.coins.remove(cell);
                walk.arrive();
            }
        }
        walk
    }
}
