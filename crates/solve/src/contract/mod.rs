//! What a puzzle supplies so that it can be solved. Everything above the puzzles works through
//! [`Solvable`], and each puzzle's folder implements its parts, one file a part.

pub(crate) mod generating;
pub(crate) mod reviewing;

use generating::Generated;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use goldtrail_core::verdict::follow;
use goldtrail_core::{Puzzle, with_model};
use reviewing::Reviewed;

use crate::lesson::{Learner, Method};
use crate::search::{Conditions, Flood, Search};
use crate::unanswered::Unanswered;

/// It is never a trait object, so a wasm module holds only the methods that it calls.
pub(crate) trait Solvable: Generated + Reviewed {
    /// A search for the best path that begins with `prefix`, which the referee has allowed.
    fn search(&self, prefix: &[Cell], seed: u64) -> Result<Box<dyn Search>>;

    /// The same under `through` and `avoid` too. Its path is empty while it has none that meets them.
    fn search_under(&self, _conditions: Conditions, _seed: u64) -> Result<Box<dyn Search>> {
        Err(Unanswered::Unsupported.into())
    }

    /// For showing, in a puzzle that has one.
    fn flood(&self) -> Option<Flood> {
        None
    }

    /// The searches to learn from, simplest first.
    fn learner(&self, _index: usize) -> Option<(Method, Box<dyn Learner>)> {
        None
    }
}

/// Fails on a draft, on a prefix that breaks a rule, or on conditions that plainly no path meets.
pub(crate) fn search(
    puzzle: &Puzzle,
    conditions: Conditions,
    seed: u64,
) -> Result<Box<dyn Search>> {
    let Conditions { prefix, through, avoid } = conditions;
    if !prefix.is_empty() {
        follow(&mut *puzzle.referee()?, prefix)
            .map_err(|fault| Unanswered::IllegalPrefix { cell: prefix[fault.step], fault })?;
    }
    if through.is_empty() && avoid.is_empty() {
        return with_model!(puzzle, model => model.search(prefix, seed));
    }
    with_model!(puzzle, model => model.search_under(conditions, seed))
}
