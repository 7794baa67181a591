//! A list of sparse vectors in one allocation, which is cheap to walk and to copy.

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub index: u32,
    pub value: f64,
}

/// Vectors are appended entry by entry, and each is ended by [`Self::close`].
#[derive(Clone)]
pub(super) struct SparseList {
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

impl Default for SparseList {
    fn default() -> Self {
        Self { starts: vec![0], entries: Vec::new() }
    }
}

impl SparseList {
    pub fn clear(&mut self) {
        self.starts.truncate(1);
        self.entries.clear();
    }

    #[inline]
    pub fn push(&mut self, index: usize, value: f64) {
        self.entries.push(Entry { index: index as u32, value });
    }

    #[inline]
    pub fn close(&mut self) {
        self.starts.push(self.entries.len() as u32);
    }

    #[inline]
    pub fn get(&self, vector: usize) -> &[Entry] {
        &self.entries[self.starts[vector] as usize..self.starts[vector + 1] as usize]
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub fn renumber(&mut self, new_index: &[u32]) {
        for entry in &mut self.entries {
            entry.index = new_index[entry.index as usize];
        }
    }

    /// Becomes the transpose of the square matrix `other`.
    pub fn transpose(&mut self, other: &Self) {
        let size = other.starts.len() - 1;
        self.starts.clear();
        self.starts.resize(size + 2, 0);
        for entry in &other.entries {
            self.starts[entry.index as usize + 2] += 1;
        }
        for vector in 2..self.starts.len() {
            self.starts[vector] += self.starts[vector - 1];
        }
        self.entries.resize(other.entries.len(), Entry::default());
        for vector in 0..size {
            for entry in other.get(vector) {
                let next = &mut self.starts[entry.index as usize + 1];
                self.entries[*next as usize] = Entry { index: vector as u32, value: entry.value };
                *next += 1;
            }
        }
        self.starts.pop();
    }
}

#[inline]
pub(super) fn dot(entries: &[Entry], dense: &[f64]) -> f64 {
    let mut sum = 0.0;
    for entry in entries {
        sum += entry.value * dense[entry.index as usize];
    }
    sum
}

/// `dense -= times * entries`.
#[inline]
pub(super) fn subtract(dense: &mut [f64], times: f64, entries: &[Entry]) {
    for entry in entries {
        dense[entry.index as usize] -= times * entry.value;
    }
}
