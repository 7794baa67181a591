//! The basis as sparse triangular factors, kept up to date by Forrest and Tomlin's method.
//!
//! Rows are renumbered in the order of their first pivots, as slots, so that a solve is one pass
//! over a [`Vector`]'s marks. Invariant: applying `lower_columns` and then `row_updates` to the
//! basis gives a matrix U that is upper triangular in the order of the pivots.
//!
//! Replacing a column retires its pivot and appends a new one in the same slot. Nothing is ever
//! deleted: a retired pivot has a zero `inverse`, and entries left behind in its slot are read only
//! while that slot's value is unset or already used.

use super::sparse::{Entry, SparseList, dot};
use super::vector::{TINY, Vector};

#[derive(Clone, Default)]
pub(super) struct Factor {
    /// Each slot's row, and each row's slot.
    pub row: Vec<u32>,
    pub slot_of: Vec<u32>,
    /// L without its diagonal, both ways round.
    pub lower_columns: SparseList,
    pub lower_rows: SparseList,
    /// For each pivot: its position in the basis, and one over its value.
    pub position: Vec<u32>,
    pub inverse: Vec<f64>,
    /// The live pivot of each basis position.
    pub pivot_of: Vec<u32>,
    /// U without its diagonal: a column for every pivot, and a row for each original one.
    pub upper_columns: SparseList,
    pub upper_rows: SparseList,
    /// For each appended pivot: its slot, and one row elimination.
    pub updated_slots: Vec<u32>,
    pub row_updates: SparseList,
}

impl Factor {
    pub fn updates(&self) -> usize {
        self.updated_slots.len()
    }

    pub fn entry_count(&self) -> usize {
        2 * self.lower_columns.entry_count() + self.upper_columns.entry_count()
    }

    /// What the updates add to the cost of every solve.
    pub fn update_cost(&self) -> usize {
        let spikes = self.upper_columns.entry_count() - self.upper_rows.entry_count();
        4 * self.updates() + self.row_updates.entry_count() + spikes / 2
    }

    /// `vector -= times * column`, where `column` is by row and `vector` by slot.
    pub fn subtract(&self, vector: &mut Vector, times: f64, column: &[Entry]) {
        for entry in column {
            vector.add(self.slot_of[entry.index as usize] as usize, -times * entry.value);
        }
    }

    /// The first half of solving `B x = vector`. On a column, it leaves what `replace` calls a
    /// spike.
    pub fn solve_lower(&self, vector: &mut Vector) {
        vector.ascend(|vector, slot| {
            let value = vector.values[slot];
            if value.abs() > TINY {
                vector.subtract(value, self.lower_columns.get(slot));
            }
        });
        for (update, &slot) in self.updated_slots.iter().enumerate() {
            let change = dot(self.row_updates.get(update), &vector.values);
            if change != 0.0 {
                vector.add(slot as usize, change);
            }
        }
    }

    /// The second half: lists the nonzeros of `x` by basis position, and zeroes `vector`.
    pub fn solve_upper(&self, vector: &mut Vector, x: &mut Vec<Entry>) {
        x.clear();
        for (update, &slot) in self.updated_slots.iter().enumerate().rev() {
            self.substitute(self.row.len() + update, vector.values[slot as usize], vector, x);
        }
        vector.descend(|vector, slot| self.substitute(slot, vector.take(slot), vector, x));
    }

    #[inline]
    fn substitute(&self, pivot: usize, value: f64, vector: &mut Vector, x: &mut Vec<Entry>) {
        let value = value * self.inverse[pivot];
        if value.abs() > TINY {
            x.push(Entry { index: self.position[pivot], value });
            vector.subtract(value, self.upper_columns.get(pivot));
        }
    }

    /// The first half of solving `y B = vector`, in place: it comes by pivot, and leaves by slot.
    pub fn solve_upper_transposed(&self, vector: &mut Vector) {
        let slots = self.row.len();
        vector.ascend(|vector, pivot| {
            if pivot < slots {
                vector.values[pivot] *= self.inverse[pivot];
                if vector.values[pivot].abs() > TINY {
                    vector.subtract(vector.values[pivot], self.upper_rows.get(pivot));
                }
            }
        });
        for (&slot, pivot) in self.updated_slots.iter().zip(slots..) {
            let rest = vector.take(pivot) - dot(self.upper_columns.get(pivot), &vector.values);
            if rest != 0.0 {
                vector.add(slot as usize, rest * self.inverse[pivot]);
            }
        }
    }

    /// The second half of solving `y B = vector`.
    pub fn solve_lower_transposed(&self, y: &mut Vector) {
        for (update, &slot) in self.updated_slots.iter().enumerate().rev() {
            let value = y.values[slot as usize];
            if value.abs() > TINY {
                y.subtract(-value, self.row_updates.get(update));
            }
        }
        y.descend(|y, slot| {
            let value = y.values[slot];
            if value.abs() > TINY {
                y.subtract(value, self.lower_rows.get(slot));
            }
        });
    }

    /// Puts a new column at `position`. `spike` is that column after `solve_lower`, `element` its
    /// full solution at `position`, and `unit` that position's unit vector after
    /// `solve_upper_transposed`.
    pub fn replace(&mut self, position: usize, spike: &[Entry], unit: &[Entry], element: f64) {
        let old = self.pivot_of[position];
        let update = (old as usize).checked_sub(self.row.len());
        let slot = update.map_or(old, |update| self.updated_slots[update]);
        let inverse = std::mem::take(&mut self.inverse[old as usize]);
        for (list, entries, scale) in
            [(&mut self.row_updates, unit, 1.0 / inverse), (&mut self.upper_columns, spike, 1.0)]
        {
            for entry in entries {
                if entry.index != slot {
                    list.push(entry.index as usize, entry.value * scale);
                }
            }
            list.close();
        }
        self.pivot_of[position] = self.inverse.len() as u32;
        self.updated_slots.push(slot);
        self.position.push(position as u32);
        self.inverse.push(inverse / element);
    }
}
