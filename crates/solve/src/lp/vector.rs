//! A dense vector that remembers where it has been written.
//!
//! On a large map a pivot touches a few rows in a hundred. One bit for each place lets a pass skip
//! the rest, 64 at a time, and still meet the places in order, even those marked along the way.
//! Invariant: every unmarked value is zero.

use super::sparse::Entry;

/// Smaller values are rounding noise, and would only make vectors dense.
pub(super) const TINY: f64 = 1e-12;

#[derive(Clone, Default)]
pub(super) struct Vector {
    pub values: Vec<f64>,
    marks: Vec<u64>,
    /// A count of the writes, for the caller to collect.
    pub writes: usize,
}

impl Vector {
    /// Makes it `length` zeros.
    pub fn reset(&mut self, length: usize) {
        self.values.clear();
        self.values.resize(length, 0.0);
        self.marks.clear();
        self.marks.resize(length.div_ceil(64), 0);
    }

    #[inline]
    pub fn add(&mut self, index: usize, value: f64) {
        self.values[index] += value;
        self.marks[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn take(&mut self, index: usize) -> f64 {
        self.marks[index / 64] &= !(1 << (index % 64));
        std::mem::take(&mut self.values[index])
    }

    /// `self -= times * entries`.
    #[inline]
    pub fn subtract(&mut self, times: f64, entries: &[Entry]) {
        self.writes += 2 + entries.len();
        for entry in entries {
            self.add(entry.index as usize, -times * entry.value);
        }
    }

    /// Visits the marked places from first to last. `visit` may mark later ones.
    #[inline]
    pub fn ascend(&mut self, mut visit: impl FnMut(&mut Self, usize)) {
        for word in 0..self.marks.len() {
            let mut ahead = u64::MAX;
            while self.marks[word] & ahead != 0 {
                let bit = (self.marks[word] & ahead).trailing_zeros();
                ahead = u64::MAX << 1 << bit;
                visit(self, 64 * word + bit as usize);
            }
        }
    }

    /// Visits the marked places from last to first. `visit` may mark earlier ones.
    #[inline]
    pub fn descend(&mut self, mut visit: impl FnMut(&mut Self, usize)) {
        for word in (0..self.marks.len()).rev() {
            let mut ahead = u64::MAX;
            while self.marks[word] & ahead != 0 {
                let bit = (self.marks[word] & ahead).ilog2();
                ahead = (1 << bit) - 1;
                visit(self, 64 * word + bit as usize);
            }
        }
    }

    /// Lists the nonzeros.
    pub fn list(&self, nonzeros: &mut Vec<Entry>) {
        nonzeros.clear();
        for (word, &(mut marks)) in self.marks.iter().enumerate() {
            while marks != 0 {
                let index = 64 * word + marks.trailing_zeros() as usize;
                marks &= marks - 1;
                if self.values[index].abs() > TINY {
                    nonzeros.push(Entry { index: index as u32, value: self.values[index] });
                }
            }
        }
    }

    pub fn clear(&mut self) {
        for (word, marks) in self.marks.iter_mut().enumerate() {
            while *marks != 0 {
                self.values[64 * word + marks.trailing_zeros() as usize] = 0.0;
                *marks &= *marks - 1;
            }
        }
    }
}
