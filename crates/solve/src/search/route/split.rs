//! Ways to split a subproblem in two. Every route of it lies in one of the halves.

use serde::{Deserialize, Serialize};

use super::problem::{Link, NEGLIGIBLE, Problem};
use crate::lp::{Domain, Lp};

/// A sum of many columns this near a whole number may be off by rounding alone.
const LEAST_TALLY_SHARE: f64 = 1e-3;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Split {
    /// The column is at most this, or (up) more.
    Column { column: usize, most: u8 },
    /// The node next to this end lies before a line, or (up) at or past it. The relaxation likes to
    /// spread an end thinly over many nodes, where no one column is worth branching on.
    Region { end: usize, axis: usize, line: u16 },
    /// The route has at most this many of a tally's nodes, or (up) more.
    Tally { tally: usize, most: usize },
}

impl Split {
    /// The most even split of an end along an axis, and the share of the end that lies up.
    pub fn region(
        problem: &Problem,
        links: &[Link],
        values: &[f64],
        end: usize,
        axis: usize,
    ) -> (Self, f64) {
        let place = |link: &Link| problem.nodes[link.to as usize].place[axis];
        let used: Vec<_> = links
            .iter()
            .map(|link| (place(link), values[link.column as usize]))
            .filter(|used| used.1 > NEGLIGIBLE)
            .collect();
        let (mut line, mut share) = (0, 1.0_f64);
        for &(at, _) in &used {
            let up: f64 = used.iter().filter(|used| used.0 >= at).map(|used| used.1).sum();
            if (up - 0.5).abs() < (share - 0.5).abs() {
                (line, share) = (at, up);
            }
        }
        // Midway through the gap, so that neither half can regain its share by a short move.
        let before = used.iter().map(|used| used.0).filter(|&at| at < line).max();
        (
            Self::Region {
                end,
                axis,
                line: before.map_or(line, |before| (before + line).div_ceil(2)),
            },
            share,
        )
    }

    /// The split on a free column at its value, and the share that lies up.
    pub fn column(column: usize, lp: &Lp) -> (Self, f64) {
        let (value, Domain { least, most }) = (lp.values()[column], lp.domains()[column]);
        let most = (value as u8).clamp(least, most - 1);
        (Self::Column { column, most }, value - f64::from(most))
    }

    /// The split on a tally, if its count is not whole, and the share that lies up.
    pub fn tally(problem: &Problem, tally: usize, lp: &Lp) -> Option<(Self, f64)> {
        let count = problem.tallies[tally].count(lp)?;
        let is_split = (count.fract() - 0.5).abs() < 0.5 - LEAST_TALLY_SHARE;
        is_split.then_some((Self::Tally { tally, most: count as usize }, count.fract()))
    }

    /// Restricts `lp` to one half. Returns false if its domains leave nothing of that half.
    pub fn apply(self, up: bool, problem: &Problem, links: &[Vec<Link>], lp: &mut Lp) -> bool {
        match self {
            Self::Tally { tally, most } => problem.tallies[tally].limit(most, up, lp),
            Self::Column { column, most } => {
                let (least, most) = if up { (most + 1, u8::MAX) } else { (0, most) };
                return lp.narrow(column, Domain { least, most });
            }
            Self::Region { end, axis, line } => rule_out(&links[end], lp, &|to| {
                (problem.nodes[to as usize].place[axis] >= line) != up
            }),
        }
        true
    }
}

/// Rules out the `links` to unwanted nodes. One that is fixed stays, which only leaves more routes.
pub(super) fn rule_out(links: &[Link], lp: &mut Lp, is_unwanted: &dyn Fn(u32) -> bool) {
    for &Link { to, column } in links {
        if is_unwanted(to) {
            lp.narrow(column as usize, Domain::ZERO);
        }
    }
}

/// The half of a split that made a subproblem, kept to learn what it was worth.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Decision {
    pub split: Split,
    pub up: bool,
    /// How much of the relaxation's solution lay in the other half.
    pub distance: f64,
    pub objective_before: f64,
}
