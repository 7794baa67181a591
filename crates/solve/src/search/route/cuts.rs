//! Builds inequalities that every route satisfies and the relaxation's solution does not.
//!
//! Floating point only decides which sets to try. A row is built from its set in whole numbers, and
//! is valid for any set, so rounding cannot cut off a route.

use super::problem::{END, Link, NEGLIGIBLE, degree};
use crate::lp::Row;
use crate::tuning::route::CUTS;
use crate::work::Meter;

/// One round of separation.
pub(super) struct Cuts<'a> {
    /// Every edge that a route may still use.
    pub links: &'a [Vec<Link>],
    /// The edges with a positive value.
    pub support: Support,
    pub values: &'a [f64],
    pub rows: Vec<Row>,
    pub meter: &'a mut Meter,
    /// Both are all zero between rows.
    pub inside: Vec<bool>,
    coefficient: Vec<i32>,
}

/// The links of all nodes in one list.
pub(super) struct Support {
    starts: Vec<u32>,
    links: Vec<Link>,
}

impl Support {
    #[inline]
    pub fn of(&self, node: u32) -> &[Link] {
        &self.links[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}

impl<'a> Cuts<'a> {
    pub fn new(links: &'a [Vec<Link>], values: &'a [f64], meter: &'a mut Meter) -> Self {
        meter.add(8 * values.len());
        let mut support = Support { starts: vec![0], links: Vec::new() };
        for links in links {
            support
                .links
                .extend(links.iter().filter(|link| values[link.column as usize] > NEGLIGIBLE));
            support.starts.push(support.links.len() as u32);
        }
        let (inside, coefficient) = (vec![false; links.len()], vec![0; values.len()]);
        Self { links, support, values, rows: Vec::new(), meter, inside, coefficient }
    }

    pub fn edge_needs_node(&mut self, column: u32, node: u32) {
        if self.values[column as usize] > self.values[node as usize] + CUTS.least_violation {
            self.rows.push(Row::at_most(vec![(column, 1), (node, -1)], 0));
        }
    }

    /// A route has one last edge, so all that need a node can share one row, its own among them.
    pub fn last_edge_needs_node(&mut self, needs: &[(u32, u32)]) {
        let first_edge = self.links.len() as u32;
        let own = self.links[END as usize].iter().filter(|_| !needs.is_empty());
        let own = own.map(|link| (link.column - first_edge, link.to));
        let needs = needs.iter().copied().chain(own);
        let mut demand = vec![0.0; self.links.len()];
        for (edge, node) in needs.clone() {
            demand[node as usize] += self.values[(first_edge + edge) as usize];
        }
        let mut row_of = vec![None; demand.len()];
        for (edge, node) in needs {
            if demand[node as usize] > self.values[node as usize] + CUTS.least_violation {
                let row = *row_of[node as usize].get_or_insert_with(|| {
                    self.rows.push(Row::at_most(vec![(node, -1)], 0));
                    self.rows.len() - 1
                });
                self.rows[row].terms.push((first_edge + edge, 1));
            }
        }
    }

    /// A route that ends at `node` comes from one neighbour. So of any neighbours that it `needs`, all
    /// but one are visited with no edge to `node`.
    pub fn last_node_is_passed_by(&mut self, node: u32, needs: &[(u32, u32)]) {
        let last = self.links.len() as u32 + needs[0].0;
        let value = |column: u32| self.values[column as usize];
        let (mut terms, mut count, mut excess) = (Vec::new(), -1, -value(last));
        for &Link { to, column } in &self.links[node as usize] {
            let lack = value(last) + value(column) - value(to);
            if lack > NEGLIGIBLE && to > END && needs.iter().any(|need| need.1 == to) {
                terms.extend([(column, 1), (to, -1)]);
                (count, excess) = (count + 1, excess + lack);
            }
        }
        if excess > CUTS.least_violation {
            terms.push((last, count));
            self.rows.push(Row::at_most(terms, 0));
        }
    }

    /// Adds the boundary row of `set` together with the unvisited nodes in its hollows and, if it
    /// is large, along its edge. That is violated just as much, but no small detour escapes it.
    pub fn add_rounded_row(&mut self, set: &[u32], times: i32, terms: &[(u32, i32)], limit: i64) {
        let fringed = if set.len() >= CUTS.fringed_set { set.len() } else { 0 };
        let mut set = set.to_vec();
        set.iter().for_each(|&node| self.inside[node as usize] = true);
        let mut next = 0;
        while let Some(&node) = set.get(next) {
            next += 1;
            for &Link { to, .. } in &self.links[node as usize] {
                if node <= END || self.inside[to as usize] || self.values[to as usize] > NEGLIGIBLE
                {
                    continue;
                }
                let inward = |link: &&Link| link.to > END && self.inside[link.to as usize];
                if next <= fringed || self.links[to as usize].iter().filter(inward).count() >= 2 {
                    self.inside[to as usize] = true;
                    set.push(to);
                }
            }
        }
        self.meter.add(20 * set.len());
        self.add_boundary_row(&set, times, terms, limit);
    }

    /// Adds the row `terms - times * (the edges leaving set) <= limit`. The terms must be even.
    ///
    /// By the degree equations, the leaving edges sum to either side's degrees less twice its inner
    /// edges. The sparsest of the three forms is taken.
    pub fn add_boundary_row(&mut self, set: &[u32], times: i32, terms: &[(u32, i32)], limit: i64) {
        set.iter().for_each(|&node| self.inside[node as usize] = true);
        let mut side = set.to_vec();
        if 2 * set.len() > self.links.len() {
            self.inside.iter_mut().for_each(|inside| *inside = !*inside);
            side =
                (0..self.links.len() as u32).filter(|&node| self.inside[node as usize]).collect();
        }
        let (mut leaving, mut inner) = (Vec::new(), Vec::new());
        for &node in &side {
            inner.push((node, -times * degree(node)));
            for link in &self.links[node as usize] {
                if !self.inside[link.to as usize] {
                    leaving.push((link.column, -times));
                } else if link.to < node {
                    inner.push((link.column, 2 * times));
                }
            }
        }
        side.iter().for_each(|&node| self.inside[node as usize] = false);
        self.meter.add(50 + 6 * (set.len() + leaving.len() + inner.len()));

        let mut row = if leaving.len() <= inner.len() { leaving } else { inner };
        row.extend_from_slice(terms);
        for &(column, coefficient) in &row {
            self.coefficient[column as usize] += coefficient;
        }
        row.retain_mut(|(column, coefficient)| {
            *coefficient = std::mem::take(&mut self.coefficient[*column as usize]);
            *coefficient != 0
        });
        // The route crosses the boundary an odd number of times just if one end is inside.
        let ends = set.iter().filter(|&&node| node <= END).count() as i64;
        let is_even = (ends * i64::from(times) + limit) % 2 == 0;
        self.rows.push(Row { is_even, ..Row::at_most(row, limit) });
    }
}
