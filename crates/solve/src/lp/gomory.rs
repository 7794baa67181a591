//! Gomory's mixed-integer cuts, in whole numbers.
//!
//! Add up the rows, as equations, with any multipliers in parts of `d`. Measure each column from one
//! end of its domain, so that it is a whole number `t >= 0`, like each slack and half of each even
//! one. The sum then says `f1 t1 + f2 t2 + ... = f (mod d)`. Unless `f` is 0, it follows that
//! `g1 t1 + g2 t2 + ... >= f (d - f)`, where `gi` is the less of `fi (d - f)` and `(d - fi) f`.
//!
//! That holds for any multipliers. A row of the basis's inverse gives some that cut off today's
//! solution, and is used if it is made of simple fractions. These cuts find the parity that blossoms
//! miss. Each is local, so the gains of separate obstacles add up, where branching would multiply.

use super::domain::Domain;
use super::program::Lp;
use super::row::Row;
use crate::tuning::route::GOMORY;
use crate::work::Meter;

/// A multiplier this near a whole number of parts counts as one.
const ROUNDING: f64 = 1e-6;

impl Lp {
    /// Cuts that hold for every whole solution within `domains`, and not for today's.
    pub fn gomory_cuts(&mut self, domains: &[Domain], meter: &mut Meter) -> Vec<Row> {
        self.refresh(meter);
        let is_split =
            |&column: &usize| (self.values()[column].fract() - 0.5).abs() < GOMORY.most_imbalance;
        let mut columns: Vec<usize> = (0..self.profit.len()).filter(is_split).collect();
        let (mut cuts, mut sums) = (Vec::new(), vec![0; self.profit.len()]);
        for _ in 0..GOMORY.tries.min(columns.len()) {
            let column = columns.swap_remove(self.random.below(columns.len()));
            self.compute_inverse_row(self.basis.position[column] as usize);
            meter.add(
                300 + 2 * std::mem::take(&mut self.scratch.pricing.writes)
                    + self.basis.factor.update_cost(),
            );
            cuts.extend(self.gomory_cut(domains, &mut sums, meter));
        }
        cuts
    }

    /// The cut from the inverse's row in hand. `sums` are all zero before and after.
    fn gomory_cut(&self, domains: &[Domain], sums: &mut [i64], meter: &mut Meter) -> Option<Row> {
        let multiples = |d: i64| {
            self.scratch.inverse_row.iter().map(move |entry| {
                let constraint = &self.constraints[entry.index as usize];
                (&constraint.row, entry.value * constraint.scale * d as f64)
            })
        };
        let is_whole = |(_, parts): (_, f64)| (parts - parts.round()).abs() < ROUNDING;
        let d = (2..=GOMORY.most_parts).find(|&d| multiples(d).all(is_whole))?;
        // Only remainders matter, so nothing here can grow large.
        let multiples =
            || multiples(d).map(|(row, parts)| (row, (parts.round() as i64).rem_euclid(d)));
        let (mut f, mut touched) = (0, Vec::new());
        for (row, times) in multiples() {
            f += times * row.limit;
            add(row, times, sums, &mut touched);
        }
        let mut steps = Vec::new();
        for column in touched.drain(..) {
            let (domain, by) =
                (domains[column as usize], std::mem::take(&mut sums[column as usize]));
            let is_most =
                2.0 * self.values()[column as usize] > f64::from(domain.least + domain.most);
            let (end, sign) = (i64::from(domain.end(is_most)), if is_most { -1 } else { 1 });
            f -= by * end;
            steps.extend((by != 0 && domain.is_free()).then_some((column, sign, end, by * sign)));
            meter.add(8);
        }
        let f = f.rem_euclid(d);
        let g = |fi: i64| (fi.rem_euclid(d) * (d - f)).min((-fi).rem_euclid(d) * f);
        // Twice the cut, with its sides swapped and each slack spelt out.
        let mut limit = -2 * f * (d - f);
        for (column, sign, end, fi) in steps {
            sums[column as usize] -= 2 * g(fi) * sign;
            limit -= 2 * g(fi) * sign * end;
            touched.push(column);
        }
        for (row, times) in multiples().filter(|(row, _)| !row.equal) {
            let times = if row.is_even { g(2 * times) } else { 2 * g(times) };
            limit += times * row.limit;
            add(row, times, sums, &mut touched);
        }
        meter.add(8 * touched.len());
        let terms =
            touched.into_iter().map(|column| (column, std::mem::take(&mut sums[column as usize])));
        let terms: Vec<_> = terms.filter(|term| term.1 != 0).collect();
        let unit = terms.iter().fold(0, |unit, term| gcd(term.1.abs(), unit)).max(1);
        if terms.len() > GOMORY.most_terms
            || terms.iter().any(|it| it.1.abs() > unit * GOMORY.largest)
        {
            return None;
        }
        let terms = terms.into_iter().map(|(column, by)| (column, (by / unit) as i32));
        let cut = Row::at_most(terms.collect(), limit.div_euclid(unit));
        (cut.excess(self.values()) > GOMORY.least_violation).then_some(cut)
    }
}

fn add(row: &Row, times: i64, sums: &mut [i64], touched: &mut Vec<u32>) {
    for &(column, by) in row.terms.iter().filter(|_| times != 0) {
        sums[column as usize] += times * i64::from(by);
        touched.push(column);
    }
}

pub(crate) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
