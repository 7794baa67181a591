//! Every coin that cannot be had, all at once. The scene asks the same flood a cell at a time.

use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use serde::Serialize;

use crate::drawing::Drawn;

/// What keeps a coin out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Obstacle {
    /// It would be out of reach even with no monsters.
    WalledOff,
    /// Every way there wakes a monster, or passes through one.
    Guarded,
}

/// A coin that no legal path reaches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LostCoin {
    /// Where it lies.
    pub cell: Cell,
    /// Why it is lost.
    pub code: Obstacle,
    /// The monsters on a way there with the fewest forbidden steps, nearest to the coin first.
    /// The list ends once it has 32.
    pub monsters: Vec<Cell>,
}

/// What a puzzle shows without a search.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Explanation {
    /// In reading order. A dungeon has none.
    pub lost: Vec<LostCoin>,
}

/// Fails on a draft.
pub fn explain(puzzle: &Puzzle) -> Result<Explanation> {
    let Some(mut missed) = puzzle.drawing().missed_coins()? else {
        return Ok(Explanation::default());
    };
    while !missed.is_done() {
        missed.advance(u32::MAX);
    }
    let lost = missed.list(usize::MAX).1.into_iter().map(|cell| {
        let monsters = missed.blockers(cell);
        let code = if monsters.is_empty() { Obstacle::WalledOff } else { Obstacle::Guarded };
        LostCoin { cell, code, monsters }
    });
    Ok(Explanation { lost: lost.collect() })
}
