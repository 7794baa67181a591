//! Sparse Gaussian elimination, which factors a basis afresh.
//!
//! Pivots are taken where they cause least fill (Markowitz): first any column or row with one entry
//! left, which causes none, then the shortest row among the large entries of a shortest column.
//! Invariant: `columns` holds exactly the entries not yet eliminated, and `row_count` counts them.

use super::factor::Factor;
use super::sparse::Entry;
use crate::work::Meter;

/// A pivot must be this share of its column's largest entry. More is stabler, but causes more fill.
const LEAST_PIVOT_SHARE: f64 = 0.1;
/// A row's only entry causes no fill, so it need only be this large.
const LEAST_LONE_PIVOT: f64 = 1e-3;
/// A column with no larger entry counts as dependent. Less keeps more of a basis, but a shakier
/// one.
const SINGULAR: f64 = 1e-9;
/// Smaller entries are dropped, which trades their last digits for sparser factors.
const CANCELLED: f64 = 1e-13;
/// Longer columns are not ranked by length: a finer ranking would lengthen every pivot search.
const LONG_COLUMN: usize = 31;

pub(super) const UNSET: u32 = u32::MAX;

/// Working space, kept between factorisations to spare the allocator.
#[derive(Default)]
pub(super) struct Markowitz {
    columns: Vec<Vec<Entry>>,
    /// The columns that have, or once had, an entry in each row.
    rows: Vec<Vec<u32>>,
    row_count: Vec<u32>,
    /// The columns that have, or once had, each length. The last list holds all longer ones too.
    by_length: [Vec<u32>; LONG_COLUMN + 1],
    single_rows: Vec<u32>,
    /// The pivot column's multipliers by row, and zero elsewhere.
    multiplier: Vec<f64>,
}

impl Markowitz {
    /// Factors the matrix whose columns are `columns[basis[..]]`. If it is singular, `factor` is
    /// left with fewer pivots than rows.
    pub fn factor(
        &mut self,
        columns: &[Vec<Entry>],
        basis: &[u32],
        factor: &mut Factor,
        meter: &mut Meter,
    ) {
        self.load(columns, basis);
        for list in [&mut factor.lower_columns, &mut factor.upper_rows, &mut factor.row_updates] {
            list.clear();
        }
        for list in [&mut factor.updated_slots, &mut factor.row, &mut factor.position] {
            list.clear();
        }
        factor.inverse.clear();
        for list in [&mut factor.pivot_of, &mut factor.slot_of] {
            list.clear();
            list.resize(basis.len(), UNSET);
        }
        while let Some((column, at)) = self.choose_pivot(meter) {
            self.eliminate(column, at, factor, meter);
        }
        if factor.row.len() == basis.len() {
            factor.lower_columns.renumber(&factor.slot_of);
            factor.lower_rows.transpose(&factor.lower_columns);
            factor.upper_rows.renumber(&factor.pivot_of);
            factor.upper_columns.transpose(&factor.upper_rows);
        }
        meter.add(20 * basis.len() + 6 * factor.entry_count());
    }

    fn load(&mut self, columns: &[Vec<Entry>], basis: &[u32]) {
        let size = basis.len();
        if self.columns.len() < size {
            self.columns.resize(size, Vec::new());
            self.rows.resize(size, Vec::new());
            self.multiplier.resize(size, 0.0);
        }
        self.rows.iter_mut().for_each(Vec::clear);
        self.row_count.clear();
        self.single_rows.clear();
        for (position, &variable) in basis.iter().enumerate() {
            let column = &columns[variable as usize];
            self.columns[position].clone_from(column);
            for entry in column {
                self.rows[entry.index as usize].push(position as u32);
            }
            self.file(position);
        }
        for (row, columns) in self.rows[..size].iter().enumerate() {
            self.row_count.push(columns.len() as u32);
            if columns.len() == 1 {
                self.single_rows.push(row as u32);
            }
        }
    }

    fn file(&mut self, column: usize) {
        let length = self.columns[column].len();
        if length > 0 {
            self.by_length[length.min(LONG_COLUMN)].push(column as u32);
        }
    }

    /// The next pivot, as a column and an index into its entries.
    fn choose_pivot(&mut self, meter: &mut Meter) -> Option<(usize, usize)> {
        loop {
            let length = self.by_length.iter().position(|columns| !columns.is_empty())?;
            meter.add(4);
            if length > 1
                && let Some(row) = self.single_rows.pop()
            {
                match self.only_entry(row) {
                    None => continue,
                    pivot => return pivot,
                }
            }
            let column = self.by_length[length].pop()? as usize;
            let entries = &self.columns[column];
            if entries.len().min(LONG_COLUMN) != length {
                continue;
            }
            let largest = entries.iter().fold(0.0, |most, entry| entry.value.abs().max(most));
            let least = SINGULAR.max(LEAST_PIVOT_SHARE * largest);
            let stable = (0..entries.len()).filter(|&at| entries[at].value.abs() > least);
            if let Some(at) = stable.min_by_key(|&at| self.row_count[entries[at].index as usize]) {
                return Some((column, at));
            }
            for entry in self.columns[column].drain(..) {
                self.row_count[entry.index as usize] -= 1;
            }
        }
    }

    /// The one entry left in `row`, unless it has since gained another or is too small to trust.
    fn only_entry(&self, row: u32) -> Option<(usize, usize)> {
        if self.row_count[row as usize] != 1 {
            return None;
        }
        self.rows[row as usize].iter().find_map(|&column| {
            let mut entries = self.columns[column as usize].iter();
            let at = entries
                .position(|entry| entry.index == row && entry.value.abs() > LEAST_LONE_PIVOT)?;
            Some((column as usize, at))
        })
    }

    fn eliminate(&mut self, column: usize, at: usize, factor: &mut Factor, meter: &mut Meter) {
        let mut below = std::mem::take(&mut self.columns[column]);
        let pivot = below.swap_remove(at);
        let row = pivot.index as usize;
        factor.pivot_of[column] = factor.row.len() as u32;
        factor.slot_of[row] = factor.row.len() as u32;
        factor.row.push(pivot.index);
        factor.position.push(column as u32);
        factor.inverse.push(1.0 / pivot.value);
        self.row_count[row] = 0;
        for entry in &mut below {
            entry.value /= pivot.value;
            factor.lower_columns.push(entry.index as usize, entry.value);
        }
        factor.lower_columns.close();
        for next in 0..self.rows[row].len() {
            let other = self.rows[row][next] as usize;
            let entries = &mut self.columns[other];
            let Some(at) = entries.iter().position(|entry| entry.index == pivot.index) else {
                continue;
            };
            let value = entries.swap_remove(at).value;
            factor.upper_rows.push(other, value);
            if !below.is_empty() {
                self.subtract_from(other, value, &below, meter);
            }
            self.file(other);
        }
        factor.upper_rows.close();
        for entry in below.drain(..) {
            self.row_count[entry.index as usize] -= 1;
            if self.row_count[entry.index as usize] == 1 {
                self.single_rows.push(entry.index);
            }
        }
        self.columns[column] = below;
    }

    /// `column -= times * below`, dropping what cancels.
    fn subtract_from(&mut self, column: usize, times: f64, below: &[Entry], meter: &mut Meter) {
        let entries = &mut self.columns[column];
        meter.add(2 * (entries.len() + below.len()));
        for entry in below {
            self.multiplier[entry.index as usize] = entry.value;
        }
        for at in (0..entries.len()).rev() {
            let row = entries[at].index as usize;
            entries[at].value -= times * std::mem::take(&mut self.multiplier[row]);
            if entries[at].value.abs() < CANCELLED {
                entries.swap_remove(at);
                self.row_count[row] -= 1;
            }
        }
        for &Entry { index, value } in below {
            if std::mem::take(&mut self.multiplier[index as usize]) != 0.0 {
                entries.push(Entry { index, value: -times * value });
                self.rows[index as usize].push(column as u32);
                self.row_count[index as usize] += 1;
            }
        }
    }
}
