//! The basis as sparse triangular factors, kept up to date by Forrest and Tomlin's method.
//!
//! Invariant: applying `lower` and then `row_updates` to the basis gives a matrix U that is upper
//! triangular in the order of the pivots. Replacing a column retires its pivot and appends a new
//! one. Nothing is ever deleted: a retired pivot has a zero `inverse`, and entries left behind in
//! its row are read only while that row's value is unset or already used.

use super::sparse::{Entry, SparseList, dot, subtract};

/// Smaller values are rounding noise, and would only make vectors dense.
pub(super) const TINY: f64 = 1e-12;

#[derive(Clone, Default)]
pub(super) struct Factor {
    /// Column eliminations, each by the row at the same place in `lower_rows`.
    pub lower: SparseList,
    pub lower_rows: Vec<u32>,
    /// For each pivot: its row, its position in the basis, and one over its value.
    pub row: Vec<u32>,
    pub position: Vec<u32>,
    pub inverse: Vec<f64>,
    /// The live pivot of each basis position.
    pub pivot_of: Vec<u32>,
    /// U without its diagonal: a column for every pivot, and a row for each original one.
    pub upper_columns: SparseList,
    pub upper_rows: SparseList,
    /// One row elimination for each appended pivot.
    pub row_updates: SparseList,
}

impl Factor {
    pub fn updates(&self) -> usize {
        self.row.len() - self.pivot_of.len()
    }

    pub fn entry_count(&self) -> usize {
        self.lower.entry_count() + self.upper_columns.entry_count() + self.row_updates.entry_count()
    }

    /// The first half of solving `B x = vector`. On a column, it leaves what `replace` calls a spike.
    pub fn solve_lower(&self, vector: &mut [f64]) {
        for (step, &row) in self.lower_rows.iter().enumerate() {
            let value = vector[row as usize];
            if value.abs() > TINY {
                subtract(vector, value, self.lower.get(step));
            }
        }
        for (step, &row) in self.row[self.pivot_of.len()..].iter().enumerate() {
            vector[row as usize] += dot(self.row_updates.get(step), vector);
        }
    }

    /// The second half: lists the nonzeros of `x` by basis position, and zeroes `vector`.
    pub fn solve_upper(&self, vector: &mut [f64], x: &mut Vec<Entry>) {
        x.clear();
        for (pivot, &row) in self.row.iter().enumerate().rev() {
            let value = vector[row as usize];
            if value.abs() > TINY && self.inverse[pivot] != 0.0 {
                let value = value * self.inverse[pivot];
                x.push(Entry { index: self.position[pivot], value });
                subtract(vector, value, self.upper_columns.get(pivot));
            }
        }
        vector.fill(0.0);
    }

    /// The first half of solving `y B = vector`, where `vector` is indexed by pivot and is zero
    /// before `first`. `y` must be zero on entry, and `vector` is zero on return.
    pub fn solve_upper_transposed(&self, vector: &mut [f64], first: usize, y: &mut [f64]) {
        let original = self.pivot_of.len();
        for pivot in first..original {
            if vector[pivot].abs() > TINY && self.inverse[pivot] != 0.0 {
                let value = vector[pivot] * self.inverse[pivot];
                y[self.row[pivot] as usize] = value;
                subtract(vector, value, self.upper_rows.get(pivot));
            }
        }
        for pivot in first.max(original)..self.row.len() {
            if self.inverse[pivot] != 0.0 {
                let rest = vector[pivot] - dot(self.upper_columns.get(pivot), y);
                y[self.row[pivot] as usize] = rest * self.inverse[pivot];
            }
        }
        vector[first..].fill(0.0);
    }

    /// The second half of solving `y B = vector`.
    pub fn solve_lower_transposed(&self, y: &mut [f64]) {
        for (step, &row) in self.row[self.pivot_of.len()..].iter().enumerate().rev() {
            let value = y[row as usize];
            if value.abs() > TINY {
                subtract(y, -value, self.row_updates.get(step));
            }
        }
        for (step, &row) in self.lower_rows.iter().enumerate().rev() {
            y[row as usize] -= dot(self.lower.get(step), y);
        }
    }

    /// Puts a new column at `position`. `spike` is that column after `solve_lower`, `element` its
    /// full solution at `position`, and `unit` that position's unit vector after
    /// `solve_upper_transposed`.
    pub fn replace(&mut self, position: usize, spike: &[Entry], unit: &[Entry], element: f64) {
        let old = self.pivot_of[position] as usize;
        let (row, inverse) = (self.row[old], std::mem::take(&mut self.inverse[old]));
        for (list, entries, scale) in
            [(&mut self.row_updates, unit, 1.0 / inverse), (&mut self.upper_columns, spike, 1.0)]
        {
            for entry in entries {
                if entry.index != row {
                    list.push(entry.index as usize, entry.value * scale);
                }
            }
            list.close();
        }
        self.pivot_of[position] = self.row.len() as u32;
        self.row.push(row);
        self.position.push(position as u32);
        self.inverse.push(inverse / element);
    }
}

/// Lists the nonzeros of `dense`. This is the simplex method's hottest loop, so it skips zeros
/// eight at a time, and does not branch on the others.
pub(super) fn gather(dense: &[f64], nonzeros: &mut Vec<Entry>) {
    nonzeros.clear();
    let (chunks, rest) = dense.as_chunks::<8>();
    let mut last = [0.0; 8];
    last[..rest.len()].copy_from_slice(rest);
    for at in 0..=chunks.len() {
        let chunk = chunks.get(at).unwrap_or(&last);
        let bits = |lane: usize| chunk[lane].to_bits() | chunk[lane + 4].to_bits();
        if bits(0) | bits(1) | bits(2) | bits(3) == 0 {
            continue;
        }
        let mut count = nonzeros.len();
        nonzeros.extend_from_slice(&[Entry::default(); 8]);
        for (lane, &value) in chunk.iter().enumerate() {
            nonzeros[count] = Entry { index: (8 * at + lane) as u32, value };
            count += usize::from(value.abs() > TINY);
        }
        nonzeros.truncate(count);
    }
}
