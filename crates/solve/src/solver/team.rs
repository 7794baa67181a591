//! One search on several workers that share no memory: a lead, and helpers that write to it.
//!
//! The lead is an ordinary search, and alone says what is proven. It lends subproblems to its
//! helpers, one loan each at a time, and both sides pass on better paths. Whoever carries the
//! messages may delay them, or lose a helper altogether: that costs time, never truth.

use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use serde::{Deserialize, Serialize};

use super::{SolveOptions, Solver};
use crate::search::route::{BorrowerId, BranchAndCut, Loan, Outcome};
use crate::search::{Progress, Search};
use crate::work::{Meter, Work};

/// A loan is searched for about this long. Less keeps the team nearer to the best subproblems, but
/// sends more messages and breaks more dives.
const WORK_PER_LOAN: Work = 8_000_000;
/// The work between two paths that are sent, for each cell. Less spreads a path sooner, but spends
/// more on copying long ones.
const WORK_PER_SENT_CELL: Work = 2000;
/// For all helpers together. The rest of 512 MB is for the lead.
const HELPERS_BYTES: usize = 200 << 20;

/// Never used twice in one team.
pub type HelperId = BorrowerId;

/// From the lead to a helper.
#[derive(Serialize, Deserialize)]
pub struct Orders {
    path: Option<Vec<Cell>>,
    loan: Option<Loan>,
}

/// From a helper to the lead. The first is empty, and joins the team.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    path: Option<Vec<Cell>>,
    outcome: Option<Outcome>,
}

/// Keeps the other end told of the best path.
#[derive(Default)]
struct PathNews {
    told: u32,
    /// The work to do before telling more.
    delay: Work,
}

impl PathNews {
    fn tell(&mut self, search: &dyn Search) -> Option<Vec<Cell>> {
        let Progress { ready, revision, .. } = search.progress();
        let path = (ready && revision != self.told && self.delay == 0).then(|| search.path())?;
        (self.told, self.delay) = (revision, WORK_PER_SENT_CELL * path.len() as Work);
        Some(path)
    }

    fn hear(&mut self, search: &mut dyn Search, path: Option<Vec<Cell>>) {
        let before = search.progress().revision;
        path.inspect(|path| search.adopt(path));
        let after = search.progress().revision;
        if after != before {
            self.told = after;
        }
    }

    fn pass(&mut self, work: Work) {
        self.delay = self.delay.saturating_sub(work);
    }
}

struct Member {
    id: HelperId,
    has_loan: bool,
    news: PathNews,
}

/// With no helpers, it is its `solver` and nothing more.
pub struct Lead {
    pub solver: Solver,
    members: Vec<Member>,
}

impl Lead {
    pub fn new(puzzle: &Puzzle, options: &SolveOptions) -> Result<Self> {
        Ok(Self { solver: Solver::new(puzzle, options)?, members: Vec::new() })
    }

    pub fn advance(&mut self, work: Work) -> Progress {
        self.members.iter_mut().for_each(|member| member.news.pass(work));
        self.solver.advance(work)
    }

    /// How many helpers could be of use now, and would fit in memory.
    pub fn room_for_helpers(&self) -> usize {
        self.solver.search.helper_bytes().map_or(0, |bytes| HELPERS_BYTES / bytes)
    }

    /// The next message for a helper, if any is due.
    pub fn orders(&mut self, id: HelperId) -> Option<Orders> {
        let search = &mut *self.solver.search;
        let member = self.members.iter_mut().find(|member| member.id == id)?;
        let loan = search.prover().filter(|_| !member.has_loan).and_then(|prover| prover.lend(id));
        member.has_loan |= loan.is_some();
        let path = member.news.tell(search);
        (path.is_some() || loan.is_some()).then_some(Orders { path, loan })
    }

    /// Nothing may be received from a helper after it is dismissed.
    pub fn receive(&mut self, id: HelperId, Report { path, outcome }: Report) {
        let search = &mut *self.solver.search;
        let Some(member) = self.members.iter_mut().find(|member| member.id == id) else {
            self.members.push(Member { id, has_loan: false, news: PathNews::default() });
            return search.count_on(self.members.len());
        };
        member.news.hear(search, path);
        member.has_loan &= outcome.is_none();
        if let Some((prover, outcome)) = search.prover().zip(outcome) {
            prover.settle(id, outcome);
        }
    }

    /// Goes on without a helper.
    pub fn dismiss(&mut self, id: HelperId) {
        self.members.retain(|member| member.id != id);
        self.solver.search.count_on(self.members.len());
        if let Some(prover) = self.solver.search.prover() {
            prover.recall(id);
        }
    }
}

pub struct Helper {
    search: Box<dyn Search>,
    guest: Option<BranchAndCut>,
    /// The work left for the loan, while there is one.
    allowance: Option<Work>,
    news: PathNews,
    has_joined: bool,
}

impl Helper {
    /// `puzzle` and `options` must be the lead's.
    pub fn new(puzzle: &Puzzle, options: &SolveOptions, id: HelperId) -> Result<Self> {
        let seed = options.seed ^ (u64::from(id) + 1) << 32;
        let Solver { search, .. } = Solver::new(puzzle, &SolveOptions { seed, ..options.clone() })?;
        Ok(Self {
            search,
            guest: None,
            allowance: None,
            news: PathNews::default(),
            has_joined: false,
        })
    }

    /// Does about `work`, or less if a loan ends. Returns how much: 0 when it must wait for orders.
    pub fn advance(&mut self, work: Work) -> Work {
        let (mut spent, was_busy) = (0, self.busy_guest().is_some());
        while spent < work && self.busy_guest().is_some() == was_busy {
            let mut meter = Meter::default();
            if !self.search.help(&mut self.guest, &mut meter) {
                break;
            }
            spent += meter.spent().max(1);
        }
        self.news.pass(spent);
        self.allowance = self.allowance.map(|left| left.saturating_sub(spent));
        if let (Some(guest), Some(0)) = (&mut self.guest, self.allowance) {
            guest.wind_down();
        }
        spent
    }

    /// The next message to send, if any is due.
    pub fn report(&mut self) -> Option<Report> {
        if !std::mem::replace(&mut self.has_joined, true) {
            return Some(Report::default());
        }
        let outcome = self.allowance.and(self.guest.as_mut()).and_then(BranchAndCut::hand_back);
        if outcome.is_some() {
            // The lead needs the path that the loan was closed against.
            (self.allowance, self.news.delay) = (None, 0);
        }
        let path = self.news.tell(&*self.search);
        (path.is_some() || outcome.is_some()).then_some(Report { path, outcome })
    }

    pub fn receive(&mut self, Orders { path, loan }: Orders) {
        self.news.hear(&mut *self.search, path);
        if let Some(loan) = loan {
            BranchAndCut::borrow(&mut self.guest, loan);
            self.allowance = Some(WORK_PER_LOAN);
        }
    }

    fn busy_guest(&self) -> Option<&BranchAndCut> {
        self.guest.as_ref().filter(|guest| guest.is_busy())
    }
}
