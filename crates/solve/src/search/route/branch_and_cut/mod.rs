//! Branch and cut: tighten the relaxation with cuts, and split it in two when they run out.
//!
//! Invariant: every route with more profit than `best` lies in the current subproblem, a waiting
//! one or a lent one, and agrees with `global_domains`. A subproblem is closed, or a column fixed,
//! only on an exact certificate or when no column is left free. Numerical trouble leads to more
//! branching.

pub(super) mod loans;

use std::sync::Arc;

use super::branching::{Branching, Choice, RatedSplit};
use super::problem::{END, Link, NEGLIGIBLE, Outlook, Problem, is_whole};
use super::prune::{cutoff, is_hopeless};
use super::reach::drop_unreachable;
use super::separation::Round;
use super::split::{Decision, rule_out};
use super::tail_off::TailOff;
use super::tree::{Borrower, Start, Subproblem, Tree};
use crate::ledger;
use crate::lp::{Certificate, Domain, Lp, Row, Status, Sweeps};
use crate::tuning::route::{CUTS, TAIL_OFF, TREE};
use crate::work::Meter;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    New,
    Build,
    Solve,
    Separate,
    Tighten,
    Choose,
    Done,
}

/// The subproblem in hand. Its domains are the relaxation's.
#[derive(Default)]
struct Current {
    bound: i64,
    decision: Option<Decision>,
    tail_off: TailOff,
    pivots: usize,
    rounds: u32,
}

pub(crate) struct BranchAndCut {
    problem: Problem,
    links: Vec<Vec<Link>>,
    lp: Lp,
    phase: Phase,
    /// Cuts that are found and not yet added.
    pending: Vec<Row>,
    round: Round,
    /// The warm-up's, until the rows are built.
    first_duals: Vec<f64>,
    current: Current,
    pub(super) tree: Tree,
    borrowers: Vec<Borrower>,
    /// A borrower that is about to hand back its subproblems enters no more of them.
    is_winding_down: bool,
    branching: Branching,
    /// The last certificate from before any branching, which fixes more as `best` rises.
    root: Option<Certificate>,
    /// What holds in every subproblem.
    global_domains: Vec<Domain>,
    /// Whether the relaxation has the rows that limit the number of nodes.
    has_tally: bool,
    /// Whether some subproblem may limit that number, which it can only do through those rows.
    needs_tally: bool,
    pub(super) branches_before_tally: u64,
    branches: u64,
    /// The number of the split that the relaxation stands at, or 0 once it has moved on.
    at_split: u64,
    solves: u64,
    best: i64,
    /// A route that is found is only proposed.
    is_tentative: bool,
    /// A route and its profit.
    found: Option<(Vec<u32>, i64)>,
}

impl BranchAndCut {
    /// Searches for routes with more profit than `floor`.
    pub fn new(problem: Problem, floor: i64) -> Self {
        let global_domains = problem.domains();
        let mut lp = Lp::new(problem.profits(), &global_domains);
        let digits = problem.nodes.len() + problem.edges.len()..problem.column_count();
        digits.for_each(|column| lp.restrict(column, Domain::ZERO));
        Self {
            links: Vec::new(),
            phase: Phase::New,
            pending: Vec::new(),
            round: Round::default(),
            first_duals: Vec::new(),
            current: Current { bound: i64::MAX, ..Current::default() },
            tree: Tree::new(),
            borrowers: Vec::new(),
            is_winding_down: false,
            branching: Branching::new(&problem),
            root: None,
            has_tally: false,
            needs_tally: false,
            branches_before_tally: TREE.branches_before_tally,
            branches: 0,
            at_split: 0,
            solves: 0,
            best: floor,
            is_tentative: false,
            found: None,
            problem,
            lp,
            global_domains,
        }
    }

    /// Begins where `sweeps` left off. Their fixed columns, their cuts and `bound` must hold for
    /// every route that beats the floor.
    pub(super) fn after(mut self, sweeps: &Sweeps, bound: i64) -> Self {
        for (column, &domain) in sweeps.domains().iter().enumerate() {
            if !domain.is_free() {
                self.global_domains[column] = domain;
                self.lp.restrict(column, domain);
            }
        }
        (self.pending, self.current.bound) = (sweeps.useful_cuts(), bound);
        self.first_duals = sweeps.duals();
        self
    }

    /// For a problem that allows more routes than its caller does. Each route that is found must be
    /// answered before the next step, with a floor that high or with `ban`.
    pub fn tentative(mut self) -> Self {
        self.is_tentative = true;
        self
    }

    /// Cuts `route` off. The cut may be dropped in time, and the route then proposed again.
    pub fn ban(&mut self, route: &[u32], meter: &mut Meter) {
        let edge = |pair: &[u32]| self.links[pair[0] as usize].iter().find(|it| it.to == pair[1]);
        let terms: Vec<_> = route.windows(2).filter_map(edge).map(|it| (it.column, 1)).collect();
        self.lp.add_cut(Row::at_most(terms, route.len() as i64 - 2), meter);
        if self.phase != Phase::Done {
            self.phase = Phase::Solve;
        }
    }

    /// Proven: no route has more profit than this, which is never below the floor.
    pub fn bound(&self) -> i64 {
        let current = (self.phase != Phase::Done).then_some(self.current.bound);
        let lent = self.borrowers.iter().filter_map(Borrower::bound).max();
        current.max(self.tree.bound()).max(lent).map_or(self.best, |bound| bound.max(self.best))
    }

    /// Whether a step can get anywhere. It cannot while all that is left is lent.
    pub fn is_busy(&self) -> bool {
        self.phase != Phase::Done || self.may_enter_next()
    }

    /// Whether it is proven that nothing beats the floor and the routes found.
    pub fn is_done(&self) -> bool {
        self.bound() == self.best
    }

    /// The best route found since the last call, from start to end. It beats all before it.
    pub fn take_route(&mut self) -> Option<Vec<u32>> {
        self.found.take().map(|(route, _)| route)
    }

    /// How many times the search has split.
    pub fn branches(&self) -> u64 {
        self.branches
    }

    /// How many relaxations have been solved.
    pub fn solves(&self) -> u64 {
        self.solves
    }

    /// While the relaxation is solved: its values for the nodes and then the edges, and the profit
    /// that it puts on one more unit of capacity.
    pub fn relaxed(&self) -> Option<(&[f64], f64)> {
        let solved = matches!(self.phase, Phase::Separate | Phase::Choose);
        solved.then(|| (self.lp.values(), self.lp.price_of_first_limit()))
    }

    pub fn outlook(&self) -> Outlook<'_> {
        let values = if self.solves > 0 { self.lp.values().to_vec() } else { Vec::new() };
        Outlook { values, domains: &self.global_domains }
    }

    /// Does one small piece of the search. `floor` is the profit of the best route known elsewhere.
    pub fn step(&mut self, floor: i64, meter: &mut Meter) {
        meter.add(10);
        if self.raise_floor(floor, meter) {
            return;
        }
        match self.phase {
            Phase::Done => self.next_subproblem(meter),
            Phase::New => {
                // Pays for `new`, which counts as a step of its own.
                meter.add(30 * self.global_domains.len());
                self.phase = Phase::Build;
            }
            Phase::Build => self.build(meter),
            _ if self.current.bound <= self.best => self.next_subproblem(meter),
            Phase::Solve => self.solve(meter),
            Phase::Separate => self.separate(meter),
            Phase::Tighten => self.tighten(meter),
            Phase::Choose => self.choose(meter),
        }
    }

    /// Seeks only routes with more than `profit`. Returns whether that fixed columns, which is
    /// enough work for one step.
    fn raise_floor(&mut self, profit: i64, meter: &mut Meter) -> bool {
        if profit <= self.best {
            return false;
        }
        self.best = profit;
        self.fix_globally(meter)
    }

    /// Returns whether the relaxation must be solved again.
    fn fix_globally(&mut self, meter: &mut Meter) -> bool {
        let Some(root) = &self.root else { return false };
        let mut changed = false;
        for (column, domain) in root.forced(self.best + 1) {
            let global = &mut self.global_domains[column];
            if let Some(domain) = global.within(domain).filter(|domain| domain != global) {
                (*global, changed) = (domain, true);
                if !self.lp.narrow(column, domain) {
                    self.current.bound = self.best;
                }
            }
        }
        let is_outdated = changed && self.phase != Phase::Done;
        if is_outdated {
            self.link(meter);
            self.phase = Phase::Solve;
        }
        is_outdated
    }

    fn link(&mut self, meter: &mut Meter) {
        self.links = self.problem.links(&self.global_domains);
        meter.add(20 * self.global_domains.len());
    }

    fn build(&mut self, meter: &mut Meter) {
        if self.links.is_empty() {
            return self.link(meter);
        }
        for _ in 0..TREE.rows_at_once {
            let Some(row) = self.problem.row(self.lp.row_count(), &self.links) else {
                self.pending.drain(..).for_each(|row| self.lp.add_cut(row, meter));
                self.lp.lean_on(std::mem::take(&mut self.first_duals));
                self.phase = Phase::Solve;
                return;
            };
            self.lp.add_row(row, meter);
        }
    }

    fn solve(&mut self, meter: &mut Meter) {
        let target = self.best + 1;
        let pivots = (TREE.row_pivots_per_step / self.lp.row_count())
            .clamp(TREE.fewest_pivots, TREE.most_pivots);
        let mut status = self.lp.solve(cutoff(target), pivots, meter);
        let mut hopeless = is_hopeless(&mut self.lp, status, target, meter);
        if status == Status::CutOff && !hopeless {
            status = self.lp.solve(f64::MIN, pivots, meter);
            hopeless = is_hopeless(&mut self.lp, status, target, meter);
        }
        self.current.pivots += pivots;
        let cycling = self.current.pivots
            > TREE.cycling_pivots + TREE.cycling_pivots_per_row * self.lp.row_count();
        if status == Status::Unfinished && !cycling {
            // A long solve already proves something, and that may be all that is needed.
            if self.current.pivots.is_multiple_of(TREE.steps_per_certificate * pivots) {
                self.current.bound = self.current.bound.min(self.lp.certify(meter).bound());
            }
            return;
        }
        if let Some(decision) = self.current.decision.take() {
            self.branching.learn(decision, self.lp.objective());
        }
        if hopeless {
            return self.next_subproblem(meter);
        }
        self.current.pivots = 0;
        self.solves += 1;
        let certificate = self.lp.certify(meter);
        self.current.bound = self.current.bound.min(certificate.bound());
        for (column, domain) in certificate.forced(self.best + 1) {
            self.lp.restrict(column, domain);
        }
        if self.branches == 0 {
            self.root = Some(certificate);
            self.fix_globally(meter);
        }
        (self.phase, self.round) = (Phase::Separate, Round::default());
        self.keep_any_route(meter);
        if status != Status::Optimal {
            self.begin_choice(meter);
        }
    }

    fn keep_any_route(&mut self, meter: &mut Meter) {
        let (values, domains) = (self.lp.values(), self.lp.domains());
        // A banned route's edges can still be over a half.
        let lift = if self.is_tentative { NEGLIGIBLE } else { 0.5 - NEGLIGIBLE };
        let times = |(value, it): (&f64, &Domain)| ((value + lift) as u8).clamp(it.least, it.most);
        let times = values.iter().zip(domains).map(times).collect();
        meter.add(self.links.len());
        if let Some((route, profit)) = self.problem.trace(&self.links, times)
            && profit > self.best
        {
            self.found = Some((route, profit));
            if !self.is_tentative {
                self.raise_floor(profit, meter);
            }
        }
    }

    /// Notes a new round of cuts, and returns whether it is still worth making.
    fn is_worth_a_round(&mut self) -> bool {
        let Self { problem, links, lp, current, .. } = self;
        let tailed_off =
            current.tail_off.record(problem, lp.objective(), self.best, self.branches == 0);
        current.rounds += 1;
        let is_spread =
            current.rounds > TAIL_OFF.spread_rounds && problem.is_end_spread(links, lp.values());
        !(tailed_off || is_spread) || lp.values().iter().all(|&value| is_whole(value))
    }

    fn separate(&mut self, meter: &mut Meter) {
        if self.round.steps == 0 && !self.is_worth_a_round() {
            return self.begin_choice(meter);
        }
        let Self { problem, links, lp, round, .. } = self;
        let Some(mut rows) = round.step(problem, links, lp.values(), CUTS.tolerance, meter) else {
            return;
        };
        // A capacity leaves the inverse no simple fractions.
        if self.problem.has_revisits && ledger::uses("Gomory cuts") {
            rows.extend(self.lp.gomory_cuts(&self.global_domains, meter));
        }
        self.lp.recall(&mut rows, meter);
        if rows.is_empty() {
            return self.begin_choice(meter);
        }
        self.pending = rows;
        self.phase = Phase::Tighten;
    }

    fn tighten(&mut self, meter: &mut Meter) {
        self.lp.drop_idle_rows(CUTS.patience, &self.global_domains, meter);
        self.pending.drain(..).for_each(|row| self.lp.add_cut(row, meter));
        self.phase = Phase::Solve;
    }

    fn begin_choice(&mut self, meter: &mut Meter) {
        meter.add(4 * self.global_domains.len());
        let Self { problem, links, lp, .. } = self;
        let is_tight = problem.capacity.is_some() && lp.price_of_first_limit() > 0.0;
        if is_tight && !self.has_tally && self.branches >= self.branches_before_tally {
            self.add_tally(meter);
            self.phase = Phase::Solve;
        } else if self.branching.begin(problem, links, lp, self.branches, self.has_tally) {
            self.phase = Phase::Choose;
        } else {
            self.keep_any_route(meter);
            self.next_subproblem(meter);
        }
    }

    fn add_tally(&mut self, meter: &mut Meter) {
        self.problem.tallies.iter().for_each(|tally| tally.add_rows(&mut self.lp, meter));
        (self.has_tally, self.needs_tally) = (true, true);
    }

    fn choose(&mut self, meter: &mut Meter) {
        let Self { problem, links, lp, .. } = self;
        match self.branching.step(problem, links, lp, self.best + 1, meter) {
            Choice::Undecided => {}
            Choice::Forced(split, up) => {
                split.apply(up, problem, links, lp);
                self.phase = Phase::Solve;
            }
            Choice::Branch(candidate) => self.branch(candidate, meter),
        }
    }

    /// Queues both halves, the likelier on top.
    fn branch(&mut self, candidate: RatedSplit, meter: &mut Meter) {
        self.branches += 1;
        // The first split of a symmetric problem drops its other half, of mirror images. The root's
        // certificate does not see this, so `global_domains` holds for the images too.
        if self.branches == 1 && self.problem.nodes.iter().any(|node| node.is_image) {
            let is_image = |node: u32| self.problem.nodes[node as usize].is_image;
            rule_out(&self.links[END as usize], &mut self.lp, &is_image);
            self.phase = Phase::Solve;
            return;
        }
        let objective_before = self.lp.objective();
        let has_room = self.tree.len() * self.global_domains.len() < TREE.bookmarked_columns;
        let start = (has_room && ledger::uses("bookmarks")).then(|| {
            let (bookmark, has_tally) = (self.lp.bookmark(meter), self.has_tally);
            Arc::new(Start { bookmark, has_tally, split: self.branches })
        });
        self.at_split = self.branches;
        let half = |up| {
            let estimate = objective_before - candidate.losses[usize::from(up)];
            let decision = candidate.decision(up, objective_before);
            let (bound, domains) = (self.current.bound, self.lp.domains().to_vec());
            Subproblem { bound, estimate, decision, start: start.clone(), domains }
        };
        let up = candidate.share > TREE.dive_up_share;
        let (first, second) = (half(up), half(!up));
        self.tree.push(second);
        self.tree.push(first);
        self.next_subproblem(meter);
    }

    fn may_enter_next(&self) -> bool {
        !self.is_winding_down && self.tree.bound() > Some(self.best)
    }

    fn next_subproblem(&mut self, meter: &mut Meter) {
        self.phase = Phase::Done;
        let promising = self.best as f64 + TREE.dive_floor * (self.bound() - self.best) as f64;
        while self.may_enter_next()
            && let Some(subproblem) = self.tree.pop(promising)
        {
            if subproblem.bound > self.best && self.enter(&subproblem, meter) {
                return;
            }
        }
    }

    /// Returns false if the subproblem contradicts what has been fixed since it was made.
    fn enter(&mut self, subproblem: &Subproblem, meter: &mut Meter) -> bool {
        meter.add(6 * self.global_domains.len());
        let at_split = std::mem::take(&mut self.at_split);
        if let Some(start) = subproblem.start.as_ref().filter(|start| start.split != at_split) {
            self.lp.return_to(&start.bookmark, meter);
            self.has_tally = start.has_tally;
        }
        for (column, &global) in self.global_domains.iter().enumerate() {
            let Some(domain) = subproblem.domains[column].within(global) else { return false };
            self.lp.restrict(column, domain);
        }
        if self.needs_tally && !self.has_tally {
            self.add_tally(meter);
        }
        let Subproblem { bound, decision, .. } = *subproblem;
        if !decision.split.apply(decision.up, &self.problem, &self.links, &mut self.lp) {
            return false;
        }
        drop_unreachable(&self.links, &mut self.lp);
        self.current = Current { bound, decision: Some(decision), ..Current::default() };
        self.phase = Phase::Solve;
        true
    }
}
