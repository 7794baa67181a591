//! Proven best paths for two grid puzzles.
//!
//! - A [`Dungeon`] asks for the most gold on a path that never repeats a room, before health runs out.
//! - A rogue [`Map`] asks for the shortest walk to every coin that can be had without waking a monster.
//!
//! ```
//! use goldtrail::{Map, Puzzle, SolveOptions, check, solve};
//!
//! let puzzle = Puzzle::Rogue(Map::from_rows(&["@$$..", "...$g", "....."])?);
//! let best = solve(&puzzle, &SolveOptions::default())?;
//! assert_eq!((best.gold, best.path.len() - 1, best.optimal), (3, 3, true));
//! assert!(check(&puzzle, &best.path)?.is_valid());
//! # Ok::<(), goldtrail::Error>(())
//! ```

#![warn(missing_debug_implementations, missing_docs)]

#[cfg(not(target_arch = "wasm32"))]
mod clock;
mod dungeon;
mod formats;
mod judging;
mod puzzle;
mod rogue;
mod solving;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
#[allow(missing_debug_implementations, reason = "public to JavaScript only")]
mod web;

#[cfg(all(target_arch = "wasm32", feature = "small-allocator"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(not(target_arch = "wasm32"))]
pub use clock::{alternatives, dungeon_crawl, review, solve};
pub use formats::{
    Parsed, format, format_path, map_characters, parse, parse_all, parse_path, to_svg,
};
pub use goldtrail_board::explanation::{Explanation, LostCoin, Obstacle};
pub use goldtrail_core::Kind;
pub use goldtrail_core::caption::Caption;
pub use goldtrail_core::diagnostics::{Error, ErrorCode, Fault};
pub use goldtrail_core::dungeon::{Room, Stop};
pub use goldtrail_core::grid::Cell;
pub use goldtrail_core::reading::{Choice, Meaning, ParseOptions};
pub use goldtrail_core::verdict::Verdict;
pub use goldtrail_formats::figure::{FigureOptions, Theme};
pub use goldtrail_formats::text::{MapCharacter, Note, Places};
pub use goldtrail_judge::{Answer, Mistake, Stage};
pub use goldtrail_solve::Difficulty;
pub use goldtrail_solve::generate::{GenerateOptions, GeneratorVersion};
pub use goldtrail_solve::review::{Alternatives, Review, ReviewOptions, ReviewStage};
pub use goldtrail_solve::search::Progress;
pub use goldtrail_solve::solver::{Solution, SolveOptions};
#[cfg(not(target_arch = "wasm32"))]
pub use judging::judge;
pub use judging::{Failure, Judge, JudgeOptions, Judgement, Trial, rising_puzzles};
pub use puzzle::*;
pub use rogue::rogue_gold;
pub use solving::{Reviewer, Solver, daily, generate};
