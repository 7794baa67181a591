//! Gives a search a clock, and native threads for its helpers.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread::{Builder, Scope, scope};
use std::time::{Duration, Instant};

use goldtrail_core::diagnostics::Result;
use goldtrail_solve::solver::team::{Helper, HelperId, Lead, Orders, Report};
use goldtrail_solve::solver::{Solution, SolveOptions};

use super::SLICE;
use crate::puzzle::{Dungeon, Puzzle};

/// Most searches end sooner, and would only be slowed by starting threads.
const HELPERS_DELAY: Duration = Duration::from_millis(200);

/// The lead's end of a helper's thread. Dropping it ends the thread.
struct Line {
    orders: Sender<Orders>,
    reports: Receiver<Report>,
}

/// Finds the best path, or the best so far when the time limit passes.
///
/// ```
/// use goldtrail::{Map, Puzzle, SolveOptions, solve};
///
/// let mut options = SolveOptions::default();
/// options.workers = std::thread::available_parallelism().map_or(1, usize::from);
/// let best = solve(&Puzzle::Rogue(Map::from_rows(&["$.@$"])?), &options)?;
/// assert_eq!((best.bound, best.optimal), (4, true));
/// # Ok::<(), goldtrail::Error>(())
/// ```
///
/// With cells to visit or avoid:
///
/// ```
/// use goldtrail::{Cell, ErrorCode, Map, Puzzle, SolveOptions, solve};
///
/// let puzzle = Puzzle::Rogue(Map::from_rows(&["..@.$"])?);
/// let mut options = SolveOptions::default();
/// options.through = vec![Cell::new(0, 0)];
/// assert_eq!(solve(&puzzle, &options)?.bound, 6);
/// options.avoid = vec![Cell::new(0, 1)];
/// assert_eq!(solve(&puzzle, &options).unwrap_err().code, ErrorCode::Impossible);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, options: &SolveOptions) -> Result<Solution> {
    let started = Instant::now();
    let puzzle = &puzzle.inner();
    let mut lead = Lead::new(puzzle, options)?;
    scope(|scope| {
        // A helper's id is its place here.
        let mut lines: Vec<Line> = Vec::new();
        loop {
            let progress = lead.advance(SLICE);
            let elapsed = started.elapsed();
            if progress.over || (progress.ready && elapsed >= options.time_limit) {
                return lead.solver.outcome();
            }
            let most = lead.room_for_helpers().min(options.workers.saturating_sub(1));
            if elapsed >= HELPERS_DELAY && lines.len() < most {
                let helper = Helper::new(puzzle, options, lines.len() as HelperId)?;
                lines.push(spawn(scope, helper));
            }
            for (line, id) in lines.iter().zip(0..) {
                line.reports.try_iter().for_each(|report| lead.receive(id, report));
                if lead.orders(id).is_some_and(|orders| line.orders.send(orders).is_err()) {
                    lead.dismiss(id);
                }
            }
        }
    })
}

/// The most gold that `dungeon` yields: exact, or [`Unproven`](crate::ErrorCode::Unproven), never a guess.
///
/// ```
/// use goldtrail::{Dungeon, Room, Stop, dungeon_crawl};
/// use std::time::Duration;
///
/// let row = [Some(Room::new(6, 2)), Some(Room::new(4, 3)), Some(Room::new(1, 0))];
/// let dungeon = Dungeon::from_rows(&[row], 5, Stop::Anywhere)?;
/// assert_eq!(dungeon_crawl(&dungeon, Duration::from_secs(10))?, 6);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn dungeon_crawl(dungeon: &Dungeon, time_limit: Duration) -> Result<u64> {
    let mut options = SolveOptions::default();
    options.time_limit = time_limit;
    solve(&dungeon.clone().into(), &options)?.proven_gold()
}

fn spawn<'scope>(scope: &'scope Scope<'scope, '_>, mut helper: Helper) -> Line {
    let ((orders, inbox), (outbox, reports)) = (channel(), channel());
    let work = move || {
        loop {
            let is_idle = helper.advance(SLICE) == 0;
            if let Some(report) = helper.report() {
                outbox.send(report).ok();
            }
            let next = if is_idle { inbox.recv().map_err(Into::into) } else { inbox.try_recv() };
            match next {
                Ok(orders) => helper.receive(orders),
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => return,
            }
        }
    };
    // A thread that cannot start never joins the team.
    Builder::new().spawn_scoped(scope, work).ok();
    Line { orders, reports }
}
