//! Keeps the cuts that have been dropped, and brings back those that are violated again.
//!
//! Each row slows every pivot, so idle cuts go early. Many are soon needed again, and here they are
//! found all at once, where separation would take several rounds.

use super::program::Lp;
use super::row::{Repeats, Row};
use crate::tuning::route::POOL;
use crate::work::Meter;

impl Lp {
    pub(super) fn set_aside(&mut self, mut cuts: Vec<Row>, meter: &mut Meter) {
        cuts.append(&mut self.pool);
        self.pool = cuts;
        let mut repeats = Repeats::among(self.constraints.len() + self.pool.len());
        self.constraints.iter().for_each(|it| _ = repeats.is_new(&it.row));
        let mut terms = 0;
        self.pool.retain(|row| {
            meter.add(20 + row.terms.len());
            let stays = terms < POOL.terms_per_column * self.profit.len() && repeats.is_new(row);
            terms += usize::from(stays) * row.terms.len();
            stays
        });
    }

    /// Adds the pool's violated cuts to `cuts`, and takes out any repeats.
    pub fn recall(&mut self, cuts: &mut Vec<Row>, meter: &mut Meter) {
        cuts.extend(self.pool.extract_if(.., |row| {
            meter.add(4 + row.terms.len());
            let excess = row.excess(&self.basis.value);
            excess > POOL.least_violation
                && excess > POOL.least_violation * f64::from(row.largest())
        }));
        let mut repeats = Repeats::among(cuts.len());
        cuts.retain_mut(|row| {
            row.substitute(&self.settled);
            repeats.is_new(row)
        });
    }
}
