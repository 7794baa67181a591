//! Reads the `.map` files of the Moving AI pathfinding benchmarks.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::reading::Meaning;
use goldtrail_core::reading::Meaning::{Floor, Wall};
use goldtrail_core::{Kind, Puzzle};

use super::grid::TokenGrid;
use super::reading::{Reading, excerpt};
use super::vocabulary::{SPACE, is_one_of, whole_number};
use crate::unreadable::{Unreadable, Wanted};
use crate::warning::Warning;

/// Ground and swamp can be walked on. Out of bounds, trees and water cannot.
const DIALECT: [(&str, Meaning); 6] =
    [("G", Floor), ("S", Floor), ("@", Wall), ("O", Wall), ("T", Wall), ("W", Wall)];

pub(super) fn read<'a>(reading: &mut Reading<'a>, text: &'a str) -> Result<Option<Puzzle>> {
    let lines = text.split('\n').map(|line| line.trim_matches([' ', '\t', '`']));
    let mut lines = lines.filter(|line| !line.is_empty());
    // A fence's language or a title may come first.
    if !lines.by_ref().take(4).any(|line| is_one_of(line, "typeoctile")) {
        return Ok(None);
    }
    let (mut height, mut length) = (None, None);
    for line in lines.by_ref().take(3) {
        let (name, value) = line.split_once(SPACE).unwrap_or((line, ""));
        let slot = if is_one_of(name, "height") { &mut height } else { &mut length };
        if is_one_of(name, "height width") {
            *slot = whole_number(value.trim_matches(SPACE));
        } else if !is_one_of(line, "map") {
            let cause =
                Unreadable::UnexpectedText { wanted: Wanted::HeaderLine, text: excerpt(line) };
            return Err(reading.refuse(line, cause));
        }
    }
    let mut grid = TokenGrid::new(Kind::Rogue);
    grid.dialect = &DIALECT;
    let (mut rows, mut last, mut wet) = (0, text, None);
    for row in lines {
        grid.push_row(reading, row, 1)?;
        if Some(row.chars().count() as i64) != length {
            return Err(reading.refuse(row, Unreadable::WidthUnlikeHeader));
        }
        wet = wet.or(Some(row).filter(|row| row.contains(['S', 'W'])));
        (rows, last) = (rows + 1, row);
    }
    if Some(rows) != height {
        return Err(reading.refuse(last, Unreadable::HeightUnlikeHeader));
    }
    if let Some(row) = wet {
        reading.warn(row, Warning::SwampAndWater);
    }
    grid.finish(reading, text)
}
