//! Writes a puzzle as text that reads back unchanged.

use goldtrail_core::reading::ParseOptions;
use goldtrail_core::{Puzzle, with_model};

use super::{caption, read};
use crate::writable::Writable;

/// Writes `puzzle` in the most readable form that `parse` reads back unchanged.
pub fn format(puzzle: &Puzzle) -> String {
    let (text, exact) = with_model!(puzzle, model => (model.to_text(), model.to_exact_text()));
    let header = caption::write(puzzle.caption());
    let text = header.clone() + &text;
    let reads_back = || {
        let reading = read(&text, &ParseOptions::default(), &mut Vec::new());
        reading.is_ok_and(|parsed| parsed.puzzle == *puzzle && parsed.notes.is_empty())
    };
    exact.filter(|_| !reads_back()).map_or(text, |exact| header + &exact)
}
